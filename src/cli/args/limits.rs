use std::time::Duration;

use clap::Args;

use crate::cli::units::{parse_bytes, parse_count, parse_time};
use crate::search::Limits;
use crate::solver::Options;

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

/// When to give up on a puzzle.
#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct LimitArgs {
    /// Expand at most this many nodes a puzzle
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_expanded: Option<u64>,

    /// Generate at most this many nodes a puzzle
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_generated: Option<u64>,

    /// Look for no solution longer than this
    #[arg(long, value_name = "MOVES", value_parser = parse_count)]
    max_depth: Option<u64>,

    /// Spend at most this long on a puzzle
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    machine: MachineArgs,
}

impl LimitArgs {
    pub fn options(&self) -> Options {
        let Self { max_expanded, max_generated, max_depth, time_limit, ref machine } = *self;
        let options = machine.options();
        let limits = Limits { max_expanded, max_generated, max_depth, time_limit, ..options.limits };
        options.limits(limits)
    }
}
