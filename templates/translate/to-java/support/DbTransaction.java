package bridge.support;

/** It is rolled back if it is closed before it is committed. */
@OriginalName("System.Data.Common.DbTransaction")
public final class DbTransaction implements Disposable {
    private final IsolationLevel level;
    private DbConnection connection;

    DbTransaction(DbConnection connection, IsolationLevel level) {
        this.connection = connection;
        this.level = level;
    }

    /** Null once it has ended. */
    public DbConnection getConnection() {
        return connection;
    }

    public IsolationLevel getIsolationLevel() {
        return level;
    }

    public void commit() {
        end(true);
    }

    public void rollback() {
        end(false);
    }

    private void end(boolean commits) {
        if (connection == null) {
            throw new InvalidOperationException("This transaction has completed; it is no longer usable.");
        }
        DbException.perform(() -> connection.provider.end(connection.jdbc(), commits));
        connection.transaction = null;
        connection = null;
    }

    @Override
    public void close() {
        if (connection != null) {
            end(false);
        }
    }
}
