package bridge.support;

import java.util.ArrayList;

/** A command's parameters. Names ignore case and the mark before them. */
@OriginalName("System.Data.Common.DbParameterCollection")
public final class DbParameters extends ArrayList<DbParameter> {
    public DbParameter append(DbParameter parameter) {
        add(parameter);
        return parameter;
    }

    /** Gives its position. */
    public int appendObject(Object parameter) {
        add((DbParameter) parameter);
        return size() - 1;
    }

    public void appendAll(Object array) {
        for (Object parameter : (Object[]) array) {
            add((DbParameter) parameter);
        }
    }

    public DbParameter get(String name) {
        int index = indexOf(name);
        if (index < 0) {
            throw new IndexOutOfBoundsException("The collection has no parameter named '" + name + "'.");
        }
        return get(index);
    }

    public int indexOf(String name) {
        for (int index = 0; index < size(); index++) {
            if (get(index).bareName().equalsIgnoreCase(DbParameter.withoutPrefix(name))) {
                return index;
            }
        }
        return -1;
    }
}
