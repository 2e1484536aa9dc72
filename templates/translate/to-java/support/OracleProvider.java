package bridge.support;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Properties;

/** ODP.NET and System.Data.OracleClient, over Oracle's thin driver. */
public final class OracleProvider extends DbProvider {
    public static final OracleProvider INSTANCE = new OracleProvider(true);
    public static final OracleProvider BY_NAME = new OracleProvider(false);

    private final boolean isOdp;

    private OracleProvider(boolean isOdp) {
        this.isOdp = isOdp;
    }

    @Override
    String jdbcUrl(ConnectionString settings, Properties properties) {
        return "jdbc:oracle:thin:@" + settings.first("datasource", "server");
    }

    @Override
    boolean bindsByPosition() {
        return isOdp;
    }

    @Override
    Object toJdbc(Object value) {
        return value instanceof Guid id ? id.toBytes() : super.toJdbc(value);
    }

    /** ODP.NET gives the smallest type that holds a whole NUMBER. */
    @Override
    Object read(ResultSet row, int column) throws SQLException {
        Object value = super.read(row, column);
        int digits = row.getMetaData().getPrecision(column);
        if (!isOdp || !(value instanceof Decimal) || digits == 0 || digits > 18 || row.getMetaData().getScale(column) != 0) {
            return value;
        }
        return digits < 5 ? (Object) row.getShort(column) : digits < 10 ? (Object) row.getInt(column) : (Object) row.getLong(column);
    }
}
