//! Every bundled key names a real member of .NET, and a use of each translates to Java that compiles.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use bridge::ir::{MethodKind, Modifiers, Passing};
use bridge::resolve::{MethodId, Program, Ty, TypeId};
use bridge::source::SourceTree;
use bridge::translate::mapping::Subject;
use bridge::translate::{Input, Mappings, Target};

use crate::support::Fixture;
use crate::translated::{outputs, translate};

const OPERATORS: &str = "Addition + Subtraction - Multiply * Division / Modulus % Equality == Inequality != \
    LessThan < LessThanOrEqual <= GreaterThan > GreaterThanOrEqual >= LeftShift << RightShift >> BitwiseAnd & \
    BitwiseOr | UnaryNegation - UnaryPlus + Increment ++ Decrement --";

/// The tests of the test frameworks compile these, as they need JUnit.
const TEST_FRAMEWORKS: [&str; 4] = ["NUnit.", "Xunit.", "Moq.", "Microsoft.VisualStudio."];

#[test]
fn every_mapped_member_of_dotnet_exists_and_compiles() {
    let mappings = Mappings::load(Target::Java, &[]).unwrap();
    assert_eq!(mappings.problems(), [""; 0]);
    let mut found = BTreeMap::new();
    let fixture = uses_on("net10.0", &mappings, "", &mut found);
    uses_on("net48", &mappings, "", &mut found);
    found.retain(|_, is_found| !*is_found);
    assert!(found.is_empty(), "these name nothing: {:#?}", found.keys());

    translate(&fixture, Target::Java);
    let notes = fs::read_to_string(fixture.out().join("translation-notes.csv")).unwrap();
    // A wildcard also names overloads on spans and the like, and a guard may refuse the sample's types.
    let faults = (notes.lines()).filter(|line| {
        line.starts_with("gap")
            && (line.contains(".map:") || line.contains("a mapping") || line.contains("fault"))
    });
    assert_eq!(Vec::from_iter(faults), [""; 0]);
    let gaps = notes.lines().filter(|line| line.starts_with("gap")).count();
    assert!(gaps < 150, "{notes}");
    outputs(&fixture.out(), Target::Java);
}

/// A project that uses every member that a key names on one platform. Marks the types and keys that it finds.
/// Only the keys of files whose path holds `folder` count.
pub fn uses_on(
    platform: &str,
    mappings: &Mappings,
    folder: &str,
    found: &mut BTreeMap<String, bool>,
) -> Fixture {
    let project = format!(
        r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>{platform}</TargetFramework></PropertyGroup></Project>"#
    );
    let names = mappings.type_names();
    let fields: String = (names.iter().enumerate())
        .map(|(index, &(name, arity))| {
            format!("{} f{index};\n", with_arguments(name, &vec!["int"; arity]))
        })
        .collect();
    let types = Fixture::new(&[
        ("types.csproj", &project),
        (
            "Types.cs",
            &format!("class Types {{ {fields} int number; System.DayOfWeek day; }}"),
        ),
    ]);
    let input = Input::read(
        &SourceTree::open(types.tree()).unwrap(),
        Target::Java,
        mappings,
        &[],
    )
    .unwrap();
    let (program, holder) = (input.program(), input.chosen[0]);
    let type_of = |field: &str| {
        program
            .find_field(&Ty::plain(holder), field.into(), Some(holder))
            .unwrap()
            .1
    };
    let class_of = |ty: Ty| {
        if let Ty::Primitive(primitive) = ty {
            program.class_of(primitive).id()
        } else {
            ty.id()
        }
    };

    let fixture = Fixture::new(&[("uses.csproj", &project)]);
    for (index, &(name, arity)) in names.iter().enumerate() {
        let named = class_of(type_of(&format!("f{index}")))
            .and_then(|id| Some((id, mappings.named_members(program, id)?)));
        *found.entry(format!("{name}`{arity}")).or_default() |= named.is_some();
        let Some((id, mut keys)) = named else {
            continue;
        };
        keys.retain(|key| key.place.contains(folder));
        for key in &keys {
            *found.entry(key.place.clone()).or_default() |= !key.members.is_empty();
        }
        let writer = Uses {
            program,
            id,
            sample: type_of(if name == "System.Enum" {
                "day"
            } else {
                "number"
            }),
        };
        let uses: BTreeSet<String> = (keys.iter().filter(|key| key.is_template))
            .flat_map(|key| {
                key.members
                    .iter()
                    .filter_map(|&member| writer.method(member, key.is_for_statements))
            })
            .filter(|text| !text.contains("Span<"))
            .collect();
        let methods: String = (uses.iter().enumerate())
            .map(|(index, text)| {
                format!("static {}\n", text.replace("METHOD", &format!("M{index}")))
            })
            .collect();
        if !TEST_FRAMEWORKS
            .iter()
            .any(|prefix| name.starts_with(prefix))
        {
            let class = format!("{}{arity}", name.replace('.', ""));
            fixture.write(
                &format!("{class}.cs"),
                format!("namespace Uses;\nclass {class} {{\n{methods}}}"),
            );
        }
    }
    fixture
}

/// The arguments of a nested type are its outer type's.
fn with_arguments(name: &str, arguments: &[&str]) -> String {
    let is_nested = [
        "KeyCollection",
        "ValueCollection",
        "ConfiguredTaskAwaiter",
        ".Enumerator",
    ]
    .iter()
    .any(|inner| name.ends_with(inner));
    match name.rsplit_once('.') {
        _ if arguments.is_empty() => name.to_owned(),
        Some((outer, inner)) if is_nested => format!("{outer}<{}>.{inner}", arguments.join(", ")),
        _ => format!("{name}<{}>", arguments.join(", ")),
    }
}

/// Writes a C# method that takes a member's receiver and arguments, and returns its result.
struct Uses<'p> {
    program: &'p Program,
    id: TypeId,
    /// What each type variable stands for.
    sample: Ty,
}

impl Uses<'_> {
    fn written(&self, ty: &Ty, declarer: TypeId) -> String {
        let program = self.program;
        let own = program.self_type(self.id);
        let owner = program
            .as_supertypes(&own, declarer)
            .into_iter()
            .next()
            .unwrap_or(own);
        let ty = program
            .substitute_owner(ty, &owner)
            .map_variables(&|_| Some(self.sample.clone()));
        let arguments = Vec::from_iter(
            ty.arguments()
                .iter()
                .map(|argument| program.display(argument)),
        );
        match ty.id() {
            Some(id) => with_arguments(
                &program.type_name(id),
                &Vec::from_iter(arguments.iter().map(String::as_str)),
            ),
            None => program.display(&ty),
        }
    }

    /// `None` for what only a subclass can use.
    fn method(&self, member: Subject, is_statement: bool) -> Option<String> {
        let program = self.program;
        let class = self.written(&program.self_type(self.id), self.id);
        let (modifiers, declarer) = match member {
            Subject::Field(field) => (program.field(field).modifiers, field.owner),
            Subject::Method(method) => (program.method(method).modifiers, method.owner),
        };
        let is_static = modifiers.intersects(Modifiers::STATIC | Modifiers::CONST);
        let receiver = if is_static { class.as_str() } else { "self" };
        let mut parameters = Vec::from_iter((!is_static).then(|| format!("{class} self")));
        let (returns, value) = match member {
            _ if !modifiers.contains(Modifiers::PUBLIC) => return None,
            Subject::Field(field) => (
                self.written(program.field_type(field), declarer),
                format!("{receiver}.{}", program.field(field).ident.name),
            ),
            Subject::Method(method) => {
                let (decl, signature) = (program.method(method), program.signature(method));
                let mut arguments = Vec::new();
                for (index, (ty, parameter)) in signature
                    .parameters
                    .iter()
                    .zip(&decl.parameters)
                    .enumerate()
                {
                    let passing = match parameter.passing {
                        Passing::Ref => "ref ",
                        Passing::Out => "out ",
                        _ => "",
                    };
                    parameters.push(format!("{passing}{} p{index}", self.written(ty, declarer)));
                    arguments.push(format!("{passing}p{index}"));
                }
                match decl.kind {
                    MethodKind::Constructor
                        if program.modifiers(self.id).contains(Modifiers::ABSTRACT) =>
                    {
                        return None;
                    }
                    MethodKind::Constructor => (
                        class.clone(),
                        format!("new {class}({})", arguments.join(", ")),
                    ),
                    _ => {
                        let returns = self.written(&signature.returns, declarer);
                        let value = self.call(method, receiver, &arguments, &returns);
                        (returns, value)
                    }
                }
            }
        };
        let (returns, keyword) = if is_statement || returns == "void" {
            ("void", "")
        } else {
            (returns.as_str(), "return ")
        };
        Some(format!(
            "{returns} METHOD({}) {{ {keyword}{value}; }}",
            parameters.join(", ")
        ))
    }

    fn call(
        &self,
        method: MethodId,
        receiver: &str,
        arguments: &[String],
        returns: &str,
    ) -> String {
        let decl = self.program.method(method);
        let symbol = |name: &str| {
            OPERATORS
                .split_whitespace()
                .skip_while(|word| *word != name)
                .nth(1)
        };
        match (decl.ident.name.split_once('_'), arguments) {
            (Some(("get", name)), []) => format!("{receiver}.{name}"),
            (Some(("get", _)), _) => format!("{receiver}[{}]", arguments.join(", ")),
            (Some(("set", name)), [value]) => format!("{receiver}.{name} = {value}"),
            (Some(("add", name)), [handler]) => format!("{receiver}.{name} += {handler}"),
            (Some(("remove", name)), [handler]) => format!("{receiver}.{name} -= {handler}"),
            (Some(("set", _)), [index, value]) => format!("{receiver}[{index}] = {value}"),
            (Some(("op", name)), [left, right]) => {
                format!("{left} {} {right}", symbol(name).unwrap())
            }
            (Some(("op", name)), [value]) => symbol(name)
                .map_or(format!("({returns}) {value}"), |symbol| {
                    format!("{symbol}{value}")
                }),
            _ => {
                let sample = self.program.display(&self.sample);
                let name = with_arguments(
                    &decl.ident.name,
                    &vec![sample.as_str(); decl.type_parameters.len()],
                );
                format!("{receiver}.{name}({})", arguments.join(", "))
            }
        }
    }
}
