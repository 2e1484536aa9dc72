package bridge.support.struts;

import java.io.Serializable;
import java.util.Objects;

/** An option of a list. Two are equal if their values are, and they sort by label. */
public class LabelValueBean implements Comparable<Object>, Serializable {
    private String label;
    private String value;

    public LabelValueBean() {
    }

    public LabelValueBean(String label, String value) {
        this.label = label;
        this.value = value;
    }

    public String getLabel() { return label; }
    public void setLabel(String label) { this.label = label; }

    public String getValue() { return value; }
    public void setValue(String value) { this.value = value; }

    @Override
    public int compareTo(Object other) {
        return label.compareTo(((LabelValueBean) other).label);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LabelValueBean bean && Objects.equals(value, bean.value);
    }

    @Override
    public int hashCode() {
        return value == null ? 17 : value.hashCode();
    }

    @Override
    public String toString() {
        return "LabelValueBean[" + label + ", " + value + "]";
    }
}
