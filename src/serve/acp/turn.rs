//! One prompt: its plan, the user's permission, the work and the answer.

use std::sync::Arc;

use agent_client_protocol::Client;
use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::{
    ContentBlock, ContentChunk, PermissionOption, PermissionOptionKind, Plan, PlanEntry,
    PlanEntryPriority, PlanEntryStatus, RequestPermissionOutcome, RequestPermissionRequest,
    SessionNotification, SessionUpdate, StopReason, ToolCall, ToolCallId, ToolCallStatus,
    ToolCallUpdate, ToolCallUpdateFields, ToolKind,
};
use anyhow::Result;
use serde_json::Value;
use tokio::sync::mpsc;

use super::{Server, Session, named_tools};
use crate::base::locked;
use crate::serve::live_scan::Depth;
use crate::serve::tool::Tool;
use crate::serve::workspace::{Steps, unheard};

const ALLOW: &str = "allow";
const ALLOW_ALWAYS: &str = "always";

enum Work {
    Command(Tool, Value),
    Question(String),
}

pub struct Turn {
    server: Arc<Server>,
    session: Arc<Session>,
    editor: ConnectionTo<Client>,
    call: ToolCallId,
}

impl Turn {
    pub fn new(server: Arc<Server>, session: Arc<Session>, editor: ConnectionTo<Client>) -> Self {
        let call = ToolCallId::new(format!("{:016x}", fastrand::u64(..)));
        Self {
            server,
            session,
            editor,
            call,
        }
    }

    pub async fn take(&self, prompt: &[ContentBlock]) -> StopReason {
        let text = text_of(prompt);
        let has_model = !self.server.settings.model_options.is_empty();
        let work = match Tool::from_command(&text) {
            Some((tool, arguments)) => match tool.check(&arguments) {
                Ok(_) => Work::Command(tool, arguments),
                Err(error) => return self.end_with(fenced(&format!("{error:#}"))),
            },
            None if has_model && !text.is_empty() && !text.starts_with('/') => {
                Work::Question(text.clone())
            }
            None => return self.end_with(help(has_model)),
        };
        let (title, kind, needs_leave) = self.describe(&work, &text);
        let call = ToolCall::new(self.call.clone(), &title).kind(kind);
        self.send(SessionUpdate::ToolCall(call));
        self.show_steps(&title, None);
        if let Some(topic) = needs_leave {
            match self.ask_leave(topic, &title).await {
                None => return StopReason::Cancelled,
                Some(true) => {}
                Some(false) => {
                    self.update(ToolCallUpdateFields::new().status(ToolCallStatus::Failed));
                    self.send(SessionUpdate::Plan(Plan::new(Vec::new())));
                    return self.end_with("Nothing was done, as you did not allow it.".to_owned());
                }
            }
        }
        let outcome = self.follow(&work, &title).await;
        let status = match outcome {
            Ok(_) => ToolCallStatus::Completed,
            Err(_) => ToolCallStatus::Failed,
        };
        self.update(
            ToolCallUpdateFields::new()
                .title(title.clone())
                .status(status),
        );
        self.show_steps(&title, Some(2));
        if matches!(&work, Work::Command(tool, _) if tool.name() == "plan") && outcome.is_ok() {
            self.show_slices().await;
        }
        self.end_with(fenced(
            &outcome.unwrap_or_else(|error| format!("{error:#}")),
        ))
    }

    /// A title, a kind, and the topic under which the user must allow the work.
    fn describe(&self, work: &Work, text: &str) -> (String, ToolKind, Option<&'static str>) {
        let folder = self.session.workspace.output.display();
        match work {
            Work::Command(Tool::Translate, _) => (
                format!("Write a translation in {folder}"),
                ToolKind::Edit,
                Some("translate"),
            ),
            Work::Command(Tool::Verify, _) => (
                format!("Build and test the new code in {folder}, translating first if need be"),
                ToolKind::Execute,
                Some("verify"),
            ),
            Work::Command(Tool::Scan, _) => ("Write the report".to_owned(), ToolKind::Other, None),
            Work::Command(Tool::Lookup(_), _) => {
                (format!("Look up {}", &text[1..]), ToolKind::Search, None)
            }
            Work::Question(_) => (
                "Send the question and masked source code to your model".to_owned(),
                ToolKind::Fetch,
                Some("ask"),
            ),
        }
    }

    /// `None` if the turn was cancelled meanwhile. An editor that cannot ask gives no leave.
    async fn ask_leave(&self, topic: &'static str, title: &str) -> Option<bool> {
        if locked(&self.session.allowed).contains(topic) {
            return Some(true);
        }
        let options = vec![
            PermissionOption::new(ALLOW, "Allow", PermissionOptionKind::AllowOnce),
            PermissionOption::new(
                ALLOW_ALWAYS,
                "Allow in this session",
                PermissionOptionKind::AllowAlways,
            ),
            PermissionOption::new("reject", "Reject", PermissionOptionKind::RejectOnce),
        ];
        let fields = ToolCallUpdateFields::new().title(title.to_owned());
        let call = ToolCallUpdate::new(self.call.clone(), fields);
        let request = RequestPermissionRequest::new(self.session.id.clone(), call, options);
        let response = self.editor.send_request(request).block_task().await;
        let choice = match response.map(|response| response.outcome) {
            Ok(RequestPermissionOutcome::Selected(choice)) => choice.option_id.to_string(),
            Ok(RequestPermissionOutcome::Cancelled) => return None,
            _ => return Some(false),
        };
        if choice == ALLOW_ALWAYS {
            locked(&self.session.allowed).insert(topic);
        }
        Some([ALLOW, ALLOW_ALWAYS].contains(&choice.as_str()))
    }

    /// Does the work, and shows each of its steps in the title of the call.
    async fn follow(&self, work: &Work, title: &str) -> Result<String> {
        self.update(ToolCallUpdateFields::new().status(ToolCallStatus::InProgress));
        let (steps, mut heard) = mpsc::unbounded_channel();
        let report = async {
            while let Some(step) = heard.recv().await {
                self.update(ToolCallUpdateFields::new().title(format!("{title}: {step}")));
            }
        };
        tokio::join!(self.work(work, title, steps), report).0
    }

    async fn work(&self, work: &Work, title: &str, steps: Steps) -> Result<String> {
        let workspace = &self.session.workspace;
        let depth = match work {
            Work::Command(tool, _) => tool.depth(),
            Work::Question(_) => Depth::Written,
        };
        self.show_steps(title, Some(0));
        workspace.read(depth, steps.clone(), |_| Ok(())).await?;
        self.show_steps(title, Some(1));
        match work {
            Work::Command(tool, arguments) => tool.run(workspace, arguments, steps).await,
            Work::Question(question) => {
                let ask = workspace.run(|command| {
                    command.args(["ask", "--scan"]).arg(&workspace.output);
                    command.args(&self.server.settings.model_options);
                    command.args(["--", question]);
                });
                ask.await
            }
        }
    }

    /// `current` is the step under way.
    fn show_steps(&self, title: &str, current: Option<usize>) {
        let steps = ["Bring the scan up to date", title].into_iter().enumerate();
        let entries = steps.map(|(index, step)| {
            let status = match Some(index).cmp(&current) {
                std::cmp::Ordering::Less => PlanEntryStatus::Completed,
                std::cmp::Ordering::Equal => PlanEntryStatus::InProgress,
                std::cmp::Ordering::Greater => PlanEntryStatus::Pending,
            };
            PlanEntry::new(step, PlanEntryPriority::Medium, status)
        });
        self.send(SessionUpdate::Plan(Plan::new(entries.collect())));
    }

    /// Makes the migration's slices the plan that the editor shows.
    async fn show_slices(&self) {
        let entries = self
            .session
            .workspace
            .read(Depth::Whole, unheard(), |scan| {
                let slices = &scan.assessment()?.plan.slices;
                Ok(Vec::from_iter(slices.iter().map(|slice| {
                    let priority = match slice.wave == slices[0].wave {
                        true => PlanEntryPriority::High,
                        false => PlanEntryPriority::Medium,
                    };
                    let text = format!(
                        "Wave {}: {}, {} person-days",
                        slice.wave, slice.id, slice.days
                    );
                    PlanEntry::new(text, priority, PlanEntryStatus::Pending)
                })))
            });
        if let Ok(entries) = entries.await {
            self.send(SessionUpdate::Plan(Plan::new(entries)));
        }
    }

    fn update(&self, fields: ToolCallUpdateFields) {
        let update = ToolCallUpdate::new(self.call.clone(), fields);
        self.send(SessionUpdate::ToolCallUpdate(update));
    }

    fn end_with(&self, markdown: String) -> StopReason {
        self.send(SessionUpdate::AgentMessageChunk(ContentChunk::new(
            markdown.into(),
        )));
        StopReason::EndTurn
    }

    /// It fails only once the editor has gone, which ends the server.
    fn send(&self, update: SessionUpdate) {
        let notification = SessionNotification::new(self.session.id.clone(), update);
        _ = self.editor.send_notification(notification);
    }
}

/// A mentioned file stands for its name.
fn text_of(prompt: &[ContentBlock]) -> String {
    let parts = prompt.iter().filter_map(|block| match block {
        ContentBlock::Text(text) => Some(text.text.trim()),
        ContentBlock::ResourceLink(link) => Some(link.name.as_str()),
        _ => None,
    });
    Vec::from_iter(parts).join(" ").trim().to_owned()
}

/// Keeps text from the scanned tree from being read as Markdown.
fn fenced(text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max();
    let fence = "`".repeat(longest.unwrap_or(0).max(2) + 1);
    format!("{fence}\n{}\n{fence}\n", text.trim_end())
}

fn help(has_model: bool) -> String {
    let lines = named_tools().map(|(name, tool)| format!("- `/{name}` {}\n", tool.description()));
    let questions = match has_model {
        true => "Any other text is a question for your model.",
        false => "To ask in words, start `bridge acp` with `--model`.",
    };
    format!(
        "These commands need no model, as in `/knowledge:GET#/orders/*` or `/impact orders`:\n\n{}\n{questions}\n",
        String::from_iter(lines)
    )
}
