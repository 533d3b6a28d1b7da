//! Writes moves out for the page to list.

use serde::{Deserialize, Serialize};

use super::position::{Position, PuzzleRequest};
use super::refusal::Refusal;
use crate::search::Number;
use crate::{Moves, Notation, Outcome, Puzzle};

/// A longer solution is not written out.
const LONGEST_LISTED: usize = 10_000;

/// Moves in each notation that suits the puzzle, its own first.
#[derive(Debug, Default, Serialize)]
pub struct Listing {
    notations: Vec<Written>,
    /// What each step costs, if the puzzle has costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    step_costs: Option<Vec<Number>>,
}

#[derive(Debug, Serialize)]
struct Written {
    name: &'static str,
    legend: &'static str,
    text: String,
    /// One for each move that the metric counts.
    moves: Vec<String>,
}

impl Listing {
    /// The outcome's solution, or the one in hand when it stopped.
    pub(super) fn of_outcome(puzzle: &Puzzle, outcome: &Outcome) -> Self {
        let moves = outcome.moves().cloned().or_else(|| outcome.best_moves());
        moves.map(|moves| Self::new(puzzle, &moves)).unwrap_or_default()
    }

    fn new(puzzle: &Puzzle, moves: &Moves) -> Self {
        if moves.len() > LONGEST_LISTED {
            return Self::default();
        }
        let written = |&notation: &Notation| {
            Some(Written {
                name: notation.name(),
                legend: puzzle.legend(notation),
                text: puzzle.write_moves(moves, notation).ok()?,
                moves: puzzle.write_each_move(moves, notation).ok()?,
            })
        };
        let suitable: &[Notation] = match puzzle {
            Puzzle::Tiles(_) => &Notation::OF_TILES,
            Puzzle::Blocks(_) => &[Notation::Block, Notation::Words, Notation::Berkeley],
        };
        Self {
            notations: suitable.iter().filter_map(written).collect(),
            step_costs: step_costs(puzzle, moves),
        }
    }
}

fn step_costs(puzzle: &Puzzle, moves: &Moves) -> Option<Vec<Number>> {
    let (Puzzle::Tiles(puzzle), Moves::Tiles(steps)) = (puzzle, moves) else { return None };
    let (costs, mut board) = (puzzle.costs()?, puzzle.start().clone());
    steps.iter().map(|&way| Some(Number(costs.step(board.slide(way)?, way)))).collect()
}

/// Moves that follow the played moves of a position.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WriteRequest {
    position: PuzzleRequest,
    moves: String,
}

/// Writes any legal moves, such as one of many optimal solutions.
pub fn write(request: &WriteRequest) -> Result<Listing, Refusal> {
    let Position { puzzle, options, .. } = request.position.position()?;
    let moves = puzzle.read_moves(&request.moves, options.metric).map_err(Refusal::of("moves"))?;
    Ok(Listing::new(&puzzle, &moves))
}
