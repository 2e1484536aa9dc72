//! Changes one value of a request at a time, and finds the exact points where the answer changes.

use std::collections::BTreeMap;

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
const MAX_NARROWING: usize = 40;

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
        let mut behaviours = BTreeMap::from([(own, usual.behaviour)]);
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
            behaviours.extend(answer.map(|it| (point, it.behaviour)));
        }
        for _ in 0..MAX_NARROWING {
            let neighbours = behaviours.iter().zip(behaviours.iter().skip(1));
            let gaps = neighbours.filter(|((_, low), (_, high))| low != high);
            let points = gaps.filter_map(|((&low, _), (&high, _))| between(low, high));
            let Some(point) = points.min_by_key(|point| (point - own).abs()) else {
                break;
            };
            let Some(case) = at_point(point) else { break };
            let Some(answer) = self.attempt(at, &case, false).await? else {
                break;
            };
            behaviours.insert(point, answer.behaviour);
        }
        Ok(())
    }
}
