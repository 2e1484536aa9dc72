import java.util.*;
import java.util.stream.*;

public class Main {
    static abstract class Widget { Widget() { describe(); } abstract void describe(); }
    class Button extends Widget {
        Button() { this(1); }
        Button(int... sizes) { System.out.println(sizes.length); }
        void describe() { System.out.println("in " + title); }
    }
    static class Wrapped extends RuntimeException {
        @Override public Throwable getCause() { return super.getCause() == null ? new IllegalStateException("root") : super.getCause(); }
        @Override public String getLocalizedMessage() { return "local " + super.getLocalizedMessage(); }
    }
    static class Stock<T> {
        Object[] items = {"b", "a"};
        @SuppressWarnings("unchecked") T[] all() { return Arrays.copyOf((T[]) items, 2); }
    }
    String title = "form";
    static volatile long total = 5; static volatile Double ratio; static final StringBuffer LOG = new StringBuffer();
    static final List<String> QUEUE = new ArrayList<>(List.of("a", "b", "c"));
    static void error() { try { drop(null); } catch (Exception e) { error(); } }
    static void drop(String item) { QUEUE.remove(item); }
    static boolean same(Integer a, Integer b) { return a == b; }
    static <T> boolean alike(T a, T b) { return a == b || a.equals(b); }

    public static void main(String[] args) throws Exception {
        Integer big = 1000, copy = big, other = 1000, counted = 999; counted++;
        System.out.println((big == copy) + " " + (big == other) + " " + (counted == big) + " " + same(1000, 1000) + " " + same(5, 5) + " " + alike(big, other) + " " + (new Short((short) 1) == Short.valueOf((short) 1)));
        final int two = 2; String empty = "", word = "a2";
        System.out.println((word == "a" + two) + " " + (word + empty == word) + " " + (new String(word) == word) + " " + ((word + empty).intern() == word));
        new Main().new Button();
        class Label extends Widget { void describe() { System.out.println("label " + word); } }
        new Label();
        Throwable failure = new Wrapped();
        System.out.println(failure.getCause().getMessage() + " " + failure);
        total += 3; total++; ratio = 0.5;
        for (String item : QUEUE) if (item.equals("b")) drop(item);
        System.out.println(total * ratio + " " + QUEUE + new Stock<Object>().all().length);
        Stream<String> once = QUEUE.stream();
        try { System.out.println(once.count()); once.forEach(System.out::println); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        try { try { int size = -1; System.out.println(new int[size]); } catch (ArithmeticException e) { System.out.println("arithmetic"); } } catch (NegativeArraySizeException e) { System.out.println("negative"); }
        Runnable write = () -> { for (int i = 0; i < 20000; i++) LOG.append('x').append(i % 10); };
        Thread second = new Thread(write); second.start(); write.run(); second.join();
        System.out.println(LOG.length());
        System.out.println(Main.class.getDeclaredConstructor().newInstance().title);
        try { Wrapped.class.getConstructor(String.class); } catch (NoSuchMethodException e) { System.out.println("no constructor"); }
    }
}
