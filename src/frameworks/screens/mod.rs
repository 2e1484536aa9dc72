//! Screens: pages with the endpoints that they reach and the scripts and stylesheets that they load.
//! `docs/screens.md` gives the rules.

mod address;
mod assets;
mod bundles;
mod markup;
mod routes;
mod scripts;
mod stored_url;
mod url_pattern;

use rayon::prelude::*;

pub use bundles::Bundle;

use crate::base::{FileId, LineIndex, Map, Set, contain_panic};
use crate::config::pages::{Dialect, Site, SitePage};
use crate::facts::{EntryPointId, Facts, Place, ScreenFact, ScreenFacts, ScreenLink, ScreenPart};
use crate::source::{Masked, Origin};
use address::{Addresses, Target};
use routes::Routes;
use stored_url::stored_url;

pub(super) const FINDERS: &[super::Finder] = &[bundles::find_bundles];

/// A request that a page or script can make the browser send.
struct Request {
    kind: &'static str,
    /// `None` where it is not known.
    verb: Option<&'static str>,
    target: Target,
    /// Names and values that a form or a link's tags send, which may choose the handler.
    parameters: Vec<(String, String)>,
    offset: u32,
}

impl Request {
    fn new(kind: &'static str, verb: Option<&'static str>, target: Target, offset: u32) -> Self {
        Self {
            kind,
            verb,
            target,
            parameters: Vec::new(),
            offset,
        }
    }
}

fn verb_named(word: &str) -> Option<&'static str> {
    let verbs = ["GET", "POST", "PUT", "DELETE", "PATCH"];
    verbs
        .into_iter()
        .find(|verb| verb.eq_ignore_ascii_case(word))
}

/// Reads the entry points and types of `facts`.
pub fn find(site: &Site, bundles: &[Bundle], facts: &Facts) -> ScreenFacts {
    let pages: Vec<_> = site.pages.iter().filter(|page| is_screen(page)).collect();
    if pages.is_empty() {
        return Vec::new();
    }
    let routes = Routes::new(site, facts);
    let shown_by = shown_by(facts);
    let mut used_as = Map::default();
    for part in site.pages.iter().flat_map(|page| &page.parts) {
        used_as.entry(part.file).or_insert(part.kind.name());
    }
    let read = |holder: &&SitePage| {
        let file = holder.document.file;
        let shown_by = shown_by.get(&file).cloned().unwrap_or_default();
        contain_panic(|| {
            read_screen(
                site,
                bundles,
                &routes,
                holder,
                used_as.get(&file).copied(),
                shown_by,
            )
        })
        .ok()
    };
    let mut screens: Vec<_> = pages.par_iter().filter_map(read).collect();
    assets::name_libraries(site.tree, &mut screens);
    add_links_of_scripts(site, &routes, &mut screens);
    screens
}

fn is_screen(holder: &SitePage) -> bool {
    let name = holder.document.name().to_ascii_lowercase();
    let without_markup = [
        ".ashx",
        ".asmx",
        ".svc",
        ".asax",
        "_viewstart.cshtml",
        "_viewimports.cshtml",
    ];
    holder.document.origin != Origin::Test && !without_markup.iter().any(|end| name.ends_with(end))
}

fn shown_by(facts: &Facts) -> Map<FileId, Vec<EntryPointId>> {
    let mut shown_by = Map::<_, Vec<_>>::default();
    for (_, entry) in facts
        .frameworks
        .entry_points
        .iter()
        .filter(|(_, it)| it.verb.is_some())
    {
        for &file in entry
            .views
            .iter()
            .chain(&entry.handler_page)
            .chain([&entry.place.file])
        {
            let entries = shown_by.entry(file).or_default();
            if !entries.contains(&entry.first) {
                entries.push(entry.first);
            }
        }
    }
    shown_by
}

fn read_screen(
    site: &Site,
    bundles: &[Bundle],
    routes: &Routes,
    holder: &SitePage,
    used_as: Option<&'static str>,
    shown_by: Vec<EntryPointId>,
) -> ScreenFact {
    let SitePage {
        document,
        page,
        parts,
    } = holder;
    let mut addresses = Addresses::of_page(page);
    let assets = assets::of(site, bundles, holder, &mut addresses);
    let mut requests = scripts::requests(&mut addresses);
    requests.extend(markup::requests(page, &mut addresses));
    requests.sort_by_key(|request| request.offset);
    let mut screen = ScreenFact {
        file: document.file,
        technology: match page.dialect {
            Dialect::Jsp | Dialect::JspDocument => "JSP",
            Dialect::WebForms => "Web Forms",
            Dialect::Facelets => "Facelets",
            Dialect::Razor => "Razor",
        },
        kind: kind_by_name(document.name()).or(used_as).unwrap_or("page"),
        title: title(holder),
        shown_by,
        parts: (parts.iter())
            .map(|part| ScreenPart {
                kind: part.kind.name(),
                file: part.file,
                place: part.place,
            })
            .collect(),
        links: Vec::new(),
        assets,
    };
    let placed = requests
        .iter()
        .map(|request| (request, document.at_offset(request.offset)));
    add_links(routes, &mut screen, placed);
    screen
}

fn kind_by_name(name: &str) -> Option<&'static str> {
    match name.rsplit('.').next()?.to_ascii_lowercase().as_str() {
        "master" => Some("layout"),
        "ascx" | "tag" | "tagx" => Some("control"),
        "jspf" | "tagf" => Some("include"),
        _ if name.starts_with("_Layout") => Some("layout"),
        _ => None,
    }
}

fn title(SitePage { page, .. }: &SitePage) -> Option<Masked> {
    let in_head = || {
        Some(
            page.tags
                .iter()
                .find(|tag| tag.is("title"))?
                .body?
                .text
                .trim(),
        )
    };
    let title = page
        .directives
        .iter()
        .find_map(|it| it.value("Title"))
        .or_else(in_head)?;
    let is_plain = !title.is_empty() && !title.contains(['<', '{', '@', '\n', '\r']);
    is_plain.then(|| Masked::new(title))
}

fn add_links<'r>(
    routes: &Routes,
    screen: &mut ScreenFact,
    requests: impl Iterator<Item = (&'r Request, Place)>,
) {
    let mut seen = Set::default();
    for (request, place) in requests {
        let Some(reached) = routes.reached(request, screen) else {
            continue;
        };
        let target = request.target.to_string();
        let unmatched = reached.entry_points.is_empty().then_some(None);
        for entry_point in reached.entry_points.into_iter().map(Some).chain(unmatched) {
            let route = entry_point.map(|id| routes.entry(id).trigger.as_str());
            let target = stored_url(&target, route);
            if seen.insert((place, entry_point, target.to_string())) {
                screen.links.push(ScreenLink {
                    kind: request.kind,
                    target,
                    entry_point,
                    is_guess: reached.is_guess,
                    place,
                });
            }
        }
    }
}

/// Each of the client's own scripts is read once, and counts for every screen that links it.
fn add_links_of_scripts(site: &Site, routes: &Routes, screens: &mut [ScreenFact]) {
    let own_scripts = |screen: &ScreenFact| -> Vec<FileId> {
        let assets = screen.assets.iter();
        let scripts = assets.filter(|asset| asset.kind == "script" && asset.library.is_none());
        scripts.filter_map(|asset| asset.file).collect()
    };
    let read = |file: FileId| {
        let text = site.tree.read_text(file, None).ok()?;
        let text = text.masked();
        let lines = LineIndex::new(&text);
        let requests =
            contain_panic(|| scripts::requests(&mut Addresses::of_script(&text))).ok()?;
        let place = |request: &Request| Place {
            file,
            line: lines.line(request.offset),
        };
        let placed = requests
            .into_iter()
            .map(|request| (place(&request), request));
        Some((file, placed.collect::<Vec<_>>()))
    };
    let files: Set<FileId> = screens.iter().flat_map(own_scripts).collect();
    let by_file: Map<_, _> = files.into_par_iter().filter_map(read).collect();
    screens.par_iter_mut().for_each(|screen| {
        let scripts = own_scripts(screen);
        let requests = scripts
            .iter()
            .filter_map(|file| by_file.get(file))
            .flatten();
        add_links(
            routes,
            screen,
            requests.map(|(place, request)| (request, *place)),
        );
    });
}
