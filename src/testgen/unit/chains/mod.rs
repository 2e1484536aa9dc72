//! What each method can reach, and so which methods are unsafe to run with generated inputs.

mod reader;

use std::collections::VecDeque;

use super::Options;
use super::effects::Effect;
use super::subject::Subject;
use crate::base::{Map, Name, Set};
use crate::ir::{ExprId, MethodKind};
use crate::resolve::{FieldId, MethodId, TypeId};

/// A method's reach is followed this far when choosing its inputs.
const MOST_REACHED: usize = 300;

/// A use of a library that a scratch copy must guard or watch.
pub struct Site {
    pub effect: Effect,
    pub member: String,
    pub source: usize,
    pub caller: MethodId,
    pub offset: u32,
    pub expr: Option<ExprId>,
}

#[derive(Default)]
pub struct Uses {
    /// What can run whatever a test does.
    calls: Vec<MethodId>,
    /// What runs only if a test leaves the real collaborator in place.
    replaceable: Vec<MethodId>,
    /// The members that it names, as [`member_key`] gives them.
    pub names: Vec<Name>,
    pub fields: Vec<FieldId>,
}

#[derive(Default)]
pub struct Chains {
    pub uses: Map<MethodId, Uses>,
    pub sites: Vec<Site>,
    /// Whether JDBC's connections are stubbed.
    pub stubs_database: bool,
    /// Whether some collection may have another order in another process.
    pub orders_by_hash: bool,
    /// The nearest site that each unsafe method can reach.
    hazards: Map<MethodId, usize>,
}

/// One name for a field, its getter and its setter.
pub fn member_key(name: &str) -> Name {
    let lower = name.to_lowercase();
    let starts = ["get", "set", "is", "has", "m_"];
    let rest = starts.iter().find_map(|start| lower.strip_prefix(start));
    Name::from(rest.unwrap_or(&lower).trim_start_matches('_'))
}

impl Chains {
    pub fn new(subject: &Subject, options: &Options) -> Self {
        let mut chains = reader::read(subject, options);
        chains.spread_hazards();
        chains
    }

    fn spread_hazards(&mut self) {
        let mut callers: Map<MethodId, Vec<MethodId>> = Map::default();
        for (caller, uses) in &self.uses {
            for callee in &uses.calls {
                callers.entry(*callee).or_default().push(*caller);
            }
        }
        let sites = self.sites.iter().enumerate();
        let mut pending: VecDeque<_> = (sites
            .filter(|(_, site)| matches!(site.effect, Effect::Hazard(_))))
        .map(|(index, site)| (site.caller, index))
        .collect();
        while let Some((method, site)) = pending.pop_front() {
            self.hazards.entry(method).or_insert_with(|| {
                pending.extend(
                    callers
                        .get(&method)
                        .into_iter()
                        .flatten()
                        .map(|&caller| (caller, site)),
                );
                site
            });
        }
    }

    pub fn hazard_of(&self, method: MethodId) -> Option<usize> {
        self.hazards.get(&method).copied()
    }

    pub fn can_initialise(&self, subject: &Subject, id: TypeId) -> bool {
        static_initializers(subject, id)
            .iter()
            .all(|method| !self.hazards.contains_key(method))
    }

    pub fn reason(&self, subject: &Subject, site: usize) -> String {
        let Site {
            effect,
            member,
            caller,
            ..
        } = &self.sites[site];
        let Effect::Hazard(hazard) = effect else {
            unreachable!("only hazards are reasons")
        };
        let (wording, caller) = (hazard.wording(), subject.program.method_name(*caller));
        format!(
            "{wording}: {caller} uses {member} (--allow {})",
            hazard.name()
        )
    }

    /// The method and what it can run, nearest first.
    pub fn reach(&self, method: MethodId) -> Vec<MethodId> {
        let (mut found, mut seen, mut next) = (vec![method], Set::from_iter([method]), 0);
        while next < found.len() && found.len() < MOST_REACHED {
            if let Some(uses) = self.uses.get(&found[next]) {
                found.extend(
                    uses.calls
                        .iter()
                        .chain(&uses.replaceable)
                        .filter(|it| seen.insert(**it)),
                );
            }
            next += 1;
        }
        found
    }
}

fn initializers(subject: &Subject, id: TypeId, is_static: bool) -> Vec<MethodId> {
    let program = subject.program;
    let mut methods = Vec::from_iter(subject.code.own_methods(id));
    methods.retain(|&it| {
        program.method(it).kind == MethodKind::Initializer && program.is_static(it) == is_static
    });
    methods
}

fn static_initializers(subject: &Subject, id: TypeId) -> Vec<MethodId> {
    let ancestors = subject
        .program
        .ancestor_ids(id)
        .filter(|&it| subject.program.is_source(it));
    ancestors
        .flat_map(|it| initializers(subject, it, true))
        .collect()
}
