package bridge.support.struts;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Messages by the property that they are about. The fields are those of Struts, so that a session can share them. */
@SuppressWarnings("rawtypes")
public class ActionMessages implements Serializable {
    public static final String GLOBAL_MESSAGE = "org.apache.struts.action.GLOBAL_MESSAGE";

    protected boolean accessed;
    protected HashMap<String, ActionMessageItem> messages = new HashMap<>();
    protected int iCount;

    protected class ActionMessageItem implements Serializable {
        protected List<ActionMessage> list = new ArrayList<>();
        protected int iOrder = iCount++;
        protected String property;

        ActionMessageItem(String property) {
            this.property = property;
        }
    }

    public ActionMessages() {
    }

    public ActionMessages(ActionMessages others) {
        add(others);
    }

    private Stream<ActionMessageItem> inOrder() {
        return messages.values().stream().sorted(Comparator.comparingInt(item -> item.iOrder));
    }

    public void add(String property, ActionMessage message) {
        messages.computeIfAbsent(property, ActionMessageItem::new).list.add(message);
    }

    public void add(ActionMessages others) {
        if (others != null) {
            others.inOrder().forEach(item -> List.copyOf(item.list).forEach(message -> add(item.property, message)));
        }
    }

    public Iterator get() {
        accessed = true;
        return inOrder().flatMap(item -> item.list.stream()).toList().iterator();
    }

    public Iterator get(String property) {
        accessed = true;
        return (messages.containsKey(property) ? messages.get(property).list : List.of()).iterator();
    }

    public Iterator properties() {
        return inOrder().map(item -> item.property).toList().iterator();
    }

    public int size() {
        return inOrder().mapToInt(item -> item.list.size()).sum();
    }

    public int size(String property) {
        return messages.containsKey(property) ? messages.get(property).list.size() : 0;
    }

    public void clear() { messages.clear(); }
    public boolean isEmpty() { return messages.isEmpty(); }
    public boolean isAccessed() { return accessed; }
}
