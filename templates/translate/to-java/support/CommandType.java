package bridge.support;

/** What a command's text is. */
@OriginalName("System.Data.CommandType")
public final class CommandType extends OpenEnum<CommandType> {
    private static final Members<CommandType> MEMBERS = Members.plain(CommandType.class, CommandType::new);

    public static final CommandType TEXT = MEMBERS.add("Text", 1);
    public static final CommandType STORED_PROCEDURE = MEMBERS.add("StoredProcedure", 4);
    public static final CommandType TABLE_DIRECT = MEMBERS.add("TableDirect", 512);

    private CommandType(long bits) {
        super(MEMBERS, bits);
    }

    public static CommandType of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
