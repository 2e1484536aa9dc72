//! The support library, which a service gets as source: only the classes that it uses.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::system::pattern;
use crate::upgrade::simple_name;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/migrate/java/support");
const UNTRANSLATED: &str =
    include_str!("../../../../templates/translate/to-java/support/Untranslated.java");
const SESSION_BRIDGE: &str =
    include_str!("../../../../templates/migrate/java/old-system/SessionBridge.java");
pub const WEB_XML_LINES: &str =
    include_str!("../../../../templates/migrate/java/old-system/web-xml-lines.txt");

pub const STRUTS: &str = "bridge.support.struts";

/// By full name.
static CLASSES: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
    let files = FOLDER.files().chain(FOLDER.dirs().flat_map(Dir::files));
    let classes = files.filter_map(|file| {
        let name = file
            .path()
            .with_extension("")
            .to_string_lossy()
            .replace(['/', '\\'], ".");
        Some((format!("bridge.support.{name}"), file.contents_utf8()?))
    });
    classes
        .chain([("bridge.support.Untranslated".to_owned(), UNTRANSLATED)])
        .collect()
});

/// The classes that these texts name in full, and those that they use in turn.
pub fn used_by<'t>(texts: impl Iterator<Item = &'t str>) -> BTreeMap<&'static str, &'static str> {
    let mut pending = Vec::from_iter(texts.map(|text| ("", text)));
    let mut used = BTreeMap::new();
    while let Some((package, text)) = pending.pop() {
        let words = crate::migrate::moves::carry::words(text);
        for (name, &source) in CLASSES.iter() {
            let (own_package, simple) = name.rsplit_once('.').unwrap_or_default();
            let is_in_reach = own_package == package || text.contains(&format!("{own_package}.*"));
            let is_named = || {
                text.match_indices(name)
                    .any(|(at, _)| !text[at + name.len()..].starts_with(char::is_alphanumeric))
            };
            if !used.contains_key(name.as_str())
                && (is_in_reach && words.contains(simple) || is_named())
            {
                used.insert(name.as_str(), source);
                pending.push((own_package, source));
            }
        }
    }
    used
}

/// The class or package of the library that stands for one of Struts.
pub fn struts_twin(name: &str) -> Option<String> {
    let rest = name.strip_prefix("org.apache.struts")?;
    let twin = match rest {
        "" | ".action" | ".actions" | ".config" | ".upload" | ".util" => {
            return Some(STRUTS.to_owned());
        }
        ".config.ActionConfig" => "ActionMapping",
        ".config.ForwardConfig" => "ActionForward",
        ".taglib.html.Constants" => "Globals",
        _ if pattern!(r"^(\.(actions?|config|upload|util))?\.\w+$").is_match(rest) => {
            simple_name(rest)
        }
        _ => return None,
    };
    Some(format!("{STRUTS}.{twin}")).filter(|it| CLASSES.contains_key(it))
}

/// Whether a class of the library declares or inherits a member that other packages can use.
pub fn has_member(class: &str, member: &str) -> bool {
    let Some(source) = CLASSES.get(class) else {
        return false;
    };
    let declared =
        pattern!(r"(?m)^\s*(?:public|protected) [^=(;{]*?(\w+)\s*[=(;]|[(,] ?String (get\w+)");
    let base = pattern!(r"(?m)^public .*? extends (\w+)").captures(source);
    member == "<init>"
        || declared
            .captures_iter(source)
            .any(|it| it.iter().skip(1).flatten().any(|it| it.as_str() == member))
        || base.is_some_and(|base| has_member(&format!("{STRUTS}.{}", &base[1]), member))
}

/// The class of a tag such as `html:text`, and whether it gives the page a variable.
pub fn tag_class(library: &str, tag: &str) -> Option<(String, bool)> {
    use heck::ToUpperCamelCase;
    let (holder, class) = (
        format!("{STRUTS}.{}Tags", library.to_upper_camel_case()),
        tag.to_upper_camel_case(),
    );
    let (_, rest) = CLASSES
        .get(&holder)?
        .split_once(&format!("public static class {class} extends "))?;
    Some((
        format!("{holder}${class}"),
        rest.starts_with("DefiningTag") || rest.starts_with("LogicTags.Iterate"),
    ))
}

/// The filter for the old system, with the codec inside it so that it is one file.
pub fn session_bridge(login_uses_header: bool, is_jakarta: bool) -> String {
    let codec = CLASSES["bridge.support.web.SessionCodec"];
    let (head, class) = codec.split_at(codec.find("/**").unwrap_or_default());
    let imports = String::from_iter(
        head.lines()
            .filter(|it| it.starts_with("import"))
            .map(|it| format!("{it}\n")),
    );
    let class = class.replace("\nfinal class", "\nstatic final class");
    let nested = String::from_iter(
        class
            .lines()
            .map(|it| format!("    {it}").trim_end().to_owned() + "\n"),
    );
    let filter = (SESSION_BRIDGE.replacen("import ", &format!("{imports}import "), 1))
        .replace(
            "CHECKS_HEADER = false",
            &format!("CHECKS_HEADER = {login_uses_header}"),
        )
        .replace(
            "javax.servlet",
            if is_jakarta {
                "jakarta.servlet"
            } else {
                "javax.servlet"
            },
        );
    format!("{}\n{nested}}}\n", filter.trim_end().trim_end_matches('}'))
}
