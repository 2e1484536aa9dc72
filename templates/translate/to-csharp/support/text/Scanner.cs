using System;
using System.Collections.Generic;
using System.Text;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>Reads tokens and lines. It takes its source a line at a time, so that it can serve a console.</summary>
[JavaName("java.util.Scanner")]
public sealed class Scanner(Reader source) : IIterator<string>, IDisposable
{
    private static readonly Regex LineEnd = new("\r\n|[\n\r\u2028\u2029\u0085]");
    private static readonly Regex Grouped = new(@"\A[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?\z");

    private Pattern delimiter = Pattern.Compile(@"\p{javaWhitespace}+");
    private string buffer = "";
    private bool closed;

    public Scanner(string text) : this(new StringReader(text)) { }
    public Scanner(InputStream source, Charset charset = null) : this(new InputStreamReader(source, charset)) { }

    public bool HasNext() => Token().Text != null;
    public bool HasNextInt() => Has(token => Integers.ParseInt(token));
    public bool HasNextLong() => Has(token => Integers.ParseLong(token));
    public bool HasNextDouble() => Has(Floating);
    public bool HasNextBoolean() => Has(Truth);
    public string Next() => Take(token => token, numeric: false);
    public int NextInt() => Take(token => Integers.ParseInt(token));
    public long NextLong() => Take(token => Integers.ParseLong(token));
    public short NextShort() => Take(token => Integers.ParseShort(token));
    public double NextDouble() => Take(Floating);
    public float NextFloat() => Take(token => (float)Floating(token));
    public bool NextBoolean() => Take(Truth);
    public bool HasNextLine() => Unread().Length > 0 || Fill();
    public Scanner UseDelimiter(string regex) => UseDelimiter(Pattern.Compile(regex));

    public Scanner UseDelimiter(Pattern pattern)
    {
        delimiter = pattern;
        return this;
    }

    public string NextLine()
    {
        if (!HasNextLine()) throw new NoSuchElementException("No line found");
        var (end, line) = (LineEnd.Match(buffer), buffer);
        buffer = end.Success ? line[(end.Index + end.Length)..] : "";
        return end.Success ? line[..end.Index] : line;
    }

    public void Dispose()
    {
        closed = true;
        source.Dispose();
    }

    private static double Floating(string token) =>
        token is [.., 'd' or 'D' or 'f' or 'F'] ? throw new NumberFormatException() : Doubles.ParseDouble(token);

    private static bool Truth(string token) =>
        token.ToLowerInvariant() switch { "true" => true, "false" => false, _ => throw new NumberFormatException() };

    private static string Ungrouped(string token) => Grouped.IsMatch(token) ? token.Replace(",", "") : token;

    private string Unread() => closed ? throw new InvalidOperationException("Scanner closed") : buffer;

    public bool Has<T>(Func<string, T> parse)
    {
        try
        {
            return Token().Text is { } token && parse(Ungrouped(token)) != null;
        }
        catch (NumberFormatException)
        {
            return false;
        }
    }

    public T Take<T>(Func<string, T> parse, bool numeric = true)
    {
        var (token, start) = Token();
        if (token == null) throw new NoSuchElementException();
        buffer = buffer[start..];
        if (numeric && !Has(parse)) throw new InputMismatchException(Regex.IsMatch(token, @"\A[+-]?[0-9]+\z") ? $"For input string: \"{token}\"" : null);
        buffer = buffer[token.Length..];
        return parse(numeric ? Ungrouped(token) : token);
    }

    private (string Text, int Start) Token()
    {
        while (true)
        {
            var matcher = delimiter.Matcher(Unread());
            var start = matcher.LookingAt() ? matcher.End() : 0;
            var found = matcher.Find(start) && (matcher.End() > start || matcher.Find());
            if (found && start < buffer.Length) return (buffer[start..matcher.Start()], start);
            if (!Fill()) return (start < buffer.Length ? buffer[start..] : null, start);
        }
    }

    private bool Fill()
    {
        var line = new StringBuilder();
        while (line is not [.., '\n'] && source.Read() is >= 0 and var letter) line.Append((char)letter);
        buffer += line;
        return line.Length > 0;
    }

    public bool HasNext(string regex) => Token().Text?.MatchesRegex(regex) ?? false;

    public IEnumerable<string> Tokens()
    {
        while (HasNext()) yield return Next();
    }
}
