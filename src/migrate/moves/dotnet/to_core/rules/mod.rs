//! What changes in each carried file.

mod attributes;

use std::cell::RefCell;

use super::injection::Injection;
use super::startup::Startup;
use super::target::Target;
use super::{libraries, quoted, secrets};
use crate::base::{Map, Set};
use crate::frameworks::aspnet::lookup;
use crate::ir::{ExprKind, Literal, MethodKind, Modifiers, Pattern, Primitive};
use crate::migrate::moves::carry::{self, Changes, Edit, File, Item};
use crate::migrate::moves::dotnet::surface::Surface;
use crate::resolve::{MethodId, Node, Ty, TypeId};
use crate::translate::comments::dedented;
use crate::upgrade::indent_at;

pub struct Rules<'r, 'c> {
    pub target: &'r Target<'c>,
    pub surface: &'r Surface,
    pub startup: &'r Startup,
    pub injection: &'r Injection,
    /// By the index of each action that the service routes: why it is closed, if it is.
    pub actions: &'r Map<usize, Option<String>>,
    /// The full names of what the code uses under a name that the original does not give in full.
    pub also_used: RefCell<Set<String>>,
}

const CONTROLLERS: &[&str] = &["*.ApiController", "System.Web.Mvc.Controller"];

impl carry::Rules for Rules<'_, '_> {
    fn lacks(&self, file: &File, name: &str) -> Option<String> {
        let found = self.target.find(file.part.home, name);
        self.also_used
            .borrow_mut()
            .extend(found.filter(|it| it != name));
        self.target.lacks(file, name)
    }

    fn changes(&self, file: &File) -> Changes {
        let mut changes = Changes::default();
        self.remove_attributes(file, &mut changes);
        self.add_routes(file, &mut changes);
        self.omit_statements(file, &mut changes);
        secrets::change(file, &mut changes);
        let (code, home) = (self.target.original.code, file.part.home);
        for (id, decl) in home.unit.types.iter() {
            let class = home.type_id(id);
            let methods = decl.methods.iter().map(|&it| home.method_id(id, it));
            let values = code.fields(class).filter_map(|it| code.initializer(it));
            let values = values
                .filter(|it| std::ptr::eq(it.home(), home))
                .flat_map(Node::descendants);
            for node in methods.clone().flat_map(|it| code.body(it)).chain(values) {
                self.check(file, node, &mut changes);
            }
            for method in methods {
                self.check_override(file, method, &mut changes);
            }
            let ident = decl.ident.offset;
            changes
                .gaps
                .extend(self.injection.gap(class).map(|reason| (ident, reason)));
        }
        let old_names = file
            .names
            .iter()
            .filter(|it| it.full_name == libraries::DYNAMIC_LINQ[0] && it.source_type.is_none());
        let is_own = || {
            code.program
                .source_types()
                .any(|it| code.program.info(it).namespace == libraries::DYNAMIC_LINQ[0])
        };
        let renamed = old_names.filter(|_| !is_own());
        changes
            .edits
            .extend(renamed.map(|it| Edit::replace(it.span.range(), libraries::DYNAMIC_LINQ[1])));
        changes
    }

    fn keeps(&self, method: MethodId) -> Option<bool> {
        let code = self.target.original.code;
        let (decl, owner) = (code.program.method(method), Ty::plain(method.owner));
        if lookup::overrides_library(code, method, method.owner)
            || decl.ident.name.starts_with("ShouldSerialize")
        {
            return Some(true);
        }
        let is_entered_by_name =
            code.is_a(&owner, CONTROLLERS) || code.is_a(&owner, &["System.Web.HttpApplication"]);
        let has_library_interface = || {
            let interfaces = code.program.header(method.owner).interfaces.iter();
            interfaces
                .into_iter()
                .any(|it| lookup::source_class(code, it).is_none())
        };
        (is_entered_by_name && !has_library_interface()).then_some(false)
    }

    fn path(&self, file: &File) -> String {
        let path = &file.part.source.path;
        let is_inline = !path.to_lowercase().ends_with(".cs");
        let path = format!("{path}{}", if is_inline { ".inline.cs" } else { "" });
        // The project's own files lie at its root, and its build leaves out folders of these names there.
        let first = path.split('/').next().unwrap_or_default().to_lowercase();
        match ["program.cs", "bin", "obj", "bridge", "placeholders"].contains(&first.as_str()) {
            true => format!("Original/{path}"),
            false => path,
        }
    }
}

impl Rules<'_, '_> {
    fn omit_statements(&self, file: &File, changes: &mut Changes) {
        let own = file.part.home.file();
        for omission in self.startup.omissions.iter().filter(|it| it.file == own) {
            let range = omission.span.range();
            if omission.is_needless {
                changes.edits.push(Edit::remove(file.text, range));
                continue;
            }
            let indent = indent_at(file.text, range.start);
            let lines = dedented(file.part.text(omission.span)).into_iter();
            let original = String::from_iter(lines.map(|line| format!("\n{indent}// {line}")));
            let ends_line = file.text[range.end..]
                .trim_start_matches([' ', '\r'])
                .starts_with('\n');
            let end = if ends_line { "" } else { "\n" };
            changes.edits.push(Edit::replace(
                range,
                format!("// Left out, for {}:{original}{end}", omission.cause),
            ));
            changes.differences.push((
                omission.span.start,
                format!("A statement is left out, for {}.", omission.cause),
            ));
        }
        let nulled = self.startup.nulled.iter().filter(|(it, _)| *it == own);
        changes
            .edits
            .extend(nulled.map(|(_, span)| Edit::replace(span.range(), "null")));
    }

    fn check(&self, file: &File, node: Node, changes: &mut Changes) {
        let (code, span) = (node.code, node.unit().exprs[node.id].span);
        let own = file.part.home.file();
        if self.startup.omits(own, span.start)
            || self
                .startup
                .nulled
                .iter()
                .any(|(it, at)| *it == own && at.contains(span.start))
        {
            return;
        }
        let mut holders = Set::default();
        let reason = self
            .target
            .obstacle(node, &mut holders)
            .or_else(|| self.injection.gap_at(node));
        changes
            .gaps
            .extend(reason.map(|reason| (span.start, reason)));
        changes.imports.extend(
            holders
                .iter()
                .filter_map(|it| Some(it.rsplit_once('.')?.0.to_owned()))
                .filter(|it| it.starts_with("System.Net")),
        );
        self.also_used.borrow_mut().extend(holders);

        let is_real =
            |node: Node| matches!(node.ty(), Ty::Primitive(Primitive::F32 | Primitive::F64));
        let difference = match node.kind() {
            ExprKind::Call { .. }
                if node.name() == "ToString"
                    && node.arguments().len() == 0
                    && node.receiver().is_some_and(is_real) =>
            {
                Some(
                    "A floating-point number prints with all its digits, where the .NET Framework gave at most 15.",
                )
            }
            ExprKind::Call { .. }
                if matches!(
                    node.name(),
                    "GetTypes" | "GetExportedTypes" | "CreateInstance"
                ) && node.arguments().all(|it| it.type_literal().is_none()) =>
            {
                Some(
                    "It finds types by reflection, and the service has only those that its code names.",
                )
            }
            ExprKind::Member { .. } if node.name() == "IsMobileDevice" => {
                Some("A mobile device is told by a few words of its user agent.")
            }
            ExprKind::Call { .. } if node.name() == "RewritePath" => {
                Some("A request that is rewritten to another path fails.")
            }
            ExprKind::Call { .. }
                if node.name() == "GetHashCode"
                    && code.program.is_string(&node.receiver_type()) =>
            {
                Some("A string's hash code differs from one start to the next.")
            }
            ExprKind::Member { .. }
                if node.name() == "Default" && code.is_named(node.ty(), "System.Text.Encoding") =>
            {
                Some("Encoding.Default is UTF-8, where it was the machine's code page.")
            }
            _ => None,
        };
        changes
            .differences
            .extend(difference.map(|it| (span.start, it.to_owned())));
        changes.edits.extend(self.connection_by_name(node));
        changes.edits.extend(test_for_page(node));
        changes.needs.extend(
            self.injection
                .classes_for(node)
                .iter()
                .map(|&it| (span.start, Item::Type(it))),
        );
    }

    /// Entity Framework looks a name up in a file that the service does not have.
    fn connection_by_name(&self, node: Node) -> Option<Edit> {
        let ExprKind::ChainedConstructor { to_base: true, .. } = node.kind() else {
            return None;
        };
        let argument = node.argument(0)?;
        let ExprKind::Literal(Literal::String(text)) = argument.kind() else {
            return None;
        };
        let bases = node.code.supertypes(&Ty::plain(node.within));
        bases
            .iter()
            .find(|it| lookup::simple_name(node.code, it).ends_with("DbContext"))?;
        let connections = &self.surface.settings.connections;
        let connection = connections.iter().find(|it| {
            it.key
                .eq_ignore_ascii_case(text.trim_start_matches("name="))
        })?;
        let read = format!(
            "System.Configuration.ConfigurationManager.ConnectionStrings[{}].ConnectionString",
            quoted(&connection.key)
        );
        Some(Edit::replace(
            node.unit().exprs[argument.id].span.range(),
            read,
        ))
    }

    fn check_override(&self, file: &File, method: MethodId, changes: &mut Changes) {
        let program = self.target.original.code.program;
        let decl = program.method(method);
        let Some(reason) = self.target.lost_override(file.part.home, method) else {
            return;
        };
        let fields = file.part.home.unit.fields.items().iter();
        let property = fields
            .into_iter()
            .find(|it| decl.kind == MethodKind::Accessor && it.span.contains(decl.span.start));
        let range = property.map_or(decl.span, |it| it.span).range();
        let is_sealed = program.modifiers(method.owner).contains(Modifiers::FINAL);
        if let Some(word) = file.text[range.clone()]
            .find("override ")
            .map(|at| range.start + at)
        {
            changes.edits.push(Edit::replace(
                word..word + "override ".len(),
                if is_sealed { "" } else { "virtual " },
            ));
        }
        // Nothing calls it now, so the class would run without it.
        let class: TypeId = method.owner;
        changes
            .gaps
            .push((program.part(class, method.part).1.ident.offset, reason));
        changes.needs.push((
            program.part(class, method.part).1.ident.offset,
            Item::Method(method),
        ));
    }
}

/// Modules ask whether the handler is a page, which in the service it never is.
fn test_for_page(node: Node) -> Option<Edit> {
    let ExprKind::Is { value, pattern } = node.kind() else {
        return None;
    };
    let ty = match node.unit().patterns[*pattern] {
        Pattern::Shape {
            ty: Some(ty),
            local: None,
            ..
        } => node.resolve(ty),
        Pattern::Constant(name) => node.at(name).ty().clone(),
        _ => return None,
    };
    let is_plain = matches!(
        node.at(*value).kind(),
        ExprKind::Name { .. } | ExprKind::Member { .. }
    );
    (is_plain && node.code.is_named(&ty, "System.Web.UI.Page"))
        .then(|| Edit::replace(node.unit().exprs[node.id].span.range(), "false"))
}
