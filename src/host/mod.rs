//! This machine's programs. Only commands that build, test or ask a model come here.

mod background;
mod process;
mod programs;

pub use background::Background;
pub use process::{Finished, run_within};
pub use programs::Program;

/// Runs a command's asynchronous part to its end.
pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::runtime::Runtime::new()?.block_on(work)
}
