namespace BridgeSupport
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Globalization;
    using System.IO;
    using System.Text;
    using System.Threading;

    /// <summary>Runs the cases that Bridge sends. src/testgen/unit/runner/wire.rs describes the messages.</summary>
    public static class Runner
    {
        /// <summary>What an observer gives when it does not apply.</summary>
        public static readonly object Absent = new object();

        const int Returned = 0, Threw = 1, Crashed = 2, SetupThrew = 3, Forbidden = 4, Exhausted = 5, Unusable = 6, Lost = 7;
        const int Observe = 1, Describe = 2, AllGoals = 4, NoGoals = 8, Before = 16;
        const int Fuel = 20000, StartFuel = 50000000, PatienceSeconds = 5, MostObservations = 300, MostItems = 40;
        const int Idle = int.MaxValue;

        static readonly Stream pipe = new BufferedStream(Console.OpenStandardOutput(), 1 << 16);
        static readonly MemoryStream answer = new MemoryStream();
        static readonly BinaryWriter output = new BinaryWriter(answer);
        static readonly List<Tuple<object[], int, int>> watched = new List<Tuple<object[], int, int>>();
        static readonly List<Type> stateful = new List<Type>();
        static BinaryReader input;
        static bool[] settled, noGoals, allGoals;
        static float[] nearest;
        static int[][] observers;
        static int mode, calls, failedCall, observations;
        static object receiver;
        static int quartersLeft = Idle;

        public static void Main()
        {
            var requests = new BinaryReader(new BufferedStream(Console.OpenStandardInput(), 1 << 16));
            Console.SetIn(TextReader.Null);
            Console.SetOut(TextWriter.Null);
            Console.SetError(TextWriter.Null);
            Thread.CurrentThread.CurrentCulture = Thread.CurrentThread.CurrentUICulture = CultureInfo.InvariantCulture;
            new Thread(Watch) { IsBackground = true }.Start();
            try
            {
                while (true)
                {
                    input = new BinaryReader(new MemoryStream(requests.ReadBytes(requests.ReadInt32())));
                    while (input.BaseStream.Position < input.BaseStream.Length) Obey(input.ReadInt32());
                    pipe.Flush();
                }
            }
            catch (IOException)
            {
                Halt();
            }
        }

        static void Halt() { System.Diagnostics.Process.GetCurrentProcess().Kill(); }

        static void Watch()
        {
            do Thread.Sleep(250); while (Interlocked.Decrement(ref quartersLeft) > 0);
            pipe.Write(new byte[] { 4, 0, 0, 0, Lost, 0, 0, 0 }, 0, 8);
            pipe.Flush();
            Halt();
        }

        static void Obey(int command)
        {
            if (command == 0) { Configure(); return; }
            if (command == 1) { settled[input.ReadInt32()] = input.ReadInt32() != 0; return; }
            long end = input.ReadInt32() + input.BaseStream.Position;
            answer.SetLength(0);
            for (int i = 0; i < 5; i++) output.Write(0);
            Interlocked.Exchange(ref quartersLeft, PatienceSeconds * 4);
            int[] header = command == 2 ? Load() : Run();
            Report();
            Interlocked.Exchange(ref quartersLeft, Idle);
            answer.Position = 0;
            output.Write((int)answer.Length - 4);
            foreach (int number in header) output.Write(number);
            answer.WriteTo(pipe);
            input.BaseStream.Position = end;
        }

        static void Configure()
        {
            int goals = input.ReadInt32();
            settled = new bool[goals];
            allGoals = new bool[goals];
            noGoals = Array.ConvertAll(settled, no => true);
            nearest = Array.ConvertAll(settled, no => Probe.Far);
            Probe.Distances = (float[])nearest.Clone();
            Probe.Lefts = new object[goals];
            Probe.Rights = new object[goals];
            Probe.Touched = new int[goals];
            observers = new int[input.ReadInt32()][];
            for (int type = 0; type < observers.Length; type++)
                observers[type] = Array.ConvertAll(new int[input.ReadInt32() * 2], zero => input.ReadInt32());
        }

        static void Begin(int fuel)
        {
            for (int i = 0; i < Probe.TouchedCount; i++) Probe.Distances[Probe.Touched[i]] = Probe.Far;
            Probe.TouchedCount = observations = calls = 0;
            Probe.Muted = (mode & NoGoals) != 0 ? noGoals : (mode & AllGoals) != 0 ? allGoals : settled;
            Probe.Fuel = fuel;
            Probe.Forbidden = -1;
            Probe.Varies = Probe.Observing = false;
            Probe.HashesRead = 0;
            Probe.Thrown = null;
            watched.Clear();
        }

        static int[] Load()
        {
            mode = AllGoals;
            Begin(StartFuel);
            try
            {
                Probe.ClockShiftHours = input.ReadInt32();
                Type type = Type.GetType(Text(), true);
                System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor(type.TypeHandle);
                if (input.ReadInt32() != 0)
                {
                    StaticState.Restore(type);
                    stateful.Add(type);
                }
                return new[] { Returned };
            }
            catch (Exception)
            {
                return new[] { Unusable };
            }
        }

        static int[] Run()
        {
            mode = input.ReadInt32();
            Begin(Fuel);
            Probe.Mutant = input.ReadInt32();
            Probe.ClockShiftHours = input.ReadInt32();
            int resultType = input.ReadInt32(), status = Returned;
            var result = new object[1];
            Exception failure = null;
            try
            {
                Evaluate(result, 0, null, true);
            }
            catch (Exception thrown)
            {
                failure = thrown;
                bool broken = thrown is Probe.Stop || thrown is TypeInitializationException || thrown is TypeLoadException || thrown is FileNotFoundException || thrown is MissingMemberException;
                bool accident = thrown is NullReferenceException || thrown is InvalidCastException || thrown is IndexOutOfRangeException || thrown is ArgumentException;
                status = broken ? Unusable : failedCall > 0 ? SetupThrew : accident && thrown != Probe.Thrown ? Crashed : Threw;
            }
            bool exhausted = Probe.Fuel < 0 || failure is OutOfMemoryException || failure is InsufficientExecutionStackException;
            int work = (int)(Fuel - Probe.Fuel);
            Probe.Observing = true;
            if (Probe.Varies) status = Unusable;
            if ((mode & Observe) != 0 && status <= Crashed && !exhausted) ObserveAll(result[0], resultType, failure);
            if (exhausted) status = Exhausted;
            if (Probe.Forbidden >= 0) status = Forbidden;
            Probe.Mutant = -1;
            return new[] { status, status == Forbidden ? Probe.Forbidden : failedCall, work, observations };
        }

        static void Report()
        {
            output.Write(Probe.TouchedCount);
            for (int i = 0; i < Probe.TouchedCount; i++)
            {
                int goal = Probe.Touched[i];
                float distance = Probe.Distances[goal];
                bool hint = distance > 0 && distance <= nearest[goal] && Probe.Lefts[goal] != null && Probe.Rights[goal] != null;
                output.Write(hint ? ~goal : goal);
                output.Write(distance);
                if (!hint) continue;
                nearest[goal] = distance;
                Put(Hint(Probe.Lefts[goal]));
                Put(Hint(Probe.Rights[goal]));
            }
            Probe.Muted = noGoals;
            Probe.Fuel = StartFuel;
            foreach (Type type in stateful)
                if (StaticState.Restore(type)) Put(type.FullName);
        }

        static string Hint(object operand)
        {
            string text = Kind(operand) == null ? "" : Description(operand);
            return text.Length > 200 ? "" : text;
        }

        static void Evaluate(object[] holder, int index, object[] siblings, bool isRoot)
        {
            char tag = (char)input.ReadByte();
            switch (tag)
            {
                case 'n': holder[index] = null; return;
                case '=': holder[index] = siblings[0]; return;
                case 's': holder[index] = Text(); return;
                case 'z': holder[index] = input.ReadInt64() != 0; return;
                case 'c': holder[index] = (char)input.ReadInt64(); return;
                case 'b': holder[index] = (sbyte)input.ReadInt64(); return;
                case 'B': holder[index] = (byte)input.ReadInt64(); return;
                case 'h': holder[index] = (short)input.ReadInt64(); return;
                case 'H': holder[index] = (ushort)input.ReadInt64(); return;
                case 'i': holder[index] = (int)input.ReadInt64(); return;
                case 'I': holder[index] = (uint)input.ReadInt64(); return;
                case 'l': holder[index] = input.ReadInt64(); return;
                case 'L': holder[index] = input.ReadUInt64(); return;
                case 'f': holder[index] = (float)input.ReadDouble(); return;
                case 'd': holder[index] = input.ReadDouble(); return;
                case 'm': holder[index] = decimal.Parse(Text(), CultureInfo.InvariantCulture); return;
                case 'w':
                    watched.Add(Tuple.Create(holder, index, input.ReadInt32()));
                    Evaluate(holder, index, siblings, false);
                    return;
            }
            int call = calls++, operation = input.ReadInt32();
            var arguments = new object[input.ReadInt32()];
            for (int i = 0; i < arguments.Length; i++) Evaluate(arguments, i, arguments, false);
            if (tag != 'C' && arguments[0] == null) throw new Probe.Stop();
            failedCall = call;
            receiver = tag == 'C' ? null : arguments[0];
            if (isRoot && (mode & Before) != 0) return;
            object result = Operations.Call(operation, arguments);
            holder[index] = tag == 'T' ? arguments[0] : result;
        }

        static void ObserveAll(object result, int resultType, Exception failure)
        {
            var path = new int[8];
            if (failure != null)
            {
                Type type = failure.GetType();
                while (type.IsGenericType || !type.IsVisible && (type.IsNested || type.Assembly != typeof(Runner).Assembly)) type = type.BaseType;
                Note(path, 1, type == failure.GetType() ? "throws" : "throws-subclass", type.Namespace + ":" + type.FullName.Replace('+', '.'));
                // Each runtime adds the parameter's name to an ArgumentException's message in its own way.
                var argument = failure as ArgumentException;
                try
                {
                    if (failure == Probe.Thrown && (argument == null || argument.ParamName == null) && failure.Message != DefaultMessage(type)) Note(path, 1, "message", failure.Message);
                }
                catch (Exception) { /* The exception's class is still worth pinning. */ }
                return;
            }
            Note(path, 1, "returns", "");
            if (result != null && result == receiver && Kind(result) == null) Note(path, 1, "same", "");
            else if (resultType >= 0 && (mode & Before) == 0) Look(result, resultType, path, 1, 4);
            foreach (var subject in watched)
            {
                path[0]++;
                Probe.HashesRead = 0;
                Look(subject.Item1[subject.Item2], subject.Item3, path, 1, 3);
            }
        }

        /// <summary>The runtime's own wording, which is no behaviour of the code under test.</summary>
        static string DefaultMessage(Type type)
        {
            bool isPlatform = type.Assembly == typeof(object).Assembly && type.GetConstructor(Type.EmptyTypes) != null;
            return isPlatform ? ((Exception)Activator.CreateInstance(type)).Message : "Exception of type '" + type.FullName + "' was thrown.";
        }

        static void Look(object value, int type, int[] path, int length, int depth)
        {
            string kind = Kind(value);
            if (kind != null) { Note(path, length, kind, Description(value)); return; }
            int hashesRead = Probe.HashesRead;
            string items = Items(value);
            Note(path, length, items == null ? "object" : "items", items ?? "");
            for (int i = 0; items == null && length < depth + 1 && i < observers[type].Length && observations < MostObservations; i += 2)
            {
                try
                {
                    Probe.Fuel = Fuel;
                    Probe.Varies = false;
                    Probe.HashesRead = hashesRead;
                    object part = Operations.Call(path[length] = observers[type][i], new[] { value });
                    if (part != Absent && part != value && !Probe.Varies) Look(part, observers[type][i + 1], path, length + 1, depth);
                }
                catch (Exception) { /* A getter that fails in this state shows nothing. */ }
            }
        }

        /// <summary>A short array or library list of plain values: the kind and text of each, with NUL between.</summary>
        static string Items(object value)
        {
            var list = value as IList;
            if (list == null || !(value is Array ? ((Array)value).Rank == 1 : value.GetType().Assembly != typeof(Runner).Assembly) || list.Count > MostItems) return null;
            var text = new StringBuilder();
            foreach (object item in list)
            {
                if (Kind(item) == null) return null;
                text.Append(Kind(item)).Append(' ').Append(Description(item).Replace("\u0001", "\u0001\u0001").Replace("\0", "\u0001\u0002")).Append('\0');
            }
            return text.ToString();
        }

        /// <summary>Null unless a test can write the value down.</summary>
        static string Kind(object value)
        {
            if (value == null) return "null";
            if (value is Enum) return "enum";
            switch (Type.GetTypeCode(value.GetType()))
            {
                case TypeCode.String: return "text";
                case TypeCode.Boolean: return "bool";
                case TypeCode.Char: return "char";
                case TypeCode.Double: return "double";
                case TypeCode.Single: return "float";
                case TypeCode.Decimal: return "decimal";
                case TypeCode.DateTime: return "date";
                case TypeCode.Object: case TypeCode.DBNull: return null;
                default: return "int";
            }
        }

        static string Description(object value)
        {
            if (value is char) return ((int)(char)value).ToString();
            if (value is DateTime) return ((DateTime)value).ToString("yyyy-MM-dd HH:mm:ss.fff", CultureInfo.InvariantCulture);
            if (value is double || value is float) return ((IFormattable)value).ToString("R", CultureInfo.InvariantCulture);
            return Convert.ToString(value, CultureInfo.InvariantCulture) ?? "";
        }

        static void Note(int[] path, int length, string kind, string text)
        {
            if (text.Length > 2000) return;
            // A string's own hash code differs from process to process.
            int hash = kind.Length * 31 + kind[0];
            foreach (char letter in text) hash = unchecked(hash * 31 + letter);
            // A value that rests on such a code is often the same by luck; the code itself is not.
            if ((mode & AllGoals) != 0) hash = unchecked(hash + Probe.HashesRead);
            Probe.HashesRead = 0;
            for (int i = 0; i < length; i++) hash = unchecked(hash * 1000003 + path[i]);
            observations++;
            output.Write(hash);
            if ((mode & Describe) == 0) return;
            output.Write(length);
            for (int i = 0; i < length; i++) output.Write(path[i]);
            Put(kind);
            Put(text);
        }

        static void Put(string text)
        {
            output.Write(text.Length);
            foreach (char letter in text) output.Write((ushort)letter);
        }

        static string Text() { return Encoding.UTF8.GetString(input.ReadBytes(input.ReadInt32())); }

        public static T[] Items<T>(object[] items) { return Array.ConvertAll(items, item => (T)item); }

        public static Dictionary<K, V> Pairs<K, V>(object[] items)
        {
            var map = new Dictionary<K, V>();
            for (int i = 0; i < items.Length; i += 2) map.Add((K)items[i], (V)items[i + 1]);
            return map;
        }
    }
}
