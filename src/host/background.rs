//! Programs that run until Bridge ends them, with all that they have started.

use std::process::{ChildStdin, ChildStdout, Command};
use std::sync::{Arc, Mutex, Once, Weak};
use std::time::Duration;

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::block_on;
use crate::base::locked;

const INTERRUPTED: i32 = 130;

type Process = Mutex<Box<dyn ChildWrapper>>;

/// Each is in a process group of its own, which Ctrl-C does not reach.
static RUNNING: Mutex<Vec<Weak<Process>>> = Mutex::new(Vec::new());

/// It ends when this is dropped, or when Bridge is interrupted.
pub struct Background {
    process: Arc<Process>,
    is_released: bool,
}

impl Background {
    /// How long to wait before looking again at what it does.
    pub const PAUSE: Duration = Duration::from_millis(50);

    pub fn spawn(command: Command) -> Result<Self> {
        static WATCH: Once = Once::new();
        WATCH.call_once(|| _ = std::thread::spawn(end_all_on_interrupt));
        let program = command.get_program().to_owned();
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
            is_released: false,
        })
    }

    pub fn take_pipes(&self) -> Option<(ChildStdin, ChildStdout)> {
        let mut process = locked(&self.process);
        process.stdin().take().zip(process.stdout().take())
    }

    /// Whether it has ended, and if so with success.
    pub fn ending(&self) -> Result<Option<bool>> {
        Ok(locked(&self.process)
            .try_wait()?
            .map(|status| status.success()))
    }

    /// Lets what it has started go on.
    pub fn release(mut self) {
        self.is_released = true;
    }
}

impl Drop for Background {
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
        const GRACE: Duration = Duration::from_secs(10);
        let asked = std::time::Instant::now();
        _ = process.signal(TERMINATE);
        while matches!(process.try_wait(), Ok(None)) && asked.elapsed() < GRACE {
            std::thread::sleep(Background::PAUSE);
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
