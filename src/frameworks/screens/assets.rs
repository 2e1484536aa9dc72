//! The scripts and stylesheets of a page, and the libraries and versions among them.

use std::io::Read;
use std::sync::LazyLock;

use regex::Regex;

use super::address::{Addresses, Target};
use super::{Bundle, stored_url};
use crate::base::{FileId, HOLE, Map, Set, last_segment};
use crate::config::pages::{Dialect, Site, SitePage, folders_above};
use crate::facts::{ScreenAsset, ScreenFact};
use crate::source::{Masked, Origin, SourceTree};

/// How much of a file is searched for a banner.
const BANNER_BYTES: u64 = 600;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// What ASP.NET's helpers and script managers are given.
static ROOTED_LITERAL: LazyLock<Regex> = LazyLock::new(|| pattern(r#""(~/[^"\s<@]+)""#));

/// `jquery-1.4.2.min.js`, `jquery/1.4.2/` and `bootstrap@5/`.
static NAME_AND_VERSION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"([A-Za-z][A-Za-z0-9._-]*?)(?:[-_./]v?([0-9]+(?:\.[0-9]+)+)|@([0-9]+(?:\.[0-9]+)*))")
});

static BANNER_VERSION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[ :vV]([0-9]+(?:\.[0-9]+){1,3})(?:[^0-9.]|\.[^0-9])"));

pub fn of<'p>(
    site: &Site,
    bundles: &[Bundle],
    holder: &'p SitePage<'p>,
    addresses: &mut Addresses<'p>,
) -> Vec<ScreenAsset> {
    let SitePage { document, page, .. } = holder;
    let mut written = Vec::new();
    for tag in &page.tags {
        let is_stylesheet = || {
            let says = |name, word| {
                tag.value(name)
                    .is_some_and(|it| it.to_ascii_lowercase().contains(word))
            };
            says("rel", "stylesheet") || says("type", "css")
        };
        let (kind, attribute) = match tag.local_name() {
            _ if tag.is("script") => ("script", "src"),
            _ if tag.is("link") && is_stylesheet() => ("stylesheet", "href"),
            "outputScript" => ("script", "name"),
            "outputStylesheet" => ("stylesheet", "name"),
            _ => continue,
        };
        if let Some(Target::Url(mut url)) = tag
            .attribute(attribute)
            .map(|it| addresses.read(it.span.range()))
        {
            if attribute == "name" {
                let library = tag.value("library").map(|name| format!("{name}/"));
                url = format!("/resources/{}{url}", library.unwrap_or_default());
            }
            written.push((tag.span.start, kind, url));
        }
    }
    if matches!(page.dialect, Dialect::Razor | Dialect::WebForms) {
        let literals = ROOTED_LITERAL
            .captures_iter(page.text)
            .filter_map(|it| it.get(1));
        let root_of = |file| site.root_of(&site.tree.file(file).path).unwrap_or_default();
        let root = root_of(document.file);
        for literal in literals {
            let named = bundles.iter().filter(|bundle| {
                bundle.name.eq_ignore_ascii_case(literal.as_str())
                    && root_of(bundle.declared_in) == root
            });
            let bundled = named.flat_map(|bundle| &bundle.files).map(|&file| {
                let path = &site.tree.file(file).path;
                format!(
                    "~/{}",
                    path.get(root.len()..)
                        .unwrap_or(path)
                        .trim_start_matches('/')
                )
            });
            for url in bundled.chain([literal.as_str().to_owned()]) {
                let kinds = [(".js", "script"), (".css", "stylesheet")];
                if let Some((_, kind)) = kinds.into_iter().find(|(ending, _)| url.ends_with(ending))
                {
                    written.push((literal.start() as u32, kind, url));
                }
            }
        }
    }
    written.sort();
    let mut seen = Set::default();
    written.retain(|(offset, _, url)| {
        url.contains(char::is_alphabetic)
            && !page.is_in_comment(*offset)
            && seen.insert(url.clone())
    });
    let asset = |(offset, kind, url): (u32, _, String)| ScreenAsset {
        kind,
        file: locate(site, &document.path, &url),
        url: stored_url(&url, None),
        library: None,
        version: None,
        place: document.at_offset(offset),
    };
    written.into_iter().map(asset).collect()
}

fn is_remote(url: &str) -> bool {
    url.starts_with("//") || url.contains("://")
}

/// A browser resolves a relative address against the URL, which need not be the page's folder.
fn locate(site: &Site, from: &str, url: &str) -> Option<FileId> {
    if is_remote(url) {
        return None;
    }
    let bare = url.trim_start_matches([HOLE, '~', '.', '/']);
    let after_context = bare.split_once('/').map(|(_, rest)| rest);
    site.locate(from, url).or_else(|| {
        let mut paths = [bare].into_iter().chain(after_context);
        let roots = ["", "/wwwroot", "/static", "/resources"];
        paths.find_map(|path| {
            roots
                .iter()
                .find_map(|root| site.locate(from, &format!("{root}/{path}")))
        })
    })
}

/// Fills in the library and version of every asset that is not the client's own.
pub fn name_libraries(tree: &SourceTree, screens: &mut [ScreenFact]) {
    let mut banners = Map::default();
    for asset in screens.iter_mut().flat_map(|screen| &mut screen.assets) {
        let url = asset.url.split(['?', '#']).next().unwrap_or_default();
        let path = url.split_once("//").filter(|_| is_remote(url));
        let path = path
            .and_then(|(_, rest)| rest.split_once('/'))
            .map_or(url, |(_, path)| path);
        let file_name = last_segment(path);
        let in_name = NAME_AND_VERSION.captures(file_name);
        let stem = in_name
            .as_ref()
            .map_or_else(|| stem_of(file_name), |found| found[1].to_lowercase());
        // A version in the folder is that of the library which the folder is named after.
        let found = in_name.or_else(|| {
            NAME_AND_VERSION
                .captures_iter(folders_above(path).next()?)
                .last()
        });
        let banner = asset.file.and_then(|file| {
            banners
                .entry(file)
                .or_insert_with(|| version_in_banner(tree, file))
                .clone()
        });
        let is_vendored = asset
            .file
            .is_some_and(|file| tree.file(file).origin == Origin::Vendored);
        let is_minified = file_name.contains(".min.") && !is_plain_name(&stem);
        let (mut name, version) = match found {
            Some(found) => (
                found[1].to_lowercase(),
                found
                    .get(2)
                    .or(found.get(3))
                    .map(|it| it.as_str().to_owned()),
            ),
            None if banner.is_some() || is_vendored || is_remote(url) || is_minified => {
                (stem, banner)
            }
            None => continue,
        };
        if is_plain_name(&name) {
            let mut folders = url.rsplit('/').skip(1).map(str::to_lowercase);
            name = folders
                .find(|folder| !is_plain_name(folder))
                .unwrap_or(name);
        }
        (asset.library, asset.version) = (Some(Masked::new(&name)), version);
    }
}

/// Whether the name of a file or folder says nothing of the library that it belongs to.
fn is_plain_name(name: &str) -> bool {
    const PLAIN: &str = "all api app css dist index js lib main scripts site src style styles";
    !name.trim_start_matches('v').contains(char::is_alphabetic)
        || PLAIN.split(' ').any(|it| it == name)
}

fn stem_of(file_name: &str) -> String {
    let endings = [".js", ".css", ".min", "-min", ".pack", ".bundle"];
    let name = file_name.to_lowercase();
    let stem = endings.iter().fold(name.as_str(), |name, ending| {
        name.strip_suffix(ending).unwrap_or(name)
    });
    stem.to_owned()
}

/// The version in a library's opening comment. That of a licence is not it.
fn version_in_banner(tree: &SourceTree, file: FileId) -> Option<String> {
    let mut start = Vec::new();
    tree.open_binary(file)
        .ok()?
        .take(BANNER_BYTES)
        .read_to_end(&mut start)
        .ok()?;
    let (text, ..) = encoding_rs::UTF_8.decode(&start);
    let banner = text
        .trim_start()
        .split("*/")
        .next()
        .filter(|it| it.starts_with('/'))?
        .to_lowercase();
    let is_library = tree.file(file).origin == Origin::Vendored
        || banner.starts_with("/*!")
        || banner.contains("licen") && banner.contains("http");
    let mut lines = banner
        .split_inclusive('\n')
        .filter(|line| line.trim_start().starts_with(['/', '*']));
    lines.find_map(|line| {
        let before_licence = line.split(" licen").next()?;
        let version = BANNER_VERSION
            .captures(before_licence)
            .filter(|_| is_library && !before_licence.contains("apache"));
        Some(version?[1].to_owned())
    })
}
