//! How few tokens `context` needs for an endpoint's whole chain: `cargo bench --bench context -- SCAN_DIR...`.

mod common;

use std::collections::BTreeSet;

use anyhow::Result;
use bridge::facts::{Certainty, Subject};
use bridge::tools::{self, BYTES_PER_TOKEN, NameKind, OpenScan};

/// Spread evenly over those that reach a table.
const MAX_ENDPOINTS: usize = 25;

fn main() -> Result<()> {
    let folders = common::command_line().skip(1);
    println!(
        "| System | Endpoints | Steps | Tokens of the files | Tokens of `context` | Share | Within a tenth |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for folder in folders {
        let scan = OpenScan::open(folder.as_ref())?;
        let facts = &scan.assessment()?.facts;
        let reaching =
            BTreeSet::from_iter(facts.chains.reached_tables.iter().map(|it| it.entry_point));
        let endpoints = facts
            .frameworks
            .endpoints()
            .filter(|(id, _)| reaching.contains(id));
        let labels = Vec::from_iter(endpoints.map(|(_, it)| it.label()));
        let sampled = labels
            .iter()
            .step_by(labels.len().div_ceil(MAX_ENDPOINTS).max(1));
        let measures = sampled
            .map(|label| measure(&scan, label))
            .collect::<Result<Vec<_>>>()?;
        let median = |of: fn(&[f64; 3]) -> f64| {
            let mut values = Vec::from_iter(measures.iter().map(of));
            values.sort_by(f64::total_cmp);
            values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
        };
        println!(
            "| {} | {} | {} | {:.0} | {:.0} | {:.1}% | {} |",
            facts.about.system,
            measures.len(),
            median(|it| it[0]),
            median(|it| it[1]),
            median(|it| it[2]),
            median(|it| 100.0 * it[2] / it[1]),
            measures.iter().filter(|it| it[2] * 10.0 <= it[1]).count(),
        );
    }
    Ok(())
}

/// The chain's steps, the tokens of its files, and the least budget with which `context` gives
/// every method, page and statement, to within 3%.
fn measure(scan: &OpenScan, endpoint: &str) -> Result<[f64; 3]> {
    let (kind, stored) = (Some(NameKind::EntryPoint), scan.stored()?);
    let (mut steps, mut files) = (BTreeSet::new(), BTreeSet::new());
    for row in tools::chain(scan, endpoint, kind, false)?.rows {
        let name = match row.subject {
            Some(Subject::Method(it)) if stored.declaration(it).is_some_and(|it| it.lines > 0) => {
                row.name
            }
            Some(Subject::Page(_)) => row.name,
            Some(Subject::Access(_)) => format!("{} {}", row.ops.unwrap_or_default(), row.name),
            _ => continue,
        };
        if let Some(file) = row.to_file.filter(|_| row.certainty != Certainty::Guess) {
            files.insert(file.clone());
            steps.insert((file, name));
        }
    }
    let root = scan.source_folder()?;
    let bytes = files
        .iter()
        .map(|file| Ok(root.join(file).metadata()?.len()))
        .sum::<Result<u64>>()?;
    let file_tokens = bytes as usize / BYTES_PER_TOKEN;
    let holds_chain = |budget| {
        let rows = tools::context(scan, endpoint, kind, budget).map_or(Vec::new(), |it| it.rows);
        steps.is_subset(&rows.into_iter().map(|row| (row.file, row.name)).collect())
    };
    let (mut too_few, mut enough) = (file_tokens / 100, file_tokens);
    while enough - too_few > enough / 33 + 1 {
        match (too_few * enough).isqrt().max(too_few + 1) {
            budget if holds_chain(budget) => enough = budget,
            budget => too_few = budget,
        }
    }
    Ok([steps.len(), file_tokens, enough].map(|it| it as f64))
}
