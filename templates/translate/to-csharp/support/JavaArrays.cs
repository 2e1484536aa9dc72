using System;

namespace Bridge.Support;

/// <summary>Arrays of arrays, and arrays whose element type Java forgets at run time.</summary>
public static class JavaArrays
{
    /// <summary>Java's <c>new int[2][3]</c>: an array of type <typeparamref name="T"/> with its inner arrays made.</summary>
    public static T New<T>(params int[] lengths) => (T)(object)Filled(typeof(T), lengths);

    private static Array Filled(Type type, ReadOnlySpan<int> lengths)
    {
        var array = Array.CreateInstanceFromArrayType(type, lengths[0]);
        for (int index = 0; lengths.Length > 1 && index < array.Length; index++)
        {
            array.SetValue(Filled(type.GetElementType(), lengths[1..]), index);
        }
        return array;
    }

    /// <summary>The array itself if it is a <c>T[]</c>, or else a copy: <c>int?[]</c> is no <c>object[]</c> in .NET.</summary>
    public static T[] Of<T>(object array)
    {
        if (array is null or T[])
        {
            return (T[])array;
        }
        var source = (Array)array;
        if (source.GetType().GetElementType().IsPrimitive) throw new InvalidCastException();
        var copy = new T[source.Length];
        for (int index = 0; index < copy.Length; index++)
        {
            copy[index] = (T)source.GetValue(index);
        }
        return copy;
    }

    /// <summary>For where a copy would not do, as the program may store into either.</summary>
    public static T[] Same<T>(object array) =>
        array is null or T[] ? (T[])array : throw new Untranslated("an array that is shared under another element type");

    /// <summary>Java's <c>Array.newInstance</c>. The class of a box stands for the box here.</summary>
    public static object OfClass(Type element, int length) => length < 0
        ? throw new NegativeArraySizeException(Java.Str(length))
        : Array.CreateInstance(element.IsValueType ? typeof(Nullable<>).MakeGenericType(element) : element, length);

    /// <summary>The indexer, with Java's message for a bad index.</summary>
    public static T GetAt<T>(this T[] array, int index) => array[array.InRange(index)];

    public static T SetAt<T>(this T[] array, int index, T value) => array[array.InRange(index)] = value;

    public static int InRange(this Array array, int index) =>
        (uint)index < (uint)array.Length ? index : throw new ArrayIndexOutOfBoundsException($"Index {index} out of bounds for length {array.Length}");

    /// <summary>Java's <c>instanceof Object[]</c>.</summary>
    public static bool HoldsObjects(object value) => value is Array && !value.GetType().GetElementType().IsPrimitive;
}
