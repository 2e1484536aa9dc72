//! Runs a recording against a system, and learns what varies if that is the old one.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::Serialize;

use super::carry::{self, Step};
use super::compare::{Comparable, Difference, differences, lists_around, mismatches};
use super::fields::Kind;
use super::message::Response;
use super::pattern::{self, Renamed};
use super::player::Player;
use super::recording::{Exchange, Recording};
use super::site::Site;
use super::varying::{Rule, Varying};
use crate::base::distinct;
use crate::facts::Saved;
use crate::host::block_on;
use crate::scan::OutputFolder;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    #[default]
    Passed,
    Failed,
    /// No response came.
    Error,
    /// It has no expected response, so it was not sent.
    Draft,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Error)
    }
}

/// The result of one request. Its texts hold no secret.
#[derive(Debug, Default)]
pub struct Outcome {
    pub number: usize,
    /// `GET /orders?id=7`.
    pub request: String,
    pub verdict: Verdict,
    pub differences: Vec<Difference>,
    pub error: Option<String>,
    pub time: Duration,
}

#[derive(Debug)]
pub struct Replayed {
    /// One for each exchange of the recording that was reached, in order.
    pub outcomes: Vec<Outcome>,
    /// How many values were found to vary.
    pub learnt: usize,
}

impl Replayed {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.outcomes
            .iter()
            .filter(|it| it.verdict == verdict)
            .count()
    }

    pub fn has_passed(&self) -> bool {
        !self.outcomes.iter().any(|it| it.verdict.is_failure())
    }
}

/// A recording that is ready to run.
pub struct Replay {
    pub recording: Recording,
    pub varying: Varying,
    pub stops_at_failure: bool,
    folder: OutputFolder,
}

impl Replay {
    pub fn open(folder: &Path) -> Result<Self> {
        let recording = Recording::read(folder)?;
        ensure!(
            recording.answered().next().is_some(),
            "{} holds no request that the old system has answered",
            folder.display()
        );
        Ok(Self {
            recording,
            varying: Varying::of(folder)?,
            stops_at_failure: false,
            folder: OutputFolder::at(folder)?,
        })
    }

    /// Fails, before anything is sent, only if the environment lacks a credential.
    pub fn run(&mut self, site: &Site) -> Result<Replayed> {
        self.replay(site, false, &mut || {})
    }

    /// As [`Self::run`], with a call after each exchange of the recording.
    pub fn run_watched(&mut self, site: &Site, after_each: &mut dyn FnMut()) -> Result<Replayed> {
        self.replay(site, false, after_each)
    }

    /// Runs against the old system, and adds the values that differ to the folder's rules.
    pub fn learn(&mut self, site: &Site) -> Result<Replayed> {
        let replayed = self.replay(site, true, &mut || {})?;
        if replayed.learnt > 0 || !self.folder.resolved().join(Varying::FILE).exists() {
            self.folder
                .replace(&[(Varying::FILE, &self.varying.to_json()?)])?;
        }
        Ok(replayed)
    }

    fn replay(
        &mut self,
        site: &Site,
        is_learning: bool,
        after_each: &mut dyn FnMut(),
    ) -> Result<Replayed> {
        let mut run = Run {
            player: Player::new(site, &self.recording)?,
            urls: [&self.recording.url, &site.url],
            varying: &mut self.varying,
            is_learning,
            has_diverged: false,
            learnt: 0,
        };
        block_on(async {
            let mut outcomes = Vec::new();
            for step in carry::steps(&self.recording) {
                let outcome = run.test(&step).await;
                let has_failed = outcome.verdict.is_failure();
                outcomes.push(outcome);
                after_each();
                if has_failed && self.stops_at_failure {
                    break;
                }
            }
            Ok(Replayed {
                outcomes,
                learnt: run.learnt,
            })
        })
    }
}

struct Run<'a> {
    player: Player<'a>,
    /// Of the recorded system, and of the one under test.
    urls: [&'a url::Url; 2],
    varying: &'a mut Varying,
    is_learning: bool,
    /// A write has gone differently, so the system's data is not as it was in the recording.
    has_diverged: bool,
    learnt: usize,
}

impl Run<'_> {
    async fn test(&mut self, step: &Step<'_>) -> Outcome {
        let (exchange, started) = (step.exchange, Instant::now());
        let mut outcome = Outcome {
            number: exchange.number,
            request: exchange.label(),
            ..Outcome::default()
        };
        let Some(recorded) = &exchange.response else {
            return Outcome {
                verdict: Verdict::Draft,
                ..outcome
            };
        };
        let answer = self.player.play(step).await;
        outcome.time = started.elapsed();
        let status = answer.as_ref().ok().map(|(_, response)| response.status);
        self.has_diverged |= exchange.request.is_write() && status != Some(recorded.status);
        match answer {
            Ok((_, response)) => outcome.differences = self.compare(exchange, recorded, response),
            Err(error) => {
                (outcome.verdict, outcome.error) = (Verdict::Error, Some(format!("{error:#}")))
            }
        }
        if !outcome.differences.is_empty() {
            outcome.verdict = Verdict::Failed;
        }
        self.player.accept_ids(step);
        outcome
    }

    fn compare(
        &mut self,
        exchange: &Exchange,
        recorded: &Response,
        mut response: Response,
    ) -> Vec<Difference> {
        self.player.vault.redact_response(&mut response);
        let [old, new] = self.urls;
        let sides = [
            Comparable::new(recorded, &[old]),
            Comparable::new(&response, &[new, old]),
        ];
        if self.is_learning && response.status == recorded.status {
            for rule in self.lessons(exchange, &sides) {
                self.learnt += 1;
                self.varying.add(exchange.number, rule);
            }
        }
        let rules = self.varying.for_exchange(exchange);
        let [expected, actual] = sides.map(|side| side.under(&rules));
        differences(&expected, &actual, &rules, &self.player.renamed)
    }

    fn lessons(&self, exchange: &Exchange, sides: &[Comparable; 2]) -> Vec<Rule> {
        let (rules, renamed) = (self.varying.for_exchange(exchange), &self.player.renamed);
        let mut sides = sides.clone().map(|side| side.under(&rules));
        let mut lessons = shuffled_lists(&mut sides, &rules, renamed);
        let [expected, actual] = &sides;
        let mismatches = mismatches(expected, actual, &rules, renamed);
        let pairs = mismatches.iter().map(|it| {
            it.expected
                .zip(it.actual)
                .filter(|(old, new)| old.kind == new.kind)
        });
        // Where parts have come or gone, fields at the same place need not be the same thing.
        let Some(pairs) = pairs.collect::<Option<Vec<_>>>() else {
            return Vec::new();
        };
        let day = exchange
            .at
            .parse::<Timestamp>()
            .ok()
            .map(|at| Offset::UTC.to_datetime(at).date());
        for field in &expected.fields {
            let known = self
                .varying
                .learnt(exchange.number, &field.path)
                .unwrap_or(&field.value);
            let mut like =
                day.map_or_else(|| known.to_owned(), |day| pattern::without_day(known, day));
            let is_shape = field.kind == Kind::Element
                || ["header content-type", "first bytes"].contains(&field.path.as_str());
            if let Some((_, other)) = pairs
                .iter()
                .find(|(own, _)| own.path == field.path && !is_shape)
            {
                let wider = pattern::widen(&like, &other.value, renamed);
                like = wider
                    .filter(|it| !self.has_diverged || pattern::has_only_clock_or_chance(it))
                    .unwrap_or(like);
            }
            if like != known {
                // JSON may write a number with any count of decimals, or none.
                let is_fraction = field.kind == Kind::Number && like.contains("{{any decimal");
                let like = Some(if is_fraction {
                    format!("{}{{{{any number}}}}", &like[..like.find('{').unwrap_or(0)])
                } else {
                    like
                });
                lessons.push(Rule {
                    field: field.path.clone(),
                    like,
                    ..Rule::default()
                });
            }
        }
        lessons
    }
}

/// Sorts the lists that hold the same items in another order, and returns a rule for each.
fn shuffled_lists(sides: &mut [Comparable; 2], rules: &[&Rule], renamed: &Renamed) -> Vec<Rule> {
    /// Each try compares the whole response again.
    const MAX_TRIES: usize = 50;
    let differing = |[expected, actual]: &[Comparable; 2]| -> Vec<String> {
        let mismatches = mismatches(expected, actual, rules, renamed);
        mismatches
            .iter()
            .filter_map(|it| Some(it.expected.or(it.actual)?.path.clone()))
            .collect()
    };
    let paths = differing(sides);
    let mut lessons: Vec<Rule> = Vec::new();
    for list in distinct(paths.iter().flat_map(|path| lists_around(path)))
        .into_iter()
        .take(MAX_TRIES)
    {
        if lessons.iter().any(|rule| list.starts_with(&rule.field)) {
            continue;
        }
        let mut sorted = sides.clone();
        sorted.iter_mut().for_each(|side| side.sort(list));
        if !differing(&sorted).iter().any(|path| path.starts_with(list)) {
            *sides = sorted;
            lessons.push(Rule {
                field: list.to_owned(),
                any_order: true,
                ..Rule::default()
            });
        }
    }
    lessons
}
