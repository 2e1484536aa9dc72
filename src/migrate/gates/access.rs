//! What the old system refuses to a stranger, or the scan knows to be guarded, the service must refuse.

use anyhow::Result;

use super::replay::{Tester, Watch};
use super::stage::NewSide;
use super::{Gate, RawTest, Trial};
use crate::base::Map;
use crate::facts::routes::{PARAMETER, split_query};
use crate::host::block_on;
use crate::migrate::handover::{Endpoint, Handover};
use crate::migrate::service::Placement;
use crate::testgen::http::{Replay, Request, Response, Site};

impl Tester<'_> {
    pub(super) fn try_without_login(
        &self,
        replay: &Replay,
        old: &Site,
        new: &NewSide,
        handover: &Handover,
        trial: &Trial,
    ) -> Result<Vec<RawTest>> {
        let mut recorded = Map::default();
        for (exchange, response) in replay
            .recording
            .answered()
            .filter(|(_, it)| it.status < 400 && !it.is_denial())
        {
            let endpoint = self.endpoint_of(&exchange.request, handover);
            recorded.extend(
                endpoint.map(|index| (index, (anonymous(&exchange.request), response.status))),
            );
        }
        let (mut tests, mut watch) = (Vec::new(), Watch::new(new)?);
        block_on(async {
            for (index, endpoint) in handover.endpoints.iter().enumerate() {
                // Only what the replay has just sent is safe to send to the old system again.
                let (request, old_refusal) = match recorded.remove(&index) {
                    Some((request, status)) => {
                        let is_refusal = |it: &Response| {
                            it.is_denial() || it.status != status && (300..400).contains(&it.status)
                        };
                        let refusal = ask(old, &request).await.filter(is_refusal);
                        (request, refusal)
                    }
                    None => (bare_request(endpoint), None),
                };
                let is_guarded = match endpoint.placement {
                    Placement::Left(_) => false,
                    Placement::Closed(_) => true,
                    Placement::Moved => endpoint.needs_login || old_refusal.is_some(),
                };
                if !is_guarded {
                    continue;
                }
                let Some(answer) = ask(&new.direct, &request).await else {
                    continue;
                };
                let ran_handler =
                    trial.ran_handler(endpoint, &trial.members_hit(&watch.take_hits()?));
                let is_open = match ran_handler {
                    _ if answer.is_denial()
                        || old_refusal
                            .as_ref()
                            .is_some_and(|it| it.status == answer.status) =>
                    {
                        false
                    }
                    Some(true) => true,
                    // Such as a login form in place of the page.
                    Some(false) if answer.status < 400 => false,
                    None if answer.status < 400 && old_refusal.is_some() => true,
                    // An error may have come before any check.
                    _ => continue,
                };
                let failure = format!(
                    "it needs a login, and the service answers {} without one",
                    answer.status
                );
                tests.push(RawTest {
                    failure: is_open.then_some(failure),
                    endpoint: Some(index),
                    is_refusal: true,
                    ..RawTest::failed(Gate::Access, &endpoint.label, String::new())
                });
            }
            Ok(tests)
        })
    }
}

async fn ask(site: &Site, request: &Request) -> Option<Response> {
    let answer = site.send(request).await.ok()?;
    Some(Response::new(answer.status, answer.headers, &answer.body))
}

fn anonymous(request: &Request) -> Request {
    let mut request = request.clone();
    ["cookie", "authorization"]
        .into_iter()
        .for_each(|name| request.headers.remove(name));
    request
}

fn bare_request(endpoint: &Endpoint) -> Request {
    let (path, query) = split_query(&endpoint.path);
    let target = format!("{path}?{query}");
    let target = PARAMETER
        .replace_all(target.trim_end_matches('?'), "1")
        .replace('*', "1");
    Request {
        method: endpoint.verb.replace("ANY", "GET"),
        ..Request::get(&target)
    }
}
