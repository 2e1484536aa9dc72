package bridge.support;

/** Which week is the first of a year. */
@OriginalName("System.Globalization.CalendarWeekRule")
public final class CalendarWeekRule extends OpenEnum<CalendarWeekRule> {
    private static final Members<CalendarWeekRule> MEMBERS = Members.plain(CalendarWeekRule.class, CalendarWeekRule::new);
    public static final CalendarWeekRule FIRST_DAY = MEMBERS.add("FirstDay", 0);
    public static final CalendarWeekRule FIRST_FULL_WEEK = MEMBERS.add("FirstFullWeek", 1);
    public static final CalendarWeekRule FIRST_FOUR_DAY_WEEK = MEMBERS.add("FirstFourDayWeek", 2);

    private CalendarWeekRule(long bits) {
        super(MEMBERS, bits);
    }

    public static CalendarWeekRule of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
