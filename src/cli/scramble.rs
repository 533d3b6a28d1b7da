use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::Args;
use serde::Serialize;

use super::args::{TrayArgs, WorkArgs, moves_text, one_of};
use super::units::parse_count;
use super::{Console, Exit, Failure};
use crate::api::Scrambles;
use crate::error::Error;
use crate::lab::scramble::Scrambler;
use crate::render::table::{Column, Format, Table};
use crate::tiles::Notation;

const EXAMPLES: &str = "\
Examples:
  taquin scramble
  taquin scramble --size 3x3 --count 100 --seed 1 > boards.txt
  taquin scramble --size 5x5 --walk 40
  taquin scramble --size 3x3 --depth 20 --goal first
  taquin scramble --size 3x3 --depth 5,10,15 --count 2 --format markdown
  taquin scramble --size 3x3 --moves LULD";

/// Make solvable boards, one a line: uniformly random 4x4 boards by default
#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("goal", TrayArgs::one_board))]
pub(super) struct Scramble {
    /// Make this many boards (at each depth)
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = parse_count)]
    count: u64,

    /// A seed gives the same boards on every platform and release [default: random]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    seed: Option<u64>,

    /// Make this many random moves from the goal
    #[arg(long, value_name = "N", group = "method", value_parser = parse_count)]
    walk: Option<u64>,

    /// Make boards whose shortest solution has exactly this many moves, such as 20 or 5,10,15 (up to 16 cells)
    #[arg(long = "depth", value_name = "N", group = "method", value_parser = parse_count, value_delimiter = ',')]
    depths: Vec<u64>,

    /// Apply these moves to the goal; also a file, or - for standard input
    #[arg(long, group = "method", conflicts_with_all = ["count", "seed"])]
    moves: Option<OsString>,

    /// How --moves is written: where the blank goes (RRU), where the tile goes (L2D), the tiles moved
    /// (7 8 6), or in words [default: blank]
    #[arg(long, value_parser = one_of(&Notation::OF_TILES, Notation::name), ignore_case = true)]
    notation: Option<Notation>,

    #[command(flatten)]
    tray: TrayArgs,

    /// Print JSON, one object a line, with each board's goal and seed
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Print a table of ids, starts and goals in this format
    #[arg(long, value_parser = one_of(&Format::ALL, Format::name), ignore_case = true)]
    #[arg(conflicts_with = "json", help_heading = "Output")]
    format: Option<Format>,

    #[command(flatten)]
    limits: WorkArgs,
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
        if self.notation.is_some() && self.moves.is_none() {
            return Err(
                Error::usage("--notation goes only with --moves: it says how they are written").into()
            );
        }
        if self.depths.is_empty() {
            super::args::refuse_search_limits(self.limits.options().limits, "--depth")?;
        }
        let scrambles = Scrambles::new(self.walk, &self.depths, self.seed)?;
        let goal = self.tray.goal_board()?;
        let (size, goal_text, seed) = (goal.size(), goal.to_string(), scrambles.seed());
        let moves = self.moves.as_deref().map(|moves| moves_text(moves, self.tray.encoding)).transpose()?;
        let solver = console.solver(self.limits.options())?;
        let total = self.count.saturating_mul(self.depths.len().max(1) as u64);
        console.progress().expect(Some(total));
        let id = Column::text("id").at_least(total.to_string().len());
        let mut table =
            self.format.map(|format| Table::new(format, [id, Column::text("start"), Column::text("goal")]));

        let mut boards = scrambles.boards(goal.clone(), self.count, &solver);
        for number in 1..=total {
            if console.is_interrupted() {
                break;
            }
            let board = match &moves {
                Some(moves) => Scrambler::from_board(goal.clone(), seed)
                    .after_moves(moves, self.notation.unwrap_or_default())?,
                None => boards.next().expect("there are `total` boards")?,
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
            } else if let Some(table) = &mut table {
                table.write_row(console, &[number.to_string(), board.to_string(), goal_text.clone()])?;
            } else {
                writeln!(console, "{board}")?;
            }
            // Only these are slow. A bar for the others would fight that of the solver they are piped to.
            if !self.depths.is_empty() {
                console.flush()?;
                console.progress().count(number);
            }
        }
        table.map(|table| table.finish(console)).transpose()?;
        if self.seed.is_none() && moves.is_none() && !self.json && io::stderr().is_terminal() {
            console.notices(&[format!("--seed {seed} repeats this scramble")])?;
        }
        Ok(Exit::Success)
    }
}
