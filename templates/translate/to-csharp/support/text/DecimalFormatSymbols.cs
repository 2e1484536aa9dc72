using System.Globalization;

namespace Bridge.Support;

/// <summary>How a locale writes numbers. Common locales are listed here as Java 17 has them; the rest come from .NET's cultures.</summary>
[JavaName("java.text.DecimalFormatSymbols")]
public sealed class DecimalFormatSymbols
{
    public DecimalFormatSymbols() : this(Locale.Default) { }

    public DecimalFormatSymbols(Locale locale)
    {
        Locale = locale;
        (DecimalSeparator, GroupingSeparator, CurrencyPattern, PercentPattern) = locale.ToLanguageTag() switch
        {
            "und" => ('.', ',', "¤\u00A0#,##0.00", "#,##0%"),
            "en" or "en-US" or "en-GB" or "en-CA" or "en-AU" or "en-IE" or "en-IN" or "en-NZ" or "en-SG" or "zh-TW" or "zh" or "zh-CN" or "ja" or "ko" => ('.', ',', "¤#,##0.00", "#,##0%"),
            "ja-JP" or "ko-KR" => ('.', ',', "¤#,##0", "#,##0%"),
            "de" or "de-DE" or "es" or "es-ES" or "da" or "da-DK" => (',', '.', "#,##0.00\u00A0¤", "#,##0\u00A0%"),
            "it" or "it-IT" => (',', '.', "#,##0.00\u00A0¤", "#,##0%"),
            "fr" or "fr-FR" or "fr-BE" => (',', '\u202F', "#,##0.00\u00A0¤", "#,##0\u00A0%"),
            "fr-CA" or "sv" or "sv-SE" or "fi" or "fi-FI" or "cs" or "cs-CZ" or "ru" or "ru-RU" => (',', '\u00A0', "#,##0.00\u00A0¤", "#,##0\u00A0%"),
            "nl" or "nl-NL" or "nl-BE" => (',', '.', "¤\u00A0#,##0.00;¤\u00A0-#,##0.00", "#,##0%"),
            "pt" or "pt-BR" => (',', '.', "¤\u00A0#,##0.00", "#,##0%"),
            "pl" or "pl-PL" or "pt-PT" or "hu" or "hu-HU" => (',', '\u00A0', "#,##0.00\u00A0¤", "#,##0%"),
            "de-CH" => ('.', '’', "¤\u00A0#,##0.00;¤-#,##0.00", "#,##0%"),
            "es-MX" or "es-US" => ('.', ',', "¤#,##0.00", "#,##0\u00A0%"),
            "nb-NO" or "no-NO" => (',', '\u00A0', "¤\u00A0#,##0.00", "#,##0\u00A0%"),
            "tr" or "tr-TR" => (',', '.', "¤#,##0.00", "%#,##0"),
            _ => FromCulture(locale.ToCulture().NumberFormat),
        };
        if (locale.Language is "sv" or "fi" or "nb" or "no") MinusSign = '\u2212';
        (CurrencySymbol, InternationalCurrencySymbol) = locale.Country switch
        {
            "" => ("¤", "XXX"),
            "US" => ("$", "USD"),
            "CA" => (locale.Language == "fr" ? "$\u00A0CA" : "$", "CAD"),
            "AU" => ("$", "AUD"),
            "GB" => ("£", "GBP"),
            "DE" or "FR" or "IT" or "ES" or "NL" or "IE" or "BE" or "FI" or "PT" => ("€", "EUR"),
            "JP" => ("￥", "JPY"),
            "CN" => ("¥", "CNY"),
            "KR" => ("₩", "KRW"),
            "BR" => ("R$", "BRL"),
            "IN" => ("₹", "INR"),
            "NZ" => ("$", "NZD"),
            "SG" => ("$", "SGD"),
            "TW" => ("$", "TWD"),
            "MX" => ("$", "MXN"),
            "CH" => ("CHF", "CHF"),
            "SE" => ("kr", "SEK"),
            "NO" => ("kr", "NOK"),
            "DK" => ("kr.", "DKK"),
            "PL" => ("zł", "PLN"),
            "CZ" => ("Kč", "CZK"),
            "HU" => ("Ft", "HUF"),
            "RU" => ("₽", "RUB"),
            "TR" => ("₺", "TRY"),
            _ => new RegionInfo(locale.ToCulture().Name) is var region ? (region.CurrencySymbol, region.ISOCurrencySymbol) : default,
        };
    }

    public Locale Locale { get; }

    public char DecimalSeparator { get; set; }
    public char GroupingSeparator { get; set; }
    public char MinusSign { get; set; } = '-';
    public string CurrencySymbol { get; set; }
    public string InternationalCurrencySymbol { get; set; }
    public string CurrencyPattern { get; }
    public string PercentPattern { get; }

    public DecimalFormatSymbols Clone() => (DecimalFormatSymbols)MemberwiseClone();

    private static (char, char, string, string) FromCulture(NumberFormatInfo culture)
    {
        var amount = "#,##0" + (culture.CurrencyDecimalDigits > 0 ? "." + new string('0', culture.CurrencyDecimalDigits) : "");
        string[] layouts = ["¤" + amount, amount + "¤", "¤\u00A0" + amount, amount + "\u00A0¤"];
        var percent = culture.PercentPositivePattern == 0 ? "#,##0\u00A0%" : "#,##0%";
        return (culture.NumberDecimalSeparator[0], culture.NumberGroupSeparator[0], layouts[culture.CurrencyPositivePattern], percent);
    }
}
