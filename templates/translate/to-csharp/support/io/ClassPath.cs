using System;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Bridge.Support;

/// <summary>What Java found on its class path: translated classes, and the files in the Resources folder beside the program.</summary>
public sealed class ClassPath
{
    public static readonly ClassPath Loader = new();

    /// <summary>A class's resource is relative to its package, unless its name starts with a slash.</summary>
    public static string NameFor(Type type, string name) =>
        name.StartsWith('/') ? name[1..] : $"{Classes.PackageOf(type).Replace('.', '/')}/{name}".TrimStart('/');

    public JavaFile Find(string name) =>
        JavaFile.Of(AppContext.BaseDirectory, "Resources", name) is var file && file.Exists() && !name.StartsWith('/') ? file : null;

    public InputStream GetResourceAsStream(string name) => Find(name) is { } file ? new FileInputStream(file.GetPath()) : null;

    public Type LoadClass(string name) =>
        AppDomain.CurrentDomain.GetAssemblies()
            .Where(assembly => assembly.Location.StartsWith(AppContext.BaseDirectory, StringComparison.Ordinal))
            .SelectMany(assembly => assembly.GetTypes())
            .Concat([typeof(object), typeof(string), typeof(int), typeof(long), typeof(double), typeof(bool)])
            .FirstOrDefault(type => JavaNames.Of(type) == name) ?? throw (name.StartsWith("java.", StringComparison.Ordinal) ? new Untranslated($"finding {name} by its name") : new ClassNotFoundException(name));

    /// <summary>Class.forName, which also runs the class's static initialisers.</summary>
    public static Type ForName(string name)
    {
        var type = Loader.LoadClass(name);
        RuntimeHelpers.RunClassConstructor(type.TypeHandle);
        return type;
    }
}
