package bridge.support;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** IEnumerator. */
public interface Enumerator<T> extends Disposable {
    boolean moveNext();

    T getCurrent();

    default void reset() {
        throw new NotSupportedException();
    }

    @Override
    default void close() {}

    static <T> Enumerator<T> of(Iterable<T> items) {
        Iterator<T> iterator = items.iterator();
        if (iterator instanceof Reader<T> reader) {
            return reader.source;
        }
        return new Enumerator<T>() {
            private T current;

            @Override
            public boolean moveNext() {
                boolean hasNext = iterator.hasNext();
                current = hasNext ? iterator.next() : null;
                return hasNext;
            }

            @Override
            public T getCurrent() {
                return current;
            }

            @Override
            public void close() {
                if (iterator instanceof Disposable disposable) {
                    disposable.close();
                }
            }
        };
    }

    /** Reads an enumerator as Java reads an iterator. */
    final class Reader<T> implements Iterator<T>, Disposable {
        private final Enumerator<T> source;
        private Boolean hasNext;

        @SuppressWarnings("unchecked")
        public Reader(Enumerator<? extends T> source) {
            this.source = (Enumerator<T>) source;
        }

        @Override
        public boolean hasNext() {
            if (hasNext == null) {
                hasNext = source.moveNext();
            }
            return hasNext;
        }

        @Override
        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            hasNext = null;
            return source.getCurrent();
        }

        @Override
        public void close() {
            source.close();
        }
    }
}
