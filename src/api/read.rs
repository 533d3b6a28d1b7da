//! Reads a puzzle, for the page to draw and play.

use serde::Serialize;

use super::position::{Position, PuzzleRequest};
use super::refusal::Refusal;
use crate::search::Number;
use crate::{BlockPuzzle, Goal, Metric, TilePuzzle};

/// The puzzle as it was understood.
#[derive(Debug, Serialize)]
pub struct ReadAnswer {
    kind: &'static str,
    size: [usize; 2],
    puzzle: String,
    goal: Option<String>,
    notices: Vec<String>,
    solvable: Option<bool>,
    message: Option<String>,
    metric: Metric,
    played: u64,
    /// Of the played moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Number>,
    solved: bool,
    tiles: Option<Tiles>,
    blocks: Option<Blocks>,
}

#[derive(Debug, Serialize)]
struct Tiles {
    start: Vec<u16>,
    /// A cell is `None` if any tile will do. A rule has no cells.
    goal: Option<Vec<Option<u16>>>,
    /// By tile, the blank's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<String>>,
}

#[derive(Debug, Serialize)]
struct Blocks {
    walls: Vec<usize>,
    blocks: Vec<Piece>,
    targets: Vec<Piece>,
    lengthwise: bool,
    /// Cells that only the named block may enter.
    #[serde(skip_serializing_if = "Option::is_none")]
    gate: Option<Piece>,
}

#[derive(Debug, Serialize)]
struct Piece {
    name: Option<String>,
    cells: Vec<usize>,
}

/// Reads the puzzle and its moves, and searches nothing.
pub fn read(request: &PuzzleRequest) -> Result<ReadAnswer, Refusal> {
    let Position { original, played, puzzle, notices, .. } = request.position()?;
    let (tiles, blocks, size) = (original.tiles(), original.blocks(), original.size());
    Ok(ReadAnswer {
        kind: original.kind(),
        size: [size.rows(), size.cols()],
        puzzle: blocks.map_or_else(|| original.start_text(), BlockPuzzle::to_string),
        goal: tiles.map(|tiles| {
            if tiles.labels().is_some() { original.goal_text() } else { tiles.goal().to_string() }
        }),
        notices,
        solvable: tiles.map(TilePuzzle::is_solvable),
        message: tiles.map(TilePuzzle::explain_solvability),
        metric: original.metric(),
        played: original.length_of(&played),
        cost: original.cost_of(&played).map(Number),
        solved: puzzle.is_solved(),
        tiles: tiles.map(Tiles::of),
        blocks: blocks.map(Blocks::of),
    })
}

impl Tiles {
    fn of(puzzle: &TilePuzzle) -> Self {
        let goal = match puzzle.goal() {
            Goal::Board(board) => Some(board.tiles().iter().copied().map(Some).collect()),
            Goal::Pattern(pattern) => Some(pattern.cells().to_vec()),
            _ => None,
        };
        let labels = puzzle.labels().map(|labels| labels.names().to_vec());
        Self { start: puzzle.start().tiles().to_vec(), goal, labels }
    }
}

impl Blocks {
    fn of(BlockPuzzle(tray): &BlockPuzzle) -> Self {
        let piece = |block: Option<usize>, shape: usize, place| Piece {
            name: block.map(|block| tray.blocks[block].name.to_string()),
            cells: tray.shapes[shape].cells(tray.size, place).collect(),
        };
        let blocks = tray.blocks.iter().enumerate();
        Self {
            walls: (0..tray.size.cells()).filter(|&cell| tray.walls[cell]).collect(),
            blocks: blocks.map(|(index, block)| piece(Some(index), block.shape, block.place)).collect(),
            targets: tray.targets.iter().map(|goal| piece(goal.block, goal.shape, goal.place)).collect(),
            lengthwise: tray.lengthwise,
            gate: (tray.gate.as_ref()).map(|gate| Piece {
                name: Some(tray.blocks[gate.block].name.clone()),
                cells: gate.cells.clone(),
            }),
        }
    }
}
