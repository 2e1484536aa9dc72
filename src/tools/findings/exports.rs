//! Findings in the formats of other tools.

use std::collections::{BTreeMap, BTreeSet};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Map, Value, json};

use super::FindingRow;
use super::totals::grouped;
use crate::facts::{Facts, FindingFact, RuleFact};

pub(super) const FINGERPRINT: &str = "bridgeFindingId/v1";

/// Where Konveyor's own tool mounts the source. The real folder is nobody else's business.
const KONVEYOR_ROOT: &str = "file:///opt/input/source/";

const IN_URL: &AsciiSet = &with(CONTROLS, b" \"'<>[\\]^`{|}");
const IN_PATH: &AsciiSet = &with(IN_URL, b":?#&=%+,;@()");

const fn with(set: &AsciiSet, more: &[u8]) -> AsciiSet {
    match more {
        [] => set.union(AsciiSet::EMPTY),
        [first, rest @ ..] => with(&set.add(*first), rest),
    }
}

/// A SARIF 2.1.0 log.
pub fn sarif(facts: &Facts, findings: &[&FindingFact]) -> String {
    let by_name = grouped(findings, |finding| &facts.rules.rules[finding.rule].name);
    let (mut rules, mut results) = (Vec::new(), Vec::new());
    for (index, findings) in by_name.values().enumerate() {
        rules.push(sarif_rule(&facts.rules.rules[findings[0].rule]));
        results.extend(
            findings
                .iter()
                .map(|finding| sarif_result(&FindingRow::new(facts, finding), index)),
        );
    }
    let log = json!({
        "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "Bridge", "version": facts.about.bridge_version, "rules": rules}},
            "results": results,
        }],
    });
    format!("{log:#}\n")
}

fn sarif_level(category: &str) -> &'static str {
    match category {
        "mandatory" => "error",
        "optional" => "warning",
        _ => "note",
    }
}

/// SARIF reads a single brace as the start of a placeholder.
fn sarif_message(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}")})
}

fn sarif_rule(rule: &RuleFact) -> Value {
    without_empty_fields(json!({
        "id": rule.name,
        "shortDescription": (!rule.description.is_empty()).then(|| sarif_message(&rule.description)),
        "helpUri": rule.links.first().map(|(_, url)| utf8_percent_encode(url.trim(), IN_URL).to_string()),
        "defaultConfiguration": {"level": sarif_level(rule.category)},
        "properties": {"category": rule.category, "effort": rule.effort, "tags": BTreeSet::from_iter(&rule.labels)},
    }))
}

fn sarif_result(row: &FindingRow, rule_index: usize) -> Value {
    let place = row.file.map(|path| {
        without_empty_fields(json!({
            "artifactLocation": {"uri": utf8_percent_encode(path, IN_PATH).to_string(), "uriBaseId": "%SRCROOT%"},
            "region": row.line.map(|line| json!({"startLine": line})),
        }))
    });
    let mut result = without_empty_fields(json!({
        "ruleId": row.rule,
        "ruleIndex": rule_index,
        "level": sarif_level(row.category),
        "message": sarif_message(row.message),
        "locations": place.map(|place| json!([{"physicalLocation": place}])),
        "partialFingerprints": {FINGERPRINT: row.id},
    }));
    // The list must be on every result or on none.
    let suppression = row
        .suppressed
        .map(|reason| json!({"kind": "external", "justification": reason}));
    result["suppressions"] = suppression.into_iter().collect();
    result
}

/// Konveyor's `output.yaml`.
pub fn konveyor_output(facts: &Facts, findings: &[&FindingFact]) -> String {
    let by_rule = grouped(findings, |finding| finding.rule);
    let mut rulesets: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for (id, rule) in facts.rules.rules.iter() {
        let found = by_rule.get(&id).map_or(&[][..], Vec::as_slice);
        rulesets
            .entry(&rule.ruleset)
            .or_default()
            .push((rule, found));
    }
    let rulesets: Value = rulesets
        .values()
        .map(|rules| konveyor_ruleset(facts, rules))
        .collect();
    let mut yaml = String::new();
    write_yaml(&rulesets, 0, &mut yaml);
    yaml.trim_start().to_owned() + "\n"
}

fn konveyor_ruleset(facts: &Facts, rules: &[(&RuleFact, &[&FindingFact])]) -> Value {
    let (mut violations, mut insights, mut unmatched) =
        (BTreeMap::new(), BTreeMap::new(), BTreeSet::new());
    for &(rule, findings) in rules {
        if !findings.is_empty() {
            let section = if rule.effort > 0 {
                &mut violations
            } else {
                &mut insights
            };
            section.insert(&rule.name, konveyor_violation(facts, rule, findings));
        } else if rule.tags.is_empty() {
            unmatched.insert(&rule.name);
        }
    }
    without_empty_fields(json!({
        "name": rules[0].0.ruleset,
        "description": rules[0].0.ruleset_description,
        "tags": BTreeSet::from_iter(rules.iter().flat_map(|(rule, _)| &rule.tags)),
        "violations": violations,
        "insights": insights,
        "unmatched": unmatched,
    }))
}

fn konveyor_violation(facts: &Facts, rule: &RuleFact, findings: &[&FindingFact]) -> Value {
    let uri = |path: &str| format!("{KONVEYOR_ROOT}{}", utf8_percent_encode(path, IN_PATH));
    let incident = |finding: &&FindingFact| {
        let row = FindingRow::new(facts, finding);
        without_empty_fields(json!({
            "uri": row.file.map(uri).unwrap_or_default(),
            "message": row.message,
            "codeSnip": row.line.map(|line| format!("{line}  {}", finding.snippet.as_str())),
            "lineNumber": row.line,
        }))
    };
    without_empty_fields(json!({
        "description": rule.description,
        "category": rule.category,
        "labels": BTreeSet::from_iter(&rule.labels),
        "incidents": Value::from_iter(findings.iter().map(incident)),
        "links": Value::from_iter(rule.links.iter().map(|(title, url)| json!({"url": url, "title": title}))),
        "effort": (rule.effort > 0).then_some(rule.effort),
    }))
}

fn without_empty_fields(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| {
            !(value.is_null()
                || value.as_array().is_some_and(Vec::is_empty)
                || value.as_object().is_some_and(Map::is_empty))
        });
    }
    object
}

/// Block YAML whose keys and scalars are JSON, so that no text can change the structure.
fn write_yaml(value: &Value, depth: usize, yaml: &mut String) {
    let entries: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().map(|item| ("-".to_owned(), item)).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, item)| (format!("{}:", json!(key)), item))
            .collect(),
        _ => Vec::new(),
    };
    if entries.is_empty() {
        yaml.extend([" ", &value.to_string()]);
    }
    for (lead, item) in entries {
        yaml.extend(["\n", &"  ".repeat(depth), &lead]);
        write_yaml(item, depth + 1, yaml);
    }
}
