//! Changes one value of a request at a time.

use anyhow::Result;

use super::super::super::secrets::looks_random;
use super::super::prober::Model;
use super::super::scale::Scale;
use super::super::seen::from_both_ends;
use super::super::slots::{Case, Slot};
use super::Search;
use crate::base::{Set, distinct};

/// From each end of those known for one slot.
const ALTERNATIVES: usize = 8;

const MIN_CHECKED_DIGITS: usize = 6;

impl Search<'_, '_> {
    /// Each slot is swept once for each user, and again on each recorded request while the allowance lasts.
    pub(super) async fn sweep_models(&mut self, at: usize) -> Result<()> {
        let (models, mut swept) = (self.models(at), Set::default());
        let mut sweeps = Vec::new();
        for model in &models {
            for slot in self.prober.slots(at, &model.case) {
                let is_first = swept.insert((slot.path.clone(), model.case.session));
                if is_first && (model.is_accepted || model.is_recorded || !models[0].is_accepted) {
                    sweeps.push((false, model, slot));
                } else if model.is_recorded && self.scale(at, &slot) != Scale::Length {
                    sweeps.push((true, model, slot));
                }
            }
        }
        // Ids come last, since a write on each could leave no row to work on.
        sweeps.sort_by_key(|(is_repeat, _, slot)| (*is_repeat, slot.is_id()));
        for (is_repeat, Model { case, .. }, slot) in sweeps {
            self.sweep(at, case, &slot, is_repeat).await?;
        }
        Ok(())
    }

    async fn sweep(&mut self, at: usize, case: &Case, slot: &Slot, is_repeat: bool) -> Result<()> {
        let is_text = Scale::of(&slot.value) == Scale::Length;
        if !is_text && !slot.is_id() {
            return self.find_limits(at, case, slot).await;
        }
        for value in self.alternatives(slot) {
            self.attempt(at, &case.with([(slot, value)]), false).await?;
        }
        if !is_repeat && slot.takes_any_text() && !self.prober.seen.is_given(&slot.value) {
            self.sweep_check_digits(at, case, slot).await?;
            if is_text {
                self.find_limits(at, case, slot).await?;
            }
        }
        Ok(())
    }

    /// Every row is read, to pin what the writes did.
    pub(super) async fn read_again(&mut self, at: usize) -> Result<()> {
        let mut models = self.models(at);
        models.retain(|it| it.is_accepted && !it.case.request.is_write());
        let mut cases = Vec::new();
        if let Some(Model { case, .. }) = models.first() {
            for slot in self.prober.slots(at, case).iter().filter(|it| it.is_id()) {
                let values = self.prober.seen.alternatives(slot);
                let values = from_both_ends(values, (self.allowance / 2).max(2));
                cases.extend(
                    values
                        .into_iter()
                        .map(|value| case.with([(slot, value.clone())])),
                );
            }
        }
        let first = models.into_iter().take(ALTERNATIVES).map(|it| it.case);
        for case in Vec::from_iter(first.chain(cases)) {
            self.prober.send(&case).await?;
        }
        Ok(())
    }

    /// Other values of its kind, and its own as a person might mistype it.
    fn alternatives(&self, slot: &Slot) -> Vec<String> {
        let value = &slot.value;
        let mut values = match value.as_str() {
            "true" | "false" => return vec![(value == "false").to_string()],
            _ => Vec::from_iter(
                from_both_ends(self.prober.seen.alternatives(slot), ALTERNATIVES)
                    .into_iter()
                    .cloned(),
            ),
        };
        // A replay could not carry a random id that is spelt otherwise.
        if slot.takes_any_text()
            && !looks_random(value)
            && !value.bytes().all(|it| it.is_ascii_digit())
        {
            let middle = String::from_iter(value.chars().skip(1).take(3));
            values.extend([
                value.to_lowercase(),
                value.to_uppercase(),
                format!(" {value} "),
                middle,
            ]);
        }
        distinct(values.into_iter().filter(|it| it != value))
    }

    /// If a change to its last digit changes the answer, it has check digits, and all are tried.
    async fn sweep_check_digits(&mut self, at: usize, case: &Case, slot: &Slot) -> Result<()> {
        let digits = slot.value.bytes().filter(u8::is_ascii_digit).count();
        let split = slot
            .value
            .split_at_checked(slot.value.len().saturating_sub(2));
        let split = split.and_then(|(start, end)| Some((start, end.parse::<u8>().ok()?)));
        let Some((start, own)) = split.filter(|_| digits >= MIN_CHECKED_DIGITS) else {
            return Ok(());
        };
        let mut behaviours = Set::default();
        for offset in 0..100 {
            let value = format!("{start}{:02}", (own + offset) % 100);
            let answer = self.attempt(at, &case.with([(slot, value)]), false).await?;
            behaviours.extend(answer.map(|it| it.behaviour));
            if offset > 0 && behaviours.len() < 2 {
                break;
            }
        }
        Ok(())
    }
}
