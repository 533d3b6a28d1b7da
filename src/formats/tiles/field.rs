//! A puzzle whose parts come in named fields, from a table or from JSON.

use super::item::{Item, Kind};
use super::label::words;
use super::row::Row;
use super::spelling::normalise;
use super::{Found, Hints, flat, goal, grid, label, quick};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::tiles::Goal;

/// The names of each field, the surest first.
pub(super) const START_NAMES: [&str; 14] = [
    "tiles",
    "board",
    "start",
    "startstate",
    "startboard",
    "initial",
    "initialstate",
    "initialboard",
    "scramble",
    "state",
    "puzzle",
    "grid",
    "position",
    "configuration",
];
pub(super) const GOAL_NAMES: [&str; 6] =
    ["goal", "goalstate", "goalboard", "goaltiles", "target", "targetstate"];
pub(super) const ID_NAMES: [&str; 3] = ["id", "puzzleid", "boardid"];
pub(super) const SIZE_NAMES: [&str; 2] = ["size", "boardsize"];

/// A name without its case, spaces, punctuation and remark in brackets.
pub(super) fn key(name: &str) -> String {
    words(name.split(['(', '[']).next().unwrap_or(name)).concat()
}

#[derive(Default)]
pub(super) struct Fields<'a> {
    pub id: &'a str,
    pub start: &'a str,
    pub goal: &'a str,
    pub size: &'a str,
    pub kind: &'a str,
    pub rule: &'a str,
}

#[derive(Debug)]
pub(crate) struct Unread {
    pub start: String,
    pub goal: String,
    pub size: String,
    pub rule: String,
    /// The record says so itself.
    pub is_blocks: bool,
}

impl Fields<'_> {
    pub fn read(&self, line: usize, end: u64, hints: Hints) -> Found {
        let found = self.puzzle(line, hints).unwrap_or_else(Found::failure);
        let is_blocks = self.kind.eq_ignore_ascii_case("blocks");
        let unread = (is_blocks || found.start.is_err()).then(|| {
            let [start, goal, size, rule] = [self.start, self.goal, self.size, self.rule].map(str::to_owned);
            Box::new(Unread { start, goal, size, rule, is_blocks })
        });
        Found {
            unread,
            id: (!self.id.is_empty()).then(|| self.id.to_owned()),
            line: Some(line),
            end,
            ..found
        }
    }

    fn puzzle(&self, line: usize, mut hints: Hints) -> Result<Found> {
        hints.size = self.size(line)?.or(hints.size);
        let mut found = board(self.start, line, hints);
        if self.goal.is_empty() {
            return Ok(found);
        }
        let like = found.start.as_ref().ok().map(|start| start.size());
        let goal = match quick::board(self.goal, Hints { like, ..hints }) {
            Some(board) => Ok(board.into()),
            None => goal::read(self.goal, line, Hints { like, ..hints }),
        };
        if let (None, Ok(Some(size))) = (like, goal.as_ref().map(Goal::size)) {
            found = board(self.start, line, Hints { like: Some(size), ..hints });
        }
        Ok(Found { goal: Some(goal.map_err(|error| error.about("in the goal"))), ..found })
    }

    /// `3x4`, `[3, 4]`, a side, or the number of cells or tiles.
    fn size(&self, line: usize) -> Result<Option<Size>> {
        if self.size.is_empty() {
            return Ok(None);
        }
        let text = normalise(self.size);
        let numbers: Option<Vec<usize>> =
            Row::new(&text, line, 0).words().map(|cell| cell.number()).collect();
        let cells = || Row::new(&normalise(self.start), line, 0).width();
        match numbers.as_deref() {
            Some(&[rows, cols]) => Size::new(rows, cols).map(Some),
            Some(&[number]) if number > 4 && [number, number.saturating_add(1)].contains(&cells()) => {
                Ok(None)
            }
            Some(&[side]) => Size::new(side, side).map(Some),
            _ => text.parse().map(Some),
        }
    }
}

/// The one board in a field, which may hold a grid.
pub(super) fn board(text: &str, line: usize, mut hints: Hints) -> Found {
    if let Some(board) = quick::board(text, hints) {
        return Found::new(Ok(board));
    }
    let items = text.lines().take(4 * Size::MAX_SIDE).filter_map(|row| Item::new(&normalise(row), line, 0));
    let items: Vec<Item> = items.filter(|item| item.kind != Kind::Break).collect();
    let mut found = match items.as_slice() {
        [] => Found::failure(Error::input("the board is missing")),
        [item] => {
            hints.like = item.label.as_deref().and_then(label::game_size).and_then(Result::ok).or(hints.like);
            flat::read(&item.row.cells(), hints)
        }
        rows => grid::read(&rows.iter().map(|item| item.row.cells()).collect::<Vec<_>>()),
    };
    if found.id.take().is_some() {
        found = Found::failure(Error::input("the board has one cell too many, or needs its size"));
    }
    found.start = found.start.and_then(|board| hints.admit(board));
    found
}
