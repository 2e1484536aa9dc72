//! Programs that serve until Bridge ends them, with all that they have started.

use std::fs::{self, File};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use process_wrap::std::{ChildWrapper, CommandWrap};
use url::Url;

use crate::host::block_on;

const START_LIMIT: Duration = Duration::from_secs(10 * 60);
const GRACE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(50);
const INTERRUPTED: i32 = 130;

type Process = Mutex<Box<dyn ChildWrapper>>;

/// Each is in a process group of its own, which Ctrl-C does not reach.
static RUNNING: Mutex<Vec<Weak<Process>>> = Mutex::new(Vec::new());

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn free_port() -> Result<u16> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.port())
}

pub fn answers(url: &Url) -> bool {
    let addresses = url.socket_addrs(|| None).unwrap_or_default();
    addresses
        .iter()
        .any(|it| TcpStream::connect_timeout(it, GRACE).is_ok())
}

pub struct Server {
    process: Arc<Process>,
    log: PathBuf,
    /// What it has started may go on.
    is_released: bool,
}

impl Server {
    pub fn spawn(mut command: Command, log: &Path) -> Result<Self> {
        static WATCH: Once = Once::new();
        WATCH.call_once(|| _ = std::thread::spawn(end_all_on_interrupt));
        let (file, program) = (File::create(log)?, command.get_program().to_owned());
        command
            .stdin(Stdio::null())
            .stdout(file.try_clone()?)
            .stderr(file);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command
            .spawn()
            .with_context(|| format!("cannot run {}", program.display()))?;
        let process = Arc::new(Mutex::new(child));
        locked(&RUNNING).push(Arc::downgrade(&process));
        Ok(Self {
            process,
            log: log.to_owned(),
            is_released: false,
        })
    }

    /// Whether it has ended, and if so with success.
    pub fn ending(&self) -> Result<Option<bool>> {
        Ok(locked(&self.process)
            .try_wait()?
            .map(|status| status.success()))
    }

    /// The error quotes its log, and is not masked.
    pub fn wait_for(&self, url: &Url) -> Result<()> {
        let started = Instant::now();
        while !answers(url) {
            if self.ending()?.is_some() {
                bail!("it ended before it answered: {}", self.last_words());
            } else if started.elapsed() > START_LIMIT {
                bail!(
                    "it did not answer within {} minutes",
                    START_LIMIT.as_secs() / 60
                );
            }
            std::thread::sleep(PAUSE);
        }
        Ok(())
    }

    /// Waits for a command that ends by itself, and leaves running what it has started. The error is not masked.
    pub fn finish(mut self) -> Result<()> {
        let started = Instant::now();
        while started.elapsed() < START_LIMIT {
            match self.ending()? {
                None => std::thread::sleep(PAUSE),
                Some(false) => bail!("it failed: {}", self.last_words()),
                Some(true) => {
                    self.is_released = true;
                    return Ok(());
                }
            }
        }
        bail!(
            "it did not end within {} minutes",
            START_LIMIT.as_secs() / 60
        )
    }

    /// Not masked.
    pub fn printed(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into_owned()
    }

    /// The last lines that are not frames of a stack.
    fn last_words(&self) -> String {
        let printed = self.printed();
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

impl Drop for Server {
    fn drop(&mut self) {
        if !self.is_released {
            end(&self.process);
        }
    }
}

fn end(process: &Process) {
    let mut process = locked(process);
    // Asking first lets a script clean up. Windows has no way to ask.
    #[cfg(unix)]
    {
        const TERMINATE: i32 = 15;
        let asked = Instant::now();
        _ = process.signal(TERMINATE);
        while matches!(process.try_wait(), Ok(None)) && asked.elapsed() < GRACE {
            std::thread::sleep(PAUSE);
        }
    }
    _ = process.kill();
}

fn end_all_on_interrupt() {
    let interrupted = block_on(async {
        #[cfg(unix)]
        {
            use tokio::signal::unix::{SignalKind, signal};
            let mut terminated = signal(SignalKind::terminate())?;
            let mut hung_up = signal(SignalKind::hangup())?;
            tokio::select! {
            _ = hung_up.recv() => Ok(()),
                           _ = terminated.recv() => Ok(()),
                           pressed = tokio::signal::ctrl_c() => Ok(pressed?),
                       }
        }
        #[cfg(not(unix))]
        Ok(tokio::signal::ctrl_c().await?)
    });
    if interrupted.is_ok() {
        // The lock is kept, so that nothing else starts.
        let running = locked(&RUNNING);
        running
            .iter()
            .filter_map(Weak::upgrade)
            .for_each(|process| end(&process));
        std::process::exit(INTERRUPTED);
    }
}
