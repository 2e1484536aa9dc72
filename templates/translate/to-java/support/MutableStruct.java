package bridge.support;

/** A struct that changes in place, so that generic code must copy it wherever C# does. */
public interface MutableStruct {
    Object copy();
}
