import java.util.*;

public class Main {
    enum Method {
        STRAIGHT("SL") { double charge(Asset a, int year, double book) { return (a.cost - a.salvage) / a.life; } },
        DECLINING("DB") { double charge(Asset a, int year, double book) { return Math.min(book * 2 / a.life, book - a.salvage); } },
        DIGITS("SYD") { double charge(Asset a, int year, double book) { return (a.cost - a.salvage) * (a.life - year) / (a.life * (a.life + 1) / 2); } };

        private static final Map<String, Method> BY_CODE = new HashMap<>();
        static { for (Method m : values()) BY_CODE.put(m.code, m); }
        final String code;
        Method(String code) { this.code = code; }
        abstract double charge(Asset a, int year, double book);
        static Optional<Method> parse(String code) { return Optional.ofNullable(BY_CODE.get(code.strip().toUpperCase())); }
    }

    static class Asset {
        final String name; final double cost, salvage; final short life; final Method method;
        private Asset(Builder b) { name = b.name; cost = b.cost; salvage = b.salvage; life = b.life; method = b.method; }
        static class Builder {
            private String name; private double cost, salvage; private short life = 5; private Method method = Method.STRAIGHT;
            Builder set(String key, String value) {
                switch (key) {
                    case "name" -> name = value;
                    case "cost" -> cost = Double.parseDouble(value);
                    case "salvage", "rest" -> salvage = Double.valueOf(value);
                    case "life" -> life = Short.parseShort(value);
                    case "method" -> method = Method.parse(value).orElseThrow(() -> new IllegalArgumentException("method " + value));
                    default -> throw new UnsupportedOperationException(key);
                }
                return this;
            }
        }
    }

    public static void main(String[] args) {
        String[] rows = {"name=Van;cost=24000;rest=3e3;method=db", "name=Press;cost=12500000;life=4;method= syd", "name=Desk;cost=799.99;life=3", "name=Bad;life=40000", "name=Odd;method=x", "colour=red", "name"};
        double[][] table = new double[3][5];
        int row = 0;
        for (String text : rows) {
            try {
                Asset.Builder builder = new Asset.Builder();
                for (String pair : text.split(";")) builder.set(pair.split("=")[0], pair.split("=")[1]);
                Asset asset = new Asset(builder);
                double book = asset.cost;
                for (int year = 0; year < asset.life; year++) book -= table[row][year] = asset.method.charge(asset, year, book);
                System.out.printf("%-6s %-9s %(,14.2f %s%n", asset.name, asset.method, -book, Arrays.toString(table[row++]));
            } catch (IllegalArgumentException | UnsupportedOperationException e) {
                System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
            } catch (RuntimeException e) {
                System.out.println("Unreadable: " + e.getMessage());
            }
        }
        System.out.println(Arrays.stream(table).mapToDouble(r -> r[0]).sum());
    }
}
