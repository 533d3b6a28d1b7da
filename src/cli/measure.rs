//! Says how a puzzle's moves are counted, and what they cost.

use std::io::{self, Write};

use super::draw::field;
use super::draw_blocks;
use crate::grid::{Cost, Metric};
use crate::puzzle::Puzzle;
use crate::tiles::TilePuzzle;

/// A longer list of costs is not spelled out.
const COSTS_SHOWN: usize = 48;

/// It writes nothing for tiles whose every step counts 1.
pub(super) fn write(out: &mut impl Write, puzzle: &Puzzle, metric: Metric) -> io::Result<()> {
    let Puzzle::Tiles(tiles) = puzzle else { return draw_blocks::metric(out, metric) };
    write_tiles(out, tiles)
}

pub(super) fn write_tiles(out: &mut impl Write, puzzle: &TilePuzzle) -> io::Result<()> {
    of_tiles(puzzle).iter().try_for_each(|(label, text)| field(out, label, text))
}

/// The same above a table, with an empty line between them.
pub(super) fn write_above(out: &mut impl Write, puzzle: &TilePuzzle) -> io::Result<()> {
    write_tiles(out, puzzle)?;
    if of_tiles(puzzle).is_empty() { Ok(()) } else { writeln!(out) }
}

/// The fields of a report, each with its label.
pub(super) fn of_tiles(puzzle: &TilePuzzle) -> Vec<(&'static str, String)> {
    let runs = "slide (one straight run of the blank, however many tiles it moves)";
    let metric = (puzzle.metric() == Metric::Slide).then(|| ("Metric", runs.to_owned()));
    metric
        .into_iter()
        .chain(puzzle.costs().map(|costs| ("Step cost", explain(&costs.given, puzzle))))
        .collect()
}

fn explain(cost: &Cost, puzzle: &TilePuzzle) -> String {
    let meaning = match cost {
        Cost::Heavy => "a step costs its tile's number",
        Cost::Inverse => "a step costs 1 over its tile's number",
        Cost::Sqrt => "a step costs the square root of its tile's number",
        Cost::Directions(_) => "by where the blank goes",
        Cost::Tiles(list) if list.len() > COSTS_SHOWN => return "as listed for each tile".to_owned(),
        Cost::Tiles(list) => {
            let Some(labels) = puzzle.labels() else {
                return format!("{cost} (for tiles 1 to {})", list.len());
            };
            let label = |class: usize| labels.name(labels.members()[class][0]);
            let each = labels
                .sorted_classes()
                .into_iter()
                .zip(list)
                .map(|(class, cost)| format!("{}={cost}", label(class)));
            return each.collect::<Vec<_>>().join(", ");
        }
    };
    format!("{cost} ({meaning})")
}
