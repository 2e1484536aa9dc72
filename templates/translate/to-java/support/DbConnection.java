package bridge.support;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import javax.sql.DataSource;

/** A connection of any ADO.NET provider. Its connection string may also be a JDBC URL. */
@OriginalName("System.Data.Common.DbConnection")
public final class DbConnection implements Disposable {
    private static volatile BiFunction<String, Properties, DataSource> newPool;
    private static final Map<String, DataSource> POOLS = new ConcurrentHashMap<>();

    final DbProvider provider;
    DbTransaction transaction;
    private String connectionString;
    private Connection jdbc;
    private boolean belongsToScope;

    public DbConnection(DbProvider provider, String connectionString) {
        this.provider = provider;
        this.connectionString = connectionString;
    }

    /** Until this says how to make a pool for a URL, each opening makes a new connection. */
    public static void poolWith(BiFunction<String, Properties, DataSource> factory) {
        newPool = factory;
    }

    public String getConnectionString() {
        return Objects.requireNonNullElse(connectionString, "");
    }

    public void setConnectionString(String connectionString) {
        this.connectionString = connectionString;
    }

    public String getDatabase() {
        return new ConnectionString(getConnectionString()).first("database", "initialcatalog");
    }

    public ConnectionState getState() {
        return jdbc == null ? ConnectionState.CLOSED : ConnectionState.OPEN;
    }

    public void open() {
        if (jdbc != null) {
            throw new InvalidOperationException("The connection was not closed. The connection's current state is open.");
        }
        if (getConnectionString().isEmpty()) {
            throw new InvalidOperationException("The ConnectionString property has not been initialized.");
        }
        TransactionScope scope = TransactionScope.current();
        belongsToScope = scope != null;
        jdbc = belongsToScope ? scope.enlist(this) : connect();
    }

    Connection connect() {
        Properties properties = new Properties();
        String url = jdbcUrl(properties);
        return DbException.valueOf(() -> newPool == null || !provider.isPooled()
                ? DriverManager.getConnection(url, properties)
                : POOLS.computeIfAbsent(connectionString, key -> newPool.apply(url, properties)).getConnection());
    }

    /** Also fills in the driver's properties, such as the user and password. */
    public String jdbcUrl(Properties properties) {
        if (connectionString.startsWith("jdbc:")) {
            return connectionString;
        }
        ConnectionString settings = new ConnectionString(connectionString);
        settings.copyTo(properties, "user", "userid", "uid", "username", "user");
        settings.copyTo(properties, "password", "password", "pwd");
        return provider.jdbcUrl(settings, properties);
    }

    Connection jdbc() {
        if (jdbc == null) {
            throw new InvalidOperationException("The connection is not open.");
        }
        return jdbc;
    }

    public DbCommand createCommand() {
        return new DbCommand(null, this);
    }

    public DbTransaction beginTransaction(IsolationLevel level) {
        if (transaction != null || belongsToScope) {
            throw new InvalidOperationException("The connection does not support parallel transactions.");
        }
        DbException.perform(() -> provider.begin(jdbc(), level));
        transaction = new DbTransaction(this, level);
        return transaction;
    }

    @Override
    public void close() {
        try (Connection owned = belongsToScope ? null : jdbc) {
            if (transaction != null) {
                transaction.close();
            }
        } catch (SQLException failure) {
            throw new DbException(failure);
        } finally {
            jdbc = null;
            transaction = null;
        }
    }
}
