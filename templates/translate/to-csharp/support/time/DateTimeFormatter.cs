using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Bridge.Support;

/// <summary>Prints and parses java.time's values by Java's patterns.</summary>
[JavaName("java.time.format.DateTimeFormatter")]
public sealed record DateTimeFormatter
{
    // The ISO layouts use two letters of their own: f for a fraction as long as it needs to be, and R for a region in brackets.
    private const string IsoDay = "uuuu-MM-dd", IsoClock = "HH:mm[:ss[f]]", IsoBoth = IsoDay + "'T'" + IsoClock;

    public static readonly DateTimeFormatter IsoLocalDate = Iso(IsoDay), IsoDate = Iso(IsoDay + "[XXX]"), BasicIsoDate = Iso("uuuuMMdd[XX]"),
        IsoLocalTime = Iso(IsoClock), IsoTime = Iso(IsoClock + "[XXX]"), IsoLocalDateTime = Iso(IsoBoth), IsoOffsetDateTime = Iso(IsoBoth + "XXX"),
        IsoZonedDateTime = Iso(IsoBoth + "XXX[R]"), IsoDateTime = Iso(IsoBoth + "[XXX[R]]"), IsoInstant = Iso(IsoDay + "'T'HH:mm:ss[f]XXX");

    public static readonly DateTimeFormatter IsoOrdinalDate = Iso("uuuu-DDD[XXX]"), IsoOffsetDate = Iso(IsoDay + "XXX");

    private DateTimeFormatter(Func<Locale, string> pattern, Locale locale) =>
        (Pattern, Locale) = (pattern, locale ?? Locale.Default);

    internal Locale Locale { get; init; }
    internal ZoneId Zone { get; init; }
    internal bool Strict { get; init; }

    /// <summary>The first token that is parsed in any case.</summary>
    internal int IgnoresCaseFrom { get; init; } = int.MaxValue;

    /// <summary>The values of the fields that a text leaves out.</summary>
    internal (ChronoField Field, long Value)[] Defaults { get; init; } = [];

    private Func<Locale, string> Pattern { get; }

    internal List<(char Letter, int Count, string Text)> Tokens => DateNames.Tokens(Pattern(Locale));

    public static DateTimeFormatter OfPattern(string pattern, Locale locale = null)
    {
        foreach (var (letter, _, _) in DateNames.Tokens(pattern).Where(token => !"\0GuyDMLdQqYwEecahKkHmsSAnNVzXxZ".Contains(token.Letter)))
        {
            throw new ArgumentException($"Unknown pattern letter: {letter}");
        }
        return new(_ => pattern, locale);
    }

    public static DateTimeFormatter Localized(FormatStyle date, FormatStyle time) =>
        new(locale => DateNames.For(locale).Pattern(date?.Ordinal ?? -1, time?.Ordinal ?? -1), null);

    public DateTimeFormatter WithLocale(Locale locale) => this with { Locale = locale };
    public DateTimeFormatter WithZone(ZoneId zone) => this with { Zone = zone };
    public DateTimeFormatter WithResolverStyle(ResolverStyle style) => this with { Strict = style == ResolverStyle.STRICT };
    public Temporal Parse(string text) => Parse(text, parsed => parsed);

    public T Parse<T>(string text, Func<Temporal, T> read)
    {
        var (parsed, shown) = (new ParsedTemporal(this, Java.NotNull(text, "text")), text.Length > 64 ? text[..64] + "..." : text);
        var end = parsed.Scan();
        if (end < 0) throw new DateTimeParseException($"Text '{shown}' could not be parsed at index {~end}", text, ~end);
        if (end < text.Length) throw new DateTimeParseException($"Text '{shown}' could not be parsed, unparsed text found at index {end}", text, end);
        try
        {
            return read(parsed.Resolved());
        }
        catch (DateTimeException fault)
        {
            throw new DateTimeParseException($"Text '{shown}' could not be parsed: {fault.Message}", text, 0, fault);
        }
    }

    public string Format(Temporal value)
    {
        if (Pattern == IsoInstant.Pattern) return value.ToInstant().ToString();
        if (Zone != null && value is Instant or ZonedDateTime) value = value.ToInstant().AtZone(Zone);

        // An optional section that lacks a field becomes null, and is left out.
        var (outer, section) = (new Stack<StringBuilder>(), new StringBuilder());
        foreach (var token in Tokens)
        {
            if (token is (_, 1, "[")) 
            {
                outer.Push(section);
                section = new();
            }
            else if (token is (_, 1, "]")) section = outer.Pop()?.Append(section);
            else if ((token.Letter == 0 ? token.Text : Print(value, token.Letter, token.Count)) is { } text) section?.Append(text);
            else if (outer.Count > 0) section = null;
            else throw new UnsupportedTemporalTypeException($"Unsupported field: {FieldOf(token.Letter)?.ToString() ?? "OffsetSeconds"}");
        }
        return string.Concat(outer.Reverse()) + section;
    }

    internal static ChronoField FieldOf(char letter) => letter switch
    {
        'u' or 'G' => ChronoField.YEAR, 'y' => ChronoField.YEAR_OF_ERA, 'M' or 'L' => ChronoField.MONTH_OF_YEAR, 'Q' or 'q' => ChronoField.QuarterOfYear,
        'D' => ChronoField.DAY_OF_YEAR, 'd' => ChronoField.DAY_OF_MONTH, 'E' or 'e' or 'c' => ChronoField.DAY_OF_WEEK, 'Y' => ChronoField.IsoWeekYear, 'w' => ChronoField.IsoWeek,
        'a' => ChronoField.AMPM_OF_DAY, 'h' => ChronoField.CLOCK_HOUR_OF_AMPM, 'K' => ChronoField.HOUR_OF_AMPM, 'k' => ChronoField.CLOCK_HOUR_OF_DAY,
        'H' => ChronoField.HOUR_OF_DAY, 'm' => ChronoField.MINUTE_OF_HOUR, 's' => ChronoField.SECOND_OF_MINUTE, 'S' or 'f' or 'n' => ChronoField.NANO_OF_SECOND,
        'A' => ChronoField.MILLI_OF_DAY, 'N' => ChronoField.NANO_OF_DAY, _ => null,
    };

    /// <summary>The words for a field's values from its least on, or null if it is written as a number.</summary>
    internal string[] Words(char letter, int count) => letter switch
    {
        'a' => DateNames.For(Locale).HalfNames,
        _ when count < 3 && letter != 'E' => null,
        _ when count == 5 => Words(letter, 3)?.Select(word => word[..1].ToUpperInvariant()).ToArray(),
        'M' or 'L' => DateNames.For(Locale).MonthNames(count == 4),
        'E' or 'e' or 'c' => DateNames.For(Locale).DayNames(count == 4),
        'Q' or 'q' => count == 3 ? ["Q1", "Q2", "Q3", "Q4"] : ["1st quarter", "2nd quarter", "3rd quarter", "4th quarter"],
        _ => null,
    };

    private static DateTimeFormatter Iso(string pattern) => new(_ => pattern, Locale.Us) { Strict = true };

    private string Print(Temporal value, char letter, int count)
    {
        if (FieldOf(letter) is not { } field) return PrintZone(value, letter, count);
        if (value.Read(field) is not { } number) return null;
        if (Words(letter, count) is { } words) return words[letter == 'a' ? number : number - 1];
        var (firstDay, minimalDays) = letter is 'Y' or 'w' or 'e' or 'c' ? DateNames.Week(Locale) : default;
        if (letter is 'Y' or 'w') number = ChronoField.Week(value, firstDay, minimalDays) is var week && letter == 'Y' ? week.Year : week.Number;
        return letter switch
        {
            'G' => number > 0 ? "AD" : "BC",
            'S' => $"{number:D9}"[..count],
            'f' => $".{number:D9}".TrimEnd('0').TrimEnd('.'),
            'e' or 'c' => Java.Str(Maths.FloorMod(number + 1 - firstDay, 7) + 1).PadLeft(count, '0'),
            'u' or 'y' or 'Y' when count == 2 => $"{Math.Abs(number) % 100:00}",
            _ => (number < 0 ? "-" : letter is 'u' or 'y' && count >= 4 && number >= Math.Pow(10, count) ? "+" : "") + Java.Str(Math.Abs(number)).PadLeft(count, '0'),
        };
    }

    private string PrintZone(Temporal value, char letter, int count)
    {
        var zone = value.Zone ?? Zone;
        if (letter is 'V' or 'R') return letter == 'V' ? zone?.GetId() : zone is null or ZoneOffset ? null : $"[{zone}]";
        if (value.Offset?.Rules.RawOffset is not { } offset) return null;
        if (letter == 'z') return zone.Rules.Name(value.ToInstant().ToEpochMilli(), count == 4);
        if (letter == 'Z' && count == 4) return "GMT" + (offset == 0 ? "" : JavaTimeZone.OffsetText(offset, ":"));
        if (offset == 0 && (letter == 'X' || (letter == 'Z' && count == 5))) return "Z";
        var text = JavaTimeZone.OffsetText(offset, count == 5 || (count == 3 && letter != 'Z') ? ":" : "");
        return count == 1 && letter != 'Z' && offset % 3_600_000 == 0 ? text[..3] : text;
    }
}
