namespace Bridge.Support;

[JavaName("java.time.temporal.ValueRange")]
public sealed record ValueRange(long Minimum, long Maximum)
{
    public bool IsValidValue(long value) => value >= Minimum && value <= Maximum;

    public override string ToString() => $"{Java.Str(Minimum)} - {Java.Str(Maximum)}";
}
