//! Java names for methods, such that nothing overrides or clashes by accident.

use crate::base::{Map, Name, Set, distinct};
use crate::ir::{FieldKind, MethodKind, Modifiers, Passing, TypeKind};
use crate::resolve::{MethodId, Program, Ty, TypeId};
use crate::translate::Target;
use crate::translate::families::methods_of;
use crate::translate::names::{camel_case, first_free, pascal_case};
use crate::translate::to_java::body::{Lowerer, Shared};
use crate::translate::to_java::survey::fields_of;
use crate::translate::to_java::{World, java_lang};
use crate::translate::tree::Type;

/// What Object has, and what the translation adds to classes.
const OBJECT_METHODS: &str = "getClass notify notifyAll wait clone finalize toString hashCode shallowCopy initializeFields statics";
const THROWABLE_METHODS: &str =
    "getMessage getLocalizedMessage getCause getStackTrace getSuppressed printStackTrace";
const COLLECTION_METHODS: &str = "size isEmpty contains add addAll remove removeAll clear get set put indexOf sort stream toArray \
    containsKey containsValue values getOrDefault replace merge";

/// What the interfaces for the client's own collections add.
const OWN_COLLECTION_METHODS: &str = "containsAll removeIf retainAll lastIndexOf subList getCount isReadOnly addItem \
    clearItems containsItem removeItem getItem setItem indexOfItem insertItem removeItemAt";

#[derive(Default)]
pub struct MethodNames {
    names: Map<MethodId, String>,
    /// How many extra parameters tell a constructor from one with the same erasure.
    pub padding: Map<MethodId, usize>,
    /// Every name of a method that a class declares or inherits, with how many go by it.
    counts: Map<(TypeId, Name), u32>,
}

impl MethodNames {
    pub fn of(&self, method: MethodId) -> &str {
        self.names.get(&method).map_or("", String::as_str)
    }

    pub fn count(&self, class: TypeId, name: &str) -> u32 {
        self.counts.get(&(class, name.into())).copied().unwrap_or(0)
    }
}

pub fn of_methods(world: &World) -> MethodNames {
    let program = world.program;
    let mut families: Map<MethodId, Vec<MethodId>> = Map::default();
    for method in world
        .input
        .translated_types()
        .flat_map(|id| methods_of(program, id))
    {
        if program.method(method).kind != MethodKind::Initializer && !world.is_redundant(method) {
            families
                .entry(world.families.head(method))
                .or_default()
                .push(method);
        }
    }
    let given = |family: &[MethodId]| family.iter().find_map(|&method| world.given_name(method));
    let mut families: Vec<(Option<&str>, Vec<MethodId>)> = families
        .into_values()
        .map(|family| (given(&family), family))
        .collect();
    let rank = |method: MethodId| {
        (
            !program.is_interface(method.owner),
            program.ancestor_ids(method.owner).count(),
            method,
        )
    };
    families.sort_by_cached_key(|(given, family)| {
        (given.is_none(), family.iter().copied().map(rank).min())
    });

    let (mut result, mut taken) = (MethodNames::default(), Set::default());
    for (given, family) in families {
        let first = family
            .iter()
            .copied()
            .min_by_key(|&method| rank(method))
            .unwrap_or(family[0]);
        let slots = distinct(family.iter().flat_map(|&method| slots_of(world, method)));
        if program.method(first).kind == MethodKind::Constructor {
            let padded = |(class, erasure): &(TypeId, Vec<Type>), count| {
                (
                    *class,
                    Name::from("<init>"),
                    [erasure.clone(), vec![Type::word("Void"); count]].concat(),
                )
            };
            let count =
                (0..).find(|&count| slots.iter().all(|slot| taken.insert(padded(slot, count))));
            result
                .padding
                .extend(count.filter(|&count| count > 0).map(|count| (first, count)));
            continue;
        }
        let is_outbid = family
            .iter()
            .any(|method| world.survey.outbid.contains(method));
        let is_free = |name: &str| {
            !(is_outbid && name == usual_name(program, first))
                && slots.iter().all(|(class, erasure)| {
                    !taken.contains(&(*class, Name::from(name), erasure.clone()))
                        && !is_reserved(world, *class, name, erasure)
                        && (program.method(first).kind == MethodKind::Accessor
                            || erasure.len() != 1
                            || !names_event_method(program, *class, name))
                })
        };
        let is_unclaimed = |name: &&str| {
            slots.iter().all(|(class, erasure)| {
                !taken.contains(&(*class, Name::from(name), erasure.clone()))
            })
        };
        let name = given
            .filter(|name| *name != "getEnumerator" || is_unclaimed(name))
            .map_or_else(|| free_name(world, first, is_free), str::to_owned);
        for class in distinct(slots.iter().map(|(class, _)| *class)) {
            *result.counts.entry((class, Name::from(&name))).or_default() += 1;
        }
        taken.extend(
            slots
                .into_iter()
                .map(|(class, erasure)| (class, Name::from(&name), erasure)),
        );
        result
            .names
            .extend(family.into_iter().map(|method| (method, name.clone())));
    }
    result
}

/// Each class that has a method, with the parameter types by which Java knows it there.
fn slots_of(world: &World, method: MethodId) -> Vec<(TypeId, Vec<Type>)> {
    let program = world.program;
    let (shared, decl) = (Shared::default(), program.method(method));
    let mut lowerer = Lowerer::new(world, &shared, method.owner, method.part);
    let mut erasure = |declarer: MethodId, class: Option<TypeId>| -> Vec<Type> {
        let parameters = program
            .signature(declarer)
            .parameters
            .iter()
            .zip(&decl.parameters)
            .enumerate();
        let erased = parameters.map(|(index, (ty, parameter))| match parameter.passing {
            Passing::Ref | Passing::Out => Type::word("Ref"),
            _ => lowerer.erasure(
                &class.map_or(ty.clone(), |class| {
                    program.seen_from(class, declarer.owner, ty)
                }),
                world.is_boxed_slot(method, Some(index)),
            ),
        });
        erased.collect()
    };
    let bridges =
        world.families.overridden_by(method).iter().filter(|base| {
            world.input.is_translated(base.owner) || world.given_name(method).is_some()
        });
    let declared: Vec<_> = [&method]
        .into_iter()
        .chain(bridges)
        .map(|&declarer| erasure(declarer, None))
        .collect();
    let is_inherited = decl.kind != MethodKind::Constructor
        && (!decl.modifiers.contains(Modifiers::PRIVATE) || decl.explicit_interface.is_some());
    let classes = world
        .survey
        .descendants
        .get(&method.owner)
        .filter(|_| is_inherited)
        .map_or(&[method.owner][..], Vec::as_slice)
        .to_vec();
    let is_generic = program
        .signature(method)
        .parameters
        .iter()
        .any(Ty::has_variables);
    let mut slots = Vec::new();
    for class in classes {
        slots.extend(declared.iter().map(|erasure| (class, erasure.clone())));
        slots.extend(is_generic.then(|| (class, erasure(method, Some(class)))));
    }
    slots
}

/// Whether a method that adds or removes an event's handlers has the name.
fn names_event_method(program: &Program, class: TypeId, name: &str) -> bool {
    let mut verbs = ["add", "remove"].into_iter();
    verbs
        .find(|verb| name.starts_with(verb))
        .is_some_and(|verb| {
            (program
                .ancestor_ids(class)
                .filter(|&id| program.is_source(id)))
            .flat_map(|id| fields_of(program, id))
            .map(|field| program.field(field))
            .any(|decl| {
                decl.kind == FieldKind::Event && accessor_name(verb, &decl.ident.name) == name
            })
        })
}

fn is_reserved(world: &World, class: TypeId, name: &str, erasure: &[Type]) -> bool {
    let is_in = |list: &str| list.split(' ').any(|reserved| reserved == name);
    let is_copyable = || {
        world.program.kind(class) == TypeKind::Struct
            || world.program.modifiers(class).contains(Modifiers::RECORD)
    };
    match name {
        "equals" => erasure == [java_lang("Object")],
        "wait" => true,
        "copy" => erasure.is_empty() && is_copyable(),
        "iterator" | "forEach" => world
            .program
            .ancestor_ids(class)
            .any(|id| world.program.info(id).name == "IEnumerable"),
        _ if is_in(OBJECT_METHODS) => erasure.is_empty(),
        _ if is_in(THROWABLE_METHODS) => world.is_exception(class),
        _ if (is_in(COLLECTION_METHODS) || is_in(OWN_COLLECTION_METHODS))
            && world.is_own_collection(class) =>
        {
            true
        }
        _ => {
            let base = world.library_base(class);
            let base = base.filter(|base| world.base_mapping(base).is_some());
            let mappings = world.input.mappings;
            base.is_some_and(|base| {
                let listed = mappings.inherited_facet(world.program, &base, "reserves");
                listed.map_or(
                    is_in(COLLECTION_METHODS) && !world.is_exception(class),
                    |found| is_in(found.text().trim_matches('"')),
                )
            })
        }
    }
}

/// Its own name, or else one that also names its parameters' types or its class.
fn free_name(world: &World, method: MethodId, is_free: impl Fn(&str) -> bool) -> String {
    let program = world.program;
    let wish = Target::Java.identifier(&usual_name(program, method));
    if is_free(&wish) {
        return wish;
    }
    let is_overload = program
        .declared_methods(method.owner, program.method(method).ident.name)
        .iter()
        .any(|&other| {
            other != method
                && program.signature(other).parameters != program.signature(method).parameters
        });
    let suffix: String = match is_overload {
        true => program
            .signature(method)
            .parameters
            .iter()
            .map(|ty| type_words(program, ty))
            .collect(),
        false => format!("In{}", program.info(method.owner).name),
    };
    first_free(&(wish + &suffix), is_free)
}

/// `ListInt` for `List<int>`.
fn type_words(program: &Program, ty: &Ty) -> String {
    let shown = program.display(ty).replace("[]", " Array");
    let words = shown.split(|letter: char| !letter.is_alphanumeric() && letter != '.');
    words
        .map(|word| pascal_case(word.rsplit('.').next().unwrap_or_default()))
        .collect()
}

fn usual_name(program: &Program, method: MethodId) -> String {
    let (decl, signature) = (program.method(method), program.signature(method));
    let (verb, noun) = decl.ident.name.as_str().split_once('_').unwrap_or_default();
    let is_indexer = noun == "Item" && decl.parameters.len() > usize::from(verb == "set");
    let starts_with = |word: &str| {
        noun.strip_prefix(word)
            .is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    match decl.kind {
        MethodKind::Accessor if is_indexer => verb.to_owned(),
        MethodKind::Accessor
            if verb == "get"
                && signature.returns == Ty::BOOL
                && ["Is", "Has", "Can"].into_iter().any(starts_with) =>
        {
            camel_case(noun)
        }
        MethodKind::Accessor if verb == "get" && signature.returns == Ty::BOOL => {
            accessor_name("is", noun)
        }
        MethodKind::Accessor if verb == "set" && starts_with("Is") => {
            accessor_name(verb, &noun[2..])
        }
        MethodKind::Accessor => accessor_name(verb, noun),
        MethodKind::Operator
            if matches!(noun, "Implicit" | "Explicit")
                && signature.returns.id() == Some(method.owner) =>
        {
            "from".to_owned()
        }
        MethodKind::Operator
            if matches!(noun, "Implicit" | "Explicit") && program.is_string(&signature.returns) =>
        {
            "toText".to_owned()
        }
        MethodKind::Operator if matches!(noun, "Implicit" | "Explicit") => {
            format!("to{}", type_words(program, &signature.returns))
        }
        MethodKind::Operator => operator_name(noun),
        MethodKind::Destructor => "destroy".to_owned(),
        _ if is_entry_point(program, method) && signature.returns != Ty::Void => "run".to_owned(),
        _ => camel_case(&decl.ident.name),
    }
}

/// A record's component is also a method, so it cannot have the name of one that every object has.
pub fn component_name(member: &str) -> String {
    let name = Target::Java.identifier(&camel_case(member));
    match OBJECT_METHODS.split(' ').any(|reserved| reserved == name) {
        true => name + "Value",
        false => name,
    }
}

pub fn accessor_name(verb: &str, member: &str) -> String {
    let mut letters = member.trim_start_matches('_').chars();
    verb.chars()
        .chain(letters.next().into_iter().flat_map(char::to_uppercase))
        .chain(letters)
        .collect()
}

pub fn is_entry_point(program: &Program, method: MethodId) -> bool {
    let takes_arguments = match &program.signature(method).parameters[..] {
        [] => true,
        [Ty::Array(element, 1)] => program.is_string(element),
        _ => false,
    };
    program.method(method).ident.name == "Main" && program.is_static(method) && takes_arguments
}

fn operator_name(name: &str) -> String {
    let usual = match name {
        "Addition" => "add",
        "Subtraction" => "subtract",
        "Division" => "divide",
        "Modulus" => "remainder",
        "UnaryNegation" => "negate",
        "UnaryPlus" => "plus",
        "LogicalNot" => "not",
        "Equality" => "areEqual",
        "Inequality" => "areNotEqual",
        "True" => "isTrue",
        "False" => "isFalse",
        _ => return camel_case(name),
    };
    usual.to_owned()
}
