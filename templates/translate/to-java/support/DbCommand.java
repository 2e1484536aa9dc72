package bridge.support;

import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A command of any ADO.NET provider. */
@OriginalName("System.Data.Common.DbCommand")
public final class DbCommand implements Disposable {
    private static final Pattern WRITE = Pattern.compile("\\b(INSERT|UPDATE|DELETE|MERGE|REPLACE|CALL|EXEC|EXECUTE)\\b", Pattern.CASE_INSENSITIVE);

    private final DbParameters parameters = new DbParameters();
    private String text;
    private DbConnection connection;
    private DbTransaction transaction;
    private CommandType type = CommandType.TEXT;
    private int timeout = 30;
    private boolean bindsByName;

    public DbCommand(String text, DbConnection connection) {
        this(text, connection, null);
    }

    public DbCommand(String text, DbConnection connection, DbTransaction transaction) {
        this.text = text;
        this.connection = connection;
        this.transaction = transaction;
    }

    public String getCommandText() {
        return Objects.requireNonNullElse(text, "");
    }

    public void setCommandText(String text) {
        this.text = text;
    }

    public CommandType getCommandType() {
        return type;
    }

    public void setCommandType(CommandType type) {
        this.type = type;
    }

    public int getCommandTimeout() {
        return timeout;
    }

    public void setCommandTimeout(int seconds) {
        timeout = seconds;
    }

    public DbConnection getConnection() {
        return connection;
    }

    public void setConnection(DbConnection connection) {
        this.connection = connection;
    }

    public DbTransaction getTransaction() {
        return transaction;
    }

    public void setTransaction(DbTransaction transaction) {
        this.transaction = transaction;
    }

    public void setBindByName(boolean byName) {
        bindsByName = byName;
    }

    boolean bindsByName() {
        return bindsByName || !connection.provider.bindsByPosition();
    }

    public DbParameters getParameters() {
        return parameters;
    }

    public int executeNonQuery() {
        return executeReader().getRecordsAffected();
    }

    /** Null if there is no row, and {@link DBNull#VALUE} for NULL. */
    public Object executeScalar() {
        DbDataReader reader = executeReader();
        return reader.read() ? reader.get(0) : null;
    }

    public DbDataReader executeReader() {
        return executeReader(CommandBehavior.DEFAULT);
    }

    public DbDataReader executeReader(CommandBehavior behavior) {
        if (connection == null) {
            throw new InvalidOperationException("The Connection property has not been initialized.");
        }
        DbDataReader reader = new DbDataReader(behavior.hasFlag(CommandBehavior.CLOSE_CONNECTION) ? connection : null);
        DbException.perform(() -> {
            for (SqlText statement : statements()) {
                run(statement, reader);
            }
        });
        return reader;
    }

    private List<SqlText> statements() throws SQLException {
        if (type == CommandType.STORED_PROCEDURE) {
            return List.of(connection.provider.procedureCall(this, connection.jdbc()));
        }
        return type == CommandType.TEXT ? SqlText.of(this, connection.provider) : List.of(new SqlText("SELECT * FROM " + text, List.of()));
    }

    private void run(SqlText sql, DbDataReader reader) throws SQLException {
        DbProvider provider = connection.provider;
        boolean isCall = sql.text().startsWith("{") || sql.parameters().stream().anyMatch(parameter -> !parameter.isInput());
        try (PreparedStatement statement = isCall ? connection.jdbc().prepareCall(sql.text()) : connection.jdbc().prepareStatement(sql.text())) {
            statement.setQueryTimeout(timeout);
            for (int index = 1; index <= sql.parameters().size(); index++) {
                DbParameter parameter = sql.parameters().get(index - 1);
                if (parameter.isInput()) {
                    provider.bind(statement, index, parameter);
                }
                if (isCall && parameter.isOutput()) {
                    ((CallableStatement) statement).registerOutParameter(index, parameter.jdbcType());
                }
            }
            collect(statement, WRITE.matcher(sql.text()).find(), reader);
            for (DbParameter parameter : parameters) {
                int index = sql.parameters().indexOf(parameter);
                if (parameter.isOutput() && isCall && index >= 0) {
                    Object value = provider.fromJdbc(((CallableStatement) statement).getObject(index + 1));
                    parameter.setValue(parameter.getDbType() == DbType.GUID && value instanceof String id ? Guid.parse(id) : value);
                } else if (parameter.isOutput()) {
                    parameter.setValue(reader.firstValue(parameter.bareName()));
                }
            }
        }
    }

    private void collect(PreparedStatement statement, boolean writes, DbDataReader reader) throws SQLException {
        boolean hasRows = statement.execute();
        while (hasRows || statement.getUpdateCount() >= 0) {
            if (hasRows) {
                try (ResultSet rows = statement.getResultSet()) {
                    reader.add(rows, connection.provider);
                }
            } else if (writes) {
                reader.count(statement.getUpdateCount());
            }
            if (connection.provider.runsOneStatement()) {
                return;
            }
            hasRows = statement.getMoreResults();
        }
    }

    @Override
    public void close() {}
}
