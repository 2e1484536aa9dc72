package bridge.support;

/** Combines hash codes, to another result than .NET does. */
public final class HashCode {
    private int hash = 1;

    public void add(int part) {
        hash = 31 * hash + part;
    }

    public int toHashCode() {
        return hash;
    }
}
