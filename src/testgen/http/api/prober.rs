//! Sends requests to the old system, records the answers, and keeps what they show of each endpoint.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use jiff::Timestamp;

use super::super::fields;
use super::super::message::{Headers, Request, Response};
use super::super::pinned::Endpoints;
use super::super::placeholder::{self, PLACEHOLDER, SECRET};
use super::super::player::Player;
use super::super::recorder::Recorder;
use super::super::secrets::may_name_password;
use super::answer::Answer;
use super::probe::{Probe, names_logout};
use super::scale::{Hundredths, hundredths};
use super::seen::{Seen, followed};
use super::slots::{Case, Slot, slots};
use crate::base::{Map, Set};

/// A session, and the headers that say who it is.
pub struct User {
    pub session: usize,
    pub headers: Headers,
}

/// A request that others are modelled on.
#[derive(Clone)]
pub struct Model {
    pub case: Case,
    pub is_accepted: bool,
    /// A person made it.
    pub is_recorded: bool,
}

/// What is known of one endpoint.
#[derive(Default)]
pub struct Findings {
    /// The recorded requests, and those that met a new behaviour or had a new input accepted.
    pub models: Vec<Model>,
    behaviours: Set<u64>,
    /// By slot, the least and greatest number that was accepted there; both 0 for other values.
    pub accepted: Map<String, (Hundredths, Hundredths)>,
    /// The sessions that it has answered with anything but a denial.
    pub admitted: Vec<usize>,
    pub requests: usize,
    pub statuses: BTreeSet<u16>,
    /// After a request that got no answer, it is sent no more.
    pub error: Option<anyhow::Error>,
}

pub struct Prober<'a> {
    pub player: Player<'a>,
    pub recorder: Recorder,
    endpoints: &'a Endpoints<'a>,
    pub probes: &'a [Probe<'a>],
    /// By label.
    positions: Map<String, usize>,
    /// In the order of `probes`.
    pub findings: Vec<Findings>,
    pub seen: Seen,
    /// Those that logged in, then one that did not.
    pub users: Vec<User>,
    /// The recorded writes in their order, with the position of each one's probe.
    pub recorded_writes: Vec<(usize, Model)>,
    /// What has been answered since the system's data last changed.
    answered: Map<(usize, Vec<String>), Answer>,
}

/// A right or wrong one, or a PIN.
pub fn holds_password(request: &Request) -> bool {
    let names = request
        .texts()
        .take(2)
        .flat_map(|text| placeholder::names(text));
    let mut words = names
        .filter_map(|name| name.strip_prefix(SECRET))
        .flat_map(|name| name.split('_'));
    words.any(|word| word == "WRONG" || may_name_password(word))
}

impl<'a> Prober<'a> {
    pub fn new(
        player: Player<'a>,
        recorder: Recorder,
        endpoints: &'a Endpoints<'a>,
        probes: &'a [Probe<'a>],
        seen: Seen,
    ) -> Self {
        Self {
            player,
            recorder,
            endpoints,
            probes,
            positions: probes
                .iter()
                .map(|it| it.endpoint.label())
                .zip(0..)
                .collect(),
            findings: probes.iter().map(|_| Findings::default()).collect(),
            seen,
            users: Vec::new(),
            recorded_writes: Vec::new(),
            answered: Map::default(),
        }
    }

    pub fn position(&self, request: &Request) -> Option<usize> {
        let endpoint = self.endpoints.of_request(request)?;
        self.positions.get(&endpoint.label()).copied()
    }

    pub fn slots(&self, at: usize, case: &Case) -> Vec<Slot> {
        slots(&case.request, self.probes[at].endpoint)
    }

    /// The request as another user would send it.
    pub fn as_user(&self, request: &Request, session: usize) -> Case {
        let mut request = request.clone();
        let headers = &mut request.headers.0;
        let own = self.users.iter().filter(|user| user.session == session);
        headers.retain(|(_, value)| !PLACEHOLDER.is_match(value));
        headers.extend(own.flat_map(|user| user.headers.0.iter().cloned()));
        Case { request, session }
    }

    /// `None` if it may not be sent, or got no answer. A made-up value can turn a URL into that of
    /// another endpoint, so each request is checked.
    pub async fn send(&mut self, case: &Case) -> Result<Option<Answer>> {
        let request = &case.request;
        let Some(at) = self.position(request) else {
            return Ok(None);
        };
        if !self.probes[at].may_send(request) || self.findings[at].error.is_some() {
            return Ok(None);
        }
        let texts = request.texts().chain([&request.method]);
        let key = (case.session, texts.cloned().collect());
        if let Some(known) = self.answered.get(&key) {
            return Ok(Some(known.clone()));
        }
        let response = match self.exchange(case).await? {
            Ok(response) => response,
            Err(error) => {
                let is_down = format!("{error:#}").starts_with("cannot connect");
                ensure!(
                    !is_down || !self.recorder.recording.exchanges.is_empty(),
                    error
                );
                self.findings[at].error = Some(error);
                return Ok(None);
            }
        };
        self.findings[at].requests += 1;
        self.findings[at].statuses.insert(response.status);
        let answer = self.learn(Some(at), case, &response, false);
        if answer.is_accepted && self.probes[at].changes_data(request) {
            self.answered.clear();
        } else {
            let new_ids = Vec::new();
            self.answered.insert(
                key,
                Answer {
                    new_ids,
                    ..answer.clone()
                },
            );
        }
        Ok(Some(answer))
    }

    /// The inner error is the system's, and costs only its endpoint.
    pub async fn exchange(&mut self, case: &Case) -> Result<Result<Response>> {
        let response = match self.player.send(case.session, &case.request).await {
            Ok((_, response)) => response,
            Err(error) => return Ok(Err(error)),
        };
        let (request, session) = (case.request.clone(), Some(case.session));
        let exchange = (self.recorder).add(request, Some(response), Timestamp::now(), session)?;
        Ok(Ok(exchange.response.clone().expect("it was given one")))
    }

    /// `at` is the position of the request's probe.
    pub fn learn(
        &mut self,
        at: Option<usize>,
        case: &Case,
        response: &Response,
        is_recorded: bool,
    ) -> Answer {
        let (request, url) = (&case.request, &self.recorder.recording.url);
        let slots = at.map(|at| self.slots(at, case)).unwrap_or_default();
        let fields = fields::of_response(response);
        let sent = Vec::from_iter(slots.iter().map(|slot| slot.value.as_str()));
        let mut answer = Answer::new(response, &fields, &sent);
        answer.location = (response.headers.get("location"))
            .and_then(|link| followed(link, &request.target, url));
        if is_recorded && !holds_password(request) {
            self.seen.take_sent(&slots);
        }
        if answer.is_accepted {
            answer.new_ids = (self.seen).take_in(&request.target, &fields, self.endpoints, url);
        }
        let Some(at) = at else {
            return answer;
        };
        let findings = &mut self.findings[at];
        if !answer.is_denial && !findings.admitted.contains(&case.session) {
            findings.admitted.push(case.session);
        }
        let mut is_new = findings.behaviours.insert(answer.behaviour) && !answer.is_denial;
        for slot in slots.iter().filter(|_| answer.is_accepted) {
            let number = hundredths(&slot.value).unwrap_or_default();
            is_new |= !findings.accepted.contains_key(&slot.path);
            let range = findings
                .accepted
                .entry(slot.path.clone())
                .or_insert((number, number));
            *range = (range.0.min(number), range.1.max(number));
        }
        // A password under another name could lock an account, and a logout would end the session.
        let is_safe =
            !holds_password(request) && !request.texts().take(2).any(|it| names_logout(it));
        let is_usable = is_safe && self.probes[at].may_send(request);
        if is_usable && (is_new || is_recorded && (!answer.is_denial || !slots.is_empty())) {
            let model = Model {
                case: case.clone(),
                is_accepted: answer.is_accepted,
                is_recorded,
            };
            if is_recorded && self.probes[at].changes_data(request) {
                self.recorded_writes.push((at, model.clone()));
            }
            if findings.models.iter().all(|it| it.case != *case) {
                findings.models.push(model);
            }
        }
        answer
    }
}
