package bridge.support;

/** The type of a parameter. */
@OriginalName("System.Data.DbType")
public final class DbType extends OpenEnum<DbType> {
    private static final Members<DbType> MEMBERS = Members.plain(DbType.class, DbType::new);

    public static final DbType ANSI_STRING = MEMBERS.add("AnsiString", 0);
    public static final DbType BINARY = MEMBERS.add("Binary", 1);
    public static final DbType BYTE = MEMBERS.add("Byte", 2);
    public static final DbType BOOLEAN = MEMBERS.add("Boolean", 3);
    public static final DbType CURRENCY = MEMBERS.add("Currency", 4);
    public static final DbType DATE = MEMBERS.add("Date", 5);
    public static final DbType DATE_TIME = MEMBERS.add("DateTime", 6);
    public static final DbType DECIMAL = MEMBERS.add("Decimal", 7);
    public static final DbType DOUBLE = MEMBERS.add("Double", 8);
    public static final DbType GUID = MEMBERS.add("Guid", 9);
    public static final DbType INT16 = MEMBERS.add("Int16", 10);
    public static final DbType INT32 = MEMBERS.add("Int32", 11);
    public static final DbType INT64 = MEMBERS.add("Int64", 12);
    public static final DbType OBJECT = MEMBERS.add("Object", 13);
    public static final DbType S_BYTE = MEMBERS.add("SByte", 14);
    public static final DbType SINGLE = MEMBERS.add("Single", 15);
    public static final DbType STRING = MEMBERS.add("String", 16);
    public static final DbType TIME = MEMBERS.add("Time", 17);
    public static final DbType U_INT16 = MEMBERS.add("UInt16", 18);
    public static final DbType U_INT32 = MEMBERS.add("UInt32", 19);
    public static final DbType U_INT64 = MEMBERS.add("UInt64", 20);
    public static final DbType VAR_NUMERIC = MEMBERS.add("VarNumeric", 21);
    public static final DbType ANSI_STRING_FIXED_LENGTH = MEMBERS.add("AnsiStringFixedLength", 22);
    public static final DbType STRING_FIXED_LENGTH = MEMBERS.add("StringFixedLength", 23);
    public static final DbType XML = MEMBERS.add("Xml", 25);
    public static final DbType DATE_TIME2 = MEMBERS.add("DateTime2", 26);
    public static final DbType DATE_TIME_OFFSET = MEMBERS.add("DateTimeOffset", 27);

    private DbType(long bits) {
        super(MEMBERS, bits);
    }

    public static DbType of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
