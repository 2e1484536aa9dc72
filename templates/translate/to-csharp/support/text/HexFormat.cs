using System;
using System.Linq;

namespace Bridge.Support;

[JavaName("java.util.HexFormat")]
public sealed record HexFormat(string Delimiter = "", bool IsUpperCase = false)
{
    public string Format(sbyte[] bytes) => string.Join(Delimiter, bytes.Select(value => value.ToString(IsUpperCase ? "X2" : "x2")));

    public sbyte[] Parse(string text)
    {
        var digits = Delimiter == "" ? text : text.Replace(Delimiter, "");
        if (digits.Length % 2 != 0) throw new ArgumentException($"string length not even: {digits.Length}");
        static int Digit(char letter) =>
            char.IsAsciiHexDigit(letter) ? Chars.Digit(letter, 16) : throw new NumberFormatException($"not a hexadecimal digit: \"{letter}\" = {(int)letter}");
        return [.. digits.Chunk(2).Select(pair => (sbyte)(16 * Digit(pair[0]) + Digit(pair[1])))];
    }
}
