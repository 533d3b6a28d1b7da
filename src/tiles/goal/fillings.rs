//! The ways to fill the lines of a rule with tiles, found by backtracking.

use std::ops::{ControlFlow, RangeInclusive};

use super::Rule;
use crate::grid::Size;

/// The tiles looked at before giving up, which takes some hundredths of a second.
const MAX_STEPS: u64 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Every way was shown.
    Complete,
    /// The caller had seen enough.
    Left,
    /// There may be more ways.
    GaveUp,
}

/// Shows `visit` each way, as the tile in each cell of the tray. Cells outside the lines are `None`.
pub(crate) fn fillings(
    rule: &Rule,
    size: Size,
    mut visit: impl FnMut(&[Option<u16>]) -> ControlFlow<()>,
) -> Ending {
    if rule.contradiction(size).is_some() {
        return Ending::Complete;
    }
    let mut filling = PartialFilling::new(rule, size);
    // The tiles still to try in each cell that is being filled.
    let mut untried = vec![filling.candidates(0)];
    while let Some(depth) = untried.len().checked_sub(1) {
        if filling.steps > MAX_STEPS {
            return Ending::GaveUp;
        }
        filling.set(depth, None);
        let Some(tile) = untried[depth].find(|&tile| filling.is_free(tile)) else {
            untried.pop();
            continue;
        };
        filling.set(depth, Some(tile as u16));
        if depth + 1 < filling.order.len() {
            untried.push(filling.candidates(depth + 1));
            continue;
        }
        filling.steps += size.cells() as u64;
        if visit(&filling.cells).is_break() {
            return Ending::Left;
        }
    }
    Ending::Complete
}

/// The tiles placed so far.
struct PartialFilling {
    cells: Vec<Option<u16>>,
    used: Vec<bool>,
    /// The cells to fill, a line after another.
    order: Vec<usize>,
    /// The lines through each cell: at most a row and a column.
    lines_at: Vec<[Option<usize>; 2]>,
    lines: Vec<Remainder>,
    steps: u64,
}

/// What a line still lacks.
#[derive(Clone, Copy)]
struct Remainder {
    total: i64,
    cells: usize,
}

impl PartialFilling {
    fn new(rule: &Rule, size: Size) -> Self {
        let (mut order, mut lines) = (Vec::new(), Vec::new());
        let mut lines_at = vec![[None; 2]; size.cells()];
        for (index, sum) in rule.sums.iter().enumerate() {
            lines.push(Remainder { total: sum.total, cells: sum.line.cells(size).len() });
            for cell in sum.line.cells(size) {
                let is_new = lines_at[cell][0].is_none();
                lines_at[cell][usize::from(!is_new)] = Some(index);
                order.extend(is_new.then_some(cell));
            }
        }
        Self {
            cells: vec![None; size.cells()],
            used: vec![false; size.cells()],
            order,
            lines_at,
            lines,
            steps: 0,
        }
    }

    fn is_free(&mut self, tile: i64) -> bool {
        self.steps += 1;
        !self.used[tile as usize]
    }

    fn set(&mut self, depth: usize, tile: Option<u16>) {
        let cell = self.order[depth];
        let old = std::mem::replace(&mut self.cells[cell], tile);
        old.into_iter().for_each(|old| self.used[usize::from(old)] = false);
        tile.into_iter().for_each(|tile| self.used[usize::from(tile)] = true);
        for &line in self.lines_at[cell].iter().flatten() {
            let line = &mut self.lines[line];
            line.total += i64::from(old.unwrap_or(0)) - i64::from(tile.unwrap_or(0));
            line.cells = line.cells + usize::from(old.is_some()) - usize::from(tile.is_some());
        }
    }

    /// The tiles with which the free ones could still complete the lines through a cell.
    fn candidates(&mut self, depth: usize) -> RangeInclusive<i64> {
        let tiles = 0..self.used.len() as i64;
        let (mut low, mut high) = (tiles.start, tiles.end - 1);
        for line in self.lines_at[self.order[depth]].into_iter().flatten() {
            let Remainder { total, cells } = self.lines[line];
            let least: i64 = tiles.clone().filter(|&tile| self.is_free(tile)).take(cells - 1).sum();
            let most: i64 = tiles.clone().rev().filter(|&tile| self.is_free(tile)).take(cells - 1).sum();
            (low, high) = (low.max(total - most), high.min(total - least));
        }
        low..=high
    }
}
