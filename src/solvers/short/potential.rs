//! What the blank's place is worth to the drift.
//!
//! Where most tiles want to go right, each step of the blank to the left lowers the sum of squares, and the
//! way back raises it as much. So that sum alone traps the blank at an edge. Only closed loops make progress,
//! and the potential cancels the rest: its gradient is the curl-free part of the tiles' offsets, which
//! Poisson's equation gives. Two more terms draw the blank to disorder, and away from where it has just been.
//!
//! Only the basic operations on floats are used, which round alike on every machine.

use super::working_board::WorkingBoard;
use crate::grid::Size;

// These were tuned on seeded boards from 2x50 to 80x80.
const OVER_RELAXATION: f32 = 1.6;
/// The pull of the tiles' mean distance around a cell, and how much of that mean carries to the next cell.
const ATTRACTION: f32 = 12.0;
const BLUR: f32 = 0.9;
/// The push of one visit, for each step of the mean distance. It fades over this many moves a cell.
const REPULSION: f32 = 0.75;
const MEMORY: f32 = 8.0;

pub(super) struct Potential {
    size: Size,
    scale: f32,
    /// By cell: its row and column.
    places: Vec<[f32; 2]>,
    /// By axis and cell: the tile's home less its place.
    offsets: [Vec<f32>; 2],
    /// The solution of Poisson's equation so far. The offsets change slowly, so each update only refines it.
    level: Vec<f32>,
    disorder: Vec<f32>,
    visits: Vec<f32>,
    new_visits: usize,
    /// What one visit adds to a value.
    push: f32,
    values: Vec<i32>,
}

impl Potential {
    /// A step of the blank past a tile that is one cell from home is worth `scale`.
    pub fn new(tray: &WorkingBoard, scale: f32) -> Self {
        let (size, zeros) = (tray.size, || vec![0.0; tray.size.cells()]);
        let places = (0..size.cells()).map(|cell| size.place(cell));
        let mut potential = Self {
            size,
            scale,
            places: places.map(|(row, col)| [row as f32, col as f32]).collect(),
            offsets: [zeros(), zeros()],
            level: zeros(),
            disorder: zeros(),
            visits: zeros(),
            new_visits: 0,
            push: 0.0,
            values: vec![0; size.cells()],
        };
        for _ in 0..8 {
            potential.update(tray);
        }
        potential
    }

    #[inline(always)]
    pub fn at(&self, [row, col]: [u8; 2]) -> i32 {
        self.values[usize::from(row) * self.size.cols() + usize::from(col)]
    }

    pub fn visit(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.visits[cell] += 1.0;
            self.values[cell] += self.push as i32;
        }
        self.new_visits += cells.len();
    }

    /// Fits the values to the tray, and returns its Manhattan distance.
    pub fn update(&mut self, tray: &WorkingBoard) -> usize {
        let mut manhattan = 0;
        for (cell, &home) in tray.homes.iter().enumerate() {
            let (home, place) =
                (self.places[if cell == tray.blank { cell } else { home.into() }], self.places[cell]);
            let [down, across] = [home[0] - place[0], home[1] - place[1]];
            (self.offsets[0][cell], self.offsets[1][cell]) = (down, across);
            self.disorder[cell] = down.abs() + across.abs();
            manhattan += self.disorder[cell] as i32;
        }
        self.level_the_lines();
        self.relax();
        blur(&mut self.disorder, self.size.cols());

        let cells = self.size.cells() as f32;
        let fading = 1.0 - std::mem::take(&mut self.new_visits) as f32 / (MEMORY * cells);
        self.push = self.scale * REPULSION * manhattan as f32 / cells;
        let (scale, push, base) = (self.scale, self.push, self.level[0]);
        let fields = self.level.iter_mut().zip(&mut self.visits).zip(&self.disorder);
        for (value, ((level, visits), disorder)) in self.values.iter_mut().zip(fields) {
            (*level, *visits) = (*level - base, *visits * fading);
            *value = (scale * (*level - ATTRACTION * disorder) + push * *visits) as i32;
        }
        manhattan as usize
    }

    /// Shifts whole rows and whole columns to their best levels, which relaxation would take long to find.
    fn level_the_lines(&mut self) {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        // By axis and line: the sums of the levels and of the offsets.
        let [mut by_row, mut by_col] = [vec![[0.0; 2]; rows], vec![[0.0; 2]; cols]];
        for (row, sums) in by_row.iter_mut().enumerate() {
            for (cell, col_sums) in (row * cols..).zip(&mut by_col) {
                *sums = [sums[0] + self.level[cell], sums[1] + self.offsets[0][cell]];
                *col_sums = [col_sums[0] + self.level[cell], col_sums[1] + self.offsets[1][cell]];
            }
        }
        let shifts = |sums: &[[f32; 2]], length: usize| -> Vec<f32> {
            let errors =
                sums.windows(2).map(|pair| pair[0][0] - pair[1][0] - (pair[0][1] + pair[1][1]) / 2.0);
            let add_up = |sum: &mut f32, error: f32| {
                *sum += error / length as f32;
                Some(*sum)
            };
            std::iter::once(0.0).chain(errors).scan(0.0, add_up).collect()
        };
        let col_shifts = shifts(&by_col, rows);
        for (levels, row_shift) in self.level.chunks_exact_mut(cols).zip(shifts(&by_row, cols)) {
            levels.iter_mut().zip(&col_shifts).for_each(|(level, col_shift)| *level += row_shift + col_shift);
        }
    }

    /// One round of red-black successive over-relaxation.
    fn relax(&mut self) {
        let (rows, cols, level) = (self.size.rows(), self.size.cols(), &mut self.level[..]);
        for (colour, row) in [0, 1].into_iter().flat_map(|colour| (0..rows).map(move |row| (colour, row))) {
            for col in ((row + colour) % 2..cols).step_by(2) {
                let (cell, mut sum, mut count) = (row * cols + col, 0.0, 0.0);
                for (offsets, at, length, stride) in
                    [(&self.offsets[0], row, rows, cols), (&self.offsets[1], col, cols, 1)]
                {
                    if at > 0 {
                        sum += level[cell - stride] - (offsets[cell] + offsets[cell - stride]) / 2.0;
                        count += 1.0;
                    }
                    if at + 1 < length {
                        sum += level[cell + stride] + (offsets[cell] + offsets[cell + stride]) / 2.0;
                        count += 1.0;
                    }
                }
                level[cell] += OVER_RELAXATION * (sum / count - level[cell]);
            }
        }
    }
}

/// An exponential moving average in each of the four directions.
fn blur(values: &mut [f32], cols: usize) {
    let mix = |value: f32, before: f32| (1.0 - BLUR) * value + BLUR * before;
    for cell in cols..values.len() {
        values[cell] = mix(values[cell], values[cell - cols]);
    }
    for cell in (0..values.len() - cols).rev() {
        values[cell] = mix(values[cell], values[cell + cols]);
    }
    for row in values.chunks_exact_mut(cols) {
        let carry = |before: f32, value: &mut f32| {
            *value = mix(*value, before);
            *value
        };
        let first = row[0];
        let last = row.iter_mut().fold(first, carry);
        row.iter_mut().rev().fold(last, carry);
    }
}
