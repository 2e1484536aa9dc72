//! Varies the requests that an endpoint has answered, to reach the limits of its rules.

mod chance;
mod journey;
mod line;
mod sweep;

use std::rc::Rc;

use anyhow::Result;

use super::answer::Answer;
use super::prober::{Model, Prober};
use super::requests::names_unique_value;
use super::scale::{Hundredths, Scale};
use super::slots::{Case, Slot};
use crate::base::{Map, Set};

/// How many requests in a row may show nothing new before an endpoint is left.
const PATIENCE: usize = 60;
/// Of the numbers in one refusal.
const MAX_HINTS: usize = 4;
/// How often a write that is refused is tried on other rows.
const MAX_RETRIES: usize = 5;

pub struct Search<'p, 'a> {
    prober: &'p mut Prober<'a>,
    random: fastrand::Rng,
    /// The probes whose handler is searched by another route.
    aliases: Set<usize>,
    /// What a journey can go through.
    steps: Rc<[journey::Step]>,
    /// How many more variations the endpoint in hand may get, and how many more journeys.
    allowance: usize,
    journeys: usize,
    /// By probe and name, whether a number may have a fraction.
    scales: Map<(usize, String), Scale>,
    /// By probe, the numbers from refusals that have been tried.
    hinted: Set<(usize, Hundredths)>,
    /// The refusals that no other user got past.
    dead_ends: Set<u64>,
    /// The numbers that the latest responses showed.
    recent_numbers: Vec<Hundredths>,
    made_names: usize,
}

impl<'p, 'a> Search<'p, 'a> {
    pub fn new(prober: &'p mut Prober<'a>) -> Self {
        Self {
            aliases: aliases(prober),
            steps: Rc::default(),
            prober,
            random: fastrand::Rng::with_seed(1),
            allowance: 0,
            journeys: 0,
            scales: Map::default(),
            hinted: Set::default(),
            dead_ends: Set::default(),
            recent_numbers: Vec::new(),
            made_names: 0,
        }
    }

    /// Takes the reads, then the writes, then both again on the data that the writes left.
    pub async fn run(&mut self, variations: usize) -> Result<()> {
        let probes = self.prober.probes;
        let lasting = probes.partition_point(|it| !it.ends_session());
        let reads = Vec::from_iter((0..lasting).filter(|&at| !probes[at].has_effect));
        let has_writes = probes[..lasting].iter().any(|it| it.is_allowed);
        let adding = probes[..lasting].partition_point(|it| !it.has_effect || it.only_adds());
        for at in 0..adding {
            self.explore(at, variations).await?;
        }
        // Batches need rows in every state, which the writes that change rows would use up.
        for at in (adding..lasting).filter(|&at| probes[at].is_sweeping()) {
            self.repeat(at, variations / 6).await?;
        }
        for at in adding..lasting {
            self.explore(at, variations).await?;
        }
        if has_writes {
            self.prober.seen.prefers_latest = true;
            for at in (reads.len()..lasting).filter(|&at| !probes[at].is_sweeping()) {
                self.allow(self.share(at, variations) / 4);
                self.plan_journeys(at);
                self.vary_by_chance(at).await?;
            }
            for at in reads {
                self.allow(self.share(at, variations) / 4);
                self.read_again(at).await?;
            }
        }
        for at in lasting..probes.len() {
            self.prober.open(at).await?;
        }
        Ok(())
    }

    fn share(&self, at: usize, variations: usize) -> usize {
        match self.aliases.contains(&at) {
            true => variations / 20,
            false => variations,
        }
    }

    fn allow(&mut self, variations: usize) {
        (self.allowance, self.journeys) = (variations, variations / 12);
    }

    async fn explore(&mut self, at: usize, variations: usize) -> Result<()> {
        self.prober.open(at).await?;
        self.plan_journeys(at);
        let variations = self.share(at, variations);
        let by_chance = variations / 3;
        self.allow(variations - by_chance);
        self.sweep_models(at).await?;
        self.allow(self.allowance + by_chance);
        self.vary_by_chance(at).await
    }

    /// Those that were accepted come first, and of them those that a person made.
    fn models(&self, at: usize) -> Vec<Model> {
        let mut models = self.prober.findings[at].models.clone();
        models.sort_by_key(|it| (!it.is_accepted, !it.is_recorded));
        models
    }

    /// Sends one variation, and follows where its answer leads. A value on a limit is `notable`.
    async fn attempt(
        &mut self,
        at: usize,
        case: &Case,
        is_notable: bool,
    ) -> Result<Option<Answer>> {
        let Some(rest) = self.allowance.checked_sub(1) else {
            return Ok(None);
        };
        self.allowance = rest;
        let Some(answer) = self.step(at, case).await? else {
            return Ok(None);
        };
        if answer.is_accepted {
            self.follow(at, case, &answer, is_notable).await?;
        } else {
            for case in self.hints(at, case, &answer) {
                self.allowance = self.allowance.saturating_sub(1);
                if let Some(answer) = self.step(at, &case).await?.filter(|it| it.is_accepted) {
                    self.follow(at, &case, &answer, true).await?;
                }
            }
        }
        Ok(Some(answer))
    }

    /// As [`Self::attempt`], but a write that is refused is tried with other ids too, since the
    /// refusal may be about the row and not about the value.
    async fn insist(&mut self, at: usize, case: &Case) -> Result<Option<Answer>> {
        let first = self.attempt(at, case, true).await?;
        let mut ids = self.prober.slots(at, case);
        ids.retain(Slot::is_id);
        let writes = self.prober.probes[at].changes_data(&case.request) && !ids.is_empty();
        if let Some(refusal) = first
            .as_ref()
            .filter(|it| writes && !it.is_accepted && !it.is_denial)
        {
            let mut alike = 0;
            for _ in 0..MAX_RETRIES {
                let other = case.with(
                    ids.iter()
                        .filter_map(|it| Some((it, self.any_alternative(it)?))),
                );
                let Some(answer) = self.attempt(at, &other, true).await? else {
                    break;
                };
                alike += usize::from(answer.behaviour == refusal.behaviour);
                if answer.is_accepted || alike == 2 {
                    break;
                }
            }
        }
        Ok(first)
    }

    /// Sends a request, and reads what it changed.
    async fn step(&mut self, at: usize, case: &Case) -> Result<Option<Answer>> {
        let case = self.renamed(at, case);
        let answer = self.prober.send(&case).await?;
        if let Some(answer) = answer.as_ref().filter(|it| it.is_accepted) {
            self.recent_numbers.clone_from(&answer.numbers);
            if self.prober.probes[at].changes_data(&case.request) {
                self.read_back(at, &case, answer).await?;
            }
        }
        Ok(answer)
    }

    /// What a write has made cannot be made again under the same name. The length stays.
    fn renamed(&mut self, at: usize, case: &Case) -> Case {
        const LETTERS: usize = 3;
        if !self.prober.probes[at].changes_data(&case.request) {
            return case.clone();
        }
        self.made_names += 1;
        let letter = |place| char::from(b'a' + (self.made_names / 26_usize.pow(place) % 26) as u8);
        let start = String::from_iter((0..LETTERS as u32).map(letter));
        let slots = self.prober.slots(at, case);
        let unique = slots.iter().filter(|slot| {
            names_unique_value(&slot.name)
                && slot.takes_any_text()
                && !self.prober.seen.is_given(&slot.value)
        });
        case.with(unique.filter_map(|slot| {
            let (old, rest) = slot.value.split_at_checked(LETTERS)?;
            let is_word = old.bytes().all(|it| it.is_ascii_alphabetic());
            is_word.then(|| (slot, format!("{start}{rest}")))
        }))
    }

    /// A refusal often states the limit. Each number in it is tried, after the value just past it.
    fn hints(&mut self, at: usize, case: &Case, refusal: &Answer) -> Vec<Case> {
        let slots = self.prober.slots(at, case);
        let numeric = slots
            .iter()
            .filter(|slot| !slot.is_id())
            .filter_map(|slot| {
                let scale = self.scale(at, slot);
                Some((
                    slot,
                    scale,
                    scale.point(&slot.value).filter(|_| scale.is_numeric())?,
                ))
            });
        let numeric = Vec::from_iter(numeric);
        let is_echo = |number| {
            slots
                .iter()
                .any(|it| Scale::Amount.point(&it.value) == Some(number))
        };
        let numbers = refusal.numbers.iter().copied().filter(|&it| !is_echo(it));
        let mut cases = Vec::new();
        for number in numbers.take(MAX_HINTS) {
            // It is taken to be about a value unlike those accepted so far, and near to it in size.
            let distance = |&&(slot, ..): &&(&Slot, Scale, i64)| {
                let own = Scale::Amount.point(&slot.value).unwrap_or_default();
                let sizes = [own, number].map(|it| it.abs() + 100);
                let accepted = self.prober.findings[at].accepted.get(&slot.path);
                let is_usual =
                    accepted.is_some_and(|&(least, greatest)| (least..=greatest).contains(&own));
                (
                    is_usual,
                    sizes[0].max(sizes[1]) * 100 / sizes[0].min(sizes[1]),
                )
            };
            let nearest = numeric.iter().min_by_key(distance);
            if let Some(&(slot, scale, own)) = nearest.filter(|_| self.hinted.insert((at, number)))
            {
                let limit = scale.of_number(number).unwrap_or_default();
                let values = [limit + (own - limit).signum(), limit]
                    .map(|point| scale.value(point, &slot.value));
                cases.extend(
                    values
                        .into_iter()
                        .flatten()
                        .map(|it| case.with([(slot, it)])),
                );
            }
        }
        cases
    }

    fn scale(&self, at: usize, slot: &Slot) -> Scale {
        let known = self.scales.get(&(at, slot.name.clone())).copied();
        match Scale::of(&slot.value) {
            Scale::Whole => {
                (known.or(self.prober.probes[at].scale(&slot.name))).unwrap_or(Scale::Whole)
            }
            scale => scale,
        }
    }
}

/// Of the routes to one handler, that with a recorded request is searched, or else the first.
fn aliases(prober: &Prober) -> Set<usize> {
    let mut order = Vec::from_iter(
        (0..prober.probes.len()).filter(|&at| prober.probes[at].hindrance.is_none()),
    );
    order.sort_by_key(|&at| prober.findings[at].models.is_empty());
    let mut handlers = Set::default();
    order.retain(|&at| {
        let endpoint = prober.probes[at].endpoint;
        !handlers.insert((&endpoint.handler, &endpoint.verb))
    });
    order.into_iter().collect()
}
