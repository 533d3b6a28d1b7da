//! Options as a front end without flags gives them: by their names in the JSON of a result.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::Options;
use crate::error::{Error, Result};
use crate::grid::Metric;
use crate::grid::MoveOrder;
use crate::heuristics::Heuristic;
use crate::runtime::Limits;
use crate::search::{Algorithm, GoalTest, Prune, Strategy, Ties};
use crate::tiles::Goal;

/// A value that is given by its text.
#[derive(Clone, Debug)]
pub(crate) struct Named<T>(pub T);

impl<'de, T: FromStr<Err = Error>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// The options that concern one search, and not the machine or its files.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    algorithm: Option<Named<Algorithm>>,
    heuristic: Option<Named<Heuristic>>,
    heuristic_goal: Option<Named<Goal>>,
    metric: Option<Named<Metric>>,
    order: Option<Named<MoveOrder>>,
    prune: Option<Named<Prune>>,
    goal_test: Option<Named<GoalTest>>,
    ties: Option<Named<Ties>>,
    weight: Option<f64>,
    beam_width: Option<usize>,
    no_parity_check: bool,
    optimal: bool,
    max_expanded: Option<u64>,
    max_generated: Option<u64>,
    max_depth: Option<u64>,
    time_limit: Option<f64>,
}

impl Settings {
    /// Reads an object, or null for none. An error names the option at fault.
    pub fn read(settings: &Value) -> Result<Self> {
        Option::<Self>::deserialize(settings).map(Option::unwrap_or_default).map_err(|error| {
            let mut each = settings.as_object().into_iter().flatten();
            let culprit =
                each.find_map(|(name, value)| Some((name, Self::deserialize(json!({ name: value })).err()?)));
            culprit.map_or_else(|| Error::usage(error), |(name, error)| Error::usage(error).within(name))
        })
    }

    /// Options that are not yet validated.
    pub fn options(self) -> Result<Options> {
        fn value<T>(named: Option<Named<T>>) -> Option<T> {
            named.map(|named| named.0)
        }
        let time = |seconds| {
            let fault = |_| Error::usage(format!("--time-limit takes seconds from 0 up, not {seconds}"));
            Duration::try_from_secs_f64(seconds).map_err(fault)
        };
        let Self {
            weight, beam_width, no_parity_check, optimal, max_expanded, max_generated, max_depth, ..
        } = self;
        let time_limit = self.time_limit.map(time).transpose()?;
        Ok(Options {
            strategy: Strategy {
                algorithm: value(self.algorithm).unwrap_or_default(),
                prune: value(self.prune),
                goal_test: value(self.goal_test),
                ties: value(self.ties),
                weight,
                beam_width,
            },
            heuristic: value(self.heuristic),
            heuristic_goal: value(self.heuristic_goal),
            metric: value(self.metric),
            order: value(self.order),
            no_parity_check,
            optimal,
            limits: Limits { max_expanded, max_generated, max_depth, time_limit, memory: None },
            ..Options::new()
        })
    }
}
