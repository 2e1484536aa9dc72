using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>The fields that a <see cref="DateTimeFormatter"/> finds in a text, and the date and time that they make.</summary>
[JavaName("java.time.format.Parsed")]
internal sealed class ParsedTemporal(DateTimeFormatter formatter, string text) : Temporal
{
    private static readonly Regex Offsets = new(@"\G(?:Z|[+-][0-9]{2}(?::?[0-9]{2})?)"), Regions = new(@"\G\[?([A-Za-z][A-Za-z0-9_/+-]*)\]?");

    private readonly List<(char Letter, int Count, string Text)> tokens = formatter.Tokens;
    private Dictionary<ChronoField, long> fields = [];
    private LocalDate date;
    private LocalTime time;
    private ZoneOffset offset;
    private ZoneId zone;
    private int next;

    internal override LocalDate Date => date;
    internal override LocalTime Time => time;

    internal override ZoneOffset Offset =>
        offset ?? (Zone != null && date != null && time != null ? date.AtTime(time).AtZone(Zone).Offset : null);

    internal override ZoneId Zone => zone ?? offset ?? formatter.Zone;

    public override long Until(Temporal end, ChronoUnit unit) => throw Unsupported(unit);

    public override string ToString() =>
        $"{{{string.Join(", ", fields.Select(field => $"{field.Key}={field.Value}"))}}},ISO" + (date == null && time == null ? "" : $" resolved to {date}{(date != null && time != null ? "T" : "")}{time}");

    /// <summary>Reads to the end of the pattern or of an optional section. Returns where it stopped, or the complement of where it failed.</summary>
    public int Scan(int at = 0)
    {
        while (next < tokens.Count && tokens[next++] is var token and not (_, 1, "]"))
        {
            if (token is (_, 1, "["))
            {
                var before = new Dictionary<ChronoField, long>(fields);
                if (Scan(at) is >= 0 and var end) at = end;
                else fields = before;
            }
            else if (at >= 0) at = token.Letter != 0 ? Field(at, token.Letter, token.Count) : Holds(token.Text, at) ? at + token.Text.Length : ~at;
        }
        return at;
    }

    public Temporal Resolved()
    {
        foreach (var (field, value) in formatter.Defaults) fields.TryAdd(field, value);
        // A strict formatter needs an era to make a year of "yyyy".
        if (!formatter.Strict && Take(ChronoField.YEAR_OF_ERA) is { } ofEra) fields[ChronoField.YEAR] = ofEra;
        bool Has(params ChronoField[] needed) => needed.All(fields.ContainsKey);
        if (Has(ChronoField.YEAR, ChronoField.MONTH_OF_YEAR, ChronoField.DAY_OF_MONTH))
        {
            var (month, day) = (YearMonth.Of((int)Take(ChronoField.YEAR), (int)Take(ChronoField.MONTH_OF_YEAR)), (int)Take(ChronoField.DAY_OF_MONTH));
            date = month.AtDay(formatter.Strict ? day : Math.Min(day, month.LengthOfMonth()));
        }
        else if (Has(ChronoField.YEAR, ChronoField.DAY_OF_YEAR)) date = LocalDate.OfYearDay((int)Take(ChronoField.YEAR), (int)Take(ChronoField.DAY_OF_YEAR));
        if (date != null && Take(ChronoField.DAY_OF_WEEK) is { } weekday && weekday != date.Get(ChronoField.DAY_OF_WEEK))
        {
            throw new DateTimeException($"Conflict found: Field DayOfWeek {date.Get(ChronoField.DAY_OF_WEEK)} differs from DayOfWeek {weekday} derived from {date}");
        }
        ResolveTime();
        return this;
    }

    internal override long? Read(ChronoField field) => fields.TryGetValue(field, out var value) ? value : base.Read(field);

    private bool Holds(string word, int at) => text.RegionMatches(next > formatter.IgnoresCaseFrom, at, word, 0, word.Length);

    private long? Take(ChronoField field) => fields.Remove(field, out var value) ? field.Checked(value) : null;

    private void ResolveTime()
    {
        if (Take(ChronoField.CLOCK_HOUR_OF_DAY) is { } ofDay) fields[ChronoField.HOUR_OF_DAY] = ofDay % 24;
        if (fields.GetValueOrDefault(ChronoField.CLOCK_HOUR_OF_AMPM, -1) == 0 && !formatter.Strict) fields[ChronoField.CLOCK_HOUR_OF_AMPM] = 12;
        if (Take(ChronoField.CLOCK_HOUR_OF_AMPM) is { } onDial) fields[ChronoField.HOUR_OF_AMPM] = onDial % 12;
        if (fields.ContainsKey(ChronoField.HOUR_OF_AMPM) && Take(ChronoField.AMPM_OF_DAY) is { } half) fields[ChronoField.HOUR_OF_DAY] = 12 * half + Take(ChronoField.HOUR_OF_AMPM).Value;
        if (!fields.Remove(ChronoField.HOUR_OF_DAY, out var hour)) return;
        time = LocalTime.Of(0, (int)(Take(ChronoField.MINUTE_OF_HOUR) ?? 0), (int)(Take(ChronoField.SECOND_OF_MINUTE) ?? 0), (int)(Take(ChronoField.NANO_OF_SECOND) ?? 0));
        if (hour == 24 && time.NanoOfDay == 0 && !formatter.Strict) date = date?.PlusDays(1);
        else time = time.With(ChronoField.HOUR_OF_DAY, hour);
    }

    private int Field(int at, char letter, int count)
    {
        if (DateTimeFormatter.FieldOf(letter) is not { } field) return ZoneAt(at, letter);
        if (formatter.Words(letter, count) is { } words)
        {
            var index = Array.FindIndex(words, word => Holds(word, at));
            if (index >= 0) fields[field] = letter == 'a' ? index : index + 1;
            return index < 0 ? ~at : at + words[index].Length;
        }
        if (letter == 'f' && !text.StartsWithAt(".", at++)) return at - 1;

        // A field of varying width leaves room for the fixed ones that follow it directly.
        var isYear = letter is 'u' or 'y' or 'Y';
        var varies = (count == 1 && letter != 'S') || (isYear && count != 2);
        var reserved = tokens.Skip(next).TakeWhile(token => token.Count > 1 && formatter.Words(token.Letter, token.Count) == null && DateTimeFormatter.FieldOf(token.Letter) != null).Sum(token => token.Count);
        var available = text.Skip(at).TakeWhile(char.IsAsciiDigit).Count();
        var width = varies ? Math.Max(count, Math.Min(available - reserved, letter == 'f' ? 9 : 18)) : count;
        if (width > available || (isYear && count >= 4 && width > count)) return ~at;
        var digits = text.Substring(at, width);
        fields[field] = letter is 'S' or 'f' ? long.Parse(digits.PadRight(9, '0')) : long.Parse(digits) + (isYear && count == 2 ? 2000 : 0);
        return at + width;
    }

    private int ZoneAt(int at, char letter)
    {
        var match = Offsets.Match(text, at);
        if (match.Success && letter != 'R') offset = ZoneOffset.Of(match.Value);
        else if (letter is 'V' or 'R' or 'z' && (match = Regions.Match(text, at)).Success && JavaTimeZone.Region(match.Groups[1].Value, match.Groups[1].Value) is { } region) zone = new(region);
        else return ~at;
        return at + match.Length;
    }
}
