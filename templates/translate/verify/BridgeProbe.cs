using global::System.IO;
using global::System.IO.MemoryMappedFiles;

/// <summary>Notes which statements run, a byte for each. Only the copy that is being verified calls it.</summary>
internal static class BridgeProbe
{
    internal static readonly byte[] Hits = new byte[0 /* probes */];

    /// <summary>A service shares them with Bridge through a file.</summary>
    private static readonly MemoryMappedViewAccessor Shared = Open(global::System.Environment.GetEnvironmentVariable("BRIDGE_PROBES"));

    /// <summary>Always false, so that it can stand in front of an expression.</summary>
    internal static bool Hit(int probe)
    {
        Hits[probe] = 1;
        Shared?.Write(probe, (byte)1);
        return false;
    }

    private static MemoryMappedViewAccessor Open(string path)
    {
        if (path == null)
            return null;
        var file = new FileStream(path, FileMode.Open, FileAccess.ReadWrite, FileShare.ReadWrite);
        return MemoryMappedFile.CreateFromFile(file, null, 0, MemoryMappedFileAccess.ReadWrite, HandleInheritability.None, false).CreateViewAccessor();
    }
}
