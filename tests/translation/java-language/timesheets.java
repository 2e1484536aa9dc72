import java.time.*; import java.time.format.*; import java.util.*;
public class Main {
    interface Payable { double pay(Duration worked); default String slip(Duration worked) { return String.format(Locale.US, "%s %5.2fh %8.2f", this, worked.toMinutes() / 60f, pay(worked)); } }
    static abstract class Worker implements Payable { static int count; final int number = ++count; final String name; Worker(String name) { this.name = name; } @Override public String toString() { return getClass().getSimpleName().charAt(0) + "-" + name + number; } }
    static class Hourly extends Worker { float rate = 15.35f; Hourly(String name) { super(name); } public double pay(Duration worked) { long minutes = worked.toMinutes(); minutes *= minutes > 480 ? 1.1 : 1; return rate * minutes / 60; } }
    public static void main(String[] args) {
        Map<String, Worker> staff = new HashMap<>();
        for (Worker worker : List.of(new Hourly("ann"), new Hourly("bob") {{ rate += 5; }}, new Worker("cy") { public double pay(Duration worked) { return 52000 / 261; } @Override public String toString() { return name.toUpperCase(); } })) staff.put(worker.name, worker);
        for (String line : "ann,08:00,17:45;bob,22:30,06:10;cy,09:00,09:05;dee,01:00,02:00;ann,8h,9h".split(";")) {
            String[] parts = line.split(",");
            try {
                Duration worked = Duration.between(LocalTime.parse(parts[1]), LocalTime.parse(parts[2]));
                System.out.println(staff.get(parts[0]).slip(worked.isNegative() ? worked.plusDays(1) : worked));
            } catch (DateTimeParseException e) { System.out.println(e.getMessage()); }
            catch (NullPointerException | StringIndexOutOfBoundsException e) { System.out.println("cannot pay " + parts[0]); }
        }
    }
}
