use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use serde::Serialize;

use super::args::{SpaceArgs, Subject};
use super::draw::{self, field};
use super::units::{self, counted, grouped, parse_count};
use super::{Console, Exit, Failure};
use crate::grid::Metric;
use crate::grid::Size;
use crate::lab::census::{self, census, census_of_blocks};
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

/// What was counted.
#[derive(Serialize)]
struct Heading {
    kind: &'static str,
    metric: Metric,
    size: [usize; 2],
    #[serde(flatten)]
    origin: Origin,
}

/// Where the distances are counted from.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Goal(String),
    Start(String),
}

#[derive(Serialize)]
#[serde(bound = "State: Display")]
struct Object<'a, State> {
    #[serde(flatten)]
    heading: &'a Heading,
    #[serde(flatten)]
    census: &'a census::Census<State>,
    seconds: f64,
}

impl Census {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let (subject, started) = (self.space.subject(console)?, Instant::now());
        let mut options = self.space.limits.options();
        (options.metric, options.limits.max_depth) = (self.space.metric.metric, self.max_depth);
        let is_readable = self.space.is_readable();
        let heading = |kind, metric, size: Size, origin| Heading {
            kind,
            metric,
            size: [size.rows(), size.cols()],
            origin,
        };
        match subject {
            Subject::Goal(goal) => {
                let found = census(&goal, &console.solver(options)?)?;
                if is_readable {
                    draw::goal(console, &goal)?;
                }
                self.print(
                    console,
                    &heading("tiles", Metric::Step, goal.size(), Origin::Goal(goal.to_string())),
                    &found,
                    started,
                )
            }
            Subject::Blocks(puzzle) => {
                let (metric, start) =
                    (options.metric.unwrap_or(puzzle.default_metric()), puzzle.start().to_string());
                let found = census_of_blocks(&puzzle, &console.solver(options)?)?;
                if is_readable {
                    field(console, "Start", &printable(&start))?;
                    field(console, "Metric", metric.name())?;
                    writeln!(console)?;
                }
                self.print(
                    console,
                    &heading("blocks", metric, puzzle.size(), Origin::Start(start)),
                    &found,
                    started,
                )
            }
        }
    }

    fn print(
        &self,
        console: &mut Console,
        heading: &Heading,
        census: &census::Census<impl Display>,
        started: Instant,
    ) -> Result<Exit, Failure> {
        let elapsed = started.elapsed();
        if self.space.output.json {
            console.json_line(&Object { heading, census, seconds: elapsed.as_nanos() as f64 / 1e9 })?;
        } else if let Some(format) = self.space.output.format {
            table(console, census, format)?;
            console.notices(census.stopped().map(str::to_owned).as_slice())?;
        } else {
            report(console, census)?;
            field(console, "Time", &units::time(elapsed))?;
        }
        Ok(if census.stopped().is_some() { Exit::Stopped } else { Exit::Success })
    }
}

fn table<State>(out: &mut impl Write, census: &census::Census<State>, format: Format) -> io::Result<()> {
    let number = |number: u64| if format == Format::Table { grouped(number) } else { number.to_string() };
    let mut within = 0;
    let row = |(&states, distance): (&u64, u64)| {
        within += states;
        [distance, states, within].map(number)
    };
    let rows: Vec<_> = census.layers().iter().zip(0..).map(row).collect();
    Table::new(format, ["distance", "states", "within"].map(Column::number)).write_all(out, &rows)
}

fn report(out: &mut impl Write, census: &census::Census<impl Display>) -> io::Result<()> {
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
    census
        .farthest()
        .iter()
        .take(LISTED)
        .try_for_each(|board| field(out, "", &printable(&board.to_string())))?;
    if farthest > LISTED as u64 {
        let (more, in_json) = (grouped(farthest - LISTED as u64), census.farthest().len());
        field(out, "", &format!("and {more} more; --json lists {in_json}"))?;
    }
    Ok(())
}
