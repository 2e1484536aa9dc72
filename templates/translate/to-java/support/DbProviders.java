package bridge.support;

import java.util.Locale;

/** The providers that a configuration file can name. */
public final class DbProviders {
    private DbProviders() {}

    public static DbProvider named(String invariantName) {
        return switch (invariantName.toLowerCase(Locale.ROOT)) {
            case "system.data.sqlclient", "microsoft.data.sqlclient" -> SqlServerProvider.INSTANCE;
            case "system.data.sqlite", "mono.data.sqlite", "microsoft.data.sqlite" -> SqliteProvider.INSTANCE;
            case "mysql.data.mysqlclient" -> MySqlProvider.INSTANCE;
            case "npgsql" -> PostgresProvider.INSTANCE;
            case "oracle.manageddataaccess.client", "oracle.dataaccess.client" -> OracleProvider.INSTANCE;
            case "system.data.oracleclient" -> OracleProvider.BY_NAME;
            default -> throw new Untranslated("the data provider " + invariantName);
        };
    }
}
