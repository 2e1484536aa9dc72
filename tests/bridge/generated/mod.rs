//! Seeded programs of typed expressions and statements, whose results depend on a language's rules for numbers,
//! nulls, jumps and the order of evaluation.

mod dialects;

use bridge::translate::Target;
use fastrand::Rng;

use crate::translated::assert_same_output;
use dialects::{CSHARP, Dialect, JAVA, Kind};

#[test]
fn generated_csharp_prints_the_same_in_java() {
    assert_same_output(Target::Java, &programs(&CSHARP));
}

#[test]
fn generated_java_prints_the_same_in_csharp() {
    assert_same_output(Target::CSharp, &programs(&JAVA));
}

/// `BRIDGE_SEEDS=100..140` tries others.
fn programs(dialect: &'static Dialect) -> Vec<(String, String)> {
    let seeds = std::env::var("BRIDGE_SEEDS").unwrap_or("0..4".to_owned());
    let (first, end) = seeds.split_once("..").unwrap();
    let program = |seed| {
        let mut writer = Writer {
            dialect,
            random: Rng::with_seed(seed),
            labels: 0,
        };
        (format!("seed{seed}"), writer.program(12))
    };
    (first.parse().unwrap()..end.parse().unwrap())
        .map(program)
        .collect()
}

/// A type is its index in the dialect's table.
struct Writer {
    dialect: &'static Dialect,
    random: Rng,
    labels: usize,
}

impl Writer {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())]
    }

    fn type_among(&mut self, kinds: &[Kind]) -> usize {
        let types = self.dialect.types;
        self.pick(&Vec::from_iter(
            (0..types.len()).filter(|&ty| kinds.contains(&types[ty].kind)),
        ))
    }

    fn value_among(&mut self, kinds: &[Kind], depth: u32) -> String {
        let ty = self.type_among(kinds);
        self.value(ty, depth)
    }

    /// One of these patterns, for a type.
    fn named(&mut self, patterns: &[&str], ty: usize) -> String {
        self.pick(patterns).replace('#', &ty.to_string())
    }

    /// A number of whichever type the language promotes its operands to.
    fn computed(&mut self, ty: usize, depth: u32) -> String {
        let (dialect, kind) = (self.dialect, self.dialect.types[ty].kind);
        let (left, right) = (
            self.value(ty, depth),
            self.value_among(kind.partners(), depth),
        );
        match self.random.u8(..9) {
            0 | 1 => format!("{left} {} {right}", self.pick(&["+", "-", "*", "/", "%"])),
            2 if kind.is_whole() => format!("{left} {} {right}", self.pick(&["&", "|", "^"])),
            3 if kind.is_whole() => format!(
                "{left} {} {}",
                self.pick(dialect.shifts),
                self.value(0, depth)
            ),
            4 if kind != Kind::Unsigned64 => format!(
                "{}({left})",
                self.pick(if kind.is_whole() { &["-", "~"] } else { &["-"] })
            ),
            5 => format!(
                "{left} {} {}",
                self.pick(&["+", "*", "/"]),
                self.random.u8(1..)
            ),
            6 => self.named(dialect.variables, ty) + self.pick(&["++", "--"]),
            7 if dialect.mixes_freely => format!(
                "+({} ? {left} : {right})",
                self.value_among(&[Kind::Bool], depth)
            ),
            _ => format!("+({})", self.value_among(Kind::NUMBERS, depth)),
        }
    }

    fn condition(&mut self, ty: usize, depth: u32) -> String {
        match self.random.u8(..5) {
            0 => format!(
                "(!{} {} {})",
                self.value(ty, depth),
                self.pick(&["&&", "||", "&", "^", "=="]),
                self.value(ty, depth)
            ),
            1 if self.dialect.has_nullables() => format!(
                "({} is > 3 and not 7)",
                self.value_among(&[Kind::Nullable], depth)
            ),
            2 if self.dialect.has_nullables() => {
                let any = self.type_among(&[Kind::Nullable, Kind::Text]);
                format!(
                    "({} {} {})",
                    self.value(any, depth),
                    self.pick(&["==", "!="]),
                    self.value(any, depth)
                )
            }
            _ => {
                let number = self.type_among(Kind::NUMBERS);
                let (left, operator) = (
                    self.value(number, depth),
                    self.pick(&["<", "<=", ">", ">=", "==", "!="]),
                );
                format!(
                    "(+({left}) {operator} {})",
                    self.value_among(self.dialect.types[number].kind.partners(), depth)
                )
            }
        }
    }

    fn value(&mut self, ty: usize, depth: u32) -> String {
        let (dialect, own) = (self.dialect, &self.dialect.types[ty]);
        let Some(depth) = depth.checked_sub(1) else {
            return match dialect.mixes_freely && own.kind != Kind::Text && self.random.bool() {
                true => format!("({})", self.pick(own.values)),
                false => self.named(dialect.variables, ty),
            };
        };
        match (self.random.u8(..10), own.kind) {
            (0, _) => self.value(ty, 0),
            (1, _) => format!(
                "({} ? {} : {})",
                self.value_among(&[Kind::Bool], depth),
                self.value(ty, depth),
                self.value(ty, depth)
            ),
            (2, _) => format!(
                "({} = {})",
                self.named(dialect.variables, ty),
                self.value(ty, depth)
            ),
            (3, _) => format!("seen({})", self.value(ty, depth)),
            (4, _) if ty == 0 && dialect.has_nullables() => format!(
                "({} ?? {})",
                self.value_among(&[Kind::Nullable], depth),
                self.value(ty, depth)
            ),
            (4, Kind::Nullable) => format!("({}?.Length)", self.value_among(&[Kind::Text], depth)),
            (choice, Kind::Nullable) => format!(
                "({} {} {})",
                self.value(ty, depth),
                self.pick(&["+", "*", "&"]),
                self.value(if choice < 7 { 0 } else { ty }, depth)
            ),
            (4, Kind::Text) if dialect.has_nullables() => {
                format!("({} ?? {})", self.value(ty, depth), self.value(ty, depth))
            }
            (_, Kind::Text) => {
                let any = self.random.usize(..dialect.types.len());
                format!("({} + {})", self.value(ty, depth), self.value(any, depth))
            }
            (_, Kind::Bool) => self.condition(ty, depth),
            _ => format!(
                "{}(({})({}))",
                self.pick(dialect.contexts),
                own.name,
                self.computed(ty, depth)
            ),
        }
    }

    fn update(&mut self, ty: usize) -> String {
        let (dialect, kind) = (self.dialect, self.dialect.types[ty].kind);
        let operator = match kind {
            Kind::Bool => self.pick(&["&", "^"]),
            Kind::Text => "+",
            _ if kind.is_whole() => self.pick(&["+", "-", "*", "/", "%", "|", "^"]),
            _ => self.pick(&["+", "-", "*", "/"]),
        };
        let place = self.named(dialect.updated, ty);
        match self.random.u8(..4) {
            0 if kind.is_whole() => format!(
                "{place} {}= {};",
                self.pick(dialect.shifts),
                self.value(0, 1)
            ),
            1 | 2 if dialect.mixes_freely && Kind::NUMBERS.contains(&kind) => {
                let kinds = if matches!(operator, "|" | "^") {
                    kind.partners()
                } else {
                    Kind::NUMBERS
                };
                format!("{place} {operator}= {};", self.value_among(kinds, 2))
            }
            _ => format!("{place} {operator}= {};", self.value(ty, 1)),
        }
    }

    /// `loops` are the labels around it.
    fn statement(&mut self, depth: u32, loops: &[usize]) -> String {
        let (dialect, inner) = (self.dialect, depth.saturating_sub(1));
        let ty = self.random.usize(..dialect.types.len());
        match self.random.u8(..if depth == 0 { 5 } else { 9 }) {
            0 => self.update(ty),
            1 => {
                let number = self.type_among(Kind::NUMBERS);
                format!("typed({});", self.computed(number, 1))
            }
            2 if !loops.is_empty() => {
                let label = self.pick(loops);
                format!(
                    "if ({}) {}",
                    self.value_among(&[Kind::Bool], 1),
                    self.named(dialect.jumps, label)
                )
            }
            2..=4 => format!("seen({});", self.value(ty, 3)),
            5 => format!(
                "if ({}) {{ {} }} else {{ {} }}",
                self.value_among(&[Kind::Bool], 2),
                self.statement(inner, loops),
                self.statement(inner, loops)
            ),
            6 => {
                self.labels += 1;
                let (label, around) = (self.labels, [loops, &[self.labels]].concat());
                let body = self.statement(inner, &around) + &self.statement(inner, &around);
                self.named(&[dialect.repetition], label)
                    .replace("BODY", &body)
            }
            7 => {
                let [first, second] = dialect
                    .case_endings
                    .map(|endings| self.statement(inner, loops) + self.pick(endings));
                let (subject, last) = (self.value(0, 1), self.statement(inner, loops));
                format!(
                    "switch ({subject} & 3) {{ case 0: {first} default: {second} case 1: case 2: {last} break; }}"
                )
            }
            _ => {
                let cleanup =
                    self.statement(inner, if dialect.leaves_finally { loops } else { &[] });
                format!(
                    "try {{ {} }} finally {{ {cleanup} }}",
                    self.statement(inner, loops)
                )
            }
        }
    }

    /// Each of `cases` methods has ten statements, and then shows its variables.
    fn program(&mut self, cases: usize) -> String {
        let dialect = self.dialect;
        let for_each_type = |pattern: &str, random: &mut Rng| {
            String::from_iter(dialect.types.iter().enumerate().map(|(ty, own)| {
                let text = pattern
                    .replace('#', &ty.to_string())
                    .replace("TYPE", own.name)
                    .replace("BOX", own.boxed);
                let parts = text.split("VALUE").map(str::to_owned);
                parts
                    .reduce(|all, next| all + own.values[random.usize(..own.values.len())] + &next)
                    .unwrap()
                    + "\n"
            }))
        };
        let mut methods = for_each_type(
            "static TYPE seen(TYPE value) { show(value + \";\"); return value; }",
            &mut self.random,
        );
        for case in 0..cases {
            let variables = for_each_type(dialect.declarations, &mut self.random);
            let guarded = |_| {
                format!(
                    "try {{ {} }} catch (Exception e) {{ named(e); }} endLine();\n",
                    self.statement(2, &[])
                )
            };
            let statements = String::from_iter((0..10).map(guarded));
            let ending = dialect
                .ending
                .replace("SHOW", &for_each_type("seen(b#);", &mut self.random));
            let rest = for_each_type(
                "seen(a#); seen(c#[0]); seen(c#[1]); seen(o.P#);",
                &mut self.random,
            );
            methods += &format!(
                "static void case{case}() {{\nvar o = new Holder(); int at = 0;\n{variables}{statements}{ending}{rest}}}\n"
            );
        }
        let calls = String::from_iter((0..cases).map(|case| format!("case{case}();\n")));
        (dialect
            .frame
            .replace("MEMBERS", &for_each_type(dialect.member, &mut self.random)))
        .replace("METHODS", &methods)
        .replace("CALLS", &calls)
    }
}
