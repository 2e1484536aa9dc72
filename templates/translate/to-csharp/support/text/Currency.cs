using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>A currency of ISO 4217. There is one object for each.</summary>
[JavaName("java.util.Currency")]
public sealed class Currency
{
    private static readonly (int Digits, string Codes)[] Listed =
    [
        (-1, "XAG XAU XBA XBB XBC XBD XDR XFO XFU XPD XPT XSU XTS XUA XXX"),
        (0, "ADP BEF BIF BYB BYR CLP DJF ESP GNF GRD ISK ITL JPY KMF KRW LUF MGF PTE PYG ROL RWF TPE TRL UGX UYI VND VUV XAF XOF XPF"),
        (2, "AED AFA AFN ALL AMD ANG AOA ARS ATS AUD AWG AYM AZM AZN BAM BBD BDT BGL BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD "
            + "CDF CHE CHF CHW CNY COP COU CRC CSD CUC CUP CVE CYP CZK DEM DKK DOP DZD EEK EGP ERN ETB EUR FIM FJD FKP FRF GBP GEL GHC "
            + "GHS GIP GMD GTQ GWP GYD HKD HNL HRK HTG HUF IDR IEP ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL LTL LVL "
            + "MAD MDL MGA MKD MMK MNT MOP MRO MRU MTL MUR MVR MWK MXN MXV MYR MZM MZN NAD NGN NIO NLG NOK NPR NZD PAB PEN PGK PHP PKR "
            + "PLN QAR RON RSD RUB RUR SAR SBD SCR SDD SDG SEK SGD SHP SIT SKK SLE SLL SOS SRD SRG SSP STD STN SVC SYP SZL THB TJS TMM "
            + "TMT TOP TRY TTD TWD TZS UAH USD USN USS UYU UZS VEB VED VEF VES WST XCD XCG YER YUM ZAR ZMK ZMW ZWD ZWG ZWL ZWN ZWR"),
        (3, "BHD IQD JOD KWD LYD OMR TND"),
        (4, "CLF"),
    ];

    private static readonly Dictionary<string, Currency> All =
        Listed.SelectMany(group => group.Codes.Split(' ').Select(code => new Currency(code, group.Digits))).ToDictionary(currency => currency.Code);

    private Currency(string code, int digits) => (Code, FractionDigits) = (code, digits);

    public string Code { get; }

    /// <summary>-1 for gold and the like.</summary>
    public int FractionDigits { get; }

    public static Currency GetInstance(string code) => All.GetValueOrDefault(code) ?? throw new ArgumentException();

    public static Currency GetInstance(Locale locale) =>
        locale.Country == "" ? throw new ArgumentException() : GetInstance(new DecimalFormatSymbols(locale).InternationalCurrencySymbol);

    public string GetSymbol(Locale locale) => (locale.ToLanguageTag(), Code) switch
    {
        _ when new DecimalFormatSymbols(locale) is var own && own.InternationalCurrencySymbol == Code => own.CurrencySymbol,
        ("en-GB", "USD") => "US$",
        ("en-GB", "JPY") => "JP¥",
        ("fr-FR", "USD") => "$US",
        ("fr-FR", "GBP") => "£GB",
        ("fr-FR", "JPY" or "CHF") => Code,
        ("en" or "en-US", _) or ("en-GB" or "de-DE", "EUR" or "USD" or "GBP" or "JPY" or "CHF") => Code switch
        {
            "AUD" => "A$", "BRL" => "R$", "CAD" => "CA$", "CNY" => "CN¥", "EUR" => "€", "GBP" => "£", "HKD" => "HK$", "ILS" => "₪",
            "INR" => "₹", "JPY" => "¥", "KRW" => "₩", "MXN" => "MX$", "NZD" => "NZ$", "PHP" => "₱", "TWD" => "NT$", "USD" => "$",
            "VND" => "₫", "XAF" => "FCFA", "XCD" => "EC$", "XOF" => "F\u202FCFA", "XPF" => "CFPF", "XXX" => "¤", _ => Code,
        },
        _ => throw new Untranslated($"the symbol of {Code} in the locale {locale}"),
    };

    public override string ToString() => Code;
}
