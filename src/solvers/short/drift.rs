//! Brings all tiles of a large tray near their homes at once.
//!
//! Walking one tile home wastes most moves on the blank's way round it. Here a beam lowers the sum of the
//! tiles' squared distances, so the blank runs in long loops on which most moves help some tile.
//! On a narrow tray those loops are two lanes that carry tiles in opposite directions.

use super::effort::Effort;
use super::local_beam::{LocalBeam, Offset, STRIDE, Score, down_and_across};
use super::pace::Pace;
use super::potential::Potential;
use super::working_board::WorkingBoard;

/// The score of one squared step.
const SCALE: i32 = 16;
/// The drift ends when the tiles are this many steps from home on average.
const NEAR: f64 = 1.35;
/// It also ends when it takes this many moves to bring a tile one step nearer.
const SLOWEST: usize = 10;

struct Squares {
    potential: Potential,
    gain: i32,
}

impl Score for Squares {
    #[inline(always)]
    fn change(&self, board: &[Offset], [_, next]: [usize; 2], way: usize, _: [usize; 4]) -> i32 {
        let along = down_and_across(board[next])[way / 2];
        SCALE * (2 * along * (2 * (way as i32 % 2) - 1) + 1)
    }

    #[inline(always)]
    fn potential(&self, place: [u8; 2]) -> i32 {
        self.potential.at(place)
    }

    fn gain(&self) -> i32 {
        self.gain
    }
}

/// Drifts until the tiles are near their homes, or a limit is met.
pub(super) fn drift(tray: &mut WorkingBoard, pace: &mut Pace, effort: &mut Effort) {
    let cells = tray.size.cells();
    let mut squares = Squares { potential: Potential::new(tray, 2.0 * SCALE as f32), gain: 0 };
    let mut beam = LocalBeam::new(tray);
    // The depth and the Manhattan distance from which progress is judged.
    let mut mark = (0, usize::MAX);
    let mut width = 1;
    loop {
        let manhattan = squares.potential.update(beam.tray);
        squares.gain = SCALE * manhattan as i32 / cells as i32;
        if beam.depth == 0 || beam.depth - mark.0 > mark.1.max(2 * cells) {
            if mark.1.saturating_sub(manhattan) < (beam.depth - mark.0) / SLOWEST {
                return;
            }
            mark = (beam.depth, manhattan);
        }
        if manhattan as f64 <= NEAR * cells as f64 {
            return;
        }
        effort.reserve_for_lines(beam.tray.moves.len(), manhattan);
        // An update looks at every cell, so a narrow beam on a huge tray affords few.
        for _ in 0..(cells / width.clamp(8, 32) / STRIDE).max(2) {
            let Some(used) = pace.advance(&mut beam, 1, &squares, effort) else { return };
            squares.potential.visit(&beam.trail[beam.trail.len() - STRIDE..]);
            width = used;
        }
    }
}
