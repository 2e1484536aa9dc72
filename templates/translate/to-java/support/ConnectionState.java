package bridge.support;

/** Whether a connection is open. */
@OriginalName("System.Data.ConnectionState")
public final class ConnectionState extends OpenEnum<ConnectionState> {
    private static final Members<ConnectionState> MEMBERS = Members.flags(ConnectionState.class, ConnectionState::new);

    public static final ConnectionState CLOSED = MEMBERS.add("Closed", 0);
    public static final ConnectionState OPEN = MEMBERS.add("Open", 1);
    public static final ConnectionState CONNECTING = MEMBERS.add("Connecting", 2);
    public static final ConnectionState EXECUTING = MEMBERS.add("Executing", 4);
    public static final ConnectionState FETCHING = MEMBERS.add("Fetching", 8);
    public static final ConnectionState BROKEN = MEMBERS.add("Broken", 16);

    private ConnectionState(long bits) {
        super(MEMBERS, bits);
    }

    public static ConnectionState of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
