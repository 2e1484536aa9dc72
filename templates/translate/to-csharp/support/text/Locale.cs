using System.Globalization;
using System.Linq;

namespace Bridge.Support;

/// <summary>A language and country. The default is the current culture's, or the United States' under the invariant culture.</summary>
[JavaName("java.util.Locale")]
public sealed class Locale(string language, string country = "", string variant = "")
{
    public static readonly Locale Root = new(""), English = new("en"), Us = new("en", "US"), Uk = new("en", "GB"), Canada = new("en", "CA"),
        German = new("de"), Germany = new("de", "DE"), French = new("fr"), France = new("fr", "FR"), CanadaFrench = new("fr", "CA"),
        Italian = new("it"), Italy = new("it", "IT"), Japanese = new("ja"), Japan = new("ja", "JP"), Korean = new("ko"), Korea = new("ko", "KR"),
        Chinese = new("zh"), China = new("zh", "CN"), SimplifiedChinese = China, Taiwan = new("zh", "TW"), TraditionalChinese = Taiwan;

    private static Locale chosen;

    public string Language { get; } = language.ToLowerInvariant();
    public string Country { get; } = country.ToUpperInvariant();
    public string Variant { get; } = variant;

    public static Locale Default =>
        chosen ??= CultureInfo.CurrentCulture.Name == "" ? Us : ForLanguageTag(CultureInfo.CurrentCulture.Name);

    public static void SetDefault(Locale locale) => chosen = Java.NotNull(locale);

    public static Locale ForLanguageTag(string tag)
    {
        var parts = tag.Split('-');
        return parts[0] == "und" || !parts[0].All(char.IsAsciiLetter) ? Root : new(parts[0], parts.Skip(1).FirstOrDefault(part => part.Length == 2) ?? "");
    }

    public string ToLanguageTag() => (Language == "" ? "und" : Language) + (Country == "" ? "" : "-" + Country);

    public override bool Equals(object other) => other is Locale locale && ToString() == locale.ToString();
    public override int GetHashCode() => 31 * (31 * 31 * Java.Hash(Language) + Java.Hash(Country)) + Java.Hash(Variant);
    public override string ToString() => $"{Language}_{Country}_{Variant}".TrimEnd('_');

    /// <summary>For a locale whose data is not listed in this library.</summary>
    public CultureInfo ToCulture()
    {
        try
        {
            return CultureInfo.GetCultureInfo(ToLanguageTag());
        }
        catch (CultureNotFoundException)
        {
            throw new Untranslated($"the locale {this}, which needs InvariantGlobalization to be off");
        }
    }
}
