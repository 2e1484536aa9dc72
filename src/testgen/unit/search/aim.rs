//! Makes the next case for a goal, mostly out of the cases that came nearest.

use super::Search;
use super::literals::pick;
use crate::testgen::unit::case::Value;
use crate::testgen::unit::probes::GoalId;

impl Search<'_, '_> {
    pub(super) fn case_for(&mut self, goal: GoalId) -> Option<Value> {
        let method = self.plan.goals[goal].method;
        let (inventor, progress) = (&mut self.inventor, &self.progress[goal]);
        let roots = self.roots_of.get(&method).map_or(&[][..], Vec::as_slice);
        let among = if inventor.chance(60) {
            roots.len().min(2)
        } else {
            roots.len()
        };
        let root = pick(&mut inventor.random, &roots[..among]).copied();
        // The goals just before it in its method are likely to lie on the way.
        let before = self.goals_of[&method]
            .start
            .max(goal.saturating_sub(if inventor.random.bool() { 8 } else { 200 }));
        let neighbour = (0..4).find_map(|_| {
            self.progress[inventor.random.usize(before..=goal)]
                .nearest
                .as_ref()
        });
        let parent = progress.nearest.as_ref().or(neighbour);
        let made = match (parent, inventor.random.u8(..20)) {
            (Some(parent), 0..4) if let Some(sides) = &progress.sides => inventor
                .steered(parent, sides)
                .or_else(|| Some(inventor.varied(parent))),
            (Some(parent), 0..11) => Some(inventor.varied(parent)),
            (Some(parent), 11 | 12) => Some(inventor.varied(neighbour.unwrap_or(parent))),
            (Some(parent), 13) => root.and_then(|root| inventor.continued(parent, root)),
            (Some(parent), 14 | 15) => {
                // What a call has changed often shows only in a later call.
                let types = &self.plan.catalogue.types;
                let ty = &types[pick(&mut inventor.random, &parent.parts)
                    .filter(|_| inventor.random.bool())
                    .unwrap_or(parent)
                    .ty];
                let next = if inventor.random.bool() {
                    &ty.steps
                } else {
                    &ty.observers
                };
                let next = pick(&mut inventor.random, next)
                    .filter(|&&it| self.plan.catalogue.operations[it].method.is_some());
                next.and_then(|&next| inventor.continued(parent, next))
                    .or_else(|| Some(inventor.varied(parent)))
            }
            (_, 16 | 17) | (None, 0..6) => pick(&mut inventor.random, &self.useful)
                .zip(root)
                .and_then(|(other, root)| inventor.continued(other, root)),
            (None, 6..12) => root
                .and_then(|root| self.direct.get(&root))
                .map(|direct| inventor.varied(direct)),
            _ => None,
        };
        made.or_else(|| inventor.case(root?))
    }
}
