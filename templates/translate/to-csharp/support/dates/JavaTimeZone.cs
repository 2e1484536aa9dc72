using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>A fixed offset, or a region whose rules come from this machine. Offsets are in milliseconds.</summary>
[JavaName("java.util.TimeZone")]
public sealed class JavaTimeZone
{
    private const long Day = 86_400_000;

    public static readonly JavaTimeZone Utc = new("UTC", 0);

    private static readonly Dictionary<string, string> Aliases = new()
    {
        ["PST"] = "America/Los_Angeles", ["CST"] = "America/Chicago", ["JST"] = "Asia/Tokyo", ["IST"] = "Asia/Kolkata", ["CTT"] = "Asia/Shanghai",
        ["ECT"] = "Europe/Paris", ["AET"] = "Australia/Sydney", ["BST"] = "Asia/Dhaka",
    };

    private static JavaTimeZone chosen;

    private readonly TimeZoneInfo rules;
    private readonly int fixedOffset;

    public JavaTimeZone(string id, int offset) => (Id, fixedOffset) = (id, offset);
    private JavaTimeZone(string id, TimeZoneInfo rules) => (Id, this.rules) = (id, rules);

    public string Id { get; }
    public int RawOffset => rules == null ? fixedOffset : (int)rules.BaseUtcOffset.TotalMilliseconds;

    public static JavaTimeZone Default =>
        chosen ??= TimeZoneInfo.Local is var local && TimeZoneInfo.TryConvertWindowsIdToIanaId(local.Id, out var id) ? new(id, local) : new(local.Id, local);

    public static void SetDefault(JavaTimeZone zone) => chosen = zone;

    /// <summary>An unknown name means GMT, as in Java.</summary>
    public static JavaTimeZone Named(string id)
    {
        if (Regex.Match(id, @"\AGMT([+-])([01]?[0-9]|2[0-3])(?::?([0-5][0-9]))?\z") is not { Success: true, Groups: var parts }) return Region(id, Aliases.GetValueOrDefault(id, id)) ?? new("GMT", 0);
        var (hours, minutes) = (int.Parse(parts[2].Value), int.Parse("0" + parts[3]));
        return new($"GMT{parts[1]}{hours:00}:{minutes:00}", (parts[1].Value == "-" ? -60_000 : 60_000) * (hours * 60 + minutes));
    }

    public static JavaTimeZone Region(string id, string known) =>
        id is "UTC" or "GMT" ? new(id, 0) : TimeZoneInfo.TryFindSystemTimeZoneById(known, out var rules) ? new(id, rules) : null;

    /// <summary>Such as <c>+01:00</c>, with <paramref name="separator"/> between hours and minutes.</summary>
    public static string OffsetText(int offset, string separator) =>
        $"{(offset < 0 ? '-' : '+')}{Math.Abs(offset) / 3_600_000:00}{separator}{Math.Abs(offset) / 60_000 % 60:00}";

    public int GetOffset(long moment) => rules == null ? fixedOffset : (int)rules.GetUtcOffset(Clamped(moment)).TotalMilliseconds;

    public bool InDaylightTime(long moment) => rules?.IsDaylightSavingTime(Clamped(moment)) ?? false;

    /// <summary>The offset at a reading of the wall clock. A reading that the clocks skip takes the offset before.</summary>
    public int OffsetAtWall(long wall, bool earlierIfRepeated)
    {
        var (before, after) = (GetOffset(wall - Day), GetOffset(wall + Day));
        return GetOffset(wall - after) != after || (earlierIfRepeated && GetOffset(wall - before) == before) ? before : after;
    }

    public string Name(long moment, bool full)
    {
        if (Id is "UTC" or "Etc/UTC") return full ? "Coordinated Universal Time" : "UTC";
        if (Id == "GMT" && full) return "Greenwich Mean Time";
        if (ZoneNames.Of(Aliases.GetValueOrDefault(Id, Id)) is { } names) return names.Split('|')[(full ? 2 : 0) + (InDaylightTime(moment) ? 1 : 0)];
        var name = rules == null ? Id : InDaylightTime(moment) ? rules.DaylightName : rules.StandardName;
        return full || !name.Contains(' ') ? name : string.Concat(name.Replace("European Standard", "European").Where(char.IsUpper));
    }

    public override bool Equals(object other) => other is JavaTimeZone zone && Id == zone.Id;
    public override int GetHashCode() => Java.Hash(Id);

    private static DateTimeOffset Clamped(long moment) =>
        DateTimeOffset.FromUnixTimeMilliseconds(Math.Clamp(moment, -719_000 * Day, 2_932_000 * Day));
}
