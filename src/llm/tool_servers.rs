//! The tools of the user's MCP servers, for declared agents. `docs/agents.md` is the reference.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rmcp::model::{CallToolRequestParams, ContentBlock, ResourceContents};
use rmcp::service::RunningService;
use rmcp::{RoleClient, ServiceExt};
use serde::Deserialize;
use serde_json::Value;
use tokio::process::{Child, Command};
use tokio::runtime::Runtime;
use tokio::time::timeout;

use super::Tool;
use crate::source::{MASK, Masked};

const TIME_LIMIT: Duration = Duration::from_secs(120);
/// For a server to end by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(2);
/// A shorter value of a server's variable is a setting, not a key.
const MIN_KEY_LENGTH: usize = 12;

/// All that a server inherits, so that it never sees a model's key.
const INHERITED: &str = "PATH HOME USER LOGNAME SHELL LANG TMPDIR APPDATA LOCALAPPDATA USERPROFILE USERNAME \
    HOMEDRIVE HOMEPATH TEMP TMP SYSTEMROOT SYSTEMDRIVE PROGRAMFILES PATHEXT COMSPEC";

pub fn inherited_variables() -> impl Iterator<Item = (&'static str, std::ffi::OsString)> {
    (INHERITED.split(' ')).filter_map(|it| Some((it, std::env::var_os(it)?)))
}

/// The form that most MCP clients read.
#[derive(Deserialize)]
struct ServersFile {
    #[serde(rename = "mcpServers", alias = "servers")]
    servers: BTreeMap<String, Launch>,
}

#[derive(Deserialize)]
struct Launch {
    command: Option<String>,
    #[serde(default)]
    args: Vec<String>,
    #[serde(default)]
    env: BTreeMap<String, String>,
}

struct Server {
    service: RunningService<RoleClient, ()>,
    process: Child,
    /// By the name that agents declare, each with its name on the server.
    tools: BTreeMap<String, (String, Tool)>,
    keys: Vec<String>,
}

#[derive(Default)]
pub struct ToolServers {
    servers: Vec<Server>,
    /// It keeps the connections alive between a command's asynchronous parts.
    runtime: Option<Runtime>,
}

/// The server and the tool in a name such as `tickets/search`.
pub fn split_name(declared: &str) -> Option<(&str, &str)> {
    declared.split_once('/')
}

impl ToolServers {
    /// Starts only the servers that the `declared` tools belong to.
    pub fn start<'d>(file: &Path, declared: impl Iterator<Item = &'d String>) -> Result<Self> {
        let mut wanted: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (server, tool) in declared.filter_map(|name| split_name(name)) {
            wanted.entry(server).or_default().insert(tool);
        }
        if wanted.is_empty() {
            return Ok(Self::default());
        }
        let shown = file.display();
        let read = || -> Result<ServersFile> {
            let bytes = std::fs::read(file)?;
            Ok(serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?)
        };
        let launches = read().with_context(|| format!("cannot read the MCP servers in {shown}"))?;
        let file = std::path::absolute(file)?;
        let (folder, runtime) = (file.parent().unwrap_or(&file), Runtime::new()?);
        let mut servers = Vec::new();
        for (name, tools) in wanted {
            let launch = (launches.servers.get(name))
                .with_context(|| format!("{shown} has no MCP server '{name}'"))?;
            let start = async {
                let started = timeout(TIME_LIMIT, Server::start(name, launch, folder, &tools));
                started.await.context("it did not answer in time")?
            };
            let server = runtime.block_on(start);
            servers.push(server.with_context(|| format!("cannot use the MCP server '{name}'"))?);
        }
        Ok(Self {
            servers,
            runtime: Some(runtime),
        })
    }

    fn find(&self, declared: &str) -> Option<(&Server, &(String, Tool))> {
        (self.servers.iter()).find_map(|server| Some((server, server.tools.get(declared)?)))
    }

    /// As a model is told of it.
    pub fn tool(&self, declared: &str) -> Option<&Tool> {
        Some(&self.find(declared)?.1.1)
    }

    /// The masked start of the tool's text.
    pub async fn call(&self, declared: &str, arguments: &Value, bytes: usize) -> Result<String> {
        let (server, (name, _)) = self.find(declared).context("there is no such tool")?;
        let arguments = arguments.as_object().cloned().unwrap_or_default();
        let request = CallToolRequestParams::new(name.clone()).with_arguments(arguments);
        let outcome = timeout(TIME_LIMIT, server.service.call_tool(request)).await;
        let (text, has_failed) = match outcome.context("it did not answer in time")? {
            Ok(result) => {
                let parts = Vec::from_iter(result.content.iter().map(text_of));
                let data = result.structured_content.filter(|_| parts.is_empty());
                let text = data.map_or_else(|| parts.join("\n"), |data| data.to_string());
                (text, result.is_error == Some(true))
            }
            Err(error) => (error.to_string(), true),
        };
        let text = (server.keys.iter()).fold(text, |text, key| text.replace(key, MASK));
        let mut text = Masked::new(&text).into_string();
        if text.len() > bytes {
            text.replace_range(text.floor_char_boundary(bytes).., "…");
        }
        ensure!(!has_failed, text);
        Ok(text)
    }
}

impl Drop for ToolServers {
    fn drop(&mut self) {
        let Some(runtime) = &self.runtime else { return };
        for mut server in self.servers.drain(..) {
            runtime.block_on(async move {
                _ = timeout(GRACE, server.service.cancel()).await;
                _ = timeout(GRACE, server.process.wait()).await;
            });
        }
    }
}

fn text_of(block: &ContentBlock) -> &str {
    match (block.as_text(), block.as_resource().map(|it| &it.resource)) {
        (Some(text), _) => &text.text,
        (_, Some(ResourceContents::TextResourceContents { text, .. })) => text,
        _ => "(something other than text)",
    }
}

impl Server {
    /// It runs in `folder`, as a launcher such as npx would read settings from the client's tree.
    async fn start(
        name: &str,
        launch: &Launch,
        folder: &Path,
        wanted: &BTreeSet<&str>,
    ) -> Result<Self> {
        let Some(command) = &launch.command else {
            bail!("it has no command, and only servers on standard input and output can be used")
        };
        let program = which::which_in(command, std::env::var_os("PATH"), folder).ok();
        let program = program.with_context(|| format!("there is no program '{command}'"))?;

        let own = launch
            .env
            .iter()
            .map(|(name, value)| Ok((name, expand(value)?)));
        let own: BTreeMap<_, _> = own.collect::<Result<_>>()?;
        let mut process = Command::new(program)
            .args(&launch.args)
            .current_dir(folder)
            .env_clear()
            .envs(inherited_variables())
            .envs(&own)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        let pipes = process.stdout.take().zip(process.stdin.take());
        let service = ().serve(pipes.context("it has no pipes")?).await?;
        let offered = service.list_all_tools().await?;
        let describe = |&own_name: &&str| {
            let tool = offered
                .iter()
                .find(|it| it.name == own_name)
                .with_context(|| {
                    let names = Vec::from_iter(offered.iter().map(|it| &*it.name)).join(", ");
                    format!("it has no tool '{own_name}'; it has {names}")
                })?;
            // Providers allow no other characters in the name of a tool.
            let is_refused = |it: char| !it.is_ascii_alphanumeric() && it != '-';
            let tool = Tool {
                name: format!("{name}__{own_name}").replace(is_refused, "_"),
                description: tool.description.clone().unwrap_or_default().into_owned(),
                schema: tool.schema_as_json_value(),
            };
            Ok((format!("{name}/{own_name}"), (own_name.to_owned(), tool)))
        };
        Ok(Self {
            tools: wanted.iter().map(describe).collect::<Result<_>>()?,
            keys: Vec::from_iter(own.into_values().filter(|it| it.len() >= MIN_KEY_LENGTH)),
            service,
            process,
        })
    }
}

/// `${NAME}` as a whole value stands for a variable of the user's.
fn expand(value: &str) -> Result<String> {
    match value.strip_prefix("${").and_then(|it| it.strip_suffix('}')) {
        Some(name) => std::env::var(name)
            .ok()
            .with_context(|| format!("{name} is not set")),
        None => Ok(value.to_owned()),
    }
}
