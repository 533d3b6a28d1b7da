//! Ken'ichiro Takahashi's walking distance.
//!
//! Forget the columns, and a board is only a count of how many tiles of each home row lie in each row.
//! A move takes any tile from a row next to the blank's. That small puzzle is solved in full, for rows
//! and for columns, and the two distances add up since each counts only its own direction.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hashbrown::HashMap;

use super::geometric::Target;
use crate::grid::Size;
use crate::tiles::Board;

/// Three bits for each line and home line. Six lines take 108.
type Tally = u128;
const COUNT_BITS: usize = 3;

#[derive(Debug)]
pub(super) struct Walking {
    size: Size,
    target: Target,
    by_rows: Arc<Distances>,
    by_cols: Arc<Distances>,
}

impl Walking {
    pub const MAX_CELLS: usize = 16;
    pub const MAX_SIDE: usize = 6;

    pub fn new(goal: &Board) -> Self {
        let (size, (row, col)) = (goal.size(), goal.blank());
        let homes: Vec<_> = goal.cells_by_tile().into_iter().map(Some).collect();
        let (by_rows, by_cols) =
            (distances(size.rows(), size.cols(), row), distances(size.cols(), size.rows(), col));
        Self { size, target: Target::new(size, &homes), by_rows, by_cols }
    }

    pub fn estimate(&self, tiles: &[u16]) -> f64 {
        let (mut by_rows, mut by_cols) = (0, 0);
        for (cell, &tile) in tiles.iter().enumerate() {
            if let Some((home_row, home_col)) = self.target.home(tile) {
                let (row, col) = self.size.place(cell);
                by_rows += one_tile(row, home_row.into());
                by_cols += one_tile(col, home_col.into());
            }
        }
        f64::from(self.by_rows[&by_rows] + self.by_cols[&by_cols])
    }
}

type Distances = HashMap<Tally, u8>;

fn one_tile(line: usize, home: usize) -> Tally {
    1 << (COUNT_BITS * (line * Walking::MAX_SIDE + home))
}

/// The table for `lines` lines of `length` cells, with the blank's home in line `blank`. Each is built once.
fn distances(lines: usize, length: usize, blank: usize) -> Arc<Distances> {
    type Slot = Arc<OnceLock<Arc<Distances>>>;
    static BUILT: OnceLock<Mutex<HashMap<[usize; 3], Slot>>> = OnceLock::new();
    let mut built = BUILT.get_or_init(Mutex::default).lock().unwrap_or_else(PoisonError::into_inner);
    let slot = Arc::clone(built.entry([lines, length, blank]).or_default());
    drop(built);
    Arc::clone(slot.get_or_init(|| Arc::new(search(lines, length, blank))))
}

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
