package bridge.support;

/** Fills tables from a command, and opens its connection for that long if it is closed. */
@OriginalName("System.Data.Common.DbDataAdapter")
public final class DbDataAdapter implements Disposable {
    private DbCommand command;

    public DbDataAdapter(DbCommand command) {
        this.command = command;
    }

    public DbCommand getSelectCommand() {
        return command;
    }

    public void setSelectCommand(DbCommand command) {
        this.command = command;
    }

    private DbDataReader select() {
        boolean wasClosed = command.getConnection().getState() == ConnectionState.CLOSED;
        try (DbConnection opened = wasClosed ? command.getConnection() : null) {
            if (wasClosed) {
                opened.open();
            }
            return command.executeReader();
        }
    }

    public int fill(DataTable table) {
        return table.append(select());
    }

    /** Later results go to tables whose names end in 1, 2 and so on. Gives the rows of the first. */
    public int fill(DataSet set, String name) {
        DbDataReader reader = select();
        int count = reader.getFieldCount() == 0 ? 0 : set.tableFor(name).append(reader);
        for (int number = 1; reader.nextResult(); number++) {
            set.tableFor(name + number).append(reader);
        }
        return count;
    }

    @Override
    public void close() {}
}
