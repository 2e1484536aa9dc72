using System;
using System.Collections.Concurrent;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>java.util.logging as it is with no configuration: from INFO upwards, to standard error.</summary>
[JavaName("java.util.logging.Logger")]
public sealed class JavaLogger(string name)
{
    private static readonly ConcurrentDictionary<string, JavaLogger> Named = new();

    public string Name => name;
    public LogLevel Level { get; set; }

    public static JavaLogger GetLogger(string name) => Named.GetOrAdd(name, _ => new(name));

    public bool IsLoggable(LogLevel level) => level.Value >= Threshold && Threshold != LogLevel.Off.Value;

    public void Log(LogLevel level, Func<string> message) => Log(level, IsLoggable(level) ? message() : null);

    public void Log(LogLevel level, string message, Exception thrown = null)
    {
        if (!IsLoggable(level) || level.Value < LogLevel.Info.Value) return;
        Console.Error.WriteLine($"{DateTime.Now:s} {name}{Environment.NewLine}{level}: {message}");
        thrown?.PrintStackTrace();
    }

    public void LogValues(LogLevel level, string pattern, object[] values) =>
        Log(level, () => Regex.IsMatch(pattern ?? "", @"\{[0-9]") ? MessageFormat.Format(pattern, values) : pattern);

    public void LogObject(LogLevel level, object message, Exception thrown = null) =>
        Log(level, IsLoggable(level) ? Java.Str(message) : null, thrown);

    /// <summary>Fills each <c>{}</c> with a value. An exception that comes last is logged with its trace.</summary>
    public void LogFilled(LogLevel level, string pattern, object[] values)
    {
        if (!IsLoggable(level)) return;
        var thrown = values is [.., Exception last] ? last : null;
        var next = 0;
        Log(level, new Regex(@"\{}").Replace(pattern ?? "null", _ => Java.Str(values[next++]), (values?.Length ?? 0) - (thrown == null ? 0 : 1)), thrown);
    }

    private int Threshold =>
        Level?.Value ?? (string.IsNullOrEmpty(name) ? LogLevel.Info.Value : GetLogger(name[..Math.Max(name.LastIndexOf('.'), 0)]).Threshold);
}
