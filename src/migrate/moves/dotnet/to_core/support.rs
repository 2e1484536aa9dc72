//! The support library, and which of its files a service needs.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use regex::Regex;

use crate::base::Set;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/migrate/dotnet-to-core/support");

pub struct SupportFile {
    /// Within the library.
    pub path: String,
    pub text: String,
}

pub static FILES: LazyLock<Vec<SupportFile>> = LazyLock::new(|| {
    let files = FOLDER.files().chain(FOLDER.dirs().flat_map(Dir::files));
    let mut files = Vec::from_iter(files.map(|file| SupportFile {
        path: file.path().to_string_lossy().replace('\\', "/"),
        text: file.contents_utf8().unwrap_or_default().to_owned(),
    }));
    // MVC has the same classes in its own namespace.
    let model_state = files.iter().find(|it| it.path == "WebApi/ModelState.cs");
    files.extend(model_state.map(|it| SupportFile {
        path: "Mvc/ModelState.cs".to_owned(),
        text: (it.text).replace("System.Web.Http.ModelBinding", "System.Web.Mvc"),
    }));
    files.sort_by(|one, another| one.path.cmp(&another.path));
    files
});

/// Paths that come only if one of these types, or namespaces, is used. Each brings the paths after it.
#[rustfmt::skip]
const OPTIONAL: &[(&[&str], &[&str])] = &[
    (&["Bridge.Support.WebApiControllers", "System.Web.Http", "System.Net.Http.Formatting", "System.Net.Http.ObjectContent",
       "System.Net.Http.HttpContentExtensions", "System.Net.Http.HttpClientExtensions", "System.Net.Http.UriExtensions",
       "System.Net.Http.HttpRequestMessageExtensions"],
     &["WebApi/", "Binding/", "Web/Routing.cs"]),
    (&["Bridge.Support.MvcControllers", "System.Web.Mvc"], &["Mvc/", "Binding/", "Web/Routing.cs", "Web/JavaScriptSerializer.cs"]),
    (&["System.Runtime.Serialization.Formatters.Binary"], &["Web/BinaryFormatter.cs"]),
    (&["System.Web.Routing"], &["Web/Routing.cs"]),
    (&["System.Web.Script"], &["Web/JavaScriptSerializer.cs"]),
    (&["System.Web.SessionState"], &["Web/SessionState.cs"]),
    (&["System.Web.Security"], &["Web/FormsAuthentication.cs"]),
    (&["Bridge.Support.RemoteLogin"], &["Site/RemoteLogin.cs", "Web/FormsAuthentication.cs"]),
    (&["Bridge.Support.NativeLibraries"], &["Site/NativeLibraries.cs"]),
    (&["Bridge.Support.WebConfigSections", "System.Web.Configuration.ProvidersHelper"], &["Site/WebConfigSections.cs"]),
    (&["System.Web.Security.Membership", "System.Web.Security.Role"], &["Web/Membership.cs", "Site/WebConfigSections.cs"]),
];

/// `used` holds the full names of types, and the namespaces that are imported.
pub fn needed<'u>(used: impl Iterator<Item = &'u str> + Clone) -> Vec<&'static SupportFile> {
    let is_used = |starts: &[&str]| {
        used.clone()
            .any(|name| starts.iter().any(|it| name.starts_with(it)))
    };
    let wanted = |file: &&SupportFile| {
        let lists = |paths: &[&str]| paths.iter().any(|it| file.path.starts_with(it));
        let mut groups = OPTIONAL.iter().filter(|(_, paths)| lists(paths)).peekable();
        groups.peek().is_none() || groups.any(|(starts, _)| is_used(starts))
    };
    FILES.iter().filter(wanted).collect()
}

/// The namespaces that a C# text imports.
pub fn imports(text: &str) -> Set<&str> {
    static USING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\busing\s+([\w.]+)\s*;").expect("the pattern is valid"));
    (USING.captures_iter(text))
        .filter_map(|found| Some(found.get(1)?.as_str()))
        .collect()
}
