package bridge.support;

import java.math.BigDecimal;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.UUID;

/** How one kind of database is reached over JDBC, and how its .NET provider converts values. */
@OriginalName("System.Data.Common.DbProviderFactory")
public abstract class DbProvider {
    /** Adds to the properties whatever does not belong in the URL. */
    abstract String jdbcUrl(ConnectionString settings, Properties properties);

    /** A regular expression for string literals and quoted names. */
    String quotedText() {
        return "'[^']*+'|\"[^\"]*+\"";
    }

    /** Whether the driver runs only the first statement of a text, so that each must be sent alone. */
    boolean runsOneStatement() {
        return false;
    }

    boolean isPooled() {
        return true;
    }

    /** Whether the parameters fill the marks in order, whatever their names, unless the command says otherwise. */
    boolean bindsByPosition() {
        return false;
    }

    /** How a procedure's call passes an argument by its name. */
    String namedArgument(String name) {
        return name + " => ?";
    }

    /** The call of a stored procedure, with the parameter for each mark. */
    SqlText procedureCall(DbCommand command, Connection connection) throws SQLException {
        List<DbParameter> marked = new ArrayList<>();
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        String result = "";
        for (DbParameter parameter : command.getParameters()) {
            if (parameter.getDirection() == ParameterDirection.RETURN_VALUE) {
                marked.add(0, parameter);
                result = "? = ";
            } else if (!command.bindsByName() || parameter.getValue() != null || parameter.isOutput()) {
                marked.add(parameter);
                arguments.add(command.bindsByName() ? namedArgument(parameter.bareName()) : "?");
            }
        }
        return new SqlText("{" + result + "call " + command.getCommandText() + arguments + "}", marked);
    }

    void bind(PreparedStatement statement, int index, DbParameter parameter) throws SQLException {
        Object value = parameter.typedValue();
        if (value == null) {
            statement.setNull(index, parameter.jdbcType());
        } else {
            statement.setObject(index, toJdbc(value));
        }
    }

    Object toJdbc(Object value) {
        if (value instanceof Decimal amount) {
            return amount.toBigDecimal();
        }
        if (value instanceof Number number && !number.getClass().getName().startsWith("java.")) {
            return number.longValue();
        }
        if (value instanceof DateTime time) {
            return time.toLocalDateTime();
        }
        if (value instanceof DateTimeOffset time) {
            ZoneOffset offset = ZoneOffset.ofTotalSeconds((int) time.offset().getTotalSeconds());
            return time.dateTime().toLocalDateTime().atOffset(offset);
        }
        if (value instanceof TimeSpan span) {
            return LocalTime.ofNanoOfDay(span.ticks() * 100);
        }
        if (value instanceof EnumValue member) {
            return member.bits() == (int) member.bits() ? (Object) (int) member.bits() : (Object) member.bits();
        }
        return value instanceof Guid || value instanceof Character ? value.toString() : value;
    }

    /** A column of the current row, as the .NET provider would give it. */
    Object read(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        if (value == null) {
            return DBNull.VALUE;
        }
        return switch (row.getMetaData().getColumnType(column)) {
            case Types.SMALLINT -> row.getShort(column);
            case Types.TINYINT -> value instanceof Boolean ? value : (Object) row.getInt(column);
            case Types.TIMESTAMP -> fromJdbc(value instanceof Timestamp ? value : row.getTimestamp(column));
            default -> fromJdbc(value);
        };
    }

    Object fromJdbc(Object value) throws SQLException {
        if (value instanceof BigDecimal amount) {
            return Decimal.of(amount);
        }
        if (value instanceof Timestamp time) {
            return fromJdbc(time.toLocalDateTime());
        }
        if (value instanceof java.sql.Date day) {
            return fromJdbc(day.toLocalDate().atStartOfDay());
        }
        if (value instanceof java.sql.Time time) {
            return new TimeSpan(time.toLocalTime().toNanoOfDay() / 100);
        }
        if (value instanceof LocalDateTime time) {
            return DateTime.of(time.getYear(), time.getMonthValue(), time.getDayOfMonth())
                    .plusTicks(time.toLocalTime().toNanoOfDay() / 100);
        }
        if (value instanceof OffsetDateTime time) {
            TimeSpan offset = TimeSpan.ofSeconds(time.getOffset().getTotalSeconds());
            return new DateTimeOffset((DateTime) fromJdbc(time.toLocalDateTime()), offset);
        }
        if (value instanceof Clob text) {
            return text.getSubString(1, (int) text.length());
        }
        if (value instanceof Blob bytes) {
            return bytes.getBytes(1, (int) bytes.length());
        }
        return value instanceof UUID id ? new Guid(id) : Objects.requireNonNullElse(value, DBNull.VALUE);
    }

    void begin(Connection connection, IsolationLevel level) throws SQLException {
        if (level != IsolationLevel.UNSPECIFIED) {
            connection.setTransactionIsolation(jdbcIsolation(level));
        }
        connection.setAutoCommit(false);
    }

    int jdbcIsolation(IsolationLevel level) {
        return level == IsolationLevel.READ_UNCOMMITTED ? Connection.TRANSACTION_READ_UNCOMMITTED
                : level == IsolationLevel.READ_COMMITTED ? Connection.TRANSACTION_READ_COMMITTED
                : level == IsolationLevel.SERIALIZABLE ? Connection.TRANSACTION_SERIALIZABLE
                : Connection.TRANSACTION_REPEATABLE_READ;
    }

    void end(Connection connection, boolean commits) throws SQLException {
        if (commits) {
            connection.commit();
        } else {
            connection.rollback();
        }
        connection.setAutoCommit(true);
    }
}
