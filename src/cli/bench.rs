use std::time::Duration;

use clap::Args;

use super::args::OutputArgs;
use super::draw::field;
use super::{Console, Exit, Failure, units};
use crate::lab::bench;
use crate::render::table::{Column, Table};
use crate::solve::Options;

const EXAMPLES: &str = "\
Examples:
  taquin bench
  taquin bench --partition _aab/aabb/accb/cccb --json
  TAQUIN_PORTABLE=1 taquin bench

It solves seeded 15-puzzles on one thread with fixed tables. The signature is the number of nodes
generated: it is the same on every machine, and changes only when the search does.";

/// Run a short benchmark, and print its node-count signature and speed
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Bench {
    /// Use these pattern tables, laid out for the blank-first goal
    #[arg(long, value_name = "LETTERS")]
    partition: Option<String>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Bench {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let options = Options { partition: self.partition, ..Options::new() };
        let report = bench::run(options, &console.begin_work())?;
        let (boards, signature) = (report.boards.to_string(), report.signature.to_string());
        if self.output.json {
            console.json_line(&report)?;
        } else if let Some(format) = self.output.format {
            let columns = ["boards", "signature", "seconds", "nodes_per_second"].map(Column::number);
            let row = [
                boards,
                signature,
                format!("{:.6}", report.seconds),
                format!("{:.0}", report.nodes_per_second),
            ];
            Table::new(format, columns).write_all(console, &[row])?;
        } else {
            field(console, "Boards", &boards)?;
            field(console, "Signature", &signature)?;
            field(console, "Time", &units::time(Duration::from_secs_f64(report.seconds)))?;
            field(console, "Speed", &units::speed(report.nodes_per_second))?;
        }
        Ok(Exit::Success)
    }
}
