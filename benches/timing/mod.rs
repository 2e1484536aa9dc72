//! What running a program costs.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub struct Cost {
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
}

pub fn measure(command: &mut Command) -> Result<Cost> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let ended = command
        .spawn()
        .and_then(Wait4::wait4)
        .with_context(|| format!("cannot run {command:?}"))?;
    let wall_seconds = start.elapsed().as_secs_f64();
    ensure!(ended.status.success(), "{command:?}: {}", ended.status);
    Ok(Cost {
        wall_seconds,
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        peak_bytes: ended.rusage.maxrss,
    })
}

/// The median times and the highest memory.
pub fn summarise(costs: &[Cost]) -> Cost {
    Cost {
        wall_seconds: median(costs.iter().map(|cost| cost.wall_seconds).collect()),
        cpu_seconds: median(costs.iter().map(|cost| cost.cpu_seconds).collect()),
        peak_bytes: costs.iter().map(|cost| cost.peak_bytes).fold(0, u64::max),
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}
