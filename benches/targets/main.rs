//! Times the built program against its speed targets, beside baselines measured in the same run.
//!
//! `cargo bench --bench targets -- [--data FOLDER] [FILTER]`
//!
//! `FOLDER` holds `korf100.tsv` and `depth80.tsv`; without it, seeded boards stand in.
//! `FILTER` keeps the rows whose name contains it.

mod baselines;
mod blocks;
mod boards;
mod classroom;
mod curve;
mod experiments;
mod hard;
mod optimal;
mod program;
mod report;
mod short;
mod variants;

use std::path::PathBuf;

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Settings {
    /// The folder of published boards
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Run only the rows whose name contains this
    filter: Option<String>,
    /// Cargo passes this, except when it only tests
    #[arg(long, hide = true)]
    bench: bool,
}

impl Settings {
    fn wants(&self, row: &str) -> bool {
        self.filter.as_ref().is_none_or(|filter| row.to_lowercase().contains(&filter.to_lowercase()))
    }
}

fn main() -> Result {
    let settings = Settings::parse();
    if !settings.bench {
        return Ok(());
    }
    let yardstick = baselines::Yardstick::measure(settings.data.as_deref())?;
    let report = report::Report::begin(&yardstick);
    optimal::run(&settings, &report)?;
    hard::run(&settings, &report)?;
    variants::run(&settings, &report)?;
    blocks::run(&settings, &report)?;
    classroom::run(&settings, &report, &yardstick)?;
    experiments::run(&settings, &report)?;
    short::run(&settings, report.scale)?;
    // Last, because a child's peak memory is never reported as less than this process's own.
    baselines::pathfinding(&settings)
}
