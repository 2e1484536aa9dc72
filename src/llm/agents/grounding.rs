//! Keeps the claims that rest on what exists and was shown.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;
use serde_json::Value;

use super::declaration::{ClaimKind, MAX_CLAIM_CHARS};
use super::symbols::{Symbols, has_word};
use super::{Agent, Claim, Effect, Subject};
use crate::base::one_line;
use crate::llm::Reply;
use crate::source::Masked;
use crate::tools::is_control;

const MAX_NAME_CHARS: usize = 60;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// Words that only code has: `Order.place`, `place()`, `placeOrder` and whatever stands in backticks.
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u)`[\w.]+(?:\(\))?`|\b(?:[a-z]\w+\.)*[A-Z][a-z]\w*(?:\.[A-Za-z_]\w+)+|\b[A-Za-z_]\w+\(\)|\b[a-z]{2,}[A-Z][a-z]\w*",
    )
});
/// Names that a proposal may coin, but an account may not: `OrderService`, `order_lines` and `/orders/new`.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let endings = "Service|Controller|Dao|DAO|Repository|Manager|Action|Servlet|Handler|Helper|Factory|Impl|Bean|Policy|Processor|Gateway|Validator|Engine|Exception";
    pattern(&format!(
        r"(?-u)\b(?:[A-Z][a-z0-9]+)+(?:{endings})\b|\b(?:[A-Z][a-z0-9]+){{3,}}\b|\b[A-Za-z]+(?:_[A-Za-z0-9]+)+\b|(?:^| )/[A-Za-z][\w/-]*\w|\bBR-\d+"
    ))
});
static FIGURE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)\d+(?:,\d{3}\b)*(?:\.\d+)?"));
static RULE_ID: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)BR-\d+"));

#[derive(Deserialize)]
pub struct Written {
    text: String,
    #[serde(default)]
    cites: Vec<WrittenCitation>,
    #[serde(flatten)]
    fields: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct WrittenCitation {
    symbol: String,
    line: Option<i64>,
}

/// The claims of each of the agent's kinds, in the order of those.
pub type Draft = Vec<Vec<Written>>;

pub fn read_draft(agent: &Agent, reply: &Reply) -> Result<Draft, String> {
    let mut lists: BTreeMap<String, Value> = reply.json()?;
    if !agent.answer.iter().any(|it| lists.contains_key(&it.kind)) {
        return Err(format!(
            "it has no list called \"{}\"",
            agent.answer[0].kind
        ));
    }
    let list = |kind: &ClaimKind| match lists.remove(&kind.kind).unwrap_or_default() {
        Value::Null => Ok(Vec::new()),
        list => serde_json::from_value(list).map_err(|_| {
            format!(
                "\"{}\" is not a list of objects with a text and cites",
                kind.kind
            )
        }),
    };
    agent.answer.iter().map(list).collect()
}

pub struct Ground<'a> {
    pub agent: &'a Agent,
    pub subject: &'a Subject,
    pub symbols: &'a Symbols<'a>,
    /// In lower case.
    pub shown: String,
}

#[derive(Default)]
pub struct Verdict {
    pub kept: Vec<Claim>,
    /// Why each of the others was not.
    pub rejections: Vec<String>,
}

fn plain(text: &str) -> String {
    let text = text.replace(is_control, " ");
    Masked::new(&one_line(&text)).into_string()
}

fn figures(text: &str) -> impl Iterator<Item = (&str, f64)> {
    FIGURE
        .find_iter(text)
        .filter_map(|it| Some((it.as_str(), it.as_str().replace(',', "").parse().ok()?)))
}

impl Ground<'_> {
    pub fn judge(&self, draft: Draft) -> Verdict {
        let mut verdict = Verdict::default();
        for (kind, claims) in self.agent.answer.iter().zip(draft) {
            for (number, written) in (1..).zip(claims.into_iter().take(kind.most)) {
                match self.check(kind, written) {
                    Ok(claim) if verdict.kept.contains(&claim) => {}
                    Ok(claim) => verdict.kept.push(claim),
                    Err(reason) => verdict
                        .rejections
                        .push(plain(&format!("{} {number}: {reason}", kind.kind))),
                }
            }
        }
        verdict
    }

    fn check(&self, kind: &ClaimKind, written: Written) -> Result<Claim, String> {
        let text = plain(&written.text);
        let most = if kind.effect == Some(Effect::Name) {
            MAX_NAME_CHARS
        } else {
            MAX_CLAIM_CHARS
        };
        if !(1..=most).contains(&text.chars().count()) {
            return Err(format!("its text must have 1 to {most} characters"));
        }
        if text.contains(&kind.ask) {
            return Err("it only repeats what was asked".to_owned());
        }
        if written.cites.is_empty() {
            return Err("it cites nothing".to_owned());
        }
        let cites = written.cites.iter().map(|it| {
            self.symbols
                .cite(&it.symbol, it.line.unwrap_or(0), &self.shown)
        });
        let cites = crate::base::distinct(cites.collect::<Result<Vec<_>, _>>()?);
        self.check_names(&text)?;
        self.check_figures(&text)?;
        let field = |(name, _): &(&str, &str)| {
            let value = written.fields.get(*name).and_then(Value::as_str).map(plain);
            Ok((
                (*name).to_owned(),
                value
                    .filter(|it| !it.is_empty())
                    .ok_or(format!("it has no \"{name}\""))?,
            ))
        };
        let mut fields: BTreeMap<_, _> = kind
            .fields()
            .iter()
            .map(field)
            .collect::<Result<_, String>>()?;
        if let Some(ids) = fields.get_mut("ids") {
            let named = Vec::from_iter(RULE_ID.find_iter(ids).map(|it| it.as_str().to_owned()));
            if named.is_empty() || !named.iter().all(|id| self.subject.rules.contains(id)) {
                return Err(format!("'{ids}' is not among the rules in the data"));
            }
            *ids = crate::base::distinct(named).join(" ");
        }
        Ok(Claim {
            kind: kind.kind.clone(),
            label: kind.label.clone(),
            effect: kind.effect,
            text,
            fields,
            cites,
        })
    }

    fn check_names(&self, text: &str) -> Result<(), String> {
        let coined = NAME.find_iter(text).filter(|_| !self.agent.proposes);
        let is_real = |name: &str| {
            self.symbols.exists(name) || name.split('.').all(|part| has_word(&self.shown, part))
        };
        let mut names = CODE
            .find_iter(text)
            .chain(coined)
            .map(|it| it.as_str().trim_matches(['`', '(', ')', ' ']));
        // A proposal may name a product such as Node.js.
        match names.find(|name| !is_real(name) && !name.ends_with(".js")) {
            Some(name) => Err(format!("'{name}' does not exist")),
            None => Ok(()),
        }
    }

    /// A model may count to ten, and may write a fraction as a percentage.
    fn check_figures(&self, text: &str) -> Result<(), String> {
        let is_shown = |figure: f64| {
            let without_line_numbers = self.shown.lines().map(|line| match line.split_once('|') {
                Some((number, code)) if number.parse::<u32>().is_ok() => code,
                _ if line.starts_with("// ") => "",
                _ => line,
            });
            let mut shown = without_line_numbers.flat_map(figures);
            shown.any(|(_, it)| {
                [it, it * 100.0, (1.0 - it).abs() * 100.0]
                    .iter()
                    .take(if it < 2.0 { 3 } else { 1 })
                    .any(|form| (form - figure).abs() < 1e-6)
            })
        };
        let is_small = |figure: f64| figure <= 10.0 && figure.fract() == 0.0;
        match figures(text)
            .find(|&(_, figure)| !self.agent.proposes && !is_small(figure) && !is_shown(figure))
        {
            Some((figure, _)) => Err(format!("the figure {figure} is not in the data")),
            None => Ok(()),
        }
    }
}
