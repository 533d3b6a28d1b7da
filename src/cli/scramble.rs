use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::Args;
use serde::Serialize;

use super::args::{LimitArgs, NotationArgs, TrayArgs, moves_text};
use super::units::parse_count;
use super::{Console, Exit, Failure};
use crate::solver::{self, Scrambler};

const EXAMPLES: &str = "\
Examples:
  taquin scramble
  taquin scramble --size 3x3 --count 100 --seed 1 > boards.txt
  taquin scramble --size 5x5 --walk 40
  taquin scramble --size 3x3 --depth 20 --goal first
  taquin scramble --size 3x3 --moves LULD";

/// Make solvable boards, one a line: uniformly random 4x4 boards by default
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Scramble {
    /// Make this many boards
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = parse_count)]
    count: u64,

    /// A seed gives the same boards on every platform and release [default: random]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    seed: Option<u64>,

    /// Make this many random moves from the goal
    #[arg(long, value_name = "N", group = "method", value_parser = parse_count)]
    walk: Option<u64>,

    /// Make boards whose shortest solution has exactly this many moves (up to 16 cells)
    #[arg(long, value_name = "N", group = "method", value_parser = parse_count)]
    depth: Option<u64>,

    /// Apply these moves to the goal; also a file, or - for standard input
    #[arg(long, group = "method", conflicts_with_all = ["count", "seed"])]
    moves: Option<OsString>,

    #[command(flatten)]
    tray: TrayArgs,

    #[command(flatten)]
    notation: NotationArgs,

    /// Print JSON, one object a line, with each board's goal and seed
    #[arg(long, help_heading = "Output")]
    json: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Line<'a> {
    id: String,
    kind: &'static str,
    size: [usize; 2],
    start: String,
    goal: &'a str,
    seed: Option<u64>,
}

impl Scramble {
    pub fn run(self, console: &mut Console) -> Result<Exit, Failure> {
        let scramble = solver::Scramble::new(self.walk, self.depth)?;
        let goal = self.tray.goal_board()?;
        let (size, goal_text) = (goal.size(), goal.to_string());
        let moves = self.moves.as_deref().map(moves_text).transpose()?;
        let seed = self.seed.unwrap_or_else(solver::Scramble::random_seed);
        let mut scrambler = Scrambler::from_board(goal, seed);
        let solver = console.solver(self.limits.options())?;
        console.progress().expect(Some(self.count));

        for number in 1..=self.count {
            if console.is_interrupted() {
                break;
            }
            let board = match &moves {
                Some(moves) => {
                    scrambler.after_moves(moves, self.notation.notation.unwrap_or_default().for_tiles()?)?
                }
                None => scramble.board(&mut scrambler, &solver)?,
            };
            if self.json {
                let (id, size, seed) =
                    (number.to_string(), [size.rows(), size.cols()], moves.is_none().then_some(seed));
                console.json_line(&Line {
                    id,
                    kind: "tiles",
                    size,
                    start: board.to_string(),
                    goal: &goal_text,
                    seed,
                })?;
            } else {
                writeln!(console, "{board}")?;
            }
            // Only these are slow. A bar for the others would fight that of the solver they are piped to.
            if self.depth.is_some() {
                console.flush()?;
                console.progress().count(number);
            }
        }
        if self.seed.is_none() && moves.is_none() && !self.json && io::stderr().is_terminal() {
            console.notices(&[format!("--seed {seed} repeats this scramble")])?;
        }
        Ok(Exit::Success)
    }
}
