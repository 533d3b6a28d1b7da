//! What a census found.

use serde::{Serialize, Serializer};

use crate::search::Number;
use crate::tiles::Board;

/// The most of the farthest states that are listed.
pub(super) const LISTED: usize = 200;

/// The states that can reach a goal, counted by their distance from it.
///
/// See [`census()`](super::census()) for an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Census<State = Board> {
    pub(super) layers: Vec<u64>,
    pub(super) costs: Option<Vec<f64>>,
    pub(super) farthest: Vec<State>,
    pub(super) stopped: Option<String>,
}

impl<State> Census<State> {
    /// The number of states at each distance, from 0. With costs, at each of the [`Self::costs`].
    pub fn layers(&self) -> &[u64] {
        &self.layers
    }

    /// With costs: the least cost that the states of each layer have, rising from 0.
    pub fn costs(&self) -> Option<&[f64]> {
        self.costs.as_deref()
    }

    /// A layer's distance: its cost, or else its number.
    pub(crate) fn distance(&self, layer: usize) -> f64 {
        self.costs().map_or(layer as f64, |costs| costs[layer])
    }

    /// The number of states counted.
    pub fn states(&self) -> u64 {
        self.layers.iter().sum()
    }

    /// The distance of the last layer. A cost is rounded to the nearest whole number.
    pub fn greatest_distance(&self) -> u64 {
        self.distance(self.layers.len() - 1).round() as u64
    }

    /// The mean distance of the states counted.
    pub fn mean_distance(&self) -> f64 {
        let each =
            self.layers.iter().enumerate().map(|(layer, &states)| states as f64 * self.distance(layer));
        each.sum::<f64>() / self.states() as f64
    }

    /// Up to 200 states of the last layer. It is empty if the count was stopped.
    pub fn farthest(&self) -> &[State] {
        &self.farthest
    }

    /// Why the count ended early, if it did. Each layer that it has is still exact.
    pub fn stopped(&self) -> Option<&str> {
        self.stopped.as_deref()
    }

    /// The same, with each state as its text.
    pub(crate) fn written(self, text: impl Fn(&State) -> String) -> Census<String> {
        let farthest = self.farthest.iter().map(text).collect();
        Census { layers: self.layers, costs: self.costs, farthest, stopped: self.stopped }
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
            greatest_distance: Option<Number>,
            layers: &'a [u64],
            #[serde(skip_serializing_if = "Option::is_none")]
            costs: Option<Vec<Number>>,
            farthest_count: Option<u64>,
            farthest: Vec<String>,
        }

        let complete = self.stopped.is_none();
        let object = Object {
            complete,
            message: self.stopped(),
            states: self.states(),
            mean_distance: complete.then(|| self.mean_distance()),
            greatest_distance: complete.then(|| Number(self.distance(self.layers.len() - 1))),
            layers: &self.layers,
            costs: self.costs().map(|costs| costs.iter().copied().map(Number).collect()),
            farthest_count: self.layers.last().copied().filter(|_| complete),
            farthest: self.farthest.iter().map(State::to_string).collect(),
        };
        object.serialize(out)
    }
}
