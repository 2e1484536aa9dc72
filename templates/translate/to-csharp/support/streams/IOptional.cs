namespace Bridge.Support;

/// <summary>An optional whatever its value is.</summary>
public interface IOptional
{
    object Held { get; }

    bool IsOfPrimitive { get; }
}
