package bridge.support;

/** What a transaction may see of others. */
@OriginalName("System.Data.IsolationLevel")
public final class IsolationLevel extends OpenEnum<IsolationLevel> {
    private static final Members<IsolationLevel> MEMBERS = Members.plain(IsolationLevel.class, IsolationLevel::new);

    public static final IsolationLevel UNSPECIFIED = MEMBERS.add("Unspecified", -1);
    public static final IsolationLevel CHAOS = MEMBERS.add("Chaos", 16);
    public static final IsolationLevel READ_UNCOMMITTED = MEMBERS.add("ReadUncommitted", 256);
    public static final IsolationLevel READ_COMMITTED = MEMBERS.add("ReadCommitted", 4096);
    public static final IsolationLevel REPEATABLE_READ = MEMBERS.add("RepeatableRead", 65536);
    public static final IsolationLevel SERIALIZABLE = MEMBERS.add("Serializable", 1048576);
    public static final IsolationLevel SNAPSHOT = MEMBERS.add("Snapshot", 16777216);

    private IsolationLevel(long bits) {
        super(MEMBERS, bits);
    }

    public static IsolationLevel of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
