use clap::Args;

use super::one_of;
use crate::formats::Entry;
use crate::puzzle::{Moves, Puzzle, WrittenMoves};
use crate::render::table::Format;
use crate::solve::Outcome;
use crate::tiles::Notation;

/// For commands that print a table.
#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(in crate::cli) struct OutputArgs {
    /// Print JSON, one object a line
    #[arg(long, conflicts_with = "format")]
    pub json: bool,

    /// Print a table in this format, and nothing else
    #[arg(long, value_parser = one_of(&Format::ALL, Format::name), ignore_case = true)]
    pub format: Option<Format>,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub(in crate::cli) struct NotationArgs {
    /// How moves are written: where the blank goes (RRU), where the tile goes (L2D), the tiles moved
    /// (7 8 6), or in words. For blocks: block (A DDR), words or berkeley [default: blank; block for blocks]
    #[arg(long, value_parser = one_of(&Notation::ALL, Notation::name), ignore_case = true)]
    pub notation: Option<Notation>,
}

impl NotationArgs {
    /// Makes an entry invalid if the notation does not suit it, before any search is spent on it.
    pub fn admit(self, entry: Entry) -> Entry {
        Entry {
            puzzle: entry.puzzle.and_then(|puzzle| puzzle.notation(self.notation).map(|_| puzzle)),
            ..entry
        }
    }

    /// The solution on one line.
    pub fn write(self, outcome: &Outcome) -> Option<WrittenMoves<'_>> {
        self.write_moves(outcome.puzzle()?, outcome.moves()?)
    }

    pub fn write_moves<'a>(self, puzzle: &'a Puzzle, moves: &'a Moves) -> Option<WrittenMoves<'a>> {
        puzzle.written(moves, puzzle.notation(self.notation).ok()?).ok()
    }

    pub fn legend(self, puzzle: &Puzzle) -> &'static str {
        puzzle.notation(self.notation).map_or("", |notation| puzzle.legend(notation))
    }
}
