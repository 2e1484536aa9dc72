package bridge.support;

/** How a reader runs its command. */
@OriginalName("System.Data.CommandBehavior")
public final class CommandBehavior extends OpenEnum<CommandBehavior> {
    private static final Members<CommandBehavior> MEMBERS = Members.flags(CommandBehavior.class, CommandBehavior::new);

    public static final CommandBehavior DEFAULT = MEMBERS.add("Default", 0);
    public static final CommandBehavior SINGLE_RESULT = MEMBERS.add("SingleResult", 1);
    public static final CommandBehavior SCHEMA_ONLY = MEMBERS.add("SchemaOnly", 2);
    public static final CommandBehavior KEY_INFO = MEMBERS.add("KeyInfo", 4);
    public static final CommandBehavior SINGLE_ROW = MEMBERS.add("SingleRow", 8);
    public static final CommandBehavior SEQUENTIAL_ACCESS = MEMBERS.add("SequentialAccess", 16);
    public static final CommandBehavior CLOSE_CONNECTION = MEMBERS.add("CloseConnection", 32);

    private CommandBehavior(long bits) {
        super(MEMBERS, bits);
    }

    public static CommandBehavior of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
