//! Counts what a run spends, and refuses a request that could pass its limits.

use crate::base::locked;
use std::sync::{Mutex, MutexGuard};

use tokio::sync::Notify;

use super::Model;

#[derive(Clone, Copy, Default)]
pub struct Budget {
    /// Of prompts and answers together.
    pub tokens: Option<usize>,
    /// In the currency of the models' prices.
    pub cost: Option<f64>,
}

#[derive(Clone, Copy, Default)]
pub struct Spent {
    /// Every try counts.
    pub requests: usize,
    pub from_cache: usize,
    pub input_tokens: usize,
    pub output_tokens: usize,
    /// Of the models that have a price.
    pub cost: f64,
}

#[derive(Default)]
pub(super) struct Account {
    budget: Budget,
    state: Mutex<State>,
    released: Notify,
}

#[derive(Default)]
struct State {
    spent: Spent,
    /// The most that each request under way can take, in tokens and in money.
    held: Vec<(usize, f64)>,
}

/// A part of the budget that is set aside until this is dropped.
pub(super) struct Hold<'a>(&'a Account, (usize, f64));

impl Account {
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            ..Self::default()
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    pub fn spent(&self) -> Spent {
        self.state().spent
    }

    pub fn can_count(&self, model: &Model) -> bool {
        self.budget.cost.is_none() || model.price.is_some()
    }

    /// Waits while requests under way may yet leave enough. `None` if the longest answer would not fit.
    pub async fn hold(&self, model: &Model, input: usize) -> Option<Hold<'_>> {
        let most = (
            input + model.max_output,
            model.cost(input, model.max_output).unwrap_or(0.0),
        );
        loop {
            let released = self.released.notified();
            {
                let mut state = self.state();
                let spent = (
                    state.spent.input_tokens + state.spent.output_tokens,
                    state.spent.cost,
                );
                let (tokens, cost) = (state.held.iter().chain([&most]))
                    .fold(spent, |sum, it| (sum.0 + it.0, sum.1 + it.1));
                if self.budget.tokens.is_none_or(|limit| tokens <= limit)
                    && self.budget.cost.is_none_or(|limit| cost <= limit)
                {
                    state.held.push(most);
                    state.spent.requests += 1;
                    return Some(Hold(self, most));
                }
                if state.held.is_empty() {
                    return None;
                }
            }
            released.await;
        }
    }

    pub fn charge(&self, model: &Model, (input, output): (usize, usize)) {
        let spent = &mut self.state().spent;
        spent.input_tokens += input;
        spent.output_tokens += output;
        spent.cost += model.cost(input, output).unwrap_or(0.0);
    }

    pub fn count_cached(&self) {
        self.state().spent.from_cache += 1;
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        let held = &mut self.0.state().held;
        if let Some(position) = held.iter().position(|it| *it == self.1) {
            held.swap_remove(position);
        }
        self.0.released.notify_waiters();
    }
}
