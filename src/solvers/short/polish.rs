//! Shortens a solution by solving stretches of it again.
//!
//! A stretch moves only the tiles in the box round the blank's path, so it is a small puzzle of its own.

use super::beam;
use super::effort::{Effort, Share};
use super::objective::Objective;
use super::working_board::{Region, WorkingBoard};
use crate::grid::Direction;

/// Goes once over the moves from `start`. It takes stretches of `length` moves, the last first, and gives each
/// a beam of about `width` for as long as `work` lasts.
pub(super) fn polish(
    moves: &mut Vec<Direction>,
    start: &WorkingBoard,
    (length, width): (usize, u64),
    mut work: u64,
    effort: &mut Effort,
) {
    let (size, share) = (start.size, length as u64 * width);
    let mut end = moves.iter().fold(size.place(start.blank), |place, &direction| stepped(place, direction));
    // Only costs depend on which tile is where.
    let mut board = matches!(start.objective, Objective::Cost { .. }).then(|| start.clone());
    board.iter_mut().for_each(|board| board.play(moves));
    let mut stretches: Vec<Vec<Direction>> = Vec::new();
    while !moves.is_empty() && work >= share && effort.stop.is_none() {
        let stretch = moves.split_off(moves.len().saturating_sub(length));
        let back = Direction::undoing(&stretch);
        let places = back.iter().scan(end, |place, &direction| {
            *place = stepped(*place, direction);
            Some(*place)
        });
        let region = Region::around(places.clone().chain([end])).widened(1, Region::whole(size));
        let mut better = None;
        if beam::fits(region.size()) {
            let homes =
                board.iter().flat_map(|board| region.cells(size).map(|cell| board.homes[cell].into()));
            let tray = undone(&back, region, end, start.objective.renamed(homes));
            let neighbours = [moves.last(), stretches.last().and_then(|next| next.first())];
            better = solve_again(&tray, &stretch, neighbours, Share::Work(share), effort);
        }
        board.iter_mut().for_each(|board| board.play(&back));
        (end, work) = (places.last().unwrap_or(end), work - share);
        stretches.push(better.unwrap_or(stretch));
    }
    for direction in stretches.into_iter().rev().flatten() {
        if moves.pop_if(|last| *last == direction.opposite()).is_none() {
            moves.push(direction);
        }
    }
}

/// The puzzle that going `back` makes of a solved region whose blank is at `end`.
fn undone(back: &[Direction], region: Region, end: (usize, usize), objective: Objective) -> WorkingBoard {
    let size = region.size();
    let blank = (end.0 - region.top) * size.cols() + end.1 - region.left;
    let mut tray =
        WorkingBoard { objective, ..WorkingBoard::new(size, (0..size.cells() as u16).collect(), blank) };
    tray.play(back);
    tray
}

/// A better solution than `stretch`, between the steps that come before and after it.
fn solve_again(
    tray: &WorkingBoard,
    stretch: &[Direction],
    [before, after]: [Option<&Direction>; 2],
    mut share: Share,
    effort: &mut Effort,
) -> Option<Vec<Direction>> {
    let value = |moves: &[Direction]| match tray.objective {
        Objective::Runs => {
            tray.value(&before.into_iter().chain(moves).chain(after).copied().collect::<Vec<_>>())
        }
        _ => tray.value(moves),
    };
    let most = match (tray.manhattan(), &tray.objective) {
        (0, _) => return Some(Vec::new()),
        (least, Objective::Steps | Objective::Cost { .. }) if least == stretch.len() => return None,
        (_, Objective::Steps) => stretch.len() - 2,
        // More steps may cost less.
        _ => stretch.len() + 8,
    };
    let ending = effort.beam(tray, &mut share, stretch.len(), most)?;
    (ending.is_solved && value(&ending.moves) < value(stretch)).then_some(ending.moves)
}

fn stepped((row, col): (usize, usize), direction: Direction) -> (usize, usize) {
    let (down, right) = direction.offset();
    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}
