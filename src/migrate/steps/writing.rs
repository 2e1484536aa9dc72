//! The steps that write the contract, the service and its package.

use std::path::Path;

use anyhow::Result;

use super::progress::{Progress, handover};
use super::{Migration, SERVICE_FOLDER};
use crate::base::{counted, number};
use crate::facts::Saved;
use crate::migrate::contract::Contract;
use crate::migrate::handover::Handover;
use crate::migrate::service::{Assignment, Placement, Service};
use crate::migrate::{moves, package, plan, routes};
use crate::scan::Ledger;
use crate::source::Masked;
use crate::translate::{NoteKind, Secrets, ranked};

impl Migration<'_> {
    /// Edits stay where a step would only write again what it wrote before.
    pub(super) fn publish(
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

    pub(super) fn apply_rules(&self) -> Result<Service> {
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

    /// What the step 'code' will do, for a run that stops before it.
    pub(super) fn outlook(&self, service: &Service) -> String {
        let placements = &service.endpoints;
        let moving = placements.iter().filter(|it| **it == Placement::Moved);
        format!(
            "{} of {} can move to {}{}",
            number(moving.count()),
            counted(placements.len(), "endpoint"),
            self.plan.to.title(),
            obstacles(placements, "cannot move")
        )
    }

    pub(super) fn contract(&self, service: &Service) -> Result<String> {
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

    pub(super) fn code(&self, service: &Service, progress: &mut Progress) -> Result<String> {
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
        said += &obstacles(&service.endpoints, "not moved");
        handover.edits = progress
            .handover
            .take()
            .map(|it| it.edits)
            .unwrap_or_default();
        progress.handover = Some(handover);
        Ok(said)
    }

    pub(super) fn package(&self, progress: &Progress) -> Result<String> {
        let handover = handover(progress)?;
        let (plan, stored) = (self.plan, self.scan.stored()?);
        let language = plan::language(stored, &plan.endpoint_ids(stored)?)?;
        let base_path = plan.base_path()?;
        let routes = routes::routes(&plan.name, handover, stored, language, &base_path);
        let files = package::files(&plan.name, plan.to, &base_path, handover, routes)?;
        self.publish(".bridge-package", &files)?;
        Ok(format!(
            "a Dockerfile, a CI workflow and {}",
            routes::routes_file(&plan.name)
        ))
    }
}

/// A line for each of the reasons that keep most endpoints from moving, and one for the rest.
fn obstacles(placements: &[Placement], fate: &str) -> String {
    const SHOWN: usize = 3;
    let reasons = ranked(placements.iter().filter_map(|placement| match placement {
        Placement::Closed(reason) | Placement::Left(reason) => Some(reason.as_str()),
        Placement::Moved => None,
    }));
    let others: usize = reasons.iter().skip(SHOWN).map(|(_, count)| count).sum();
    let commonest = reasons.into_iter().take(SHOWN);
    let line = |(reason, count)| format!("\n{} {fate}: {}", number(count), Masked::new(reason));
    let mut lines = String::from_iter(commonest.map(line));
    if others > 0 {
        lines += &format!("\n{} more {fate}", number(others));
    }
    lines
}
