//! The nginx configuration that sends a slice to its service, and all else to the old system.

use std::cmp::Reverse;
use std::fmt::Write;

use anyhow::Result;
use askama::Template;
use url::Url;

use super::handover::Handover;
use super::service::Placement;
use crate::base::{Language, Set};
use crate::facts::routes::{PARAMETER, serves, split_query};
use crate::facts::store::{StoredEntryPoint, StoredScan};
use crate::testgen::http::Endpoints;

#[derive(Template)]
#[template(path = "migrate/package/nginx.conf", escape = "none")]
pub struct Proxy {
    /// It logs which side answers, and keeps its files in one folder.
    is_trial: bool,
    listen: String,
    old: String,
    old_scheme: String,
    upstream: String,
    service: String,
    private_patterns: Vec<String>,
}

impl Proxy {
    pub fn for_release(name: &str, handover: &Handover) -> Result<String> {
        let old = Url::parse("http://127.0.0.1:8080")?;
        Ok(Self::new(name, handover, &old, "80", 8081).render()?)
    }

    pub fn for_trial(
        name: &str,
        handover: &Handover,
        old: &Url,
        [port, service]: [u16; 2],
    ) -> Result<String> {
        let proxy = Self::new(name, handover, old, &format!("127.0.0.1:{port}"), service);
        Ok(Self {
            is_trial: true,
            ..proxy
        }
        .render()?)
    }

    fn new(name: &str, handover: &Handover, old: &Url, listen: &str, service: u16) -> Self {
        // By the last segment, as a server reads `/a/..;/b` in its own way.
        let names = handover
            .private_paths
            .iter()
            .filter_map(|path| path.rsplit('/').next());
        Self {
            is_trial: false,
            listen: listen.to_owned(),
            old: format!(
                "{}:{}",
                old.host_str().unwrap_or_default(),
                old.port_or_known_default().unwrap_or(80)
            ),
            old_scheme: old.scheme().to_owned(),
            upstream: upstream(name),
            service: format!("127.0.0.1:{service}"),
            private_patterns: names.map(|name| format!("/{}", literal(name))).collect(),
        }
    }
}

pub fn upstream(name: &str) -> String {
    format!("{}_service", name.replace('-', "_"))
}

pub fn routes_file(name: &str) -> String {
    format!("nginx/routes/{name}.conf")
}

/// The lines of nginx's `map`, where the first that fits wins. `base` is the context path.
pub fn routes(
    name: &str,
    handover: &Handover,
    scan: &StoredScan,
    language: Language,
    base: &str,
) -> String {
    let moved = handover
        .endpoints
        .iter()
        .filter(|it| it.placement == Placement::Moved);
    let moved = Set::from_iter(moved.map(|it| it.label.as_str()));
    let mut all = Endpoints::new(&scan.entry_points).0;
    all.sort_by_cached_key(|it| {
        // Where a pattern cannot tell two apart, the old system keeps both.
        (
            Reverse(Endpoints::precedence(it)),
            moved.contains(it.label().as_str()),
            it.trigger.clone(),
        )
    });
    let are_moved = Vec::from_iter(all.iter().map(|it| moved.contains(it.label().as_str())));
    let on_side = |is_new, first| {
        (first..all.len())
            .filter(|&it| are_moved[it] == is_new)
            .map(|it| all[it])
            .collect::<Vec<_>>()
    };
    let old = on_side(false, 0);
    let path_of = |it: &StoredEntryPoint| split_query(&it.trigger).0.to_owned();
    let is_split = |it: &StoredEntryPoint| {
        old.iter()
            .any(|other| path_of(other) == path_of(it) && shares_verb(it, other))
    };
    let mut text = format!(
        "# The slice {name}. The way back: delete this file and run `nginx -s reload`.\n\
         # A line that names the old system keeps one of its URLs from a wider line below it.\n"
    );
    let (operator, mut written) = (
        if language == Language::CSharp {
            "~*"
        } else {
            "~"
        },
        Set::default(),
    );
    for (index, &endpoint) in all.iter().enumerate() {
        let is_moved = are_moved[index];
        let is_shadowed = || {
            let url = PARAMETER.replace_all(&path_of(endpoint), "1").into_owned();
            on_side(true, index)
                .into_iter()
                .any(|wider| shares_verb(endpoint, wider) && serves(&path_of(wider), &url))
        };
        let (path, query) = split_query(&endpoint.trigger);
        // nginx cannot see a choice that a form's body makes, so the old system keeps those requests.
        let is_undecidable = is_moved
            && query.is_empty()
            && old
                .iter()
                .any(|it| path_of(it) == path && it.trigger != path);
        if is_undecidable || !is_moved && !is_shadowed() {
            continue;
        }
        let verb = endpoint.verb.as_deref().filter(|&verb| verb != "ANY");
        let selectors = query
            .split('&')
            .filter(|it| !it.is_empty() && is_split(endpoint));
        let pattern = format!(
            "^{} {}{}{}\\?{}",
            verb.map_or(r"\S+".to_owned(), literal),
            literal(base),
            path_pattern(path),
            if language == Language::Java {
                "(;[^/?]*)?"
            } else {
                ""
            },
            String::from_iter(selectors.map(selector_pattern)),
        );
        let side = if is_moved {
            upstream(name)
        } else {
            "old_system".to_owned()
        };
        if written.insert(pattern.clone()) {
            _ = writeln!(text, "\"{operator}{pattern}\" http://{side};");
        }
    }
    text
}

fn shares_verb(one: &StoredEntryPoint, other: &StoredEntryPoint) -> bool {
    one.verb == other.verb
        || [one, other]
            .iter()
            .any(|it| it.verb.as_deref() == Some("ANY"))
}

fn path_pattern(route: &str) -> String {
    let segment = |segment: &str| {
        let open = PARAMETER.replace_all(segment, "*");
        let pattern = Vec::from_iter(open.split('*').map(literal)).join("[^/?]+");
        match () {
            () if segment.starts_with("{*") || segment.bytes().all(|it| it == b'*') => {
                "(/[^?]*)?".to_owned()
            }
            () if segment.ends_with("?}") => format!("(/{pattern})?"),
            () => format!("/{pattern}"),
        }
    };
    let pattern = String::from_iter(route.split('/').filter(|it| !it.is_empty()).map(segment));
    match route.rsplit('/').next() {
        Some(last) if last.contains(['.', '*']) => pattern,
        _ => pattern + "/?",
    }
}

fn selector_pattern(selector: &str) -> String {
    let (name, value) = selector.split_once('=').unwrap_or((selector, ""));
    let is_open = value.is_empty() || value.contains(['{', '*']);
    let value = if is_open {
        "(=[^&]*)?".to_owned()
    } else {
        format!("={}", literal(value))
    };
    format!("(?=(.*&)?{}{value}(&|$))", literal(name))
}

/// No byte of it means anything to nginx or to a regular expression.
fn literal(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'.' => r"\.".to_owned(),
        b'/' | b'-' | b'_' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!(r"\x{byte:02x}"),
    };
    text.bytes().map(escape).collect()
}
