import java.util.*;
public class Main {
    static class Shortage extends Exception { Shortage(String sku, int missing) { super(String.format("%s is short by %d", sku, missing)); } }
    static class Lot { final String bin; int quantity; final int expires; Lot(String bin, int quantity, int expires) { this.bin = bin; this.quantity = quantity; this.expires = expires; } public String toString() { return bin + "x" + quantity; } }
    static class Warehouse {
        private final Map<String, LinkedList<Lot>> lots = new HashMap<String, LinkedList<Lot>>();
        void receive(String sku, Lot lot) {
            lots.putIfAbsent(sku, new LinkedList<Lot>());
            ListIterator<Lot> cursor = lots.get(sku).listIterator();
            while (cursor.hasNext()) if (cursor.next().expires > lot.expires) { cursor.previous(); break; }
            cursor.add(lot);
        }
        class Picking implements AutoCloseable {
            final List<Integer> taken = new ArrayList<>();
            void pick(String sku, int wanted) throws Shortage {
                for (Iterator<Lot> it = lots.getOrDefault(sku, new LinkedList<>()).iterator(); wanted > 0 && it.hasNext(); ) {
                    Lot lot = it.next(); int count = Math.min(wanted, lot.quantity);
                    taken.add(count); wanted -= count;
                    if ((lot.quantity -= count) == 0) it.remove();
                }
                if (wanted > 0) throw new Shortage(sku, wanted);
            }
            @Override public void close() { taken.remove(Integer.valueOf(5)); taken.remove(0); System.out.println(taken + " " + lots); }
        }
    }
    public static void main(String[] args) {
        Warehouse warehouse = new Warehouse();
        for (int i = 3; i > 0; i--) warehouse.receive(i == 2 ? "jam" : "tea", new Lot((char) ('A' + i) + "0" + i, i * 5, i));
        for (String sku : new String[] {"tea", "jam", "oil"})
            try (Warehouse.Picking picking = warehouse.new Picking()) { picking.pick(sku, 12); }
            catch (Shortage e) { System.out.println(e.getMessage() + " " + e.getSuppressed().length); }
    }
}
