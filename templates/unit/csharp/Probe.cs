namespace BridgeSupport
{
    using System;

    /// <summary>What the instrumented copy calls. It notes how near a run came to each goal, and switches one mutant on.</summary>
    public static class Probe
    {
        internal const float Far = float.MaxValue;

        internal static float[] Distances;
        internal static bool[] Muted;
        internal static object[] Lefts, Rights;
        internal static int[] Touched;
        internal static int TouchedCount, Mutant = -1, Forbidden, ClockShiftHours;
        internal static long Fuel;
        internal static bool Varies, Observing;
        internal static int HashesRead;
        internal static Exception Thrown;

        static object lastLeft, lastRight;
        static double gap;

        /// <summary>Ends a run. The runner does not rely on seeing it.</summary>
        internal sealed class Stop : Exception { }

        static void Near(int goal, double distance, object a, object b)
        {
            if (Muted[goal] || !(distance < Distances[goal])) return;
            if (Distances[goal] == Far) Touched[TouchedCount++] = goal;
            Distances[goal] = (float)Math.Min(distance, 1e30);
            Lefts[goal] = a;
            Rights[goal] = b;
        }

        public static void tick()
        {
            if (--Fuel < 0) throw new Stop();
        }

        public static void hit(int goal)
        {
            tick();
            if (!Observing) Near(goal, 0, null, null);
        }

        public static bool mutated(int goal)
        {
            Near(goal, 0, null, null);
            return Mutant == goal;
        }

        static bool Decide(int goal, bool value, double distance, object a, object b)
        {
            hit(value ? goal : goal + 1);
            if (!Observing) Near(value ? goal + 1 : goal, distance, a, b);
            return value != mutated(goal + 2);
        }

        public static bool test(int goal, bool value) { return Decide(goal, value, 1, null, null); }

        public static bool match(int goal, bool value) { return Decide(goal, value, gap + 1, lastLeft, lastRight); }

        static bool Compare(int goal, int op, bool less, bool equal, bool greater, double distance, object a, object b)
        {
            bool value = op < 2 ? equal == (op == 0) : (op < 4 ? less : greater) || equal && op % 2 == 1;
            if (op >= 2 && !equal) Near(goal + 3, distance + 1, a, b);
            return Decide(goal, value, distance + 1, a, b) != (op >= 2 && equal && mutated(goal + 3));
        }

        public static bool compareWhole(int goal, int op, long a, long b) { return Compare(goal, op, a < b, a == b, a > b, Math.Abs((double)a - b), a, b); }
        public static bool compareReal(int goal, int op, double a, double b) { return Compare(goal, op, a < b, a == b, a > b, Math.Abs(a - b), a, b); }
        public static bool compareDecimal(int goal, int op, decimal a, decimal b) { return Compare(goal, op, a < b, a == b, a > b, Math.Abs((double)a - (double)b), a, b); }
        public static bool compareDate(int goal, int op, DateTime a, DateTime b) { return Compare(goal, op, a < b, a == b, a > b, Math.Abs((a - b).TotalDays), a, b); }
        public static bool compareOrder(int goal, int op, long a, long b) { return Compare(goal, op, a < b, a == b, a > b, gap, lastLeft, lastRight); }

        public static T left<T>(T value)
        {
            lastLeft = value;
            return value;
        }

        public static T right<T>(T value)
        {
            lastRight = value;
            string a = lastLeft as string, b = lastRight as string;
            gap = 0;
            if (a == null || b == null) return value;
            gap = Math.Abs(a.Length - b.Length);
            for (int i = 0; i < Math.Min(Math.Min(a.Length, b.Length), 64); i++) gap += a[i] == b[i] ? 0 : 1;
            return value;
        }

        /// <summary>The operator to apply: +, -, *, / and % count from 0.</summary>
        static int Swap(int goal, int op, bool leftIsZero, bool rightIsZero, bool rightIsOne)
        {
            bool matters = op < 2 ? !rightIsZero : !leftIsZero && (op == 4 || !rightIsOne);
            return matters && mutated(goal) ? (op == 4 ? 2 : op ^ 1) : op;
        }

        public static long calculateLong(int goal, int op, long a, long b)
        {
            op = Swap(goal, op, a == 0, b == 0, b == 1);
            return op == 0 ? a + b : op == 1 ? a - b : op == 2 ? a * b : op == 3 ? a / b : a % b;
        }

        public static int calculateInt(int goal, int op, int a, int b) { return (int)calculateLong(goal, op, a, b); }

        public static double calculateDouble(int goal, int op, double a, double b)
        {
            op = Swap(goal, op, a == 0, b == 0, b == 1);
            return op == 0 ? a + b : op == 1 ? a - b : op == 2 ? a * b : op == 3 ? a / b : a % b;
        }

        public static decimal calculateDecimal(int goal, int op, decimal a, decimal b)
        {
            op = Swap(goal, op, a == 0, b == 0, b == 1);
            return op == 0 ? a + b : op == 1 ? a - b : op == 2 ? a * b : op == 3 ? a / b : a % b;
        }

        public static int negated(int goal, int value) { return value != 0 && mutated(goal) ? -value : value; }
        public static long negated(int goal, long value) { return value != 0 && mutated(goal) ? -value : value; }
        public static double negated(int goal, double value) { return value != 0 && mutated(goal) ? -value : value; }
        public static decimal negated(int goal, decimal value) { return value != 0 && mutated(goal) ? -value : value; }

        /// <summary>A stack overflow cannot be caught, so each method checks for room.</summary>
        public static void enter(int goal)
        {
            if ((Fuel & 15) == 0) System.Runtime.CompilerServices.RuntimeHelpers.EnsureSufficientExecutionStack();
            hit(goal);
        }

        public static T own<T>(T exception) where T : Exception
        {
            Thrown = exception;
            return exception;
        }

        public static T forbid<T>(int hazard)
        {
            if (Forbidden < 0) Forbidden = hazard;
            throw new Stop();
        }

        public static T after<T>(object first, T value) { return value; }

        public static void varies() { Varies = true; }

        public static int hashed(int code) { HashesRead = unchecked(HashesRead * 31 + code); return code; }
        public static int? hashed(int? code) { hashed(code ?? 0); return code; }

        public static DateTime clock(DateTime now) { return now.TimeOfDay == TimeSpan.Zero ? now.AddDays(ClockShiftHours / 24) : now.AddHours(ClockShiftHours); }
        public static DateTimeOffset clock(DateTimeOffset now) { return now.AddHours(ClockShiftHours); }
    }
}
