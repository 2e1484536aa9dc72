//! Matches a request to the entry points of the scan.

use super::Request;
use super::address::Target;
use super::url_pattern::{UrlPattern, segments, without_trailing_hole};
use crate::base::{HOLE, Map, last_name};
use crate::config::pages::{Site, folders_above};
use crate::facts::{EntryPointFact, EntryPointId, Facts, ScreenFact};
use crate::source::{FileKind, normalize_path};

/// What a server adds to the address of a folder or a controller.
const DEFAULT_ENDINGS: &[&str] = &[
    "",
    ".aspx",
    "/index",
    "/default.aspx",
    "/index.jsp",
    "/home/index",
];

/// What Struts, JSF and their like add to a logical name.
const LOGICAL_ENDINGS: &[&str] = &["", ".do", ".action", ".xhtml", ".jsf", ".faces"];

pub struct Routes<'a> {
    site: &'a Site<'a>,
    facts: &'a Facts,
    /// By their last literal segment; under the empty one, those with none.
    by_segment: Map<String, Vec<(EntryPointId, UrlPattern)>>,
    /// By the simple name of their class, in lower case.
    by_class: Map<String, Vec<EntryPointId>>,
    /// The extensions that endpoints have, besides those of `LOGICAL_ENDINGS`.
    endings: Vec<String>,
}

#[derive(Default)]
pub struct Reached {
    pub entry_points: Vec<EntryPointId>,
    pub is_guess: bool,
}

impl Reached {
    fn of(entry_points: Vec<EntryPointId>, is_guess: bool) -> Option<Self> {
        (!entry_points.is_empty()).then_some(Self {
            entry_points,
            is_guess,
        })
    }
}

/// Keeps those with the highest score.
fn keep_best<Score: Ord>(ids: &mut Vec<EntryPointId>, score: impl Fn(EntryPointId) -> Score) {
    let best = ids.iter().map(|&id| score(id)).max();
    ids.retain(|&id| Some(score(id)) == best);
}

impl<'a> Routes<'a> {
    pub fn new(site: &'a Site<'a>, facts: &'a Facts) -> Self {
        let (mut by_segment, mut by_class) =
            (Map::<_, Vec<_>>::default(), Map::<_, Vec<_>>::default());
        let mut endings: Vec<String> = LOGICAL_ENDINGS.iter().map(|&it| it.into()).collect();
        for (id, entry) in facts.frameworks.entry_points.iter() {
            let declaring = entry
                .handler
                .rsplit_once('.')
                .filter(|_| entry.handler_method.is_some());
            let class = entry
                .class
                .map(|class| facts.code.types[class].name.as_str());
            if let Some(class) = class.or(declaring.map(|(class, _)| class)) {
                by_class
                    .entry(last_name(class).to_lowercase())
                    .or_default()
                    .push(id);
            }
            if entry.verb.is_none() {
                continue;
            }
            let pattern = UrlPattern::new(&entry.trigger);
            let key = pattern.last_literal().unwrap_or_default().to_owned();
            let ending = key
                .rfind('.')
                .map(|dot| &key[dot..])
                .filter(|_| entry.kind.starts_with("struts"));
            if let Some(ending) = ending.filter(|&it| !endings.iter().any(|known| known == it)) {
                endings.push(ending.to_owned());
            }
            by_segment.entry(key).or_default().push((id, pattern));
        }
        Self {
            site,
            facts,
            by_segment,
            by_class,
            endings,
        }
    }

    pub fn entry(&self, id: EntryPointId) -> &'a EntryPointFact {
        &self.facts.frameworks.entry_points[id]
    }

    fn path_of(&self, screen: &ScreenFact) -> &'a str {
        &self.facts.file(screen.file).path
    }

    /// `None` if it is no request to the system: another site, an image, or an address that is all computed.
    pub fn reached(&self, request: &Request, screen: &ScreenFact) -> Option<Reached> {
        let reached = match &request.target {
            // The `%{…}` of Struts 2 is computed; as a rule it is the variable of a `url` tag, which has its own row.
            Target::Logical(name) | Target::Url(name) if name.starts_with("%{") => return None,
            Target::Url(url) if url.is_empty() && request.kind == "form" => {
                Some(self.posted_back(request, screen)?)
            }
            Target::Url(url) => {
                let reached = self.by_url(url, DEFAULT_ENDINGS, request, screen);
                return reached.or_else(|| names_something_to_run(url).then(Reached::default));
            }
            Target::Logical(name) if !name.contains(char::is_alphabetic) => return None,
            Target::Logical(name) => self.by_url(name, &self.endings, request, screen),
            Target::Action {
                area,
                controller,
                action,
            } => self.by_action(
                area.as_deref(),
                controller.as_deref(),
                action,
                request,
                screen,
            ),
            // A JSF action is posted to the page that holds it.
            Target::Bean { .. } if screen.technology == "Facelets" => {
                Some(self.posted_back(request, screen)?)
            }
            Target::Bean { class, method } => {
                self.by_bean(class, method.as_deref(), request, screen)
            }
        };
        Some(reached.unwrap_or_default())
    }

    fn posted_back(&self, request: &Request, screen: &ScreenFact) -> Option<Reached> {
        let urls = screen.shown_by.iter().map(|&id| &self.entry(id).trigger);
        let reached = urls.filter_map(|url| self.by_url(url, &[""], request, screen));
        Reached::of(reached.flat_map(|it| it.entry_points).collect(), false)
    }

    fn by_url(
        &self,
        url: &str,
        endings: &[impl AsRef<str>],
        request: &Request,
        screen: &ScreenFact,
    ) -> Option<Reached> {
        let (path, query) = path_and_query(url)?;
        let path = without_trailing_hole(path).to_lowercase();
        let fitting = |path: &str, is_suffix| {
            let path = normalize_path(path)?;
            let found = endings.iter().map(|ending| {
                self.fitting(&format!("{path}{}", ending.as_ref()), is_suffix, request)
            });
            found.into_iter().find(|ids| !ids.is_empty())
        };
        // A leading hole is the context path, or a base address that a script was given.
        let rooted = path.trim_start_matches(['~', HOLE]);
        let is_rooted = rooted.len() < path.len() || path.starts_with('/');
        let mut folders = if is_rooted {
            vec![String::new()]
        } else {
            self.folders_of(screen)
        };
        folders.dedup();
        let exact = folders
            .iter()
            .find_map(|folder| fitting(&format!("{folder}/{rooted}"), false));
        let bare = rooted.trim_start_matches(['.', '/', HOLE]);
        let loose = || {
            let after_context = bare
                .split_once('/')
                .filter(|(_, rest)| is_rooted && !rest.is_empty());
            (fitting(bare, false).filter(|_| !bare.is_empty()))
                .or_else(|| fitting(after_context?.1, false))
                .or_else(|| fitting(bare, true).filter(|_| !path.starts_with(['/', '~'])))
        };
        let is_guess = exact.is_none();
        let mut found = exact.or_else(loose)?;

        let written = query
            .split('&')
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let fields = request
            .parameters
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()));
        let sent: Vec<_> = written.chain(fields).collect();
        let is_chosen = |pattern: &UrlPattern| {
            (pattern.query.iter()).any(|(name, value)| {
                sent.iter()
                    .any(|it| it.0 == name && (value.is_empty() || it.1 == value))
            })
        };
        let is_any_chosen = found.iter().any(|(_, pattern)| is_chosen(pattern));
        let is_any_plain = found.iter().any(|(_, pattern)| pattern.query.is_none());
        found.retain(|(_, pattern)| match is_any_chosen {
            true => is_chosen(pattern),
            false => !is_any_plain || pattern.query.is_none(),
        });
        let ids = self.nearest(found.into_iter().map(|(id, _)| *id).collect(), screen);
        let is_open = !is_any_chosen && (ids.len() > 1 || !is_any_plain);
        Reached::of(ids, is_guess || is_open)
    }

    /// The folders of the addresses at which the screen is shown, then its own under the web root.
    fn folders_of(&self, screen: &ScreenFact) -> Vec<String> {
        let path = self.path_of(screen);
        let own = &path[self.site.root_of(path).map_or(0, str::len)..];
        let urls = screen
            .shown_by
            .iter()
            .map(|&id| self.entry(id).trigger.as_str());
        let folders = urls
            .chain([own])
            .filter_map(|url| folders_above(url).next());
        folders.map(str::to_lowercase).collect()
    }

    /// The endpoints that fit a path best. A suffix need only fit their last segments.
    fn fitting(
        &self,
        path: &str,
        is_suffix: bool,
        request: &Request,
    ) -> Vec<&(EntryPointId, UrlPattern)> {
        let url: Vec<_> = segments(path).collect();
        let keys = url.iter().copied().chain([""]);
        let candidates = keys.filter_map(|key| self.by_segment.get(key)).flatten();
        let scored = candidates.filter_map(|candidate| {
            let (id, pattern) = candidate;
            let first = if is_suffix {
                pattern.len().checked_sub(url.len())?
            } else {
                0
            };
            let score = pattern.fit(first, &url)?;
            self.accepts(*id, request).then_some((score, candidate))
        });
        let scored: Vec<_> = scored.collect();
        let best = scored.iter().map(|(score, _)| *score).max();
        let kept = scored.into_iter().filter(|(score, _)| Some(*score) == best);
        kept.map(|(_, candidate)| candidate).collect()
    }

    fn accepts(&self, id: EntryPointId, request: &Request) -> bool {
        let verbs = self.entry(id).verb.as_deref().zip(request.verb);
        verbs.is_none_or(|(accepted, sent)| accepted == "ANY" || accepted == sent)
    }

    /// Of several applications in one tree, the screen's own.
    fn nearest(&self, mut ids: Vec<EntryPointId>, screen: &ScreenFact) -> Vec<EntryPointId> {
        let module = self.facts.file(screen.file).module;
        keep_best(&mut ids, |id| {
            self.facts.file(self.entry(id).place.file).module == module
        });
        let mut firsts: Vec<_> = ids.into_iter().map(|id| self.entry(id).first).collect();
        firsts.sort_unstable();
        firsts.dedup();
        firsts
    }

    fn of_class(&self, class: &str, request: &Request) -> Vec<EntryPointId> {
        let all = self
            .by_class
            .get(&last_name(class).to_lowercase())
            .into_iter()
            .flatten();
        all.copied()
            .filter(|&id| self.accepts(id, request))
            .collect()
    }

    fn by_action(
        &self,
        area: Option<&str>,
        controller: Option<&str>,
        action: &str,
        request: &Request,
        screen: &ScreenFact,
    ) -> Option<Reached> {
        let path = self.path_of(screen);
        let folder_after = |name| {
            segments(path)
                .skip_while(move |it| !it.eq_ignore_ascii_case(name))
                .nth(1)
        };
        let named = controller.or(folder_after("Views")).unwrap_or_default();
        let mut ids = self.of_class(&format!("{named}Controller"), request);
        // A shared view leads to the controller that shows it, which may be any.
        let is_shared = controller.is_none() && ids.is_empty();
        if is_shared {
            let classes = self
                .by_class
                .iter()
                .filter(|(class, _)| class.ends_with("controller"));
            let all = classes.flat_map(|(_, ids)| ids).copied();
            ids = all
                .filter(|&id| {
                    last_name(&self.entry(id).handler) == action && self.accepts(id, request)
                })
                .collect();
        }
        let has_segment = |id, name: &str| {
            segments(&self.entry(id).trigger).any(|it| it.eq_ignore_ascii_case(name))
        };
        // The path has the name that `[ActionName]` gives.
        ids.retain(|&id| {
            last_name(&self.entry(id).handler).eq_ignore_ascii_case(action)
                || has_segment(id, action)
        });
        if let Some(area) = area
            .or(folder_after("Areas"))
            .filter(|area| !area.is_empty())
        {
            keep_best(&mut ids, |id| has_segment(id, area));
        } else {
            keep_best(&mut ids, |id| {
                !self
                    .facts
                    .file(self.entry(id).place.file)
                    .path
                    .contains("Areas/")
            });
        }
        if request.verb.is_some() {
            keep_best(&mut ids, |id| {
                self.entry(id).verb.as_deref() == request.verb
            });
        }
        let ids = self.nearest(ids, screen);
        let class_of = |id| {
            self.entry(id)
                .handler
                .rsplit_once('.')
                .map(|(class, _)| class)
        };
        let is_open = ids.iter().any(|&id| class_of(id) != class_of(ids[0]));
        Reached::of(ids, is_open || is_shared).filter(|_| !(is_open && is_shared))
    }

    fn by_bean(
        &self,
        class: &str,
        method: Option<&str>,
        request: &Request,
        screen: &ScreenFact,
    ) -> Option<Reached> {
        let mut ids = self.of_class(class, request);

        let buttons = request.parameters.iter().map(|(name, _)| name.as_str());
        let names: Vec<_> = method.map_or_else(|| buttons.collect(), |method| vec![method]);
        let is_named = |id| names.contains(&last_name(&self.entry(id).handler));
        let is_any_named = ids.iter().any(|&id| is_named(id));
        match method.is_some() || is_any_named {
            true => ids.retain(|&id| is_named(id)),
            false => keep_best(&mut ids, |id| !self.entry(id).trigger.contains('?')),
        }
        let is_open = !is_any_named && ids.len() > 1;
        Reached::of(self.nearest(ids, screen), is_open)
    }
}

/// `None` for another site or scheme, and where no path is written.
fn path_and_query(url: &str) -> Option<(&str, &str)> {
    let url = url.split('#').next()?;
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let path = path.split(';').next()?;
    let is_written =
        path.contains(char::is_alphanumeric) || matches!(path.trim_start_matches(['~', HOLE]), "/");
    (is_written && !path.contains(':') && !path.starts_with("//") && !path.contains("{{"))
        .then_some((path, query))
}

/// Whether an address that matched nothing is worth showing, unlike that of an image or a document.
fn names_something_to_run(url: &str) -> bool {
    path_and_query(url).is_some_and(|(path, _)| {
        let kind = FileKind::of(path);
        path.contains(char::is_alphabetic)
            && !path.contains([' ', '[', '|'])
            && !segments(&path.to_lowercase()).any(|it| matches!(it, "images" | "img"))
            && !matches!(
                kind,
                FileKind::Binary(_)
                    | FileKind::Document(_)
                    | FileKind::Unanalysed(_)
                    | FileKind::Xml
                    | FileKind::Json
            )
    })
}
