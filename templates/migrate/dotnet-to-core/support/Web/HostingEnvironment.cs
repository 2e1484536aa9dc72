using System.IO;
using Bridge.Support;

namespace System.Web.Hosting;

public sealed class HostingEnvironment
{
    public static bool IsHosted => true;
    public static string ApplicationPhysicalPath => Site.Current.Folder;
    public static string ApplicationVirtualPath => HttpRuntime.AppDomainAppVirtualPath;
    public static Caching.Cache Cache => HttpRuntime.Cache;

    public static string MapPath(string virtualPath)
    {
        string path = VirtualPathUtility.ToAppRelative(VirtualPathUtility.Combine("~/", virtualPath));
        return Site.Current.Folder + path.TrimStart('~').TrimStart('/').Replace('/', Path.DirectorySeparatorChar);
    }
}
