//! Runs the built program, and measures the whole process.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::Result;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub peak_bytes: u64,
}

pub fn run(cache: &Path, arguments: &[&str]) -> Result<Cost> {
    measure(cache, arguments, Stdio::null(), 0)
}

/// Runs a command that must end with this exit code, and returns its JSON too.
pub fn run_for_json(arguments: &[&str], exit_code: i32) -> Result<(Cost, serde_json::Value)> {
    let output = tempfile::NamedTempFile::new()?;
    let cost = measure(tempfile::tempdir()?.path(), arguments, output.reopen()?.into(), exit_code)?;
    Ok((cost, serde_json::from_reader(io::BufReader::new(output))?))
}

fn measure(cache: &Path, arguments: &[&str], output: Stdio, exit_code: i32) -> Result<Cost> {
    let started = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_taquin"))
        .args(arguments)
        .env("TAQUIN_CACHE", cache)
        .stdin(Stdio::null())
        .stdout(output)
        .stderr(Stdio::piped())
        .spawn()?;
    let notices = child.stderr.take().map(io::read_to_string).transpose()?.unwrap_or_default();
    let ended = child.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    if ended.status.code() != Some(exit_code) {
        return Err(format!("taquin {}: {}: {notices}", arguments.join(" "), ended.status).into());
    }
    Ok(Cost { seconds, peak_bytes: ended.rusage.maxrss })
}

pub fn run_with_empty_cache(arguments: &[&str]) -> Result<Cost> {
    run(tempfile::tempdir()?.path(), arguments)
}

/// The median time and the median peak.
pub fn median(runs: usize, run: impl FnMut(usize) -> Result<Cost>) -> Result<Cost> {
    let mut costs = (0..runs).map(run).collect::<Result<Vec<Cost>>>()?;
    costs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let seconds = costs[runs / 2].seconds;
    costs.sort_by_key(|cost| cost.peak_bytes);
    Ok(Cost { seconds, ..costs[runs / 2] })
}
