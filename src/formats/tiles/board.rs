//! The one board in a short text, such as a field of a table or a part of a goal.

use super::found::{Found, Hints};
use super::item::{Item, Kind};
use super::syntax::normalise;
use super::{fast, flat, grid, label};
use crate::error::Error;
use crate::grid::Size;

/// The text may hold a grid.
pub(crate) fn read(text: &str, line: usize, mut hints: Hints) -> Found {
    if let Some(board) = fast::board(text, hints) {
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
