//! Which recorded tests cover which endpoints of a scan.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::fields::{self, Field};
use super::message::Request;
use super::placeholder::SESSION_IN_URL;
use super::recording::Recording;
use crate::facts::Saved;
use crate::facts::routes::{PARAMETER, serves, split_query};
use crate::facts::store::{Database, StoredEntryPoint};
use crate::scan::OutputFolder;

/// Kept beside a scan.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Pinned {
    pub tests: Vec<PinnedTest>,
}

impl Saved for Pinned {
    const KIND: &str = "recorded tests";
    const VERSION: u32 = 1;
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PinnedTest {
    /// The recording's folder.
    pub suite: String,
    /// `12 GET /orders/7`.
    pub name: String,
    /// An entry point's label, such as `GET /orders/{id}`.
    pub endpoint: String,
    /// 0 for a draft.
    pub status: u16,
    pub is_draft: bool,
    /// It pins an error or a demand to log in, and not the endpoint's work.
    pub is_refusal: bool,
}

impl Pinned {
    pub const FILE: &str = "recorded-tests.json";

    /// Notes a recording's tests beside a scan, in place of what was noted for that folder.
    /// Returns how many endpoints it has a real test for, and how many there are.
    pub fn note(
        scan_folder: &Path,
        suite_folder: &Path,
        recording: &Recording,
    ) -> Result<(usize, usize)> {
        let scan = Database::open(scan_folder)?.load()?;
        let endpoints = Endpoints::new(&scan.entry_points);
        let suite = OutputFolder::at(suite_folder)?
            .resolved()
            .display()
            .to_string();
        let tests = Vec::from_iter(recording.exchanges.iter().filter_map(|exchange| {
            let response = exchange.response.as_ref();
            Some(PinnedTest {
                suite: suite.clone(),
                name: exchange.name(),
                endpoint: endpoints.of_request(&exchange.request)?.label(),
                status: response.map_or(0, |it| it.status),
                is_draft: response.is_none(),
                is_refusal: response.is_some_and(|it| it.status >= 400 || it.is_denial()),
            })
        }));
        let covered = crate::base::distinct(
            tests
                .iter()
                .filter(|it| !it.is_draft)
                .map(|it| &it.endpoint),
        )
        .len();
        let mut pinned = Self::read(&scan_folder.join(Self::FILE))?.unwrap_or_default();
        if !tests.is_empty() || pinned.tests.iter().any(|test| test.suite == suite) {
            pinned.tests.retain(|test| test.suite != suite);
            pinned.tests.extend(tests);
            OutputFolder::at(scan_folder)?.replace(&[(Self::FILE, &pinned.to_json()?)])?;
        }
        Ok((covered, endpoints.0.len()))
    }
}

/// The first entry point of each verb and path, to find the one that takes a request.
pub struct Endpoints<'s>(pub Vec<&'s StoredEntryPoint>);

impl<'s> Endpoints<'s> {
    pub fn new(entry_points: &'s [StoredEntryPoint]) -> Self {
        let mut labels = crate::base::Set::default();
        Self(
            entry_points
                .iter()
                .filter(|it| it.verb.is_some() && labels.insert(it.label()))
                .collect(),
        )
    }

    pub fn of_request(&self, request: &Request) -> Option<&'s StoredEntryPoint> {
        self.find(
            &request.method,
            &request.target,
            request.format().fields(&request.body),
        )
    }

    pub fn of_url(&self, verb: &str, target: &str) -> Option<&'s StoredEntryPoint> {
        self.find(verb, target, Vec::new())
    }

    fn find(
        &self,
        verb: &str,
        target: &str,
        mut parameters: Vec<Field>,
    ) -> Option<&'s StoredEntryPoint> {
        parameters.extend(fields::query(target));
        let path = SESSION_IN_URL.replace_all(target.split('?').next().unwrap_or_default(), "");
        let fit = |endpoint: &StoredEntryPoint| {
            let own_verb = endpoint.verb.as_deref()?;
            let (route, query) = split_query(&endpoint.trigger);
            let selectors = Vec::from_iter(query.split('&').filter(|it| !it.is_empty()));
            let is_given = |selector: &&str| {
                let (name, value) = selector.split_once('=').unwrap_or((selector, ""));
                let is_open = value.is_empty() || value.contains(['{', '*']);
                parameters
                    .iter()
                    .any(|it| it.name == name && (is_open || it.value == value))
            };
            let fits = [verb, "ANY"].contains(&own_verb)
                && selectors.iter().all(is_given)
                && serves(route, &path);
            fits.then(|| Self::precedence(endpoint))
        };
        let fitting = self
            .0
            .iter()
            .rev()
            .filter_map(|&endpoint| Some((fit(endpoint)?, endpoint)));
        fitting
            .max_by_key(|(fit, _)| *fit)
            .map(|(_, endpoint)| endpoint)
    }

    /// Of those that fit a request, the greatest takes it. `/{id}` could also be a word that is an
    /// action's own path, which then wins.
    pub fn precedence(endpoint: &StoredEntryPoint) -> impl Ord + Copy + use<> {
        let (route, query) = split_query(&endpoint.trigger);
        let fixed = PARAMETER.replace_all(route, "").replace(['*', '/'], "");
        (
            query.split('&').filter(|it| !it.is_empty()).count(),
            fixed.len(),
            !route.contains('*'),
            endpoint.verb.as_deref() != Some("ANY"),
        )
    }
}
