//! What a web application runs as it starts and stops: `Global.asax` and `Startup` classes.

use super::lookup::{self, name_of, simple_name};
use super::site::Sites;
use super::{other, runs};
use crate::base::Set;
use crate::frameworks::EntryPoint;
use crate::ir::MethodKind;
use crate::resolve::MethodId;

const BUILDERS: &[&str] = &["IAppBuilder", "IApplicationBuilder", "IServiceCollection"];

pub fn find(sites: &Sites) -> Vec<EntryPoint> {
    let (context, code) = (sites.context, sites.context.code);
    let entry_point =
        |kind, class, method| runs(other(""), kind, class, method, code.place_of_method(method));
    let mut found = Vec::new();
    let mut seen = Set::default();
    for class in lookup::classes(context, &["System.Web.HttpApplication"]) {
        let owners = lookup::lineage(code, class).into_iter();
        let declared = owners.flat_map(|owner| code.own_methods(owner));
        // `Application_Start`, `Session_End`, and `Name_Event` for the module of that name.
        let events = declared.filter(|&method| {
            let decl = code.program.method(method);
            decl.kind == MethodKind::Ordinary
                && name_of(code, method).contains('_')
                && matches!(decl.parameters.len(), 0 | 2)
        });
        let methods = events.chain(lookup::library_overrides(code, class));
        let methods = methods.filter(|&method| seen.insert(method));
        found.extend(methods.map(|method| entry_point("global-asax", class, method)));
    }
    let is_startup = |&method: &MethodId| {
        let first = code.program.signature(method).parameters.first();
        matches!(
            name_of(code, method),
            "Configuration" | "Configure" | "ConfigureServices"
        ) && first.is_some_and(|ty| BUILDERS.contains(&simple_name(code, ty)))
    };
    let is_named_startup = |&class: &_| code.program.info(class).name.contains("Startup");
    for class in code.program.source_types().filter(is_named_startup) {
        if code.is_concrete(class) && lookup::is_in_product(context, class) {
            let methods = code.methods(class).into_iter().filter(is_startup);
            found.extend(methods.map(|method| entry_point("startup", class, method)));
        }
    }
    found
}
