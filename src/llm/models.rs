//! Which model does which work, where it is, and which key goes there.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use url::Url;

use crate::base::distinct;

const URL_VARIABLE: &str = "BRIDGE_MODEL_URL";
const KEY_VARIABLE: &str = "BRIDGE_MODEL_KEY";
const EVERY_ROLE: &str = "default";
const MIN_WINDOW: usize = 1_024;

/// The roles of the phases that write code. Every other role is an agent's name.
pub const CODER: &str = "coder";
pub const REVIEWER: &str = "reviewer";

/// A command that can ask a model.
#[derive(Clone, Copy)]
pub enum Phase {
    Explain,
    Ask,
    Translate,
    Migrate,
}

impl Phase {
    const ALL: [Self; 4] = [Self::Explain, Self::Ask, Self::Translate, Self::Migrate];

    fn name(self) -> &'static str {
        match self {
            Self::Explain => "explain",
            Self::Ask => "ask",
            Self::Translate => "translate",
            Self::Migrate => "migrate",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Provider {
    /// Or any server that is compatible with it.
    #[default]
    Openai,
    Anthropic,
    Gemini,
    Azure,
}

impl Provider {
    const ALL: [Self; 4] = [Self::Openai, Self::Anthropic, Self::Gemini, Self::Azure];

    fn key_variable(self) -> &'static str {
        match self {
            Self::Openai => "OPENAI_API_KEY",
            Self::Anthropic => "ANTHROPIC_API_KEY",
            Self::Gemini => "GEMINI_API_KEY",
            Self::Azure => "AZURE_OPENAI_API_KEY",
        }
    }

    fn own_url(self) -> Result<String> {
        Ok(match self {
            Self::Openai => "https://api.openai.com/v1/".to_owned(),
            Self::Anthropic => "https://api.anthropic.com/v1/".to_owned(),
            Self::Gemini => "https://generativelanguage.googleapis.com/v1beta/".to_owned(),
            Self::Azure => variable("AZURE_OPENAI_ENDPOINT")
                .context("set AZURE_OPENAI_ENDPOINT to the address of your Azure resource")?,
        })
    }

    /// The path of its API on a host that is given without one.
    fn usual_path(self) -> &'static str {
        match self {
            Self::Openai | Self::Anthropic => "/v1/",
            Self::Gemini => "/v1beta/",
            Self::Azure => "/openai/v1/",
        }
    }
}

fn variable(name: &str) -> Option<String> {
    Some(std::env::var(name).ok()?.trim().to_owned()).filter(|value| !value.is_empty())
}

/// It has no `Debug`, since it holds a key.
#[derive(Clone)]
pub struct Model {
    /// As its provider calls it.
    pub id: String,
    pub provider: Provider,
    /// In tokens, for the prompt and the answer together.
    pub window: usize,
    pub max_output: usize,
    pub has_native_tools: bool,
    pub(super) takes_schemas: bool,
    pub(super) temperature: Option<f64>,
    pub(super) price: Option<Price>,
    pub(super) url: Url,
    pub(super) is_providers_own: bool,
    pub(super) key: Option<String>,
    /// The variable that must hold a key before anything is sent.
    required_key: Option<String>,
}

/// For a million tokens.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Price {
    input: f64,
    output: f64,
}

impl Model {
    /// Where requests go, without a query, which can hold a key.
    pub fn address(&self) -> &str {
        &self.url[..url::Position::AfterPath]
    }

    /// The tokens that a prompt may take.
    pub fn room(&self) -> usize {
        self.window - self.max_output
    }

    /// `None` if no price was given.
    pub fn cost(&self, input: usize, output: usize) -> Option<f64> {
        let price = self.price?;
        Some((input as f64 * price.input + output as f64 * price.output) / 1e6)
    }

    pub fn check_key(&self) -> Result<()> {
        match (&self.key, &self.required_key) {
            (None, Some(name)) => bail!("set {name} to the key for {}", self.address()),
            (Some(key), _) if !key.bytes().all(|byte| byte.is_ascii_graphic()) => {
                bail!(
                    "the key for {} holds a space or another character that no key has",
                    self.address()
                )
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    provider: Option<Provider>,
    id: Option<String>,
    url: Option<String>,
    key_env: Option<String>,
    window: Option<usize>,
    max_output: Option<usize>,
    native_tools: Option<bool>,
    schemas: Option<bool>,
    temperature: Option<f64>,
    price: Option<Price>,
}

/// The user's file of models, and the choices of the command line.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Models {
    models: BTreeMap<String, Entry>,
    #[serde(rename = "use")]
    saved_choices: BTreeMap<String, String>,
    #[serde(skip)]
    choices: BTreeMap<String, String>,
}

impl Models {
    /// Each of `choices` is `NAME` or `ROLE=NAME`.
    pub fn read(file: Option<&Path>, choices: &[String]) -> Result<Self> {
        let read = |file: &Path| {
            let models: Option<Self> = super::read_yaml(file)?;
            Ok::<_, anyhow::Error>(models.unwrap_or_default())
        };
        let mut models = file.map_or_else(|| Ok(Self::default()), read)?;
        for choice in choices {
            let (role, name) = choice.split_once('=').unwrap_or((EVERY_ROLE, choice));
            ensure!(!name.trim().is_empty(), "--model has an empty name");
            models
                .choices
                .insert(role.to_owned(), name.trim().to_owned());
        }
        Ok(models)
    }

    /// A misspelt role must not send its work to the default model. The command line may name only
    /// this phase and its `roles`; the file serves every phase and all the `agents`.
    pub fn check_roles(&self, phase: Phase, roles: &[&str], agents: &[&str]) -> Result<()> {
        let here = [&[phase.name()], roles].concat();
        let anywhere = [&Phase::ALL.map(Phase::name), &[CODER, REVIEWER][..], agents].concat();
        for (source, choices, known) in [
            ("--model", &self.choices, here),
            ("the file of models", &self.saved_choices, anywhere),
        ] {
            let is_known = |role: &str| role == EVERY_ROLE || known.contains(&role);
            if let Some(role) = choices.keys().find(|role| !is_known(role)) {
                let known = distinct(known).join(", ");
                bail!("{source} names the role '{role}'; it may name {known}");
            }
        }
        Ok(())
    }

    /// `None` if the user has named no model for this role, for its phase or for all.
    pub fn for_role(&self, phase: Phase, role: &str) -> Result<Option<Model>> {
        let chosen = [&self.choices, &self.saved_choices]
            .into_iter()
            .flat_map(|choices| [role, phase.name(), EVERY_ROLE].map(|key| choices.get(key)));
        let model = |name: &String| {
            self.named(name)
                .with_context(|| format!("cannot use the model '{name}'"))
        };
        chosen.flatten().next().map(model).transpose()
    }

    /// Every key that Bridge knows of, to be kept out of all text.
    pub(super) fn keys(&self) -> Vec<String> {
        let declared = self.models.values().filter_map(|it| it.key_env.as_deref());
        let usual = Provider::ALL.map(Provider::key_variable).into_iter();
        usual
            .chain([KEY_VARIABLE])
            .chain(declared)
            .filter_map(variable)
            .collect()
    }

    fn named(&self, name: &str) -> Result<Model> {
        let entry = self
            .models
            .get(name)
            .cloned()
            .unwrap_or_else(|| undeclared(name));
        // A declared provider means its own service. Anything else goes to the user's URL if there is one.
        let has_own_place = self.models.contains_key(name) && entry.provider.is_some();
        let (url, key_variable, is_providers_own) = match (
            entry.url,
            variable(URL_VARIABLE),
            entry.provider,
        ) {
            (Some(url), ..) => (url, None, false),
            (None, Some(url), _) if !has_own_place => (url, Some(KEY_VARIABLE), false),
            (None, _, Some(provider)) => (provider.own_url()?, Some(provider.key_variable()), true),
            (None, _, None) => bail!(
                "set {URL_VARIABLE} to its server, or write openai:, anthropic:, gemini: or azure: before its name"
            ),
        };
        let is_variable = |name: &str| {
            name.len() < 64
                && name
                    .bytes()
                    .all(|it| it == b'_' || it.is_ascii_uppercase() || it.is_ascii_digit())
        };
        ensure!(
            entry.key_env.as_deref().is_none_or(is_variable),
            "key-env must be the name of a variable in capitals, not the key"
        );
        let needs_key = is_providers_own || entry.key_env.is_some();
        let key_variable = entry.key_env.or(key_variable.map(str::to_owned));
        let provider = entry.provider.unwrap_or_default();
        let is_hosted = is_providers_own || provider != Provider::Openai;
        let window = entry
            .window
            .unwrap_or(if is_hosted { 100_000 } else { 16_000 });
        let max_output = entry.max_output.unwrap_or((window / 4).min(16_000));
        ensure!(
            window >= MIN_WINDOW,
            "its window must be at least {MIN_WINDOW} tokens"
        );
        ensure!(
            (1..=window / 2).contains(&max_output),
            "its max-output must be from 1 to half its window of {window}"
        );
        let is_price = |it: f64| it.is_finite() && it >= 0.0;
        ensure!(
            entry
                .price
                .is_none_or(|it| is_price(it.input) && is_price(it.output)),
            "its price must not be negative"
        );
        Ok(Model {
            id: entry.id.unwrap_or_else(|| name.to_owned()),
            url: base_url(&url, provider)?,
            key: key_variable.as_deref().and_then(variable),
            required_key: key_variable.filter(|_| needs_key),
            has_native_tools: entry.native_tools.unwrap_or(true),
            takes_schemas: entry.schemas.unwrap_or(true),
            temperature: entry.temperature,
            price: entry.price,
            provider,
            is_providers_own,
            window,
            max_output,
        })
    }
}

/// `anthropic:NAME`, or a name alone, which may have a colon of its own.
fn undeclared(name: &str) -> Entry {
    let prefixed = name.split_once(':').and_then(|(prefix, id)| {
        Some((clap::ValueEnum::from_str(prefix, true).ok()?, id.to_owned()))
    });
    let (provider, id) = prefixed.unzip();
    Entry {
        provider,
        id,
        ..Entry::default()
    }
}

fn base_url(written: &str, provider: Provider) -> Result<Url> {
    let parsed = Url::parse(written)
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()));
    let mut url = parsed.ok_or_else(|| {
        anyhow!("its URL must be a whole address, such as http://127.0.0.1:8080/v1")
    })?;
    ensure!(
        url.username().is_empty() && url.password().is_none(),
        "its URL must not hold a user or password; give the key in a variable"
    );
    let is_openai_shaped = matches!(provider, Provider::Openai | Provider::Azure);
    ensure!(
        is_openai_shaped || url.query().is_none(),
        "its URL must not have a query"
    );
    let path = match url
        .path()
        .trim_end_matches('/')
        .trim_end_matches("/chat/completions")
    {
        "" => provider.usual_path().to_owned(),
        path => format!("{path}/"),
    };
    url.set_path(&path);
    url.set_fragment(None);
    Ok(url)
}
