//! The recording proxy, which stands in for the old system and forwards to it alone.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use axum::body::Body;
use axum::extract::State;
use axum::http::{self, StatusCode};
use axum::response::IntoResponse;
use jiff::Timestamp;
use tokio::net::TcpListener;
use tokio::sync::{RwLock, mpsc};
use url::Position;

use super::message::{Content, MAX_BODY_BYTES, Request, Response};
use super::recorder::Recorder;
use super::recording::{Exchange, Recording};
use super::site::{Answer, Site, below, headers_of, origin, readdress, readdress_text};
use crate::base::locked;
use crate::host::block_on;
use crate::scan::OutputFolder;

/// How long requests that are under way may take once the recording is stopped.
const GRACE: Duration = Duration::from_secs(3);

pub enum Event<'a> {
    Listening(SocketAddr),
    Recorded(&'a Exchange),
    /// Why a request got no answer from the old system.
    Failed(&'a anyhow::Error),
}

struct Proxy {
    site: Site,
    address: SocketAddr,
    recorder: Mutex<Recorder>,
    tell: Box<dyn Fn(Event) + Send + Sync>,
    under_way: RwLock<()>,
    write_failures: mpsc::UnboundedSender<anyhow::Error>,
}

/// Records until the process is interrupted.
pub fn record(
    site: Site,
    listen: &str,
    folder: OutputFolder,
    tell: impl Fn(Event) + Send + Sync + 'static,
) -> Result<Recording> {
    let recorder = Mutex::new(Recorder::new(folder, &site.url)?);
    block_on(async {
        let listener = (TcpListener::bind(listen).await)
            .with_context(|| format!("cannot listen on {listen}"))?;
        let address = listener.local_addr()?;
        let target = (
            site.url.host_str().unwrap_or_default(),
            site.url.port_or_known_default(),
        );
        ensure!(
            !is_local(target.0) || target.1 != Some(address.port()),
            "the proxy would forward to itself; listen on another port"
        );
        let (write_failures, mut write_failure) = mpsc::unbounded_channel();
        let (tell, under_way) = (Box::new(tell), RwLock::new(()));
        let proxy = Arc::new(Proxy {
            site,
            address,
            recorder,
            tell,
            under_way,
            write_failures,
        });
        let router = axum::Router::new()
            .fallback(handle)
            .with_state(proxy.clone());
        let interruption = interruption()?;
        (proxy.tell)(Event::Listening(address));
        tokio::select! {
            served = axum::serve(listener, router) => served?,
            Some(failure) = write_failure.recv() => return Err(failure),
            () = interruption => {}
        }
        let _finished = tokio::time::timeout(GRACE, proxy.under_way.write()).await;
        let recorder = locked(&proxy.recorder);
        let exchanges = recorder.recording.exchanges.clone();
        Ok(Recording {
            url: proxy.site.url.clone(),
            exchanges,
        })
    })
}

#[cfg(unix)]
fn interruption() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn interruption() -> Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}

fn is_local(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}

async fn handle(
    State(proxy): State<Arc<Proxy>>,
    request: http::Request<Body>,
) -> http::Response<Body> {
    // In a task of its own, so that what the old system did is recorded even if the client leaves.
    let forwarding = tokio::spawn(async move {
        let _under_way = proxy.under_way.read().await;
        let Some(front) = proxy.front(&request) else {
            let refusal = format!("This proxy forwards only to {}\n", proxy.site.url);
            return (StatusCode::FORBIDDEN, refusal).into_response();
        };
        proxy
            .forward(&front, request)
            .await
            .unwrap_or_else(|error| {
                (proxy.tell)(Event::Failed(&error));
                (StatusCode::BAD_GATEWAY, format!("Bridge: {error:#}\n")).into_response()
            })
    });
    (forwarding.await).unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

impl Proxy {
    /// The origin that the client addressed. `None` if that is some other system, or a name that
    /// a page elsewhere has pointed at the loopback address.
    fn front(&self, request: &http::Request<Body>) -> Option<String> {
        let header = request
            .headers()
            .get("host")
            .and_then(|host| host.to_str().ok());
        let named = request.uri().authority().map(|it| it.as_str()).or(header);
        let authority = named.map_or_else(|| self.address.to_string(), str::to_owned);
        let host = authority.parse::<http::uri::Authority>().ok()?;
        let is_old_system = authority == self.site.url[Position::BeforeHost..Position::AfterPort];
        let is_own = match request.uri().authority() {
            Some(_) => is_local(host.host()) && host.port_u16() == Some(self.address.port()),
            None => is_local(host.host()) || !self.address.ip().is_loopback(),
        };
        (request.method() != http::Method::CONNECT && (is_own || is_old_system))
            .then(|| format!("http://{authority}"))
    }

    async fn forward(
        &self,
        front: &str,
        request: http::Request<Body>,
    ) -> Result<http::Response<Body>> {
        let (head, body) = request.into_parts();
        let body = (axum::body::to_bytes(body, MAX_BODY_BYTES).await).map_err(|_| {
            anyhow!(
                "the request was cut off, or is over {} MB",
                MAX_BODY_BYTES >> 20
            )
        })?;
        let path = head.uri.path_and_query().map_or("/", |path| path.as_str());
        let target = below(&self.site.url, path).unwrap_or(path);
        let mut request = Request::new(
            head.method.as_str(),
            target,
            headers_of(&head.headers),
            &body,
        );
        let back = origin(&self.site.url);
        for text in request.texts_mut() {
            *text = readdress_text(text, front, &back);
        }
        let at = Timestamp::now();
        let answer = self.site.send(&request).await?;
        let response = Response::new(answer.status, answer.headers.clone(), &answer.body);
        let is_text = matches!(response.content, Content::Text(_));
        // A thread of the pool, as reading a large page would hold up the other requests.
        tokio::task::block_in_place(|| {
            let mut recorder = locked(&self.recorder);
            match recorder.add(request, Some(response), at, None) {
                Ok(exchange) => (self.tell)(Event::Recorded(exchange)),
                Err(failure) => drop(self.write_failures.send(failure)),
            }
        });
        for_client(answer, is_text, &back, front)
    }
}

/// Points links and cookies at the proxy, so that a browser stays with it.
fn for_client(
    answer: Answer,
    is_text: bool,
    back: &str,
    front: &str,
) -> Result<http::Response<Body>> {
    let mut response = http::Response::builder().status(answer.status);
    for (name, value) in answer.headers.without_transport().0 {
        let value = match name.as_str() {
            "strict-transport-security" | "alt-svc" => continue,
            "set-cookie" => {
                let is_kept = |(position, part): &(usize, &str)| {
                    let part = part.trim().to_ascii_lowercase();
                    *position == 0
                        || !(part == "secure"
                            || part == "samesite=none"
                            || part.starts_with("domain="))
                };
                Vec::from_iter(
                    value
                        .split(';')
                        .enumerate()
                        .filter(is_kept)
                        .map(|(_, part)| part),
                )
                .join(";")
            }
            _ => readdress_text(&value, back, front),
        };
        response = response.header(name, value.as_bytes());
    }
    let body = if is_text {
        readdress(&answer.body, back, front)
    } else {
        answer.body
    };
    Ok(response.body(body.into())?)
}
