//! The client side of the Agent Client Protocol: gives one turn of work to a coding agent.

mod policy;
mod requests;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use agent_client_protocol::schema::ProtocolVersion;
use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::{
    ClientCapabilities, CreateTerminalRequest, FileSystemCapabilities, Implementation,
    InitializeRequest, KillTerminalRequest, KillTerminalResponse, NewSessionRequest, PromptRequest,
    ReadTextFileRequest, ReleaseTerminalRequest, ReleaseTerminalResponse, RequestPermissionRequest,
    SessionNotification, TerminalOutputRequest, TerminalOutputResponse, WaitForTerminalExitRequest,
    WaitForTerminalExitResponse, WriteTextFileRequest,
};
use agent_client_protocol::{
    Agent, Client, Error, Lines, on_receive_notification, on_receive_request,
};
use anyhow::{Context, Result, anyhow};
use futures_util::{sink, stream};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, ChildStdout};

pub use policy::{Ask, LOG_FILE, Policy};
use requests::Desk;

use crate::host::Background;
use crate::source::Masked;

const TURN_LIMIT: Duration = Duration::from_secs(60 * 60);

/// Each with its command, and the npm package that has it.
const PRESETS: [(&str, &[&str], &str); 4] = [
    ("opencode", &["opencode", "acp"], "opencode-ai"),
    (
        "claude",
        &["claude-agent-acp"],
        "@agentclientprotocol/claude-agent-acp",
    ),
    ("gemini", &["gemini", "--acp"], "@google/gemini-cli"),
    ("codex", &["codex-acp"], "@agentclientprotocol/codex-acp"),
];

pub struct OutsideAgent {
    pub name: String,
    program: PathBuf,
    arguments: Vec<String>,
}

impl OutsideAgent {
    /// `name` is a preset or a program.
    pub fn find(name: &str, arguments: &[String]) -> Result<Self> {
        let preset = PRESETS.iter().find(|(own, ..)| *own == name);
        let words = preset.map_or(vec![name], |(_, words, _)| words.to_vec());
        let program = which::which(words[0]).map_err(|_| match preset {
            Some((.., package)) => anyhow!(
                "{} is not on the PATH; install it with 'npm install -g {package}'",
                words[0]
            ),
            None => anyhow!(
                "{name} is neither a program nor one of {}",
                PRESETS.map(|(own, ..)| own).join(", ")
            ),
        })?;
        Ok(Self {
            name: Path::new(name)
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            program: std::path::absolute(program)?,
            arguments: words[1..]
                .iter()
                .map(|&it| it.to_owned())
                .chain(arguments.to_vec())
                .collect(),
        })
    }

    /// Starts the agent in `folder`, which is absolute, and after the turn ends it with all that it has started.
    pub async fn work(&self, folder: &Path, prompt: &Masked, policy: &Policy) -> Result<()> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let process = Background::spawn(command)?;
        let (input, output) = process.take_pipes().context("the agent has no pipes")?;
        let (input, output) = (ChildStdin::from_std(input)?, ChildStdout::from_std(output)?);
        let transport = Lines::new(
            sink::unfold(input, async |mut input, line: String| {
                input
                    .write_all((line + "\n").as_bytes())
                    .await
                    .map(|()| input)
            }),
            stream::unfold(BufReader::new(output).lines(), async |mut lines| {
                Some((lines.next_line().await.transpose()?, lines))
            }),
        );
        policy.log(&json!({"agent": self.name, "prompt": prompt}))?;
        let desk = Desk::new(policy, folder);
        let turn = async |agent: ConnectionTo<Agent>| {
            let files = FileSystemCapabilities::new()
                .read_text_file(true)
                .write_text_file(true);
            let hello = InitializeRequest::new(ProtocolVersion::V1)
                .client_capabilities(ClientCapabilities::new().fs(files).terminal(true))
                .client_info(Implementation::new("bridge", env!("CARGO_PKG_VERSION")));
            agent.send_request(hello).block_task().await?;
            let session = agent
                .send_request(NewSessionRequest::new(folder))
                .block_task()
                .await?;
            let request = PromptRequest::new(session.session_id, vec![prompt.as_str().into()]);
            agent.send_request(request).block_task().await
        };
        macro_rules! serving {
            ($client:expr, $($request:ident: $kind:ty => $answer:expr,)*) => {
                $client$(.on_receive_request(
                    async |$request: $kind, responder, _| responder.respond_with_result($answer.map_err(refusal)),
                    on_receive_request!(),
                ))*
            };
        }
        let client = serving!(
            Client.v1().on_receive_notification(
                async |notice: SessionNotification, _| desk.note(notice.update).map_err(refusal),
                on_receive_notification!(),
            ),
            request: ReadTextFileRequest => desk.read(&request),
            request: WriteTextFileRequest => desk.write(&request),
            request: RequestPermissionRequest => desk.permit(request),
            request: CreateTerminalRequest => desk.run(&request),
            request: TerminalOutputRequest => (desk.terminal("terminal/output", &request.terminal_id))
                .map(|(output, status)| TerminalOutputResponse::new(output, false).exit_status(status)),
            request: WaitForTerminalExitRequest => (desk.terminal("terminal/wait_for_exit", &request.terminal_id))
                .map(|(_, status)| WaitForTerminalExitResponse::new(status)),
            request: KillTerminalRequest =>
                desk.terminal("terminal/kill", &request.terminal_id).map(|_| KillTerminalResponse::new()),
            request: ReleaseTerminalRequest =>
                desk.terminal("terminal/release", &request.terminal_id).map(|_| ReleaseTerminalResponse::new()),
        );
        let name = &self.name;
        let ended = tokio::select! {
            biased;
            ended = tokio::time::timeout(TURN_LIMIT, client.connect_with(transport, turn)) => ended,
            () = end_of(&process) => return Err(anyhow!("the agent {name} ended before it had answered")),
        };
        let response = (ended
            .with_context(|| format!("the agent {name} did not finish within an hour"))?)
        .map_err(|error| anyhow!("the agent {name} failed: {}", Masked::new(&error.message)))?;

        policy.log(&json!({"agent": name, "stopped": response.stop_reason}))
    }
}

async fn end_of(process: &Background) {
    while matches!(process.ending(), Ok(None)) {
        tokio::time::sleep(Background::PAUSE).await;
    }
}

/// How either side of the protocol turns a request down.
pub fn refusal(reason: impl std::fmt::Display) -> Error {
    let mut refusal = Error::invalid_params();
    refusal.message = format!("{reason:#}");
    refusal
}
