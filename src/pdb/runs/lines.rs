//! Numbers the lines of a painted tray, and turns from one to the next.
//!
//! Axis 0 reads the board row by row, and axis 1 column by column. Either way the blank then slides within one
//! stretch of the reading, and leaves the tiles' *order* as it is:
//!
//! ```text
//!  29      28        3      2 1      0
//! | last tile | ... | second | first |     two bits a tile: its colour
//! ```
//!
//! A line's number is its order's rank times the lines of that axis, plus the row or column of the blank.

use super::COLOURS;
use crate::grid::Size;

/// A rank is looked up in two parts: for these first tiles, and for the rest.
const LOW_TILES: usize = 8;

/// A line of one axis.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line {
    pub order: u32,
    /// The blank's row or column.
    pub index: u32,
}

/// One axis of a tray.
pub(crate) struct View {
    pub lines: u32,
    /// The cells of a line.
    pub length: u32,
    /// An entry has 2 to this power bits, which is at least the length.
    pub entry_shift: u32,
    /// By byte of a board in this reading: where its four cells lie in the other.
    transposed: [[u32; 256]; 4],
}

pub(crate) struct Lines {
    pub views: [View; 2],
    /// Where each axis's entries begin in a table.
    pub starts: [usize; 2],
    /// By the later tiles of an order: the first rank that has them. By the first tiles: what they add to it.
    first_ranks: Box<[u32; 1 << 14]>,
    low_ranks: Box<[u16; 1 << 16]>,
    /// In order of rank: the later tiles, and the index in `lows` of the first tiles that go with them.
    pub(super) highs: Vec<(u32, usize)>,
    pub(super) lows: Vec<Vec<u16>>,
}

/// The bytes of each axis's entries, in whole words.
pub(super) fn bytes(size: Size, orders: usize) -> [usize; 2] {
    [size, size.transposed()]
        .map(|size| (orders * size.rows() * size.cols().next_power_of_two()).div_ceil(64) * 8)
}

impl View {
    fn new(size: Size) -> Self {
        let moved = |byte: usize, value: usize| {
            let cells = (4 * byte..4 * byte + 4).filter(|&cell| cell < size.cells());
            cells.map(|cell| (value as u32 >> (2 * (cell % 4)) & 3) << (2 * size.mirrored(cell))).sum()
        };
        Self {
            lines: size.rows() as u32,
            length: size.cols() as u32,
            entry_shift: size.cols().next_power_of_two().ilog2(),
            transposed: std::array::from_fn(|byte| std::array::from_fn(|value| moved(byte, value))),
        }
    }

    /// The line of the other axis, when the blank is at `place` on this one.
    #[inline(always)]
    pub fn turn(&self, line: Line, place: u32) -> Line {
        let before = (1 << (2 * (line.index * self.length + place))) - 1;
        let [a, b, c, d] = (line.order & before | (line.order & !before) << 2).to_le_bytes().map(usize::from);
        let board =
            self.transposed[0][a] | self.transposed[1][b] | self.transposed[2][c] | self.transposed[3][d];
        let before = (1 << (2 * (place * self.lines + line.index))) - 1;
        Line { order: board & before | (board >> 2) & !before, index: place }
    }
}

impl Lines {
    pub(super) fn new(size: Size, counts: [usize; COLOURS], orders: usize) -> Self {
        let low_tiles = LOW_TILES.min(size.cells() - 1);
        // How many of some tiles have each colour, as one number.
        let census = |tiles: usize, word: usize| {
            (0..tiles).map(|tile| 1 << (4 * (word >> (2 * tile) & 3))).sum::<usize>()
        };
        let all: usize = counts.iter().enumerate().map(|(colour, count)| count << (4 * colour)).sum();
        let (mut lows, mut kinds) = (Vec::<Vec<u16>>::new(), hashbrown::HashMap::new());
        let mut low_ranks = vec![0; 1 << 16];
        for (low, rank) in low_ranks.iter_mut().enumerate().take(1 << (2 * low_tiles)) {
            let kind = *kinds.entry(census(low_tiles, low)).or_insert(lows.len());
            lows.resize(lows.len().max(kind + 1), Vec::new());
            *rank = lows[kind].len() as u16;
            lows[kind].push(low as u16);
        }
        let (high_tiles, mut first_ranks) = (size.cells() - 1 - low_tiles, vec![0; 1 << 14]);
        let (mut highs, mut rank) = (Vec::new(), 0);
        for (high, first) in first_ranks.iter_mut().enumerate().take(1 << (2 * high_tiles)) {
            let used = census(high_tiles, high);
            if (0..COLOURS).all(|colour| used >> (4 * colour) & 15 <= counts[colour]) {
                highs.push(((high as u32) << 16, kinds[&(all - used)]));
                *first = rank;
                rank += lows[kinds[&(all - used)]].len() as u32;
            }
        }
        assert_eq!(rank as usize, orders);
        Self {
            views: [size, size.transposed()].map(View::new),
            starts: [0, bytes(size, orders)[0]],
            first_ranks: first_ranks.try_into().expect("the length is the array's"),
            low_ranks: low_ranks.try_into().expect("the length is the array's"),
            highs,
            lows,
        }
    }

    /// The line through a board, which gives each cell's colour, and the blank's place on it.
    pub fn through(&self, axis: usize, colours: &[u8], blank: usize) -> (Line, u32) {
        let tiles = colours.iter().enumerate().rev().filter(|&(cell, _)| cell != blank);
        let order = tiles.fold(0, |order, (_, &colour)| order << 2 | u32::from(colour));
        let (row, col) = (blank as u32 / self.views[0].length, blank as u32 % self.views[0].length);
        let along_row = Line { order, index: row };
        if axis == 0 { (along_row, col) } else { (self.views[0].turn(along_row, col), row) }
    }

    /// The first bit of a line's entry, among those of its axis.
    #[inline(always)]
    pub fn bit(&self, view: &View, line: Line) -> u32 {
        let first = self.first_ranks[(line.order >> 16) as usize % self.first_ranks.len()];
        let rank = first + u32::from(self.low_ranks[line.order as u16 as usize]);
        (rank * view.lines + line.index) << view.entry_shift
    }

    /// The turns from a line to the goal's, found by walking downhill.
    pub fn distance(&self, table: &[u8], mut axis: usize, mut line: Line) -> u32 {
        for turns in 0.. {
            let (view, bit) = (&self.views[axis], self.bit(&self.views[axis], line));
            let downhill = u32::from(table[self.starts[axis] + bit as usize / 8]) >> (bit % 8)
                & ((1 << view.length) - 1);
            if downhill == 0 {
                return turns;
            }
            (line, axis) = (view.turn(line, downhill.trailing_zeros()), 1 - axis);
        }
        unreachable!("each turn leads nearer")
    }
}
