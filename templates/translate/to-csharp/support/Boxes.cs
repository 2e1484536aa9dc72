using System;

namespace Bridge.Support;

/// <summary>Nullable values that behave as Java's boxed ones.</summary>
public static class Boxes
{
    /// <summary>The value; null throws what Java's unboxing throws.</summary>
    public static T Unbox<T>(this T? box) where T : struct => box ?? throw new NullReferenceException();

    /// <summary>Java's <c>==</c> on two boxes that were made apart. It shares only those of -128 to 127.</summary>
    public static bool AreShared(object first, object second) => first switch
    {
        bool or Enum or sbyte => first.Equals(second),
        char value => value < 128 && first.Equals(second),
        short or int or long => Convert.ToInt64(first) is >= -128 and < 128 && first.Equals(second),
        _ => ReferenceEquals(first, second),
    };

    /// <summary>The same for boxes of which one may be a copy of the other, or, with <paramref name="mayBeNew"/>, made by <c>new</c>.</summary>
    public static bool AreSame(object first, object second, bool mayBeNew = false)
    {
        if (ReferenceEquals(first, second) || first is not ValueType || !first.Equals(second)) return ReferenceEquals(first, second);
        return first is Enum || !mayBeNew && AreShared(first, second) ? true : throw new Untranslated("whether two equal boxes are one object");
    }
}
