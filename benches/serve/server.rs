//! A running server, called as a client of its protocol would.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use wait4::Wait4;

/// In seconds. A running process's CPU time is known only on Linux.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: f64,
    pub cpu: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    Mcp,
    Acp,
    A2a,
}

impl Protocol {
    pub const ALL: [Self; 3] = [Self::Mcp, Self::Acp, Self::A2a];

    pub fn command(self) -> &'static str {
        ["mcp", "acp", "a2a"][self as usize]
    }
}

enum Client {
    Mcp,
    Acp { session: Value },
    A2a(Http),
}

struct Http {
    runtime: Runtime,
    client: reqwest::Client,
    url: String,
    token: String,
}

pub struct Server<'p> {
    process: &'p mut Child,
    output: BufReader<ChildStdout>,
    client: Client,
}

/// Ends the server however the work goes, and gives its peak memory in bytes.
pub fn with_server(
    protocol: Protocol,
    command: &mut Command,
    work: impl FnOnce(&mut Server) -> Result<()>,
) -> Result<u64> {
    command.env_remove("BRIDGE_A2A_TOKEN");
    let mut process = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let outcome = Server::greet(protocol, &mut process).and_then(|mut server| work(&mut server));
    process.kill()?;
    let peak = process.wait4()?.rusage.maxrss;
    outcome.map(|()| peak)
}

fn request(method: &str, parameters: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": fastrand::u32(..), "method": method, "params": parameters})
}

fn result_of(mut response: Value) -> Result<Value> {
    ensure!(response["error"].is_null(), "{}", response["error"]);
    Ok(response["result"].take())
}

fn text_of(part: &Value) -> Result<String> {
    Ok(part["text"].as_str().context("no answer")?.to_owned())
}

impl Http {
    fn ask(&self, method: &str, parameters: Value) -> Result<Value> {
        let post = self.client.post(&self.url).bearer_auth(&self.token);
        let post = post.json(&request(method, parameters));
        result_of(
            self.runtime
                .block_on(async { post.send().await?.json().await })?,
        )
    }
}

impl<'p> Server<'p> {
    fn greet(protocol: Protocol, process: &'p mut Child) -> Result<Self> {
        let output = BufReader::new(process.stdout.take().context("no output")?);
        let mut server = Self {
            process,
            output,
            client: Client::Mcp,
        };
        match protocol {
            Protocol::Mcp => {
                let client = json!({"name": "bench", "version": "1"});
                let greeting = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
                server.ask("initialize", greeting)?;
            }
            Protocol::Acp => {
                server.ask("initialize", json!({"protocolVersion": 1}))?;
                let wish = json!({"cwd": std::env::current_dir()?, "mcpServers": []});
                let session = server.ask("session/new", wish)?.0["sessionId"].take();
                server.client = Client::Acp { session };
            }
            Protocol::A2a => {
                server.client = Client::A2a(Http {
                    runtime: Runtime::new()?,
                    client: reqwest::Client::builder().no_proxy().build()?,
                    url: server.printed("URL")?,
                    token: server.printed("Token")?,
                });
            }
        }
        Ok(server)
    }

    fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(
            self.output.read_line(&mut line)? > 0,
            "the server has ended"
        );
        Ok(line)
    }

    fn printed(&mut self, label: &str) -> Result<String> {
        let line = self.line()?;
        let value = line
            .strip_prefix(label)
            .with_context(|| format!("no {label}"))?;
        Ok(value.trim().to_owned())
    }

    /// The result, and the updates of a session that came before it.
    fn ask(&mut self, method: &str, parameters: Value) -> Result<(Value, Vec<Value>)> {
        let request = request(method, parameters);
        let input = self.process.stdin.as_mut().context("no input")?;
        input.write_all(format!("{request}\n").as_bytes())?;
        let mut updates = Vec::new();
        loop {
            let mut message: Value = serde_json::from_str(&self.line()?)?;
            if message["method"].is_null() {
                return Ok((result_of(message)?, updates));
            }
            updates.push(message["params"]["update"].take());
        }
    }

    pub fn call(&mut self, name: &str, arguments: &Value) -> Result<String> {
        match &self.client {
            Client::Mcp => {
                let (result, _) =
                    self.ask("tools/call", json!({"name": name, "arguments": arguments}))?;
                let text = text_of(&result["content"][0])?;
                ensure!(result["isError"] != true, "{name} failed: {text}");
                Ok(text)
            }
            Client::Acp { session } => {
                let prompt = [json!({"type": "text", "text": format!("/{name} {arguments}")})];
                let (_, updates) = self.ask(
                    "session/prompt",
                    json!({"sessionId": session, "prompt": prompt}),
                )?;
                let fenced = text_of(&updates.last().context("no answer")?["content"])?;
                let is_done = updates.iter().any(|it| it["status"] == "completed");
                ensure!(is_done, "{name} failed: {fenced}");
                Ok(fenced.trim().trim_matches('`').trim().to_owned())
            }
            Client::A2a(http) => {
                let parts = [json!({"data": {"operation": name, "arguments": arguments}})];
                let message = json!({"messageId": "1", "role": "ROLE_USER", "parts": parts});
                let result = http.ask("SendMessage", json!({"message": message}))?;
                text_of(&result["message"]["parts"][0])
            }
        }
    }

    pub fn cell(&mut self, sql: &str) -> Result<String> {
        let rows = self.call("query", &json!({"sql": sql}))?;
        Ok(rows.lines().nth(1).context("no row")?.to_owned())
    }

    /// The CPU time includes what the server does after it has answered, such as freeing memory.
    pub fn time(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<Cost> {
        let (before, start) = (self.cpu_when_idle(), Instant::now());
        work(self)?;
        let wall = start.elapsed().as_secs_f64();
        Ok(Cost {
            wall,
            cpu: self.cpu_when_idle() - before,
        })
    }

    fn cpu_when_idle(&self) -> f64 {
        const TICKS_PER_SECOND: f64 = 100.0;
        let ticks = || -> Option<u64> {
            let status = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
            let times = status.rsplit(") ").next()?.split(' ').skip(11).take(2);
            times.map(|it| it.parse::<u64>().ok()).sum()
        };
        loop {
            let earlier = ticks();
            std::thread::sleep(Duration::from_millis(300));
            if ticks() == earlier {
                return earlier.map_or(f64::NAN, |it| it as f64 / TICKS_PER_SECOND);
            }
        }
    }
}
