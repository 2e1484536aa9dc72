package bridge.support;

/** A database's NULL, which ADO.NET tells apart from a missing value. */
@OriginalName("System.DBNull")
public final class DBNull {
    public static final DBNull VALUE = new DBNull();

    private DBNull() {}

    @Override
    public String toString() {
        return "";
    }
}
