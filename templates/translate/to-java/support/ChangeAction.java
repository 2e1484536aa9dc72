package bridge.support;

/** What happened to an {@link ObservedItems}. */
@OriginalName("System.Collections.Specialized.NotifyCollectionChangedAction")
public final class ChangeAction extends OpenEnum<ChangeAction> {
    private static final Members<ChangeAction> MEMBERS = Members.plain(ChangeAction.class, ChangeAction::new);
    public static final ChangeAction ADD = MEMBERS.add("Add", 0);
    public static final ChangeAction REMOVE = MEMBERS.add("Remove", 1);
    public static final ChangeAction REPLACE = MEMBERS.add("Replace", 2);
    public static final ChangeAction MOVE = MEMBERS.add("Move", 3);
    public static final ChangeAction RESET = MEMBERS.add("Reset", 4);

    private ChangeAction(long bits) {
        super(MEMBERS, bits);
    }

    public static ChangeAction of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
