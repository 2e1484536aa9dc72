package bridge.support;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;

/** Paths of the site. Its files are in the folder that SITE_DIRECTORY names, or else in the working one. */
public final class ServerPaths {
    private ServerPaths() {}

    public static String root() {
        return Path.of(Objects.requireNonNullElse(System.getenv("SITE_DIRECTORY"), "")).toAbsolutePath().normalize() + File.separator;
    }

    public static String map(String virtualPath) {
        String relative = virtualPath.replace('\\', '/').replaceFirst("^~?/*", "");
        Path path = Path.of(root()).resolve(relative).normalize();
        if (!path.startsWith(root())) {
            throw new HttpException(500, "Cannot use a leading .. to exit above the top directory.", null);
        }
        return path + (relative.isEmpty() || relative.endsWith("/") ? File.separator : "");
    }

    public static String toAbsolute(String virtualPath) {
        HttpContext context = HttpContext.current();
        return virtualPath.replaceFirst("^~/?", (context == null ? "" : context.getRequest().servlet.getContextPath()) + "/");
    }
}
