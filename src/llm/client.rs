//! The only way to a model: masked, cached, logged, retried and within a budget.

use std::fmt;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};
use serde_json::json;
use tokio::sync::Semaphore;

use super::budget::Account;
use super::journal::Journal;
use super::wire::{Fault, Wire};
use super::{Budget, Model, Models, Reply, Request, Spent};
use crate::base::Map;
use crate::base::locked;
use crate::scan::OutputFolder;
use crate::source::{MASK, Masked};

const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// After this many requests in a row have failed, a model is not asked again.
const MAX_FAILURES: u32 = 5;
/// A shorter key is a placeholder, such as `none`, and may be a word of the code.
const MIN_KEY_BYTES: usize = 8;
const MAX_MESSAGE_BYTES: usize = 400;

pub struct Options {
    pub budget: Budget,
    /// Requests under way at once.
    pub concurrency: usize,
    /// For one try.
    pub timeout: Duration,
    pub retries: u32,
    /// Whether answers in the cache are passed over.
    pub is_fresh: bool,
}

#[derive(Clone, Debug)]
pub enum Failure {
    OverBudget,
    /// The model will not be asked again in this run.
    Unavailable(String),
    /// Of this request alone.
    Failed(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OverBudget => out.write_str(
                "what is left of the budget does not cover a prompt and its longest answer",
            ),
            Self::Unavailable(reason) | Self::Failed(reason) => out.write_str(reason),
        }
    }
}

impl std::error::Error for Failure {}

pub struct Client {
    options: Options,
    wire: Wire,
    journal: Journal,
    account: Account,
    turns: Semaphore,
    keys: Vec<String>,
    /// By address and id.
    health: Mutex<Map<String, Health>>,
}

#[derive(Clone, Default)]
struct Health {
    failures: u32,
    given_up: Option<String>,
    /// The end of the wait that its server has asked for.
    resumes: Option<Instant>,
}

fn identity(model: &Model) -> String {
    format!("{} at {}", model.id, model.address())
}

impl Client {
    /// `folder` takes the cache and the log.
    pub fn new(models: &Models, folder: OutputFolder, options: Options) -> Result<Self> {
        let mut keys = models.keys();
        keys.retain(|key| key.len() >= MIN_KEY_BYTES);
        Ok(Self {
            wire: Wire::new(options.timeout),
            journal: Journal(folder),
            account: Account::new(options.budget),
            turns: Semaphore::new(options.concurrency),
            health: Mutex::default(),
            keys,
            options,
        })
    }

    /// Finds before any work starts what would fail every request.
    pub fn check(&self, model: &Model) -> Result<()> {
        ensure!(
            self.account.can_count(model),
            "--max-cost needs a price for {} in the file of models",
            model.id
        );
        model.check_key()
    }

    pub fn spent(&self) -> Spent {
        self.account.spent()
    }

    pub fn concurrency(&self) -> usize {
        self.options.concurrency
    }

    /// The request as it would be sent.
    pub fn masked(&self, mut request: Request) -> Request {
        request
            .texts_mut()
            .for_each(|text| *text = Masked::new(&self.without_keys(text)).into_string());
        request
    }

    fn without_keys(&self, text: &str) -> String {
        self.keys
            .iter()
            .fold(text.to_owned(), |text, key| text.replace(key, MASK))
    }

    /// What [`Self::ask`] would give without sending anything.
    pub fn recall(&self, model: &Model, request: &Request) -> Option<Reply> {
        let is_wanted = !self.options.is_fresh;
        is_wanted.then(|| self.journal.recall(model, &self.masked(request.clone())))?
    }

    /// `read` takes a reply apart, or tells the model what is wrong with it. The model then has one
    /// more try. Only a reply that can be read is cached.
    pub async fn ask<T>(
        &self,
        model: &Model,
        request: &Request,
        read: impl Fn(&Reply) -> Result<T, String>,
    ) -> Result<T, Failure> {
        if let Some(answer) = self
            .recall(model, request)
            .and_then(|reply| read(&reply).ok())
        {
            self.account.count_cached();
            return Ok(answer);
        }
        let request = self.masked(request.clone());
        let mut reply = self.send(model, &request).await?;
        if let Err(complaint) = read(&reply) {
            let mut again = request.clone();
            again.add_to_last(&format!("An earlier answer could not be used: {complaint}. Keep to the form that was asked for."));
            reply = self.send(model, &again).await?;
        }
        let answer = read(&reply).map_err(|complaint| {
            Failure::Failed(self.message(
                model,
                &format!("twice gave an answer that cannot be used: {complaint}"),
            ))
        })?;
        self.journal
            .remember(model, &request, reply)
            .map_err(unavailable)?;
        Ok(answer)
    }

    fn message(&self, model: &Model, what: &str) -> String {
        let what = Masked::new(&self.without_keys(what));
        format!(
            "{} {}",
            identity(model),
            &what[..what.floor_char_boundary(MAX_MESSAGE_BYTES)]
        )
    }

    fn healths(&self) -> MutexGuard<'_, Map<String, Health>> {
        locked(&self.health)
    }

    fn with_health<T>(&self, model: &Model, change: impl FnOnce(&mut Health) -> T) -> T {
        change(self.healths().entry(identity(model)).or_default())
    }

    async fn send(&self, model: &Model, request: &Request) -> Result<Reply, Failure> {
        self.check(model).map_err(unavailable)?;
        if request.tokens() > model.room() {
            let (tokens, room) = (request.tokens(), model.room());
            let what = format!(
                "has room for {room} tokens and the prompt needs about {tokens}; give it a larger window"
            );
            return Err(Failure::Failed(self.message(model, &what)));
        }
        let _turn = self.turns.acquire().await;
        let mut tries = 0;
        let (what, is_hopeless) = loop {
            tries += 1;
            match self.try_once(model, request).await? {
                Ok(reply) => {
                    self.with_health(model, |health| health.failures = 0);
                    return Ok(reply);
                }
                Err(Fault::Passing(what, Some(wait))) if wait > LONGEST_WAIT => {
                    break (
                        format!("asks for a wait of {} s, having {what}", wait.as_secs()),
                        true,
                    );
                }
                Err(Fault::Passing(_, asked)) if tries <= self.options.retries => {
                    let doubled = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(tries - 1));
                    let wait = asked.unwrap_or(
                        doubled
                            .min(LONGEST_WAIT)
                            .mul_f64(1.0 + fastrand::f64() / 2.0),
                    );
                    self.with_health(model, |it| {
                        it.resumes = it.resumes.max(Some(Instant::now() + wait))
                    });
                }
                Err(Fault::Passing(what, _) | Fault::OfRequest(what)) => break (what, false),
                Err(Fault::OfModel(what)) => break (what, true),
            }
        };
        let reason = self.message(model, &what);
        Err(self.with_health(model, |health| {
            health.failures += 1;
            if !is_hopeless && health.failures < MAX_FAILURES {
                return Failure::Failed(reason);
            }
            Failure::Unavailable(health.given_up.get_or_insert(reason).clone())
        }))
    }

    async fn try_once(
        &self,
        model: &Model,
        request: &Request,
    ) -> Result<Result<Reply, Fault>, Failure> {
        loop {
            match self.with_health(model, |health| health.clone()) {
                Health {
                    given_up: Some(reason),
                    ..
                } => return Err(Failure::Unavailable(reason)),
                Health {
                    resumes: Some(time),
                    ..
                } if time > Instant::now() => tokio::time::sleep_until(time.into()).await,
                _ => break,
            }
        }
        let _hold = self
            .account
            .hold(model, request.tokens())
            .await
            .ok_or(Failure::OverBudget)?;
        let id = format!("{:08x}", fastrand::u32(..));
        // It is logged first, so that nothing leaves unlogged however the run ends.
        let sent = json!({
            "id": id, "time": httpdate::fmt_http_date(SystemTime::now()), "purpose": request.purpose,
            "model": model.id, "url": model.address(), "request": request,
        });
        self.journal.log(&sent).map_err(unavailable)?;
        let exchange = self.wire.exchange(model, request).await;
        self.account.charge(model, exchange.tokens);
        let outcome = exchange.outcome.map(|reply| {
            let hidden = serde_json::from_str(&self.without_keys(&json!(reply).to_string()));
            hidden.unwrap_or(Reply(MASK.into()))
        });
        let mut received = json!({"id": id, "input_tokens": exchange.tokens.0, "output_tokens": exchange.tokens.1});
        match &outcome {
            Ok(reply) => received["reply"] = json!(reply),
            Err(Fault::Passing(what, _) | Fault::OfRequest(what) | Fault::OfModel(what)) => {
                received["failure"] = self.message(model, what).into();
            }
        }
        self.journal.log(&received).map_err(unavailable)?;
        Ok(outcome)
    }
}

fn unavailable(error: anyhow::Error) -> Failure {
    Failure::Unavailable(format!("{error:#}"))
}
