//! Makes up requests for each endpoint of a scan, and records what the old system answers.

mod answer;
mod effects;
mod inputs;
mod limits;
mod login;
mod opening;
mod parameters;
mod probe;
mod prober;
mod requests;
mod scale;
mod search;
mod seen;
mod shared_state;
mod signatures;
mod slots;
mod validation_files;

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::pinned::Endpoints;
use super::player::Player;
use super::recorder::Recorder;
use super::recording::Recording;
use super::site::Site;
use super::varying::fits;
use crate::facts::store::Database;
use crate::host::block_on;
use crate::scan::OutputFolder;
use effects::Chains;
use probe::Probe;
use prober::{Findings, Prober};
use search::Search;
use seen::Seen;

pub const DEFAULT_VARIATIONS: usize = 600;

pub struct Options<'a> {
    /// A recording that logs in. Its sessions are used, and its requests serve as models.
    pub login: Option<&'a Path>,
    /// Endpoints that may be sent although they could change something, with `*` for any text.
    pub allowed: &'a [String],
    /// How many variations of its requests an endpoint may get in the search for its limits.
    pub variations: usize,
}

#[derive(Debug, Default, Serialize)]
pub struct EndpointRow {
    pub endpoint: String,
    /// `recorded`, `draft` or `left out`.
    pub result: &'static str,
    pub requests: usize,
    pub statuses: Vec<String>,
    pub reason: String,
}

pub struct Generated {
    pub recording: Recording,
    pub rows: Vec<EndpointRow>,
}

pub fn generate(
    database: &Database,
    site: &Site,
    folder: OutputFolder,
    options: &Options,
) -> Result<Generated> {
    let scan = database.load()?;
    let endpoints = Endpoints::new(&scan.entry_points);
    ensure!(!endpoints.0.is_empty(), "the scan has no HTTP endpoint");
    for pattern in options.allowed {
        ensure!(
            endpoints.0.iter().any(|it| fits(pattern, &it.label())),
            "no endpoint matches '{pattern}'"
        );
    }
    let login = match options.login {
        Some(folder) => Recording::read(folder)?,
        None => Recording {
            url: site.url.clone(),
            exchanges: Vec::new(),
        },
    };
    let (player, recorder) = (
        Player::new(site, &login)?,
        Recorder::new(folder, &site.url)?,
    );
    let chains = Chains::new(database, &scan)?;
    let notes = signatures::read(
        Path::new(&database.scanned_folder()?.1),
        &chains,
        &endpoints,
    )?;
    let mut probes = Vec::from_iter(endpoints.0.iter().map(|&endpoint| {
        let mut patterns = options.allowed.iter();
        let is_allowed = patterns.any(|pattern| fits(pattern, &endpoint.label()));
        Probe::new(endpoint, &chains, &notes, is_allowed)
    }));
    Probe::share_limits(&mut probes);
    probes.sort_by_key(Probe::turn);
    let mut seen = Seen::default();
    for (type_name, constants) in &notes.choices {
        seen.take_choices(type_name, constants);
    }
    let mut prober = Prober::new(player, recorder, &endpoints, &probes, seen);
    block_on(async {
        prober.log_in(&login).await?;
        Search::new(&mut prober).run(options.variations).await
    })?;
    let rows = Vec::from_iter(probes.iter().zip(&prober.findings).map(row));
    let is_answered = rows.iter().any(|row| row.result == "recorded");
    let last_error = prober
        .findings
        .into_iter()
        .filter_map(|it| it.error)
        .next_back();
    if let Some(error) = last_error.filter(|_| !is_answered) {
        return Err(error);
    }
    Ok(Generated {
        recording: prober.recorder.recording,
        rows,
    })
}

fn row((probe, findings): (&Probe, &Findings)) -> EndpointRow {
    let error = findings.error.as_ref().map(|error| format!("{error:#}"));
    let (result, requests, reason) = match (&probe.hindrance, findings.requests) {
        (_, 1..) => ("recorded", findings.requests, error),
        _ if !probe.can_be_made_up() => {
            let reason = "Bridge cannot make up its requests; record them";
            ("left out", 0, Some(reason.to_owned()))
        }
        (Some(reason), _) => ("draft", 1, Some(reason.clone())),
        (None, _) => ("left out", 0, error),
    };
    EndpointRow {
        endpoint: probe.endpoint.label(),
        result,
        requests,
        statuses: findings.statuses.iter().map(u16::to_string).collect(),
        reason: reason.unwrap_or_default(),
    }
}
