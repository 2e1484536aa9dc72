//! Whether the new platform has what an expression of the old code uses.

use anyhow::Result;

use super::inventory::Inventory;
use super::libraries::{self, TreeAssemblies};
use crate::base::{FileId, Map, Name, Set};
use crate::frameworks::aspnet::lookup::{self, simple_name};
use crate::ir::{ExprKind, ImportKind, Modifiers};
use crate::migrate::moves::carry::{File, Original};
use crate::resolve::{Binding, Home, MethodId, Node, Program, Role, Ty, TypeId};
use crate::upgrade::is_within;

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

    fn has_member(&self, holder: TypeId, name: Name, node: Node, is_sure: bool) -> bool {
        let new = &self.inventory.program;
        let is_visible =
            |modifiers: Modifiers| modifiers.intersects(Modifiers::PUBLIC | Modifiers::PROTECTED);
        if let Some((field, _)) = new.find_field(&new.self_type(holder), name, None) {
            let decl = new.field(field);
            let is_stored = node.parent().is_some_and(|it| {
                matches!(it.kind(), ExprKind::Assign { target, value, .. }
                if *target == node.id && !matches!(it.at(*value).kind(), ExprKind::Initializer(_)))
            });
            let can_store = decl.getter.is_none()
                || decl
                    .setter
                    .is_some_and(|it| is_visible(new.method(field.accessor(it)).modifiers));
            return is_visible(decl.modifiers) && (can_store || !is_stored);
        }
        let methods = match name.as_str() {
            "<init>" => new.constructors(&new.self_type(holder)),
            _ => new.overloads(holder, name),
        };
        let is_called = !matches!(node.kind(), ExprKind::Name { .. } | ExprKind::Member { .. });
        // Delegates and structs have constructors that nobody declares.
        let is_implied = name.as_str() == "<init>"
            && !new.is_source(holder)
            && new.kind(holder) != crate::ir::TypeKind::Class;
        // Its base is in a package.
        let is_inherited =
            methods.is_empty() && new.missing_ancestor(&new.self_type(holder)).is_some();
        is_implied
            || is_inherited
            || methods.iter().any(|it| {
                is_visible(new.method(it.method).modifiers)
                    && (!is_called || self.takes(it.method, node, is_sure))
            })
    }

    /// Whether a method of the new platform takes a call's arguments.
    fn takes(&self, method: MethodId, call: Node, compares_types: bool) -> bool {
        let (old, new) = (self.original.code.program, &self.inventory.program);
        let (decl, types) = (new.method(method), &new.signature(method).parameters);
        let has_receiver = decl.modifiers.contains(Modifiers::EXTENSION)
            && call
                .receiver()
                .is_some_and(|it| it.binding() != Binding::Type);
        let count = call.arguments().len() + usize::from(has_receiver);
        let is_variadic = decl.parameters.last().is_some_and(|it| it.is_variadic);
        let required = decl
            .parameters
            .iter()
            .filter(|it| it.default.is_none() && !it.is_variadic)
            .count();
        let same = |(before, now): (&Ty, &Ty)| {
            let (before_name, now_name) = (erased(old, before), erased(new, now));
            new.is_root(now)
                || matches!(now, Ty::Var(_))
                || before_name.trim_end_matches("Base") == now_name.trim_end_matches("Base")
        };
        let before = call
            .target()
            .filter(|_| compares_types)
            .map(|it| &old.signature(it).parameters);
        required <= count
            && (count <= types.len() || is_variadic)
            && before.is_none_or(|before| before.iter().zip(types).take(count).all(same))
    }

    /// Why a method cannot override what it did, where the support library stands for its base.
    pub fn lost_override(&self, home: &Home, method: MethodId) -> Option<String> {
        let (code, new) = (self.original.code, &self.inventory.program);
        let decl = code.program.method(method);
        if !decl.modifiers.contains(Modifiers::OVERRIDE)
            || lookup::override_chain(code, method, method.owner).len() > 1
        {
            return None;
        }
        let bases = self.counterparts(home, &Ty::plain(method.owner));
        let base = *bases.iter().find(|&&it| new.is_source(it))?;
        let name = decl.ident.name;
        let by_property = name
            .split_once('_')
            .filter(|_| decl.kind == crate::ir::MethodKind::Accessor)
            .and_then(|(_, property)| {
                let (field, _) =
                    new.find_field(&new.self_type(base), Name::from(property), None)?;
                Some(field.accessor(new.field(field).getter?))
            });
        let mut namesakes = new.overloads(base, name).into_iter().map(|it| it.method);
        let same_parameters = |&it: &MethodId| {
            let before = code
                .signature(method)
                .0
                .iter()
                .map(|ty| simple_name(code, ty).to_owned());
            let now = new.signature(it).parameters.iter();
            before.len() == now.len()
                && before.zip(now).all(|(before, now)| {
                    before.is_empty()
                        || now
                            .id()
                            .is_none_or(|id| new.info(id).name == before.as_str())
                })
        };
        let can_be = |it: MethodId| {
            new.method(it)
                .modifiers
                .intersects(Modifiers::VIRTUAL | Modifiers::ABSTRACT | Modifiers::OVERRIDE)
        };
        let is_kept = new.missing_ancestor(&new.self_type(base)).is_some()
            || by_property.is_some_and(can_be)
            || namesakes.any(|it| same_parameters(&it) && can_be(it));
        (!is_kept).then(|| lacking(&format!("{}.{name} to override", new.type_name(base))))
    }
}

/// Whether a use of `BinaryFormatter` is part of a method that writes an object to memory just to read it back.
fn only_copies(node: Node) -> bool {
    let body = Vec::from_iter(node.method.into_iter().flat_map(|it| node.code.body(it)));
    let stream = |name| {
        body.iter()
            .find(|it| it.name() == name)?
            .argument(0)?
            .local()
    };
    let takes_bytes = |it: &Node| {
        matches!(
            it.name(),
            "ToArray" | "GetBuffer" | "WriteTo" | "CopyTo" | "Length"
        )
    };
    (node.arguments().len() == 0) == matches!(node.kind(), ExprKind::New(_))
        && matches!(node.name(), "" | "Serialize" | "Deserialize")
        && node.field().is_none()
        && stream("Serialize").is_some_and(|it| Some(it) == stream("Deserialize"))
        && body
            .iter()
            .all(|it| !takes_bytes(it) && simple_name(node.code, it.ty()) != "FileStream")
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

/// Without namespace or type arguments, so that two programs can be compared.
fn erased(program: &Program, ty: &Ty) -> String {
    match ty {
        Ty::Named(id, _) => program.info(*id).name.to_string(),
        Ty::Array(element, _) => erased(program, element) + "[]",
        Ty::Var(_) => String::new(),
        other => crate::upgrade::simple_name(&program.display(other)).to_owned(),
    }
}
