use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use serde::Serialize;

use super::args::{LimitArgs, OutputArgs, TrayArgs};
use super::draw::{self, field};
use super::units::{self, counted, grouped};
use super::{Console, Exit, Failure};
use crate::grid::Size;
use crate::lab::census::{self, census};
use crate::lab::table::{Column, Format, Table};
use crate::tiles::Board;

const EXAMPLES: &str = "\
Examples:
  taquin census
  taquin census --goal spiral --format csv
  taquin census --size 3x4 --json

The tray is 3x3 unless an option says otherwise, and has at most 12 cells.";

/// How many of the farthest boards the readable output lists.
const LISTED: usize = 20;

/// Count the boards at each distance from the goal, and list the farthest
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Census {
    #[command(flatten)]
    tray: TrayArgs,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Object<'a> {
    kind: &'static str,
    metric: &'static str,
    size: [usize; 2],
    goal: String,
    #[serde(flatten)]
    census: &'a census::Census,
    seconds: f64,
}

impl Census {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let goal = self.tray.goal_board_or(Size::new(3, 3)?)?;
        let started = Instant::now();
        let found = census(&goal, &self.limits.options(), &console.begin_work())?;
        let elapsed = started.elapsed();
        if self.output.json {
            console.json_line(&Object {
                kind: "tiles",
                metric: "step",
                size: [goal.size().rows(), goal.size().cols()],
                goal: goal.to_string(),
                census: &found,
                seconds: elapsed.as_nanos() as f64 / 1e9,
            })?;
        } else if let Some(format) = self.output.format {
            table(console, &found, format)?;
            console.notices(found.stopped().map(str::to_owned).as_slice())?;
        } else {
            report(console, &goal, &found)?;
            field(console, "Time", &units::time(elapsed))?;
        }
        Ok(if found.stopped().is_some() { Exit::Stopped } else { Exit::Success })
    }
}

fn table(out: &mut impl Write, census: &census::Census, format: Format) -> io::Result<()> {
    let number = |number: u64| if format == Format::Table { grouped(number) } else { number.to_string() };
    let mut within = 0;
    let row = |(&states, distance): (&u64, u64)| {
        within += states;
        [distance, states, within].map(number)
    };
    let rows: Vec<_> = census.layers().iter().zip(0..).map(row).collect();
    Table::new(format, ["distance", "states", "within"].map(Column::number)).write_all(out, &rows)
}

fn report(out: &mut impl Write, goal: &Board, census: &census::Census) -> io::Result<()> {
    draw::goal(out, goal)?;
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
    census.farthest().iter().take(LISTED).try_for_each(|board| field(out, "", &board.to_string()))?;
    if farthest > LISTED as u64 {
        let (more, in_json) = (grouped(farthest - LISTED as u64), census.farthest().len());
        field(out, "", &format!("and {more} more; --json lists {in_json}"))?;
    }
    Ok(())
}
