package bridge.support;

import java.sql.SQLException;

/** What a database refuses, whichever provider reports it. */
@OriginalName("System.Data.Common.DbException")
public class DbException extends SystemException {
    public DbException(String message) {
        super(message);
    }

    public DbException(SQLException cause) {
        super(cause.getMessage(), cause);
    }

    /** The database's own number for the error. */
    public int getNumber() {
        return getCause() instanceof SQLException cause ? cause.getErrorCode() : 0;
    }

    public String getSqlState() {
        return getCause() instanceof SQLException cause ? cause.getSQLState() : null;
    }

    interface Work<T> {
        T run() throws SQLException;
    }

    interface Step {
        void run() throws SQLException;
    }

    static <T> T valueOf(Work<T> work) {
        try {
            return work.run();
        } catch (SQLException failure) {
            throw new DbException(failure);
        }
    }

    static void perform(Step step) {
        valueOf(() -> {
            step.run();
            return null;
        });
    }
}
