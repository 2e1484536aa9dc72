//! Diagrams as files.

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::ChainRow;
use crate::base::last_segment;
use crate::c4::{self, Message, Sequence, View};
use crate::facts::{Certainty, Facts};

/// Names and contents.
pub type Files = Vec<(String, String)>;

fn view_files(view: &View) -> Result<Files> {
    Ok(named(
        &view.key,
        [view.svg()?, view.plantuml()?, view.mermaid()?],
    ))
}

fn named(stem: &str, contents: [String; 3]) -> Files {
    ["svg", "puml", "mmd"]
        .map(|extension| format!("{stem}.{extension}"))
        .into_iter()
        .zip(contents)
        .collect()
}

/// The context, the containers, their components, and the whole model for Structurizr.
pub fn diagrams(facts: &Facts) -> Result<Files> {
    let mut files = c4::views(facts)
        .par_iter()
        .map(view_files)
        .collect::<Result<Vec<_>>>()?
        .concat();
    files.push(("workspace.dsl".to_owned(), c4::workspace(facts)?));
    Ok(files)
}

pub fn code_diagram(facts: &Facts, component: &str) -> Result<Files> {
    let (components, wanted) = (&facts.architecture.components, component.to_lowercase());
    let found = components
        .iter()
        .find(|(_, component)| component.key == wanted || component.name.to_lowercase() == wanted);
    let names = || {
        components
            .items()
            .iter()
            .map(|component| component.name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let (id, _) = found
        .with_context(|| format!("no component is called {component}; there are {}", names()))?;
    view_files(&c4::code_view(facts, id))
}

/// Of the first chain in `rows`.
pub fn sequence_diagram(rows: &[ChainRow]) -> Result<Files> {
    let (root, rest) = rows.split_first().context("nothing matches")?;
    let mut callers = vec![if root.kind == "method" {
        lane_and_label(root).0
    } else {
        "Caller".to_owned()
    }];
    let messages = rest.iter().take_while(|row| row.depth > 0).map(|row| {
        let (to, label) = lane_and_label(row);
        callers.truncate(row.depth as usize);
        let from = callers.last().cloned().unwrap_or_default();
        callers.push(to.clone());
        Message {
            from,
            to,
            label,
            is_guess: row.certainty == Certainty::Guess,
        }
    });
    let sequence = Sequence::new(root.name.clone(), messages);
    Ok(named(
        &format!("sequence-{}", c4::slug(&root.name)),
        [sequence.svg()?, sequence.plantuml()?, sequence.mermaid()?],
    ))
}

fn lane_and_label(row: &ChainRow) -> (String, String) {
    match row.kind {
        "table" => (
            "Database".to_owned(),
            format!("{} {}", row.ops.as_deref().unwrap_or_default(), row.name),
        ),
        "outside" => (row.name.clone(), "calls".to_owned()),
        "page" => (last_segment(&row.name).to_owned(), "renders".to_owned()),
        _ => {
            let mut segments = row.name.split('(').next().unwrap_or_default().rsplit('.');
            let method = segments.next().unwrap_or_default().replace("<init>", "new");
            (segments.next().unwrap_or_default().to_owned(), method)
        }
    }
}
