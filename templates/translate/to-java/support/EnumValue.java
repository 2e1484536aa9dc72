package bridge.support;

/** A value of an enum that came from C#, and so has a number. */
public interface EnumValue {
    long bits();

    default boolean hasFlag(EnumValue flag) {
        return (bits() & flag.bits()) == flag.bits();
    }

    /** The size of its number. */
    default int hexDigits() {
        return 8;
    }
}
