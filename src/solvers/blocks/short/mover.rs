//! Makes the moves of a state that lists each block's place, on a tray of any size.
//!
//! The tray has a border of walls, so that a step is an addition and needs no test for the edge.

use std::collections::{HashMap, VecDeque};

use super::effort::{Effort, Halt};
use crate::blocks::{Geometry, Piece, Shift};
use crate::grid::{Direction, Metric};

/// A cell of the bordered tray.
pub(super) type Place = u16;

/// What covers a cell, if not a block.
const FREE: u16 = u16::MAX;
const GATE: u16 = u16::MAX - 1;
const WALL: u16 = u16::MAX - 2;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub block: u16,
    pub to: Place,
}

impl Move {
    pub fn play(self, places: &mut [Place]) {
        places[usize::from(self.block)] = self.to;
    }
}

/// The cells of a shape, as offsets from its place.
struct Outline {
    /// The first shape with these cells. Each family of tiles has its own copy.
    likeness: usize,
    cells: Vec<usize>,
    /// By direction: the cells that a step newly covers, from the new place, if it may move that way.
    edges: [Option<Vec<usize>>; 4],
}

pub(super) struct Mover<'a> {
    pub geometry: &'a Geometry,
    pub metric: Metric,
    /// The cells in a row, of which one is border.
    stride: usize,
    steps: [isize; 4],
    outlines: Vec<Outline>,
    /// By block.
    shapes: Vec<usize>,
    empty: Vec<u16>,
    pub start: Vec<Place>,
}

/// One state laid out cell by cell, and the lists that finding its moves takes.
pub(super) struct Scratch {
    covers: Vec<u16>,
    /// The blocks beside a space.
    movers: Vec<u16>,
    /// By block, and by place: the last `stamp` under which it was met.
    met_blocks: Vec<u64>,
    met_places: Vec<u64>,
    stamp: u64,
    /// Where the block at hand can go, each with the direction of its last step.
    reached: Vec<(Place, usize)>,
}

impl<'a> Mover<'a> {
    /// There is none if the border would take the cells beyond 16 bits.
    pub fn new(geometry: &'a Geometry, metric: Metric) -> Option<Self> {
        let tray = geometry.tray();
        let (cols, stride) = (tray.size.cols(), tray.size.cols() + 1);
        let cells = Some((tray.size.rows() + 2) * stride + 1).filter(|&cells| cells < usize::from(WALL))?;
        let offset = |cell: usize| cell + cell / cols;
        let mut firsts = HashMap::new();
        let outlines = tray.shapes.iter().enumerate().map(|(index, shape)| Outline {
            likeness: *firsts.entry(shape).or_insert(index),
            cells: shape.cells(tray.size, 0).map(offset).collect(),
            edges: Direction::ALL.map(|way| {
                let edge = shape.leading_edge(tray.size, way).into_iter().map(|cell| offset(cell.into()));
                tray.allows(shape, way).then(|| edge.collect())
            }),
        });
        let mut mover = Self {
            geometry,
            metric,
            stride,
            steps: Direction::ALL.map(|way| way.offset().0 * stride as isize + way.offset().1),
            outlines: outlines.collect(),
            shapes: tray.blocks.iter().map(|block| block.shape).collect(),
            empty: vec![WALL; cells],
            start: Vec::new(),
        };
        for cell in (0..tray.size.cells()).filter(|&cell| !tray.walls[cell]) {
            let place = mover.bordered(cell as u16);
            mover.empty[usize::from(place)] = FREE;
        }
        for &cell in tray.gate.iter().flat_map(|gate| &gate.cells) {
            let place = mover.bordered(cell as u16);
            mover.empty[usize::from(place)] = GATE;
        }
        mover.start = geometry.start.iter().map(|piece| mover.bordered(piece.place)).collect();
        Some(mover)
    }

    pub fn bordered(&self, cell: u16) -> Place {
        let cell = usize::from(cell);
        (cell + cell / (self.stride - 1) + self.stride + 1) as Place
    }

    fn row_and_column(&self, place: Place) -> (u16, u16) {
        let stride = self.stride as u16;
        (place / stride - 1, place % stride - 1)
    }

    /// The steps between two places, along rows and columns.
    pub fn steps_between(&self, one: Place, other: Place) -> u16 {
        let [one, other] = [one, other].map(|place| self.row_and_column(place));
        one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
    }

    /// The cells of the bordered tray.
    pub fn cells(&self) -> usize {
        self.empty.len()
    }

    pub fn is_wall(&self, cell: usize) -> bool {
        self.empty[cell] == WALL
    }

    pub fn shape(&self, block: usize) -> usize {
        self.shapes[block]
    }

    /// The same number for shapes that have the same cells.
    pub fn likeness(&self, shape: usize) -> usize {
        self.outlines[shape].likeness
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.steps.map(|step| cell.wrapping_add_signed(step)).into_iter()
    }

    pub fn covered(&self, shape: usize, place: Place) -> impl ExactSizeIterator<Item = usize> {
        self.outlines[shape].cells.iter().map(move |offset| usize::from(place) + offset)
    }

    /// By place: the steps of a shape, or else of one cell, to the nearest source on the empty tray.
    pub fn distances(&self, shape: Option<usize>, sources: impl Iterator<Item = usize>) -> Vec<u16> {
        let unreached = self.cells() as u16;
        let (mut distances, mut queue) = (vec![unreached; self.cells()], VecDeque::from_iter(sources));
        queue.iter().for_each(|&source| distances[source] = 0);
        while let Some(place) = queue.pop_front() {
            for way in 0..4 {
                let next = place.wrapping_add_signed(self.steps[way]);
                let edge = shape.map_or(Some(&[0][..]), |shape| self.outlines[shape].edges[way].as_deref());
                if distances[next] == unreached
                    && edge.is_some_and(|edge| edge.iter().all(|offset| !self.is_wall(next + offset)))
                {
                    distances[next] = distances[place] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    pub fn scratch(&self) -> Scratch {
        Scratch {
            covers: self.empty.clone(),
            movers: Vec::new(),
            met_blocks: vec![0; self.start.len()],
            met_places: vec![0; self.cells()],
            stamp: 0,
            reached: Vec::new(),
        }
    }

    /// Tells `visit` of each move, until it returns something. It also hears how many more pairs of spaces touch
    /// after the move than before.
    #[inline]
    pub fn expand<R>(
        &self,
        places: &[Place],
        scratch: &mut Scratch,
        effort: &mut Effort,
        mut visit: impl FnMut(Move, i32, &mut Effort) -> Result<Option<R>, Halt>,
    ) -> Result<Option<R>, Halt> {
        effort.expand()?;
        effort.charge(self.cells() / 64)?;
        self.lay_out(places, scratch);
        for index in 0..scratch.movers.len() {
            let block = scratch.movers[index];
            let from = places[usize::from(block)];
            self.reach(block, from, scratch);
            if scratch.reached.is_empty() {
                continue;
            }
            effort.generate(scratch.reached.len())?;
            let before = self.contacts(block, from, &scratch.covers);
            for &(to, _) in &scratch.reached {
                let joined = before - self.contacts(block, to, &scratch.covers);
                if let Some(result) = visit(Move { block, to }, joined, effort)? {
                    return Ok(Some(result));
                }
            }
        }
        Ok(None)
    }

    fn lay_out(&self, places: &[Place], scratch: &mut Scratch) {
        let Scratch { covers, movers, met_blocks, stamp, .. } = scratch;
        covers.copy_from_slice(&self.empty);
        for (block, (&shape, &place)) in self.shapes.iter().zip(places).enumerate() {
            self.covered(shape, place).for_each(|cell| covers[cell] = block as u16);
        }
        movers.clear();
        *stamp += 1;
        for (space, _) in covers.iter().enumerate().filter(|&(_, &cover)| cover >= GATE) {
            for block in self.steps.map(|step| covers[space.wrapping_add_signed(step)]) {
                if block < WALL && std::mem::replace(&mut met_blocks[usize::from(block)], *stamp) != *stamp {
                    movers.push(block);
                }
            }
        }
    }

    /// Lists where one move can take the block.
    fn reach(&self, block: u16, from: Place, scratch: &mut Scratch) {
        let Scratch { covers, met_places, stamp, reached, .. } = scratch;
        let edges = &self.outlines[self.shapes[usize::from(block)]].edges;
        let may_pass =
            self.geometry.tray().gate.as_ref().is_some_and(|gate| gate.block == usize::from(block));
        let open = [FREE, block, if may_pass { GATE } else { FREE }];
        reached.clear();
        *stamp += 1;
        met_places[usize::from(from)] = *stamp;
        let (mut place, mut ways, mut taken) = (from, 0..4, 0);
        loop {
            for way in ways {
                let next = usize::from(place).wrapping_add_signed(self.steps[way]);
                let is_open = |offset: &usize| open.contains(&covers[next + offset]);
                if edges[way].as_ref().is_some_and(|edge| edge.iter().all(is_open))
                    && std::mem::replace(&mut met_places[next], *stamp) != *stamp
                {
                    reached.push((next as Place, way));
                }
            }
            (place, ways) = match (reached.get(taken), self.metric) {
                (None, _) | (_, Metric::Step) => return,
                (Some(&(place, way)), Metric::Slide) => (place, way..way + 1),
                (Some(&(place, _)), Metric::Move) => (place, 0..4),
            };
            taken += 1;
        }
    }

    /// The spaces that the block would have in front of it at this place, in all its directions.
    #[inline]
    fn contacts(&self, block: u16, place: Place, covers: &[u16]) -> i32 {
        let mut contacts = 0;
        for (edge, step) in self.outlines[self.shapes[usize::from(block)]].edges.iter().zip(self.steps) {
            let next = usize::from(place).wrapping_add_signed(step);
            for cover in edge.iter().flatten().map(|offset| covers[next + offset]) {
                contacts += i32::from((cover == FREE) | (cover == block));
            }
        }
        contacts
    }

    /// Joins moves of one block that follow each other, where the metric counts them as one or none.
    pub fn joined(&self, moves: &[Move]) -> Vec<Move> {
        let (mut places, mut joined) = (self.start.clone(), Vec::<(Place, Move)>::new());
        for &next in moves {
            let is_one = |from: Place| {
                let [from, to] = [from, next.to].map(|place| self.row_and_column(place));
                match self.metric {
                    Metric::Step => from == to,
                    Metric::Slide => from.0 == to.0 || from.1 == to.1,
                    Metric::Move => true,
                }
            };
            let last = joined.pop_if(|(from, last)| last.block == next.block && is_one(*from));
            let from = last.map_or(places[usize::from(next.block)], |(from, _)| from);
            joined.extend((from != next.to).then_some((from, next)));
            next.play(&mut places);
        }
        joined.into_iter().map(|(_, action)| action).collect()
    }

    /// Moves from the start, as the other searches give them.
    pub fn shifts(&self, moves: &[Move]) -> Vec<Shift> {
        let mut pieces = self.geometry.start.clone();
        let shift = |action: &Move| {
            let (row, col) = self.row_and_column(action.to);
            let (piece, to) = (&mut pieces[usize::from(action.block)], row * (self.stride as u16 - 1) + col);
            Shift { from: std::mem::replace(piece, Piece { place: to, ..*piece }), to }
        };
        moves.iter().map(shift).collect()
    }
}
