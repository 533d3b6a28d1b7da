//! A start beside its goal, under a title that names both, as taquin's own reports draw them.

use super::cell::{Cell, filled};
use super::feed::Feed;
use super::item::Kind;
use super::{Found, Hints, grid};
use crate::text::Patience;
use crate::tiles::Goal;

/// Wider ones would not fit on a screen.
const MAX_SIDE: usize = 20;

/// Takes the rows at the front, if their left and right halves are both boards.
pub(super) fn read(feed: &mut Feed, hints: Hints) -> Option<Found> {
    let (width, mut rows) = (feed.get(0).row.width(), 1);
    while rows < MAX_SIDE {
        let patience = if rows < width / 2 { Patience::Forever } else { Patience::Moment };
        match feed.peek(rows, patience) {
            Some(item) if item.kind == Kind::Row && item.row.width() == width => rows += 1,
            _ => break,
        }
    }
    if width > 2 * MAX_SIDE || width % 2 == 1 || rows < 2 {
        return None;
    }
    let half = |from: usize| {
        let row = |at: usize| filled(&feed.get(at).row.cells())[from..][..width / 2].to_vec();
        grid::read(&(0..rows).map(row).collect::<Vec<Vec<Cell>>>()).start.ok()
    };
    let (start, goal) = (half(0)?, half(width / 2)?);
    let (line, end) = (Some(feed.get(0).line), feed.get(rows - 1).end);
    feed.discard(rows);
    Some(Found { goal: Some(Ok(Goal::Board(goal))), line, end, ..Found::new(hints.admit(start)) })
}
