using System;
using System.Collections.Generic;

namespace Bridge.Support;

/// <summary>Builds a formatter by joining patterns.</summary>
[JavaName("java.time.format.DateTimeFormatterBuilder")]
public sealed class DateTimeFormatterBuilder
{
    private readonly List<(ChronoField, long)> defaults = [];
    private string pattern = "";
    private int ignoresCaseFrom = int.MaxValue;

    public DateTimeFormatterBuilder AppendPattern(string more)
    {
        pattern += more;
        return this;
    }

    public DateTimeFormatterBuilder AppendLiteral(string text) => text.Contains('\'') || pattern.EndsWith('\'')
        ? throw new Untranslated("a literal beside a quote in a date's pattern")
        : AppendPattern(text == "" ? "" : $"'{text}'");

    public DateTimeFormatterBuilder ParseCaseInsensitive()
    {
        ignoresCaseFrom = Math.Min(ignoresCaseFrom, DateNames.Tokens(pattern).Count);
        return this;
    }

    public DateTimeFormatterBuilder ParseDefaulting(ChronoField field, long value)
    {
        defaults.Add((field, value));
        return this;
    }

    public DateTimeFormatter ToFormatter(Locale locale = null) =>
        DateTimeFormatter.OfPattern(pattern, locale) with { IgnoresCaseFrom = ignoresCaseFrom, Defaults = [.. defaults] };
}
