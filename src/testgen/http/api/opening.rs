//! The first requests to an endpoint, which its declared inputs decide.

use anyhow::Result;
use jiff::Timestamp;

use super::super::message::Request;
use super::answer::Answer;
use super::prober::Prober;

const MAX_REQUESTS: usize = 32;
const MAX_EXAMPLES: usize = 2;

impl Prober<'_> {
    /// Sends typical values, then each input's edge values in turn. What may not be sent becomes a draft.
    pub async fn open(&mut self, at: usize) -> Result<()> {
        let probe = &self.probes[at];
        let models = self.findings[at].models.iter();
        let examples = models.filter(|it| it.is_accepted && it.is_recorded);
        let examples = examples.take(MAX_EXAMPLES).map(|it| &it.case.request);
        let openings = probe.openings(examples, &self.seen);
        let Some(mut base) = openings.last() else {
            return Ok(());
        };
        if probe.hindrance.is_some() {
            let (request, session) = (probe.request(&openings[0]), self.users[0].session);
            (self.recorder).add(request, None, Timestamp::now(), Some(session))?;
            return Ok(());
        }
        let mut sessions = self.findings[at].admitted.clone();
        sessions.extend(self.users.iter().map(|user| user.session));
        let mut is_accepted = false;
        for values in &openings {
            let answer = self
                .send_as_first_admitted(&mut sessions, &probe.request(values))
                .await?;
            if !is_accepted && answer.is_some_and(|it| it.is_accepted) {
                (base, is_accepted) = (values, true);
            }
        }
        let label = probe.endpoint.label();
        let links = self.seen.links_to(&label);
        let variants = probe.variants(base, &self.seen).into_iter();
        let requests = Vec::from_iter(
            (links.map(|link| Request::get(link)))
                .chain(variants.map(|values| probe.request(&values)))
                .take(MAX_REQUESTS - openings.len()),
        );
        for request in &requests {
            self.send_as_first_admitted(&mut sessions, request).await?;
        }
        // Who is kept out is behaviour too.
        for user in 0..self.users.len() {
            if !probe.ends_session() || user + 1 == self.users.len() {
                let case = self.as_user(&probe.request(base), self.users[user].session);
                self.send(&case).await?;
            }
        }
        Ok(())
    }

    /// Drops the sessions that are turned away, but not the last.
    async fn send_as_first_admitted(
        &mut self,
        sessions: &mut Vec<usize>,
        request: &Request,
    ) -> Result<Option<Answer>> {
        loop {
            let answer = self.send(&self.as_user(request, sessions[0])).await?;
            if !answer.as_ref().is_some_and(|it| it.is_denial) || sessions.len() == 1 {
                return Ok(answer);
            }
            sessions.remove(0);
        }
    }
}
