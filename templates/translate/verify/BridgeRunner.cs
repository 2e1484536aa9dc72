using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

/// <summary>
/// Runs translated tests. For each it writes a line of tab-separated fields: the outcome, its name, the members
/// that ran, its stack as file:line, and the message. A "started" line comes first, in case it never ends.
/// </summary>
internal static class BridgeRunner
{
    private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.FlattenHierarchy;

    private static StreamWriter results;

    private static void Main()
    {
        results = new StreamWriter("results.tsv") { AutoFlush = true };
        Directory.SetCurrentDirectory("work");
        foreach (var type in Assembly.GetExecutingAssembly().GetTypes().OrderBy(type => type.FullName, StringComparer.Ordinal))
        {
            var tests = type.GetMethods(Any).Where(method => Has<TestAttribute>(method) || Has<TestCaseAttribute>(method) || Has<TestCaseSourceAttribute>(method)).ToList();
            if (tests.Count > 0 && (!type.IsAbstract || type.IsSealed) && !type.ContainsGenericParameters)
            {
                RunFixture(type, tests);
            }
        }
        // A test may have left a thread running.
        Environment.Exit(0);
    }

    private static bool Has<T>(MemberInfo member) => Attribute.IsDefined(member, typeof(T));

    private static void RunFixture(Type type, List<MethodInfo> tests)
    {
        var fixtureFailure = Has<IgnoreAttribute>(type) ? null : Attempt(() => RunAll<OneTimeSetUpAttribute>(type, null));
        foreach (var test in tests)
        {
            string name = $"{type.FullName}.{test.Name}";
            if (Has<IgnoreAttribute>(type) || Has<IgnoreAttribute>(test))
            {
                results.WriteLine($"skipped\t{name}");
                continue;
            }
            List<object[]> cases = null;
            if ((fixtureFailure ?? Attempt(() => cases = Cases(type, test))) is { } failure)
            {
                Report(name, failure);
                continue;
            }
            foreach (var arguments in cases)
            {
                results.WriteLine($"started\t{name}");
                Report(name, Run(type, test, arguments));
            }
        }
        if (!Has<IgnoreAttribute>(type) && Attempt(() => RunAll<OneTimeTearDownAttribute>(type, null)) is { } last)
        {
            Report(type.FullName, last);
        }
    }

    private static List<object[]> Cases(Type type, MethodInfo test)
    {
        var cases = test.GetCustomAttributes<TestCaseAttribute>().Select(row => row.Arguments).ToList();
        foreach (var source in test.GetCustomAttributes<TestCaseSourceAttribute>())
        {
            var rows = (IEnumerable)type.GetMethod(source.Source, Any, Type.EmptyTypes).Invoke(null, null);
            cases.AddRange(rows.Cast<object>().Select(row => row as object[] ?? [row]));
        }
        return cases.Count > 0 || Has<TestCaseSourceAttribute>(test) ? cases : [[]];
    }

    private static Exception Run(Type type, MethodInfo test, object[] arguments)
    {
        object fixture = null;
        var failure = Attempt(() =>
        {
            fixture = type.IsAbstract ? null : Activator.CreateInstance(type, nonPublic: true);
            RunAll<SetUpAttribute>(type, fixture);
            test.Invoke(fixture, arguments);
        });
        var later = fixture == null ? null : Attempt(() => RunAll<TearDownAttribute>(type, fixture));
        return failure ?? later;
    }

    /// <summary>Base classes set up first and tear down last.</summary>
    private static void RunAll<T>(Type type, object fixture)
    {
        static int Depth(Type type) => type == null ? 0 : 1 + Depth(type.BaseType);
        int order = typeof(T).Name.Contains("TearDown") ? -1 : 1;
        foreach (var method in type.GetMethods(Any).Where(Has<T>).OrderBy(method => order * Depth(method.DeclaringType)))
        {
            method.Invoke(fixture, null);
        }
    }

    private static Exception Attempt(Action action)
    {
        try
        {
            action();
            return null;
        }
        catch (Exception exception)
        {
            return exception is TargetInvocationException ? exception.InnerException : exception;
        }
    }

    private static void Report(string name, Exception failure)
    {
        string hits = string.Join(",", Enumerable.Range(0, BridgeProbe.Hits.Length).Where(probe => BridgeProbe.Hits[probe] != 0));
        Array.Clear(BridgeProbe.Hits);
        while (failure is TypeInitializationException { InnerException: { } cause })
        {
            failure = cause;
        }
        if (failure == null)
        {
            results.WriteLine($"passed\t{name}\t{hits}");
            return;
        }
        if (failure is InconclusiveException)
        {
            results.WriteLine($"skipped\t{name}");
            return;
        }
        var frames = new StackTrace(failure, true).GetFrames().Where(frame => frame.GetFileName() != null);
        string stack = string.Join("|", frames.Select(frame => $"{Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}"));
        string message = $"{failure.GetType().Name}: {failure.Message}".ReplaceLineEndings(" ");
        results.WriteLine($"failed\t{name}\t{hits}\t{stack}\t{message}");
    }
}
