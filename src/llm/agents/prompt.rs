//! The first request about a subject, within the model's window.

use anyhow::{Result, ensure};

use super::subjects::Code;
use super::{Agent, Scope, Subject};
use crate::llm::{Model, Request, digest, tokens_in};
use crate::tools::operations::Operation;
use crate::tools::{self, BYTES_PER_TOKEN, OpenScan};

const GROUND_RULES: &str = include_str!("../../../templates/agents/ground-rules.txt");
/// Kept free for telling the model what was wrong with its answer.
pub const ADVICE_TOKENS: usize = 260;
const MIN_DATA_TOKENS: usize = 100;

pub struct Prompt {
    pub request: Request,
    /// The data and the consultant's words: all that a claim may draw on.
    pub(super) shown: String,
    /// The paths of the code in it.
    pub(super) files: Vec<String>,
}

/// No text can close the element, since its name depends on the text.
pub fn as_data(text: &str) -> String {
    let name = format!("data-{}", &digest(text)[..8]);
    format!("<{name}>\n{}\n</{name}>\n", text.trim_end())
}

/// As many whole lines as fit.
pub fn start_of(text: &str, tokens: usize) -> &str {
    match text.floor_char_boundary(tokens.saturating_mul(BYTES_PER_TOKEN)) {
        end if end == text.len() => text,
        end => &text[..text[..end].rfind('\n').map_or(end, |at| at + 1)],
    }
}

impl Prompt {
    pub fn new(scan: &OpenScan, agent: &Agent, subject: &Subject, model: &Model) -> Result<Self> {
        let system = format!(
            "{GROUND_RULES}\n{}\n\n{}",
            agent.prompt.trim(),
            agent.form_of_answer()
        )
        .replace("\r\n", "\n");
        let task = match agent.over {
            Scope::Goal => format!("The consultant's goal: {}", subject.request),
            Scope::Question => format!("The consultant's question: {}", subject.request),
            _ => "Answer for this data.".to_owned(),
        };
        let room = model
            .room()
            .saturating_sub(tokens_in(&system) + tokens_in(&task) + ADVICE_TOKENS + 20);
        ensure!(
            room >= MIN_DATA_TOKENS,
            "the window of {} is too small for the agent '{}'",
            model.id,
            agent.name
        );
        let tokens = agent.tokens.min(if agent.tools.is_empty() {
            room
        } else {
            room / 3
        });

        let mut data = String::new();
        for (operation, arguments) in subject.request.lines().filter_map(Operation::from_command) {
            data += &operation.call(scan, &arguments, tokens * BYTES_PER_TOKEN / 2)?;
        }
        let is_mostly_code = !subject.code.is_empty() && subject.rules.is_empty();
        data += start_of(
            &subject.brief,
            if is_mostly_code { tokens / 2 } else { tokens },
        );
        let mut files = Vec::new();
        for (index, code) in subject.code.iter().enumerate() {
            let share = tokens.saturating_sub(tokens_in(&data)) / (subject.code.len() - index);
            data += start_of(&read(scan, code, share, &mut files)?, share);
        }
        let data = start_of(&data, tokens);
        let purpose = format!("{} {}", agent.name, subject.key);
        let mut request = Request::new(purpose.trim_end(), system, as_data(data) + &task);
        request.schema = Some(agent.schema(model.max_output));
        Ok(Self {
            request,
            shown: format!("{data}\n{}\n", subject.request),
            files,
        })
    }
}

/// Code that has no name of its own, or no room, is left out. Code that has changed is an error.
fn read(scan: &OpenScan, code: &Code, tokens: usize, files: &mut Vec<String>) -> Result<String> {
    scan.tree()?;
    let text = match code {
        Code::Lines(path, arguments) => {
            files.push(path.clone());
            Operation::named("source")?.call(scan, arguments, usize::MAX)
        }
        // Line numbers take the rest.
        Code::Behind(name, kind) => {
            tools::context(scan, name, Some(*kind), tokens * 9 / 10).map(|answer| {
                files.extend(answer.rows.iter().map(|row| row.file.clone()));
                answer.rows.iter().map(|row| row.numbered()).collect()
            })
        }
    };
    text.or_else(|error| {
        if error.is::<tools::ChangedFile>() {
            Err(error)
        } else {
            Ok(String::new())
        }
    })
}
