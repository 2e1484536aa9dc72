using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>Java's view of an exception, whether the program or the runtime threw it.</summary>
public static class Throwables
{
    private sealed class Extras
    {
        public Exception Cause;
        public readonly List<Exception> Suppressed = [];
    }

    private static readonly ConditionalWeakTable<Exception, Extras> Added = new();

    private static readonly Regex FailedCast = new(@"\AUnable to cast object of type '(.+)' to type '(?:System\.Nullable`1\[(?<2>.+)\]|(.+))'\.\z");

    // .NET puts a stock sentence where Java has no message.
    private static readonly string[] StockMessages =
    [
        new SystemException().Message, new ArgumentException().Message, new InvalidOperationException().Message,
        new NotSupportedException().Message, new NullReferenceException().Message, new InvalidCastException().Message,
        new ArithmeticException().Message, 
    ];

    public static string GetMessage(this Exception thrown) =>
        thrown switch
    {
        DivideByZeroException => "/ by zero",
        TypeInitializationException => null,
        InvalidCastException when FailedCast.Match(thrown.Message) is { Success: true, Groups: var names } => CastMessage(names[1].Value, names[2].Value) ?? thrown.Message,
        _ => IsFromEnumerator(thrown) ? null : Given(thrown, thrown.Message),
    };

    /// <summary>The message, or null if .NET made it up.</summary>
    public static string Given(Exception thrown, string message) =>
        Array.IndexOf(StockMessages, message) >= 0 || message == $"Exception of type '{thrown.GetType()}' was thrown." ? null : message;

    public static Exception GetCause(this Exception thrown) => Overridable(thrown, nameof(GetCause), StoredCause);

    public static string GetLocalizedMessage(this Exception thrown) => Overridable(thrown, nameof(GetLocalizedMessage), GetMessage);

    /// <summary>.NET's Exception has no such method to override, so a translated class only declares one of the same name.</summary>
    private static T Overridable<T>(Exception thrown, string name, Func<Exception, T> otherwise) =>
        thrown.GetType().GetMethod(name, Type.EmptyTypes) is { } own
            ? (T)own.Invoke(thrown, System.Reflection.BindingFlags.DoNotWrapExceptions, null, null, null)
            : otherwise(thrown);

    public static Exception StoredCause(Exception thrown) => thrown.InnerException ?? Added.GetOrCreateValue(thrown).Cause;

    public static Exception InitCause(this Exception thrown, Exception cause)
    {
        if (StoredCause(thrown) != null) throw new InvalidOperationException($"Can't overwrite cause with {TextOf(cause) ?? "a null"}", thrown);
        if (cause == thrown) throw new ArgumentException("Self-causation not permitted", thrown);
        Added.GetOrCreateValue(thrown).Cause = cause;
        return thrown;
    }

    public static void AddSuppressed(this Exception thrown, Exception hidden)
    {
        if (hidden == thrown) throw new ArgumentException("Self-suppression not permitted", hidden);
        Added.GetOrCreateValue(thrown).Suppressed.Add(Java.NotNull(hidden, "Cannot suppress a null exception."));
    }

    public static Exception[] GetSuppressed(this Exception thrown) => [.. Added.GetOrCreateValue(thrown).Suppressed];

    public static string Describe(Exception thrown) =>
        JavaNames.Of(ClassOf(thrown)) + (thrown.GetLocalizedMessage() is { } message ? ": " + message : "");

    /// <summary>The message of an exception that is made from its cause alone.</summary>
    public static string TextOf(Exception cause) => cause == null ? null : Java.Str(cause);

    /// <summary>The class that Java would have thrown.</summary>
    public static Type ClassOf(Exception thrown) => thrown switch
    {
        DivideByZeroException => typeof(ArithmeticException),
        OverflowException => typeof(NegativeArraySizeException),
        TypeInitializationException => typeof(ExceptionInInitializerError),
        ArgumentNullException => typeof(NullReferenceException),
        IndexOutOfRangeException => typeof(ArrayIndexOutOfBoundsException),
        ArgumentOutOfRangeException => IsFromText(thrown) ? typeof(StringIndexOutOfBoundsException) : typeof(IndexOutOfBoundsException),
        _ => IsFromEnumerator(thrown) ? typeof(ConcurrentModificationException) : thrown.GetType(),
    };

    /// <summary>Whether Java would take an exception for an instance of a class.</summary>
    public static bool IsA(Exception thrown, Type type) =>
        type == typeof(PlainThrowable) || (type == typeof(Exception) ? thrown.IsException() : type == typeof(Error) ? thrown.IsError() : type.IsAssignableFrom(ClassOf(thrown)));

    public static bool IsIllegalArgument(this object thrown) =>
        thrown is ArgumentException and not (ArgumentOutOfRangeException or ArgumentNullException);

    public static bool IsNullPointer(this object thrown) => thrown is NullReferenceException or ArgumentNullException;

    public static bool IsOutOfArray(this object thrown) => thrown is ArrayIndexOutOfBoundsException or IndexOutOfRangeException;

    public static bool IsIllegalState(this object thrown) =>
        thrown is InvalidOperationException && !thrown.IsConcurrentModification();

    public static bool IsConcurrentModification(this object thrown) =>
        thrown is ConcurrentModificationException || IsFromEnumerator(thrown);

    public static bool IsOutOfBounds(this object thrown) =>
        thrown is IndexOutOfBoundsException or IndexOutOfRangeException or ArgumentOutOfRangeException;

    public static bool IsOutOfString(this object thrown) =>
        thrown is StringIndexOutOfBoundsException || (thrown is ArgumentOutOfRangeException range && IsFromText(range));

    public static void PrintStackTrace(this Exception thrown) => Overridable(thrown, nameof(PrintStackTrace), PrintOwnTrace);

    public static Exception PrintOwnTrace(Exception thrown)
    {
        Console.Error.Write(StackTraceOf(thrown));
        return thrown;
    }

    public static string StackTraceOf(Exception thrown)
    {
        var text = new StringBuilder().AppendLine(Java.Str(thrown));
        if (thrown.StackTrace != null) text.AppendLine(thrown.StackTrace);
        foreach (var hidden in thrown.GetSuppressed()) text.Append("\tSuppressed: ").AppendLine(Java.Str(hidden));
        return thrown.GetCause() is { } cause ? $"{text}Caused by: {StackTraceOf(cause)}" : text.ToString();
    }

    private static bool IsFromText(Exception thrown) =>
        thrown.TargetSite?.DeclaringType == typeof(string) || thrown.TargetSite?.DeclaringType == typeof(StringBuilder);

    private static bool IsFromEnumerator(object thrown) =>
        thrown is InvalidOperationException failed && failed.GetType() == typeof(InvalidOperationException) &&
        failed.Message.StartsWith("Collection was modified;", StringComparison.Ordinal);

    public static bool IsError(this object thrown) => thrown is (Error and not PlainThrowable) or TypeInitializationException;

    public static bool IsException(this object thrown) => thrown is Exception and not (Error or TypeInitializationException);

    /// <summary>The JVM's words for a failed cast, from the names that .NET gives the two classes.</summary>
    private static string CastMessage(string from, string to)
    {
        static string Name(string shown) =>
            shown.Split('[')[0] is var bare && (Type.GetType(bare) ?? typeof(Throwables).Assembly.GetTypes().FirstOrDefault(type => type.IsNested && type.Name == bare)) is { } found ? JavaNames.Of(found) : null;
        static string Home(string name) => name.StartsWith("java.", StringComparison.Ordinal) ? "module java.base of loader 'bootstrap'" : "unnamed module of loader 'app'";
        if ((Name(from), Name(to)) is not ({ } own, { } wanted)) return null;
        var homes = Home(own) == Home(wanted) ? $"{own} and {wanted} are in {Home(own)}" : $"{own} is in {Home(own)}; {wanted} is in {Home(wanted)}";
        return $"class {own} cannot be cast to class {wanted} ({homes})";
    }
}
