use std::io::{self, Write};
use std::time::Duration;

use clap::Args;

use super::args::SpaceArgs;
use super::draw::{self, field};
use super::units::{self, counted, grouped, parse_count};
use super::{Console, Exit, Failure};
use crate::api::{self, Subject};
use crate::lab;
use crate::render::table::{Column, Format, Table};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  taquin census
  taquin census --goal spiral --format csv
  taquin census --size 3x4 --json
  taquin census klotski --metric step

The tray is 3x3 unless an option says otherwise, and has at most 12 cells.
The states of a puzzle of blocks are counted from its start.";

/// How many of the farthest boards the readable output lists.
const LISTED: usize = 20;

/// Count the boards at each distance from the goal, and list the farthest
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Census {
    #[command(flatten)]
    space: SpaceArgs,

    /// Count only up to this distance
    #[arg(long, value_name = "MOVES", value_parser = parse_count, help_heading = "Limits")]
    max_depth: Option<u64>,
}

impl Census {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let (subject, metric) = self.space.subject(console)?;
        let mut options = self.space.limits.options().metric(metric);
        options.limits.max_depth = self.max_depth;
        let answer = api::census(&subject, metric, &console.solver(options)?)?;
        let census = &answer.census;
        if self.space.output.json {
            console.json_line(&answer)?;
        } else if let Some(format) = self.space.output.format {
            table(console, census, format)?;
            console.notices(census.stopped().map(str::to_owned).as_slice())?;
        } else {
            match &subject {
                Subject::Goal(goal) => draw::goal(console, goal)?,
                Subject::Blocks(puzzle) => {
                    field(console, "Start", &printable(&puzzle.start().to_string()))?;
                    field(console, "Metric", metric.name())?;
                    writeln!(console)?;
                }
            }
            report(console, census)?;
            field(console, "Time", &units::time(Duration::from_secs_f64(answer.seconds)))?;
        }
        Ok(if census.stopped().is_some() { Exit::Stopped } else { Exit::Success })
    }
}

fn table(out: &mut impl Write, census: &lab::Census<String>, format: Format) -> io::Result<()> {
    let number = |number: u64| if format == Format::Table { grouped(number) } else { number.to_string() };
    let mut within = 0;
    let row = |(&states, distance): (&u64, u64)| {
        within += states;
        [distance, states, within].map(number)
    };
    let rows: Vec<_> = census.layers().iter().zip(0..).map(row).collect();
    Table::new(format, ["distance", "states", "within"].map(Column::number)).write_all(out, &rows)
}

fn report(out: &mut impl Write, census: &lab::Census<String>) -> io::Result<()> {
    table(out, census, Format::Table)?;
    writeln!(out)?;
    let (states, moves) = (grouped(census.states()), counted(census.greatest_distance(), "move"));
    if let Some(cause) = census.stopped() {
        field(out, "States", &format!("{states} within {moves}, and more beyond"))?;
        return field(out, "Stopped", cause);
    }
    let farthest = census.layers().last().copied().unwrap_or(0);
    field(out, "States", &format!("{states}, at a mean distance of {:.4}", census.mean_distance()))?;
    field(out, "Farthest", &format!("{} at {moves}", counted(farthest, "board")))?;
    census.farthest().iter().take(LISTED).try_for_each(|board| field(out, "", &printable(board)))?;
    if farthest > LISTED as u64 {
        let (more, in_json) = (grouped(farthest - LISTED as u64), census.farthest().len());
        field(out, "", &format!("and {more} more; --json lists {in_json}"))?;
    }
    Ok(())
}
