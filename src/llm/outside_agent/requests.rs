//! Serves an agent's requests for files, terminals and permission.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use agent_client_protocol::v1::schema::{
    CreateTerminalRequest, CreateTerminalResponse, PermissionOptionKind, ReadTextFileRequest,
    ReadTextFileResponse, RequestPermissionOutcome, RequestPermissionRequest,
    RequestPermissionResponse, SelectedPermissionOutcome, SessionUpdate, TerminalExitStatus,
    TerminalId, ToolCall, ToolCallId, ToolKind, WriteTextFileRequest, WriteTextFileResponse,
};
use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;

use super::policy::{Action, Policy};
use crate::base::Map;
use crate::base::locked;
use crate::host::run_within;
use crate::scan::lies_inside;
use crate::source::{FileKind, MAX_TEXT_BYTES, Masked, Text};

const COMMAND_LIMIT: Duration = Duration::from_secs(10 * 60);

pub struct Desk<'d> {
    policy: &'d Policy,
    folder: &'d Path,
    /// A request for permission may name only the id of a call that was announced.
    calls: Mutex<Map<ToolCallId, ToolCall>>,
    terminals: Mutex<Map<TerminalId, (String, TerminalExitStatus)>>,
}

impl<'d> Desk<'d> {
    pub fn new(policy: &'d Policy, folder: &'d Path) -> Self {
        Self {
            policy,
            folder,
            calls: Mutex::default(),
            terminals: Mutex::default(),
        }
    }

    fn allow(&self, request: &str, action: Action) -> Result<()> {
        (self.policy.decide(request, &[action])?).map_err(|reason| anyhow!("refused: {reason}"))
    }

    pub fn read(&self, request: &ReadTextFileRequest) -> Result<ReadTextFileResponse> {
        self.allow("fs/read_text_file", Action::Read(&request.path))?;
        let metadata = request.path.metadata()?;
        ensure!(
            metadata.is_file() && metadata.len() <= MAX_TEXT_BYTES,
            "it is not a text file"
        );
        let kind = FileKind::of(&request.path.to_string_lossy().replace('\\', "/"));
        let text =
            Text::decode(fs::read(&request.path)?, kind, None).map_err(|skip| anyhow!("{skip}"))?;
        let masked = text.masked();
        let lines = masked
            .split_inclusive('\n')
            .skip(request.line.unwrap_or(1).saturating_sub(1) as usize);
        let lines = lines.take(request.limit.map_or(usize::MAX, |limit| limit as usize));
        Ok(ReadTextFileResponse::new(String::from_iter(lines)))
    }

    pub fn write(&self, request: &WriteTextFileRequest) -> Result<WriteTextFileResponse> {
        self.allow("fs/write_text_file", Action::Write(&request.path))?;
        fs::write(self.folder.join(&request.path), &request.content)?;
        Ok(WriteTextFileResponse::new())
    }

    /// The command has ended when this returns.
    pub fn run(&self, request: &CreateTerminalRequest) -> Result<CreateTerminalResponse> {
        let folder = request.cwd.as_deref().unwrap_or(self.folder);
        let variables = String::from_iter(
            request
                .env
                .iter()
                .map(|it| format!("{}={} ", it.name, it.value)),
        );
        let line = format!("{variables}{} {}", request.command, request.args.join(" "));
        self.allow(
            "terminal/create",
            Action::Other(format!("run `{}` in {}", line.trim_end(), folder.display())),
        )?;
        let program = which::which_in(&request.command, std::env::var_os("PATH"), folder);
        let mut command = Command::new(program.context("there is no such program")?);
        command.args(&request.args).current_dir(folder);
        command.envs(request.env.iter().map(|it| (&it.name, &it.value)));
        let finished =
            run_within(COMMAND_LIMIT, &mut command)?.context("it did not end in time")?;
        let output = Masked::new(&(finished.stdout + &finished.stderr));
        let excess = output
            .len()
            .saturating_sub(request.output_byte_limit.unwrap_or(u64::MAX) as usize);
        let status = TerminalExitStatus::new().exit_code(u32::from(!finished.succeeded));
        let mut terminals = locked(&self.terminals);
        let id = TerminalId::new(terminals.len().to_string());
        terminals.insert(
            id.clone(),
            (
                output[output.ceil_char_boundary(excess)..].to_owned(),
                status,
            ),
        );
        Ok(CreateTerminalResponse::new(id))
    }

    pub fn terminal(&self, request: &str, id: &TerminalId) -> Result<(String, TerminalExitStatus)> {
        self.policy
            .log(&json!({"request": request, "decision": "allowed"}))?;
        locked(&self.terminals)
            .get(id)
            .cloned()
            .context("there is no such terminal")
    }

    pub fn note(&self, update: SessionUpdate) -> Result<()> {
        match update {
            SessionUpdate::ToolCall(call) => {
                self.policy
                    .log(&json!({"tool": Masked::new(&call.title)}))?;
                locked(&self.calls).insert(call.tool_call_id.clone(), call);
            }
            SessionUpdate::ToolCallUpdate(update) => {
                if let Some(call) = locked(&self.calls).get_mut(&update.tool_call_id) {
                    call.update(update.fields);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Leave is given for one call at a time, so that each is logged.
    pub fn permit(&self, request: RequestPermissionRequest) -> Result<RequestPermissionResponse> {
        let id = request.tool_call.tool_call_id;
        let mut call = locked(&self.calls)
            .get(&id)
            .cloned()
            .unwrap_or_else(|| ToolCall::new(id, "use a tool"));
        call.update(request.tool_call.fields);
        let paths = call.locations.iter().map(|it| it.path.as_path());
        let is_in_draft = |path| lies_inside(path, self.folder).unwrap_or(false);
        let mut actions = match call.kind {
            // The agent would read with its own tool, and only the draft is free of secrets.
            ToolKind::Read | ToolKind::Search if paths.clone().all(is_in_draft) => {
                Vec::from_iter(paths.map(Action::Read))
            }
            ToolKind::Edit | ToolKind::Delete | ToolKind::Move => {
                paths.map(Action::Write).collect()
            }
            _ => Vec::new(),
        };
        if actions.is_empty() {
            let input = call
                .raw_input
                .as_ref()
                .map(|input| format!(" with {input}"));
            actions.push(Action::Other(format!(
                "do \"{}\"{}",
                call.title,
                input.unwrap_or_default()
            )));
        }
        let kind = match self.policy.decide("session/request_permission", &actions)? {
            Ok(()) => PermissionOptionKind::AllowOnce,
            Err(_) => PermissionOptionKind::RejectOnce,
        };
        let option = request
            .options
            .into_iter()
            .find(|option| option.kind == kind);
        Ok(RequestPermissionResponse::new(option.map_or(
            RequestPermissionOutcome::Cancelled,
            |option| {
                RequestPermissionOutcome::Selected(SelectedPermissionOutcome::new(option.option_id))
            },
        )))
    }
}
