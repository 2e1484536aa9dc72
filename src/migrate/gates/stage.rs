//! Starts the old system, the new service and nginx in front of them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use url::Url;

use super::servers::{Port, Server, answers};
use crate::host::Program;
use crate::llm::inherited_variables;
use crate::migrate::handover::Handover;
use crate::migrate::plan::Plan;
use crate::migrate::routes::{self, Proxy};
use crate::migrate::service::Platform;
use crate::source::Masked;
use crate::testgen::http::{Site, base_path};

const RESPONSE_LIMIT: Duration = Duration::from_secs(120);

pub fn site(url: &str) -> Result<Site> {
    Site::new(url, RESPONSE_LIMIT, false)
}

/// The old system, with the data that a recording starts from.
pub struct OldSide {
    pub site: Site,
    environment: Vec<(String, String)>,
    _server: Option<Server>,
    scratch: TempDir,
}

impl OldSide {
    /// `folder` is the migration's.
    pub fn start(plan: &Plan, folder: &Path) -> Result<Self> {
        let old = &plan.old_system;
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let data = scratch.path().join("data");
        fs::create_dir(&data)?;
        let reserved = Port::reserve()?;
        let port = reserved.number.to_string();
        let url = old
            .url
            .as_ref()
            .context("the plan names no old system")?
            .replace("{port}", &port);
        let fill = |text: &String| {
            (text
                .replace("{port}", &port)
                .replace("{old-url}", url.trim_end_matches('/')))
            .replace("{scratch}", &data.to_string_lossy())
            .replace("{out}", &folder.to_string_lossy())
        };
        let environment = Vec::from_iter(
            plan.environment
                .iter()
                .map(|(name, value)| (name.clone(), fill(value))),
        );
        let command = |words: &[String]| -> Result<Option<Command>> {
            let Some((name, arguments)) = words.split_first() else {
                return Ok(None);
            };
            let program = which::which_in(fill(name), env::var_os("PATH"), folder)
                .with_context(|| format!("cannot run {name}, which the plan names"))?;
            let mut command = Command::new(program);
            command
                .args(arguments.iter().map(fill))
                .current_dir(folder)
                .envs(environment.clone());
            Ok(Some(command))
        };
        let site = site(&url)?;
        if let Some(reset) = command(&old.reset)? {
            let finished = Server::spawn(reset, &scratch.path().join("reset.log"))?.finish();
            finished.map_err(|error| masked("cannot reset the old system", &error))?;
        }
        let mut server = None;
        if let Some(start) = command(&old.start)? {
            ensure!(
                !answers(&site.url),
                "something already answers at {}, where the plan starts the old system",
                site.url
            );
            let started = server.insert(Server::spawn(start, &scratch.path().join("old.log"))?);
            (started.wait_for(&site.url))
                .map_err(|error| masked("cannot start the old system", &error))?;
        }
        ensure!(
            answers(&site.url),
            "the old system does not answer at {}",
            site.url
        );
        Ok(Self {
            site,
            environment,
            _server: server,
            scratch,
        })
    }
}

/// The service and the proxy. Fields are dropped in order, so the proxy ends first.
pub struct NewSide {
    _proxy: Server,
    pub service: Server,
    pub through_proxy: Site,
    pub direct: Site,
    /// A byte for each probe, which the service sets.
    pub probes_file: PathBuf,
    /// A line for each request, with the backend that took it.
    pub sides_file: PathBuf,
}

pub struct Launch<'l> {
    pub plan: &'l Plan,
    pub handover: &'l Handover,
    pub routes: &'l [u8],
    pub program: &'l Path,
    pub probes: usize,
}

impl Launch<'_> {
    /// The inner error is the service's own failure to start, and is not masked.
    pub fn beside(&self, old: &OldSide) -> Result<Result<NewSide>> {
        let folder = old.scratch.path();
        let base = base_path(&old.site.url);
        let local = |port: u16| format!("http://127.0.0.1:{port}{base}");
        let reserved = [Port::reserve()?, Port::reserve()?];
        let [port, service_port] = reserved.each_ref().map(|it| it.number);
        let probes_file = folder.join("probes");
        fs::write(&probes_file, vec![0; self.probes.max(1)])?;
        let mut command = self.service_command(service_port, base)?;
        command
            .envs(old.environment.clone())
            .env("BRIDGE_PROBES", &probes_file)
            .current_dir(folder);
        let service = Server::spawn(command, &folder.join("service.log"))?;
        if let Err(error) = service.wait_for(&Url::parse(&local(service_port))?) {
            return Ok(Err(error));
        }

        let (name, prefix) = (&self.plan.name, folder.join("nginx"));
        fs::create_dir_all(prefix.join("routes"))?;
        fs::write(folder.join(routes::routes_file(name)), self.routes)?;
        let configuration =
            Proxy::for_trial(name, self.handover, &old.site.url, [port, service_port])?;
        fs::write(prefix.join("nginx.conf"), configuration)?;
        let mut nginx = Program::Nginx.command()?;
        nginx
            .current_dir(&prefix)
            .args(["-p", "./", "-c", "nginx.conf", "-g"]);
        nginx.arg("daemon off; master_process off; pid nginx.pid; error_log stderr;");
        let proxy = Server::spawn(nginx, &folder.join("nginx.log"))?;
        proxy
            .wait_for(&Url::parse(&local(port))?)
            .context("cannot start nginx")?;
        Ok(Ok(NewSide {
            _proxy: proxy,
            service,
            through_proxy: site(&local(port))?,
            direct: site(&local(service_port))?,
            probes_file,
            sides_file: prefix.join("sides.log"),
        }))
    }

    /// The service sees only its own settings, as a model may have written part of it.
    fn service_command(&self, port: u16, base: &str) -> Result<Command> {
        let (mut command, settings) = match self.plan.to {
            Platform::SpringBoot => {
                let mut java = Program::Java.command()?;
                java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar"]);
                let address = vec![
                    ("SERVER_ADDRESS", "127.0.0.1".to_owned()),
                    ("SERVER_PORT", port.to_string()),
                ];
                (java, address)
            }
            Platform::AspNetCore => {
                let url = format!("http://127.0.0.1:{port}");
                (Program::Dotnet.command()?, vec![("ASPNETCORE_URLS", url)])
            }
        };
        let is_wanted = |(name, _): &(OsString, OsString)| {
            let name = name.to_string_lossy();
            ["JAVA_", "DOTNET_", "LC_", "TZ"]
                .iter()
                .any(|start| name.starts_with(start))
                || self.handover.settings.iter().any(|it| it.variable == name)
        };
        command
            .env_clear()
            .envs(inherited_variables())
            .envs(env::vars_os().filter(is_wanted));
        command
            .envs(settings)
            .envs((!base.is_empty()).then_some((self.plan.to.base_path_variable(), base)))
            .arg(self.program);
        Ok(command)
    }
}

fn masked(what: &str, error: &anyhow::Error) -> anyhow::Error {
    anyhow::anyhow!("{what}: {}", Masked::new(&error.to_string()))
}
