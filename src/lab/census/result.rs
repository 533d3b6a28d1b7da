//! What a census found.

use serde::{Serialize, Serializer};

use crate::tiles::Board;

/// The most of the farthest states that are listed.
pub(super) const LISTED: usize = 200;

/// The states that can reach a goal, counted by their distance from it.
///
/// See [`census()`](super::census()) for an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Census<State = Board> {
    pub(super) layers: Vec<u64>,
    pub(super) farthest: Vec<State>,
    pub(super) stopped: Option<String>,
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

impl<State: ToString> Census<State> {
    /// The same, with each state as its text.
    pub(crate) fn written(self) -> Census<String> {
        let farthest = self.farthest.iter().map(State::to_string).collect();
        Census { layers: self.layers, farthest, stopped: self.stopped }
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
