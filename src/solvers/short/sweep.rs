//! Puts tiles that are near their homes in place, in one sweep over the tray.
//!
//! A free beam would leave misplaced tiles behind, and could not return to them without undoing its work.
//! So the cells are taken in order, along bands that run back and forth, and the blank is held near the
//! tile of the first cell that is still wrong. The beam improves whatever else lies there as it goes.

use std::cmp::Reverse;

use super::effort::Effort;
use super::local_beam::{LocalBeam, Offset, SHIFTS, Score, down_and_across, walled};
use super::pace::Pace;
use super::working_board::{Region, WorkingBoard};
use crate::grid::Size;

/// About how many lines a band has, and how many cells the sweep leaves to the learned beam.
const BAND: usize = 4;
const LEFT_OVER: usize = 40;
/// The beam is widened after each this many moves without progress.
const HESITATION: usize = 48;
/// Two tiles that are swapped can only pass the swap on, which gains nothing. So where the sweep stalls, the
/// tiles up to there become urgent: each of their steps counts this much more for each degree of urgency.
const URGENT_STEP: i32 = 512;
const MOST_URGENCY: i32 = 12;
/// A narrower beam would often stall.
const NARROWEST: usize = 24;

/// The weight of two tiles that lie side by side. Rows are for how far the second's home is beyond the
/// first's in that direction, from -2 to 3, and columns for how far it is to the side.
/// These and the other weights were tuned on seeded boards by stochastic approximation (SPSA).
const PAIRS: [[i16; 3]; 6] =
    [[404, 68, -36], [1280, 118, 93], [0, 15, 11], [-314, -74, -238], [-214, -217, -83], [-150, -23, 282]];

fn distance_weight(down: usize, across: usize) -> i32 {
    let length = ((down + across) as f64 + ((down * down + across * across) as f64).sqrt()) / 2.0;
    // To the power of 11/8, by roots alone, since those round alike on every machine.
    let root = length.sqrt().sqrt();
    (256.0 * length * root * root.sqrt() - 146.0).max(0.0) as i32
}

/// By the steps between the blank and the tile that is wanted next.
fn leash_weight(steps: usize) -> i32 {
    let beyond = (2 * steps as i32 - 3).max(0);
    beyond * (14 + 68 * beyond.min(12))
}

struct Weights {
    cols: usize,
    /// By the sizes of an offset's two parts.
    distances: Vec<i32>,
    /// By a neighbour's direction, and by [`Self::pair`]'s index.
    pairs: [[i16; 64]; 4],
    /// Where the tile lies that is wanted next.
    wanted: [u8; 2],
    /// By walled cell: its place in the order of the sweep.
    ranks: Vec<usize>,
    urgency: i32,
    last_urgent: usize,
}

impl Weights {
    fn new(size: Size, order: &[usize]) -> Self {
        let mut ranks = vec![usize::MAX; walled(size, (size.rows(), 0))];
        order.iter().enumerate().for_each(|(rank, &cell)| ranks[walled(size, size.place(cell))] = rank);
        let pair = |way: usize, index: usize| {
            let difference = [index as i32 / 8 - 3, index as i32 % 8 - 3];
            let (along, aside) = (difference[way / 2] * [-1, 1][way % 2], difference[1 - way / 2]);
            let row = PAIRS.get((along + 3) as usize);
            row.and_then(|row| row.get(aside.unsigned_abs() as usize)).copied().unwrap_or(0)
        };
        let places = (0..size.cells()).map(|cell| size.place(cell));
        Self {
            cols: size.cols(),
            distances: places.map(|(down, across)| distance_weight(down, across)).collect(),
            pairs: std::array::from_fn(|way| std::array::from_fn(|index| pair(way, index))),
            wanted: [0; 2],
            ranks,
            urgency: 0,
            last_urgent: 0,
        }
    }

    #[inline(always)]
    fn distance(&self, offset: Offset) -> i32 {
        let [down, across] = down_and_across(offset).map(|steps| steps.unsigned_abs() as usize);
        self.distances[down * self.cols + across]
    }

    /// Only offsets that differ by -3 to 4 on both axes have a weight.
    #[inline(always)]
    fn pair(&self, side: usize, tile: Offset, neighbour: Offset) -> i32 {
        let both = (neighbour - tile + 0x3_0003) as usize;
        i32::from(self.pairs[side][(both >> 13 | both) % 64]) * i32::from(both & !0x7_0007 == 0)
    }
}

impl Score for Weights {
    #[inline(always)]
    fn change(&self, board: &[Offset], [blank, next]: [usize; 2], way: usize, strides: [usize; 4]) -> i32 {
        let (before, after) = (board[next], board[next] + SHIFTS[way]);
        let mut change = self.distance(after) - self.distance(before);
        for (side, stride) in strides.into_iter().enumerate() {
            change += self.pair(side, after, board[blank.wrapping_add(stride)])
                - self.pair(side, before, board[next.wrapping_add(stride)]);
        }
        if self.urgency > 0 {
            let [[down, across], then] = [before, after].map(down_and_across);
            let home = next.wrapping_add_signed(down as isize * strides[1] as isize + across as isize);
            let steps = then[0].abs() + then[1].abs() - down.abs() - across.abs();
            change += steps * self.urgency * URGENT_STEP * i32::from(self.ranks[home] <= self.last_urgent);
        }
        // The sum saw the tile itself in the cell that now holds the blank.
        change - self.pair(way, after, before)
    }

    #[inline(always)]
    fn potential(&self, [row, col]: [u8; 2]) -> i32 {
        (1 + self.urgency)
            * leash_weight(
                usize::from(row.abs_diff(self.wanted[0])) + usize::from(col.abs_diff(self.wanted[1])),
            )
    }

    fn gain(&self) -> i32 {
        64
    }
}

/// The cells in the order of the sweep, and the corner that it leaves: the one nearest to `end`.
fn route(size: Size, end: (usize, usize)) -> (Vec<usize>, Region) {
    let (rows, cols) = (size.rows(), size.cols());
    let (long, short) = (rows.max(cols), rows.min(cols));
    let place = |along: usize, aside: usize| {
        let (row, col) = if rows >= cols { (along, aside) } else { (aside, along) };
        (
            if 2 * end.0 < rows { rows - 1 - row } else { row },
            if 2 * end.1 < cols { cols - 1 - col } else { col },
        )
    };
    let (bands, mut order) = (((short + BAND / 2) / BAND).max(1), Vec::new());
    let lines = |band: usize| band * short / bands..(band + 1) * short / bands;
    for (band, step) in (0..bands).flat_map(|band| (0..long).map(move |step| (band, step))) {
        let along = if (bands - band) % 2 == 1 { step } else { long - 1 - step };
        order.extend(lines(band).map(|aside| place(along, aside)).map(|(row, col)| row * cols + col));
    }
    let last = lines(bands - 1);
    let steps = (LEFT_OVER / last.len()).min(10).min(long);
    order.truncate(order.len() - steps * last.len());
    (order, Region::around([place(long - steps, last.start), place(long - 1, short - 1)].into_iter()))
}

/// Where a sweep of this tray ends. The blank's home must be there.
pub(super) fn last_corner(tray: &WorkingBoard) -> Region {
    route(tray.size, tray.size.place(tray.blank_home())).1
}

/// Sweeps until only the last corner is left, it stalls for good, or a limit is met.
pub(super) fn sweep(tray: &mut WorkingBoard, pace: &mut Pace, effort: &mut Effort) {
    let size = tray.size;
    let (order, _) = route(size, size.place(tray.blank_home()));
    let rank_of = |weights: &Weights, cell: usize| weights.ranks[walled(size, size.place(cell))];
    effort.reserve_for_lines(tray.moves.len(), tray.manhattan());

    let (mut weights, mut beam) = (Weights::new(size, &order), LocalBeam::new(tray));
    // The rank of the first wrong cell. Progress is a later one, or fewer steps left to fetch its tile.
    let (mut front, mut furthest, mut since) = (0, (0, Reverse(usize::MAX)), 0);
    loop {
        front = beam.trail.iter().map(|&cell| rank_of(&weights, cell)).fold(front, usize::min);
        front +=
            order[front..].iter().take_while(|&&cell| usize::from(beam.tray.homes[cell]) == cell).count();
        let Some(&cell) = order.get(front) else { return };
        let tile = usize::from(beam.tray.cells[cell]);
        let progress = (front, Reverse(4 * size.distance(tile, cell) + size.distance(beam.tray.blank, tile)));
        if progress > furthest {
            (furthest, since) = (progress, beam.depth);
        }
        let waited = beam.depth - since;
        if weights.urgency > 0 && front > weights.last_urgent {
            weights.urgency = 0;
            beam.forget_all_but_the_best();
        } else if waited > 2 * HESITATION {
            if weights.urgency == MOST_URGENCY {
                return;
            }
            (weights.urgency, weights.last_urgent, since) = (weights.urgency + 1, furthest.0, beam.depth);
            beam.forget_all_but_the_best();
        }
        let (row, col) = size.place(tile);
        weights.wanted = [row as u8, col as u8];
        let least = NARROWEST << (waited / HESITATION + weights.urgency as usize / 2).min(3);
        if pace.advance(&mut beam, least, &weights, effort).is_none() {
            return;
        }
    }
}
