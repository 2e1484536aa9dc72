package bridge.support;

/** A colour, which the output does not show. */
@OriginalName("System.ConsoleColor")
public final class ConsoleColor extends OpenEnum<ConsoleColor> {
    private static final Members<ConsoleColor> MEMBERS = Members.plain(ConsoleColor.class, ConsoleColor::new);
    public static final ConsoleColor BLACK = MEMBERS.add("Black", 0);
    public static final ConsoleColor DARK_BLUE = MEMBERS.add("DarkBlue", 1);
    public static final ConsoleColor DARK_GREEN = MEMBERS.add("DarkGreen", 2);
    public static final ConsoleColor DARK_CYAN = MEMBERS.add("DarkCyan", 3);
    public static final ConsoleColor DARK_RED = MEMBERS.add("DarkRed", 4);
    public static final ConsoleColor DARK_MAGENTA = MEMBERS.add("DarkMagenta", 5);
    public static final ConsoleColor DARK_YELLOW = MEMBERS.add("DarkYellow", 6);
    public static final ConsoleColor GRAY = MEMBERS.add("Gray", 7);
    public static final ConsoleColor DARK_GRAY = MEMBERS.add("DarkGray", 8);
    public static final ConsoleColor BLUE = MEMBERS.add("Blue", 9);
    public static final ConsoleColor GREEN = MEMBERS.add("Green", 10);
    public static final ConsoleColor CYAN = MEMBERS.add("Cyan", 11);
    public static final ConsoleColor RED = MEMBERS.add("Red", 12);
    public static final ConsoleColor MAGENTA = MEMBERS.add("Magenta", 13);
    public static final ConsoleColor YELLOW = MEMBERS.add("Yellow", 14);
    public static final ConsoleColor WHITE = MEMBERS.add("White", 15);

    private ConsoleColor(long bits) {
        super(MEMBERS, bits);
    }

    public static ConsoleColor of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
