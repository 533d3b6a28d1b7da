//! IDA* for a tray of any size, with Manhattan distance and linear conflicts kept up move by move.

use super::effort::Effort;
use super::working_board::{Region, WorkingBoard};
use crate::grid::{Direction, Size};
use crate::heuristics::must_leave;
use crate::runtime::{Counts, Event, Job};

/// A tile's place less its home, down and across.
type Offset = [i16; 2];
const BLANK: Offset = [i16::MAX; 2];
const WALL: Offset = [i16::MIN; 2];
const POLL_NODES: u64 = 4096;

/// Up to this bound a board may be easy, and its proof gets the greater number of nodes.
const EASY_BOUND: u64 = 44;
pub(super) const EASY_NODES: u64 = 40_000_000;
pub(super) const OTHER_NODES: u64 = 400_000;

enum Iteration {
    Found(Vec<Direction>),
    /// No solution is within the bound, which has risen.
    Exhausted,
    Stopped,
}

pub(super) struct Prover {
    /// With a wall all round.
    offsets: Vec<Offset>,
    strides: [usize; 2],
    /// Conflicts are looked for only here, since every misplaced tile and its home start inside.
    disorder: Region,
    /// For each row, and for each column: the tiles that must leave it.
    leavers: [Vec<u16>; 2],
    now: State,
    /// No solution is shorter.
    pub bound: u64,
}

/// What a move changes beside the offsets.
#[derive(Clone, Copy)]
struct State {
    blank: [usize; 2],
    manhattan: u32,
    conflicts: u32,
}

struct Frame {
    before: State,
    way: usize,
    /// The line whose leavers changed, and their number before.
    line: Option<(usize, u16)>,
}

impl Prover {
    pub fn new(tray: &WorkingBoard) -> Self {
        let (size, whole) = (tray.size, Region::whole(tray.size));
        let (row, col) = size.place(tray.blank);
        let mut prover = Self {
            offsets: vec![WALL; (size.rows() + 2) * (size.cols() + 1)],
            strides: [size.cols() + 1, 1],
            disorder: tray.disorder(whole).unwrap_or(whole),
            leavers: [vec![0; size.rows()], vec![0; size.cols()]],
            now: State { blank: [row, col], manhattan: tray.manhattan() as u32, conflicts: 0 },
            bound: 0,
        };
        for (cell, &home) in tray.homes.iter().enumerate() {
            let (place, home) = (size.place(cell), size.place(home.into()));
            let (index, offset) = (
                prover.index(place.into()),
                [place.0 as i16 - home.0 as i16, place.1 as i16 - home.1 as i16],
            );
            prover.offsets[index] = if cell == tray.blank { BLANK } else { offset };
        }
        for axis in 0..2 {
            (0..prover.leavers[axis].len()).for_each(|line| _ = prover.recount(axis, line));
        }
        Self { bound: prover.estimate(), ..prover }
    }

    fn index(&self, [row, col]: [usize; 2]) -> usize {
        (row + 1) * self.strides[0] + col
    }

    fn estimate(&self) -> u64 {
        (self.now.manhattan + 2 * self.now.conflicts).into()
    }

    /// Counts a row's leavers if `axis` is 0, and else a column's. Returns their number before.
    #[inline]
    fn recount(&mut self, axis: usize, line: usize) -> u16 {
        let Region { top, bottom, left, right } = self.disorder;
        let (along, first) = if axis == 0 {
            (left..right, self.index([line, 0]))
        } else {
            (top..bottom, self.index([0, line]))
        };
        let offsets = along.map(|place| (place, self.offsets[first + place * self.strides[1 - axis]]));
        let homes = offsets
            .filter(|(_, offset)| offset[axis] == 0)
            .map(|(place, offset)| (place as i16 - offset[1 - axis]) as u8);
        let leavers = must_leave(homes, &mut [0; Size::MAX_SIDE]) as u16;
        let before = std::mem::replace(&mut self.leavers[axis][line], leavers);
        self.now.conflicts = self.now.conflicts + u32::from(leavers) - u32::from(before);
        before
    }

    /// Searches within the bound, and gives up after `nodes`.
    fn iterate(&mut self, nodes: u64, effort: &mut Effort) -> Iteration {
        let (mut path, mut way) = (Vec::<Frame>::new(), 0);
        let (mut counts, mut granted, end) =
            (Counts::default(), 0, effort.counts.generated.saturating_add(nodes));
        let ending = loop {
            if self.now.manhattan == 0 {
                break Iteration::Found(path.iter().map(|frame| Direction::ALL[frame.way]).collect());
            }
            if way == 4 {
                let Some(frame) = path.pop() else { break Iteration::Exhausted };
                way = frame.way + 1;
                self.undo(&frame);
                continue;
            }
            if counts.generated == granted || counts.expanded == granted {
                effort.counts += std::mem::take(&mut counts);
                effort.job.control.report(Event::searching(self.bound, effort.counts.generated));
                granted = POLL_NODES;
                if effort.counts.generated >= end
                    || effort.allows(Counts { expanded: granted, generated: granted }).is_err()
                {
                    break Iteration::Stopped;
                }
            }
            counts.expanded += u64::from(way == 0);
            let is_back = path.last().is_some_and(|frame| frame.way ^ 1 == way);
            match (!is_back).then(|| self.slide(way, self.bound - path.len() as u64, &mut counts)).flatten() {
                Some(frame) => {
                    path.push(frame);
                    way = 0;
                }
                None => way += 1,
            }
        };
        path.iter().rev().for_each(|frame| self.undo(frame));
        effort.counts += counts;
        self.bound += 2 * u64::from(matches!(ending, Iteration::Exhausted));
        ending
    }

    /// Moves the blank, unless that leaves the tray or needs more than `moves_left`.
    #[inline]
    fn slide(&mut self, way: usize, moves_left: u64, counts: &mut Counts) -> Option<Frame> {
        let (axis, sign, before) = (way / 2, if way.is_multiple_of(2) { -1 } else { 1 }, self.now);
        let blank = self.index(before.blank);
        let next = blank.wrapping_add_signed(sign * self.strides[axis] as isize);
        let mut offset = self.offsets[next];
        if offset == WALL {
            return None;
        }
        counts.generated += 1;
        let (was, is) = (offset[axis], offset[axis] - sign as i16);
        // Only a tile that leaves its home line can end a conflict, so most bad moves are known by now.
        if is.abs() > was.abs() && was != 0 && self.estimate() + 2 > moves_left {
            return None;
        }
        offset[axis] = is;
        (self.offsets[blank], self.offsets[next]) = (offset, BLANK);
        self.now.blank[axis] = before.blank[axis].wrapping_add_signed(sign);
        self.now.manhattan =
            (before.manhattan + u32::from(is.unsigned_abs())) - u32::from(was.unsigned_abs());
        let line =
            if was == 0 { Some(self.now.blank[axis]) } else { (is == 0).then_some(before.blank[axis]) };
        let frame = Frame { before, way, line: line.map(|line| (line, self.recount(axis, line))) };
        if self.estimate() >= moves_left {
            self.undo(&frame);
            return None;
        }
        Some(frame)
    }

    #[inline]
    fn undo(&mut self, frame: &Frame) {
        let (axis, blank, tile) = (frame.way / 2, self.index(self.now.blank), self.index(frame.before.blank));
        let mut offset = std::mem::replace(&mut self.offsets[tile], BLANK);
        offset[axis] += if frame.way.is_multiple_of(2) { -1 } else { 1 };
        (self.offsets[blank], self.now) = (offset, frame.before);
        if let Some((line, leavers)) = frame.line {
            self.leavers[axis][line] = leavers;
        }
    }
}

/// The nodes that a first, brief proof may have generated, by its bound.
pub(super) fn quick_nodes(easy_nodes: u64, job: &Job) -> impl Fn(u64) -> u64 + use<> {
    // Against the clock, a proof that is unlikely must not take the time of a solution.
    let hurry = job.time_left().map_or(u64::MAX, |left| (left.as_secs_f64() * 5e6) as u64);
    move |bound| hurry.min(if bound <= EASY_BOUND { easy_nodes } else { OTHER_NODES })
}

/// Raises the prover's bound until it meets a solution, the `known` length, or the limit of `nodes` for that bound.
pub(super) fn prove(
    prover: &mut Prover,
    known: usize,
    nodes: impl Fn(u64) -> u64,
    effort: &mut Effort,
) -> Option<Vec<Direction>> {
    while prover.bound < known as u64 && effort.job.limits.max_depth.is_none_or(|most| prover.bound <= most) {
        match prover.iterate(nodes(prover.bound).saturating_sub(effort.counts.generated), effort) {
            Iteration::Found(moves) => return Some(moves),
            Iteration::Exhausted => {}
            Iteration::Stopped => break,
        }
    }
    None
}
