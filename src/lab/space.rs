//! Every board that can reach one goal, under a puzzle's metric, costs and labels.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use crate::error::Result;
use crate::grid::{MoveOrder, Size};
use crate::search::{Problem, TOLERANCE};
use crate::tiles::{Board, Packed, Position, RunProblem, TilePuzzle};

/// Boards that look alike are one state. States are [`Packed`], so only a tray of up to 16 cells has them.
#[derive(Debug)]
pub(super) struct Space(RunProblem);

impl Space {
    /// A board's entry in [`Outward`]'s table and queue, with their room to grow.
    pub const BYTES_PER_BOARD: u64 = 64;

    /// Fails unless the puzzle's goal is one board.
    pub fn new(puzzle: &TilePuzzle) -> Result<Self> {
        let puzzle = puzzle.starting_at(puzzle.goal().board(puzzle.start().size())?);
        // A run costs what its steps do, so under costs the steps alone give every distance.
        let problem = if puzzle.costs().is_some() { RunProblem::in_steps } else { RunProblem::new };
        Ok(Self(problem(&puzzle, MoveOrder::default())))
    }

    /// Its start is its goal.
    pub fn puzzle(&self) -> &TilePuzzle {
        self.0.puzzle()
    }

    pub fn goal(&self) -> &Board {
        self.puzzle().start()
    }

    pub fn size(&self) -> Size {
        self.goal().size()
    }

    /// The number of states. Parity halves it, unless two tiles look alike.
    pub fn boards(&self) -> u64 {
        let orders = |tiles: usize| (1..=tiles as u64).product::<u64>();
        let alike =
            self.puzzle().repeats().map(|labels| labels.members().iter().map(|tiles| orders(tiles.len())));
        orders(self.size().cells()) / alike.map_or(2, Iterator::product)
    }

    pub fn state_of(&self, board: &Board) -> Packed {
        Packed::of(&self.puzzle().canonical(board))
    }

    /// The states that are one move away. Every move can be undone, though perhaps at another cost.
    pub fn neighbours(&self, state: Packed) -> Vec<Packed> {
        if self.puzzle().variant().is_none() {
            return state.neighbours(self.size()).collect();
        }
        let mut neighbours = Vec::new();
        self.0.successors(&state.board(self.size()), |_, board, _| neighbours.push(Packed::of(&board)));
        neighbours
    }

    /// The cost of the move to a neighbour.
    pub fn cost(&self, from: Packed, to: Packed) -> f64 {
        let Some(costs) = self.puzzle().costs() else { return 1.0 };
        let step = self.size().neighbours(from.blank_cell()).find(|&(_, cell)| cell == to.blank_cell());
        let (way, cell) = step.expect("under costs a move is one step");
        costs.step(from.unpacked()[cell], way)
    }

    /// Each state with its distance to the goal, the nearest first.
    pub fn outward(&self) -> Outward<'_> {
        let goal = Packed::of(self.goal());
        Outward {
            space: self,
            least: HashMap::from([(goal, 0.0)]),
            queue: BinaryHeap::from([Reverse((0, goal))]),
        }
    }
}

/// Dijkstra's algorithm, backward from the goal.
pub(super) struct Outward<'a> {
    space: &'a Space,
    least: HashMap<Packed, f64>,
    /// The bits of numbers from 0 up sort as the numbers do.
    queue: BinaryHeap<Reverse<(u64, Packed)>>,
}

impl Iterator for Outward<'_> {
    type Item = (Packed, f64);

    fn next(&mut self) -> Option<(Packed, f64)> {
        loop {
            let Reverse((bits, state)) = self.queue.pop()?;
            let distance = f64::from_bits(bits);
            if distance > self.least[&state] {
                continue;
            }
            for before in self.space.neighbours(state) {
                let through = distance + self.space.cost(before, state);
                let least = self.least.entry(before).or_insert(f64::INFINITY);
                if through < *least {
                    *least = through;
                    self.queue.push(Reverse((through.to_bits(), before)));
                }
            }
            return Some((state, distance));
        }
    }
}

/// Whether `value` is above `bound` by more than the rounding in a sum of costs.
pub(super) fn exceeds(value: f64, bound: f64) -> bool {
    value > bound + TOLERANCE + bound * 1e-14
}
