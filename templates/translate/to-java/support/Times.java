package bridge.support;

/** How often a mock must have been called. */
public record Times(int least, int most) {
    public static Times atLeast(int least) {
        return new Times(least, Integer.MAX_VALUE);
    }
}
