using System;
using System.Collections.Generic;

namespace Bridge.Support;

/// <summary>A value that may be absent. Of a primitive, it is Java's OptionalInt, OptionalLong or OptionalDouble.</summary>
[JavaName("java.util.Optional")]
public sealed class Optional<T> : IOptional, IRetypable
{
    public static readonly Optional<T> Empty = new(default, false);

    private readonly T value;

    internal Optional(T value, bool isPresent) => (this.value, IsPresent) = (value, isPresent);

    public bool IsPresent { get; }
    public bool IsEmpty => !IsPresent;

    bool IOptional.IsOfPrimitive => default(T) != null;

    object IOptional.Held => IsPresent ? value : null;

    public T Get() => IsPresent ? value : throw new NoSuchElementException("No value present");
    public T OrElse(T other) => IsPresent ? value : other;
    public T OrElseGet(Func<T> other) => IsPresent ? value : other();
    public T OrElseThrow(Func<Exception> failure) => IsPresent ? value : throw failure();
    public Optional<T> Or(Func<Optional<T>> other) => IsPresent ? this : Java.NotNull(other());
    public Optional<T> Filter(Func<T, bool> test) => IsPresent && test(value) ? this : Empty;
    public Optional<R> Map<R>(Func<T, R> convert) => IsPresent ? Optional.OfNullable(convert(value)) : Optional<R>.Empty;
    public Optional<R> FlatMap<R>(Func<T, Optional<R>> convert) => IsPresent ? Java.NotNull(convert(value)) : Optional<R>.Empty;
    public IEnumerable<T> Stream() => IsPresent ? [value] : [];
    public void IfPresent(Action<T> action) => IfPresentOrElse(action, () => { });

    public void IfPresentOrElse(Action<T> action, Action otherwise)
    {
        if (IsPresent) action(value);
        else otherwise();
    }

    object IRetypable.WithArguments(Type[] arguments) => Views.Retyped(this, nameof(As), arguments);

    private Optional<R> As<R>() => Map(held => Views.Cast<R>(held));

    public override bool Equals(object other) => other is IOptional optional && optional.IsOfPrimitive == ((IOptional)this).IsOfPrimitive && Java.Equal(((IOptional)this).Held, optional.Held);
    public override int GetHashCode() => IsPresent ? Java.Hash(value) : 0;

    public override string ToString() =>
        "Optional" + default(T) switch { int => "Int", long => "Long", double => "Double", _ => "" } + (IsPresent ? $"[{Java.Str(value)}]" : ".empty");
}

public static class Optional
{
    public static Optional<T> Of<T>(T value) => new(Java.NotNull(value), true);

    public static Optional<T> OfNullable<T>(T value) => value == null ? Optional<T>.Empty : Of(value);
}
