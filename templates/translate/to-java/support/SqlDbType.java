package bridge.support;

/** The type of a parameter for SQL Server. */
@OriginalName("System.Data.SqlDbType")
public final class SqlDbType extends OpenEnum<SqlDbType> {
    private static final Members<SqlDbType> MEMBERS = Members.plain(SqlDbType.class, SqlDbType::new);

    public static final SqlDbType BIG_INT = MEMBERS.add("BigInt", 0);
    public static final SqlDbType BINARY = MEMBERS.add("Binary", 1);
    public static final SqlDbType BIT = MEMBERS.add("Bit", 2);
    public static final SqlDbType CHAR = MEMBERS.add("Char", 3);
    public static final SqlDbType DATE_TIME = MEMBERS.add("DateTime", 4);
    public static final SqlDbType DECIMAL = MEMBERS.add("Decimal", 5);
    public static final SqlDbType FLOAT = MEMBERS.add("Float", 6);
    public static final SqlDbType IMAGE = MEMBERS.add("Image", 7);
    public static final SqlDbType INT = MEMBERS.add("Int", 8);
    public static final SqlDbType MONEY = MEMBERS.add("Money", 9);
    public static final SqlDbType N_CHAR = MEMBERS.add("NChar", 10);
    public static final SqlDbType N_TEXT = MEMBERS.add("NText", 11);
    public static final SqlDbType N_VAR_CHAR = MEMBERS.add("NVarChar", 12);
    public static final SqlDbType REAL = MEMBERS.add("Real", 13);
    public static final SqlDbType UNIQUE_IDENTIFIER = MEMBERS.add("UniqueIdentifier", 14);
    public static final SqlDbType SMALL_DATE_TIME = MEMBERS.add("SmallDateTime", 15);
    public static final SqlDbType SMALL_INT = MEMBERS.add("SmallInt", 16);
    public static final SqlDbType SMALL_MONEY = MEMBERS.add("SmallMoney", 17);
    public static final SqlDbType TEXT = MEMBERS.add("Text", 18);
    public static final SqlDbType TIMESTAMP = MEMBERS.add("Timestamp", 19);
    public static final SqlDbType TINY_INT = MEMBERS.add("TinyInt", 20);
    public static final SqlDbType VAR_BINARY = MEMBERS.add("VarBinary", 21);
    public static final SqlDbType VAR_CHAR = MEMBERS.add("VarChar", 22);
    public static final SqlDbType VARIANT = MEMBERS.add("Variant", 23);
    public static final SqlDbType XML = MEMBERS.add("Xml", 25);
    public static final SqlDbType UDT = MEMBERS.add("Udt", 29);
    public static final SqlDbType STRUCTURED = MEMBERS.add("Structured", 30);
    public static final SqlDbType DATE = MEMBERS.add("Date", 31);
    public static final SqlDbType TIME = MEMBERS.add("Time", 32);
    public static final SqlDbType DATE_TIME2 = MEMBERS.add("DateTime2", 33);
    public static final SqlDbType DATE_TIME_OFFSET = MEMBERS.add("DateTimeOffset", 34);

    private SqlDbType(long bits) {
        super(MEMBERS, bits);
    }

    public static SqlDbType of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
