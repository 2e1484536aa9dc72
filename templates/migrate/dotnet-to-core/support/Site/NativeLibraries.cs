using System;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Bridge.Support;

public static class NativeLibraries
{
    /// <summary>Mono's driver asks for "sqlite3", which Mono itself maps to the system's file.</summary>
    public static void FindSqliteFor(Assembly driver) =>
        NativeLibrary.SetDllImportResolver(driver, (name, _, _) => name == "sqlite3" && NativeLibrary.TryLoad("libsqlite3.so.0", out IntPtr found) ? found : IntPtr.Zero);
}
