using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Bridge.Support;

/// <summary>The text, equality, hash and order that Java gives any value.</summary>
public static class Java
{
    private static readonly ConcurrentDictionary<(Type Type, string Method), Type> Owners = new();

    public static string Str(string value) => value ?? "null";

    public static string Str(bool value) => value ? "true" : "false";

    public static string Str(char value) => value.ToString();

    public static string Str(int value) => value.ToString(CultureInfo.InvariantCulture);

    public static string Str(long value) => value.ToString(CultureInfo.InvariantCulture);

    public static string Str(float value) => FloatingDigits.Text(value, single: true);

    public static string Str(double value) => FloatingDigits.Text(value, single: false);

    public static string Str(object value) => value switch
    {
        null => "null",
        string text => text,
        bool flag => Str(flag),
        float number => Str(number),
        double number => Str(number),
        int or long or short or sbyte => Str(Convert.ToInt64(value)),
        Type type => (type.IsInterface ? "interface " : "class ") + JavaNames.Of(type),
        _ => OwnText(value is Delegate ? Unwrap(value) : value) ?? "null",
    };

    public static bool Equal(object a, object b) => ReferenceEquals(a, b) || (a != null && a.JavaEquals(b));

    public static bool JavaEquals(this object a, object b) => Unwrap(a) switch
    {
        double x => b is double y && Bits(x) == Bits(y),
        float x => b is float y && Bits(x) == Bits(y),
        var list when list is IJavaList || IsList(list) && OwnerOf(list, nameof(Equals)) == typeof(object) => IsList(Unwrap(b)) && SameElements((IEnumerable)list, (IEnumerable)Unwrap(b)),
        var other => other.Equals(Unwrap(b)),
    };

    public static int Hash(object value) => value switch
    {
        null => 0,
        int number => number,
        string text => Hash(text),
        long number => (int)(number ^ (number >>> 32)),
        char letter => letter,
        bool flag => flag ? 1231 : 1237,
        double number => Hash(Bits(number)),
        float number => Bits(number),
        short number => number,
        sbyte number => number,
        IList list and not Array when OwnerOf(list, nameof(GetHashCode)) == typeof(object) => HashInOrder(list),
        _ => (value is Delegate ? Unwrap(value) : value).GetHashCode(),
    };

    public static int Hash(string text)
    {
        var hash = 0;
        foreach (var letter in text ?? "") hash = 31 * hash + letter;
        return hash;
    }

    public static int JavaHashCode(this object value) => Hash(NotNull(value));

    public static string JavaToString(this object value) => Str(NotNull(value));

    public static int Compare(object a, object b) => NotNull(a) switch
    {
        int x => x.CompareTo((int)b),
        string x => Compare(x, (string)b),
        double x => Compare(x, (double)b),
        float x => Compare(x, (float)b),
        char x => x - (char)b,
        short x => x - (short)b,
        sbyte x => x - (sbyte)b,
        long x => x.CompareTo((long)b),
        bool x => x.CompareTo((bool)b),
        Enum x => Convert.ToInt32(x) - Convert.ToInt32(NotNull(b)),
        StringBuilder x => Compare(x.ToString(), ((StringBuilder)b).ToString()),
        _ => ((IComparable)a).CompareTo(b),
    };

    public static int Compare(string a, string b)
    {
        var (first, second) = (a.Length, b.Length);
        var shared = a.AsSpan().CommonPrefixLength(b);
        return shared < first && shared < second ? a[shared] - b[shared] : first - second;
    }

    /// <summary>Puts -0.0 before 0.0, and NaN after everything.</summary>
    public static int Compare(double a, double b) => a < b ? -1 : a > b ? 1 : Bits(a).CompareTo(Bits(b));

    public static int Compare(int a, int b) => a.CompareTo(b);

    public static int Compare(long a, long b) => a.CompareTo(b);

    public static int Compare(char a, char b) => a - b;

    public static long Bits(double value) => double.IsNaN(value) ? 0x7ff8000000000000 : BitConverter.DoubleToInt64Bits(value);

    public static int Bits(float value) => float.IsNaN(value) ? 0x7fc00000 : BitConverter.SingleToInt32Bits(value);

    public static T NotNull<T>(T value) => value ?? throw new NullReferenceException();

    public static T NotNull<T>(T value, string message) => value ?? throw new NullReferenceException(message);

    public static T NotNull<T>(T value, Func<string> message) => value ?? throw new NullReferenceException(message());

    public static T OrElse<T>(T value, T other) => value ?? NotNull(other, "defaultObj");

    /// <summary>What Object.toString gives a class that does not override it.</summary>
    public static string Identity(object value) => $"{JavaNames.Of(value.GetType())}@{value.GetHashCode():x}";

    public static bool IsList(object value) => value is IJavaList or (IList and not Array);

    public static object Unwrap(object value) => value switch
    {
        IView view => view.Source,
        Delegate function => Delegates.SourceOf(function),
        _ => value,
    };

    /// <summary>Java's <c>==</c>, where either side may only stand for an object.</summary>
    public static bool Same(object a, object b) => ReferenceEquals(Unwrap(a), Unwrap(b));

    /// <summary>Object.clone in a class that is not Cloneable.</summary>
    public static object RefuseClone(object value) => throw new CloneNotSupportedException(JavaNames.Of(value.GetType()));

    public static string Listed(IEnumerable items) =>
        $"[{string.Join(", ", items.Cast<object>().Select(item => ReferenceEquals(item, items) ? "(this Collection)" : Str(item)))}]";

    public static int HashInOrder(IEnumerable items) =>
        items == null ? 0 : items.Cast<object>().Aggregate(1, (hash, item) => 31 * hash + Hash(item));

    public static int HashAll(params object[] values) => HashInOrder(values);

    public static bool SameElements(IEnumerable a, IEnumerable b) =>
        a.Cast<object>().SequenceEqual(b.Cast<object>(), EqualityComparer<object>.Create(Equal));

    private static string OwnText(object value)
    {
        var owner = OwnerOf(value, nameof(ToString));
        if (value is Exception thrown && owner.Assembly == typeof(Exception).Assembly) return Throwables.Describe(thrown);
        return owner != typeof(object) ? value.ToString() : value is IList list and not Array ? Listed(list) : Identity(value);
    }

    /// <summary>The class whose method of this name, one of Object's, a value runs.</summary>
    private static Type OwnerOf(object value, string method) =>
        Owners.GetOrAdd((value.GetType(), method), key => key.Type.GetMethod(key.Method, key.Method == nameof(Equals) ? [typeof(object)] : Type.EmptyTypes).DeclaringType);
}
