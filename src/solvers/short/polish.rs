//! Shortens a solution by solving stretches of it again.
//!
//! A stretch moves only the tiles in the box round the blank's path, so it is a small puzzle of its own.

use super::beam;
use super::effort::{Effort, Share};
use super::working_board::{Region, WorkingBoard};
use crate::grid::{Direction, Size};

/// Goes once over the moves, which start with the blank at `blank`. It takes stretches of `length` moves,
/// the last first, and gives each a beam of about `width` for as long as `work` lasts.
pub(super) fn polish(
    moves: &mut Vec<Direction>,
    (size, blank): (Size, usize),
    (length, width): (usize, u64),
    mut work: u64,
    effort: &mut Effort,
) {
    let mut end = moves.iter().fold(size.place(blank), |place, &direction| stepped(place, direction));
    let mut stretches: Vec<Vec<Direction>> = Vec::new();
    let share = length as u64 * width;
    while !moves.is_empty() && work >= share && effort.stop.is_none() {
        let stretch = moves.split_off(moves.len().saturating_sub(length));
        let back = Direction::undoing(&stretch);
        let places = back.iter().scan(end, |place, &direction| {
            *place = stepped(*place, direction);
            Some(*place)
        });
        let region = Region::around(places.clone().chain([end])).widened(1, Region::whole(size));
        let start = places.last().unwrap_or(end);
        let shorter = beam::fits(region.size())
            .then(|| solve_again(&back, region, end, Share::Work(share), effort))
            .flatten();
        stretches.push(shorter.unwrap_or(stretch));
        (end, work) = (start, work - share);
    }
    for direction in stretches.into_iter().rev().flatten() {
        if moves.pop_if(|last| *last == direction.opposite()).is_none() {
            moves.push(direction);
        }
    }
}

/// A shorter way than `back` undoes, for a blank that ends at `end`.
fn solve_again(
    back: &[Direction],
    region: Region,
    end: (usize, usize),
    mut share: Share,
    effort: &mut Effort,
) -> Option<Vec<Direction>> {
    let size = region.size();
    let mut tray = WorkingBoard::new(
        size,
        (0..size.cells() as u16).collect(),
        (end.0 - region.top) * size.cols() + end.1 - region.left,
    );
    tray.play(back);
    match tray.manhattan() {
        0 => Some(Vec::new()),
        least if least == back.len() => None,
        _ => {
            let ending = effort.beam(&tray, &mut share, back.len(), back.len() - 2)?;
            (ending.is_solved && ending.moves.len() < back.len()).then_some(ending.moves)
        }
    }
}

fn stepped((row, col): (usize, usize), direction: Direction) -> (usize, usize) {
    let (down, right) = direction.offset();
    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}
