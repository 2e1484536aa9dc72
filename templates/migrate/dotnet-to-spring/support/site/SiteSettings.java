package bridge.support;

import com.zaxxer.hikari.HikariDataSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import javax.sql.DataSource;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;

/** What application.properties says in place of Web.config. */
record SiteSettings(
        boolean isMono,
        CultureInfo culture,
        String loginPage,
        String loginCookie,
        String oldSystem,
        String identityKey,
        boolean apiTakesCookies,
        int maxRequestBytes,
        Map<String, String> headers,
        Map<String, String> routes,
        JsonStyle json) {

    /** Fails if an environment variable that a property needs is not set. */
    static SiteSettings load(ConfigurableEnvironment properties) {
        NameValueCollection appSettings = new NameValueCollection();
        below(properties, "app-settings.").forEach(appSettings::set);
        List<ConnectionStringSettings> connections = new ArrayList<>();
        below(properties, "connection-strings.").forEach((name, text) ->
                connections.add(new ConnectionStringSettings(name, text, properties.getProperty("providers." + name, ""))));
        ConfigurationManager.use(appSettings, connections);
        below(properties, "secrets.");
        DbConnection.poolWith(SiteSettings::newPool);

        boolean isMono = properties.getProperty("aspnet.runtime", "").equals("mono");
        return new SiteSettings(
                isMono,
                CultureInfo.named(properties.getProperty("aspnet.culture", "")),
                properties.getProperty("aspnet.login.page"),
                properties.getProperty("aspnet.login.cookie", ".ASPXAUTH"),
                properties.getProperty("aspnet.login.old-system"),
                properties.getProperty("aspnet.login.key"),
                properties.getProperty("aspnet.login.api-takes-cookies", Boolean.class, true),
                properties.getProperty("aspnet.max-request-kilobytes", Integer.class, 4096) * 1024,
                below(properties, "aspnet.headers."),
                below(properties, "aspnet.routes."),
                JsonStyle.configured(below(properties, "aspnet.json."), isMono));
    }

    private static Map<String, String> below(ConfigurableEnvironment properties, String prefix) {
        Map<String, String> values = new LinkedHashMap<>();
        for (var source : properties.getPropertySources()) {
            if (source instanceof EnumerablePropertySource<?> listed) {
                Arrays.stream(listed.getPropertyNames())
                        .filter(name -> name.startsWith(prefix))
                        .forEach(name -> values.put(name.substring(prefix.length()), properties.getProperty(name)));
            }
        }
        return values;
    }

    /** With ADO.NET's default size and wait. */
    private static DataSource newPool(String url, Properties properties) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setDataSourceProperties(properties);
        pool.setMinimumIdle(0);
        pool.setMaximumPoolSize(100);
        pool.setConnectionTimeout(15_000);
        return pool;
    }

    /** It holds a key, so it must not be printed. */
    @Override
    public String toString() {
        return "SiteSettings";
    }
}
