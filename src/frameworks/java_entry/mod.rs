//! The entry points of Java systems. `docs/java-entry-points.md` gives the rules.

mod callbacks;
mod guards;
mod jax_rs;
mod jax_ws;
mod jsf;
mod jsp;
mod login_filters;
mod messaging;
mod reader;
mod remote;
mod schedulers;
mod servlets;
mod spring_mvc;
mod stripes;
mod struts1;
mod struts2;
mod swing;
mod url;
mod web;
mod websocket;
mod wildcard;

use super::{Context, EntryPoint, Finder, Findings};
use crate::base::Language;
pub use login_filters::is_guard_of;
use reader::Reader;
use web::Web;

pub(super) const FINDERS: &[Finder] = &[find_in_web, find_others];

/// Those that a servlet container runs.
const WEB_FRAMEWORKS: &[fn(&Web, &mut Vec<EntryPoint>)] = &[
    servlets::find,
    spring_mvc::find,
    struts1::find,
    struts2::find,
    stripes::find,
    jax_rs::find,
    jax_ws::find,
    jsf::find,
    jsp::find,
];

const OTHER_FRAMEWORKS: &[fn(&Reader, &mut Vec<EntryPoint>)] = &[
    callbacks::find,
    messaging::find,
    remote::find,
    schedulers::find,
    swing::find,
    websocket::find,
];

fn find_in_web(context: &Context, findings: &mut Findings) {
    if context.language == Language::Java {
        let web = Web::new(context);
        for find in WEB_FRAMEWORKS {
            find(&web, &mut findings.entry_points);
        }
        web.complete(&mut findings.entry_points);
    }
}

fn find_others(context: &Context, findings: &mut Findings) {
    if context.language == Language::Java {
        let reader = Reader::new(context);
        for find in OTHER_FRAMEWORKS {
            find(&reader, &mut findings.entry_points);
        }
    }
}
