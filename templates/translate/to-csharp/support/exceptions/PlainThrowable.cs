using System;

namespace Bridge.Support;

/// <summary>A Throwable that is neither an Exception nor an Error in Java.</summary>
[JavaName("java.lang.Throwable")]
public class PlainThrowable(string message = null, Exception cause = null) : Error(message, cause);
