//! Trays of blocks for the eye.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::draw::{LONGEST_SIDE, Panel, field, flow, right_aligned, shown};
use crate::blocks::{BlockMove, BlockPuzzle};
use crate::grid::{Metric, Size};
use crate::puzzle::{Moves, Puzzle};

/// The rows and columns drawn around a moved block, on a tray too large to draw whole.
const WINDOW: usize = 9;
const LONGEST_PATH: usize = 8;

type Lines = Vec<Option<usize>>;

/// Rows and columns that are `None` are left out.
fn panel<'a>(
    title: String,
    size: Size,
    (rows, cols): &(Lines, Lines),
    name: impl Fn(usize) -> &'a str,
) -> Panel {
    let cell = |row: Option<usize>, col: Option<usize>| {
        row.zip(col).map_or(":", |(row, col)| name(row * size.cols() + col))
    };
    let cells: Vec<Vec<&str>> =
        rows.iter().map(|&row| cols.iter().map(|&col| cell(row, col)).collect()).collect();
    let width = cells.iter().flatten().map(|cell| cell.width()).max().unwrap_or(1);
    let line =
        |row: &Vec<&str>| row.iter().map(|cell| right_aligned(cell, width)).collect::<Vec<_>>().join(" ");
    Panel { lines: [title].into_iter().chain(cells.iter().map(line)).collect() }
}

fn overview(size: Size) -> (Lines, Lines) {
    (shown(size.rows(), LONGEST_SIDE), shown(size.cols(), LONGEST_SIDE))
}

fn is_large(size: Size) -> bool {
    size.rows().max(size.cols()) > LONGEST_SIDE
}

pub(super) fn start_and_goal(out: &mut impl Write, puzzle: &BlockPuzzle) -> io::Result<()> {
    let (size, start, goal) = (puzzle.size(), puzzle.start(), puzzle.goal_cells());
    let panels = [
        panel("Start".to_owned(), size, &overview(size), |cell| start.name_at(cell)),
        panel("Goal".to_owned(), size, &overview(size), |cell| &goal[cell]),
    ];
    flow(out, panels.into_iter(), 0)?;
    if is_large(size) {
        let (blocks, targets) = (puzzle.0.blocks.len(), puzzle.0.targets.len());
        field(
            out,
            "Tray",
            &format!("{size}, with only its corners drawn; the goal places {targets} of {blocks} blocks"),
        )?;
    }
    if let Some(gate) = &puzzle.0.gate {
        let places = gate.cells.iter().map(|&cell| size.place(cell));
        let places: Vec<_> = places.map(|(row, col)| format!("row {} column {}", row + 1, col + 1)).collect();
        let block = &puzzle.0.blocks[gate.block].name;
        field(out, "Rule", &format!("only block {block} may enter {}", places.join(", ")))?;
    }
    if puzzle.0.lengthwise { field(out, "Rule", "a block moves only lengthwise") } else { Ok(()) }
}

pub(super) fn metric(out: &mut impl Write, metric: Metric) -> io::Result<()> {
    let unit = match metric {
        Metric::Step => "one block, one cell",
        Metric::Slide => "one block, one straight run",
        Metric::Move => "one block, any route",
    };
    field(out, "Metric", &format!("{metric} ({unit})"))
}

/// Draws the tray after each move. Of a large tray, it draws the part around the block's new place.
fn path(out: &mut impl Write, puzzle: &BlockPuzzle, moves: &[BlockMove]) -> io::Result<()> {
    let (size, mut arrangement) = (puzzle.size(), puzzle.start());
    let title = |action: &BlockMove, number: usize| match action.path.len() {
        ..=LONGEST_PATH => format!("{number}. {action}"),
        steps => format!("{number}. {}, {steps} steps", action.block),
    };
    let widest = moves.iter().map(|action| title(action, moves.len()).chars().count()).max().unwrap_or(0);
    let first = (!is_large(size))
        .then(|| panel("Start".to_owned(), size, &overview(size), |cell| arrangement.name_at(cell)));
    let steps = moves.iter().zip(1..).map_while(|(action, number)| {
        let block = puzzle.0.blocks.iter().position(|block| block.name == action.block)?;
        arrangement.play(action).then_some(())?;
        let (mut title, mut view) = (title(action, number), overview(size));
        if is_large(size) {
            let (row, col) = size.place(arrangement.places()[block]);
            let first = |middle: usize, side: usize| {
                middle.saturating_sub(WINDOW / 2).min(side.saturating_sub(WINDOW))
            };
            let (top, left) = (first(row, size.rows()), first(col, size.cols()));
            title += &format!(" (from row {} column {})", top + 1, left + 1);
            let lines = |first: usize, side: usize| (first..side).take(WINDOW).map(Some).collect();
            view = (lines(top, size.rows()), lines(left, size.cols()));
        }
        Some(panel(title, size, &view, |cell| arrangement.name_at(cell)))
    });
    flow(out, first.into_iter().chain(steps), widest)
}

/// The start and the goal of a puzzle of either kind.
pub(super) fn puzzle(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    match puzzle {
        Puzzle::Tiles(tiles) => super::draw::start_and_goal(out, tiles),
        Puzzle::Blocks(blocks) => start_and_goal(out, blocks),
    }
}

/// The boards or the trays along some moves.
pub(super) fn path_of(out: &mut impl Write, puzzle: &Puzzle, moves: &Moves) -> io::Result<()> {
    match (puzzle, moves) {
        (Puzzle::Tiles(tiles), Moves::Tiles(steps)) => super::draw::path(out, tiles, steps),
        (Puzzle::Blocks(blocks), Moves::Blocks(moves)) => path(out, blocks, moves),
        _ => Ok(()),
    }
}
