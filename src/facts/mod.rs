//! What a scan found, and the database that stores it.

mod architecture;
mod business;
mod chains;
mod code;
mod frameworks;
mod graph;
mod guard;
mod history;
mod inventory;
mod redaction;
pub mod routes;
mod rules;
mod saved;
mod screens;
pub mod store;

pub use architecture::*;
pub use business::*;
pub use chains::*;
pub use code::*;
pub use frameworks::*;
pub use graph::*;
pub use guard::Guard;
pub use history::*;
pub use inventory::*;
pub use rules::*;
pub use saved::{Newer, Saved};
pub use screens::*;

use crate::base::{FileId, Id, ModuleId, Set};

/// Everything that one scan found. Every list has the same order at any thread count.
#[derive(Debug, Default)]
pub struct Facts {
    pub about: About,
    /// Every file of the tree, indexed by [`FileId`].
    pub files: Vec<FileFact>,
    /// Indexed by [`ModuleId`].
    pub modules: Vec<ModuleFact>,
    pub module_references: Vec<ModuleReference>,
    pub dependencies: Vec<DependencyFact>,
    pub secrets: Vec<SecretFact>,
    pub stamps: Vec<FileStamp>,
    pub code: CodeFacts,
    pub frameworks: FrameworkFacts,
    pub chains: ChainFacts,
    pub graph: GraphFacts,
    pub rules: RuleFacts,
    /// In the order of their numbers.
    pub business_rules: Vec<BusinessRuleFact>,
    pub screens: ScreenFacts,
    pub history: HistoryFacts,
    pub architecture: Architecture,
}

impl Facts {
    pub fn file(&self, id: FileId) -> &FileFact {
        &self.files[id.index()]
    }

    pub fn module(&self, id: ModuleId) -> &ModuleFact {
        &self.modules[id.index()]
    }

    /// With their positions. Left out are the calls in a copied library that nothing else can run.
    pub fn live_outside_uses(&self) -> impl Iterator<Item = (usize, &OutsideUseFact)> {
        let (uses, graph) = (&self.frameworks.outside_uses, &self.chains.graph);
        let is_copied = |place: Place| self.file(place.file).origin == Origin::Vendored;
        let is_in_doubt = move |used: &OutsideUseFact| used.by.is_some() && is_copied(used.place);
        let starts = graph.steps.iter().filter(|(_, step)| match step.subject {
            Subject::EntryPoint(_) => true,
            Subject::Method(id) => {
                (self.code.methods[id].declaration.as_ref()).is_some_and(|it| !is_copied(it.place))
            }
            _ => false,
        });
        let reached: Set<Subject> = match uses.iter().any(is_in_doubt) {
            true => graph
                .reach(starts.map(|(id, _)| id).collect(), |_, _| true)
                .into_iter()
                .collect(),
            false => Set::default(),
        };
        (uses.iter().enumerate()).filter(move |&(index, used)| {
            !is_in_doubt(used) || reached.contains(&Subject::Outside(Id::new(index)))
        })
    }
}

#[derive(Debug, Default)]
pub struct About {
    /// The name of the scanned folder.
    pub system: String,
    /// Its whole path, from which `context` reads.
    pub folder: String,
    pub bridge_version: &'static str,
}
