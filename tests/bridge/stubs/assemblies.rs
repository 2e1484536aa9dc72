use std::sync::LazyLock;

use bridge::stubs::{Assembly, Library, open_assembly};

use super::outline::{assert_outline, names, position};
use super::{file_of, mcs};

const SHOP: &str = r#"
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
[assembly: System.Reflection.AssemblyVersion("2.5.0.17")]

namespace Shop {
    internal interface IHidden<T> {}
    internal class Secret { public class Inside {} }
    public interface ISource<out T, in U> { T Next { get; } }
    public delegate R Rule<R>(ref int count);
    public enum Level : short { Low = -1, High = 2 }

    public struct Money : IDisposable {
        public const decimal Cent = -0.01m;
        public const string Sign = "\u20ac";
        public static readonly Money Zero;
        public static implicit operator decimal(Money money) => 0;
        void IDisposable.Dispose() {}
    }

    public abstract class Shelf<K> : IDisposable, IHidden<K> where K : class, IComparable<K>, new() {
        public event Action Changed;
        public virtual int? Size { get; protected set; }
        protected internal dynamic Bag { get; private set; }
        [IndexerName("Cell")] public abstract K this[int row] { get; }
        internal void Hidden() {}
        public void Dispose() {}
        public sealed override string ToString() => "";
        ~Shelf() {}

        protected class Slot<V> where V : struct {
            public Dictionary<K, V>.Enumerator Items;
            public Slot<int> Next;
        }
        private class Cache {}
    }

    public static class Tools {
        public static T Last<T>(this IList<T> list) => list[0];
        public static T Last<T>(this T[] list, int skip) => list[0];
        internal static void Unseen(this int value) {}
        public static void Pass(ref int a, out long b, params object[] rest) { b = 0; }
        public static void Fill([Optional] object a, string b = null, Level c = Level.High, decimal d = 1.50m, float e = 0.1f) {}
        public static unsafe void Shapes(byte* start, int[,][] grid, List<dynamic> rows) {}
        public static (int Id, (string Name, bool) Tail) Pair() => (0, (null, true));
        public static List<(int Id, int Size)> Misnamed() => null;
    }
}
"#;

pub static DLL: LazyLock<Vec<u8>> = LazyLock::new(|| mcs("Shop.Core", SHOP));

fn assembly() -> Assembly {
    open_assembly(file_of(&DLL)).unwrap()
}

#[test]
fn lists_its_name_version_visible_types_and_extension_methods() {
    let assembly = assembly();
    assert_eq!(assembly.name(), "Shop.Core");
    assert_eq!(assembly.version(), "2.5.0.17");
    let expected = [
        "ISource`2",
        "Rule`1",
        "Level",
        "Money",
        "Shelf`1",
        "Tools",
        "Shelf`1+Slot`1",
    ];
    assert_eq!(
        names(&assembly),
        expected.map(|name| format!("Shop.{name}"))
    );
    let tools = &assembly.types()[position(&assembly, "Shop.Tools")];
    assert_eq!(*tools.extension_methods, ["Last"]);
}

#[test]
fn a_class_has_the_members_and_modifiers_of_its_source() {
    assert_outline(&assembly(), "Shop.Shelf`1", "
        public abstract Class Shelf<class new K: System/IComparable<K>> : System/Object, System/IDisposable
        public virtual Property System/Nullable<I32> Size {get_Size, set_Size}
        protected Property Dynamic Bag {get_Bag}
        public abstract Indexer K Cell {get_Cell}
        public Event System/Action Changed {add_Changed, remove_Changed}
        protected Constructor void <init>()
        public void Dispose()
        public final override System/String ToString()
        override protected Destructor void Finalize()
        public virtual Accessor System/Nullable<I32> get_Size()
        virtual protected Accessor void set_Size(System/Nullable<I32> value)
        protected Accessor Dynamic get_Bag()
        public abstract Accessor K get_Cell(I32 row)
        public Accessor void add_Changed(System/Action value)
        public Accessor void remove_Changed(System/Action value)");
}

#[test]
fn type_arguments_belong_to_the_segment_that_declares_them() {
    assert_outline(
        &assembly(),
        "Shop.Shelf`1+Slot`1",
        "
        protected Class Slot<struct V> : System/Object
        public Field System.Collections.Generic/Dictionary<K, V>.Enumerator Items
        public Field Shop/Shelf<K>.Slot<I32> Next
        public Constructor void <init>()",
    );
}

#[test]
fn parameters_keep_passing_defaults_and_what_attributes_add() {
    assert_outline(&assembly(), "Shop.Tools", "
        public static Class Tools : System/Object
        public static extension T Last<T>(System.Collections.Generic/IList<T> list)
        public static extension T Last<T>(T[] list, I32 skip)
        public static void Pass(Ref I32 a, Out I64 b, params System/Object[] rest)
        public static void Fill(System/Object a = Missing([]), System/String b = Null, Shop/Level c = 2 I32, Decimal d = 1.50 Decimal, F32 e = 0.1 F32)
        public static void Shapes(U8* start, I32[][,] grid, System.Collections.Generic/List<Dynamic> rows)
        public static (I32 Id, (System/String Name, Bool _) Tail) Pair()
        public static System.Collections.Generic/List<System/ValueTuple<I32, I32>> Misnamed()");
}

#[test]
fn each_kind_of_type_reads_as_its_source() {
    let assembly = assembly();
    assert_outline(
        &assembly,
        "Shop.ISource`2",
        "
        public abstract Interface ISource<out T, in U>
        public abstract Property T Next {get_Next}
        public abstract Accessor T get_Next()",
    );
    assert_outline(&assembly, "Shop.Rule`1", "
        public final Delegate Rule<R>
        public virtual R Invoke(Ref I32 count)
        public virtual System/IAsyncResult BeginInvoke(Ref I32 count, System/AsyncCallback callback, System/Object object)
        public virtual R EndInvoke(Ref I32 count, System/IAsyncResult result)");
    assert_outline(
        &assembly,
        "Shop.Level",
        "
        public final Enum Level : I16
        public static const EnumConstant Shop/Level Low = -1 I32
        public static const EnumConstant Shop/Level High = 2 I32
        public synthetic Constructor void <init>()",
    );
    assert_outline(
        &assembly,
        "Shop.Money",
        r#"
        public final Struct Money : System/IDisposable
        public static const Field Decimal Cent = -0.01 Decimal
        public static const Field System/String Sign = String("€")
        public static final Field Shop/Money Zero
        public static Operator Decimal op_Implicit(Shop/Money money)
        public synthetic Constructor void <init>()"#,
    );
}

#[test]
fn extension_methods_of_two_assemblies_apply_though_their_classes_have_one_name() {
    let source = r#"using Shop;
        class Till {
            void Sell(string code) {
                Take(code.Answer());
                Take(code.Answer<Till>(this));
            }
            void Take(int plain) { }
            void Take(Till typed) { }
        }"#;
    let project = r#"<Project><ItemGroup><Compile Include="Till.cs" />
        <Reference Include="First"><HintPath>lib\First.dll</HintPath></Reference>
        <Reference Include="Second"><HintPath>lib\Second.dll</HintPath></Reference>
        </ItemGroup></Project>"#;
    let fixture = crate::support::Fixture::new(&[("Till.cs", source), ("Till.csproj", project)]);
    for (name, method) in [
        ("First", "int Answer(this string it) => 1"),
        ("Second", "T Answer<T>(this string it, T value) => value"),
    ] {
        let library =
            format!("namespace Shop {{ public static class Texts {{ public static {method}; }} }}");
        fixture.write(&format!("lib/{name}.dll"), mcs(name, &library));
    }
    fixture.scan();
    assert_eq!(fixture.file("Till.cs")["unresolved_calls"], 0);
    let rows = fixture.sql(
        "SELECT c.line, m.line AS target FROM call_site c JOIN method m ON m.id = c.to_id
         WHERE m.name LIKE '%Take' AND NOT c.is_guess ORDER BY c.line",
    );
    let lines = rows
        .iter()
        .map(|row| format!("{} {}", row["line"], row["target"]));
    assert_eq!(Vec::from_iter(lines), ["4 7", "5 8"]);
}
