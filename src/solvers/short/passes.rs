//! Whole solutions: drift for a huge board, a beam where it fits, and filled lines wherever those end.

use super::effort::{Effort, Share};
use super::evaluation::Evaluation;
use super::working_board::{Region, WorkingBoard};
use super::{beam, drift, lines};
use crate::grid::Direction;
use crate::runtime::Stop;

/// How far the drift looks ahead. Deeper gains nothing on a large board.
const DRIFT_DEPTH: usize = 6;
/// On a narrower tray the blank cannot roam.
const DRIFT_SIDE: usize = 6;

/// On a longer side than this a beam stalls early, unless the drift has gone first.
const BEAM_SIDE: usize = 22;

/// The end of a puzzle that a pass starts from.
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    Start,
    Goal,
}

/// The passes over a tray, each with its part of the work, or of the time that is left.
/// The first tells the later ones how many layers to plan for.
pub(super) fn plan(tray: &WorkingBoard, is_timed: bool) -> &'static [(f64, End)] {
    // Two beams from opposite ends seldom make the same mistake, which gains more than twice the width.
    let is_two_way = Evaluation::for_tray(tray).pull.is_some();
    match (is_two_way, is_timed) {
        (false, false) => &[(0.02, End::Start), (0.93, End::Start)],
        (false, true) => &[(0.005, End::Start), (0.04, End::Start), (0.96, End::Start)],
        (true, false) => &[(0.02, End::Start), (0.465, End::Start), (0.465, End::Goal)],
        (true, true) => &[(0.003, End::Start), (0.02, End::Goal), (0.495, End::Start), (0.97, End::Goal)],
    }
}

/// The moves that [`finish`] finds for a tray from one of its ends.
pub(super) fn solve_from(
    end: End,
    tray: &WorkingBoard,
    share: Share,
    layers: usize,
    effort: &mut Effort,
) -> Vec<Direction> {
    let mut tray = match end {
        End::Start => tray.clone(),
        End::Goal => tray.reversed(),
    };
    finish(&mut tray, share, layers, effort);
    match end {
        End::Start => tray.moves,
        End::Goal => Direction::undoing(&tray.moves),
    }
}

/// The part of `region` that still needs work, with room round it to move in.
fn unsolved(tray: &WorkingBoard, region: Region) -> Option<Region> {
    Some(tray.disorder(region)?.widened(1, region))
}

/// Works on a board until a beam can take the rest, and returns that, if anything is left.
/// Fails if there is no time even to fill its lines.
pub(super) fn reduce(tray: &mut WorkingBoard, effort: &mut Effort) -> Result<Option<Region>, Stop> {
    let Some(mut region) = unsolved(tray, Region::whole(tray.size)) else { return Ok(None) };
    let size = region.size();
    // The drift stirs the whole region, which pays only if tiles are far from home.
    let (short, long) = (size.rows().min(size.cols()), size.rows().max(size.cols()));
    if long > BEAM_SIDE && short >= DRIFT_SIDE && tray.manhattan() > 3 * size.cells() {
        let mut part = tray.part(region);
        let _ = drift::drift(&mut part, DRIFT_DEPTH, |counts, [made, manhattan]| {
            effort.reserve_for(made, manhattan * drift::MOVES_A_STEP_IN_LINES);
            effort.spend(counts)
        });
        effort.may_finish(part.moves.len())?;
        tray.play(&part.moves);
    }
    while !beam::fits(region.size()) {
        effort.reserve_for(tray.moves.len(), tray.manhattan() * drift::MOVES_A_STEP_IN_LINES);
        effort.may_finish(tray.moves.len())?;
        let Some(rest) = lines::fill_next(tray, region).and_then(|rest| unsolved(tray, rest)) else {
            return Ok(None);
        };
        region = rest;
    }
    effort.reserve_for(tray.moves.len(), tray.manhattan() * drift::MOVES_A_STEP_IN_LINES);
    Ok(Some(region))
}

/// Solves an unsolved tray that a beam can take. `layers` is about how many moves that will need.
///
/// A beam can stall with a few misplaced tiles far from the blank. One line is then filled, and a new beam takes the rest.
fn finish(tray: &mut WorkingBoard, mut share: Share, mut layers: usize, effort: &mut Effort) {
    let mut next = Some(Region::whole(tray.size));
    while let Some(region) = next {
        let ending = effort.beam(&tray.part(region), &mut share, layers, usize::MAX);
        tray.play(&ending.map(|ending| ending.moves).unwrap_or_default());
        next = unsolved(tray, region)
            .and_then(|unsolved_part| lines::fill_next(tray, unsolved_part))
            .and_then(|rest| unsolved(tray, rest));
        // Later beams must leave some of the share for those after them.
        layers = 2 * tray.manhattan() + 2 * beam::patience(region.size());
    }
}
