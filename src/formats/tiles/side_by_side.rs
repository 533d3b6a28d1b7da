//! A start beside its goal, under a title that names both, as taquin's own reports draw them.

use super::cell::{Cell, filled};
use super::found::{Found, Hints};
use super::grid;
use super::item::Kind;
use super::items::Items;
use crate::text::Wait;
use crate::tiles::Goal;

/// Wider ones would not fit on a screen.
const MAX_SIDE: usize = 20;

/// Takes the rows at the front, if their left and right halves are both boards.
pub(super) fn read(items: &mut Items, hints: Hints) -> Option<Found> {
    let (width, mut rows) = (items.get(0).row.width(), 1);
    while rows < MAX_SIDE {
        let wait = if rows < width / 2 { Wait::Forever } else { Wait::Briefly };
        match items.peek(rows, wait) {
            Some(item) if item.kind == Kind::Row && item.row.width() == width => rows += 1,
            _ => break,
        }
    }
    if width > 2 * MAX_SIDE || width % 2 == 1 || rows < 2 {
        return None;
    }
    let half = |from: usize| {
        let row = |at: usize| filled(&items.get(at).row.cells())[from..][..width / 2].to_vec();
        grid::read(&(0..rows).map(row).collect::<Vec<Vec<Cell>>>()).start.ok()
    };
    let (start, goal) = (half(0)?, half(width / 2)?);
    let (line, end) = (Some(items.get(0).line), items.get(rows - 1).end);
    items.discard(rows);
    Some(Found { goal: Some(Ok(Goal::Board(goal))), line, end, ..Found::new(hints.admit(start)) })
}
