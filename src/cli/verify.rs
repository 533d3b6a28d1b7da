use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use clap::{Args, ValueHint};
use serde::Serialize;

use super::args::{
    CostArgs, InputArgs, LimitArgs, MetricArgs, NotationArgs, moves_text, refuse_search_limits,
};
use super::draw::{self, field};
use super::units::{counted, grouped};
use super::{Console, Exit, Failure, draw_blocks, measure};
use crate::api::{self, Optimality};
use crate::error::{Error, Result};
use crate::formats::Entry;
use crate::formats::blocks::classic;
use crate::grid::Direction;
use crate::puzzle::Verdict;

const EXAMPLES: &str = "\
Examples:
  taquin verify '1 2 3/4 0 6/7 5 8' DR
  taquin verify board.txt moves.txt --optimal
  taquin verify '1 2 3/4 0 6/7 5 8' '5 8' --notation numbers
  taquin verify board.txt moves.txt --cost heavy --optimal
  taquin verify klotski moves.txt --metric step
  taquin solve board.txt --json | taquin verify board.txt -";

/// Replay a solution, and say where it goes wrong
#[derive(Args)]
#[command(after_help = EXAMPLES, override_usage = "taquin verify [OPTIONS] INPUT MOVES")]
pub(super) struct Verify {
    /// The puzzle and then its moves: each typed in place, a file, or - for standard input
    #[arg(value_name = "INPUT MOVES", required = true, value_hint = ValueHint::FilePath)]
    arguments: Vec<OsString>,

    /// Also find how far above the shortest, or the cheapest, the solution is
    #[arg(long)]
    optimal: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    moves: NotationArgs,

    #[command(flatten)]
    metric: MetricArgs,

    #[command(flatten)]
    cost: CostArgs,

    /// Print every board along the path
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    show: bool,

    /// Print a JSON object
    #[arg(long, help_heading = "Output")]
    json: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Object<'a> {
    id: &'a str,
    kind: &'static str,
    size: [usize; 2],
    start: String,
    goal: String,
    #[serde(flatten)]
    verdict: &'a Verdict,
    #[serde(flatten)]
    optimality: Option<&'a Optimality>,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let options = self.limits.options().optimal(true).validated()?;
        if !self.optimal {
            refuse_search_limits(options.limits, "--optimal")?;
        }
        let (inputs, moves) = split(&self.arguments)?;
        let Entry { id, puzzle, notices, .. } =
            self.input.open_one(inputs, "taquin verify '1 2 3/4 0 6/7 5 8' DR")?;
        console.notices(&notices)?;
        let (puzzle, moves) = (puzzle?, moves_text(&moves, self.input.tray.encoding)?);
        let notation = puzzle.notation(self.moves.notation)?;
        let puzzle = api::measured(&puzzle, None, self.cost.cost.as_ref())?;
        let (puzzle, verdict) = puzzle.verify_in(&moves, notation, self.metric.metric)?;
        let options = options.metric(verdict.metric());
        let optimality = match self.optimal && verdict.solves() {
            true => Some(Optimality::new(&verdict, &console.solver(options)?.solve(puzzle.clone()))),
            false => None,
        };

        if self.json {
            let (start, goal) = (puzzle.start_text(), puzzle.goal_text());
            console.json_line(&Object {
                id: &id,
                kind: puzzle.kind(),
                size: [puzzle.size().rows(), puzzle.size().cols()],
                start,
                goal,
                verdict: &verdict,
                optimality: optimality.as_ref(),
            })?;
        } else {
            draw::heading(console, &id, 1)?;
            super::draw_blocks::puzzle(console, &puzzle)?;
            field(console, if verdict.solves() { "Verified" } else { "Not solved" }, &verdict.to_string())?;
            measure::write(console, &puzzle, verdict.metric())?;
            field(console, "Notation", verdict.legend().unwrap_or(puzzle.legend(notation)))?;
            if let Some(optimality) = &optimality {
                field(console, "Optimal", &describe(optimality))?;
            }
            if self.show {
                let out = &mut console.interruptible();
                writeln!(out)?;
                draw_blocks::path_of(out, &puzzle, &puzzle.legal_moves(&moves, notation)?)?;
            }
        }
        let is_undecided = optimality.is_some_and(|optimality| optimality.stopped.is_some());
        Ok(if is_undecided { Exit::Stopped } else { Exit::success_if(verdict.solves()) })
    }
}

/// Tells the puzzle's arguments from those of the moves, either of which may be unquoted.
pub(super) fn split(arguments: &[OsString]) -> Result<(&[OsString], OsString)> {
    let is_letters = |argument: &&OsString| {
        let text = argument.to_string_lossy();
        let is_direction = |letter| Direction::from_letter(letter).is_some();
        let is_word = |word: &&str| text.trim_end_matches(',').eq_ignore_ascii_case(word);
        ["up", "down", "left", "right"].iter().any(is_word)
            || text.starts_with(is_direction)
                && text.chars().all(|next| is_direction(next) || "0123456789,".contains(next))
    };
    let moves_from = match arguments {
        // Letters alone are moves for a puzzle that is piped in.
        [only] if is_letters(&only) => 0,
        [] | [_] => {
            return Err(Error::usage(
                "give the puzzle and then its moves, as in `taquin verify board.txt DR`",
            ));
        }
        [first, ..] if Path::new(first).is_file() || classic(&first.to_string_lossy()).is_some() => 1,
        [_, rest @ ..] => arguments.len() - rest.iter().rev().take_while(is_letters).count().max(1),
    };
    let (inputs, moves) = arguments.split_at(moves_from);
    if moves == ["-"] && inputs == ["-"] {
        return Err(Error::usage("the puzzle and the moves cannot both come from standard input"));
    }
    Ok((inputs, moves.join(" ".as_ref())))
}

fn describe(optimality: &Optimality) -> String {
    let cause = optimality.stopped.as_deref().unwrap_or_default();
    if let Some(costs) = &optimality.costs {
        return match costs.least_cost.zip(costs.excess_cost) {
            _ if optimality.optimal => "yes: proved cheapest".to_owned(),
            Some((least, excess)) => format!("no: {excess} above the cheapest, which costs {least}"),
            None => format!("unknown: the cheapest costs at least {}; {cause}", costs.cost_lower_bound),
        };
    }
    match optimality.shortest.zip(optimality.excess) {
        Some((_, 0)) => "yes: proved shortest".to_owned(),
        Some((shortest, excess)) => {
            format!("no: {} above the shortest, which has {}", counted(excess, "move"), grouped(shortest))
        }
        None => {
            format!("unknown: the shortest has at least {}; {cause}", counted(optimality.lower_bound, "move"))
        }
    }
}
