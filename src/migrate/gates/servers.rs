//! The servers of a replay: their ports, their start and their logs.

use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener, TcpStream, UdpSocket};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use url::Url;

use crate::host::Background;

const START_LIMIT: Duration = Duration::from_secs(10 * 60);
const CONNECT_LIMIT: Duration = Duration::from_secs(10);

/// A free port that stays free while a slow server starts.
pub struct Port {
    pub number: u16,
    /// Another Bridge cannot bind this too, and so passes the number over.
    _claim: UdpSocket,
}

impl Port {
    pub fn reserve() -> Result<Self> {
        /// Below those that systems hand to whoever asks for any port.
        const NUMBERS: Range<u16> = 20_000..30_000;
        const TRIES: usize = 200;
        let claim = |number| {
            let _claim = UdpSocket::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            TcpListener::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            Some(Self { number, _claim })
        };
        (0..TRIES)
            .find_map(|_| claim(fastrand::u16(NUMBERS)))
            .context("no port of 127.0.0.1 is free")
    }
}

pub fn answers(url: &Url) -> bool {
    let addresses = url.socket_addrs(|| None).unwrap_or_default();
    addresses
        .iter()
        .any(|it| TcpStream::connect_timeout(it, CONNECT_LIMIT).is_ok())
}

pub struct Server {
    process: Background,
    /// Not masked.
    pub log: PathBuf,
}

impl Server {
    pub fn spawn(mut command: Command, log: &Path) -> Result<Self> {
        let file = File::create(log)?;
        command
            .stdin(Stdio::null())
            .stdout(file.try_clone()?)
            .stderr(file);
        Ok(Self {
            process: Background::spawn(command)?,
            log: log.to_owned(),
        })
    }

    /// The error quotes its log, and is not masked.
    pub fn wait_for(&self, url: &Url) -> Result<()> {
        let started = Instant::now();
        while !answers(url) {
            if self.process.ending()?.is_some() {
                bail!("it ended before it answered: {}", self.last_words());
            } else if started.elapsed() > START_LIMIT {
                bail!(
                    "it did not answer within {} minutes",
                    START_LIMIT.as_secs() / 60
                );
            }
            std::thread::sleep(Background::PAUSE);
        }
        Ok(())
    }

    /// Waits for a command that ends by itself, and leaves running what it has started. The error is not masked.
    pub fn finish(self) -> Result<()> {
        let started = Instant::now();
        while started.elapsed() < START_LIMIT {
            match self.process.ending()? {
                None => std::thread::sleep(Background::PAUSE),
                Some(false) => bail!("it failed: {}", self.last_words()),
                Some(true) => {
                    self.process.release();
                    return Ok(());
                }
            }
        }
        bail!(
            "it did not end within {} minutes",
            START_LIMIT.as_secs() / 60
        )
    }

    /// The last lines that are not frames of a stack.
    fn last_words(&self) -> String {
        let printed = fs::read(&self.log).unwrap_or_default();
        let printed = String::from_utf8_lossy(&printed);
        let is_frame = |line: &str| line.starts_with("at ") || line.starts_with("... ");
        let lines = Vec::from_iter(
            printed
                .lines()
                .map(str::trim)
                .filter(|it| !it.is_empty() && !is_frame(it)),
        );
        lines[lines.len().saturating_sub(2)..].join(" ")
    }
}
