using System;
using System.Text;

namespace Bridge.Support;

/// <summary>java.util.Formatter, which adds formatted text to a builder or a writer.</summary>
[JavaName("java.util.Formatter")]
public sealed class FormatWriter(object target = null, Locale locale = null) : IDisposable
{
    public object Target { get; } = target ?? new StringBuilder();

    public FormatWriter Format(string pattern, params object[] values) => Format(locale ?? Locale.Default, pattern, values);

    public FormatWriter Format(Locale given, string pattern, params object[] values)
    {
        Appendables.AppendTo(Target, Formatter.Format(given, pattern, values));
        return this;
    }

    public void Dispose() => (Target as IDisposable)?.Dispose();

    public override string ToString() => Java.Str(Target);
}
