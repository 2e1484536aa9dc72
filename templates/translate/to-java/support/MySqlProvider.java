package bridge.support;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Properties;

/** MySql.Data, over Connector/J. */
public final class MySqlProvider extends DbProvider {
    public static final MySqlProvider INSTANCE = new MySqlProvider();

    @Override
    String jdbcUrl(ConnectionString settings, Properties properties) {
        properties.setProperty("allowMultiQueries", "true");
        switch (settings.first("sslmode").toLowerCase(Locale.ROOT)) {
            case "none", "disabled" -> properties.setProperty("sslMode", "DISABLED");
            case "required" -> properties.setProperty("sslMode", "REQUIRED");
            case "verifyca" -> properties.setProperty("sslMode", "VERIFY_CA");
            case "verifyfull" -> properties.setProperty("sslMode", "VERIFY_IDENTITY");
            default -> {}
        }
        return "jdbc:mysql://" + settings.address();
    }

    @Override
    String quotedText() {
        return "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`";
    }

    /** MySQL has no named arguments, so the procedure's declaration gives their order. */
    @Override
    SqlText procedureCall(DbCommand command, Connection connection) throws SQLException {
        List<DbParameter> marked = new ArrayList<>();
        String name = command.getCommandText().replace("`", "");
        String schema = name.contains(".") ? name.substring(0, name.indexOf('.')) : connection.getCatalog();
        try (ResultSet declared = connection.getMetaData().getProcedureColumns(schema, null, name.substring(name.indexOf('.') + 1), null)) {
            while (declared.next()) {
                marked.add(command.getParameters().get(declared.getString("COLUMN_NAME")));
            }
        }
        return new SqlText("{call " + command.getCommandText() + "(" + String.join(", ", Collections.nCopies(marked.size(), "?")) + ")}", marked);
    }
}
