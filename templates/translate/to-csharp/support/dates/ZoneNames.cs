namespace Bridge.Support;

/// <summary>The English names of common time zones, as Java 17 has them.</summary>
public static class ZoneNames
{
    /// <summary>The short names for winter and summer, and then the long ones.</summary>
    public static string Of(string id) => id switch
    {
        "America/New_York" or "America/Toronto" => "EST|EDT|Eastern Standard Time|Eastern Daylight Time",
        "America/Chicago" or "America/Mexico_City" => "CST|CDT|Central Standard Time|Central Daylight Time",
        "America/Denver" or "America/Phoenix" => "MST|MDT|Mountain Standard Time|Mountain Daylight Time",
        "America/Los_Angeles" or "America/Vancouver" => "PST|PDT|Pacific Standard Time|Pacific Daylight Time",
        "America/Sao_Paulo" => "BRT|BRST|Brasilia Standard Time|Brasilia Summer Time",
        "Europe/London" => "GMT|BST|Greenwich Mean Time|British Summer Time",
        "Europe/Lisbon" => "WET|WEST|Western European Standard Time|Western European Summer Time",
        "Europe/Paris" or "Europe/Berlin" or "Europe/Madrid" or "Europe/Rome" or "Europe/Amsterdam" or "Europe/Brussels"
            or "Europe/Zurich" or "Europe/Vienna" or "Europe/Stockholm" or "Europe/Oslo" or "Europe/Copenhagen" or "Europe/Warsaw"
            or "Europe/Prague" => "CET|CEST|Central European Standard Time|Central European Summer Time",
        "Europe/Helsinki" or "Europe/Athens" => "EET|EEST|Eastern European Standard Time|Eastern European Summer Time",
        "Europe/Moscow" => "MSK|MSD|Moscow Standard Time|Moscow Summer Time",
        "Africa/Johannesburg" => "SAST|SAST|South Africa Standard Time|South Africa Summer Time",
        "Asia/Dubai" => "GST|GDT|Gulf Standard Time|Gulf Daylight Time",
        "Asia/Kolkata" => "IST|IDT|India Standard Time|India Daylight Time",
        "Asia/Singapore" => "SGT|SGST|Singapore Standard Time|Singapore Summer Time",
        "Asia/Hong_Kong" => "HKT|HKST|Hong Kong Standard Time|Hong Kong Summer Time",
        "Asia/Shanghai" => "CST|CDT|China Standard Time|China Daylight Time",
        "Asia/Tokyo" => "JST|JDT|Japan Standard Time|Japan Daylight Time",
        "Asia/Seoul" => "KST|KDT|Korean Standard Time|Korean Daylight Time",
        "Australia/Sydney" or "Australia/Melbourne" => "AEST|AEDT|Australian Eastern Standard Time|Australian Eastern Daylight Time",
        "Pacific/Auckland" => "NZST|NZDT|New Zealand Standard Time|New Zealand Daylight Time",
        _ => null,
    };
}
