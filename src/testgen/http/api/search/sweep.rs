//! Changes one value of a request at a time, and finds the exact points where the answer changes.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::super::prober::Model;
use super::super::scale::{Scale, between};
use super::super::seen::from_both_ends;
use super::super::slots::{Case, Slot};
use super::Search;
use crate::base::{Set, distinct};

/// From each end of those known for one slot.
const ALTERNATIVES: usize = 8;
/// Of the requests that look for limits along one slot.
const MAX_NARROWING: usize = 36;
const RECHECK_EVERY: usize = 4;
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
        // Numbers come before other ids, which could leave no row for a write to work on.
        sweeps.sort_by_key(|(is_repeat, _, slot)| (*is_repeat, slot.is_id()));
        for (is_repeat, Model { case, .. }, slot) in sweeps {
            if slot.is_id() || Scale::of(&slot.value) == Scale::Length {
                for value in self.alternatives(&slot) {
                    self.attempt(at, &case.with([(&slot, value)]), false)
                        .await?;
                }
            }
            let is_free_text = slot.takes_any_text() && !self.prober.seen.is_given(&slot.value);
            if is_free_text
                && !is_repeat
                && Scale::of(&slot.value) != Scale::Date
                && (slot.is_id() || Scale::of(&slot.value) == Scale::Length)
            {
                self.sweep_check_digits(at, case, &slot).await?;
            }
            let is_swept = match Scale::of(&slot.value) {
                Scale::Length => is_free_text && !is_repeat,
                _ => !slot.is_id(),
            };
            if is_swept {
                self.sweep(at, case, &slot).await?;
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
                let values = from_both_ends(values, self.allowance / 2);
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
        if slot.takes_any_text() && !value.bytes().all(|it| it.is_ascii_digit()) {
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

    async fn sweep(&mut self, at: usize, case: &Case, slot: &Slot) -> Result<()> {
        let Some(usual) = self.attempt(at, case, false).await? else {
            return Ok(());
        };
        let key = (at, slot.name.clone());
        let is_undeclared = self.prober.probes[at].scale(&slot.name).is_none();
        if self.scale(at, slot) == Scale::Whole && is_undeclared && !self.scales.contains_key(&key)
        {
            let fraction = case.with([(slot, format!("{}.25", slot.value))]);
            let answer = self.attempt(at, &fraction, false).await?;
            let is_taken = answer.is_some_and(|it| it.behaviour == usual.behaviour);
            self.scales.insert(
                key,
                if is_taken {
                    Scale::Amount
                } else {
                    Scale::Whole
                },
            );
        }
        let scale = self.scale(at, slot);
        let Some(own) = scale.point(&slot.value) else {
            return Ok(());
        };
        let at_point = |point| Some(case.with([(slot, scale.value(point, &slot.value)?)]));
        if let Some(longer) = at_point(own + 1).filter(|_| scale == Scale::Length) {
            // A code that one more letter spoils has no limit of length to find.
            let answer = self.attempt(at, &longer, false).await?;
            if answer.is_none_or(|it| it.behaviour != usual.behaviour) {
                return Ok(());
            }
        }
        let mut behaviours = BTreeMap::from([(own, usual.behaviour)]);
        // The points on and around the numbers in refusals.
        let mut stated = BTreeSet::new();
        let limits = self.prober.probes[at].limits_of(&slot.name);
        let limits = limits.filter_map(|number| scale.of_number(number));
        let on_limits = limits.flat_map(|point| [point + 1, point, point - 1]);
        let points = on_limits.map(|point| (point, true));
        for (point, is_limit) in points.chain(scale.ladder(own).into_iter().map(|it| (it, false))) {
            let answer = match at_point(point).filter(|_| !behaviours.contains_key(&point)) {
                Some(case) if is_limit && scale.is_numeric() => self.insist(at, &case).await?,
                Some(case) => self.attempt(at, &case, false).await?,
                None => None,
            };
            if let Some(answer) = answer {
                behaviours.insert(point, answer.behaviour);
                let numbers = answer.numbers.iter().filter(|_| !answer.is_accepted);
                let points = numbers.filter_map(|&number| scale.of_number(number));
                stated.extend(points.flat_map(|point| [point - 1, point, point + 1]));
            }
        }
        let is_write = self.prober.probes[at].changes_data(&case.request);
        for turn in 1..=MAX_NARROWING {
            let neighbours = behaviours.iter().zip(behaviours.iter().skip(1));
            let gaps = neighbours.filter(|((_, low), (_, high))| low != high);
            let gaps = gaps.filter_map(|((&low, _), (&high, _))| {
                let middle = between(low, high)?;
                Some((
                    low,
                    *stated.range(low + 1..high).next().unwrap_or(&middle),
                    high,
                ))
            });
            let Some((low, middle, high)) = gaps.min_by_key(|(_, middle, _)| (middle - own).abs())
            else {
                break;
            };
            // Writes change the data, so the ends of a gap may no longer differ.
            let ends = [low, high]
                .into_iter()
                .filter(|_| is_write && turn % RECHECK_EVERY == 0);
            for point in ends.chain([middle]) {
                let Some(case) = at_point(point) else {
                    return Ok(());
                };
                let Some(answer) = self.attempt(at, &case, false).await? else {
                    return Ok(());
                };
                behaviours.insert(point, answer.behaviour);
            }
        }
        Ok(())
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
