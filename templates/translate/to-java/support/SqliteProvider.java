package bridge.support;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;

/** SQLite has five kinds of value. Its .NET providers convert them by the type that a column is declared with. */
public final class SqliteProvider extends DbProvider {
    public static final SqliteProvider INSTANCE = new SqliteProvider();

    @Override
    String jdbcUrl(ConnectionString settings, Properties properties) {
        String timeout = settings.first("defaulttimeout");
        properties.setProperty("busy_timeout", (timeout.isEmpty() ? "30" : timeout) + "000");
        properties.setProperty("foreign_keys", String.valueOf(settings.isOn("foreignkeys")));
        String folder = Objects.requireNonNullElse(System.getenv("DATA_DIRECTORY"), "App_Data");
        String file = settings.first("datasource", "uri", "filename").replaceFirst("^file:(//)?", "");
        return "jdbc:sqlite:" + file.replaceFirst("(?i)^\\|DataDirectory\\|[\\\\/]?", Matcher.quoteReplacement(folder + "/"));
    }

    @Override
    String quotedText() {
        return super.quotedText() + "|\\[[^]]*+]|`[^`]*+`";
    }

    @Override
    boolean runsOneStatement() {
        return true;
    }

    @Override
    boolean isPooled() {
        return false;
    }

    @Override
    SqlText procedureCall(DbCommand command, Connection connection) {
        throw new NotSupportedException("SQLite has no stored procedures.");
    }

    @Override
    Object toJdbc(Object value) {
        if (value instanceof DateTime time) {
            return time.toString("yyyy-MM-dd HH:mm:ss.FFFFFFF", CultureInfo.INVARIANT);
        }
        if (value instanceof Decimal amount) {
            return amount.toString(null, CultureInfo.INVARIANT);
        }
        return value instanceof Guid id ? id.toBytes() : super.toJdbc(value);
    }

    @Override
    Object read(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        if (value == null) {
            return DBNull.VALUE;
        }
        return switch (row.getMetaData().getColumnTypeName(column).strip()) {
            case "INT", "TINYINT" -> row.getInt(column);
            case "SMALLINT" -> row.getShort(column);
            case "BIT", "BOOL", "BOOLEAN", "YESNO", "LOGICAL" -> row.getLong(column) != 0;
            case "DECIMAL", "NUMERIC", "MONEY", "CURRENCY" -> Decimal.of(row.getDouble(column));
            case "DATE", "TIME", "DATETIME", "SMALLDATE", "SMALLDATETIME", "TIMESTAMP" ->
                    DateTime.parse(row.getString(column), DateTimeStyles.NONE, CultureInfo.INVARIANT);
            case "GUID", "UNIQUEIDENTIFIER" -> value instanceof byte[] bytes ? Guid.ofBytes(bytes) : Guid.parse((String) value);
            default -> value instanceof Integer number ? Long.valueOf(number) : value;
        };
    }

    /** The write lock is taken at once, so that two transactions which read and then write cannot block each other. */
    @Override
    void begin(Connection connection, IsolationLevel level) throws SQLException {
        send(connection, level == IsolationLevel.READ_COMMITTED ? "BEGIN" : "BEGIN IMMEDIATE");
    }

    @Override
    void end(Connection connection, boolean commits) throws SQLException {
        send(connection, commits ? "COMMIT" : "ROLLBACK");
    }

    private static void send(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
