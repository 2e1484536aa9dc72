//! The entry points of .NET systems. `docs/dotnet-entry-points.md` gives the rules.

mod application;
mod asmx;
mod attributes;
mod call_path;
mod controllers;
mod guards;
mod handlers;
mod hosts;
mod jobs;
mod lookup;
mod minimal_api;
mod page_parts;
mod razor_pages;
mod signalr;
mod site;
mod template;
mod wcf;
mod web_forms;
mod win_forms;

use rayon::prelude::*;

use super::{Context, EntryPoint, Finder, Findings, Handler, Trigger};
use crate::base::Language;
use crate::facts::Place;
use crate::resolve::{MethodId, TypeId};
use site::Sites;

/// What those who move a web application need beyond its entry points.
pub mod aspnet {
    pub mod attributes {
        pub use super::super::attributes::*;
    }
    pub mod lookup {
        pub use super::super::lookup::*;
    }
    pub use super::controllers::discovery::{Action, Controller, Flavour, controllers};
    pub use super::controllers::selection::{fit_to_parameters, url_parameters};
    pub use super::controllers::{Mapping, Routing};
    pub use super::guards::{comma_separated, sections_over};
    pub use super::site::{Config, Sites, below, main_directive, scan};
    pub use super::template::{Parameter, Part, Template};

    pub fn handlers(sites: &Sites) -> Vec<crate::frameworks::EntryPoint> {
        super::handlers::find(sites)
    }
}

pub(super) const FINDERS: &[Finder] = &[find];

/// A finder that shares what is known of the tree's web sites.
type SiteFinder = for<'c> fn(&Sites<'_, 'c>) -> Vec<EntryPoint>;

const FRAMEWORKS: &[SiteFinder] = &[
    controllers::find,
    web_forms::find,
    handlers::find,
    asmx::find,
    wcf::find,
    razor_pages::find,
    minimal_api::find,
    signalr::find,
    application::find,
    hosts::find,
    jobs::find,
    win_forms::find,
];

const ANY: &str = "ANY";

fn find(context: &Context, findings: &mut Findings) {
    if context.language == Language::CSharp {
        let sites = Sites::new(context);
        let found = FRAMEWORKS.par_iter().flat_map_iter(|find| find(&sites));
        findings.entry_points.par_extend(found);
    }
}

/// `path` may have any slashes at its ends.
fn http(verb: &str, path: &str) -> Trigger {
    Trigger::Http {
        verb: verb.to_ascii_uppercase(),
        path: format!("/{}", path.trim_matches('/')),
    }
}

fn other(what: impl Into<String>) -> Trigger {
    Trigger::Other(what.into())
}

/// An entry point that runs a method on an object of `class`.
fn runs(
    trigger: Trigger,
    kind: &'static str,
    class: TypeId,
    method: MethodId,
    place: Place,
) -> EntryPoint {
    EntryPoint {
        class: Some(class),
        ..EntryPoint::new(trigger, kind, Handler::Method(method), place)
    }
}
