//! What a call into a library can do to the machine.

use std::sync::LazyLock;

use clap::ValueEnum;

use crate::base::Map;

/// Something that generated inputs may not cause unless the user allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Hazard {
    Files,
    Network,
    Database,
    Processes,
    Exit,
    Reflection,
    Threads,
    Settings,
    Libraries,
}

impl Hazard {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn wording(self) -> &'static str {
        match self {
            Self::Files => "can read or write files",
            Self::Network => "can open a connection",
            Self::Database => "can connect to a database",
            Self::Processes => "can start a process or run native code",
            Self::Exit => "can exit",
            Self::Reflection => "can run any code through reflection",
            Self::Threads => "can start a thread or wait",
            Self::Settings => "can read the console or change the process's settings",
            Self::Libraries => "calls a library whose effects are unknown",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Safe,
    Clock,
    Varies,
    /// Gives a hash code, which may be made of identities.
    Hash,
    /// Makes a collection whose order follows its keys' hash codes.
    Unordered,
    Hazard(Hazard),
}

/// The effect of a member written as `package.Type.method(parameters)`, if the table has it.
pub fn effect_of(member: &str) -> Option<Effect> {
    static STARTS: LazyLock<Map<&str, Effect>> = LazyLock::new(|| {
        let lines = include_str!("effects.txt")
            .lines()
            .filter(|line| !line.starts_with('#'));
        let rules = lines
            .filter_map(|line| line.split_once(' '))
            .flat_map(|(word, starts)| {
                let effect = match word {
                    "safe" => Effect::Safe,
                    "clock" => Effect::Clock,
                    "varies" => Effect::Varies,
                    "unordered" => Effect::Unordered,
                    _ => Effect::Hazard(Hazard::from_str(word, true).expect("the table is valid")),
                };
                starts.split(' ').map(move |start| (start, effect))
            });
        rules.collect()
    });
    (1..=member.len())
        .rev()
        .find_map(|end| STARTS.get(member.get(..end)?).copied())
}
