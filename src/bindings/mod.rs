//! What only the Python package needs. It is no part of the public interface, and changes with that package.

pub mod lab;

use serde::Deserialize;
use serde_json::Value;

use crate::blocks::read::{GoalText, classic, classic_names};
use crate::error::{Error, Result};
use crate::lab::Lists;
use crate::puzzle::GivenGoal;
use crate::search::Prune;
use crate::solver::Settings;
use crate::{
    Algorithm, Board, Entry, Form, Goal, Methods, Moves, Options, Puzzle, ReadOptions, Reader, Size,
};

/// The parts of a cluster's driver and workers.
pub mod cluster {
    pub use crate::solver::work::spreading::*;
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
    let options = form
        .into_iter()
        .fold(size.into_iter().fold(ReadOptions::new(), ReadOptions::size), ReadOptions::form);
    options.goal_texts(goals.into_iter().map(|text| GoalText { text, origin: "goal".into() }).collect())
}

/// The text of a file that holds one board or goal, in any encoding that the readers take.
pub fn file_text(path: &std::path::Path) -> Result<String> {
    crate::puzzle::file_text(path).map(|goal| goal.text)
}

/// Reads a goal that has no start to take its shape from.
pub fn goal(text: &str, size: Option<Size>) -> Result<Goal> {
    GivenGoal::typed(text, size).map_err(|error| error.within("goal"))
}

/// The goal's board, on the tray that `size` or the goal gives, or else on the `usual` one.
pub fn goal_board(text: &str, size: Option<Size>, usual: Size) -> Result<Board> {
    let goal = goal(text, size)?;
    goal.board(size.or(goal.size()).unwrap_or(usual))
}

/// Reads a text, or the classic that it names.
pub fn reader(text: &str, options: &ReadOptions) -> Reader {
    Reader::text(classic(text.trim()).as_deref().unwrap_or(text), options)
}

/// The names of the built-in puzzles of blocks.
pub fn classics() -> Vec<&'static str> {
    classic_names().into()
}

/// The one entry of a reader, or else one that says what is wrong.
pub fn only(mut entries: Reader) -> Entry {
    match entries.next() {
        None => invalid("no board found"),
        Some(first) => match first.puzzle.is_ok().then(|| entries.next()).flatten() {
            None => first,
            Some(next) if next.puzzle.is_err() => next,
            Some(_) => invalid("expected one puzzle, but found several: solve_many takes a batch"),
        },
    }
}

/// An entry for what is no puzzle.
pub fn invalid(cause: &str) -> Entry {
    Entry {
        id: "1".into(),
        puzzle: Err(Error::input(cause)),
        notices: Vec::new(),
        following: None,
        form: None,
    }
}

/// The entry as this one of a batch, counted from 1.
pub fn numbered(entry: Entry, position: usize) -> Entry {
    Entry { id: position.to_string(), following: None, ..entry }
}

/// The outcome under the id that its puzzle's text gave it.
pub fn with_id(outcome: crate::Outcome, id: String) -> crate::Outcome {
    crate::Outcome { id, ..outcome }
}

/// Reads legal moves in the puzzle's own notation, and counts those of blocks in the metric.
pub fn read_moves(puzzle: &Puzzle, text: &str, metric: Option<crate::Metric>) -> Result<Moves> {
    puzzle.read_moves(text, metric)
}

/// The start, and what follows each move, as texts.
pub fn path(puzzle: &Puzzle, moves: &Moves) -> Result<Vec<String>> {
    let mut position = puzzle.clone();
    let step = |action: Moves| {
        position = position.after(&action)?;
        Ok(position.start_text())
    };
    [Ok(puzzle.start_text())].into_iter().chain(moves.one_by_one().into_iter().map(step)).collect()
}

/// Whether the search is sure to end within a moment, since it meets each of few boards about once.
pub fn is_brief(puzzle: &Puzzle, options: &Options) -> bool {
    use Algorithm::{AStar, Auto, Beam, Bfs, Bidirectional, Greedy, Ucs};
    puzzle.tiles().is_some_and(|tiles| tiles.start().size().cells() <= 9 && tiles.goal_board().is_some())
        && matches!(options.strategy.algorithm, Auto | Bfs | Ucs | Bidirectional | Greedy | AStar | Beam)
        && options.strategy.prune.is_none_or(|prune| prune == Prune::Graph)
}
