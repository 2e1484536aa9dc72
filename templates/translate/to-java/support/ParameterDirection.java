package bridge.support;

/** Which way a parameter's value goes. */
@OriginalName("System.Data.ParameterDirection")
public final class ParameterDirection extends OpenEnum<ParameterDirection> {
    private static final Members<ParameterDirection> MEMBERS = Members.plain(ParameterDirection.class, ParameterDirection::new);

    public static final ParameterDirection INPUT = MEMBERS.add("Input", 1);
    public static final ParameterDirection OUTPUT = MEMBERS.add("Output", 2);
    public static final ParameterDirection INPUT_OUTPUT = MEMBERS.add("InputOutput", 3);
    public static final ParameterDirection RETURN_VALUE = MEMBERS.add("ReturnValue", 6);

    private ParameterDirection(long bits) {
        super(MEMBERS, bits);
    }

    public static ParameterDirection of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
