package bridge.support;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.Objects;

/** A linked list whose nodes the caller can hold. */
@OriginalName("System.Collections.Generic.LinkedList`1")
public class NodeList<T> extends AbstractCollection<T> {
    /** Joins the two ends into a ring. */
    private final Node<T> anchor = new Node<>(null);
    private int size;
    private int changes;

    public NodeList() {
        anchor.next = anchor;
        anchor.previous = anchor;
    }

    public NodeList(Iterable<? extends T> items) {
        this();
        items.forEach(this::add);
    }

    public static final class Node<T> {
        private T value;
        private NodeList<T> list;
        private Node<T> next;
        private Node<T> previous;

        public Node(T value) {
            this.value = value;
        }

        public T getValue() {
            return value;
        }

        public void setValue(T value) {
            this.value = value;
        }

        public Node<T> getNext() {
            return next == null || next.list == null ? null : next;
        }

        public Node<T> getPrevious() {
            return previous == null || previous.list == null ? null : previous;
        }
    }

    public Node<T> getFirst() {
        return anchor.getNext();
    }

    public Node<T> getLast() {
        return anchor.getPrevious();
    }

    public Node<T> addFirst(Node<T> node) {
        return link(anchor, node);
    }

    public Node<T> addLast(Node<T> node) {
        return link(anchor.previous, node);
    }

    public Node<T> addAfter(Node<T> place, Node<T> node) {
        return link(owned(place), node);
    }

    public Node<T> addBefore(Node<T> place, Node<T> node) {
        return link(owned(place).previous, node);
    }

    private Node<T> link(Node<T> before, Node<T> node) {
        if (node.list != null) {
            throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
        }
        node.list = this;
        node.previous = before;
        node.next = before.next;
        before.next.previous = node;
        before.next = node;
        size++;
        changes++;
        return node;
    }

    private Node<T> owned(Node<T> node) {
        ArgumentNullException.throwIfNull(node, "node");
        if (node.list != this) {
            throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
        }
        return node;
    }

    public void removeNode(Node<T> node) {
        owned(node).previous.next = node.next;
        node.next.previous = node.previous;
        node.list = null;
        node.next = null;
        node.previous = null;
        size--;
        changes++;
    }

    public void removeEnd(boolean first) {
        if (size == 0) {
            throw new InvalidOperationException("The LinkedList is empty.");
        }
        removeNode(first ? getFirst() : getLast());
    }

    public Node<T> find(Object value) {
        Node<T> node = getFirst();
        while (node != null && !Objects.equals(node.value, value)) {
            node = node.getNext();
        }
        return node;
    }

    @Override
    public boolean add(T value) {
        addLast(new Node<>(value));
        return true;
    }

    @Override
    public boolean remove(Object value) {
        Node<T> node = find(value);
        if (node != null) {
            removeNode(node);
        }
        return node != null;
    }

    @Override
    public void clear() {
        while (size > 0) {
            removeEnd(true);
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Iterator<T> iterator() {
        Iterator<T> values = java.util.stream.Stream.iterate(getFirst(), Objects::nonNull, Node::getNext).map(Node::getValue).iterator();
        return Cursor.guarded(values, () -> changes, Cursor.CHANGED_AFTER);
    }

    public Node<T> findLast(Object value) {
        Node<T> node = getLast();
        while (node != null && !Objects.equals(node.value, value)) {
            node = node.getPrevious();
        }
        return node;
    }
}
