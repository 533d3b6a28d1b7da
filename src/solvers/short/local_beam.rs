//! A beam search for large trays, whose cost a state does not grow with the tray.
//!
//! The states of a layer share all but their last moves, so they differ only near the blank. A first child
//! takes over its parent's board, and a further one copies just the region in which boards may differ.
//! The search has no end of its own: it is advanced a few moves at a time, and the tray follows its best state.

use super::objective::Tolls;
use super::walled::keys;
use super::working_board::{Region, WorkingBoard};
use crate::grid::{Direction, Size};
use crate::runtime::Counts;

/// The moves of one [`LocalBeam::advance`]. At two bits each, they fill a word of a path.
pub(super) const STRIDE: usize = 8;
/// A path has this many words. States that disagree with the best on older moves are dropped.
const WORDS: usize = 32;
/// Wider layers would take too long between checks of the limits.
pub(super) const WIDEST: usize = 1 << 14;
const BINS: usize = 128;

/// A tile's home less its place: rows in the high half, plus columns. So offsets add as integers.
pub(super) type Offset = i32;
/// What a wall or the blank holds. It is far from every offset.
const NO_TILE: Offset = 1 << 30;
/// What a tile's offset gains when the blank goes each way.
pub(super) const SHIFTS: [Offset; 4] = [-1 << 16, 1 << 16, -1, 1];

#[inline(always)]
pub(super) fn down_and_across(offset: Offset) -> [i32; 2] {
    [(offset + (1 << 15)) >> 16, (offset as i16).into()]
}

/// How a board is scored. Less is better.
pub(super) trait Score {
    /// What it adds that the blank goes `way`, from the first of `cells` to the second.
    /// `strides` lead to a cell's neighbours.
    fn change(&self, board: &[Offset], cells: [usize; 2], way: usize, strides: [usize; 4]) -> i32;

    /// What the blank's place adds. This may change from one advance to the next.
    fn potential(&self, place: [u8; 2]) -> i32;

    /// About how far a move lowers the score, which scales the tolls.
    fn gain(&self) -> i32;
}

#[derive(Clone, Copy)]
struct State {
    hash: u64,
    /// Without the potential.
    score: i32,
    /// Which board and path are its own.
    slot: u32,
    blank: u32,
    /// The last moves, the latest in the low bits.
    recent: u16,
    /// Whether it still shares its slot with a sibling.
    shares: bool,
}

pub(super) struct LocalBeam<'a> {
    pub tray: &'a mut WorkingBoard,
    /// The cells that the tray's blank entered in the last advance. Its new moves come last.
    pub trail: Vec<usize>,
    pub counts: Counts,
    /// The moves made so far.
    pub depth: usize,
    /// For a gain of 256 a move.
    tolls: Option<Tolls>,

    strides: [usize; 4],
    cells: Vec<Cell>,
    /// By slot, then by cell.
    boards: Vec<Offset>,
    /// By slot: a ring of words.
    paths: Vec<[u16; WORDS]>,
    free: Vec<u32>,
    /// Slots that were not needed for a while, and are no longer kept up.
    stale: Vec<u32>,
    /// Outside this, all slots but the stale hold the same.
    differing: Region,
    /// The path that the tray has taken.
    followed: [u16; WORDS],

    states: Vec<State>,
    next: Vec<State>,
    /// Each child's score with the potential, and its parent's index with its move in the low two bits.
    children: Vec<(i32, u32)>,
    is_parent: Vec<bool>,
    /// Parts of the hashes of recent states.
    seen: Vec<u32>,
    /// Scores are counted in bins of two to this power.
    bin_bits: u32,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// A board's hash is the sum of each cell's key times its offset.
    key: u64,
    place: [u8; 2],
    /// A bit for each way that the blank can go.
    ways: u8,
}

/// A cell's number on a board, which has walls round it as in [`super::walled`].
pub(super) fn walled(size: Size, (row, col): (usize, usize)) -> usize {
    (row + 1) * (size.cols() + 1) + col
}

/// The most memory that each unit of width takes, with room for lists to grow.
pub(super) fn bytes_a_state(size: Size) -> usize {
    2 * size_of::<Offset>() * walled(size, (size.rows() + 1, 0)) + 600
}

impl<'a> LocalBeam<'a> {
    pub fn new(tray: &'a mut WorkingBoard) -> Self {
        let (size, stride) = (tray.size, tray.size.cols() + 1);
        let mut cells = vec![Cell::default(); walled(size, (size.rows() + 1, 0))];
        let mut board = vec![NO_TILE; cells.len()];
        let mut key = keys();
        for (cell, &home) in tray.homes.iter().enumerate() {
            let (place, home) = (size.place(cell), size.place(home.into()));
            cells[walled(size, place)] = Cell {
                key: key(),
                place: [place.0 as u8, place.1 as u8],
                ways: size.neighbours(cell).map(|(way, _)| 1 << way as u8).sum(),
            };
            if cell != tray.blank {
                board[walled(size, place)] =
                    ((home.0 as i32 - place.0 as i32) << 16) + home.1 as i32 - place.1 as i32;
            }
        }
        let blank = walled(size, size.place(tray.blank));
        // No state goes straight back, so the blank is said to have come out of a wall if there is one.
        let recent = (cells[blank].ways.trailing_ones() % 4) as u16 ^ 1;
        Self {
            trail: Vec::new(),
            counts: Counts::default(),
            depth: 0,
            tolls: tray.objective.tolls(size, 256.0 * tray.objective.weight_on_large_trays()),
            strides: [stride.wrapping_neg(), stride, usize::MAX, 1],
            cells,
            boards: board,
            paths: vec![[0; WORDS]],
            free: Vec::new(),
            stale: Vec::new(),
            differing: Region::around([size.place(tray.blank)].into_iter()),
            followed: [0; WORDS],
            states: vec![State { hash: 0, score: 0, slot: 0, blank: blank as u32, recent, shares: false }],
            next: Vec::new(),
            children: Vec::new(),
            is_parent: Vec::new(),
            seen: Vec::new(),
            bin_bits: 4,
            tray,
        }
    }

    /// The most that an advance at this width can count.
    pub fn most_work(&self, width: usize) -> Counts {
        let expanded = (self.states.len() + (STRIDE - 1) * width) as u64;
        Counts { expanded, generated: 3 * expanded }
    }

    /// Makes [`STRIDE`] more layers of at most `width` states, and brings the tray to the best of the last.
    pub fn advance(&mut self, width: usize, score: &impl Score) {
        if self.seen.len() < 32 * width {
            self.seen = vec![0; (32 * width).next_power_of_two()];
        }
        if self.depth.is_multiple_of(2 * STRIDE) {
            let spare = (2 * width).saturating_sub(self.states.len()).min(self.free.len());
            self.stale.extend(self.free.drain(spare..));
            self.narrow_the_differences();
        }
        for _ in 0..STRIDE {
            let least = self.expand(score);
            self.keep_best(least, width);
            // A narrow beam may have seen all of its children before.
            while !self.drop_seen(least, score) {
                self.seen.fill(0);
            }
            self.make_moves();
        }
        self.follow_best(score);
        self.depth += STRIDE;
    }

    /// Goes on from the tray alone. Scores are kept up move by move, so this must follow a change of their weights.
    pub fn forget_all_but_the_best(&mut self) {
        let best = self.states.iter().position(|state| self.paths[state.slot as usize] == self.followed);
        let best = self.states.swap_remove(best.expect("the tray follows a state"));
        self.free.extend(self.states.drain(..).map(|state| state.slot));
        self.states.push(best);
        self.seen.fill(0);
    }

    /// Lists the children, and returns their least score.
    fn expand(&mut self, score: &impl Score) -> i32 {
        let (cells, strides, mut least) = (&self.cells[..], self.strides, i32::MAX);
        self.children.clear();
        for (index, state) in (0..).zip(&self.states) {
            let board = &self.boards[state.slot as usize * cells.len()..][..cells.len()];
            let (blank, last) = (state.blank as usize, usize::from(state.recent % 4));
            let mut ways = cells[blank].ways & !(1 << (last ^ 1));
            while ways != 0 {
                let way = ways.trailing_zeros() as usize % 4;
                ways &= ways - 1;
                let next = blank.wrapping_add(strides[way]);
                let mut total = state.score
                    + score.change(board, [blank, next], way, strides)
                    + score.potential(cells[next].place);
                if let Some(tolls) = &self.tolls {
                    let toll = self.toll(tolls, (board[next], cells[next].place), way, last);
                    total += toll * score.gain() / 256;
                }
                self.children.push((total, index << 2 | way as u32));
                least = least.min(total);
            }
        }
        self.counts += Counts { expanded: self.states.len() as u64, generated: self.children.len() as u64 };
        least
    }

    fn toll(&self, tolls: &Tolls, (offset, place): (Offset, [u8; 2]), way: usize, last: usize) -> i32 {
        let [before, after] = [offset, offset + SHIFTS[way]].map(down_and_across);
        let [row, col] = [0, 1].map(|axis| (i32::from(place[axis]) + before[axis]) as usize);
        let is_away = after[way / 2].abs() > before[way / 2].abs();
        let away = if is_away { tolls.away[row * self.tray.size.cols() + col][way / 2] } else { 0 };
        away + if way == last { tolls.straight } else { tolls.turn }
    }

    /// Keeps about the best `width` children, in their order.
    fn keep_best(&mut self, least: i32, width: usize) {
        if self.children.len() <= width {
            return;
        }
        let bits = self.bin_bits;
        let bin = |score: i32| ((score - least) as usize >> bits).min(BINS - 1);
        let mut counts = [0u16; BINS];
        self.children.iter().for_each(|child| counts[bin(child.0)] += 1);
        let (mut last_bin, mut ties) = (0, width);
        while usize::from(counts[last_bin]) < ties {
            (last_bin, ties) = (last_bin + 1, ties - usize::from(counts[last_bin]));
        }
        let (children, mut kept) = (&mut self.children[..], 0);
        for index in 0..children.len() {
            let child = children[index];
            let is_tie = (bin(child.0) == last_bin) & (ties > 0);
            children[kept] = child;
            (kept, ties) =
                (kept + usize::from((bin(child.0) < last_bin) | is_tie), ties - usize::from(is_tie));
        }
        self.children.truncate(kept);
        // A narrow beam needs few bins to tell its states apart.
        let wanted = width.clamp(8, BINS / 4);
        self.bin_bits =
            (bits + u32::from(last_bin > 3 * wanted)).saturating_sub(u32::from(last_bin < wanted));
    }

    /// Makes states of the children that are new, and tells whether there are any.
    fn drop_seen(&mut self, least: i32, score: &impl Score) -> bool {
        let (cells, mask) = (&self.cells[..], self.seen.len() - 1);
        self.next.clear();
        self.is_parent.clear();
        self.is_parent.resize(self.states.len(), false);
        for &(total, origin) in &self.children {
            let (index, way) = (origin as usize >> 2, origin as usize % 4);
            let parent = self.states[index];
            let blank = (parent.blank as usize).wrapping_add(self.strides[way]);
            let offset = self.boards[parent.slot as usize * cells.len() + blank];
            let hash = (parent.hash.wrapping_sub(cells[blank].key.wrapping_mul(offset as u64)))
                .wrapping_add(cells[parent.blank as usize].key.wrapping_mul((offset + SHIFTS[way]) as u64));
            let tag = (hash >> 8) as u32 | 1;
            if std::mem::replace(&mut self.seen[(hash >> 40) as usize & mask], tag) != tag {
                self.next.push(State {
                    hash,
                    score: total - least - score.potential(cells[blank].place),
                    slot: parent.slot,
                    blank: blank as u32,
                    recent: parent.recent << 2 | way as u16,
                    shares: std::mem::replace(&mut self.is_parent[index], true),
                });
            }
        }
        !self.next.is_empty()
    }

    /// Gives each new state a slot of its own, and makes its move there.
    fn make_moves(&mut self) {
        let length = self.cells.len();
        let mut free = self.free.len();
        self.free.resize(free + self.states.len(), 0);
        for (state, &is_parent) in self.states.iter().zip(&self.is_parent) {
            self.free[free] = state.slot;
            free += usize::from(!is_parent);
        }
        self.free.truncate(free);
        std::mem::swap(&mut self.states, &mut self.next);

        let spans = self.spans();
        for state in self.states.iter_mut().filter(|state| state.shares) {
            let from = state.slot as usize;
            if let Some(slot) = self.free.pop() {
                copy(&mut self.boards, [from * length, slot as usize * length], spans);
                (self.paths[slot as usize], state.slot) = (self.paths[from], slot);
            } else if let Some(slot) = self.stale.pop() {
                self.boards.copy_within(from * length..(from + 1) * length, slot as usize * length);
                (self.paths[slot as usize], state.slot) = (self.paths[from], slot);
            } else {
                state.slot = self.paths.len() as u32;
                self.boards.extend_from_within(from * length..(from + 1) * length);
                self.paths.push(self.paths[from]);
            }
        }
        for state in &self.states {
            let board = &mut self.boards[state.slot as usize * length..];
            let (blank, way) = (state.blank as usize, usize::from(state.recent % 4));
            board[blank.wrapping_sub(self.strides[way])] =
                std::mem::replace(&mut board[blank], NO_TILE) + SHIFTS[way];
            let [row, col] = self.cells[blank].place;
            self.differing = self.differing.with((row.into(), col.into()));
        }
    }

    /// The cells of `differing`. One span with the cells between its rows is quicker, unless those are many.
    fn spans(&self) -> Spans {
        let (Region { top, bottom, left, right }, stride) = (self.differing, self.strides[1]);
        let (first, rows) = (walled(self.tray.size, (top, left)), bottom - top);
        match stride - (right - left) < 32 {
            true => Spans { first, length: (rows - 1) * stride + right - left, count: 1, stride },
            false => Spans { first, length: right - left, count: rows, stride },
        }
    }

    /// Shrinks `differing` to where the states really differ, which the blank keeps leaving behind.
    fn narrow_the_differences(&mut self) {
        let (length, spans) = (self.cells.len(), self.spans());
        let (model, mut marks) = (self.states[0].slot as usize * length, vec![0; spans.length]);
        let place = |cell: usize| (self.cells[cell].place[0].into(), self.cells[cell].place[1].into());
        self.differing = Region::around([place(self.states[0].blank as usize)].into_iter());
        for start in spans.starts() {
            marks.fill(0);
            let expected = &self.boards[model + start..][..spans.length];
            for state in &self.states[1..] {
                let found = &self.boards[state.slot as usize * length + start..][..spans.length];
                for (mark, (expected, found)) in marks.iter_mut().zip(expected.iter().zip(found)) {
                    *mark |= expected ^ found;
                }
            }
            for (cell, _) in (start..).zip(&marks).filter(|&(_, &mark)| mark != 0) {
                self.differing = self.differing.with(place(cell));
            }
        }
        for &slot in &self.free {
            copy(&mut self.boards, [model, slot as usize * length], spans);
        }
    }

    fn follow_best(&mut self, score: &impl Score) {
        let newest = self.depth / STRIDE % WORDS;
        let oldest = (newest + 1) % WORDS;
        self.states.iter().for_each(|state| self.paths[state.slot as usize][newest] = state.recent);
        let total = |state: &&State| state.score + score.potential(self.cells[state.blank as usize].place);
        let path = self.paths[self.states.iter().min_by_key(total).expect("no layer is empty").slot as usize];
        self.states.retain(|state| {
            let agrees = self.paths[state.slot as usize][oldest] == path[oldest];
            self.free.extend((!agrees).then_some(state.slot));
            agrees
        });

        // The tray goes back to where its path left the best one.
        let words = |from: usize, to: usize| (from..to).map(move |age| (oldest + age) % WORDS);
        let shared = words(0, WORDS - 1).take_while(|&word| self.followed[word] == path[word]).count();
        let moves =
            |word: u16| (0..STRIDE).rev().map(move |at| Direction::ALL[usize::from(word >> (2 * at)) % 4]);
        let back = words(shared, WORDS - 1).flat_map(|word| moves(self.followed[word])).rev();
        self.trail.clear();
        self.trail.push(self.tray.blank);
        for direction in
            back.map(Direction::opposite).chain(words(shared, WORDS).flat_map(|word| moves(path[word])))
        {
            self.tray.slide(direction);
            self.trail.push(self.tray.blank);
        }
        self.followed = path;
    }
}

/// `count` runs of `length` cells, `stride` apart.
#[derive(Clone, Copy)]
struct Spans {
    first: usize,
    length: usize,
    count: usize,
    stride: usize,
}

impl Spans {
    fn starts(self) -> impl Iterator<Item = usize> {
        (0..self.count).map(move |index| self.first + index * self.stride)
    }
}

#[inline(always)]
fn copy(boards: &mut [Offset], [from, to]: [usize; 2], spans: Spans) {
    spans
        .starts()
        .for_each(|start| boards.copy_within(from + start..from + start + spans.length, to + start));
}
