use std::time::Duration;

use clap::Args;

use crate::cli::units::{parse_bytes, parse_count, parse_time};
use crate::error::{Error, Result};
use crate::runtime::Limits;
use crate::solve::Options;

/// How much of the machine to use.
#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct MachineArgs {
    /// Use at most this much memory, tables included: 500M, 4G [default: half of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory: Option<u64>,

    /// Use this many threads [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
}

impl MachineArgs {
    pub fn options(&self) -> Options {
        let limits = Limits { memory: self.memory, ..Limits::new() };
        Options { threads: self.threads, limits, ..Options::new() }
    }
}

/// How much work a puzzle may take.
#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct WorkArgs {
    /// Expand at most this many nodes a puzzle
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_expanded: Option<u64>,

    /// Generate at most this many nodes a puzzle
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_generated: Option<u64>,

    /// Spend at most this long on a puzzle
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    machine: MachineArgs,
}

impl WorkArgs {
    pub fn options(&self) -> Options {
        let Self { max_expanded, max_generated, time_limit, ref machine } = *self;
        let options = machine.options();
        let limits = Limits { max_expanded, max_generated, time_limit, ..options.limits };
        options.limits(limits)
    }
}

/// When to give up on a puzzle.
#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct LimitArgs {
    /// Look for no solution longer than this
    #[arg(long, value_name = "MOVES", value_parser = parse_count)]
    max_depth: Option<u64>,

    #[command(flatten)]
    work: WorkArgs,
}

impl LimitArgs {
    pub fn options(&self) -> Options {
        let mut options = self.work.options();
        options.limits.max_depth = self.max_depth;
        options
    }
}

/// For a command that searches only under `flag`, which was not given.
pub(in crate::cli) fn refuse_search_limits(limits: Limits, flag: &str) -> Result<()> {
    let given = [
        ("--max-expanded", limits.max_expanded.is_some()),
        ("--max-generated", limits.max_generated.is_some()),
        ("--max-depth", limits.max_depth.is_some()),
        ("--time-limit", limits.time_limit.is_some()),
    ];
    given.into_iter().find(|&(_, is_given)| is_given).map_or(Ok(()), |(limit, _)| {
        Err(Error::usage(format!("{limit} goes only with {flag}: without it there is no search to limit")))
    })
}
