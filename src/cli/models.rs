//! The options of every command that can ask a model.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;

use super::user_data;
use crate::base::{counted, number};
use crate::llm::agents::Agent;
use crate::llm::{Budget, CODER, Client, JOURNAL_FOLDER, Models, Options, Phase, REVIEWER, Spent};
use crate::migrate::repair::ModelStaff;
use crate::scan::OutputFolder;

const MODELS_FILE: &str = "models.yaml";

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Models")]
pub struct ModelOptions {
    /// The model, or ROLE=NAME for one role: a name at BRIDGE_MODEL_URL or in the file of models, or openai:, anthropic:, gemini: or azure: and a name
    #[arg(long = "model", value_name = "NAME")]
    pub choices: Vec<String>,
    /// The file of models [default: models.yaml in the user's data folder]
    #[arg(long, value_name = "FILE")]
    models: Option<PathBuf>,
    /// The most tokens to spend, prompts and answers together
    #[arg(long, value_name = "TOKENS")]
    budget: Option<usize>,
    /// The most money to spend, at the prices in the file of models
    #[arg(long, value_name = "AMOUNT")]
    max_cost: Option<f64>,
    /// How many requests may be under way at once
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=64))]
    concurrency: u8,
    /// How long to wait for one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    model_timeout: u32,
    /// How often to try again after a stall or a passing error
    #[arg(long, value_name = "N", default_value_t = 3)]
    retries: u8,
    /// Ask again what the cache could answer
    #[arg(long)]
    fresh: bool,
}

impl ModelOptions {
    /// For a phase in which these `roles` are at work. No file is looked for beside a scan or in a
    /// tree: it could send the user's keys anywhere.
    pub fn models(&self, phase: Phase, roles: &[&str], agents: &[Agent]) -> Result<Models> {
        let file = self.models.clone().or_else(|| in_data_folder(MODELS_FILE));
        let models = Models::read(file.as_deref(), &self.choices)?;
        let agents = Vec::from_iter(agents.iter().map(|agent| agent.name.as_str()));
        models.check_roles(phase, roles, &agents)?;
        Ok(models)
    }

    /// `None` without `--model`: a default in the file of models does not send code anywhere by itself.
    pub fn staff(
        &self,
        phase: Phase,
        tokens: usize,
        output: &Path,
        scanned: &Path,
    ) -> Result<Option<ModelStaff>> {
        if self.choices.is_empty() {
            return Ok(None);
        }
        let models = self.models(phase, &[CODER, REVIEWER], &agents(None)?)?;
        let bounded = Self {
            budget: self.budget.or(Some(tokens)),
            ..self.clone()
        };
        let client = bounded.client(&models, output, scanned)?;
        ModelStaff::new(
            client,
            models.for_role(phase, CODER)?,
            models.for_role(phase, REVIEWER)?,
        )
        .map(Some)
    }

    /// The cache and the log go into a folder inside `output`, which must lie outside `scanned`.
    pub fn client(&self, models: &Models, output: &Path, scanned: &Path) -> Result<Client> {
        ensure!(
            self.max_cost.is_none_or(|cost| cost >= 0.0),
            "--max-cost must be a number from 0"
        );
        let options = Options {
            budget: Budget {
                tokens: self.budget,
                cost: self.max_cost,
            },
            concurrency: self.concurrency.into(),
            timeout: Duration::from_secs(self.model_timeout.into()),
            retries: self.retries.into(),
            is_fresh: self.fresh,
        };
        Client::new(
            models,
            OutputFolder::outside(&output.join(JOURNAL_FOLDER), scanned)?,
            options,
        )
    }
}

/// Bridge's agents, and the user's own: those in `folder`, or else in the data folder.
pub fn agents(folder: Option<PathBuf>) -> Result<Vec<Agent>> {
    Agent::all(folder.or_else(|| in_data_folder("agents")).as_deref())
}

fn in_data_folder(name: &str) -> Option<PathBuf> {
    Some(user_data::folder().ok()?.join(name)).filter(|path| path.exists())
}

/// A sentence for the end of a run.
pub fn spending(spent: Spent) -> String {
    let cost = match spent.cost > 0.0 {
        true => format!(", costing {:.4}", spent.cost),
        false => String::new(),
    };
    format!(
        "Sent {} ({} tokens in, {} out{cost}); {} came from the cache.",
        counted(spent.requests, "request"),
        number(spent.input_tokens),
        number(spent.output_tokens),
        counted(spent.from_cache, "answer"),
    )
}
