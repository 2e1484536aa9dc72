using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Bridge.Support;

/// <summary>The members of Class that need no reflection over fields or methods.</summary>
public static class Classes
{
    public static Type GetClass(this object value) =>
        value is Exception thrown ? Throwables.ClassOf(thrown) : Erased(Java.Unwrap(value).GetType());

    private static Type Erased(Type type) => type.IsGenericType ? type.GetGenericTypeDefinition() : type;

    public static string PackageOf(Type type) =>
        JavaNames.Of(type) is var name ? name[..Math.Max(name.LastIndexOf('.'), 0)] : null;

    public static bool IsEnum(Type type) =>
        (Nullable.GetUnderlyingType(type) ?? type).IsEnum || type.BaseType == typeof(JavaEnum);

    public static bool IsInstance(Type type, object value) =>
        value is Exception thrown ? Throwables.IsA(thrown, type) : value != null && IsAssignable(type, Java.Unwrap(value).GetType());

    /// <summary>Class.isAssignableFrom. A generic class is named without its type arguments.</summary>
    public static bool IsAssignable(Type type, Type from) => type switch
    {
        _ when type == typeof(PlainThrowable) => from.IsAssignableTo(typeof(Exception)),
        _ when type == typeof(Exception) => from.IsAssignableTo(type) && !from.IsAssignableTo(typeof(Error)),
        _ when type == typeof(ICharSequence) => from == type || from == typeof(string) || from == typeof(System.Text.StringBuilder),
        _ when type == typeof(JavaNumber) => from.IsAssignableTo(type) || from.IsPrimitive && from != typeof(bool) && from != typeof(char),
        _ when type == typeof(IComparable<>) => from == type || from.IsAssignableTo(typeof(IComparable)),
        _ when type == typeof(ICollection<>) || type == typeof(IList<>) || type == typeof(IEnumerable<>) =>
            !from.IsArray && from != typeof(string) && !Has(from, typeof(IDictionary<,>)) && Has(from, type),
        _ => type.IsGenericTypeDefinition ? Has(from, type) : type.IsAssignableFrom(from),
    };

    private static bool Has(Type type, Type generic) =>
        type != null && (Erased(type) == generic || type.GetInterfaces().Any(face => Erased(face) == generic) || Has(type.BaseType, generic));

    public static T Create<T>(Type type) =>
        !type.IsAbstract && type.GetConstructor(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic, []) is { } constructor
            ? (T)constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, null, null)
            : throw new InstantiationException(JavaNames.Of(type));

    public static T Cast<T>(Type type, object value) =>
        value == null || IsInstance(type, value)
            ? (T)value
            : throw new InvalidCastException($"Cannot cast {JavaNames.Of(value.GetClass())} to {JavaNames.Of(type)}");

    /// <summary>A box and its primitive have one class here, so either finds a parameter of the other.</summary>
    public static ConstructorInfo Constructor(Type type, bool isPublic, Type[] parameters) =>
        type.GetConstructors(BindingFlags.Instance | BindingFlags.Public | (isPublic ? 0 : BindingFlags.NonPublic)).SingleOrDefault(candidate =>
            candidate.GetParameters().Select(own => Erased(Nullable.GetUnderlyingType(own.ParameterType) ?? own.ParameterType)).SequenceEqual(parameters ?? []))
        ?? throw new NoSuchMethodException($"{JavaNames.Of(type)}.<init>({string.Join(",", (parameters ?? []).Select(JavaNames.Of))})");

    public static T Construct<T>(ConstructorInfo constructor, object[] arguments)
    {
        try
        {
            return constructor.DeclaringType.IsAbstract ? throw new InstantiationException() : (T)constructor.Invoke(arguments);
        }
        catch (TargetInvocationException failure)
        {
            throw failure.InnerException as Untranslated ?? (Exception)new InvocationTargetException(failure.InnerException);
        }
    }
}
