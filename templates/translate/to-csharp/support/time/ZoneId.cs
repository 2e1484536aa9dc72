namespace Bridge.Support;

[JavaName("java.time.ZoneId")]
public class ZoneId(JavaTimeZone rules)
{
    public JavaTimeZone Rules { get; } = rules;

    public static ZoneId SystemDefault() => new(JavaTimeZone.Default);

    public static ZoneId Of(string id)
    {
        if (id is "Z" or ['+' or '-', ..]) return ZoneOffset.Of(id);
        if (id is ['U', 'T', 'C', '+' or '-', ..] or ['G', 'M', 'T', '+' or '-', ..] && ZoneOffset.Of(id[3..]) is var offset)
        {
            return new(new(id[..3] + offset.GetId().TrimEnd('Z'), offset.Rules.RawOffset));
        }
        return new(JavaTimeZone.Region(id, id) ?? throw new ZoneRulesException($"Unknown time-zone ID: {id}"));
    }

    public string GetId() => Rules.Id;
    public JavaTimeZone ToTimeZone() => this is ZoneOffset ? JavaTimeZone.Named(GetId() == "Z" ? "UTC" : "GMT" + GetId()) : Rules;
    public override bool Equals(object other) => other is ZoneId zone && GetId() == zone.GetId();
    public override int GetHashCode() => Rules.GetHashCode();
    public override string ToString() => GetId();
}
