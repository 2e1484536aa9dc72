package bridge.support;

/** Tables in memory, without relations or constraints. */
@OriginalName("System.Data.DataSet")
public final class DataSet implements Disposable {
    private final NamedList<DataTable> tables = new NamedList<>(DataTable::getTableName);

    public NamedList<DataTable> getTables() {
        return tables;
    }

    DataTable tableFor(String name) {
        return tables.get(name) != null ? tables.get(name) : tables.append(new DataTable(name));
    }

    @Override
    public void close() {}
}
