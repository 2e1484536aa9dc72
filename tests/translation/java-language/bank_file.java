import java.io.*; import java.math.*; import java.nio.charset.StandardCharsets; import java.text.*; import java.util.*;
public class Main {
    static class BadLine extends Exception { final int number; BadLine(int number, Throwable cause) { super("line " + number, cause); this.number = number; } }
    public static void main(String[] args) throws IOException {
        String file = """
            240229C00012550ACME LTD**
            240230D00000100BAD DATE
            240301D00000099CAFÉ & CO\s

            240301C0000x000NOPE
            2403""";
        SimpleDateFormat format = new SimpleDateFormat("yyMMdd"); format.setLenient(false); format.setTimeZone(TimeZone.getTimeZone("UTC"));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(); SortedMap<Long, BigDecimal> totals = new TreeMap<>(Collections.reverseOrder());
        try (LineNumberReader reader = new LineNumberReader(new StringReader(file)); PrintWriter out = new PrintWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8))) {
            for (String line; (line = reader.readLine()) != null; ) {
                if (line.isBlank()) continue;
                try {
                    try {
                        long day = format.parse(line.substring(0, 6)).getTime() / 86_400_000;
                        BigDecimal amount = new BigDecimal(new BigInteger(line.substring(7, 15)), 2);
                        totals.merge(day, line.charAt(6) == 'D' ? amount.negate() : amount, BigDecimal::add);
                        out.printf("%03d %+.1f %s|", reader.getLineNumber(), amount, line.substring(15).replaceAll("[* ]+$", ""));
                    } catch (ParseException | NumberFormatException | StringIndexOutOfBoundsException e) { throw new BadLine(reader.getLineNumber(), e); }
                } catch (BadLine e) { System.out.println(e.getMessage() + " " + e.getCause()); }
            }
        }
        int sum = 0, unsigned = 0;
        for (byte b : bytes.toByteArray()) { sum += b; unsigned = unsigned * 31 + (b & 0xff) >>> 1; }
        System.out.println(bytes.toString("UTF-8") + sum + " " + Integer.toHexString(unsigned) + " " + totals + " " + String.format("%02x", (byte) sum));
    }
}
