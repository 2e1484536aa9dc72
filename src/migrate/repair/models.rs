//! A language model in the coder's role, and in the reviewer's.

use anyhow::Result;
use futures_util::future::join_all;
use serde::Deserialize;
use serde_json::json;
use tokio::runtime::Runtime;

use super::brief::Briefing;
use super::edit::Edit;
use super::tasks::Task;
use super::{CODER_RULES, Proposal};
use crate::base::distinct;
use crate::llm::agents::{as_data, start_of};
use crate::llm::{Client, Failure, Model, Reply, Request, tokens_in};
use crate::migrate::plan::ReviewPolicy;
use crate::rules::Category;

const REVIEWER_RULES: &str = include_str!("../../../templates/agents/reviewer.txt");
const FORM: &str = r#"Answer with JSON alone: {"edits": [{"file": "as given", "member": "as given", "code": "the whole member, with its signature", "imports": ["each a whole line"]}]}."#;
const MAX_SURROUNDING_TOKENS: usize = 6_000;
/// For the task's wording, and for telling the model what was wrong with its answer.
const SPARE_TOKENS: usize = 400;

pub struct ModelStaff {
    pub client: Client,
    pub coder: Option<Model>,
    pub reviewer: Option<Model>,
    runtime: Runtime,
}

#[derive(Deserialize)]
struct Edits {
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
struct Review {
    problems: Vec<Problem>,
}

#[derive(Deserialize)]
struct Problem {
    severity: Category,
    text: String,
}

fn list_of(name: &str, properties: serde_json::Value) -> serde_json::Value {
    let required = Vec::from_iter(
        properties
            .as_object()
            .into_iter()
            .flat_map(|it| it.keys().cloned()),
    );
    let item = json!({"type": "object", "additionalProperties": false, "required": required, "properties": properties});
    json!({"type": "object", "additionalProperties": false, "required": [name],
        "properties": {name: {"type": "array", "items": item}}})
}

impl ModelStaff {
    pub fn new(client: Client, coder: Option<Model>, reviewer: Option<Model>) -> Result<Self> {
        coder
            .iter()
            .chain(&reviewer)
            .try_for_each(|model| client.check(model))?;
        Ok(Self {
            client,
            coder,
            reviewer,
            runtime: Runtime::new()?,
        })
    }

    pub(super) fn code(&self, model: &Model, tasks: &[&Task], briefing: &Briefing) -> Proposal {
        let system = format!("{CODER_RULES}{FORM}").replace("\r\n", "\n");
        let text = json!({"type": "string"});
        let ask = async |task: &&Task| {
            let essentials = briefing.essentials(task);
            let room = model
                .room()
                .saturating_sub(tokens_in(&system) + tokens_in(&essentials) + SPARE_TOKENS);
            let surroundings = briefing.surroundings(task, &essentials);
            let data = essentials + start_of(&surroundings, room.min(MAX_SURROUNDING_TOKENS));
            let order = format!(
                "Round {}. The language is {}. {}",
                briefing.round,
                briefing.target.title(),
                task.aim()
            );
            let mut request = Request::new(
                format!("coder {}", task.members[0].key),
                &system,
                as_data(&data) + &order,
            );
            let files = distinct(task.members.iter().map(|id| &id.file));
            let keys = distinct(task.members.iter().map(|id| &id.key));
            let edit = json!({"file": {"type": "string", "enum": files}, "member": {"type": "string", "enum": keys},
                "code": text, "imports": {"type": "array", "items": text}});
            request.schema = Some(list_of("edits", edit));
            self.client.ask(model, &request, Reply::json::<Edits>).await
        };
        let mut proposal = Proposal::default();
        for (task, answer) in tasks
            .iter()
            .zip(self.runtime.block_on(join_all(tasks.iter().map(ask))))
        {
            match answer {
                Ok(answer) => proposal.edits.extend(answer.edits),
                Err(failure) => {
                    proposal.is_last |= !matches!(failure, Failure::Failed(_));
                    proposal
                        .faults
                        .push((task.members[0].key.clone(), failure.to_string()));
                }
            }
        }
        proposal
    }

    /// Why the edit may not stay. A reviewer can only refuse, and one that gives no answer has not approved.
    pub(super) fn review(
        &self,
        edit: &Edit,
        briefing: &Briefing,
        policy: ReviewPolicy,
    ) -> Option<String> {
        let model = self
            .reviewer
            .as_ref()
            .filter(|_| policy.fails_at.is_some())?;
        let original = briefing.original(&edit.id()).unwrap_or_default();
        let data = format!(
            "The original:\n{original}\n\nThe new code:\n{}",
            briefing.secrets.hide(&edit.code)
        );
        let mut request = Request::new(
            format!("reviewer {}", edit.member),
            REVIEWER_RULES.replace("\r\n", "\n"),
            as_data(&data),
        );
        request.schema = Some(list_of(
            "problems",
            json!({"severity": {"type": "string", "enum": ["mandatory", "optional"]}, "text": {"type": "string"}}),
        ));
        match self
            .runtime
            .block_on(self.client.ask(model, &request, Reply::json::<Review>))
        {
            Ok(review) => (review.problems.into_iter())
                .find(|problem| policy.fails(problem.severity))
                .map(|problem| format!("the reviewer objects: {}", problem.text)),
            Err(failure) => Some(format!("it could not be reviewed: {failure}")),
        }
    }
}
