package bridge.support;

/** Unicode's general categories, in .NET's order. */
@OriginalName("System.Globalization.UnicodeCategory")
public final class UnicodeCategory extends OpenEnum<UnicodeCategory> {
    private static final Members<UnicodeCategory> MEMBERS = Members.plain(UnicodeCategory.class, UnicodeCategory::new);
    public static final UnicodeCategory UPPERCASE_LETTER = MEMBERS.add("UppercaseLetter", 0);
    public static final UnicodeCategory LOWERCASE_LETTER = MEMBERS.add("LowercaseLetter", 1);
    public static final UnicodeCategory TITLECASE_LETTER = MEMBERS.add("TitlecaseLetter", 2);
    public static final UnicodeCategory MODIFIER_LETTER = MEMBERS.add("ModifierLetter", 3);
    public static final UnicodeCategory OTHER_LETTER = MEMBERS.add("OtherLetter", 4);
    public static final UnicodeCategory NON_SPACING_MARK = MEMBERS.add("NonSpacingMark", 5);
    public static final UnicodeCategory SPACING_COMBINING_MARK = MEMBERS.add("SpacingCombiningMark", 6);
    public static final UnicodeCategory ENCLOSING_MARK = MEMBERS.add("EnclosingMark", 7);
    public static final UnicodeCategory DECIMAL_DIGIT_NUMBER = MEMBERS.add("DecimalDigitNumber", 8);
    public static final UnicodeCategory LETTER_NUMBER = MEMBERS.add("LetterNumber", 9);
    public static final UnicodeCategory OTHER_NUMBER = MEMBERS.add("OtherNumber", 10);
    public static final UnicodeCategory SPACE_SEPARATOR = MEMBERS.add("SpaceSeparator", 11);
    public static final UnicodeCategory LINE_SEPARATOR = MEMBERS.add("LineSeparator", 12);
    public static final UnicodeCategory PARAGRAPH_SEPARATOR = MEMBERS.add("ParagraphSeparator", 13);
    public static final UnicodeCategory CONTROL = MEMBERS.add("Control", 14);
    public static final UnicodeCategory FORMAT = MEMBERS.add("Format", 15);
    public static final UnicodeCategory SURROGATE = MEMBERS.add("Surrogate", 16);
    public static final UnicodeCategory PRIVATE_USE = MEMBERS.add("PrivateUse", 17);
    public static final UnicodeCategory CONNECTOR_PUNCTUATION = MEMBERS.add("ConnectorPunctuation", 18);
    public static final UnicodeCategory DASH_PUNCTUATION = MEMBERS.add("DashPunctuation", 19);
    public static final UnicodeCategory OPEN_PUNCTUATION = MEMBERS.add("OpenPunctuation", 20);
    public static final UnicodeCategory CLOSE_PUNCTUATION = MEMBERS.add("ClosePunctuation", 21);
    public static final UnicodeCategory INITIAL_QUOTE_PUNCTUATION = MEMBERS.add("InitialQuotePunctuation", 22);
    public static final UnicodeCategory FINAL_QUOTE_PUNCTUATION = MEMBERS.add("FinalQuotePunctuation", 23);
    public static final UnicodeCategory OTHER_PUNCTUATION = MEMBERS.add("OtherPunctuation", 24);
    public static final UnicodeCategory MATH_SYMBOL = MEMBERS.add("MathSymbol", 25);
    public static final UnicodeCategory CURRENCY_SYMBOL = MEMBERS.add("CurrencySymbol", 26);
    public static final UnicodeCategory MODIFIER_SYMBOL = MEMBERS.add("ModifierSymbol", 27);
    public static final UnicodeCategory OTHER_SYMBOL = MEMBERS.add("OtherSymbol", 28);
    public static final UnicodeCategory OTHER_NOT_ASSIGNED = MEMBERS.add("OtherNotAssigned", 29);

    private UnicodeCategory(long bits) {
        super(MEMBERS, bits);
    }

    public static UnicodeCategory of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
