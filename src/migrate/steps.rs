//! Works through a plan. Each step leaves files, so a run can stop after any and go on later.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::contract::Contract;
use super::gates::{Gates, OldSide, Tester};
use super::handover::Handover;
use super::plan::{self, Plan, Step};
use super::repair::{Repair, Staff, Work};
use super::service::{Assignment, Placement, Service};
use super::verdict::Verdict;
use super::{moves, package, routes};
use crate::base::{counted, kept, number};
use crate::facts::{Saved, store};
use crate::scan::{Ledger, OutputFolder};
use crate::source::Masked;
use crate::testgen::http::{Recording, api};
use crate::tools::OpenScan;
use crate::translate::verify::{Files, Goal, read_project};
use crate::translate::{NoteKind, Secrets};

const SERVICE_FOLDER: &str = "service";
const RECORDING_FOLDER: &str = "recording";
pub const CHECKLIST_FILE: &str = "CHECKLIST.md";
const LOCK_FILE: &str = ".bridge-lock";

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    /// Of the plan that the steps were done for.
    fingerprint: u32,
    done: BTreeSet<Step>,
    scan: Option<ScanDigest>,
    handover: Option<Handover>,
}

impl Saved for Progress {
    const KIND: &str = "migration";
    const VERSION: u32 = 1;
}

impl Progress {
    const FILE: &str = "migration.json";
}

/// The digest of a scan's database, with what tells that it need not be read again.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct ScanDigest {
    size: u64,
    written: SystemTime,
    digest: u32,
}

impl ScanDigest {
    fn of(database: &Path, earlier: Option<Self>) -> Result<Self> {
        let read = || -> std::io::Result<Self> {
            let metadata = database.metadata()?;
            let (size, written) = (metadata.len(), metadata.modified()?);
            let digest = match earlier.filter(|it| (it.size, it.written) == (size, written)) {
                Some(same) => same.digest,
                None => crc32fast::hash(&fs::read(database)?),
            };
            Ok(Self {
                size,
                written,
                digest,
            })
        };
        read().with_context(|| format!("cannot read {}", database.display()))
    }
}

pub struct Migration<'m> {
    pub plan: &'m Plan,
    pub scan: &'m OpenScan,
    pub folder: &'m OutputFolder,
    pub staff: &'m Staff,
    /// Replace files that were edited.
    pub force: bool,
    pub say: &'m dyn Fn(&str),
}

fn recordings(plan: &Plan, folder: &OutputFolder) -> Vec<PathBuf> {
    let own = folder.resolved().join(RECORDING_FOLDER);
    match plan.recordings.is_empty() && own.join(Recording::FILE).exists() {
        true => vec![own],
        false => plan.recordings.clone(),
    }
}

impl Migration<'_> {
    /// There is a verdict if the gates ran. Runs on the threads of [`crate::scan::workers`].
    pub fn run(&self, from: Option<Step>, until: Step) -> Result<Option<Verdict>> {
        let lock = File::create(self.path(LOCK_FILE))?;
        // Where a share has no locks, the work goes on without one.
        let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        ensure!(
            !is_taken,
            "another migration is running in {}",
            self.folder.given().display()
        );
        let mut progress = Progress::read(&self.path(Progress::FILE))?.unwrap_or_default();
        let scan = ScanDigest::of(&self.scan.folder().join(store::FILE_NAME), progress.scan)?;
        let fingerprint = self.fingerprint(scan)?;
        progress.scan = Some(scan);
        if std::mem::replace(&mut progress.fingerprint, fingerprint) != fingerprint {
            progress.done.clear();
        }
        progress
            .done
            .retain(|&step| from.is_none_or(|from| step < from));
        let service = OnceCell::new();
        let service = || kept(&service, || self.apply_rules());
        for &step in self.plan.steps.iter().filter(|&&step| step <= until) {
            let said = match step {
                Step::Gates => return self.gates(progress).map(Some),
                Step::Record => self.record()?,
                _ if progress.done.contains(&step) => continue,
                Step::Plan => continue,
                Step::Contract => self.contract(service()?)?,
                Step::Code => self.code(service()?, &mut progress)?,
                Step::Package => self.package(&progress)?,
            };
            progress.done.insert(step);
            self.save(&progress)?;
            (self.say)(&format!("{:<9}{said}", format!("{step:?}")));
        }
        Ok(None)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.resolved().join(name)
    }

    fn save(&self, progress: &Progress) -> Result<()> {
        self.folder
            .replace(&[(Progress::FILE, &progress.to_json()?)])
    }

    /// Of all that decides what the rules write.
    fn fingerprint(&self, scan: ScanDigest) -> Result<u32> {
        let plan = self.plan;
        let mut digest = crc32fast::Hasher::new();
        (&plan.name, plan.to.id(), &plan.endpoints, plan.base_path()?).hash(&mut digest);
        scan.digest.hash(&mut digest);
        for path in &plan.mappings {
            read_project(path)?
                .values()
                .for_each(|content| digest.update(content));
        }
        Ok(digest.finalize())
    }

    /// Edits stay where a step would only write again what it wrote before.
    fn publish(
        &self,
        ledger: &'static str,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    ) -> Result<()> {
        let ledger = Ledger::Whole(ledger);
        if self.force || !self.folder.has_published(files, ledger)? {
            self.folder.publish(files, ledger, self.force)?;
        }
        Ok(())
    }

    fn apply_rules(&self) -> Result<Service> {
        let stored = self.scan.stored()?;
        let endpoints = self.plan.endpoint_ids(stored)?;
        let assignment = Assignment {
            scan: self.scan,
            tree: self.scan.tree()?,
            name: &self.plan.name,
            endpoints: &endpoints,
            mappings: &self.plan.mappings,
        };
        let service = moves::service(
            &assignment,
            plan::language(stored, &endpoints)?,
            self.plan.to,
        )?;
        self.scan
            .check_unchanged(service.code.members.iter().map(|it| it.file.as_str()))?;
        Ok(service)
    }

    fn contract(&self, service: &Service) -> Result<String> {
        let contract = Contract::of(&service.code.contents(), service.code.target);
        let files = [(Contract::FILE, contract.to_json()?)];
        self.publish(".bridge-contract", &files)?;
        let count: usize = contract.signatures.values().map(|it| it.len()).sum();
        Ok(format!(
            "{} in {}",
            counted(count, "signature"),
            Contract::FILE
        ))
    }

    fn code(&self, service: &Service, progress: &mut Progress) -> Result<String> {
        let files = (service
            .code
            .files
            .iter()
            .map(|it| (format!("{SERVICE_FOLDER}/{}", it.path), &it.content)))
        .chain(
            service
                .for_old_system
                .iter()
                .map(|it| (format!("old-system/{}", it.path), &it.content)),
        );
        self.publish(".bridge-code", &Vec::from_iter(files))?;
        let stored = self.scan.stored()?;
        let mut handover = Handover::of_service(service, stored, &self.plan.endpoint_ids(stored)?);
        let slices = self
            .plan
            .slices
            .iter()
            .filter_map(|id| self.scan.assessment().ok()?.slice(id).ok());
        handover
            .risks
            .extend(slices.flat_map(|slice| slice.risks.clone()));
        let differences = service.code.ranked(NoteKind::Difference).into_iter();
        (handover.risks).extend(
            differences.map(|(message, count)| format!("{message} ({})", counted(count, "line"))),
        );
        let files = service.code.files.iter();
        let holders = Vec::from_iter(
            files
                .filter(|it| !Secrets::values_in(&it.path, &it.content).is_empty())
                .map(|it| &it.path),
        );
        (handover.risks).extend(holders.iter().map(|file| {
            format!("{file} holds a secret, as the original does. Move it to the environment.")
        }));
        handover.risks = crate::base::distinct(
            handover
                .risks
                .iter()
                .map(|it| Masked::new(it).into_string()),
        );
        let moved = Vec::from_iter(
            handover
                .endpoints
                .iter()
                .filter(|it| it.placement == Placement::Moved),
        );
        let whole = moved.iter().filter(|it| {
            it.members
                .iter()
                .all(|&it| handover.members[it].gap.is_none())
        });
        let mut said = format!(
            "{} of {} moved to {}, {} with no gap",
            number(moved.len()),
            counted(handover.endpoints.len(), "endpoint"),
            self.plan.to.title(),
            number(whole.count())
        );
        if !holders.is_empty() {
            said += &format!(
                "; the checklist names {} with a secret",
                counted(holders.len(), "file")
            );
        }
        handover.edits = progress
            .handover
            .take()
            .map(|it| it.edits)
            .unwrap_or_default();
        progress.handover = Some(handover);
        Ok(said)
    }

    fn package(&self, progress: &Progress) -> Result<String> {
        let handover = handover(progress)?;
        let (plan, stored) = (self.plan, self.scan.stored()?);
        let language = plan::language(stored, &plan.endpoint_ids(stored)?)?;
        let routes = routes::routes(&plan.name, handover, stored, language, &plan.base_path()?);
        let files = package::files(&plan.name, plan.to, &plan.base_path()?, handover, routes)?;
        self.publish(".bridge-package", &files)?;
        Ok(format!(
            "a Dockerfile, a CI workflow and {}",
            routes::routes_file(&plan.name)
        ))
    }

    fn record(&self) -> Result<String> {
        let recordings = recordings(self.plan, self.folder);
        if !recordings.is_empty() {
            return Ok(format!(
                "{} at hand",
                counted(recordings.len(), "recording")
            ));
        } else if self.plan.old_system.url.is_none() {
            return Ok("nothing, as no old system is named".to_owned());
        }
        let old = OldSide::start(self.plan, self.folder.resolved())?;
        let options = api::Options {
            login: None,
            allowed: &[],
        };
        let folder = OutputFolder::at(&self.path(RECORDING_FOLDER))?;
        let generated = api::generate(&self.scan.database, &old.site, folder, &options)?;
        let count = generated.recording.answered().count();
        Ok(format!(
            "{} that only read, with no login",
            counted(count, "request")
        ))
    }

    fn gates(&self, mut progress: Progress) -> Result<Verdict> {
        let (plan, tree, target) = (self.plan, self.scan.tree()?, self.plan.to.language());
        let handover = handover(&progress)?;
        self.scan
            .check_unchanged(handover.members.iter().map(|it| it.original.0.as_str()))?;
        let contract = Contract::read(&self.path(Contract::FILE))?
            .context("there is no contract; do the step 'contract'")?;
        let files = read_project(&self.path(SERVICE_FOLDER))?;
        let recordings = recordings(plan, self.folder);
        let tester = (!recordings.is_empty())
            .then(|| {
                Tester::new(
                    plan,
                    self.folder.resolved(),
                    &recordings,
                    self.scan.stored()?,
                    handover,
                )
            })
            .transpose()?;
        if let (Some(tester), Some(_)) = (&tester, self.staff.coder()) {
            tester.check_repeatable("a model or an agent")?;
        }
        let secrets = self.secrets(&files, handover)?;
        let gates = Gates {
            target,
            goal: Goal::Service,
            contract: &contract,
            review: plan.review,
            secrets: &secrets,
            tester,
        };
        let mut work = Work {
            trial: gates.run(&files, handover)?,
            files,
            handover: progress.handover.take().unwrap_or_default(),
            attempts: Vec::new(),
        };
        let repair = Repair {
            gates: &gates,
            staff: self.staff,
            tree,
            rounds: plan.repair.rounds,
            wishes: Vec::new(),
            tell: &|attempt| (self.say)(&attempt.to_string()),
        };
        repair.run(&mut work, &mut |before, work| self.keep_edits(before, work))?;
        let verdict = Verdict::new(plan, &work.handover, &work.trial, work.attempts);
        self.folder
            .replace(&[(Verdict::FILE, &verdict.to_json()?)])?;
        let checklist = [(
            CHECKLIST_FILE,
            package::checklist(&verdict, &work.handover)?,
        )];
        // Ticks in it must not cost the user the verdict.
        if let Err(error) =
            self.folder
                .publish(&checklist, Ledger::Whole(".bridge-checklist"), self.force)
        {
            (self.say)(&format!("The checklist is not renewed: {error:#}"));
        }
        Ok(verdict)
    }

    /// Those of the code, and the values of the settings that hold one.
    fn secrets(&self, files: &Files, handover: &Handover) -> Result<Secrets> {
        let originals = handover.members.iter().map(|it| it.original.0.as_str());
        let mut values = Vec::new();
        for setting in handover.settings.iter().filter(|it| it.is_required) {
            let planned = self.plan.environment.get(&setting.variable).cloned();
            let value = planned
                .or(std::env::var(&setting.variable).ok())
                .unwrap_or_default();
            values.extend(Secrets::values_in("settings.properties", value.as_bytes()));
            values.push(value);
        }
        Ok(Secrets::new(self.scan.tree()?, originals, files.iter()).with(values))
    }

    fn keep_edits(&self, before: &Files, work: &Work) -> Result<()> {
        let changed = Vec::from_iter(
            work.files
                .iter()
                .filter(|(path, content)| before.get(*path) != Some(content)),
        );
        let place = |path: &str| self.path(SERVICE_FOLDER).join(path);
        for (path, _) in &changed {
            ensure!(
                fs::read(place(path)).ok().as_ref() == before.get(*path),
                "{path} was changed while the coder worked; run again"
            );
        }
        // First, so that no kill leaves a model's code looking like the user's.
        let mut progress = Progress::read(&self.path(Progress::FILE))?.unwrap_or_default();
        progress
            .handover
            .iter_mut()
            .for_each(|it| it.edits.clone_from(&work.handover.edits));
        self.save(&progress)?;
        changed.into_iter().try_for_each(|(path, content)| {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            OutputFolder::at(&place(folder))?.replace(&[(name, content)])
        })
    }
}

fn handover(progress: &Progress) -> Result<&Handover> {
    let current = progress
        .handover
        .as_ref()
        .filter(|_| progress.done.contains(&Step::Code));
    current.context("there is no service for this plan yet; do the step 'code'")
}
