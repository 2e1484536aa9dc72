//! The `bridge tests` commands that work over HTTP.

mod related;
mod replay;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use self::related::Related;
use super::rows::{self, Format, Records};
use super::terminal::tell;
use super::user_data::ScanChoice;
use crate::base::counted;
use crate::facts::store::Database;
use crate::scan::{Ledger, OutputFolder};
use crate::testgen::http::export::{self, Framework};
use crate::testgen::http::{self, Event, Replay, Site, api, har};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Record what passes through a proxy in front of the old system, until interrupted
    Record(RecordArguments),
    /// Send a recording's requests to a system, and compare the responses
    Replay(replay::Arguments),
    /// Make up requests for each scanned endpoint, and record the old system's answers
    Api(ApiArguments),
    /// Make a recording from a HAR file
    Import(ImportArguments),
    /// Write a recording as tests that run without Bridge, or as a HAR file
    Export(ExportArguments),
}

#[derive(clap::Args)]
struct System {
    /// The system's base URL, with its context path if it has one
    #[arg(long)]
    url: String,
    /// How long to wait for each response
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Accept a certificate that is self-signed, expired or for another name
    #[arg(long)]
    insecure: bool,
}

impl System {
    fn site(&self) -> Result<Site> {
        Site::new(
            &self.url,
            Duration::from_secs(self.timeout.into()),
            self.insecure,
        )
    }
}

#[derive(clap::Args)]
pub struct RecordArguments {
    #[command(flatten)]
    system: System,
    /// Where the proxy listens; port 0 takes a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8899")]
    listen: String,
    /// The folder for the recording
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    scan: ScanChoice,
}

#[derive(clap::Args)]
pub struct ApiArguments {
    #[command(flatten)]
    system: System,
    /// The folder for the recording
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A recording that logs in; it is replayed first, and its sessions are used
    #[arg(long, value_name = "DIR")]
    login: Option<PathBuf>,
    /// Also send the requests that can change something
    #[arg(long)]
    allow_writes: bool,
    /// Also send those of these endpoints, such as "POST /api/rates/*"; may be repeated
    #[arg(long, value_name = "ENDPOINT", conflicts_with = "allow_writes")]
    allow: Vec<String>,
    /// How many variations of its requests an endpoint may get in the search for its limits
    #[arg(long, value_name = "N", default_value_t = api::DEFAULT_VARIATIONS)]
    variations: usize,
    #[command(flatten)]
    scan: ScanChoice,
    /// How to print the rows
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
}

#[derive(clap::Args)]
pub struct ImportArguments {
    /// A HAR file
    file: PathBuf,
    /// The system's base URL [default: the origin of the first entry]
    #[arg(long)]
    url: Option<String>,
    /// The folder for the recording
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    scan: ScanChoice,
}

#[derive(clap::Args)]
pub struct ExportArguments {
    /// The folder of a recording
    #[arg(value_name = "DIR")]
    recording: PathBuf,
    /// What to write
    #[arg(long, value_enum, ignore_case = true)]
    to: Export,
    /// The folder to write in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files that were edited or that Bridge did not write
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Export {
    /// A Maven project for JUnit 5
    Junit,
    /// A .NET project
    Nunit,
    /// A journey in a browser
    Playwright,
    /// recording.har
    Har,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Record(arguments) => record(arguments),
        Command::Replay(arguments) => replay::run(arguments),
        Command::Api(arguments) => generate(arguments),
        Command::Import(arguments) => import(arguments),
        Command::Export(arguments) => export(arguments),
    }
}

fn record(arguments: RecordArguments) -> Result<()> {
    let (site, related) = (arguments.system.site()?, Related::new(arguments.scan)?);
    let (folder, url) = (related.output(&arguments.out)?, site.url.clone());
    let listen = match arguments.listen.trim_start_matches(':').parse::<u16>() {
        Ok(port) => format!("127.0.0.1:{port}"),
        Err(_) => arguments.listen,
    };
    let recording = http::record(site, &listen, folder, move |event| match event {
        Event::Listening(address) => {
            if !address.ip().is_loopback() {
                tell("other machines can reach the old system through this proxy");
            }
            let _ = writeln!(
                std::io::stdout(),
                "Listening on http://{address}{}",
                url.path().trim_end_matches('/')
            );
            tell(&format!("recording {url} until Ctrl+C"));
        }
        Event::Recorded(exchange) => {
            let status = exchange.response.as_ref().map_or(0, |it| it.status);
            let path = exchange.name();
            tell(&format!(
                "{} {status}",
                path.split('?').next().unwrap_or_default()
            ));
        }
        Event::Failed(error) => tell(&format!("a request was not recorded: {error:#}")),
    })?;
    related.conclude(&arguments.out, &recording);
    Ok(())
}

fn import(arguments: ImportArguments) -> Result<()> {
    let related = Related::new(arguments.scan)?;
    let imported = har::import(
        &arguments.file,
        arguments.url.as_deref(),
        related.output(&arguments.out)?,
    )?;
    if imported.skipped > 0 {
        let (entries, url) = (counted(imported.skipped, "entry"), &imported.recording.url);
        tell(&format!(
            "left out {entries} with no full answer from {url}"
        ));
    }
    related.conclude(&arguments.out, &imported.recording);
    Ok(())
}

fn export(arguments: ExportArguments) -> Result<()> {
    let replay = Replay::open(&arguments.recording)?;
    let (files, ledger) = match arguments.to {
        Export::Junit => (export::project(&replay, Framework::JUnit), ".bridge-junit"),
        Export::Nunit => (export::project(&replay, Framework::NUnit), ".bridge-nunit"),
        Export::Playwright => (
            export::project(&replay, Framework::Playwright),
            ".bridge-playwright",
        ),
        Export::Har => (
            vec![("recording.har".into(), har::export(&replay.recording)?)],
            ".bridge-har",
        ),
    };
    OutputFolder::at(&arguments.out)?.publish(&files, Ledger::Whole(ledger), arguments.force)?;
    let answered = replay.recording.answered().count();
    let drafts = replay.recording.exchanges.len() - answered;
    if drafts > 0 {
        tell(&format!("left out {}", counted(drafts, "draft")));
    }
    let (requests, folder) = (counted(answered, "request"), arguments.out.display());
    Ok(writeln!(std::io::stdout(), "Wrote {requests} in {folder}")?)
}

fn generate(arguments: ApiArguments) -> Result<()> {
    let site = arguments.system.site()?;
    let scan = arguments.scan.folder()?;
    let database = Database::open(&scan)?;
    let related = Related(Some((scan, database.scanned_folder()?.1.into())));
    let allowed = if arguments.allow_writes {
        vec!["*".to_owned()]
    } else {
        arguments.allow
    };
    let options = api::Options {
        login: arguments.login.as_deref(),
        allowed: &allowed,
        variations: arguments.variations,
    };
    let generated = api::generate(&database, &site, related.output(&arguments.out)?, &options)?;
    rows::print(
        Records(&generated.rows[..]),
        arguments.format,
        std::io::stdout().lock(),
    )?;
    related.conclude(&arguments.out, &generated.recording);
    Ok(())
}
