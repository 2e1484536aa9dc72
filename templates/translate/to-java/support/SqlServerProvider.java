package bridge.support;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Properties;

/** SqlClient, over Microsoft's JDBC driver. */
public final class SqlServerProvider extends DbProvider {
    public static final SqlServerProvider INSTANCE = new SqlServerProvider();

    private static final int SNAPSHOT_ISOLATION = 0x1000;

    @Override
    String jdbcUrl(ConnectionString settings, Properties properties) {
        settings.copyTo(properties, "databaseName", "initialcatalog", "database");
        settings.copyTo(properties, "applicationName", "applicationname", "app");
        settings.copyTo(properties, "loginTimeout", "connecttimeout", "connectiontimeout", "timeout");
        properties.setProperty("encrypt", String.valueOf(settings.isOn("encrypt")));
        properties.setProperty("trustServerCertificate", String.valueOf(settings.isOn("trustservercertificate")));
        properties.setProperty("integratedSecurity", String.valueOf(settings.isOn("integratedsecurity", "trusted_connection")));
        String server = settings.first("datasource", "server", "address", "addr").replaceFirst("(?i)^tcp:", "");
        return "jdbc:sqlserver://" + server.replaceFirst("(?i)^(\\.|\\(local\\))(?=$|[\\\\,])", "localhost").replaceFirst(",\\s*", ":");
    }

    @Override
    String quotedText() {
        return super.quotedText() + "|\\[[^]]*+]";
    }

    @Override
    String namedArgument(String name) {
        return "@" + name + " = ?";
    }

    @Override
    void bind(PreparedStatement statement, int index, DbParameter parameter) throws SQLException {
        if (parameter.typedValue() instanceof String text && 0 < parameter.getSize() && parameter.getSize() < text.length()) {
            statement.setString(index, text.substring(0, parameter.getSize()));
        } else {
            super.bind(statement, index, parameter);
        }
    }

    @Override
    Object read(ResultSet row, int column) throws SQLException {
        Object value = super.read(row, column);
        return value == DBNull.VALUE ? value : switch (row.getMetaData().getColumnTypeName(column)) {
            case "uniqueidentifier" -> Guid.parse((String) value);
            case "datetimeoffset" -> fromJdbc(row.getObject(column, OffsetDateTime.class));
            default -> value;
        };
    }

    @Override
    int jdbcIsolation(IsolationLevel level) {
        return level == IsolationLevel.SNAPSHOT ? SNAPSHOT_ISOLATION : super.jdbcIsolation(level);
    }
}
