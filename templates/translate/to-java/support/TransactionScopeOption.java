package bridge.support;

/** Whether a scope joins the transaction around it. */
@OriginalName("System.Transactions.TransactionScopeOption")
public final class TransactionScopeOption extends OpenEnum<TransactionScopeOption> {
    private static final Members<TransactionScopeOption> MEMBERS = Members.plain(TransactionScopeOption.class, TransactionScopeOption::new);

    public static final TransactionScopeOption REQUIRED = MEMBERS.add("Required", 0);
    public static final TransactionScopeOption REQUIRES_NEW = MEMBERS.add("RequiresNew", 1);
    public static final TransactionScopeOption SUPPRESS = MEMBERS.add("Suppress", 2);

    private TransactionScopeOption(long bits) {
        super(MEMBERS, bits);
    }

    public static TransactionScopeOption of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
