//! Brings the tiles of a huge board near their homes, all at once.
//!
//! Walking one tile home wastes most moves on the blank's way round it. Here the blank roams, and looks a
//! few moves ahead for the path that most lowers the sum of the tiles' squared distances, so most moves
//! help some tile. Each visit makes a cell dearer, which keeps the blank going over the whole board.

use super::working_board::WorkingBoard;
use crate::grid::Direction;
use crate::runtime::{Counts, Stop};

/// The last three moves of a path never come back to a tile that it has moved, so they are only added up.
const TAIL: usize = 3;
/// The cost of entering a wall. A few of them still fit an `i32`.
const WALL: i32 = 1 << 28;
/// The moves that are made from each path.
const STRIDE: usize = 3;
/// Filling lines takes about this many moves for each step that a tile goes.
pub(super) const MOVES_A_STEP_IN_LINES: usize = 7;

/// What each way of entering a cell adds to the sum, with that cell's toll.
type Costs = [i32; 4];

/// Three moves: for each, the place of its cost among all costs, less the blank's, and what follows it.
type Fork<Next> = [(usize, Next); 3];

struct Drift {
    costs: Vec<Costs>,
    tolls: Vec<i32>,
    strides: [usize; 4],
    /// By the last move.
    tails: [Fork<Fork<[usize; 3]>>; 4],
}

/// Roams for as long as that is cheaper than filling lines, looking 6 or more moves ahead.
/// `spend` hears of the work before it is done, with the moves and the Manhattan distance so far.
/// It may stop it, which leaves the moves made so far.
pub(super) fn drift(
    tray: &mut WorkingBoard,
    depth: usize,
    mut spend: impl FnMut(Counts, [usize; 2]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    const PATHS_A_REPORT: usize = 256;
    let (size, stride) = (tray.size, tray.size.cols() + 1);
    let padded = |cell: usize| (size.place(cell).0 + TAIL) * stride + size.place(cell).1;
    let mut state = Drift::new((size.rows() + 2 * TAIL) * stride + TAIL, stride);
    for (cell, &home) in tray.homes.iter().enumerate() {
        let (place, home) = (size.place(cell), size.place(home.into()));
        let (down, across) = (place.0 as i32 - home.0 as i32, place.1 as i32 - home.1 as i32);
        // The tile goes the other way than the blank. Costs are 8 times the change, to leave room for fine tolls.
        state.costs[padded(cell)] = [down, -down, across, -across].map(|along| 8 * (2 * along + 1));
    }
    let generated = (1..=depth as u32).map(|level| 3u64.pow(level)).sum::<u64>() * PATHS_A_REPORT as u64;
    let reports_a_round = (4 * size.cells()).div_ceil(STRIDE * PATHS_A_REPORT);
    // The first path may not start sideways, which costs nothing that matters.
    let (mut blank, mut last, mut manhattan) =
        (padded(tray.blank), if size.place(tray.blank).0 == 0 { 1 } else { 0 }, tray.manhattan());
    loop {
        let toll = (2 * manhattan / size.cells() + 8) as i32;
        for _ in 0..reports_a_round {
            spend(Counts { expanded: generated / 3, generated }, [tray.moves.len(), manhattan])?;
            for _ in 0..PATHS_A_REPORT {
                let (_, mut path) = state.best_path(blank, last, depth);
                for _ in 0..STRIDE {
                    (last, path) = (path as usize % 4, path / 4);
                    blank = state.slide(blank, last);
                    state.tolls[blank] += toll;
                    tray.slide(Direction::ALL[last]);
                }
            }
        }
        let before = std::mem::replace(&mut manhattan, tray.manhattan());
        if before.saturating_sub(manhattan) * MOVES_A_STEP_IN_LINES
            < reports_a_round * PATHS_A_REPORT * STRIDE
        {
            return Ok(());
        }
    }
}

fn onward(last: usize) -> [usize; 3] {
    [last, last ^ 2, last ^ 3]
}

impl Drift {
    fn new(cells: usize, stride: usize) -> Self {
        let strides = [stride.wrapping_neg(), stride, usize::MAX, 1];
        let enter = |from: usize, way: usize| from.wrapping_add(strides[way]);
        let place = |cell: usize, way: usize| cell.wrapping_mul(4).wrapping_add(way);
        let tails = [0, 1, 2, 3].map(|last| {
            onward(last).map(|first| {
                let seconds = onward(first).map(|second| {
                    let cell = enter(enter(0, first), second);
                    (place(cell, second), onward(second).map(|third| place(enter(cell, third), third)))
                });
                (place(enter(0, first), first), seconds)
            })
        });
        Self { costs: vec![[WALL; 4]; cells], tolls: vec![0; cells], strides, tails }
    }

    /// Moves the blank, and returns its new cell.
    #[inline(always)]
    fn slide(&mut self, blank: usize, way: usize) -> usize {
        const CHANGES: [Costs; 4] = [[16, -16, 0, 0], [-16, 16, 0, 0], [0, 0, 16, -16], [0, 0, -16, 16]];
        let next = blank.wrapping_add(self.strides[way]);
        let (costs, toll) = (self.costs[next], self.tolls[blank] - self.tolls[next]);
        self.costs[blank] = std::array::from_fn(|index| costs[index] + CHANGES[way][index] + toll);
        next
    }

    /// The least cost of `depth` more moves, and all but the last three of them at two bits each.
    fn best_path(&mut self, blank: usize, last: usize, depth: usize) -> (i32, u32) {
        let mut best = i64::MAX;
        for way in onward(last) {
            let next = blank.wrapping_add(self.strides[way]);
            let costs = self.costs[next];
            if costs[way] != WALL {
                self.slide(blank, way);
                let (more, path) = if depth == TAIL + 1 {
                    (self.best_tail(next, way), 0)
                } else {
                    self.best_path(next, way, depth - 1)
                };
                self.costs[next] = costs;
                best = best.min(i64::from(costs[way] + more) << 32 | i64::from(path * 4 + way as u32));
            }
        }
        ((best >> 32) as i32, best as u32)
    }

    #[inline(always)]
    fn best_tail(&self, blank: usize, last: usize) -> i32 {
        let cost = |place: usize| self.costs.as_flattened()[place.wrapping_add(4 * blank)];
        let least = |costs: [i32; 3]| costs[0].min(costs[1]).min(costs[2]);
        least(self.tails[last].each_ref().map(|(first, seconds)| {
            cost(*first)
                + least(seconds.each_ref().map(|(second, thirds)| cost(*second) + least(thirds.map(cost))))
        }))
    }
}
