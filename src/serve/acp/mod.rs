//! The Agent Client Protocol, on standard input and output: Bridge as an editor's agent.

mod turn;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use agent_client_protocol::schema::ProtocolVersion;
use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::{
    AvailableCommand, AvailableCommandInput, AvailableCommandsUpdate, CancelNotification,
    Implementation, InitializeRequest, InitializeResponse, NewSessionRequest, NewSessionResponse,
    PromptRequest, PromptResponse, SessionId, SessionNotification, SessionUpdate, StopReason,
    UnstructuredCommandInput,
};
use agent_client_protocol::{Agent, Client, Lines, on_receive_notification, on_receive_request};
use futures_util::StreamExt;
use tokio::sync::Notify;

use self::turn::Turn;
use super::tool::Tool;
use super::{NAME, VERSION, Workspace, stdio};
use crate::base::locked;
use crate::base::{Map, Set};
use crate::llm::outside_agent::refusal;

type Opener = Box<dyn Fn(&Path) -> anyhow::Result<Workspace> + Send + Sync>;

pub struct Settings {
    /// The one folder to serve. Without it, each session has the folder that the editor names.
    pub folder: Option<PathBuf>,
    pub open: Opener,
    /// For `bridge ask`. Empty if the user named no model.
    pub model_options: Vec<String>,
}

struct Server {
    settings: Settings,
    workspaces: Mutex<Map<PathBuf, Arc<Workspace>>>,
    sessions: Mutex<Map<SessionId, Arc<Session>>>,
}

struct Session {
    id: SessionId,
    workspace: Arc<Workspace>,
    cancellation: Arc<Notify>,
    /// The kinds of work that the user has allowed for good.
    allowed: Mutex<Set<&'static str>>,
}

/// Serves until the input ends.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let server = Arc::new(Server {
        settings,
        workspaces: Mutex::default(),
        sessions: Mutex::default(),
    });
    let transport = Lines::new(
        stdio::outgoing(|line: String| stdio::write_line(&line)),
        stdio::incoming(|message| Some(message.to_string())).map(Ok),
    );
    let agent = Agent
        .v1()
        .on_receive_request(
            async |_: InitializeRequest, responder, _| {
                let about = Implementation::new(NAME, VERSION).title("Bridge");
                responder.respond(InitializeResponse::new(ProtocolVersion::V1).agent_info(about))
            },
            on_receive_request!(),
        )
        .on_receive_request(
            async |request: NewSessionRequest, responder, editor: ConnectionTo<Client>| {
                let id = match server.start_session(&request.cwd) {
                    Ok(id) => id,
                    Err(error) => {
                        return responder.respond_with_error(refusal(error));
                    }
                };
                responder.respond(NewSessionResponse::new(id.clone()))?;
                editor.send_notification(SessionNotification::new(id, commands()))
            },
            on_receive_request!(),
        )
        .on_receive_request(
            async |request: PromptRequest, responder, editor: ConnectionTo<Client>| {
                let Some(session) = server.session(&request.session_id) else {
                    let reason = format!("there is no session {}", request.session_id);
                    return responder.respond_with_error(refusal(reason));
                };
                // Made now, so that it hears a cancellation that comes before the turn starts.
                let cancelled = session.cancellation.clone().notified_owned();
                let turn = Turn::new(server.clone(), session, editor.clone());
                editor.spawn(async move {
                    let reason = tokio::select! {
                        biased;
                        () = cancelled => StopReason::Cancelled,
                        reason = turn.take(&request.prompt) => reason,
                    };
                    responder.respond(PromptResponse::new(reason))
                })
            },
            on_receive_request!(),
        )
        .on_receive_notification(
            async |notice: CancelNotification, _| {
                (server.session(&notice.session_id)).inspect(|it| it.cancellation.notify_waiters());
                Ok(())
            },
            on_receive_notification!(),
        );
    Ok(agent.connect_to(transport).await?)
}

impl Server {
    fn session(&self, id: &SessionId) -> Option<Arc<Session>> {
        locked(&self.sessions).get(id).cloned()
    }

    /// The sessions of one folder share its scan.
    fn start_session(&self, folder: &Path) -> anyhow::Result<SessionId> {
        let opened = (self.settings.open)(self.settings.folder.as_deref().unwrap_or(folder))?;
        let workspace = (locked(&self.workspaces).entry(opened.root.clone()))
            .or_insert_with(|| Arc::new(opened))
            .clone();
        let id = SessionId::new(format!("{:032x}", fastrand::u128(..)));
        let session = Session {
            id: id.clone(),
            workspace,
            cancellation: Arc::default(),
            allowed: Mutex::default(),
        };
        locked(&self.sessions).insert(id.clone(), Arc::new(session));
        Ok(id)
    }
}

/// Each command's name and tool.
fn named_tools() -> impl Iterator<Item = (&'static str, Tool)> {
    let alias = Tool::named("context").map(|tool| ("knowledge", tool));
    alias
        .into_iter()
        .chain(Tool::all().map(|tool| (tool.name(), tool)))
}

fn commands() -> SessionUpdate {
    let commands = named_tools().map(|(name, tool)| {
        let input = tool.hint().map(UnstructuredCommandInput::new);
        AvailableCommand::new(name, tool.description())
            .input(input.map(AvailableCommandInput::Unstructured))
    });
    SessionUpdate::AvailableCommandsUpdate(AvailableCommandsUpdate::new(commands.collect()))
}
