//! A size or a count on the line above a board.

use super::extent::{self, Context, Layout, Reading};
use super::found::{Found, Hints};
use super::item::{Item, Kind};
use super::items::Items;
use super::label;
use super::label::Role;
use crate::error::Error;
use crate::grid::Size;
use crate::text::Wait;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Header {
    /// A side, a count of boards, or a board's number.
    Number(usize),
    /// The rows below decide which way round.
    Sides(usize, usize),
}

/// Reads the board at `at`, or below it if that is a header. A valid reading beats an invalid one.
pub(super) fn read(items: &mut Items, at: usize, context: Context) -> (Option<Header>, Reading) {
    let below = header(items.get(at), context).and_then(|header| {
        let mut below = items.after_breaks(at + 1, Wait::Forever)?;
        if items.get(below).kind == Kind::Title && items.get(below).role == Role::Start {
            below = items.after_breaks(below + 1, Wait::Forever)?;
        }
        Some((header, below))
    });
    let Some((header, below)) = below else { return (None, extent::read(items, at, context)) };
    if items.get(below).kind != Kind::Row {
        return (None, extent::read(items, at, context));
    }
    let (width, length) = (items.get(below).row.width(), items.get(below).rest.len());
    let own_length = items.get(at).rest.len();
    // A count may stand above a size line.
    let is_stacked = match (header, self::header(items.get(below), context)) {
        (Header::Number(_), Some(Header::Sides(..))) => true,
        (Header::Number(_), Some(Header::Number(side))) if length < 3 => items
            .after_breaks(below + 1, Wait::Forever)
            .is_some_and(|row| side > 1 && items.get(row).row.width() >= side),
        _ => false,
    };
    let is_plausible = match header {
        Header::Number(_) => is_stacked || width > 1 || length > own_length.max(2),
        Header::Sides(first, second) => {
            first == second || width != 2 && [first, second, first.saturating_mul(second)].contains(&width)
        }
    };
    let sized = match header {
        Header::Sides(first, second) => read_sized(items, below, (first, second), context),
        Header::Number(_) if is_stacked => read(items, below, context).1,
        Header::Number(side) if is_plausible => {
            let usual = context.usual.or(Size::new(side, side).ok());
            extent::read(items, below, Context { usual, ..context })
        }
        Header::Number(_) => return (None, extent::read(items, at, context)),
    };
    if sized.found.start.is_ok() {
        return (Some(header), sized);
    }
    let plain = extent::read(items, at, context);
    match plain.found.start.is_err() && is_plausible {
        true => (Some(header), sized),
        false => (None, plain),
    }
}

/// Reads the board at `at`, which must have these sides in one order or the other.
pub(super) fn read_sized(items: &mut Items, at: usize, sides: (usize, usize), context: Context) -> Reading {
    let size = Size::new(sides.0, sides.1);
    let like = size.clone().ok();
    let usual =
        like.map(|size| if items.get(at).row.width() == size.rows() { size.transposed() } else { size });
    let hints = Hints { like: like.or(context.hints.like), ..context.hints };
    let is_flat =
        like.is_some_and(|size| size.cells() == items.get(at).row.width()) && !items.get(at).has_rows();
    let hints = if is_flat { Hints { size: hints.size.or(like), ..hints } } else { hints };
    let mut reading = extent::read(items, at, Context { hints, usual, ..context });
    match (size, &reading.found.start) {
        (Err(error), _) => reading.found = Found::failure(error),
        (Ok(size), Ok(board)) if board.size() != size && board.size() != size.transposed() => {
            let cause = format!("the size line says {size}, but the board is {}", board.size());
            reading.found = Found::failure(Error::input(cause));
        }
        _ => {}
    }
    reading
}

fn header(item: &Item, context: Context) -> Option<Header> {
    if item.label.is_some() || item.row.width() > 3 || item.row.is_open || item.row.closes > 0 {
        return None;
    }
    if let Some((first, second)) = label::dimensions(&item.rest) {
        return Some(Header::Sides(first, second));
    }
    let numbers: Option<Vec<usize>> = item.row.words().map(|cell| cell.text.parse().ok()).collect();
    let may_be_board = |length: usize| context.hints.size.is_some_and(|size| size.cells() == length);
    let in_batch = context.layout == Some(Layout::Lines);
    match *numbers?.as_slice() {
        [number] if item.rest.len() <= if in_batch { 2 } else { 7 } && !may_be_board(item.rest.len()) => {
            Some(Header::Number(number))
        }
        [first, second] if first > 1 && second > 1 && item.rest.len() < 9 => {
            Some(Header::Sides(first, second))
        }
        _ => None,
    }
}
