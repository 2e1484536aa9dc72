//! The code that `Global.asax` and `.ashx` files hold themselves.

use crate::config::pages::{CodeKind, Dialect, Page};
use crate::frameworks::aspnet::main_directive;

/// The name of the class that an inline `Global.asax` is given.
const APPLICATION: &str = "GlobalApplication";

/// What ASP.NET imports into every page.
const IMPORTS: &[&str] = &[
    "System",
    "System.Collections",
    "System.Collections.Generic",
    "System.Collections.Specialized",
    "System.Configuration",
    "System.Linq",
    "System.Text",
    "System.Text.RegularExpressions",
    "System.Web",
    "System.Web.Caching",
    "System.Web.Security",
];

/// As a C# file in which the code keeps its lines. `None` for a file with no C# in it.
pub fn inline_source(text: &str) -> Option<String> {
    let page = Page::scan(text, Dialect::WebForms);
    let directive = main_directive(&page);
    let language = directive
        .and_then(|it| it.value("Language"))
        .unwrap_or("C#");
    let pieces = Vec::from_iter(
        page.code
            .iter()
            .filter(|it| !it.source.text.trim().is_empty()),
    );
    if pieces.is_empty() || language.to_lowercase().starts_with('v') {
        return None;
    }
    let is_class_body = pieces.iter().all(|it| it.kind == CodeKind::Members);
    let mut source = String::new();
    if is_class_body {
        for import in crate::base::distinct(IMPORTS.iter().copied().chain(page.imports())) {
            source += &format!("using {import}; ");
        }
        let base = page.inherited_class().unwrap_or("HttpApplication");
        source += &format!("public class {APPLICATION} : {base} {{");
    }
    let mut written = 0;
    for piece in pieces {
        let range = piece.source.span.range();
        source.extend(text[written..range.start].matches('\n'));
        source += piece.source.text;
        written = range.end;
    }
    Some(source + if is_class_body { "}\n" } else { "" })
}
