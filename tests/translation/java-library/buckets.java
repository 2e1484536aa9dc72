import java.util.*;

public class Main {
    public static void main(String[] args) {
        Random random = new Random(7);
        for (int step : new int[] {64, 256, 1000, 4096, 65537}) {
            Map<Integer, Integer> crowded = new HashMap<>();
            for (int round = 1; round <= 600; round++) {
                int key = random.nextInt(150) * step;
                switch (random.nextInt(round > 400 ? 8 : 4)) {
                    case 0, 1 -> crowded.put(key, round);
                    case 2 -> crowded.merge(key, 1, Integer::sum);
                    default -> crowded.remove(key);
                }
                if (round % 150 == 0) crowded.keySet().removeIf(own -> random.nextInt(4) == 0);
                if (round % 50 == 0) System.out.println(crowded.keySet());
            }
        }
        Set<String> colliding = new HashSet<>(64);
        for (int bits = 0; bits < 32; bits++) colliding.add(Integer.toBinaryString(32 + bits * 7 % 32).replace("0", "Aa").replace("1", "BB"));
        System.out.println(colliding);
    }
}
