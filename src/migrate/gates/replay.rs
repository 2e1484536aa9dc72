//! Replays the recordings through nginx, noting which side answers and what runs.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::stage::{Launch, NewSide, OldSide};
use super::{Gate, RawTest, Trial};

use crate::facts::store::StoredScan;
use crate::host::Program;
use crate::migrate::handover::Handover;
use crate::migrate::plan::Plan;
use crate::migrate::routes;

use crate::testgen::http::{Endpoints, Outcome, Replay, Request, Verdict};

/// nginx logs a request just after it has answered.
const LOG_LIMIT: Duration = Duration::from_secs(5);
const DIFFERENCES_SHOWN: usize = 3;

/// All that it holds was read before any model or agent ran.
pub struct Tester<'t> {
    plan: &'t Plan,
    folder: &'t Path,
    endpoints: Endpoints<'t>,
    routes: Vec<u8>,
    replays: RefCell<Vec<Replay>>,
}

impl<'t> Tester<'t> {
    /// Fails, before anything is built, if a replay could not run.
    pub fn new(
        plan: &'t Plan,
        folder: &'t Path,
        recordings: &[PathBuf],
        scan: &'t StoredScan,
        handover: &Handover,
    ) -> Result<Self> {
        let replays = recordings
            .iter()
            .map(|it| Replay::open(it))
            .collect::<Result<Vec<_>>>()?;
        ensure!(
            plan.old_system.url.is_some(),
            "a replay needs the old system; give --old-url, or old-system in {}",
            Plan::FILE
        );
        Program::Nginx.find()?;
        let Ok(routes) = fs::read(folder.join(routes::routes_file(&plan.name))) else {
            bail!("a replay needs the routes that the step 'package' writes");
        };
        let is_set =
            |name: &String| plan.environment.contains_key(name) || std::env::var_os(name).is_some();
        if let Some(setting) = handover
            .settings
            .iter()
            .find(|it| it.is_required && !is_set(&it.variable))
        {
            bail!(
                "the service needs {} in the environment: {}",
                setting.variable,
                setting.meaning
            );
        }
        let tester = Self {
            plan,
            folder,
            endpoints: Endpoints::new(&scan.entry_points),
            routes,
            replays: replays.into(),
        };
        if recordings.len() > 1 {
            tester.check_repeatable("several recordings")?;
        }
        Ok(tester)
    }

    pub fn check_repeatable(&self, purpose: &str) -> Result<()> {
        let old = &self.plan.old_system;
        let replays = self.replays.borrow();
        let writes = replays
            .iter()
            .flat_map(|it| it.recording.answered())
            .any(|(it, _)| it.request.is_write());
        ensure!(
            !writes || !old.start.is_empty() || !old.reset.is_empty(),
            "a recording writes, and with {purpose} each replay needs fresh data; give old-system a start or reset command in {}",
            Plan::FILE
        );
        Ok(())
    }

    pub(super) fn run(&self, handover: &Handover, trial: &Trial) -> Result<Vec<RawTest>> {
        let Some(program) = trial.build.program() else {
            return Ok(vec![RawTest::failed(
                Gate::Replay,
                "The service",
                "the build left no program to start".to_owned(),
            )]);
        };
        let launch = Launch {
            plan: self.plan,
            handover,
            routes: &self.routes,
            program: &program,
            probes: trial.build.probes.len(),
        };
        let (mut tests, mut replays) = (Vec::new(), self.replays.borrow_mut());
        let count = replays.len();
        for (index, replay) in replays.iter_mut().enumerate() {
            let old = OldSide::start(self.plan, self.folder)?;
            let new = match launch.beside(&old)? {
                Ok(new) => new,
                Err(error) => {
                    return Ok(vec![RawTest::failed(
                        Gate::Replay,
                        "The service",
                        format!("{error:#}"),
                    )]);
                }
            };
            let start = tests.len();
            tests.extend(self.replay(replay, &new, handover)?);
            tests.extend(self.try_without_login(replay, &old.site, &new, handover, trial)?);
            for test in tests[start..].iter_mut().filter(|_| count > 1) {
                test.name += &format!(" (recording {})", index + 1);
            }
        }
        Ok(tests)
    }

    pub(super) fn endpoint_of(&self, request: &Request, handover: &Handover) -> Option<usize> {
        let label = self.endpoints.of_request(request)?.label();
        handover.endpoints.iter().position(|it| it.label == label)
    }

    fn replay(
        &self,
        replay: &mut Replay,
        new: &NewSide,
        handover: &Handover,
    ) -> Result<Vec<RawTest>> {
        let mut are_sent = Vec::from_iter(
            replay
                .recording
                .exchanges
                .iter()
                .map(|it| it.response.is_some()),
        )
        .into_iter();
        let mut watch = Watch::new(new)?;
        let mut seen = Vec::new();
        let replayed = replay.run_watched(&new.through_proxy, &mut || {
            seen.push((are_sent.next() == Some(true)).then(|| watch.next()));
        })?;
        let service = routes::upstream(&self.plan.name);
        let mut tests = Vec::new();
        for ((exchange, outcome), seen) in replay
            .recording
            .exchanges
            .iter()
            .zip(replayed.outcomes)
            .zip(seen)
        {
            let (Some(recorded), Some(seen)) = (&exchange.response, seen.transpose()?) else {
                continue;
            };
            let is_new = seen.side.trim_end().ends_with(&service);
            let endpoint = self.endpoint_of(&exchange.request, handover);
            let failure = failure_of(&outcome).map(|said| match (is_new, seen.exception) {
                (true, Some(exception)) => format!("{said}; the service logged {exception}"),
                (true, None) => said,
                (false, _) => format!(
                    "{said}; the old system answered, so its data differs from the recording's"
                ),
            });
            tests.push(RawTest {
                gate: Gate::Replay,
                name: format!("{} {}", outcome.number, outcome.request),
                failure,
                place: None,
                hits: if is_new { seen.hits } else { Vec::new() },
                endpoint: endpoint.filter(|_| is_new),
                is_on_service: is_new,
                is_refusal: recorded.status >= 400
                    || recorded.is_denial()
                    // With no handler to watch, as for a page, a redirect proves nothing.
                    || recorded.status >= 300 && endpoint.is_some_and(|it| handover.endpoints[it].handlers.is_empty()),
            });
        }
        Ok(tests)
    }
}

fn failure_of(outcome: &Outcome) -> Option<String> {
    let differences = outcome
        .differences
        .iter()
        .take(DIFFERENCES_SHOWN)
        .map(ToString::to_string);
    (outcome.verdict != Verdict::Passed)
        .then(|| Vec::from_iter(differences.chain(outcome.error.clone())).join("; "))
}

/// What one request left behind.
struct Seen {
    side: String,
    hits: Vec<usize>,
    exception: Option<String>,
}

pub(super) struct Watch {
    sides: File,
    probes: File,
    log: File,
}

impl Watch {
    pub fn new(new: &NewSide) -> Result<Self> {
        let mut watch = Self {
            sides: File::open(&new.sides_file)?,
            probes: File::options()
                .read(true)
                .write(true)
                .open(&new.probes_file)?,
            log: File::open(&new.service.log)?,
        };
        // What ran as the service started belongs to no request.
        watch.take_hits()?;
        watch.log.seek(SeekFrom::End(0))?;
        Ok(watch)
    }

    pub fn take_hits(&mut self) -> Result<Vec<usize>> {
        let mut bytes = Vec::new();
        self.probes.rewind()?;
        self.probes.read_to_end(&mut bytes)?;
        self.probes.rewind()?;
        self.probes.write_all(&vec![0; bytes.len()])?;
        Ok(memchr::memchr_iter(1, &bytes).collect())
    }

    fn next(&mut self) -> Result<Seen> {
        let (mut side, started) = (String::new(), Instant::now());
        while self.sides.read_to_string(&mut side)? == 0 && started.elapsed() < LOG_LIMIT {
            std::thread::sleep(Duration::from_millis(1));
        }
        let mut printed = Vec::new();
        self.log.read_to_end(&mut printed)?;
        let printed = String::from_utf8_lossy(&printed);
        let is_thrown = |line: &&str| {
            !line.starts_with("at ")
                && (line.contains("Exception") || line.contains("Untranslated"))
        };
        let exception = printed.lines().map(str::trim).rfind(is_thrown);
        Ok(Seen {
            side,
            hits: self.take_hits()?,
            exception: exception.map(str::to_owned),
        })
    }
}
