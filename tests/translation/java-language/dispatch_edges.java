import java.util.*; import java.util.function.*; import java.util.stream.*;
public class Main {
    interface Check { void run() throws Throwable; }
    static void p(Object... values) { for (Object value : values) System.out.print(value + "|"); }
    static void check(Check check) {
        try { check.run(); } catch (Throwable e) { p(e instanceof NullPointerException ? "null" : e); }
        System.out.println();
    }
    static class Tags extends ArrayList<String> { public String toString() { return "Tags" + super.toString(); } }
    static class Job implements Runnable, Comparable<Job> { final String name; Job(String n) { name = n; } public void run() { p("run " + name); } public int compareTo(Job o) { return name.compareTo(o.name); } public String toString() { return "Job " + name; } }
    enum Op implements BinaryOperator<Integer> { ADD { public Integer apply(Integer a, Integer b) { return a + b; } }, MUL { public Integer apply(Integer a, Integer b) { return a * b; } } }
    static class ByLen implements Comparator<String> { int calls; public int compare(String a, String b) { calls++; return a.length() - b.length(); } }
    interface Step { int go(int x); } static class Twice implements Step { public int go(int x) { return 2 * x; } } static class Inc implements Function<Integer, Integer> { public Integer apply(Integer x) { return x + 1; } }
    static String g(Object a, Object b) { return "OO"; } static String g(long a, long b) { return "ll"; } static String g(Integer a, int b) { return "Ii"; } static String g(Long a, Long b) { return "LL"; } static String g(float a, Float b) { return "fF"; } static String g(int a, Integer b) { return "iI"; } static <T> T any() { return null; }
    static class A { String t = "A"; static String s() { return "As"; } A() { p(init()); } String init() { return "Ai"; } private String pv() { return "Ap"; } String call() { return pv(); } String o(Object x) { return "Ao"; } String o(int x) { return "Ai"; } } static class B extends A { String t = "B"; final int k = 3; int z = 4; List<String> l = new ArrayList<>(); static String s() { return "Bs"; } String init() { return "Bi" + k + z + l; } String pv() { return "Bp"; } String o(String x) { return "Bs"; } String o(long x) { return "Bl"; } String o(Object... x) { return "Bv"; } }
    enum Col { R, G, B }
    static class Nul { public String toString() { return null; } } static class NoClone { Object c() throws CloneNotSupportedException { return super.clone(); } }
    static class Cnt { static int n; int v; Integer boxed = 0; int[] arr = {0}; static Cnt one = new Cnt(); static Cnt get() { n++; return one; } long getV() { return v; } private String label; String getLabel() { return label == null ? "none" : label; } void setLabel(String l) { label = l.trim(); } private int q; int getQ() { return q; } void setQ(int x) { if (x < 0) throw new IllegalArgumentException("neg"); q = x; } void raw() { q = -1; label = " r "; } }
    static class Ent implements Map.Entry<String, Integer> { public String getKey() { return "k"; } public Integer getValue() { return 1; } public Integer setValue(Integer v) { return v; } }
    static class Strings { static <T extends CharSequence> int width(T text) { return text.length() + " a".trim().length(); } }
    interface Store<T> { <S extends T> S save(S entity); }
    static class Jobs implements Store<Job> { public <S extends Job> S save(S job) { p(job.name); return job; } }
    static <T> void copy(Collection<? extends T> from, List<? super T> to) { to.addAll(from); }
    public static void main(String[] args) {
        check(() -> { Tags t = new Tags(); t.add("a"); p(t, "" + t, t.toString(), List.of(t), String.format("%s", t)); });
        check(() -> { List<Runnable> jobs = new ArrayList<>(); Job j = new Job("a"); jobs.add(j); jobs.add(() -> p("l")); for (Runnable r : jobs) { r.run(); p(r instanceof Job); } p(jobs.get(0), jobs.contains(j), jobs.indexOf(j), jobs.get(0) == j, jobs.remove(j)); });
        check(() -> { Runnable r = new Job("b"); p(((Job) r).name, r.getClass().getSimpleName(), r.toString(), "" + r); });
        check(() -> { Object o = new Job("c"); ((Runnable) o).run(); });
        check(() -> { for (Op o : Op.values()) { BinaryOperator<Integer> f = o; p(f, Stream.of(2, 3, 4).reduce(o).get(), o.andThen(x -> x + "!").apply(2, 5), o.getClass() == Op.class, o.getDeclaringClass().getSimpleName()); } });
        check(() -> { ByLen b = new ByLen(); List<String> l = new ArrayList<>(List.of("ccc", "a", "bb", "d")); l.sort(b.reversed().thenComparing(Comparator.naturalOrder())); p(l, b.calls, new TreeSet<>(b).comparator() == b); });
        check(() -> { List<Step> l = List.of(x -> x + 1, new Twice()); for (Step s : l) p(s.go(5)); });
        check(() -> { List<Step> l = Arrays.asList(new Twice(), x -> x + 1, Math::abs); for (Step s : l) p(s.go(-5)); });
        check(() -> { List<Function<Integer, Integer>> l = List.of(new Inc(), x -> x * 3); for (var s : l) p(s.apply(5)); });
        check(() -> { Map<String, Step> l = Map.of("a", new Twice(), "b", x -> -x); p(l.get("a").go(2), l.get("b").go(2)); });
        check(() -> { int[] a = new int[2]; a[2] = 1; });
        check(() -> { p(new ArrayList<>(List.of(1)).get(3)); });
        check(() -> { p(List.of(1).get(3)); });
        check(() -> { p("abc".charAt(5)); });
        check(() -> { p(new StringBuilder("abc").charAt(5)); });
        check(() -> { new ArrayList<Integer>().add(2, 1); });
        check(() -> { Object o = "s"; p((Integer) o); });
        check(() -> { Object o = 1; p((Long) o); });
        check(() -> { Object o = new Integer[] {1}; p(o instanceof Object[], o instanceof Integer[], o instanceof int[]); });
        check(() -> { Object o = new int[] {1}; p(o instanceof Object[], o instanceof Integer[], o instanceof int[], o.getClass().getSimpleName(), o.getClass().getName(), new String[0].getClass().getName()); });
        check(() -> { p(g(null, any()));  });
        check(() -> { p(g("a", any()), g(Long.valueOf(1), any())); });
        check(() -> { B b = new B(); A a = b; p(a.t, b.t, ((A) b).t, a.s(), b.s(), a.call(), a.o("s"), b.o("s"), b.o(1), b.o(1L), b.o(1.0), b.o(1, 2)); });
        check(() -> { Col c = null; p(c == Col.R, "" + c); p(c.equals(Col.R)); });
        check(() -> { Col c = null; p(c.hashCode() * 0); });
        check(() -> { try { throw new Throwable("t"); } catch (Exception e) { p("ex"); } catch (Throwable t) { p(t); } });
        check(() -> { Object f = (Function<Integer, Integer>) x -> x + 1; p(((Function<Integer, Integer>) f).apply(1), ((Function<Object, Object>) f).apply(2)); });
        check(() -> { p(new NoClone().c() != null); });
        check(() -> { Cnt.get().v += 2; Cnt.get().v++; Cnt.get().arr[0] *= 1.5; Cnt.get().boxed++; Cnt.get().boxed += 2; int z = Cnt.get().boxed++; Cnt c = Cnt.one; c.raw(); p(Cnt.n, c.v, c.boxed, z, c.getQ(), c.getLabel()); c.setLabel(" x "); c.setQ(c.getQ()); });
        check(() -> { p(new Ent().getKey(), Map.ofEntries(new Ent())); });
        check(() -> { int[][] g = new int[2][2]; int i = 0; g[i++][i] += 5; g[1][g[0][0]++]--; long[] z = {1}; z[0] = 2; String[] s = {"a"}; s[0] += "b"; Integer[] b = {1}; b[0]++; p(b[0]++, Arrays.deepToString(g), s[0], z[0]); for (int k = 0; k < z.length; k++) p(z[k]); g[1][2]++; });
        check(() -> { int[][] rows = {{1}}; p(Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new)[0] == rows[0], Strings.width(new StringBuilder("ab"))); });
        check(() -> { Object held = 1; if (held instanceof Integer number) { number = null; p(number); } });
        check(() -> p(List.class.isInstance(new ArrayList<>()), Collection.class.isInstance(new HashMap<>()), Number.class.isAssignableFrom(Integer.class)));
        check(() -> { Store<Job> store = new Jobs(); List<Object> all = new ArrayList<>(); copy(List.of(store.save(new Job("s"))), all); p(all); });
        check(() -> p(Throwable.class.isAssignableFrom(Error.class), Exception.class.isAssignableFrom(Error.class), CharSequence.class.isInstance(new StringBuilder())));
        check(() -> { Map<String, String> names = Map.of("k", new Job("j")).entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, e -> e.getValue().name)); p(names); });
    }
}
