//! The packager's files: all that a release needs beside the service's code.

use anyhow::Result;
use askama::Template;

use super::handover::{Author, Handover};
use super::routes::{self, Proxy};
use super::service::Platform;
use super::verdict::{State, Verdict};
use crate::base::counted;
use crate::tools::printable;

#[derive(Template)]
#[template(path = "migrate/package/Dockerfile", escape = "none")]
struct Dockerfile<'b> {
    platform: Platform,
    base_path: &'b str,
}

#[derive(Template)]
#[template(path = "migrate/package/workflow.yml", escape = "none")]
struct Workflow<'n> {
    name: &'n str,
    platform: Platform,
}

#[derive(Template)]
#[template(path = "migrate/package/checklist.md", escape = "none")]
struct Checklist<'v> {
    verdict: &'v Verdict,
    lists: &'v [(&'v str, Vec<String>)],
    routes_file: String,
}

/// By their paths in the migration's folder.
pub fn files(
    name: &str,
    platform: Platform,
    base_path: &str,
    handover: &Handover,
    routes: String,
) -> Result<Vec<(String, String)>> {
    let variables = handover.settings.iter().map(|setting| {
        let (need, mark) = if setting.is_required {
            ("Required", "")
        } else {
            ("Optional", "# ")
        };
        format!(
            "# {need}: {}.\n{mark}{}=\n",
            printable(&setting.meaning),
            setting.variable
        )
    });
    let base = (!base_path.is_empty()).then(|| {
        format!(
            "# Required: the context path.\n{}={base_path}\n",
            platform.base_path_variable()
        )
    });
    Ok(vec![
        (
            "service/Dockerfile".to_owned(),
            Dockerfile {
                platform,
                base_path,
            }
            .render()?,
        ),
        (
            "service/.dockerignore".to_owned(),
            "target\nbin\nobj\n".to_owned(),
        ),
        (
            format!(".github/workflows/{name}.yml"),
            Workflow { name, platform }.render()?,
        ),
        (
            "service.env.example".to_owned(),
            Vec::from_iter(base.into_iter().chain(variables)).join("\n"),
        ),
        (
            "nginx/nginx.conf".to_owned(),
            Proxy::for_release(name, handover)?,
        ),
        (routes::routes_file(name), routes),
    ])
}

pub fn checklist(verdict: &Verdict, handover: &Handover) -> Result<String> {
    let endpoints = |states: &[State]| {
        let chosen = verdict
            .endpoints
            .iter()
            .filter(|it| states.contains(&it.state));
        Vec::from_iter(chosen.map(|it| format!("{}: {}", it.label, it.reason)))
    };
    let mut blockers = Vec::from_iter(verdict.failures.iter().map(ToString::to_string));
    blockers.extend(endpoints(&[State::Gap]));
    let mut unproved = endpoints(&[State::Untested]);
    let partly = (verdict.endpoints.iter())
        .filter(|it| it.state == State::Verified && it.coverage.covered < it.coverage.statements);
    unproved.extend(partly.map(|it| {
        let missed = counted(it.coverage.statements - it.coverage.covered, "statement");
        format!("{}: no test runs {missed} of its chain", it.label)
    }));
    let edited = verdict
        .members
        .iter()
        .filter(|it| it.author != Author::Rule);
    let additions = handover.old_system_files.iter();
    let lists = [
        ("Must be mended first", blockers),
        ("Not proved", unproved),
        (
            "Read what no rule wrote",
            edited
                .map(|it| format!("{} in {}, by {}", it.name, it.file, it.author))
                .collect(),
        ),
        (
            "Stays with the old system",
            endpoints(&[State::Closed, State::Left]),
        ),
        (
            "Add to the old system",
            additions.map(|path| format!("old-system/{path}")).collect(),
        ),
        ("Risks", handover.risks.clone()),
        (
            "Findings that came along with the code",
            verdict.findings.iter().map(ToString::to_string).collect(),
        ),
    ];
    let routes_file = routes::routes_file(&verdict.name);
    Ok(Checklist {
        verdict,
        lists: &lists,
        routes_file,
    }
    .render()?)
}

/// Text that Markdown shows as it is.
fn plain(text: &str) -> String {
    let escape = |letter| match letter {
        '\\' | '`' | '*' | '[' | '<' | '&' => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    printable(text).chars().map(escape).collect()
}
