namespace Bridge.Support;

/// <summary>A date and time in a zone. With a fixed offset as its zone it is Java's OffsetDateTime too.</summary>
[JavaName("java.time.ZonedDateTime")]
public sealed class ZonedDateTime : Temporal<ZonedDateTime>
{
    private readonly LocalDateTime wall;

    private ZonedDateTime(LocalDateTime wall, ZoneOffset offset, ZoneId zone) => (this.wall, Offset, Zone) = (wall, offset, zone);

    internal override LocalDate Date => wall.Date;
    internal override LocalTime Time => wall.Time;
    internal override ZoneOffset Offset { get; }
    internal override ZoneId Zone { get; }

    public static ZonedDateTime Now(ZoneId zone = null) => OfInstant(Instant.Now(), zone ?? ZoneId.SystemDefault());

    public static ZonedDateTime Parse(string text, DateTimeFormatter formatter = null) =>
        (formatter ?? DateTimeFormatter.IsoZonedDateTime).Parse(text, From);

    public static ZonedDateTime From(Temporal value) => OfInstant(value.ToInstant(), value.Zone);

    public static ZonedDateTime Of(LocalDateTime wall, ZoneId zone, bool earlierIfRepeated = true) =>
        OfInstant(wall.ToInstant(new(zone.Rules.OffsetAtWall(wall.ToInstant(ZoneOffset.Utc).ToEpochMilli(), earlierIfRepeated) / 1000)), zone);

    public static ZonedDateTime OfInstant(Instant instant, ZoneId zone)
    {
        var offset = ZoneOffset.OfTotalSeconds(zone.Rules.GetOffset(instant.ToEpochMilli()) / 1000);
        return new(LocalDateTime.At(instant.Nanos + offset.GetTotalSeconds() * LocalTime.Second), offset, zone);
    }

    public ZoneId GetZone() => Zone;
    public ZoneOffset GetOffset() => Offset;
    public long ToEpochSecond() => ToInstant().GetEpochSecond();
    public ZonedDateTime WithZoneSameInstant(ZoneId zone) => OfInstant(ToInstant(), zone);
    public ZonedDateTime WithZoneSameLocal(ZoneId zone) => Of(wall, zone);
    public ZonedDateTime WithFixedOffsetZone() => new(wall, Offset, Offset);

    public override ZonedDateTime Plus(long amount, ChronoUnit unit) =>
        unit.IsDateBased() ? Rebuilt(Date.Plus(amount, unit), Time) : OfInstant(ToInstant().Plus(amount, unit), Zone);

    public override long Until(Temporal end, ChronoUnit unit) =>
        unit.IsDateBased() ? wall.Until(OfInstant(end.ToInstant(), Zone), unit) : ToInstant().Until(end, unit);

    public override bool IsBefore(ZonedDateTime other) => ToInstant().IsBefore(other.ToInstant());

    public override int CompareTo(ZonedDateTime other) =>
        ToInstant().CompareTo(other.ToInstant()) is not 0 and var byMoment ? byMoment
        : wall.CompareTo(other.wall) is not 0 and var byWall ? byWall : Java.Compare(Zone.GetId(), other.Zone.GetId());

    public override int GetHashCode() => wall.GetHashCode() ^ Offset.GetTotalSeconds() ^ (Zone is ZoneOffset ? 0 : int.RotateLeft(Zone.GetHashCode(), 3));
    public override string ToString() => $"{wall}{Offset}" + (Zone is ZoneOffset ? "" : $"[{Zone}]");

    // Where the clocks repeat an hour, the present offset is kept.
    protected override ZonedDateTime Rebuilt(LocalDate date, LocalTime time) =>
        OfInstant(date.AtTime(time).ToInstant(Offset), Zone) is var kept && kept.Offset.Equals(Offset) ? kept : Of(date.AtTime(time), Zone);
}
