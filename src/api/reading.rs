//! Reads puzzles and goals that are given as text.

use std::path::Path;

use crate::error::{Error, Field, Result, message};
use crate::formats::GivenGoal;
use crate::formats::blocks::GoalText;
use crate::{Board, Entry, Form, Goal, Puzzle, ReadOptions, Reader, Size, TilePuzzle};

/// How to read puzzles that have any of these goals. None is the name of a file.
pub fn read_options(size: Option<Size>, form: Option<Form>, goals: Vec<String>) -> Result<ReadOptions> {
    let goals = goals.into_iter().map(|text| GoalText { text, origin: "goal".into() });
    ReadOptions::given(size, form, goals.collect())
}

/// The text of a file that holds one board or goal. See [`ReadOptions::encoding`] for the label.
pub fn file_text(path: &Path, encoding: Option<&str>) -> Result<String> {
    GoalText::file(path, encoding.map(str::parse).transpose()?.unwrap_or_default()).map(|goal| goal.text)
}

/// Reads a goal that has no start to take its shape from.
pub fn goal(text: &str, size: Option<Size>) -> Result<Goal> {
    GivenGoal::typed(text, size).map_err(|error| error.within(Field::Goal))
}

/// The goal's board, on the tray that `size` or the goal gives, or else on the `usual` one.
pub fn goal_board(text: &str, size: Option<Size>, usual: Size) -> Result<Board> {
    goal(text, size).map_err(|error| refusal_of_labels(error, text, size))?.board_on(size, usual)
}

/// Reads a start and its goal as tiles, though blocks may be written alike.
pub fn tiles(start: &str, goal: Option<&str>, size: Option<Size>) -> Result<TilePuzzle> {
    let options = read_options(size, Some(Form::Grid), goal.map(str::to_owned).into_iter().collect())?;
    match only(Reader::text(start, &options))?.into_puzzle()? {
        Puzzle::Tiles(puzzle) => Ok(puzzle),
        Puzzle::Blocks(_) => Err(Error::input("several blanks or a fixed cell make this a puzzle of blocks")),
    }
}

/// For work that takes only numbered tiles: the `error` of reading this goal so, unless it has letters or words.
pub fn refusal_of_labels(error: Error, goal: &str, size: Option<Size>) -> Error {
    let is_lettered = |puzzle: TilePuzzle| {
        puzzle
            .labels()
            .is_some_and(|labels| labels.names()[1..].iter().all(|name| name.parse::<u64>().is_err()))
    };
    match tiles(goal, Some(goal), size).is_ok_and(is_lettered) {
        true => Error::usage(message![
            Field::Goal,
            " has labelled tiles, and here they must be numbered 1, 2, 3, ..."
        ]),
        false => error,
    }
}

/// The one entry of a reader, which is valid.
pub fn only(entries: Reader) -> Result<Entry> {
    Entry::only(entries, "expected one puzzle, but found several: solve_many takes a batch")
}

/// An item of a list, counted from 1: its one puzzle, or the reason that it has none.
pub fn listed(item: Result<Reader, String>, position: usize) -> Entry {
    let id = position.to_string();
    match item.map_err(Error::input).and_then(only) {
        Ok(entry) => Entry { id, ..entry },
        Err(error) => Entry::invalid(id, error),
    }
}
