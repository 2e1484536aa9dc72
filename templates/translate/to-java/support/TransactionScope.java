package bridge.support;

import java.sql.Connection;
import java.sql.SQLException;

/** Connections that open inside it share one transaction. They must all be to one database. */
@OriginalName("System.Transactions.TransactionScope")
public final class TransactionScope implements Disposable {
    private final TransactionScope outer = Ambient.get(TransactionScope.class);
    /** The scope that owns the transaction, or null where transactions are suppressed. */
    private final TransactionScope root;
    private DbConnection first;
    private Connection shared;
    private boolean isComplete;
    private boolean isDoomed;
    private boolean isClosed;

    public TransactionScope(TransactionScopeOption option) {
        boolean joins = option == TransactionScopeOption.REQUIRED && current() != null;
        root = joins ? current() : option == TransactionScopeOption.SUPPRESS ? null : this;
        Ambient.set(TransactionScope.class, this);
    }

    static TransactionScope current() {
        TransactionScope scope = Ambient.get(TransactionScope.class);
        return scope == null ? null : scope.root;
    }

    Connection enlist(DbConnection connection) {
        if (first == null) {
            shared = connection.connect();
            first = connection;
            DbException.perform(() -> connection.provider.begin(shared, IsolationLevel.SERIALIZABLE));
        } else if (!first.getConnectionString().equals(connection.getConnectionString())) {
            throw new Untranslated("a transaction that spans several databases");
        }
        return shared;
    }

    public void complete() {
        isComplete = true;
    }

    @Override
    public void close() {
        if (isClosed) {
            return;
        }
        isClosed = true;
        Ambient.set(TransactionScope.class, outer);
        if (root != null && !isComplete) {
            root.isDoomed = true;
        }
        if (shared != null) {
            try (Connection connection = shared) {
                first.provider.end(connection, !isDoomed);
            } catch (SQLException failure) {
                throw new DbException(failure);
            }
        }
        if (isComplete && isDoomed) {
            throw new SystemException("The transaction has aborted.");
        }
    }
}
