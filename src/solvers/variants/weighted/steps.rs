//! The reduced cost of every step, exactly and in the tables' units.

use crate::grid::{Direction, members};
use crate::pdb::SMALL_CELLS;
use crate::pdb::weighted::StepCosts;
use crate::solvers::variants::framed::FramedGoal;

pub(super) struct Steps {
    /// By kind and cell: what the way to the nearest home costs on an empty tray.
    pub distances: [[f64; SMALL_CELLS]; SMALL_CELLS],
    /// By kind.
    pub exact: Box<[StepCosts<f64>; SMALL_CELLS]>,
    /// The cost that a table's 1 stands for.
    pub unit: f64,
    /// The costs of any two solutions differ by a multiple of this. It is 0 if nothing of the kind is known.
    pub grain: f64,
    /// Sums that differ by no more than this differ only by rounding.
    pub tolerance: f64,
    /// A solution is cheaper than another only if it is by this much.
    pub least_gain: f64,
    /// The mean cost of a step away from home and back.
    pub usual_detour: f64,
}

impl Steps {
    pub fn new(goal: &FramedGoal) -> Self {
        let (size, mut distances) = (goal.size, [[0.0; SMALL_CELLS]; SMALL_CELLS]);
        let mut exact = Box::new([[0.0; 4 * SMALL_CELLS]; SMALL_CELLS]);
        for (kind, costs) in goal.costs.iter().enumerate().skip(1) {
            for (cell, distance) in distances[kind].iter_mut().enumerate().take(size.cells()) {
                let to_home = |home: usize| {
                    let ((row, col), (home_row, home_col)) = (size.place(cell), size.place(home));
                    // The blank goes the other way than the tile.
                    let vertical =
                        costs[if home_row > row { Direction::Up } else { Direction::Down } as usize];
                    let sideways =
                        costs[if home_col > col { Direction::Left } else { Direction::Right } as usize];
                    vertical * row.abs_diff(home_row) as f64 + sideways * col.abs_diff(home_col) as f64
                };
                *distance = members(goal.homes(kind)).map(to_home).fold(f64::INFINITY, f64::min);
            }
            for (free, (way, tile)) in
                (0..size.cells()).flat_map(|free| size.neighbours(free).map(move |step| (free, step)))
            {
                let reduced = costs[way as usize] + distances[kind][free] - distances[kind][tile];
                let is_rounding = reduced < 1e-14 * (distances[kind][tile] + costs[way as usize]);
                exact[kind][4 * free + way as usize] = if is_rounding { 0.0 } else { reduced };
            }
        }
        let dearest = exact.as_flattened().iter().copied().fold(0.0, f64::max);
        let tolerance = dearest * 1e-12;
        let common =
            exact.as_flattened().iter().fold(0.0, |common, &cost| common_divisor(common, cost, tolerance));
        // Repeated tiles leave more to the tables, so their entries need more room.
        let finest = dearest / if goal.has_repeats() { 16.0 } else { 36.0 };
        let is_exact = common > dearest * 1e-6;
        // Each step changes the colour of the blank's cell, so where all cost the same, they come in twos.
        let is_uniform = goal.costs[1..].as_flattened().iter().all(|&cost| cost == goal.costs[1][0]);
        let grain = if is_uniform {
            2.0 * goal.costs[1][0]
        } else if is_exact {
            common
        } else {
            0.0
        };
        let detours = goal.kinds.iter().map(|&kind| goal.costs[usize::from(kind)].iter().sum::<f64>() / 2.0);
        Self {
            distances,
            exact,
            unit: if is_exact && common >= finest { common } else { finest },
            grain,
            tolerance,
            least_gain: (grain / 2.0).max(2.0 * tolerance),
            usual_detour: detours.sum::<f64>() / (size.cells() - 1) as f64,
        }
    }

    /// A kind's steps in whole units, rounded down.
    pub fn in_units(&self, kind: usize) -> StepCosts<u8> {
        self.exact[kind].map(|cost| (cost / self.unit * (1.0 + 1e-14)) as u8)
    }
}

/// Euclid's algorithm, in which what is left of rounding counts as nothing.
fn common_divisor(one: f64, other: f64, tolerance: f64) -> f64 {
    if other <= tolerance { one } else { common_divisor(other, one % other, tolerance) }
}
