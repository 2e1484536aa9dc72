import java.util.*;
import java.util.concurrent.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<List<Integer>> kinds = Arrays.asList(new ArrayList<>(List.of(3, 1, 2, 1)), new LinkedList<>(List.of(3, 1, 2, 1)), new Vector<>(List.of(3, 1, 2, 1)), Arrays.asList(3, 1, 2, 1), List.of(3, 1, 2, 1), Collections.unmodifiableList(Arrays.asList(3, 1, 2, 1)), Collections.synchronizedList(new ArrayList<>(List.of(3, 1, 2, 1))), new ArrayList<>(List.of(9, 3, 1, 2, 1, 9)).subList(1, 5));
        for (List<Integer> list : kinds) {
            Show.kinds(() -> list, () -> list.hashCode(), () -> list.equals(List.of(3, 1, 2, 1)), () -> list.lastIndexOf(1),
                    () -> list.contains(1L), () -> list.contains(null), () -> list.get(4), () -> list.set(0, 5),
                    () -> list.add(null), () -> list.remove(Integer.valueOf(7)), () -> list.remove(1),
                    () -> list.removeIf(x -> x == null), () -> list.addAll(1, List.of(8, 0)),
                    () -> list.retainAll(Set.of(0, 1, 2, 3, 5)), () -> list);
            Show.kinds(() -> { list.sort(Comparator.reverseOrder()); return list; },
                    () -> { Collections.rotate(list, 1); return list; },
                    () -> { Collections.shuffle(list, new Random(1)); return list; },
                    () -> { list.subList(1, 3).clear(); return list; },
                    () -> { for (Integer x : list) list.set(0, x); return list; },
                    () -> { for (Integer x : list) list.add(x); return list; });
            ListIterator<Integer> it = list.listIterator();
            Show.kinds(() -> { it.remove(); return list; }, () -> it.next(), () -> { it.add(7); return it.nextIndex(); },
                    () -> it.previous(), () -> { it.set(6); return list; }, () -> { it.remove(); return list; },
                    () -> it.previous(), () -> it.previous(), () -> list.add(4), () -> it.next());
        }
        List<List<String>> nested = new ArrayList<>();
        nested.add(new ArrayList<>(List.of("a")));
        Show.all(() -> nested.contains(List.of("a")), () -> nested.indexOf(Arrays.asList("a")),
                () -> nested.remove(List.of("a")), () -> Collections.max(nested, (a, b) -> 0), () -> Collections.nCopies(2, "x"),
                () -> Collections.frequency(List.of(1, 1), 1), () -> Collections.binarySearch(List.of(1, 3, 3, 3, 9), 4),
                () -> Collections.emptyList().remove("x"), () -> Set.of(1, 1),
                () -> Arrays.toString(List.of("a").toArray(new String[] {"x", "y", "z"})));
        for (String gone : List.of("a", "b", "c")) {
            List<String> letters = new ArrayList<>(List.of("a", "b", "c"));
            Show.kinds(() -> { for (String letter : letters) if (letter.equals(gone)) letters.remove(letter); return letters; });
        }
        Random random = new Random(7);
        List<String> words = new ArrayList<>();
        for (int i = 0; i < 100; i++) words.add((char) ('a' + random.nextInt(5)) + "" + i);
        words.sort(Comparator.comparing(word -> word.charAt(0)));
        List<String> few = new ArrayList<>(words.subList(10, 35));
        few.sort((a, b) -> a.length() > b.length() ? 1 : -1);
        Show.all(() -> words, () -> few);
        PriorityQueue<String> heap = new PriorityQueue<>(Comparator.comparing(word -> word.length()));
        heap.addAll(few);
        Show.all(() -> heap, () -> heap.poll(), () -> heap.remove(few.get(9)), () -> heap,
                () -> heap.removeIf(word -> word.endsWith("1")), () -> heap, () -> new PriorityQueue<>(few),
                () -> new PriorityQueue<String>().remove());
        for (Deque<String> deque : List.<Deque<String>>of(new ArrayDeque<>(), new LinkedList<>())) {
            Show.kinds(() -> deque.peek(), () -> deque.pop(), () -> deque.getLast(), () -> deque.offerFirst("a"),
                    () -> deque.add("b"), () -> { deque.push("b"); return deque; }, () -> deque.add(null),
                    () -> deque.removeLastOccurrence("b"), () -> deque.descendingIterator().next(), () -> deque.element(),
                    () -> deque.pollLast(), () -> deque);
        }
        Stack<Integer> stack = new Stack<>();
        Show.all(() -> stack.pop(), () -> stack.push(1), () -> stack.push(2), () -> stack.search(1), () -> stack,
                () -> stack.firstElement(), () -> stack.empty(), () -> Collections.list(stack.elements()));
        List<String> shared = new CopyOnWriteArrayList<>(List.of("a", "b"));
        for (String s : shared) shared.add(s + s);
        int[] numbers = {5, -1, 3};
        double[] reals = {0.0, Double.NaN, -0.0, -1};
        String[][] grid = {{"b", "B", "a"}, null};
        Arrays.sort(reals);
        Arrays.sort(grid[0]);
        Show.all(() -> shared, () -> Arrays.toString(reals), () -> Arrays.deepToString(grid), () -> Arrays.deepHashCode(grid),
                () -> Arrays.hashCode(numbers), () -> Arrays.toString(Arrays.copyOfRange(numbers, 2, 5)),
                () -> Arrays.copyOfRange(numbers, 2, 1), () -> Arrays.equals(numbers, numbers.clone()),
                () -> Arrays.binarySearch(grid[0], "c"), () -> Arrays.toString(new byte[] {-1}),
                () -> Arrays.toString(new boolean[1]), () -> Arrays.compare(numbers, new int[] {5}));
        BitSet bits = new BitSet();
        bits.set(2, 5);
        bits.flip(70);
        Show.all(() -> bits, () -> bits.hashCode(), () -> bits.nextClearBit(2), () -> bits.nextSetBit(5), () -> bits.length());
        List<String> fixed = List.of("a", "b", "c");
        String none = null;
        Show.kinds(() -> fixed.indexOf(null), () -> fixed.indexOf(none), () -> fixed.lastIndexOf(null), () -> List.of().indexOf(null), () -> fixed.subList(0, 1).contains(null),
                () -> Collections.unmodifiableList(fixed).indexOf(null), () -> Arrays.asList("a", null).indexOf(null), () -> fixed.stream().toList().indexOf(null));
        Vector<String> old = new Vector<>(fixed);
        Show.all(() -> old.elementAt(3), () -> old.get(3), () -> old.elementAt(1), () -> { old.setElementAt("x", 4); return old; }, () -> { old.removeElementAt(3); return old; },
                () -> { old.removeElementAt(-1); return old; }, () -> { old.insertElementAt("x", 5); return old; }, () -> { old.add(4, "x"); return old; });
        Show.kinds(() -> { Callable<Integer> length = none::length; return "made"; }, () -> { Callable<Integer> size = fixed::size; return size.call(); },
                () -> fixed.stream().limit(0).filter(none::equals).count());
    }
}
