package bridge.support;

/** Whether an address must be whole. */
@OriginalName("System.UriKind")
public final class UriKind extends OpenEnum<UriKind> {
    private static final Members<UriKind> MEMBERS = Members.plain(UriKind.class, UriKind::new);

    public static final UriKind RELATIVE_OR_ABSOLUTE = MEMBERS.add("RelativeOrAbsolute", 0);
    public static final UriKind ABSOLUTE = MEMBERS.add("Absolute", 1);
    public static final UriKind RELATIVE = MEMBERS.add("Relative", 2);

    private UriKind(long bits) {
        super(MEMBERS, bits);
    }

    public static UriKind of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
