//! Compares Bridge's components with two plainer groupings: `cargo bench --bench components -- SCAN_DIR...`.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use bridge::facts::{ComponentKind, Facts, MethodFactId, TypeFactId};
use bridge::tools::Assessment;
use leiden_rs::{GraphDataBuilder, Leiden, LeidenConfig};

/// The top-level types of the business components, which all three groupings divide.
struct Subjects<'f> {
    facts: &'f Facts,
    numbers: BTreeMap<TypeFactId, usize>,
}

fn main() -> Result<()> {
    let folders = common::command_line().skip(1);
    println!(
        "| System | Grouping | Groups | Calls between groups | Tables used by several groups |"
    );
    println!("| --- | --- | ---: | ---: | ---: |");
    for folder in folders {
        let facts = &Assessment::open(folder.as_ref())?.facts;
        let business = facts
            .architecture
            .components
            .items()
            .iter()
            .filter(|component| component.kind == ComponentKind::Business);
        let types: Vec<TypeFactId> = business
            .flat_map(|component| component.types.iter().copied())
            .collect();
        let subjects = Subjects {
            facts,
            numbers: types.iter().copied().zip(0..).collect(),
        };
        let by = |group_of: &dyn Fn(TypeFactId) -> String| {
            types.iter().map(|&ty| group_of(ty)).collect::<Vec<_>>()
        };
        subjects.print(
            "Bridge",
            &by(&|ty| {
                facts.architecture.component_of_type[ty.index()]
                    .index()
                    .to_string()
            }),
        );
        subjects.print(
            "Packages",
            &by(&|ty| facts.code.types[ty].package.to_string()),
        );
        subjects.print("Leiden on calls", &subjects.leiden()?);
    }
    Ok(())
}

impl Subjects<'_> {
    fn number_of(&self, method: MethodFactId) -> Option<usize> {
        let code = &self.facts.code;
        self.numbers
            .get(&code.top_level(code.owner_of(method)?))
            .copied()
    }

    /// Between two different types, with dispatch.
    fn calls(&self) -> impl Iterator<Item = (usize, usize)> {
        let code = &self.facts.code;
        let ends = code.calls.iter().flat_map(|call| {
            let dispatched = call
                .dispatch
                .into_iter()
                .flat_map(|id| &code.dispatches[id].targets);
            dispatched.chain([&call.to]).map(|&to| (call.from, to))
        });
        ends.filter_map(|(from, to)| self.number_of(from).zip(self.number_of(to)))
            .filter(|(from, to)| from != to)
    }

    fn leiden(&self) -> Result<Vec<String>> {
        let mut weights: BTreeMap<(usize, usize), f64> = BTreeMap::new();
        self.calls().for_each(|(from, to)| {
            *weights.entry((from.min(to), from.max(to))).or_default() += 1.0
        });
        let mut graph = GraphDataBuilder::new(self.numbers.len());
        for ((first, second), weight) in weights {
            graph.add_edge(first, second, weight)?;
        }
        let found = Leiden::new(LeidenConfig {
            seed: Some(1),
            ..LeidenConfig::default()
        })
        .run(&graph.build()?)?;
        Ok((0..self.numbers.len())
            .map(|node| found.partition.community_of(node).to_string())
            .collect())
    }

    fn print(&self, grouping: &str, groups: &[String]) {
        let crossing = self
            .calls()
            .filter(|&(from, to)| groups[from] != groups[to])
            .count();
        let mut users: BTreeMap<_, BTreeSet<&String>> = BTreeMap::new();
        for access in self.facts.frameworks.accesses.items() {
            if let Some(number) = access.by.and_then(|by| self.number_of(by)) {
                users
                    .entry(access.table)
                    .or_default()
                    .insert(&groups[number]);
            }
        }
        println!(
            "| {} | {grouping} | {} | {:.0}% | {} of {} |",
            self.facts.about.system,
            groups.iter().collect::<BTreeSet<_>>().len(),
            100.0 * crossing as f64 / self.calls().count().max(1) as f64,
            users.values().filter(|groups| groups.len() > 1).count(),
            users.len(),
        );
    }
}
