//! Questions about C# code that several frameworks ask.

use crate::base::{ModuleId, last_name};
use crate::frameworks::Context;
use crate::ir::{ExprKind, Literal, Modifiers, TypeRefKind};
use crate::resolve::{Code, MethodId, Node, Ty, TypeId};

/// How many variables and wrappers deep an expression is followed.
pub const MAX_STEPS: usize = 16;

/// The calls of these methods outside tests.
pub fn calls<'c>(context: &Context<'c>, names: &[&str]) -> Vec<Node<'c>> {
    let all = names.iter().flat_map(|name| context.code.calls_named(name));
    all.filter(|call| !context.is_test(call.home().file()))
        .collect()
}

pub fn is_in_product(context: &Context, class: TypeId) -> bool {
    !context.is_test(context.code.place_of_type(class).file)
}

/// The concrete classes outside tests that extend any of these types.
pub fn classes(context: &Context, bases: &[&str]) -> Vec<TypeId> {
    let code = context.code;
    let mut found: Vec<TypeId> = bases.iter().flat_map(|base| code.subtypes(base)).collect();
    found.retain(|&class| code.is_concrete(class) && is_in_product(context, class));
    found.sort_unstable();
    found.dedup();
    found
}

pub fn module_of(code: &Code, class: TypeId) -> Option<ModuleId> {
    Some(code.program.part(class, 0).0.source?.1)
}

pub fn source_class(code: &Code, ty: &Ty) -> Option<TypeId> {
    ty.id().filter(|&id| code.program.is_source(id))
}

/// Without namespace; empty for a type that has no name.
pub fn simple_name(code: &Code, ty: &Ty) -> &'static str {
    match ty {
        Ty::Named(id, _) => code.program.info(*id).name.as_str(),
        Ty::Missing(name, _) => last_name(name.as_str()),
        _ => "",
    }
}

pub fn name_of(code: &Code, method: MethodId) -> &'static str {
    code.program.method(method).ident.name.as_str()
}

/// A class, then its base classes in the tree.
pub fn lineage(code: &Code, class: TypeId) -> Vec<TypeId> {
    let supertypes = code.supertypes(&Ty::plain(class));
    let in_tree = supertypes.iter().filter_map(|ty| source_class(code, ty));
    in_tree
        .filter(|&id| !code.program.is_interface(id))
        .collect()
}

/// The methods of that name, of any access, in the nearest class that has a body for one.
pub fn methods_named(code: &Code, class: TypeId, name: &str) -> Vec<MethodId> {
    let declared = |owner| -> Vec<MethodId> {
        let all = code.own_methods(owner);
        all.filter(|&method| {
            name_of(code, method) == name && code.program.method(method).body.is_some()
        })
        .collect()
    };
    let mut by_class = lineage(code, class).into_iter().map(declared);
    by_class.find(|found| !found.is_empty()).unwrap_or_default()
}

pub fn method_named(code: &Code, class: TypeId, name: &str) -> Option<MethodId> {
    methods_named(code, class, name).first().copied()
}

pub fn is_public_on_instance(code: &Code, method: MethodId) -> bool {
    let modifiers = code.program.method(method).modifiers;
    modifiers.contains(Modifiers::PUBLIC) && !modifiers.contains(Modifiers::STATIC)
}

/// A method, then those of the tree's classes that it overrides.
pub fn override_chain(code: &Code, method: MethodId, class: TypeId) -> Vec<MethodId> {
    let program = code.program;
    if !(program.method(method).modifiers).contains(Modifiers::OVERRIDE) {
        return vec![method];
    }
    let mut chain = code.overridden(method, class);
    chain.retain(|base| program.is_source(base.owner) && !program.is_interface(base.owner));
    chain
}

/// Whether a library's class first declares the method, and so is what calls it.
pub fn overrides_library(code: &Code, method: MethodId, class: TypeId) -> bool {
    let first = override_chain(code, method, class).pop();
    first.is_some_and(|first| (code.program.method(first).modifiers).contains(Modifiers::OVERRIDE))
}

pub fn library_overrides(code: &Code, class: TypeId) -> Vec<MethodId> {
    let mut methods = code.methods(class);
    methods.retain(|&method| {
        !matches!(name_of(code, method), "ToString" | "Equals" | "GetHashCode")
            && overrides_library(code, method, class)
    });
    methods
}

/// The method that `Save`, `this.Save` or `new EventHandler(Save)` stands for.
pub fn delegate_target(node: Node) -> Option<MethodId> {
    let code = node.code;
    match node.kind() {
        ExprKind::New(_) => delegate_target(node.argument(0)?),
        ExprKind::Cast { value, .. } => delegate_target(node.at(*value)),
        ExprKind::Name { .. } | ExprKind::Member { .. } => {
            let by_name = || method_named(code, node.receiver_type().id()?, node.name());
            let method = node.target().or_else(by_name)?;
            code.program.is_source(method.owner).then_some(method)
        }
        _ => None,
    }
}

pub fn is_literal(node: Node, literal: &Literal) -> bool {
    matches!(node.kind(), ExprKind::Literal(written) if written == literal)
}

pub fn offset(node: Node) -> u32 {
    node.unit().exprs[node.id].span.start
}

/// What was last stored in a local before this use of it, or the first thing stored in a field.
pub fn definition(node: Node) -> Option<Node> {
    let mut stored = node.definitions().into_iter();
    match node.local() {
        Some(_) => stored
            .filter(|value| value.unit().exprs[value.id].span.end <= offset(node))
            .max_by_key(|&value| offset(value)),
        None => stored.next(),
    }
}

/// Whether a file of the class has a `using` of a namespace with this segment, such as `AspNetCore`.
pub fn imports_segment(code: &Code, class: TypeId, segments: &[&str]) -> bool {
    code.program.parts(class).any(|(_, home, _)| {
        let unit = &home.unit;
        let mut imports = unit.imports();
        imports.any(|import| {
            let mut rest = Some(import.target);
            while let Some(TypeRefKind::Named {
                qualifier, name, ..
            }) = rest.map(|written| &unit.type_refs[written].kind)
            {
                if segments.contains(&name.as_str()) {
                    return true;
                }
                rest = *qualifier;
            }
            false
        })
    })
}

/// Whether a class is written for ASP.NET Core, whose types have the names of those in `System.Web`.
pub fn is_for_core(context: &Context, class: TypeId) -> bool {
    let code = context.code;
    let targets_core = |module| {
        let platform = &context.project.module(module).platform;
        platform.is_dotnet_core_or_standard()
    };
    lineage(code, class)
        .into_iter()
        .any(|owner| imports_segment(code, owner, &["AspNetCore"]))
        || module_of(code, class).is_some_and(targets_core)
}

pub fn strip_suffix_in_any_case<'text>(text: &'text str, suffix: &str) -> Option<&'text str> {
    let (stem, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(stem)
}

pub fn strip_prefix_in_any_case<'text>(text: &'text str, prefix: &str) -> Option<&'text str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
