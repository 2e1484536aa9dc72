namespace System.Security.Permissions
{
    [Flags]
    public enum FileIOPermissionAccess { NoAccess = 0, Read = 1, Write = 2, Append = 4, PathDiscovery = 8, AllAccess = 15 }

    /// <summary>The service is fully trusted, so every demand is met.</summary>
    public sealed class FileIOPermission : CodeAccessPermission
    {
        public FileIOPermission(FileIOPermissionAccess access, string path) { }
    }
}

namespace System.Security
{
    public abstract class CodeAccessPermission
    {
        public void Demand() { }
    }
}

namespace System.Web.Configuration
{
    public class HttpCapabilitiesBase
    {
        public bool IsMobileDevice { get; internal init; }
    }

    /// <summary>The service compiles nothing as it runs.</summary>
    public sealed class CompilationSection
    {
        public bool Debug => false;
        public CodeSubDirectoriesCollection CodeSubDirectories { get; } = [];
    }

    public sealed class CodeSubDirectoriesCollection : Collections.Generic.List<CodeSubDirectory>;

    public sealed record CodeSubDirectory(string DirectoryName);
}
