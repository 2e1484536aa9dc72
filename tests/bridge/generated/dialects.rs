//! What the generator needs to know of each language. In a pattern, `#` is the number of a type or a label.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Signed,
    /// Of at most 32 bits.
    Unsigned,
    Unsigned64,
    Real,
    Decimal,
    Nullable,
    Bool,
    Text,
}

use Kind::*;

impl Kind {
    pub const NUMBERS: &[Self] = &[Signed, Unsigned, Unsigned64, Real, Decimal];

    pub fn is_whole(self) -> bool {
        matches!(self, Signed | Unsigned | Unsigned64)
    }

    /// C# mixes neither `ulong` with a signed type, nor `decimal` with a fraction.
    pub fn partners(self) -> &'static [Self] {
        match self {
            Unsigned64 => &[Unsigned, Unsigned64],
            Decimal => &[Decimal, Signed, Unsigned],
            Real => &[Real, Signed, Unsigned, Unsigned64],
            _ => &[Signed, Unsigned],
        }
    }
}

pub struct Type {
    pub name: &'static str,
    pub boxed: &'static str,
    pub kind: Kind,
    /// Most are at its edges.
    pub values: &'static [&'static str],
}

const fn of(
    name: &'static str,
    boxed: &'static str,
    kind: Kind,
    values: &'static [&'static str],
) -> Type {
    Type {
        name,
        boxed,
        kind,
        values,
    }
}

pub struct Dialect {
    /// The first is `int`.
    pub types: &'static [Type],
    pub declarations: &'static str,
    pub member: &'static str,
    pub variables: &'static [&'static str],
    /// The variables that take a compound assignment.
    pub updated: &'static [&'static str],
    pub shifts: &'static [&'static str],
    /// What may stand before a computation.
    pub contexts: &'static [&'static str],
    /// Any two numbers can meet in `?:` and `+=`, and constants may overflow.
    pub mixes_freely: bool,
    pub repetition: &'static str,
    pub jumps: &'static [&'static str],
    pub leaves_finally: bool,
    /// For the first two sections of a switch.
    pub case_endings: [&'static [&'static str]; 2],
    pub ending: &'static str,
    /// It shows a character that may be half of a pair by its number.
    pub frame: &'static str,
}

impl Dialect {
    pub fn has_nullables(&self) -> bool {
        self.types.iter().any(|ty| ty.kind == Nullable)
    }
}

pub const CSHARP: Dialect = Dialect {
    types: &[
        of(
            "int",
            "",
            Signed,
            &["0", "7", "-1", "1000003", "int.MaxValue", "int.MinValue"],
        ),
        of(
            "long",
            "",
            Signed,
            &["-1L", "-9000000000", "long.MinValue", "255"],
        ),
        of("short", "", Signed, &["-32768", "12", "300"]),
        of("sbyte", "", Signed, &["-128", "5", "-1"]),
        of(
            "uint",
            "",
            Unsigned,
            &["0", "3", "4000000000", "uint.MaxValue"],
        ),
        of("ushort", "", Unsigned, &["65535", "9"]),
        of("byte", "", Unsigned, &["0", "200", "255", "6"]),
        of("char", "", Unsigned, &["'a'", "'0'", "'~'"]),
        of(
            "ulong",
            "",
            Unsigned64,
            &["2", "ulong.MaxValue", "9223372036854775809", "77"],
        ),
        of("double", "", Real, &["0.1", "-2.5", "1e10", "3"]),
        of("float", "", Real, &["1.5f", "-0.25f", "100"]),
        of(
            "decimal",
            "",
            Decimal,
            &["1.10m", "-0.005m", "12345.678m", "3"],
        ),
        of("int?", "", Nullable, &["null", "4", "-8"]),
        of("bool", "", Bool, &["true", "false"]),
        of("string", "", Text, &["null", "\"\"", "\"ab\""]),
    ],
    declarations: "TYPE a# = VALUE, b# = VALUE; TYPE[] c# = { VALUE, VALUE }; o.P# = VALUE;",
    member: "public TYPE P# { get; set; }",
    variables: &["a#", "a#", "b#", "c#[at++ & 1]", "o.P#"],
    updated: &["a#", "b#", "c#[at++ & 1]", "o.P#"],
    shifts: &["<<", ">>"],
    contexts: &["", "", "", "checked"],
    mixes_freely: false,
    repetition: "{ for (int n# = 0; n# < 2; n#++) { BODY next#: ; } after#: ; }",
    jumps: &["goto after#;", "goto next#;", "continue;"],
    leaves_finally: false,
    case_endings: [&["break;", "goto default;"], &["break;", "goto case 1;"]],
    // A lambda shares the second variable of each type.
    ending: "Action shared = () => { SHOW }; shared();",
    frame: r##"using System;
class Holder { MEMBERS }
class Program {
static void show(string text) { foreach (char c in text) Console.Write(c < ' ' || c > '~' ? "#" + (int)c : "" + c); }
static void named(object value) { show(value.GetType().Name); }
static void typed(object value) { named(value); show(" " + value); }
static void endLine() { Console.WriteLine(); }
METHODS
static void Main() { CALLS }
}"##,
};

pub const JAVA: Dialect = Dialect {
    types: &[
        of(
            "int",
            "Integer",
            Signed,
            &[
                "0",
                "-1",
                "33",
                "Integer.MIN_VALUE",
                "2147483647",
                "0x80000001",
                "017",
            ],
        ),
        of(
            "long",
            "Long",
            Signed,
            &[
                "-1L",
                "65L",
                "Long.MIN_VALUE",
                "9223372036854775807L",
                "0xFFFFFFFFL",
            ],
        ),
        of(
            "short",
            "Short",
            Signed,
            &["(short) -32768", "(short) 70000", "(short) 3"],
        ),
        of(
            "byte",
            "Byte",
            Signed,
            &["(byte) -128", "(byte) -1", "(byte) 200"],
        ),
        of(
            "char",
            "Character",
            Unsigned,
            &["'a'", "'\\uffff'", "'7'", "(char) 1"],
        ),
        of(
            "float",
            "Float",
            Real,
            &["0.1f", "-0f", "3e9f", "16777217f", "Float.NaN"],
        ),
        of(
            "double",
            "Double",
            Real,
            &[
                "0.5",
                "-2.75",
                "1e19",
                "1e-5",
                "300.7",
                "Double.NEGATIVE_INFINITY",
            ],
        ),
        of("boolean", "Boolean", Bool, &["true", "false"]),
        of("String", "String", Text, &["null", "\"\"", "\"ab\""]),
    ],
    declarations: "TYPE a# = VALUE; BOX b# = VALUE; TYPE[] c# = { VALUE, VALUE }; o.P# = VALUE;",
    member: "TYPE P#;",
    variables: &["a#", "b#", "c#[at++ & 1]", "o.P#"],
    updated: &["a#", "c#[at++ & 1]", "o.P#"],
    shifts: &["<<", ">>", ">>>"],
    contexts: &[""],
    mixes_freely: true,
    repetition: "l#: for (int n# = 0; n# < 2; n#++) { BODY }",
    jumps: &["break l#;", "continue l#;"],
    leaves_finally: true,
    case_endings: [&["break;", ""], &["break;", ""]],
    ending: "SHOW",
    frame: r##"class Holder { MEMBERS }
public class Main {
static void show(String text) { for (char c : text.toCharArray()) System.out.print(c < ' ' || c > '~' ? "#" + (int) c : "" + c); }
static void named(Object value) { show(value.getClass().getSimpleName()); }
static void typed(Object value) { named(value); show(" " + value); }
static void endLine() { System.out.println(); }
METHODS
public static void main(String[] args) { CALLS }
}"##,
};
