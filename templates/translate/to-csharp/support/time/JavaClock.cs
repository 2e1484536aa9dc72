namespace Bridge.Support;

[JavaName("java.time.Clock")]
public abstract class JavaClock
{
    public static JavaClock Running(ZoneId zone) => new Simple(zone, null);

    public static JavaClock Fixed(Instant moment, ZoneId zone) => new Simple(zone, Java.NotNull(moment));

    public static JavaClock Offset(JavaClock clock, Duration ahead) => ahead.IsZero() ? clock : new Shifted(clock, ahead);

    public abstract ZoneId GetZone();

    public abstract JavaClock WithZone(ZoneId zone);

    public abstract Instant Read();

    public virtual long Millis() => Read().ToEpochMilli();

    public ZonedDateTime Now() => Read().AtZone(GetZone());

    private sealed class Simple(ZoneId zone, Instant stopped) : JavaClock
    {
        public override ZoneId GetZone() => zone;
        public override JavaClock WithZone(ZoneId other) => new Simple(other, stopped);
        public override Instant Read() => stopped ?? Instant.Now();
        public override bool Equals(object other) => other is Simple && other.ToString() == ToString();
        public override int GetHashCode() => stopped == null ? zone.GetHashCode() + 1 : stopped.GetHashCode() ^ zone.GetHashCode();
        public override string ToString() => stopped == null ? $"SystemClock[{zone}]" : $"FixedClock[{stopped},{zone}]";
    }

    private sealed class Shifted(JavaClock clock, Duration ahead) : JavaClock
    {
        public override ZoneId GetZone() => clock.GetZone();
        public override JavaClock WithZone(ZoneId zone) => new Shifted(clock.WithZone(zone), ahead);
        public override Instant Read() => clock.Read().Plus(ahead);
        public override string ToString() => $"OffsetClock[{clock},{ahead}]";
    }
}
