//! How many states lie at each distance from a goal.

mod ranks;
mod tiles;

use serde::{Serialize, Serializer};

use crate::blocks::{Arrangement, BlockPuzzle};
use crate::error::Result;
use crate::runtime::Stop;
use crate::solve::Solver;
use crate::tiles::Board;

/// The most of the farthest states that are listed.
const LISTED: usize = 200;

/// The states that can reach a goal, counted by their distance from it.
///
/// See [`census()`] for an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Census<State = Board> {
    layers: Vec<u64>,
    farthest: Vec<State>,
    stopped: Option<String>,
}

/// Counts every board that can reach `goal`, on a tray of up to 12 cells.
///
/// It heeds the solver's threads, limits and control. A limit or a cancellation leaves the layers found so far.
///
/// ```
/// use taquin::lab::census;
/// use taquin::{Options, Solver};
///
/// let found = census(&"1 2 3/4 5 0".parse()?, &Solver::new(Options::new())?)?;
/// assert_eq!((found.states(), found.greatest_distance()), (360, 21));
/// # Ok::<(), taquin::Error>(())
/// ```
pub fn census(goal: &Board, solver: &Solver) -> Result<Census> {
    tiles::count(goal, solver.thread_count(), &solver.job())
}

/// Counts every state that a puzzle's start can reach, by its distance from the start in the solver's metric.
/// Interchangeable blocks are not told apart, but mirror images are.
///
/// ```
/// use taquin::lab::census_of_blocks;
/// use taquin::{Metric, Options, Solver};
///
/// let solver = Solver::new(Options::new().metric(Metric::Step))?;
/// assert_eq!(census_of_blocks(&"start: A./.. goal: ../.A".parse()?, &solver)?.layers(), [1, 2, 1]);
/// # Ok::<(), taquin::Error>(())
/// ```
pub fn census_of_blocks(puzzle: &BlockPuzzle, solver: &Solver) -> Result<Census<Arrangement>> {
    let tally = solver.tally(puzzle, LISTED)?;
    let stopped = tally.farthest.as_ref().err().copied().map(explain);
    Ok(Census { layers: tally.layers, farthest: tally.farthest.unwrap_or_default(), stopped })
}

/// A census looks for no solution, so the depth limit has other words.
fn explain(stop: Stop) -> String {
    match stop {
        Stop::Depth => "reached the depth limit (--max-depth)".to_owned(),
        stop => stop.to_string(),
    }
}

impl<State> Census<State> {
    /// The number of states at each distance, from 0.
    pub fn layers(&self) -> &[u64] {
        &self.layers
    }

    /// The number of states counted.
    pub fn states(&self) -> u64 {
        self.layers.iter().sum()
    }

    /// The distance of the last layer.
    pub fn greatest_distance(&self) -> u64 {
        self.layers.len() as u64 - 1
    }

    /// The mean distance of the states counted.
    pub fn mean_distance(&self) -> f64 {
        let total: u64 = self.layers.iter().zip(0..).map(|(states, distance)| states * distance).sum();
        total as f64 / self.states() as f64
    }

    /// Up to 200 states of the last layer. It is empty if the count was stopped.
    pub fn farthest(&self) -> &[State] {
        &self.farthest
    }

    /// Why the count ended early, if it did. Each layer that it has is still exact.
    pub fn stopped(&self) -> Option<&str> {
        self.stopped.as_deref()
    }
}

/// What only the whole space can tell is null if the count was stopped.
impl<State: ToString> Serialize for Census<State> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Object<'a> {
            complete: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            message: Option<&'a str>,
            states: u64,
            mean_distance: Option<f64>,
            greatest_distance: Option<u64>,
            layers: &'a [u64],
            farthest_count: Option<u64>,
            farthest: Vec<String>,
        }

        let complete = self.stopped.is_none();
        let object = Object {
            complete,
            message: self.stopped(),
            states: self.states(),
            mean_distance: complete.then(|| self.mean_distance()),
            greatest_distance: complete.then(|| self.greatest_distance()),
            layers: &self.layers,
            farthest_count: self.layers.last().copied().filter(|_| complete),
            farthest: self.farthest.iter().map(State::to_string).collect(),
        };
        object.serialize(out)
    }
}
