use std::ffi::OsString;
use std::io::Write;
use std::ops::Range;

use clap::{Args, ValueHint};

use super::args::{CostArgs, InputArgs, MetricArgs, NotationArgs, ProofArgs, WorkArgs, moves_text};
use super::console::json_line;
use super::draw::{self, field};
use super::solve::report;
use super::units::{counted, grouped};
use super::{Console, Exit, Failure, verify};
use crate::error::Error;
use crate::puzzle::{Moves, Puzzle};
use crate::search::Number;
use crate::solve::{Options, Shortened, Stretch};
use crate::tiles::Notation;

const EXAMPLES: &str = "\
Examples:
  taquin shorten '1 2 3/4 0 6/7 5 8' DLRR
  taquin shorten board.txt moves.txt --metric slide
  taquin shorten board.txt moves.txt --time-limit 10 --json
  taquin solve board.txt -a greedy --json | taquin shorten board.txt -";

/// The report names no more stretches than this, and spells out no longer replacement.
const STRETCHES_SHOWN: usize = 20;
const MOVES_SHOWN: usize = 130;

/// Improve on a solution, and say where it wastes moves
#[derive(Args)]
#[command(after_help = EXAMPLES, override_usage = "taquin shorten [OPTIONS] INPUT MOVES")]
pub(super) struct Shorten {
    /// The puzzle and then its moves: each typed in place, a file, or - for standard input
    #[arg(value_name = "INPUT MOVES", required = true, value_hint = ValueHint::FilePath)]
    arguments: Vec<OsString>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    moves: NotationArgs,

    /// Print every board along the new path
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    show: bool,

    /// Print a JSON object
    #[arg(long, help_heading = "Output")]
    json: bool,

    #[command(flatten)]
    metric: MetricArgs,

    #[command(flatten)]
    cost: CostArgs,

    #[command(flatten)]
    proof: ProofArgs,

    #[command(flatten)]
    limits: WorkArgs,
}

impl Shorten {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let options = self.limits.options().optimal(self.proof.optimal);
        let options = Options { metric: self.metric.metric, cost: self.cost.cost, ..options }.validated()?;
        let (inputs, moves) = verify::split(&self.arguments).map_err(|error| match self.arguments.len() {
            1 => Error::usage("give the puzzle and then its moves, as in `taquin shorten board.txt DLRR`"),
            _ => error,
        })?;
        let entry = self.input.open_one(inputs, "taquin shorten '1 2 3/4 0 6/7 5 8' DLRR")?;
        console.notices(&entry.notices)?;
        let puzzle = entry.puzzle.clone()?;
        let (notation, moves) =
            (puzzle.notation(self.moves.notation)?, moves_text(&moves, self.input.tray.encoding)?);
        let shortened = console.solver(options)?.shorten(entry, &moves, notation)?;

        let (outcome, out) = (&shortened.outcome, &mut console.result());
        if self.json {
            json_line(out, &shortened)?;
        } else {
            draw::heading(out, outcome.id(), 1)?;
            report::write(out, outcome, self.moves, self.show)?;
            writeln!(out)?;
            field(out, "Given", &comparison(&shortened))?;
            if let Some(stop) = shortened.stopped.filter(|_| outcome.stop().is_none()) {
                field(out, "Cut short", &stop.to_string())?;
            }
            write_stretches(out, puzzle, &shortened, notation)?;
        }
        Ok(outcome.status().into())
    }
}

fn comparison(shortened: &Shortened) -> String {
    let Shortened { outcome, given_length, given_cost, .. } = shortened;
    let best = outcome.moves().or(outcome.best.as_ref()).unwrap_or(&shortened.given);
    let (given, value) = match given_cost.zip(outcome.cost_of(best)) {
        Some(costs) => costs,
        None => (*given_length as f64, outcome.length_of(best) as f64),
    };
    let cost = given_cost.map(|cost| format!(" at a cost of {}", Number(cost))).unwrap_or_default();
    let verdict = match given_cost {
        _ if shortened.stretches.is_empty() && outcome.is_optimal() => "none can be better".to_owned(),
        _ if value >= given => "no better solution was found".to_owned(),
        Some(_) => format!("this costs {} less", Number(given - value)),
        None => format!("this has {} fewer", grouped((given - value) as u64)),
    };
    let share =
        if value < given { format!(" ({:.1}%)", 100.0 * (1.0 - value / given)) } else { String::new() };
    format!("{}{cost}; {verdict}{share}", counted(*given_length, "move"))
}

/// The stretches that save most, in the order of the moves.
fn write_stretches(
    out: &mut impl Write,
    mut position: Puzzle,
    shortened: &Shortened,
    notation: Notation,
) -> Result<(), Failure> {
    let mut shown: Vec<_> = shortened.stretches.iter().collect();
    shown.sort_by(|one, other| other.saving.total_cmp(&one.saving));
    shown.truncate(STRETCHES_SHOWN);
    shown.sort_by_key(|stretch| stretch.from);
    let (mut label, mut played) = ("Waste", 0);
    for &stretch in &shown {
        // Some notations name the tiles, so they need the board at which the stretch begins.
        position = position.after(&part(&shortened.given, played..stretch.span.start))?;
        played = stretch.span.start;
        let saving = shortened.given_cost.map(|_| format!(" (costs {} less)", Number(stretch.saving)));
        let text = format!("{}{}", describe(stretch, &position, notation)?, saving.unwrap_or_default());
        field(out, std::mem::take(&mut label), &text)?;
    }
    if let more @ 1.. = shortened.stretches.len() - shown.len() {
        field(out, "", &format!("and {} more, which --json lists", grouped(more as u64)))?;
    }
    Ok(())
}

fn describe(stretch: &Stretch, position: &Puzzle, notation: Notation) -> Result<String, Error> {
    let Stretch { from, to, replacement, replacement_length, is_tail, .. } = stretch;
    let moves = match from == to {
        true => format!("move {}", grouped(*from)),
        false => format!("moves {} to {}", grouped(*from), grouped(*to)),
    };
    let effect = if *is_tail { "reach the goal" } else { "do the same" };
    let instead = format!("{} would {effect}", counted(*replacement_length, "move"));
    Ok(match replacement.len() {
        0 if *is_tail => format!("{moves}: the goal was already reached"),
        0 => format!("{moves}: a loop, back to the same board"),
        1..=MOVES_SHOWN => format!("{moves}: {instead}: {}", position.write_moves(replacement, notation)?),
        _ => format!("{moves}: {instead}"),
    })
}

fn part(moves: &Moves, span: Range<usize>) -> Moves {
    match moves {
        Moves::Tiles(steps) => Moves::Tiles(steps[span].to_vec()),
        Moves::Blocks(moves) => Moves::Blocks(moves[span].to_vec()),
    }
}
