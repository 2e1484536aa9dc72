namespace Bridge.Support;

/// <summary>The currency of a number format.</summary>
public static class CurrencyFormats
{
    public static Currency Of(DecimalFormat format) => Currency.GetInstance(format.Symbols.InternationalCurrencySymbol);

    /// <summary>Changes the symbol, and leaves the number of decimals as it is.</summary>
    public static void Set(DecimalFormat format, Currency currency)
    {
        var symbols = format.Symbols;
        (symbols.CurrencySymbol, symbols.InternationalCurrencySymbol) = (currency.GetSymbol(symbols.Locale), currency.Code);
        format.Symbols = symbols;
    }
}
