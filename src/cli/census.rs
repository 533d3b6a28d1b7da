use std::io::{self, Write};
use std::time::Duration;

use clap::Args;

use super::args::SpaceArgs;
use super::draw::{self, field};
use super::units::{self, counted, grouped, parse_count};
use super::{Console, Exit, Failure, measure};
use crate::api::{self, Subject};
use crate::lab;
use crate::render::table::{Column, Format, Table};
use crate::search::{Number, TOLERANCE};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  taquin census
  taquin census --goal spiral --format csv
  taquin census --size 3x4 --json
  taquin census --metric mtm
  taquin census --goal RRR/GGG/BB_
  taquin census klotski --metric step

The tray is 3x3 unless an option says otherwise, and has at most 12 cells: 10 with --cost, and
16 if labels repeat.
The states of a puzzle of blocks are counted from its start.";

/// How many of the farthest boards the readable output lists.
const LISTED: usize = 20;
/// With more different costs than this, the readable output counts them in bands.
const MOST_ROWS: usize = 200;
const BANDS: f64 = 40.0;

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
            table(console, census.costs().map_or("distance", |_| "cost"), &layers(census), format)?;
            console.notices(census.stopped().map(str::to_owned).as_slice())?;
        } else {
            match &subject {
                Subject::Goal(goal) => {
                    draw::goal(console, goal.start(), goal.labels())?;
                    measure::write_above(console, goal)?;
                }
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

/// Each layer's distance and size.
fn layers(census: &lab::Census<String>) -> Vec<(f64, u64)> {
    census.layers().iter().enumerate().map(|(layer, &states)| (census.distance(layer), states)).collect()
}

/// The layers in bands of one round width, each under the greatest distance that it takes.
fn banded(layers: &[(f64, u64)], greatest: f64) -> Vec<(f64, u64)> {
    let unit = 10_f64.powf((greatest / BANDS).log10().floor());
    let width = (greatest / BANDS / unit).ceil() * unit;
    let top = |distance: f64| (distance / width - TOLERANCE).ceil().abs() * width;
    let bands = layers.chunk_by(|one, next| top(one.0) == top(next.0));
    bands.map(|band| (top(band[0].0), band.iter().map(|layer| layer.1).sum())).collect()
}

fn table(out: &mut impl Write, title: &'static str, layers: &[(f64, u64)], format: Format) -> io::Result<()> {
    let number = |number: u64| if format == Format::Table { grouped(number) } else { number.to_string() };
    let mut within = 0;
    let row = |&(distance, states): &(f64, u64)| {
        within += states;
        [((distance * 1e9).round() / 1e9).to_string(), number(states), number(within)]
    };
    let rows: Vec<_> = layers.iter().map(row).collect();
    Table::new(format, [title, "states", "within"].map(Column::number)).write_all(out, &rows)
}

fn report(out: &mut impl Write, census: &lab::Census<String>) -> io::Result<()> {
    let (layers, greatest) = (layers(census), census.distance(census.layers().len() - 1));
    match census.costs() {
        Some(costs) if costs.len() > MOST_ROWS => {
            table(out, "cost up to", &banded(&layers, greatest), Format::Table)?
        }
        costs => table(out, costs.map_or("distance", |_| "cost"), &layers, Format::Table)?,
    }
    writeln!(out)?;
    let (measure, moves) = match census.costs() {
        Some(_) => ("cost", format!("a cost of {}", Number(greatest))),
        None => ("distance", counted(census.greatest_distance(), "move")),
    };
    let states = grouped(census.states());
    if let Some(cause) = census.stopped() {
        field(out, "States", &format!("{states} within {moves}, and more beyond"))?;
        return field(out, "Stopped", cause);
    }
    let farthest = census.layers().last().copied().unwrap_or(0);
    field(out, "States", &format!("{states}, at a mean {measure} of {:.4}", census.mean_distance()))?;
    field(out, "Farthest", &format!("{} at {moves}", counted(farthest, "board")))?;
    census.farthest().iter().take(LISTED).try_for_each(|board| field(out, "", &printable(board)))?;
    if farthest > LISTED as u64 {
        let (more, in_json) = (grouped(farthest - LISTED as u64), census.farthest().len());
        field(out, "", &format!("and {more} more; --json lists {in_json}"))?;
    }
    Ok(())
}
