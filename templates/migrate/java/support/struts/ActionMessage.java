package bridge.support.struts;

import java.io.Serializable;

/** The key of a message, and its arguments. The fields are those of Struts, so that a session can share one. */
public class ActionMessage implements Serializable {
    protected String key;
    protected Object[] values;
    protected boolean resource = true;

    public ActionMessage(String key, Object... values) {
        this.key = key;
        this.values = values == null || values.length == 0 ? null : values;
    }

    /** With false, the key is the text itself. */
    public ActionMessage(String key, boolean resource) {
        this.key = key;
        this.resource = resource;
    }

    public String getKey() { return key; }
    public Object[] getValues() { return values; }
    public boolean isResource() { return resource; }

    @Override
    public String toString() {
        return key + (values == null ? "[]" : java.util.Arrays.toString(values));
    }
}
