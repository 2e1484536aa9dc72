package bridge.support.ee;

import jakarta.transaction.NotSupportedException;
import jakarta.transaction.RollbackException;
import jakarta.transaction.Status;
import jakarta.transaction.UserTransaction;

import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.DefaultTransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronizationManager;

import bridge.support.Beans;

/** JTA's UserTransaction over Spring's transactions, which span one database. */
public final class UserTransactions implements UserTransaction {
    private static final ThreadLocal<TransactionStatus> CURRENT = new ThreadLocal<>();
    private static final ThreadLocal<Integer> TIMEOUT = ThreadLocal.withInitial(() -> TransactionDefinition.TIMEOUT_DEFAULT);

    private final PlatformTransactionManager manager;

    public UserTransactions(PlatformTransactionManager manager) {
        this.manager = manager;
    }

    @Override
    public void begin() throws NotSupportedException {
        if (CURRENT.get() != null) {
            throw new NotSupportedException("The thread is in a transaction already");
        }
        DefaultTransactionDefinition definition = new DefaultTransactionDefinition(TransactionDefinition.PROPAGATION_REQUIRES_NEW);
        definition.setTimeout(TIMEOUT.get());
        CURRENT.set(manager.getTransaction(definition));
    }

    private static TransactionStatus current() {
        if (CURRENT.get() == null) {
            throw new IllegalStateException("The thread is in no transaction");
        }
        return CURRENT.get();
    }

    @Override
    public void commit() throws RollbackException {
        TransactionStatus transaction = current();
        if (transaction.isRollbackOnly()) {
            rollback();
            throw new RollbackException("The transaction was marked for rollback");
        }
        CURRENT.remove();
        try {
            manager.commit(transaction);
        } catch (RuntimeException failure) {
            throw (RollbackException) new RollbackException(failure.getMessage()).initCause(failure);
        }
    }

    @Override
    public void rollback() {
        TransactionStatus transaction = current();
        CURRENT.remove();
        manager.rollback(transaction);
    }

    /** A container rolls back what a request leaves open, so that the thread's next request does not inherit it. */
    public static void rollBackLeftover() {
        TIMEOUT.remove();
        if (CURRENT.get() != null) {
            Beans.factory().getBean(UserTransactions.class).rollback();
        }
    }

    @Override
    public void setRollbackOnly() {
        current().setRollbackOnly();
    }

    @Override
    public int getStatus() {
        if (CURRENT.get() != null && CURRENT.get().isRollbackOnly()) {
            return Status.STATUS_MARKED_ROLLBACK;
        }
        return TransactionSynchronizationManager.isActualTransactionActive() ? Status.STATUS_ACTIVE : Status.STATUS_NO_TRANSACTION;
    }

    @Override
    public void setTransactionTimeout(int seconds) {
        TIMEOUT.set(seconds > 0 ? seconds : TransactionDefinition.TIMEOUT_DEFAULT);
    }
}
