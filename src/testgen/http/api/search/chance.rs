//! Changes several values of a request at once, by a seeded chance.

use anyhow::Result;

use super::super::scale::Scale;
use super::super::slots::{Case, Slot};
use super::{PATIENCE, Search};

const MAX_CHANGES: usize = 4;

impl Search<'_, '_> {
    pub(super) async fn vary_by_chance(&mut self, at: usize) -> Result<()> {
        let mut idle = 0;
        while self.allowance > 0 && idle < PATIENCE {
            let models = &self.prober.findings[at].models;
            let count = models.len();
            // Of three, one that was accepted, or else the first.
            let drawn = (0..3).filter_map(|_| self.random.choice(models));
            let Some(model) = drawn.min_by_key(|it| !it.is_accepted) else {
                break;
            };
            let model = model.case.clone();
            let slots = self.prober.slots(at, &model);
            let changes = self.random.usize(1..=MAX_CHANGES);
            let mut case = self.varied(at, &model, &slots, changes);
            if self.random.u8(..4) == 0
                && let Some(&session) = self.random.choice(&self.prober.findings[at].admitted)
                && session != case.session
            {
                case = self.prober.as_user(&case.request, session);
            }
            self.attempt(at, &case, false).await?;
            let is_new = self.prober.findings[at].models.len() > count;
            // One value is soon exhausted, and many are not.
            idle = if is_new {
                0
            } else {
                idle + usize::from(self.random.usize(..slots.len() + 1) < 3)
            };
        }
        Ok(())
    }

    pub(super) fn varied(
        &mut self,
        at: usize,
        case: &Case,
        slots: &[Slot],
        changes: usize,
    ) -> Case {
        case.with((0..changes).filter_map(|_| {
            let slot = self.random.choice(slots)?;
            Some((slot, self.any_value(at, slot)?))
        }))
    }

    pub(super) fn any_alternative(&mut self, slot: &Slot) -> Option<String> {
        let values = self.prober.seen.alternatives(slot);
        // The rows that were there first stay likely, however many the search has added.
        let reach = self.random.usize(1..=values.len().max(1));
        let from_start = self.random.usize(..reach);
        let position = if self.random.bool() {
            from_start
        } else {
            values.len().checked_sub(from_start + 1)?
        };
        values.get(position).map(|&it| it.clone())
    }

    fn any_value(&mut self, at: usize, slot: &Slot) -> Option<String> {
        let scale = self.scale(at, slot);
        let own = scale.point(&slot.value)?;
        let point = match scale {
            _ if slot.value == "true" || slot.value == "false" => {
                return Some(self.random.bool().to_string());
            }
            _ if slot.is_id() => return self.any_alternative(slot),
            Scale::Length => return self.any_alternative(slot),
            Scale::Date => {
                let reach = 10_i64.pow(self.random.u32(1..=4));
                own + self.random.i64(-reach..=reach)
            }
            Scale::Amount | Scale::Whole => self.any_number(at, slot, scale, own),
        };
        scale.value(point, &slot.value)
    }

    /// On or next to a number that is known, or else one of about the usual size with any digits.
    fn any_number(&mut self, at: usize, slot: &Slot, scale: Scale, own: i64) -> i64 {
        let probe = &self.prober.probes[at];
        let known = match self.random.u8(..10) {
            0 => probe.limits_of(&slot.name).collect(),
            1 => probe.limits.iter().map(|it| it.number).collect(),
            2 | 3 => self.recent_numbers.clone(),
            _ => Vec::new(),
        };
        if let Some(point) = self.random.choice(known).and_then(|it| scale.of_number(it)) {
            return point + [-1, 0, 0, 1][self.random.usize(..4)];
        }
        let unit = scale.of_number(100).unwrap_or(1);
        let factor = 10_f64.powf((self.random.f64() - self.random.f64()) * 1.5);
        let point = (own.abs().max(3 * unit) as f64 * factor).ceil() as i64;
        // Halves are where ways of rounding differ.
        match self.random.bool() {
            true => point,
            false => (point - point % (unit / 2).max(1)).max(1),
        }
    }
}
