//! The attributes that carried code loses, and the routes that it gains.

use super::Rules;
use crate::ir::{Attribute, TypeRefKind};
use crate::migrate::moves::carry::{Changes, Edit, File, remove_attributes};
use crate::migrate::moves::dotnet::to_core::routes;
use crate::upgrade::indent_at;

/// Attributes that lack, and that change nothing in what an endpoint does or whom it serves.
#[rustfmt::skip]
const DECORATIVE: &[&str] = &[
    "AdditionalMetadata", "ApiExplorerSettings", "AspNetHostingPermission", "AsyncTimeout", "DisableCors", "EnableCors",
    "HiddenInput", "HostAuthentication", "NoAsyncTimeout", "OutputCache", "Remote", "ResponseType", "ScriptMethod",
    "ScriptService", "SessionState", "SwaggerOperation", "SwaggerResponse", "SwaggerResponseRemoveDefaults",
    "UsedImplicitly", "WebMethod", "WebService", "WebServiceBinding", "SecurityPermission", "PermissionSet",
    "BindNever", "NotNull", "CanBeNull", "InjectionConstructor",
];

impl Rules<'_, '_> {
    pub(super) fn remove_attributes(&self, file: &File, changes: &mut Changes) {
        let unit = &file.part.home.unit;
        let name = |attribute: &Attribute| match unit.type_refs[attribute.ty].kind {
            TypeRefKind::Named { name, .. } => name.as_str().trim_end_matches("Attribute"),
            _ => "",
        };
        let is_own = |it: &Attribute| {
            (file.names.iter())
                .any(|name| name.span.start == it.span.start && name.source_type.is_some())
        };
        let all = (unit.types.items().iter().flat_map(|it| &it.attributes))
            .chain(unit.methods.items().iter().flat_map(|it| &it.attributes))
            .chain(unit.fields.items().iter().flat_map(|it| &it.attributes));
        let mut gone = Vec::new();
        for attribute in all.filter(|it| !is_own(it)) {
            let is_needless = routes::REPLACED.contains(&name(attribute))
                || DECORATIVE.contains(&name(attribute));
            // Those of one list go in one edit, so the lacking ones are removed here too.
            let written = file
                .names
                .iter()
                .rfind(|it| it.span.start == attribute.span.start);
            let lack = written
                .filter(|_| !is_needless)
                .and_then(|it| self.target.lacks(file, &it.full_name));
            gone.extend((is_needless || lack.is_some()).then_some(attribute));
            changes
                .gaps
                .extend(lack.map(|reason| (attribute.span.start, reason)));
        }
        for attribute in &gone {
            let difference = match name(attribute) {
                "OutputCache" => "The service does not cache this response.",
                "EnableCors" => "The service sends no CORS headers: set a policy with AddCors.",
                _ => continue,
            };
            changes
                .differences
                .push((attribute.span.start, difference.to_owned()));
        }
        changes.edits.extend(remove_attributes(
            file.text,
            gone.into_iter()
                .chain(&unit.attributes)
                .map(|it| it.span.range()),
        ));
    }

    pub(super) fn add_routes(&self, file: &File, changes: &mut Changes) {
        let program = self.target.original.code.program;
        for (index, action) in self.surface.actions.iter().enumerate() {
            let Some(closed) = self.actions.get(&index) else {
                continue;
            };
            let decl = program.method(action.method);
            let is_inherited = action.method.owner != action.controller;
            let (home, class) = program.part(
                action.controller,
                if is_inherited { 0 } else { action.method.part },
            );
            if !std::ptr::eq(home, file.part.home) {
                continue;
            }
            let start = if is_inherited { class.span } else { decl.span }
                .range()
                .start;
            let indent = indent_at(file.text, start);
            let attributes = routes::attributes(
                action,
                is_inherited.then_some(&decl.ident.name),
                closed.as_deref(),
            );
            let line_start = file.text[..start].trim_end_matches([' ', '\t']).len();
            let starts_line = line_start == 0 || file.text[..line_start].ends_with('\n');
            let text = attributes.iter().map(|it| match starts_line {
                true => format!("{indent}[{it}]\n"),
                false => format!(" [{it}]"),
            });
            changes
                .edits
                .push(Edit::insert(line_start, String::from_iter(text)));
        }
    }
}
