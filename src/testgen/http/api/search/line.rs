//! Finds the exact points along one value where the answer changes.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::super::answer::Answer;
use super::super::scale::{Scale, between};
use super::super::slots::{Case, Slot};
use super::Search;

/// Of the requests that look for limits between the first points.
const MAX_NARROWING: usize = 36;
const RECHECK_EVERY: usize = 4;

/// The points that have been tried.
struct Line {
    scale: Scale,
    /// That of the model request.
    start: i64,
    behaviours: BTreeMap<i64, u64>,
    /// The points on and around the numbers in refusals.
    stated: BTreeSet<i64>,
}

impl Line {
    fn note(&mut self, point: i64, answer: &Answer) {
        self.behaviours.insert(point, answer.behaviour);
        let numbers = answer.numbers.iter().filter(|_| !answer.is_accepted);
        let points = numbers.filter_map(|&number| self.scale.of_number(number));
        self.stated
            .extend(points.flat_map(|point| [point - 1, point, point + 1]));
    }

    /// The nearest two neighbours that behave differently, and then the point to try between them.
    fn next_gap(&self) -> Option<[i64; 3]> {
        let neighbours = self.behaviours.iter().zip(self.behaviours.iter().skip(1));
        let gaps = neighbours.filter(|((_, low), (_, high))| low != high);
        let gaps = gaps.filter_map(|((&low, _), (&high, _))| {
            let middle = between(low, high)?;
            let stated = self.stated.range(low + 1..high).next();
            Some([low, high, *stated.unwrap_or(&middle)])
        });
        gaps.min_by_key(|[.., middle]| (middle - self.start).abs())
    }
}

impl Search<'_, '_> {
    pub(super) async fn find_limits(&mut self, at: usize, case: &Case, slot: &Slot) -> Result<()> {
        let Some(usual) = self.attempt(at, case, false).await? else {
            return Ok(());
        };
        let Some(mut line) = self.line(at, case, slot, &usual).await? else {
            return Ok(());
        };
        let scale = line.scale;
        let at_point = |point| Some(case.with([(slot, scale.value(point, &slot.value)?)]));
        let limits = self.prober.probes[at].limits_of(&slot.name);
        let limits = limits.filter_map(|number| scale.of_number(number));
        let on_limits = limits.flat_map(|point| [point + 1, point, point - 1]);
        let spread = scale
            .ladder(line.start)
            .into_iter()
            .map(|point| (point, false));
        for (point, is_limit) in on_limits.map(|point| (point, true)).chain(spread) {
            let answer = match at_point(point).filter(|_| !line.behaviours.contains_key(&point)) {
                Some(case) if is_limit && scale.is_numeric() => self.insist(at, &case).await?,
                Some(case) => self.attempt(at, &case, false).await?,
                None => None,
            };
            if let Some(answer) = answer {
                line.note(point, &answer);
            }
        }
        let is_write = self.prober.probes[at].changes_data(&case.request);
        for turn in 1..=MAX_NARROWING {
            let Some(points) = line.next_gap() else { break };
            // Writes change the data, so the ends of a gap may no longer differ.
            let first = if is_write && turn % RECHECK_EVERY == 0 {
                0
            } else {
                2
            };
            for &point in &points[first..] {
                if let Some(case) = at_point(point)
                    && let Some(answer) = self.attempt(at, &case, false).await?
                {
                    line.behaviours.insert(point, answer.behaviour);
                }
            }
        }
        Ok(())
    }

    /// Asks whether a number may have a fraction. `None` for a code that one more letter spoils.
    async fn line(
        &mut self,
        at: usize,
        case: &Case,
        slot: &Slot,
        usual: &Answer,
    ) -> Result<Option<Line>> {
        let is_usual =
            |answer: Option<Answer>| answer.is_some_and(|it| it.behaviour == usual.behaviour);
        let key = (at, slot.name.clone());
        let is_known =
            self.prober.probes[at].scale(&slot.name).is_some() || self.scales.contains_key(&key);
        match self.scale(at, slot) {
            Scale::Whole if !is_known => {
                let fraction = case.with([(slot, format!("{}.25", slot.value))]);
                let scale = match is_usual(self.attempt(at, &fraction, false).await?) {
                    true => Scale::Amount,
                    false => Scale::Whole,
                };
                self.scales.insert(key, scale);
            }
            Scale::Length => {
                let longer = case.with([(slot, format!("a{}", slot.value))]);
                if !is_usual(self.attempt(at, &longer, false).await?) {
                    return Ok(None);
                }
            }
            _ => {}
        }
        let scale = self.scale(at, slot);
        Ok(scale.point(&slot.value).map(|start| Line {
            scale,
            start,
            behaviours: BTreeMap::from([(start, usual.behaviour)]),
            stated: BTreeSet::new(),
        }))
    }
}
