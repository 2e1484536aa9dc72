package bridge.support;

import java.sql.Connection;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Collectors;

/** Npgsql, over PostgreSQL's JDBC driver. */
public final class PostgresProvider extends DbProvider {
    public static final PostgresProvider INSTANCE = new PostgresProvider();

    @Override
    String jdbcUrl(ConnectionString settings, Properties properties) {
        settings.copyTo(properties, "currentSchema", "searchpath");
        if (!settings.first("sslmode").isEmpty()) {
            properties.setProperty("sslmode", settings.first("sslmode").toLowerCase(Locale.ROOT).replaceFirst("verify-?", "verify-"));
        }
        return "jdbc:postgresql://" + settings.address();
    }

    @Override
    String quotedText() {
        return super.quotedText() + "|\\$(?<tag>[a-z_]*)\\$.*?\\$\\k<tag>\\$";
    }

    /** Before version 7, Npgsql calls a function, and takes the output parameters from its first row. */
    @Override
    SqlText procedureCall(DbCommand command, Connection connection) {
        List<DbParameter> inputs = command.getParameters().stream().filter(DbParameter::isInput).toList();
        String arguments = inputs.stream()
                .map(parameter -> parameter.bareName().isEmpty() ? "?" : namedArgument('"' + parameter.bareName() + '"'))
                .collect(Collectors.joining(", "));
        return new SqlText("SELECT * FROM " + command.getCommandText() + "(" + arguments + ")", inputs);
    }

    @Override
    Object toJdbc(Object value) {
        return value instanceof Guid id ? id.uuid() : super.toJdbc(value);
    }
}
