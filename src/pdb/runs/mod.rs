//! Pattern databases for multi-tile moves.
//!
//! One move shifts several tiles, so such tables cannot be added up. Instead a table paints all tiles in four
//! *colours*, and holds the distances of the painted boards (an idea of Tomas Rokicki's).
//!
//! The boards that differ only in where the blank is along its row form one *line*, and so do those along its
//! column. Every board lies on one line of each kind, and a solution turns from line to line. So the lines are a
//! bipartite graph with the boards as its edges, and each turn changes the distance to the goal's line by exactly 1.
//!
//! A line's entry has a bit for each place of the blank on it, set if turning there leads nearer. One read
//! therefore judges all of a node's children. There is a table for each axis of the solution's last move.

mod build;
mod lines;

pub(crate) use lines::{Line, Lines};

use super::Recipe;
use crate::grid::Size;
use crate::runtime::mapping::MmapMut;
use crate::runtime::{Job, Stop};

pub(crate) const COLOURS: usize = 4;

/// A painted goal, and the axis of the last move: 0 along a row, and 1 along a column.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunPattern {
    pub size: Size,
    pub blank: usize,
    /// By cell. The blank's is 0.
    pub colours: Vec<u8>,
    pub last_axis: usize,
}

impl RunPattern {
    /// How many tiles have each colour.
    fn counts(&self) -> [usize; COLOURS] {
        let mut counts = [0; COLOURS];
        self.colours.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
        counts[0] -= 1;
        counts
    }

    /// The orders in which the painted tiles can lie.
    pub fn orders(&self) -> usize {
        let factorial = |count: usize| (1..=count as u64).product::<u64>();
        (factorial(self.size.cells() - 1) / self.counts().map(factorial).iter().product::<u64>()) as usize
    }

    pub fn lines(&self) -> Lines {
        Lines::new(self.size, self.counts(), self.orders())
    }
}

impl Recipe for RunPattern {
    const KIND: &'static str = "runs";

    fn tray(&self) -> (Size, usize) {
        (self.size, self.blank)
    }

    fn details(&self) -> Vec<u8> {
        [&self.colours[..], &[self.last_axis as u8]].concat()
    }

    fn bytes(&self) -> usize {
        lines::bytes(self.size, self.orders()).iter().sum()
    }

    fn build_seconds(&self) -> f64 {
        (self.orders() * self.size.cells()) as f64 * 9e-9
    }

    fn build(&self, job: &Job) -> Result<MmapMut, Stop> {
        build::build(self, job)
    }
}
