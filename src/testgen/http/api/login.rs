//! Replays the recording that logs in, for its sessions and as models.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::super::carry;
use super::super::message::{Headers, Request};
use super::super::placeholder::{self, PLACEHOLDER};
use super::super::player::credentials;
use super::super::recording::{Exchange, Recording};
use super::super::secrets::looks_random;
use super::probe::{names_login, names_logout};
use super::prober::{Prober, User, holds_password};
use super::slots::Case;

/// What a session has done with its password.
enum Standing {
    LoggedIn(Case),
    LoggedOut(Case),
    /// It has sent one elsewhere too, perhaps to change it.
    Unknown,
}

impl Standing {
    fn after(earlier: Option<Self>, case: Case) -> Option<Self> {
        let target = &case.request.target;
        match earlier {
            Some(Self::LoggedIn(login)) if names_logout(target) => Some(Self::LoggedOut(login)),
            earlier if !holds_password(&case.request) => earlier,
            Some(Self::LoggedIn(login) | Self::LoggedOut(login))
                if login.request.target == *target =>
            {
                Some(Self::LoggedIn(case))
            }
            None if names_login(target) => Some(Self::LoggedIn(case)),
            _ => Some(Self::Unknown),
        }
    }
}

impl Prober<'_> {
    /// The login's exchanges start the new recording, so that it can be replayed alone.
    pub async fn log_in(&mut self, login: &Recording) -> Result<()> {
        let lines = login.to_lines()?;
        self.player.vault.reserve(&String::from_utf8_lossy(&lines));
        let credentials = credentials(login);
        let wrong = credentials.iter().filter(|it| it.is_wrong && !it.is_cookie);
        let wrong = Vec::from_iter(wrong.map(|it| placeholder::of(it.name)));
        let mut standings = BTreeMap::new();
        for step in carry::steps(login) {
            let (exchange, name) = (step.exchange, step.exchange.name());
            let Some(recorded) = &exchange.response else {
                continue;
            };
            let (_, mut response) = self.player.play(&step).await?;
            let (status, expected) = (response.status, recorded.status);
            ensure!(
                status == expected,
                "the login failed: request {name} got {status}, not {expected}"
            );
            // Sent again and again, a wrong credential could lock an account.
            if (exchange.request.texts()).any(|text| wrong.iter().any(|it| text.contains(it))) {
                continue;
            }
            self.player.accept_ids(&step);
            self.player.vault.redact_response(&mut response);
            let (mut request, session) = (exchange.request.clone(), exchange.session);
            self.put_live_ids(request.texts_mut());
            self.add_user(session, &request);
            let case = Case { request, session };
            self.learn(self.position(&case.request), &case, &response, true);
            if status < 400 {
                let standing = Standing::after(standings.remove(&session), case);
                standings.extend(standing.map(|it| (session, it)));
            }
        }
        let last = login.exchanges.iter().map(|it| it.session).max();
        self.add_user(last.unwrap_or(0) + 1, &Request::default());
        self.recorder.vault = std::mem::take(&mut self.player.vault);
        for credential in credentials {
            self.recorder.vault.occupy(credential.name);
        }
        let mut start = login.clone();
        self.put_live_ids(start.exchanges.iter_mut().flat_map(Exchange::texts_mut));
        self.recorder.start_with(&start)?;
        // Without this, the role of whoever logged out would go untested.
        for standing in standings.values() {
            if let Standing::LoggedOut(login) = standing {
                self.exchange(login).await??;
            }
        }
        Ok(())
    }

    fn add_user(&mut self, session: usize, request: &Request) {
        let headers = request.headers.0.iter().cloned();
        let telling =
            headers.filter(|(name, value)| name != "referer" && PLACEHOLDER.is_match(value));
        let headers = Headers(telling.collect());
        self.users.retain(|user| user.session != session);
        self.users.push(User { session, headers });
    }

    /// The random ids of the recording are not those that this run was given.
    fn put_live_ids<'t>(&self, texts: impl Iterator<Item = &'t mut String>) {
        for text in texts {
            for (recorded, live) in self.player.renamed.iter().filter(|it| looks_random(&it.0)) {
                if text.contains(recorded) {
                    *text = text.replace(recorded, live);
                }
            }
        }
    }
}
