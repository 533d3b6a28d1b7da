//! Ken'ichiro Takahashi's walking distance.
//!
//! Forget the columns, and a board is only a count of how many tiles of each home row lie in each row.
//! A move takes any tile from a row next to the blank's. That small puzzle is solved in full, for rows
//! and for columns, and the two distances add up since each counts only its own direction.

use hashbrown::HashMap;

use super::descriptor::{Descriptor, Measure, Tables, ToGoal};
use super::target::Target;
use crate::error::Result;
use crate::runtime::once::Once;
use crate::search::Guarantee;
use crate::tiles::Board;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "walking-distance",
    aliases: &[],
    title: "Walking distance",
    summary: "h is the vertical moves needed if columns are ignored, plus the same sideways.",
    guarantee: Guarantee::Consistent,
    measure: Measure::WholeGoal {
        fits: |size| size.cells() <= 16 && size.rows().max(size.cols()) <= MAX_SIDE,
        needs: "up to 16 cells and no side over 6",
        prepare,
        with_several_goals: Guarantee::Consistent,
    },
    adapted: None,
};

/// How many tiles of each home line lie in each line: the count for (line, home) is at bit 3 × (6 × line + home).
type Tally = u128;
const COUNT_BITS: usize = 3;
const MAX_SIDE: usize = 6;

fn prepare(goal: &Board, _: &mut Tables) -> Result<ToGoal> {
    let (size, (blank_row, blank_col)) = (goal.size(), goal.blank());
    let homes: Vec<_> = goal.cells_by_tile().into_iter().map(Some).collect();
    let target = Target::new(size, &homes);
    let vertical = distances(size.rows(), size.cols(), blank_row);
    let horizontal = distances(size.cols(), size.rows(), blank_col);
    Ok(Box::new(move |tiles| {
        let by_rows = target.sum(tiles, |place, home| one_tile(place.0.into(), home.0.into()));
        let by_cols = target.sum(tiles, |place, home| one_tile(place.1.into(), home.1.into()));
        f64::from(vertical[&by_rows] + horizontal[&by_cols])
    }))
}

type Distances = HashMap<Tally, u8>;

fn one_tile(line: usize, home: usize) -> Tally {
    1 << (COUNT_BITS * (line * MAX_SIDE + home))
}

/// The table for `lines` lines of `length` cells, with the blank's home in line `blank`. Each is built once.
fn distances(lines: usize, length: usize, blank: usize) -> &'static Distances {
    const SIDES: usize = MAX_SIDE + 1;
    static BUILT: [Once<Distances>; SIDES.pow(3)] = [const { Once::new() }; SIDES.pow(3)];
    BUILT[(lines * SIDES + length) * SIDES + blank].get(|| search(lines, length, blank))
}

/// Breadth-first search from the goal's tally.
fn search(lines: usize, length: usize, blank: usize) -> Distances {
    let goal =
        (0..lines).map(|line| one_tile(line, line) * (length - usize::from(line == blank)) as Tally).sum();
    let mut distances = HashMap::from([(goal, 0)]);
    let mut queue = std::collections::VecDeque::from([(goal, blank, 0)]);
    while let Some((tally, blank, distance)) = queue.pop_front() {
        for line in [blank.wrapping_sub(1), blank + 1].into_iter().filter(|&line| line < lines) {
            for home in (0..lines).filter(|&home| tally & (one_tile(line, home) * 7) != 0) {
                let next = tally - one_tile(line, home) + one_tile(blank, home);
                if distances.try_insert(next, distance + 1).is_ok() {
                    queue.push_back((next, line, distance + 1));
                }
            }
        }
    }
    distances
}
