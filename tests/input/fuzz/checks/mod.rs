//! What must hold for any input to any reader. `fuzz/readers.rs` runs this too.

mod stored;
mod typed;

use taquin::{Algorithm, Error, Form, Limits, Notation, Options, Outcome, Puzzle, ReadOptions, Solver};
use tempfile::TempDir;

const TILE_NOTATIONS: [Notation; 4] = [Notation::Blank, Notation::Tile, Notation::Numbers, Notation::Words];
const BLOCK_NOTATIONS: [Notation; 3] = [Notation::Block, Notation::Words, Notation::Berkeley];

pub struct Checks {
    folder: TempDir,
    /// Both give up soon, and have no room for tables that take long to build.
    tuned: Solver,
    breadth_first: Solver,
}

impl Checks {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let solver = |algorithm, nodes| {
            let options = Options::new().algorithm(algorithm).threads(1).cache(folder.path().join("cache"));
            Solver::new(options.limits(Limits::new().max_generated(nodes).memory(24 << 20))).unwrap()
        };
        Self { tuned: solver(Algorithm::Auto, 500), breadth_first: solver(Algorithm::Bfs, 100), folder }
    }

    /// The first byte picks the reader. Panics on a fault, and else says whether the rest was accepted.
    pub fn run(&self, input: &[u8]) -> bool {
        let Some((&reader, bytes)) = input.split_first() else { return false };
        let (text, options) = (String::from_utf8_lossy(bytes), ReadOptions::new());
        let (first, second) = text.split_once('@').unwrap_or((&text, ""));
        match reader {
            b'p' => self.puzzles(bytes, &options),
            b's' => self.puzzles(bytes, &options.size("2x3".parse().unwrap())),
            b'f' => [Form::Grid, Form::Lines, Form::Table, Form::Json, Form::Blocks, Form::Rush]
                .map(|form| self.puzzles(bytes, &options.clone().form(form)))
                .contains(&true),
            b'n' => accepted(first.parse())
                .is_some_and(|form| self.puzzles(second.as_bytes(), &options.form(form))),
            b'b' => self.puzzles(first.as_bytes(), &options.block_goal(second)),
            b'y' => self.puzzles(first.as_bytes(), &options.block_goal(second).form(Form::Berkeley)),
            b'g' => self.goal(&text),
            b'm' => typed::moves(&text),
            b'c' => self.checkpoint(stored::sealed_checkpoint(&text).as_bytes()),
            b'C' => self.checkpoint(bytes),
            b'w' => self.work(&text),
            b't' => self.table(&text),
            _ => false,
        }
    }
}

/// A refusal is one line of bounded length that is safe to print.
fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    let check = |error: &Error| {
        let message = error.to_string();
        assert!(message.len() < 2000 && !message.contains(char::is_control), "{message:?}");
    };
    result.inspect_err(check).ok()
}

fn notations(puzzle: &Puzzle) -> &'static [Notation] {
    if matches!(puzzle, Puzzle::Tiles(_)) { &TILE_NOTATIONS } else { &BLOCK_NOTATIONS }
}

/// A solution can be written in each notation, read again, and replayed.
fn assert_replays(outcome: &Outcome) {
    let (Some(puzzle), Some(moves)) = (outcome.puzzle(), outcome.moves()) else { return };
    assert!(outcome.lower_bound() <= outcome.length());
    for &notation in notations(puzzle) {
        let text = puzzle.write_moves(moves, notation).unwrap();
        let verdict = puzzle.verify(&text, notation);
        assert!(
            verdict.as_ref().is_ok_and(|verdict| verdict.solves()),
            "{text:?} in {notation}: {verdict:?}"
        );
    }
}
