//! Runs `*.test.yaml` files.

mod checks;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::load::{is_test_file, read_yaml, yaml_files};
use super::yaml::{Mistake, Yaml};
use super::{Catalog, Outcome, Rule, Selection};
use crate::source::SourceTree;
use checks::{Checks, Scanned};

pub struct Verdict {
    pub file: PathBuf,
    pub line: u32,
    /// Empty where the whole file is broken.
    pub rule: String,
    pub case: String,
    pub failure: Option<String>,
}

struct Suite {
    file: PathBuf,
    data: PathBuf,
    catalog: Catalog,
    cases: Vec<Case>,
}

struct Case {
    rule: String,
    name: String,
    line: u32,
    checks: Checks,
}

/// Each data folder is scanned once, by `scan`. The verdicts are in order of file and line.
pub fn run_tests(
    path: &Path,
    scan: impl for<'r> Fn(&SourceTree, &Selection<'r>) -> Outcome<'r> + Sync,
) -> Result<Vec<Verdict>> {
    let mut files = yaml_files(path)?;
    files.retain(|file| is_test_file(file));
    ensure!(
        !files.is_empty(),
        "{} holds no *.test.yaml file",
        path.display()
    );
    let suites: Vec<_> = files.par_iter().map(|file| Suite::read(file)).collect();
    let mut verdicts = Vec::new();
    let mut by_folder: BTreeMap<PathBuf, Vec<Suite>> = BTreeMap::new();
    for (file, suite) in files.into_iter().zip(suites) {
        match suite {
            Ok(Some(suite)) => by_folder.entry(suite.data.clone()).or_default().push(suite),
            Ok(None) => {}
            Err(Mistake { line, reason }) => verdicts.push(Verdict {
                file,
                line,
                rule: String::new(),
                case: String::new(),
                failure: Some(reason),
            }),
        }
    }
    verdicts.par_extend(by_folder.par_iter().flat_map_iter(|(folder, suites)| {
        let selection = Selection::of(suites.iter().flat_map(Suite::rules_under_test).collect());
        let scanned =
            SourceTree::open(folder).map(|tree| Scanned::new(scan(&tree, &selection), tree));
        suites
            .iter()
            .flat_map(|suite| suite.cases.iter().map(|case| suite.judge(case, &scanned)))
            .collect::<Vec<_>>()
    }));
    verdicts.sort_by(|left, right| (&left.file, left.line).cmp(&(&right.file, right.line)));
    Ok(verdicts)
}

impl Suite {
    /// `None` for a file with no cases.
    fn read(file: &Path) -> Result<Option<Self>, Mistake> {
        let documents = read_yaml(file)?;
        let Some(yaml) = documents.first() else {
            return Ok(None);
        };
        let mut cases = Vec::new();
        for test in yaml.list("tests") {
            let rule = test.require("ruleID")?.text().unwrap_or_default();
            for case in test.list("testCases") {
                cases.push(Case {
                    rule: rule.to_owned(),
                    name: case.string("name").unwrap_or_default(),
                    line: case.line,
                    checks: Checks::read(case)?,
                });
            }
        }
        if cases.is_empty() {
            return Ok(None);
        }
        let beside = |path: &Yaml| file.with_file_name(path.text().unwrap_or_default());
        let rules = yaml.require("rulesPath")?;
        let mut catalog = Catalog::default();
        catalog
            .load(&beside(rules))
            .map_err(|error| rules.mistake(format!("{error:#}")))?;
        let data = yaml
            .list("providers")
            .iter()
            .find_map(|provider| provider.get("dataPath"));
        let data = beside(data.ok_or_else(|| yaml.mistake("no provider has a 'dataPath'"))?);
        Ok(Some(Self {
            file: file.to_owned(),
            data: dunce::canonicalize(&data).unwrap_or(data),
            catalog,
            cases,
        }))
    }

    fn rules_under_test(&self) -> impl Iterator<Item = &Rule> {
        self.catalog
            .rules
            .iter()
            .filter(|rule| self.cases.iter().any(|case| case.rule == rule.id))
    }

    fn judge(&self, case: &Case, scanned: &Result<Scanned>) -> Verdict {
        let rules: Vec<_> = self
            .catalog
            .rules
            .iter()
            .filter(|rule| rule.id == case.rule)
            .collect();
        let failure = match scanned {
            Err(error) => Some(format!("{error:#}")),
            Ok(_) if rules.is_empty() => {
                let mut problems = self
                    .catalog
                    .problems
                    .iter()
                    .filter(|problem| problem.is_fatal);
                let problem = problems
                    .find(|problem| problem.rule.as_ref().is_none_or(|id| *id == case.rule));
                Some(problem.map_or("no rule has this id".to_owned(), ToString::to_string))
            }
            Ok(scanned) => case.checks.run(&rules, scanned).err(),
        };
        Verdict {
            file: self.file.clone(),
            line: case.line,
            rule: case.rule.clone(),
            case: case.name.clone(),
            failure,
        }
    }
}
