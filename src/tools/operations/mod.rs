//! The one table of read-only operations that agents and protocol servers offer.

mod answers;
pub mod arguments;
mod pages;

use anyhow::{Context, Result};
use serde_json::Value;

use self::arguments::{Arguments, Kind, Parameter};
use self::pages::Pages;
use super::OpenScan;
use super::rows::Table;

/// The size of a page, unless the caller has less room.
pub const PAGE_BYTES: usize = 12_000;

pub struct Operation {
    pub name: &'static str,
    pub description: &'static str,
    /// The first takes the text of a command such as `/impact:orders`.
    pub parameters: &'static [Parameter],
    run: fn(&OpenScan, &Arguments, &mut Pages) -> Result<()>,
}

static PAGE: Parameter =
    Parameter::optional("page", Kind::Count, "Which page of a long answer, from 1");

const NAME_KIND: Parameter = Parameter::optional(
    "kind",
    Kind::Choice(&["entry-point", "table", "type", "method", "page"]),
    "What the name stands for, where it could be several things",
);

pub static OPERATIONS: &[Operation] = &[
    Operation {
        name: "overview",
        description: "What the system is: its size, frameworks, users, containers, components and outside systems. Start here.",
        parameters: &[],
        run: answers::overview,
    },
    Operation {
        name: "search",
        description: "Find the endpoints, tables, types and methods whose names hold all of some words, with their files and lines.",
        parameters: &[Parameter::required(
            "words",
            "Parts of a name, in any letter case, such as 'order cancel'",
        )],
        run: answers::search,
    },
    Operation {
        name: "chain",
        description: "The tree of calls from an endpoint, method or page down to its SQL and outside systems, with each step's file and line.",
        parameters: &[
            Parameter::required(
                "name",
                "An endpoint such as 'GET /api/blog/*', or a method such as 'OrderService.place', a page or a type",
            ),
            NAME_KIND,
            Parameter::optional(
                "all",
                Kind::Flag,
                "Keep library calls, and branches that reach no data",
            ),
        ],
        run: answers::chain,
    },
    Operation {
        name: "impact",
        description: "What breaks if a table, type or method changes: the endpoints, jobs, screens and tests that use it, writes apart from reads.",
        parameters: &[
            Parameter::required("name", "A table, type, method or page"),
            NAME_KIND,
            Parameter::optional(
                "paths",
                Kind::Flag,
                "Add the calls that lead from each user down to it",
            ),
        ],
        run: answers::impact,
    },
    Operation {
        name: "context",
        description: "The code behind an endpoint, type, method, table or page, with line numbers: bodies nearby, signatures and SQL further off.",
        parameters: &[
            Parameter::required(
                "name",
                "An endpoint such as 'POST /orders', or a type, method, table or page",
            ),
            NAME_KIND,
            Parameter::optional(
                "budget",
                Kind::Count,
                "About how many tokens of code to give; one page by default",
            ),
        ],
        run: answers::context,
    },
    Operation {
        name: "source",
        description: "Numbered lines of a scanned source file or page, with secrets masked.",
        parameters: &[
            Parameter::required(
                "file",
                "Its path, or enough of the end of it, such as 'OrderService.java'",
            ),
            Parameter::optional("line", Kind::Count, "The first line; 1 by default"),
            Parameter::optional("count", Kind::Count, "How many lines; 120 by default"),
        ],
        run: answers::source,
    },
    Operation {
        name: "business_rules",
        description: "The guards, limits, state changes and calculations found in the code, each with its id, lines and entry points.",
        parameters: &[Parameter::optional(
            "words",
            Kind::Text,
            "Keep the rules that hold all these words, in their text, method, component or entry points",
        )],
        run: answers::business_rules,
    },
    Operation {
        name: "plan",
        description: "The migration plan: its slices in order with their cost in person-days, or all about one slice.",
        parameters: &[Parameter::optional(
            "slice",
            Kind::Text,
            "The id of a slice",
        )],
        run: answers::plan,
    },
    Operation {
        name: "query",
        description: "Rows of the scan: endpoints, tables, access, calls, types, findings, dependencies and more. With no arguments, lists every table and its columns.",
        parameters: &[
            Parameter::optional("table", Kind::Text, "The table to list"),
            Parameter::optional(
                "kind",
                Kind::Text,
                "With a table, only the rows of this kind",
            ),
            Parameter::optional(
                "sql",
                Kind::Text,
                "One SQLite SELECT, in place of a table. Write _ for - in table names, and quote \"from\", \"to\", \"table\" and \"by\"",
            ),
        ],
        run: answers::query,
    },
];

impl Operation {
    pub fn named(name: &str) -> Result<&'static Self> {
        let found = OPERATIONS.iter().find(|operation| operation.name == name);
        found.with_context(|| {
            let names = Vec::from_iter(OPERATIONS.iter().map(|operation| operation.name));
            format!(
                "there is no operation '{name}'; there are {}",
                names.join(", ")
            )
        })
    }

    /// The JSON schema of its arguments.
    pub fn schema(&self) -> Value {
        arguments::schema(self.parameters.iter().chain([&PAGE]))
    }

    pub fn check<'a>(&self, given: &'a Value) -> Result<Arguments<'a>> {
        Arguments::check(self.parameters.iter().chain([&PAGE]), given)
    }

    /// Whether it reads more than a scan of [`crate::scan::Extent::Chains`] holds.
    pub fn needs_assessment(&self) -> bool {
        !["search", "chain", "impact", "context", "source"].contains(&self.name)
    }

    /// One page of the answer. An error is worded for whoever gave the arguments.
    pub fn call(&self, scan: &OpenScan, arguments: &Value, page_bytes: usize) -> Result<String> {
        let arguments = self.check(arguments)?;
        let mut pages = Pages::new(arguments.count("page").unwrap_or(1), page_bytes);
        let outcome = (self.run)(scan, &arguments, &mut pages);
        pages.finish(outcome)
    }

    /// The whole answer as rows, and its notes.
    pub fn table(&self, scan: &OpenScan, arguments: &Value) -> Result<(Table, Vec<String>)> {
        let mut pages = Pages::of_table(PAGE_BYTES);
        (self.run)(scan, &self.check(arguments)?, &mut pages)?;
        Ok(pages.into_table())
    }

    /// Reads `/impact:orders`, `/plan billing`, `/query {"table": "tables"}` or
    /// `/knowledge:GET#/api/blog/*`, which stands for `context`.
    pub fn from_command(line: &str) -> Option<(&'static Self, Value)> {
        let (name, rest) = split_command(line)?;
        let operation = Self::named(if name == "knowledge" { "context" } else { name }).ok()?;
        let arguments = match name == "query" && rest.contains(' ') {
            true => arguments::of_text(operation.parameters.last(), rest),
            false if rest.starts_with('{') => {
                arguments::of_text(operation.parameters.first(), rest)
            }
            false => {
                arguments::of_text(operation.parameters.first(), &rest.replacen("#/", " /", 1))
            }
        };
        Some((operation, arguments))
    }

    /// How [`Self::from_command`] takes it, such as `/impact:NAME`.
    pub fn usage(&self) -> String {
        match self.parameters.first() {
            Some(first) => format!("/{}:{}", self.name, first.name.to_uppercase()),
            None => format!("/{}", self.name),
        }
    }
}

/// The name in a line such as `/impact:orders`, and the text after it.
pub fn split_command(line: &str) -> Option<(&str, &str)> {
    let command = line.trim().strip_prefix('/')?;
    let (name, rest) = command.split_once([':', ' ']).unwrap_or((command, ""));
    Some((name, rest.trim()))
}
