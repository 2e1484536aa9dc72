import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.*;

public class Main {
    static final class Money implements Comparable<Money> {
        private final BigDecimal amount;
        private final Currency currency;

        private Money(BigDecimal amount, Currency currency) {
            this.currency = currency;
            this.amount = amount.setScale(currency.getDefaultFractionDigits(), RoundingMode.HALF_EVEN);
        }

        static Money of(String amount, String code) { return new Money(new BigDecimal(amount), Currency.getInstance(code)); }

        Money plus(Money other) {
            if (!currency.equals(other.currency)) throw new IllegalArgumentException("Cannot add " + other.currency + " to " + currency.getCurrencyCode());
            return new Money(amount.add(other.amount), currency);
        }

        Money[] allocate(int... ratios) {
            long total = Arrays.stream(ratios).sum();
            long minor = amount.movePointRight(amount.scale()).longValueExact();
            long[] shares = new long[ratios.length];
            long left = minor;
            for (int i = 0; i < shares.length; i++) left -= shares[i] = minor * ratios[i] / total;
            for (int i = 0; i < left; i++) shares[i]++;
            return Arrays.stream(shares).mapToObj(s -> new Money(BigDecimal.valueOf(s, amount.scale()), currency)).toArray(Money[]::new);
        }

        @Override public int compareTo(Money o) { return amount.compareTo(o.amount); }
        @Override public boolean equals(Object o) { return o instanceof Money && amount.equals(((Money) o).amount) && currency == ((Money) o).currency; }
        @Override public int hashCode() { return Objects.hash(amount, currency.getCurrencyCode()); }
        @Override public String toString() { return currency.getCurrencyCode() + " " + amount.toPlainString(); }
    }

    public static void main(String[] args) {
        Map<String, BigDecimal> perEuro = new HashMap<>();
        perEuro.put("USD", new BigDecimal("1.0832"));
        perEuro.put("JPY", new BigDecimal("161.37"));
        perEuro.put("KWD", new BigDecimal("0.33291"));
        perEuro.put("GBP", new BigDecimal("0.8571"));
        Money fee = Money.of("1999.995", "EUR");
        for (Map.Entry<String, BigDecimal> rate : perEuro.entrySet()) {
            Money converted = new Money(fee.amount.multiply(rate.getValue()), Currency.getInstance(rate.getKey()));
            System.out.println(converted + " back at " + BigDecimal.ONE.divide(rate.getValue(), new MathContext(6)) + " " + Arrays.toString(converted.allocate(3, 3, 1)));
        }
        System.out.println(NumberFormat.getCurrencyInstance(Locale.US).format(fee.amount.negate()));
        NumberFormat percent = NumberFormat.getPercentInstance(Locale.US);
        percent.setMinimumFractionDigits(1);
        System.out.println(percent.format(0.03125));
        System.out.println(Collections.max(Arrays.asList(fee.allocate(1, 1, 1))) + " " + new HashSet<>(Arrays.asList(fee.allocate(1, 1, 1))).size());
        try {
            fee.plus(Money.of("1", "USD"));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
