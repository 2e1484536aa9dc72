package bridge.support;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Map;

/** A time zone. An hour that a change of clocks skips or repeats counts as standard time. */
public record TimeZoneInfo(String id, ZoneId zone) {
    public static final TimeZoneInfo UTC = new TimeZoneInfo("UTC", ZoneOffset.UTC);

    public static TimeZoneInfo local() {
        return named(ZoneId.systemDefault().getId());
    }

    public static TimeZoneInfo fixed(String id, TimeSpan offset) {
        return new TimeZoneInfo(id, ZoneOffset.ofTotalSeconds((int) offset.getTotalSeconds()));
    }

    public static TimeZoneInfo named(String id) {
        String known = Map.of("Eastern Standard Time", "America/New_York", "Central Standard Time", "America/Chicago",
                "Mountain Standard Time", "America/Denver", "Pacific Standard Time", "America/Los_Angeles",
                "GMT Standard Time", "Europe/London", "W. Europe Standard Time", "Europe/Berlin",
                "Romance Standard Time", "Europe/Paris", "Tokyo Standard Time", "Asia/Tokyo",
                "India Standard Time", "Asia/Kolkata", "AUS Eastern Standard Time", "Australia/Sydney").getOrDefault(id, id);
        try {
            return id.equals("UTC") ? UTC : new TimeZoneInfo(id, ZoneId.of(known));
        } catch (DateTimeException unknown) {
            throw new Untranslated("the time zone " + id + " is not in TimeZoneInfo");
        }
    }

    private static TimeSpan span(ZoneOffset offset) {
        return TimeSpan.ofSeconds(offset.getTotalSeconds());
    }

    public TimeSpan baseOffset() {
        return span(zone.getRules().getStandardOffset(Instant.now()));
    }

    /** A time of no kind is taken as this zone's. */
    public TimeSpan offsetAt(DateTime time) {
        ZoneRules rules = zone.getRules();
        if (time.kind() != DateTimeKind.UNSPECIFIED) {
            return span(rules.getOffset(time.toUniversalTime().toLocalDateTime().toInstant(ZoneOffset.UTC)));
        }
        List<ZoneOffset> valid = rules.getValidOffsets(time.toLocalDateTime());
        return span(valid.isEmpty() ? rules.getOffset(time.toLocalDateTime()) : valid.get(valid.size() - 1));
    }

    public DateTime fromUtc(DateTime time) {
        DateTime shown = time.plus(offsetAt(time.withKind(DateTimeKind.UTC)));
        return shown.withKind(this == UTC ? DateTimeKind.UTC : DateTimeKind.UNSPECIFIED);
    }

    public DateTime toUtc(DateTime time) {
        if (zone.getRules().getValidOffsets(time.toLocalDateTime()).isEmpty()) {
            throw new ArgumentException("The supplied DateTime represents an invalid time.  For example, when the clock is "
                    + "adjusted forward, any time in the period that is skipped is invalid.", "dateTime");
        }
        return time.minus(offsetAt(time)).withKind(DateTimeKind.UTC);
    }
}
