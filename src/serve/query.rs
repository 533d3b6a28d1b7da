//! What a request says of a puzzle and a search. It is only ever text, and never the name of a file.

use axum::http::StatusCode;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::fault::Fault;
use crate::error::{Error, Result};
use crate::formats::GivenGoal;
use crate::formats::blocks::GoalText;
use crate::solve::Settings;
use crate::{Board, Entry, Moves, Options, Puzzle, ReadOptions, Reader, Size};

pub(super) const MAX_TILES_SIDE: usize = 10;
pub(super) const MAX_BLOCKS_SIDE: usize = 20;

pub(super) fn parse<Q: DeserializeOwned>(body: &[u8]) -> Result<Q, Fault> {
    let fault = |error| Fault::new(StatusCode::BAD_REQUEST, format!("the request cannot be read: {error}"));
    serde_json::from_slice(body).map_err(fault)
}

/// Reads one field of a request, and blames it for any fault.
pub(super) fn field<T: DeserializeOwned + Default>(name: &'static str, value: &Value) -> Result<T, Fault> {
    let read = Option::<T>::deserialize(value).map_err(Error::usage);
    read.map(Option::unwrap_or_default).map_err(Fault::of(name))
}

pub(super) fn options(value: &Value) -> Result<Options, Fault> {
    Settings::read(value).and_then(Settings::options).map_err(Fault::of("options"))
}

/// The value of a field that may be left empty.
pub(super) fn given<T: std::str::FromStr<Err = Error>>(
    name: &'static str,
    text: &str,
) -> Result<Option<T>, Fault> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose().map_err(Fault::of(name))
}

/// The one goal board of a request that has no start. Its tray is 3x3 unless a field says otherwise.
pub(super) fn goal_board(goal: &str, size: &str) -> Result<Board, Fault> {
    let size: Option<Size> = given("size", size)?;
    let (text, field) = if goal.trim().is_empty() { ("last", "size") } else { (goal, "goal") };
    let board = GivenGoal::typed(text, size).and_then(|goal| goal.board_on(size, Size::new(3, 3)?));
    let board = board.map_err(Fault::of(field))?;
    check_size(board.size(), MAX_TILES_SIDE).map_err(Fault::of("size"))?;
    Ok(board)
}

fn check_size(size: Size, most: usize) -> Result<()> {
    match size.rows().max(size.cols()) <= most {
        true => Ok(()),
        false => Err(Error::input(format!(
            "the page takes trays of up to {most}x{most}, and this is {size}: use `taquin solve`"
        ))),
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Query {
    puzzle: String,
    goal: String,
    size: String,
    /// Moves that have been made from the start.
    played: String,
    options: Value,
    /// For a comparison.
    pub methods: Value,
}

pub(super) struct Position {
    pub original: Puzzle,
    pub played: Moves,
    /// The puzzle after those moves.
    pub puzzle: Puzzle,
    pub options: Options,
    pub notices: Vec<String>,
}

impl Query {
    pub fn position(&self) -> Result<Position, Fault> {
        let size = given("size", &self.size)?;
        let goals = (!self.goal.trim().is_empty())
            .then(|| GoalText { text: self.goal.clone(), origin: "the goal".into() });
        let with_goal =
            ReadOptions::given(size, None, goals.into_iter().collect()).map_err(Fault::of("goal"))?;
        let (original, notices) = self.read(&with_goal).map_err(|error| {
            let without_goal =
                || ReadOptions::given(size, None, Vec::new()).and_then(|plain| self.read(&plain));
            let is_goals = error.to_string().starts_with("the goal") || without_goal().is_ok();
            Fault::of(if is_goals { "goal" } else { "puzzle" })(error)
        })?;
        let most = if original.tiles().is_some() { MAX_TILES_SIDE } else { MAX_BLOCKS_SIDE };
        check_size(original.size(), most).map_err(Fault::of("puzzle"))?;
        let options = options(&self.options)?;
        let played = original.read_moves(&self.played, options.metric).map_err(Fault::of("played"))?;
        let puzzle = original.after(&played).map_err(Fault::of("played"))?;
        Ok(Position { original, played, puzzle, options, notices })
    }

    fn read(&self, options: &ReadOptions) -> Result<(Puzzle, Vec<String>)> {
        let mut entries = Reader::text(&self.puzzle, options);
        let Entry { puzzle, mut notices, .. } =
            entries.next().ok_or_else(|| Error::input("no board found"))?;
        let puzzle = puzzle?;
        if let Some(next) = entries.next() {
            next.puzzle?;
            notices.push("the text holds several puzzles, and this is the first".into());
        }
        Ok((puzzle, notices))
    }
}
