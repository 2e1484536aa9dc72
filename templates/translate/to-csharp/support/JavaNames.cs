using System;
using System.Collections.Generic;
using System.Reflection;

namespace Bridge.Support;

/// <summary>The names that types had in Java, which programs print and compare.</summary>
public static class JavaNames
{
    private static readonly Dictionary<Type, string> Platform = new()
    {
        [typeof(object)] = "java.lang.Object",
        [typeof(string)] = "java.lang.String",
        [typeof(bool)] = "java.lang.Boolean",
        [typeof(char)] = "java.lang.Character",
        [typeof(sbyte)] = "java.lang.Byte",
        [typeof(short)] = "java.lang.Short",
        [typeof(int)] = "java.lang.Integer",
        [typeof(long)] = "java.lang.Long",
        [typeof(float)] = "java.lang.Float",
        [typeof(double)] = "java.lang.Double",
        [typeof(System.Text.StringBuilder)] = "java.lang.StringBuilder",
        [typeof(List<>)] = "java.util.ArrayList",
        [typeof(IComparable)] = "java.lang.Comparable",
        [typeof(IList<>)] = "java.util.List",
        [typeof(ISet<>)] = "java.util.Set",
        [typeof(IDictionary<,>)] = "java.util.Map",
        [typeof(Exception)] = "java.lang.Exception",
        [typeof(SystemException)] = "java.lang.RuntimeException",
        [typeof(ArgumentException)] = "java.lang.IllegalArgumentException",
        [typeof(ArgumentNullException)] = "java.lang.NullPointerException",
        [typeof(ArgumentOutOfRangeException)] = "java.lang.IndexOutOfBoundsException",
        [typeof(IndexOutOfRangeException)] = "java.lang.ArrayIndexOutOfBoundsException",
        [typeof(ArrayTypeMismatchException)] = "java.lang.ArrayStoreException",
        [typeof(InvalidOperationException)] = "java.lang.IllegalStateException",
        [typeof(NotSupportedException)] = "java.lang.UnsupportedOperationException",
        [typeof(NullReferenceException)] = "java.lang.NullPointerException",
        [typeof(InvalidCastException)] = "java.lang.ClassCastException",
        [typeof(ArithmeticException)] = "java.lang.ArithmeticException",
        [typeof(DivideByZeroException)] = "java.lang.ArithmeticException",
    };

    /// <summary>Java's <c>Class.getName</c>.</summary>
    public static string Of(Type type)
    {
        if (type.GetElementType() is { } element)
        {
            return "[" + (element.IsArray ? Of(element) : element == typeof(bool) ? "Z" : element == typeof(long) ? "J" : element.IsPrimitive ? Simple(element)[..1] : $"L{Of(element)};");
        }

        type = Nullable.GetUnderlyingType(type) ?? type;
        type = type.IsGenericType ? type.GetGenericTypeDefinition() : type;
        if (type.GetCustomAttribute<JavaNameAttribute>() is { } original)
        {
            return original.Name;
        }
        if (Platform.TryGetValue(type, out string known))
        {
            return known;
        }
        string name = type.Name.Split('`')[0];
        if (type.IsInterface && name.Length > 1 && name[0] == 'I' && char.IsUpper(name[1]))
        {
            name = name[1..];
        }
        if (type.IsNested)
        {
            return $"{Of(type.DeclaringType)}${name}";
        }
        return type.Namespace == null ? name : $"{type.Namespace.ToLowerInvariant()}.{name}";
    }

    /// <summary>Java's <c>Class.getSimpleName</c>, which is empty for an anonymous class.</summary>
    public static string Simple(Type type)
    {
        if (type.IsArray)
        {
            var element = type.GetElementType();
            string name = Simple(element);
            return (element.IsPrimitive ? Keyword(name) : name) + "[]";
        }
        string full = Of(type);
        return full[(full.LastIndexOfAny(['.', '$']) + 1)..].TrimStart("0123456789".ToCharArray());
    }

    private static string Keyword(string box) => box switch
    {
        "Integer" => "int",
        "Character" => "char",
        _ => box.ToLowerInvariant(),
    };
}
