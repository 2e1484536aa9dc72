//! Whether the new platform has what an expression of the old code uses.

mod members;

use anyhow::Result;

use super::inventory::Inventory;
use super::libraries::{self, TreeAssemblies};
use crate::base::{FileId, Map, Name, Set};
use crate::ir::{ExprKind, ImportKind, Modifiers};
use crate::migrate::moves::carry::{File, Original};
use crate::resolve::{Binding, Home, MethodId, Node, Role, Ty, TypeId};
use crate::upgrade::is_within;
use members::only_copies;

pub struct Target<'c> {
    pub original: Original<'c>,
    pub inventory: Inventory,
    pub assemblies: TreeAssemblies,
    /// With every run of their segments, as code may name one relative to its own.
    source_namespaces: Set<String>,
    /// The namespaces that each file imports.
    imports: Map<FileId, Vec<String>>,
}

/// Members that .NET 10 declares, and that throw.
#[rustfmt::skip]
const HOLLOW: &[(&str, &[&str])] = &[
    ("System.Threading.Thread", &["Abort", "ResetAbort", "Suspend", "Resume"]),
    ("System.AppDomain", &["CreateDomain", "Unload"]),
];

/// The old frameworks spread their extension methods over classes that differ by version.
fn is_extension_holder(name: &str) -> bool {
    name.ends_with("Extensions")
        && [
            "System.Web.Http",
            "System.Web.Mvc",
            "System.Net.Http",
            "Owin",
        ]
        .iter()
        .any(|it| is_within(name, it))
}

impl<'c> Target<'c> {
    pub fn new(original: Original<'c>) -> Result<Self> {
        let program = original.code.program;
        let mut source_namespaces = Set::default();
        for namespace in Set::from_iter(program.source_types().map(|id| program.info(id).namespace))
        {
            let segments = Vec::from_iter(namespace.split('.'));
            let runs = (0..segments.len())
                .flat_map(|start| (start..segments.len()).map(move |end| start..=end));
            source_namespaces.extend(runs.map(|run| segments[run].join(".")));
        }
        let mut imports = Map::default();
        for home in program.sources() {
            let text = original
                .input
                .sources
                .get(&home.file())
                .map_or("", |it| &it.text);
            let written = home
                .unit
                .scopes
                .items()
                .iter()
                .flat_map(|scope| &scope.imports);
            let names = (written.filter(|import| import.kind == ImportKind::All))
                .filter_map(|import| text.get(home.unit.type_refs[import.target].span.range()));
            imports.insert(
                home.file(),
                names
                    .map(|name| name.split_whitespace().collect())
                    .collect(),
            );
        }
        Ok(Self {
            original,
            inventory: Inventory::load()?,
            assemblies: TreeAssemblies::read(original),
            source_namespaces,
            imports,
        })
    }

    fn has(&self, name: &str) -> bool {
        self.inventory.has_namespace(name)
            || self.inventory.has_type(name)
            || libraries::known(name).is_some()
            || self.assemblies.has(name)
    }

    fn imports(&self, home: &Home) -> &[String] {
        &self.imports[&home.file()]
    }

    fn lacks_an_import(&self, home: &Home) -> bool {
        (self.imports(home).iter())
            .any(|name| !self.source_namespaces.contains(name) && !self.has(name))
    }

    /// The full name on the new platform of a library's type or namespace. A missing type may come with no qualifier.
    pub fn find(&self, home: &Home, name: &str) -> Option<String> {
        let is_own_namespace = name.contains('.') && self.source_namespaces.contains(name);
        if self.has(name) || is_extension_holder(name) || is_own_namespace {
            return Some(name.to_owned());
        }
        let imports = self.imports(home);
        let simple = crate::upgrade::simple_name(name);
        let is_resolved = name.rsplit_once('.').is_some_and(|(namespace, _)| {
            let (program, namespace) = (self.original.code.program, Name::from(namespace));
            (0..3).any(|arity| {
                program
                    .platform_type(namespace, Name::from(simple), arity)
                    .is_some()
            })
        });
        if is_resolved
            || name.contains('.') && !imports.iter().any(|it| *name == format!("{it}.{simple}"))
        {
            return None;
        }
        let candidates = (imports.iter())
            .flat_map(|it| [format!("{it}.{simple}"), format!("{it}.{simple}Attribute")]);
        let of_package = || {
            let is_sure = !self.lacks_an_import(home)
                && !imports
                    .iter()
                    .any(|it| is_within(it, "System.Web.Http") || is_within(it, "System.Web.Mvc"));
            // Such as `JsonIgnore` in `Newtonsoft.Json`.
            let echoes = |namespace: &str| {
                simple.contains(crate::upgrade::simple_name(namespace).trim_end_matches('s'))
            };
            let mut packages = imports.iter().filter(|it| libraries::known(it).is_some());
            packages
                .find(|it| is_sure || echoes(it))
                .map(|it| format!("{it}.{simple}"))
        };
        (candidates
            .into_iter()
            .find(|it| self.inventory.has_type(it)))
        .or_else(of_package)
    }

    pub fn lacks(&self, file: &File, name: &str) -> Option<String> {
        self.find(file.part.home, name)
            .is_none()
            .then(|| lacking(name))
    }

    fn library_name(&self, ty: &Ty) -> Option<String> {
        let program = self.original.code.program;
        match ty {
            Ty::Named(id, _) if !program.is_source(*id) => Some(program.type_name(*id)),
            Ty::Missing(name, _) => Some(name.to_string()),
            _ => None,
        }
    }

    /// The first type in it that lacks, or that extends a class that does.
    pub fn lacking_type(&self, home: &Home, ty: &Ty) -> Option<String> {
        let code = self.original.code;
        let own = self.library_name(ty).or_else(|| {
            let ancestors = code.program.ancestors(ty.id()?);
            ancestors.types[..ancestors.class_count]
                .iter()
                .find_map(|it| self.library_name(it))
        });
        (own.filter(|name| self.find(home, name).is_none())).or_else(|| {
            ty.parts()
                .iter()
                .find_map(|part| self.lacking_type(home, part))
        })
    }

    /// The platform's or the support library's types that stand for the nearest library class of a type.
    fn counterparts(&self, home: &Home, ty: &Ty) -> Vec<TypeId> {
        let supertypes = self.original.code.supertypes(ty);
        let name = supertypes.iter().find_map(|it| self.library_name(it));
        let found = name.and_then(|name| self.find(home, &name));
        found.map_or_else(Vec::new, |name| self.inventory.types(&name))
    }

    /// Why a use of a library's member cannot compile or run. `imports` gains what an extension method needs.
    pub fn obstacle(&self, node: Node, imports: &mut Set<String>) -> Option<String> {
        let (program, home) = (self.original.code.program, node.home());
        let is_callee = node.parent().is_some_and(
            |it| matches!(it.kind(), ExprKind::Call { callee, .. } if *callee == node.id),
        );
        let is_call = matches!(node.kind(), ExprKind::Call { .. });
        let is_creation = matches!(
            node.kind(),
            ExprKind::New(_) | ExprKind::ChainedConstructor { .. }
        );
        let is_name = matches!(node.kind(), ExprKind::Name { .. } | ExprKind::Member { .. });
        if is_callee || !(is_call || is_creation || is_name) {
            return None;
        }
        let owner = match node.binding() {
            Binding::Method(method) => Some(method.owner),
            Binding::Field(field) => Some(field.owner),
            Binding::None => None,
            _ => return None,
        };
        if matches!(node.name(), "BeginInvoke" | "EndInvoke") {
            return Some(lacking("a delegate's BeginInvoke"));
        }
        let is_delegate = |id| program.kind(id) == crate::ir::TypeKind::Delegate;
        if owner.is_some_and(|it| program.is_source(it) || is_delegate(it)) {
            return None;
        }
        let owner_name = owner.map(|it| program.type_name(it));
        let receiver = match is_initialised(node) {
            Some(created) => created.ty().clone(),
            None => node.receiver_type(),
        };
        let described = || {
            let holder = owner_name.clone().or_else(|| self.library_name(&receiver));
            let member = if is_creation { "new" } else { node.name() };
            Some(lacking(
                &holder.map_or(member.to_owned(), |it| format!("{it}.{member}")),
            ))
        };
        let is_hollow = |(ty, members): &(&str, &[&str])| {
            owner_name.as_deref() == Some(ty) && members.contains(&node.name())
        };
        let is_binary = owner_name
            .as_deref()
            .is_some_and(|it| it.ends_with(".BinaryFormatter"));
        if HOLLOW.iter().any(is_hollow) || is_binary && !only_copies(node) {
            return described();
        }
        let name = if is_creation {
            crate::name!("<init>")
        } else {
            Name::from(node.name())
        };
        let is_extension = node
            .target()
            .is_some_and(|it| program.method(it).modifiers.contains(Modifiers::EXTENSION));
        let of_receiver = self.counterparts(home, &receiver);
        let is_on_support = of_receiver
            .iter()
            .any(|&it| self.inventory.program.is_source(it));
        let holders = match &owner_name {
            Some(owner) if is_extension || !is_on_support => self.inventory.types(owner),
            _ => of_receiver,
        };
        let is_sure = !is_call
            || self
                .original
                .code
                .analysis(node_source(node))
                .call(node.id, Role::Own)
                .is_none_or(|it| it.is_certain);
        let knows_arguments = || {
            node.arguments()
                .all(|it| !it.ty().has_unknowns() && !it.ty().is_opaque())
        };
        if !is_sure && !is_on_support && knows_arguments() && self.lacks_an_import(home) {
            return Some(lacking(&format!("the library that has this {name}")));
        }
        if holders
            .iter()
            .any(|&holder| self.has_member(holder, name, node, is_sure))
        {
            return None;
        }
        let fits = |&&it: &&MethodId| is_call && self.takes(it, node, is_sure && is_extension);
        if let Some(&found) = self.inventory.extensions(name).iter().find(fits) {
            imports.insert(self.inventory.program.type_name(found.owner));
            return None;
        }
        let may_be_from_package = || {
            self.imports(home)
                .iter()
                .any(|it| libraries::known(it).is_some())
        };
        let is_absent = match &owner_name {
            Some(owner) => !holders.is_empty() || is_extension_holder(owner),
            None if node.name().is_empty() && !is_creation
                || node.name() == "_"
                || node.name() == "nameof" =>
            {
                false
            }
            None if node
                .receiver()
                .is_some_and(|it| matches!(it.binding(), Binding::Namespace(_))) =>
            {
                false
            }
            None if node.receiver().is_none() && self.source_namespaces.contains(node.name()) => {
                false
            }
            None if is_on_support => !matches!(node.ty(), Ty::Missing(..)),
            None if receiver.is_opaque() || program.is_open(&receiver) => false,
            None => {
                is_call
                    && node.receiver().is_some()
                    && (self.lacks_an_import(home) || !may_be_from_package())
                    && !receiver.has_unknowns()
            }
        };
        is_absent.then(described).flatten()
    }
}

pub fn lacking(name: &str) -> String {
    format!("ASP.NET Core has no {name}")
}

fn node_source(node: Node) -> usize {
    let program = node.code.program;
    let part = program
        .parts(node.within)
        .find(|(_, home, _)| std::ptr::eq(*home, node.home()));
    part.and_then(|(part, ..)| program.source_of_part(node.within, part))
        .unwrap_or_default()
}

/// The `new` whose initialiser sets this member.
fn is_initialised(node: Node) -> Option<Node> {
    let assignment = node
        .parent()
        .filter(|it| matches!(it.kind(), ExprKind::Assign { target, .. } if *target == node.id))?;
    let list = assignment
        .parent()
        .filter(|it| matches!(it.kind(), ExprKind::Initializer(_)))?;
    list.parent()
        .filter(|it| matches!(it.kind(), ExprKind::New(_)))
}
