//! One exchange with a provider, through genai.

use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use genai::adapter::AdapterKind;
use genai::chat::{
    self, ChatMessage, ChatOptions, ChatRequest, ChatResponse, JsonSpec, StopReason, ToolResponse,
};
use genai::resolver::{AuthData, Endpoint};
use genai::{ModelIden, ServiceTarget, webc};
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use url::Host;

use super::{Message, Model, Provider, Reply, Request, tokens_in};
use crate::base::Map;
use crate::base::locked;

/// Why an exchange gave no reply. Each text follows the server's address in a sentence.
pub enum Fault {
    /// Another try may do better, after the wait that the server asks for.
    Passing(String, Option<Duration>),
    /// Another try of this request would end the same way.
    OfRequest(String),
    /// So would any other request.
    OfModel(String),
}

pub struct Exchange {
    pub outcome: Result<Reply, Fault>,
    /// Input and output, as the server counts them or else by estimate.
    pub tokens: (usize, usize),
}

pub struct Wire {
    /// By origin. Each is made at first use, since loading the certificates takes time.
    clients: Mutex<Map<url::Origin, Arc<genai::Client>>>,
    timeout: Duration,
}

impl Wire {
    pub fn new(timeout: Duration) -> Self {
        Self {
            clients: Mutex::default(),
            timeout,
        }
    }

    fn client(&self, model: &Model) -> Result<Arc<genai::Client>> {
        let mut clients = locked(&self.clients);
        if let Some(client) = clients.get(&model.url.origin()) {
            return Ok(client.clone());
        }
        // A redirect would carry the key and the prompt to an address that the user did not give.
        let builder = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        let builder = builder
            .timeout(self.timeout)
            .connect_timeout(Duration::from_secs(20));
        // What is meant for this machine goes through no proxy.
        let builder = match (is_local(model), model.url.scheme()) {
            (true, "http") => builder.no_proxy().tls_certs_only([]),
            (true, _) => builder.no_proxy(),
            (false, _) => builder,
        };
        let client = Arc::new(
            genai::Client::builder()
                .with_reqwest(builder.build()?)
                .build()?,
        );
        clients.insert(model.url.origin(), client.clone());
        Ok(client)
    }

    pub async fn exchange(&self, model: &Model, request: &Request) -> Exchange {
        let client = match self.client(model) {
            Ok(client) => client,
            Err(error) => {
                return Exchange {
                    outcome: Err(Fault::OfModel(format!("cannot be reached ({error:#})"))),
                    tokens: (0, 0),
                };
            }
        };
        let options = options(model, request);
        match client
            .exec_chat(target(model), chat_request(request), Some(&options))
            .await
        {
            Ok(response) => read(response, model, request),
            Err(error) => {
                // A server that did not refuse the request may well have charged for it.
                let is_charged = match web_error(&error) {
                    Some(webc::Error::Reqwest(cause)) => !cause.is_connect(),
                    _ => error.status().is_none(),
                };
                Exchange {
                    tokens: (if is_charged { request.tokens() } else { 0 }, 0),
                    outcome: Err(self.fault(&error)),
                }
            }
        }
    }

    /// genai's own messages are not shown, since they quote the URL and the whole request.
    fn fault(&self, error: &genai::Error) -> Fault {
        let passing = |what: &str| Fault::Passing(what.to_owned(), None);
        match (web_error(error), error) {
            (
                Some(webc::Error::ResponseFailedStatus {
                    status,
                    body,
                    headers,
                }),
                _,
            ) => refusal(*status, body, headers),
            (Some(webc::Error::Reqwest(cause)), _) if cause.is_connect() => {
                let causes =
                    std::iter::successors(std::error::Error::source(cause), |it| it.source());
                let root = causes.last().map(ToString::to_string).unwrap_or_default();
                passing(&format!("cannot be reached ({root})"))
            }
            (Some(webc::Error::Reqwest(cause)), _) if cause.is_timeout() => passing(&format!(
                "gave no answer within {} s",
                self.timeout.as_secs()
            )),
            (Some(webc::Error::Reqwest(_)), _) => passing("broke off its answer"),
            (Some(webc::Error::ResponseFailedNotJson { .. }), _) => {
                Fault::OfModel("answered with something other than JSON; check the URL".to_owned())
            }
            (Some(_), _) => passing("answered with JSON that is cut off or broken"),
            (None, genai::Error::ChatResponseGeneration { cause, .. }) => {
                Fault::OfRequest(format!("gave an answer that cannot be read ({cause})"))
            }
            (None, _) => Fault::OfRequest("cannot be sent a request of this form".to_owned()),
        }
    }
}

fn web_error(error: &genai::Error) -> Option<&webc::Error> {
    match error {
        genai::Error::WebModelCall { webc_error, .. } => Some(webc_error),
        _ => None,
    }
}

fn is_local(model: &Model) -> bool {
    match model.url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn target(model: &Model) -> ServiceTarget {
    let key = model.key.clone();
    let with_header = |header: Option<(&str, String)>| {
        let mut url = model.url.clone();
        url.set_path(&format!("{}chat/completions", model.url.path()));
        let headers = Vec::from_iter(header).into();
        (
            AdapterKind::OpenAI,
            AuthData::RequestOverride {
                url: url.into(),
                headers,
            },
        )
    };
    let (adapter, auth) = match model.provider {
        Provider::Openai => with_header(key.map(|key| ("authorization", format!("Bearer {key}")))),
        Provider::Azure => with_header(key.map(|key| ("api-key", key))),
        Provider::Anthropic => (
            AdapterKind::Anthropic,
            AuthData::Key(key.unwrap_or_default()),
        ),
        Provider::Gemini => (AdapterKind::Gemini, AuthData::Key(key.unwrap_or_default())),
    };
    ServiceTarget {
        endpoint: Endpoint::from_owned(model.url.as_str()),
        model: ModelIden::new(adapter, model.id.as_str()),
        auth,
    }
}

fn options(model: &Model, request: &Request) -> ChatOptions {
    let mut options = ChatOptions::default().with_normalize_reasoning_content(true);
    options.temperature = model.temperature;
    let is_compatible_server = model.provider == Provider::Openai && !model.is_providers_own;
    options = match model.provider {
        // Their reasoning models refuse `max_tokens`, and a deployment's name does not tell its model.
        Provider::Openai | Provider::Azure if !is_compatible_server => {
            options.with_extra_body(json!({"max_completion_tokens": model.max_output}))
        }
        _ => options.with_max_tokens(u32::try_from(model.max_output).unwrap_or(u32::MAX)),
    };
    // Several servers refuse a schema together with tools.
    match request
        .schema
        .clone()
        .filter(|_| model.takes_schemas && request.tools.is_empty())
    {
        Some(mut schema) => {
            if !is_compatible_server {
                remove_bounds(&mut schema);
            }
            options.with_response_format(JsonSpec::new("answer", schema))
        }
        None => options,
    }
}

/// Bounds keep a small local model from running on, but hosted services refuse some of them.
fn remove_bounds(schema: &mut Value) {
    if let Value::Object(keywords) = schema {
        keywords.retain(|name, value| {
            !(value.is_number() && (name.starts_with("min") || name.starts_with("max")))
        });
        keywords.values_mut().for_each(remove_bounds);
    }
}

fn chat_request(request: &Request) -> ChatRequest {
    let messages = request.messages.iter().map(|message| match message {
        Message::User(text) => ChatMessage::user(text),
        Message::Model(reply) => ChatMessage::assistant(reply.0.clone()),
        Message::Results(results) => {
            let responses = results
                .iter()
                .map(|(call, text)| ToolResponse::new(&call.id, text).with_fn_name(&call.name));
            Vec::from_iter(responses).into()
        }
    });
    let tools = request.tools.iter().map(|tool| {
        chat::Tool::new(tool.name.as_str())
            .with_description(&tool.description)
            .with_schema(tool.schema.clone())
    });
    let chat = ChatRequest::new(messages.collect()).with_system(&request.system);
    if request.tools.is_empty() {
        chat
    } else {
        chat.with_tools(tools)
    }
}

fn read(response: ChatResponse, model: &Model, request: &Request) -> Exchange {
    let reply = Reply(response.content);
    let counted = |tokens: Option<i32>| usize::try_from(tokens?).ok().filter(|&it| it > 0);
    let tokens = (
        counted(response.usage.prompt_tokens).unwrap_or_else(|| request.tokens()),
        counted(response.usage.completion_tokens).unwrap_or_else(|| tokens_in(&reply.text())),
    );
    let outcome = match response.stop_reason {
        Some(StopReason::MaxTokens(_)) => Err(format!(
            "cut off its answer at the limit of {} tokens; raise the model's max-output",
            model.max_output
        )),
        Some(StopReason::ContentFilter(reason)) => Err(format!("declined to answer ({reason})")),
        _ if reply.text().trim().is_empty() && reply.calls().is_empty() => {
            Err("gave an empty answer".to_owned())
        }
        _ => Ok(reply),
    };
    Exchange {
        outcome: outcome.map_err(Fault::OfRequest),
        tokens,
    }
}

fn refusal(status: StatusCode, body: &str, headers: &HeaderMap) -> Fault {
    let body: Value = serde_json::from_str(body).unwrap_or_default();
    let error = &body["error"];
    let mut what = format!("answered {}", status.as_u16());
    if let Some(message) = error["message"]
        .as_str()
        .or(error.as_str())
        .or(status.canonical_reason())
    {
        what += &format!(": {message}");
    }
    match status.as_u16() {
        429 if error["code"] == "insufficient_quota" => Fault::OfModel(what),
        408 | 409 | 429 | 500.. => Fault::Passing(what, asked_wait(headers, error)),
        300..=399 => Fault::OfModel(what + "; Bridge follows no redirect, so give the final URL"),
        401..=405 | 407 => Fault::OfModel(what),
        _ => Fault::OfRequest(what),
    }
}

/// Azure asks in milliseconds, Gemini in the body, and the others in seconds or with a date.
fn asked_wait(headers: &HeaderMap, error: &Value) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let seconds =
        |text: &str| Duration::try_from_secs_f64(text.trim_end_matches('s').parse().ok()?).ok();
    let until = |date| {
        httpdate::parse_http_date(date)
            .ok()?
            .duration_since(SystemTime::now())
            .ok()
    };
    let mut details = error["details"].as_array().into_iter().flatten();
    (header("retry-after-ms")
        .and_then(seconds)
        .map(|it| it / 1_000))
    .or_else(|| header("retry-after").and_then(|text| seconds(text).or_else(|| until(text))))
    .or_else(|| details.find_map(|detail| seconds(detail["retryDelay"].as_str()?)))
}
