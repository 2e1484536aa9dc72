//! What the rules for one pair of old and new platform are asked for, and what they give.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::facts::EntryPointId;
use crate::source::SourceTree;
use crate::tools::OpenScan;
use crate::translate::{OutputFile, Target, Translation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Platform {
    // `mvn package` gives one archive in `target` that `java -jar` starts, at `SERVER_ADDRESS` and `SERVER_PORT`.
    SpringBoot,
    // `dotnet build` of the one project at the root gives a program that listens at `ASPNETCORE_URLS`.
    #[serde(rename = "aspnet-core")]
    #[value(name = "aspnet-core")]
    AspNetCore,
}

impl Platform {
    pub fn id(self) -> &'static str {
        ["spring-boot", "aspnet-core"][self as usize]
    }

    /// The variable that gives the service its context path.
    pub fn base_path_variable(self) -> &'static str {
        ["SERVER_SERVLET_CONTEXT_PATH", "PATH_BASE"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Spring Boot", "ASP.NET Core"][self as usize]
    }

    pub fn language(self) -> Target {
        [Target::Java, Target::CSharp][self as usize]
    }
}

pub struct Assignment<'a> {
    pub scan: &'a OpenScan,
    pub tree: &'a SourceTree,
    /// Of the new service, in lower case with hyphens.
    pub name: &'a str,
    /// The service answers these and no others. The ids are those of [`OpenScan::stored`].
    pub endpoints: &'a [EntryPointId],
    /// The user's mapping and support files.
    pub mappings: &'a [PathBuf],
}

pub struct Service {
    /// The whole project with its build file. A gap keeps its signature and throws `Untranslated`.
    pub code: Translation,
    /// One for each endpoint of the assignment, in its order.
    pub endpoints: Vec<Placement>,
    /// The original's path and line of each method that runs for every request, such as a login filter.
    pub always_run: Vec<(String, u32)>,
    pub settings: Vec<Setting>,
    /// What the user must add to the old system so that both can serve one visitor.
    pub for_old_system: Vec<OutputFile>,
    /// Paths that those files add, which the proxy must refuse.
    pub private_paths: Vec<String>,
    /// What rules cannot settle, for the release checklist. They hold names, never literals.
    pub risks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "state", content = "reason")]
pub enum Placement {
    Moved,
    /// Its check of logins or roles could not be carried over, so the service refuses every request to it.
    Closed(String),
    /// No rule moves this kind of endpoint. The old system goes on serving it.
    Left(String),
}

/// An environment variable that the service reads.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setting {
    pub variable: String,
    /// Such as `the connection string FreightDesk of Web.config`.
    pub meaning: String,
    /// The service does not start without it. A secret always is, as its value is never written.
    pub is_required: bool,
}
