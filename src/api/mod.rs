//! What only the Python package needs. It is no part of the public interface, and changes with that package.

pub mod lab;

use serde::Deserialize;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::formats::GivenGoal;
use crate::formats::blocks::GoalText;
use crate::lab::{Lists, Methods};
use crate::search::Prune;
pub use crate::solve::Scramble;
use crate::solve::Settings;
use crate::{Algorithm, Board, Entry, Form, Goal, Moves, Options, Puzzle, ReadOptions, Reader, Size};

/// The parts of a cluster's driver and workers.
pub mod cluster {
    pub use crate::solve::work::spreading::*;
}

/// The options of these names and values, with a limit on memory.
pub fn options(settings: &Value, memory: Option<u64>) -> Result<Options> {
    let mut options = Settings::read(settings)?.options()?;
    options.limits.memory = memory;
    Ok(options)
}

/// The searches of lists named `algorithms`, `heuristics`, `orders` and `beam_widths`.
pub fn methods(lists: &Value) -> Result<Methods> {
    Lists::deserialize(lists).map(Lists::methods).map_err(Error::usage)
}

/// Reads a size such as `4G`.
pub fn bytes(text: &str) -> Result<u64> {
    crate::text::parse_bytes(text).map_err(|cause| Error::usage(cause).within("memory"))
}

/// How to read puzzles that have any of these goals. None is the name of a file.
pub fn read_options(size: Option<Size>, form: Option<Form>, goals: Vec<String>) -> Result<ReadOptions> {
    ReadOptions::given(
        size,
        form,
        goals.into_iter().map(|text| GoalText { text, origin: "goal".into() }).collect(),
    )
}

/// The text of a file that holds one board or goal, in any encoding that the readers take.
pub fn file_text(path: &std::path::Path) -> Result<String> {
    crate::formats::file_text(path).map(|goal| goal.text)
}

/// Reads a goal that has no start to take its shape from.
pub fn goal(text: &str, size: Option<Size>) -> Result<Goal> {
    GivenGoal::typed(text, size).map_err(|error| error.within("goal"))
}

/// The goal's board, on the tray that `size` or the goal gives, or else on the `usual` one.
pub fn goal_board(text: &str, size: Option<Size>, usual: Size) -> Result<Board> {
    goal(text, size)?.board_on(size, usual)
}

/// The one entry of a reader, which is valid.
pub fn only(entries: Reader) -> Result<Entry> {
    Entry::only(entries, "expected one puzzle, but found several: solve_many takes a batch")
}

/// An item of a list, counted from 1, or the reason that it is no puzzle.
pub fn listed(item: Result<Entry, String>, position: usize) -> Entry {
    let id = position.to_string();
    match item {
        Ok(entry) => Entry { id, ..entry },
        Err(cause) => Entry::invalid(id, Error::input(cause)),
    }
}

/// Reads legal moves in the puzzle's own notation, and counts those of blocks in the metric.
pub fn read_moves(puzzle: &Puzzle, text: &str, metric: Option<crate::Metric>) -> Result<Moves> {
    puzzle.read_moves(text, metric)
}

/// The start, and what follows each move, as texts.
pub fn path(puzzle: &Puzzle, moves: &Moves) -> Vec<String> {
    puzzle.path_texts(moves)
}

/// Whether the search is sure to end within a moment, since it meets each of few boards about once.
pub fn is_brief(puzzle: &Puzzle, options: &Options) -> bool {
    use Algorithm::{AStar, Auto, Beam, Bfs, Bidirectional, Greedy, Ucs};
    puzzle.tiles().is_some_and(|tiles| tiles.start().size().cells() <= 9 && tiles.goal_board().is_some())
        && matches!(options.strategy.algorithm, Auto | Bfs | Ucs | Bidirectional | Greedy | AStar | Beam)
        && options.strategy.prune.is_none_or(|prune| prune == Prune::Graph)
}
