//! A breadth-first sweep over sets of boards.
//!
//! A board is the blank's cell and the order of the tiles, read row by row. A sideways move keeps the order, and
//! a vertical one turns a run of places as long as a row. The tray is stood upright, to keep that run short.

use super::ranks::{Layout, Turn, add, factorial};
use super::result::{Census, LISTED};
use crate::error::{Error, Result};
use crate::grid::{Direction, Size};
use crate::runtime::pool::prelude::*;
use crate::runtime::{Counts, Event, Job, Pool, Stop};
use crate::tiles::Board;

const MAX_CELLS: usize = 12;

pub(super) fn count(goal: &Board, threads: usize, job: &Job) -> Result<Census> {
    let (size, cells) = (goal.size(), goal.size().cells());
    if cells > MAX_CELLS {
        return Err(Error::usage(format!(
            "a census takes trays of up to {MAX_CELLS} cells, and a {size} has {cells}"
        )));
    }
    // Two sets a cell, and a byte a word for the layout.
    let bytes = (Layout::words(cells - 1) * (16 * cells + 1)) as u64;
    if bytes > job.limits.memory_bytes() {
        let needed = bytes.div_ceil(1 << 20);
        return Err(Error::stopped(crate::error::message![
            Stop::Memory.message(),
            format!(": a census of a {size} needs {needed} MB")
        ]));
    }
    let pool = Pool::new(threads.min(cells.div_ceil(2)));
    let is_wide = size.cols() > size.rows();
    let upright = |board: &Board| if is_wide { transposed(board) } else { board.clone() };
    let mut sweep = Sweep::new(upright(goal));
    let (mut layers, total) = (vec![1], factorial(cells) as u64 / 2);
    let report = |fraction| job.control.report(Event::Working { task: "counting boards", fraction });
    let mut stop = None;
    while stop.is_none() && layers.iter().sum::<u64>() < total {
        report(layers.iter().sum::<u64>() as f64 / total as f64);
        let layer = match sweep.afford_layer(job) {
            Ok(()) => pool.run(|| sweep.advance(job))?,
            Err(stop) => Err(stop),
        };
        layers.extend(layer.ok());
        stop = layer.err();
    }
    report(1.0);
    let listed = if stop.is_none() { LISTED } else { 0 };
    let mut farthest: Vec<Board> = sweep.boards().take(listed).map(|board| upright(&board)).collect();
    farthest.sort();
    Ok(Census { layers, farthest, stopped: stop.map(super::explain) })
}

fn transposed(board: &Board) -> Board {
    let size = board.size().transposed();
    let tiles: Vec<u16> = (0..size.cells()).map(|cell| board.tiles()[size.mirrored(cell)]).collect();
    Board::from_permutation(size, tiles)
}

struct Sweep {
    goal: Board,
    layout: Layout,
    slots: Vec<Slot>,
    depth: u64,
    counts: Counts,
}

/// The boards that have the blank in one cell.
struct Slot {
    cell: usize,
    /// The cells that the blank comes from, and what each move does to the order.
    sources: Vec<(usize, Option<Turn>)>,
    odd: bool,
    reached: Vec<u64>,
    /// The latest layer. The blank alternates between two colours of cells, so only every other is current.
    layer: Vec<u64>,
    layer_size: u64,
}

impl Sweep {
    fn new(goal: Board) -> Self {
        let size = goal.size();
        let (layout, words) = (Layout::new(size.cells() - 1), Layout::words(size.cells() - 1));
        let slot = |cell: usize| Slot {
            cell,
            sources: sources(size, cell, &layout),
            odd: (size.cols() - 1) * size.place(cell).0.abs_diff(goal.blank().0) % 2 == 1,
            reached: vec![0; words],
            layer: vec![0; words],
            layer_size: 0,
        };
        let mut slots: Vec<Slot> = (0..size.cells()).map(slot).collect();
        // Tiles are numbered in the goal's order, which so has rank 0.
        let home = &mut slots[goal.blank_cell()];
        (home.reached[0], home.layer[0], home.layer_size) = (1, 1, 1);
        Self { goal, layout, slots, depth: 0, counts: Counts::default() }
    }

    fn is_current(goal: &Board, depth: u64, slot: &Slot) -> bool {
        (goal.size().distance(slot.cell, goal.blank_cell()) as u64 + depth).is_multiple_of(2)
    }

    fn current(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| Self::is_current(&self.goal, self.depth, slot))
    }

    /// Fails if expanding the whole layer would pass a limit.
    fn afford_layer(&mut self, job: &Job) -> Result<(), Stop> {
        let expanded = self.current().map(|slot| slot.layer_size).sum();
        let generated = self.current().map(|slot| slot.layer_size * slot.sources.len() as u64).sum();
        self.counts += Counts { expanded, generated };
        let limits = [
            (self.depth + 1, job.limits.max_depth, Stop::Depth),
            (self.counts.expanded, job.limits.max_expanded, Stop::Expanded),
            (self.counts.generated, job.limits.max_generated, Stop::Generated),
        ];
        let passed = limits.into_iter().find(|(count, limit, _)| limit.is_some_and(|limit| *count > limit));
        passed.map_or_else(|| job.check(), |(.., stop)| Err(stop))
    }

    /// Finds the next layer, and returns its size. Slots pull from their neighbours, so threads share nothing.
    fn advance(&mut self, job: &Job) -> Result<u64, Stop> {
        let (old, new): (Vec<&mut Slot>, Vec<&mut Slot>) =
            self.slots.iter_mut().partition(|slot| Self::is_current(&self.goal, self.depth, slot));
        self.depth += 1;
        new.into_par_iter().map(|slot| job.check().map(|()| slot.pull(&old, &self.layout))).sum()
    }

    fn boards(&self) -> impl Iterator<Item = Board> {
        self.current().flat_map(move |slot| {
            let names: Vec<u16> = self.goal.tiles().iter().copied().filter(|&tile| tile != 0).collect();
            self.layout.orders(&slot.layer, slot.odd).map(move |order| {
                let mut tiles: Vec<u16> = order.into_iter().map(|tile| names[usize::from(tile)]).collect();
                tiles.insert(slot.cell, 0);
                Board::from_permutation(self.goal.size(), tiles)
            })
        })
    }
}

fn sources(size: Size, cell: usize, layout: &Layout) -> Vec<(usize, Option<Turn>)> {
    let cols = size.cols();
    let turn = |side, from| match side {
        Direction::Up => Some(layout.turn(from, cols, cols - 1)),
        Direction::Down => Some(layout.turn(cell, cols, 1)),
        Direction::Left | Direction::Right => None,
    };
    size.neighbours(cell).map(|(side, from)| (from, turn(side, from))).collect()
}

impl Slot {
    fn pull(&mut self, others: &[&mut Self], layout: &Layout) -> u64 {
        // What the old layer still holds is reached, and so is dropped below.
        for (cell, turn) in &self.sources {
            let Some(source) = others.iter().find(|other| other.cell == *cell && other.layer_size > 0) else {
                continue;
            };
            match turn {
                Some(turn) => layout.add_turned(turn, &source.layer, source.odd, &mut self.layer),
                None => add(&source.layer, &mut self.layer),
            }
        }
        let keep_new = |(word, reached): (&mut u64, &mut u64)| {
            *word &= !*reached;
            *reached |= *word;
            u64::from(word.count_ones())
        };
        self.layer_size = self.layer.iter_mut().zip(&mut self.reached).map(keep_new).sum();
        self.layer_size
    }
}
