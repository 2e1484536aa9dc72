package bridge.support;

import java.util.List;

/** A view of part of an array or string. The default span is null. */
public record Span<T>(List<T> items, boolean isText) {
    public static Span<Character> ofText(String text) {
        return text == null ? null : new Span<>(ArrayViews.of(text), true);
    }

    public static <T> Span<T> ofArray(Object array) {
        return array == null ? null : new Span<>(ArrayOps.asList(array), array instanceof char[]);
    }

    public static <T> List<T> itemsOf(Span<T> span) {
        return span == null ? List.of() : span.items;
    }

    public static <T> T itemAt(Span<T> span, int index) {
        if (index < 0 || index >= itemsOf(span).size()) {
            throw new IndexOutOfBoundsException();
        }
        return span.items.get(index);
    }

    public static <T> Span<T> slice(Span<T> span, int start) {
        return slice(span, start, itemsOf(span).size() - start);
    }

    public static <T> Span<T> slice(Span<T> span, int start, int length) {
        if (start < 0 || length < 0 || length > itemsOf(span).size() - start) {
            throw new ArgumentOutOfRangeException();
        }
        return span == null ? null : new Span<>(span.items.subList(start, start + length), span.isText);
    }

    public static Span<Character> trimmed(Span<Character> span) {
        String text = Text.of(span);
        return slice(span, text.length() - Strings.trimStart(text).length(), Strings.trim(text).length());
    }

    @Override
    public String toString() {
        if (!isText) {
            throw new Untranslated("the text of a span of something other than characters");
        }
        return Strings.join("", items);
    }

    /** Unlike a slice, names what is out of range. */
    public static Span<Character> ofText(String text, int start, Integer length) {
        try {
            return length == null ? slice(ofText(text), start) : slice(ofText(text), start, length);
        } catch (ArgumentOutOfRangeException unnamed) {
            throw new ArgumentOutOfRangeException("start");
        }
    }
}
