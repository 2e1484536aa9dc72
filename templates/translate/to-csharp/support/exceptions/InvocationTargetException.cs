using System;

namespace Bridge.Support;

[JavaName("java.lang.reflect.InvocationTargetException")]
public class InvocationTargetException(Exception cause) : ReflectiveOperationException(null, cause);
