//! What follows a write: the reads that show its effect, and the later steps of what it made.

use anyhow::Result;

use super::super::super::message::Request;
use super::super::answer::Answer;
use super::super::prober::Model;
use super::super::seen::Id;
use super::super::slots::{Case, Slot};
use super::{PATIENCE, Search};
use crate::base::Set;

/// How many steps in a row may be refused before a journey ends.
const MAX_REFUSALS: usize = 5;
const MAX_STEPS: usize = 30;
/// Of the reads after a write that changes many rows.
const MAX_READS: usize = 8;

pub struct Step {
    at: usize,
    model: Model,
    slots: Vec<Slot>,
}

impl Search<'_, '_> {
    /// A write such as the end of a day goes further each time that it runs.
    pub(super) async fn repeat(&mut self, at: usize, times: usize) -> Result<()> {
        if times > 0 && self.models(at).is_empty() && self.prober.probes[at].is_allowed {
            self.prober.open(at).await?;
        }
        let Some(model) = self.models(at).into_iter().find(|it| it.is_accepted) else {
            return Ok(());
        };
        let known = |search: &Self| -> usize {
            (search.prober.findings.iter().map(|it| it.models.len())).sum()
        };
        let mut idle = 0;
        for _ in 0..times {
            let before = known(self);
            self.step(at, &model.case).await?;
            idle = if known(self) > before { 0 } else { idle + 1 };
            if idle == PATIENCE {
                break;
            }
        }
        Ok(())
    }

    pub(super) async fn read_back(
        &mut self,
        at: usize,
        case: &Case,
        answer: &Answer,
    ) -> Result<()> {
        let (probes, mut reads) = (self.prober.probes, Vec::new());
        if let Some(link) = &answer.location {
            let read = self.prober.as_user(&Request::get(link), case.session);
            let is_read = self
                .prober
                .position(&read.request)
                .is_some_and(|it| !probes[it].has_effect);
            reads.extend(is_read.then_some(read));
        }
        let mut related =
            Vec::from_iter((0..probes.len()).filter(|&it| probes[it].shows(&probes[at])));
        self.random.shuffle(&mut related);
        let count = match probes[at].is_sweeping() {
            true => MAX_READS,
            false => usize::from(answer.numbers.is_empty() || self.random.u8(..3) == 0),
        };
        let ids = self.ids_of(at, case, answer);
        let related = related.into_iter().filter_map(|read| {
            let models = self.prober.findings[read].models.iter();
            let usable =
                Vec::from_iter(models.filter(|it| it.is_accepted && !it.case.request.is_write()));
            let model = &self.random.choice(usable)?.case;
            let slots = self.prober.slots(read, model);
            let known = self.with_ids(model, &slots, &ids);
            // Another row's page would not show this write.
            known.or_else(|| {
                (ids.is_empty() || !slots.iter().any(Slot::is_id)).then(|| model.clone())
            })
        });
        reads.extend(Vec::from_iter(related.take(count)));
        for read in reads.iter().rev() {
            if let Some(answer) = self.prober.send(read).await? {
                self.recent_numbers = answer.numbers;
            }
        }
        Ok(())
    }

    /// The ids that a write was given, then those that it made.
    fn ids_of(&self, at: usize, case: &Case, answer: &Answer) -> Vec<Id> {
        let slots = self.prober.slots(at, case).into_iter();
        let given = slots.flat_map(|slot| {
            let kinds = self.prober.seen.kinds(&slot).into_iter();
            kinds.map(move |kind| (kind, slot.value.clone()))
        });
        given.chain(answer.new_ids.iter().cloned()).collect()
    }

    /// `None` if the request takes none of these ids. Of two of a kind, the later counts.
    fn with_ids(&self, case: &Case, slots: &[Slot], ids: &[Id]) -> Option<Case> {
        let changes = Vec::from_iter(slots.iter().filter_map(|slot| {
            let kinds = self.prober.seen.kinds(slot);
            let (_, id) = ids.iter().rfind(|(kind, _)| kinds.contains(kind))?;
            Some((slot, id.clone()))
        }));
        (!changes.is_empty()).then(|| case.with(changes))
    }

    /// Takes the recorded writes in their order, then one for each endpoint that has none.
    pub(super) fn plan_journeys(&mut self, origin: usize) {
        let prober = &*self.prober;
        if !prober.probes[origin].is_allowed {
            return;
        }
        let mut writes = prober.recorded_writes.clone();
        let recorded: Set<usize> = writes.iter().map(|(at, _)| *at).collect();
        for (at, probe) in prober.probes.iter().enumerate() {
            let is_write = probe.has_effect && probe.is_allowed && !probe.ends_session();
            if is_write && !self.aliases.contains(&at) && !recorded.contains(&at) {
                let untried = || {
                    let openings = probe.openings([].into_iter(), &prober.seen);
                    let case =
                        prober.as_user(&probe.request(openings.first()?), prober.users[0].session);
                    Some(Model {
                        case,
                        is_accepted: true,
                        is_recorded: false,
                    })
                };
                let model = self.models(at).into_iter().next().or_else(untried);
                writes.extend(model.map(|model| (at, model)));
            }
        }
        let steps = writes.into_iter().map(|(at, model)| Step {
            at,
            slots: prober.slots(at, &model.case),
            model,
        });
        self.steps = steps.collect();
    }

    /// Takes what a write made through the other writes that take its id, leaving some out by chance.
    pub(super) async fn follow(
        &mut self,
        origin: usize,
        case: &Case,
        answer: &Answer,
        is_notable: bool,
    ) -> Result<()> {
        let probes = self.prober.probes;
        let has_made = probes[origin].changes_data(&case.request) && !answer.new_ids.is_empty();
        if !has_made || self.journeys == 0 || !is_notable && self.random.u8(..4) > 0 {
            return Ok(());
        }
        self.journeys -= 1;
        let (mut ids, mut made) = (self.ids_of(origin, case, answer), answer.new_ids.clone());
        let diligence = [1.0, 1.0, 0.85, 0.6][self.random.usize(..4)];
        // Some stop short, to leave rows in every state.
        let length = self.random.usize(1..=MAX_STEPS);
        let (mut refusals, mut taken, mut is_past_origin) = (0, 0, false);
        for &Step {
            at,
            ref model,
            ref slots,
        } in &*self.steps.clone()
        {
            is_past_origin |= at == origin;
            let Some(mut case) = self
                .with_ids(&model.case, slots, &ids)
                .filter(|_| at != origin)
            else {
                continue;
            };
            let takes_made = self.with_ids(&model.case, slots, &made).is_some();
            let chance = match takes_made || is_past_origin && refusals == 0 {
                true if probes[at].ends_things => 0.25,
                true => diligence,
                false => 0.1,
            };
            if self.random.f64() >= chance {
                continue;
            }
            if self.random.u8(..3) == 0 {
                let mut values = self.prober.slots(at, &case);
                values.retain(|slot| !slot.is_id());
                case = self.varied(at, &case, &values, 1);
            }
            match self.take_step(at, &case, model.is_accepted).await? {
                Some(answer) => {
                    refusals = 0;
                    ids.extend(answer.new_ids.iter().cloned());
                    made.extend(answer.new_ids);
                }
                None => refusals += usize::from(model.is_accepted),
            }
            taken += 1;
            if refusals == MAX_REFUSALS || taken == length {
                break;
            }
        }
        Ok(())
    }

    /// Returns the answer that accepted it. A step that was accepted once is tried at the limit that
    /// its refusal states, and by the other users, as some rules depend on who asks.
    async fn take_step(
        &mut self,
        at: usize,
        case: &Case,
        was_accepted: bool,
    ) -> Result<Option<Answer>> {
        let refusal = match self.step(at, case).await? {
            Some(refusal) if !refusal.is_accepted => refusal,
            other => return Ok(other),
        };
        let mut cases = self.hints(at, case, &refusal);
        if was_accepted && !self.dead_ends.contains(&refusal.behaviour) {
            let sessions = self.prober.users.iter().map(|user| user.session);
            let others = sessions.filter(|&session| session != case.session);
            cases.extend(others.map(|session| self.prober.as_user(&case.request, session)));
        }
        for case in &cases {
            if let Some(answer) = self.step(at, case).await?.filter(|it| it.is_accepted) {
                return Ok(Some(answer));
            }
        }
        self.dead_ends
            .extend(was_accepted.then_some(refusal.behaviour));
        Ok(None)
    }
}
