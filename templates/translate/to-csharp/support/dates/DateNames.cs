using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>A locale's words and layouts for dates. Common locales are listed here as Java 17 has them; the rest come from .NET's cultures.</summary>
public sealed record DateNames(string Months, string ShortMonths, string Days, string ShortDays, string Halves, string DatePatterns, string TimePatterns, string Joins)
{
    private const string Clock = "HH:mm:ss zzzz|HH:mm:ss z|HH:mm:ss|HH:mm";

    private static readonly DateNames American = new(
        "January|February|March|April|May|June|July|August|September|October|November|December", "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec",
        "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday", "Mon|Tue|Wed|Thu|Fri|Sat|Sun", "AM|PM",
        "EEEE, MMMM d, y|MMMM d, y|MMM d, y|M/d/yy", "h:mm:ss a zzzz|h:mm:ss a z|h:mm:ss a|h:mm a", " 'at' | 'at' |, |, ");

    public static DateNames For(Locale locale) => locale.ToLanguageTag() switch
    {
        "en" or "en-US" => American,
        "und" => American with
        {
            Months = American.ShortMonths, Days = American.ShortDays, DatePatterns = "y MMMM d, EEEE|y MMMM d|y MMM d|y-MM-dd", TimePatterns = Clock, Joins = " | | | ",
        },
        "en-GB" => American with
        {
            ShortMonths = American.ShortMonths.Replace("Sep", "Sept"), Halves = "am|pm", DatePatterns = "EEEE, d MMMM y|d MMMM y|d MMM y|dd/MM/y", TimePatterns = Clock,
        },
        "de" or "de-DE" => new(
            "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember", "Jan.|Feb.|März|Apr.|Mai|Juni|Juli|Aug.|Sept.|Okt.|Nov.|Dez.",
            "Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonntag", "Mo.|Di.|Mi.|Do.|Fr.|Sa.|So.", "AM|PM",
            "EEEE, d. MMMM y|d. MMMM y|dd.MM.y|dd.MM.yy", Clock, " 'um' | 'um' |, |, "),
        "fr" or "fr-FR" => new(
            "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre", "janv.|févr.|mars|avr.|mai|juin|juil.|août|sept.|oct.|nov.|déc.",
            "lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche", "lun.|mar.|mer.|jeu.|ven.|sam.|dim.", "AM|PM",
            "EEEE d MMMM y|d MMMM y|d MMM y|dd/MM/y", Clock, " 'à' | 'à' |, | "),
        _ => FromCulture(locale.ToCulture().DateTimeFormat),
    };

    /// <summary>The day that starts a week (1 for Sunday), and how many days the first week of a year needs.</summary>
    public static (int FirstDay, int MinimalDays) Week(Locale locale) => locale.Country switch
    {
        "" or "US" or "CA" or "AU" or "JP" or "CN" or "KR" or "TW" or "BR" or "MX" or "IN" => (1, 1),
        "GB" or "IE" or "DE" or "AT" or "CH" or "FR" or "BE" or "NL" or "IT" or "ES" or "SE" or "NO" or "DK" or "FI" or "PL" or "CZ" or "RU" => (2, 4),
        _ => ((int)locale.ToCulture().DateTimeFormat.FirstDayOfWeek + 1, 1),
    };

    public string[] MonthNames(bool full) => (full ? Months : ShortMonths).Split('|');

    /// <summary>From Monday on.</summary>
    public string[] DayNames(bool full) => (full ? Days : ShortDays).Split('|');

    public string[] HalfNames => Halves.Split('|');

    /// <summary>Styles run from 0 for full to 3 for short; -1 leaves that part out.</summary>
    public string Pattern(int date, int time) =>
        date < 0 ? TimePatterns.Split('|')[time]
        : DatePatterns.Split('|')[date] + (time < 0 ? "" : Joins.Split('|')[date] + Pattern(-1, time));

    /// <summary>Splits a pattern into runs of one letter, and literal text, whose letter is zero.</summary>
    public static List<(char Letter, int Count, string Text)> Tokens(string pattern) =>
    [
        .. Regex.Matches(pattern, @"([a-zA-Z])\1*|'((?:[^']|'')*)'|[\s\S]").Select(token =>
            token.Groups[1].Success ? (token.Value[0], token.Length, "")
            : token.Value == "'" ? throw new ArgumentException("Unterminated quote")
            : token.Groups[2].Success ? ('\0', 0, token.Length == 2 ? "'" : token.Groups[2].Value.Replace("''", "'"))
            : ('\0', 1, token.Value)),
    ];

    private static DateNames FromCulture(DateTimeFormatInfo culture)
    {
        static string Joined(params string[] names) => string.Join('|', names);
        static string Week(string[] days) => Joined([.. days[1..], days[0]]);
        static string Layouts(string longer, string shorter) => Joined(longer, longer, shorter, shorter).Replace("dddd", "EEEE").Replace("tt", "a");
        return new(
            Joined(culture.MonthGenitiveNames[..12]), Joined(culture.AbbreviatedMonthGenitiveNames[..12]), Week(culture.DayNames), Week(culture.AbbreviatedDayNames),
            Joined(culture.AMDesignator, culture.PMDesignator), Layouts(culture.LongDatePattern, culture.ShortDatePattern), Layouts(culture.LongTimePattern, culture.ShortTimePattern), " | | | ");
    }

    /// <summary>As DateFormatSymbols lists them, with an empty thirteenth.</summary>
    public string[] CalendarMonths(bool full) => [.. MonthNames(full), ""];

    /// <summary>By the numbers of Calendar, where Sunday is 1.</summary>
    public string[] CalendarDays(bool full) => ["", DayNames(full)[6], .. DayNames(full)[..6]];
}
