//! Holds a heuristic against a survey. Knows no puzzle.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::survey::{Node, Survey};
use crate::error::{Error, Result};
use crate::runtime::{Event, Job};
use crate::search::TOLERANCE;
use crate::tiles::Board;

/// Progress is reported once in so many states.
const REPORT_EVERY: usize = 4096;

/// What an audit found. A sample can refute a property, but only an exhaustive audit proves one.
///
/// See [`audit()`](super::audit()) for an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Audit<State = Board> {
    /// Every state that can reach the goal was checked.
    pub exhaustive: bool,
    /// The number of states that the heuristic was asked about, each once.
    pub states: u64,
    /// A goal whose estimate is not 0.
    pub nonzero_goal: Option<Estimated<State>>,
    /// The state nearest the goal whose estimate is above its distance.
    pub overestimate: Option<Estimated<State>>,
    /// The move nearest the goal over which the estimate falls by more than 1.
    pub inconsistency: Option<[Estimated<State>; 2]>,
    /// The mean estimate, over all states or else over those that were drawn.
    pub mean: f64,
    /// The mean of the usual heuristic over the same states: Manhattan distance, or `distance` for blocks.
    pub mean_baseline: f64,
    /// The mean true distance of the same states.
    pub mean_distance: f64,
}

/// A state of a counterexample.
///
/// See [`audit()`](super::audit()) for an example.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "State: Display")]
#[non_exhaustive]
pub struct Estimated<State = Board> {
    /// The state.
    #[serde(serialize_with = "as_text")]
    pub state: State,
    /// What the heuristic gives for it.
    pub estimate: f64,
    /// Its true distance. A sample may not know it for one end of a move.
    pub distance: Option<u64>,
}

impl<State> Audit<State> {
    /// Whether no counterexample of any kind was found.
    pub fn passes(&self) -> bool {
        self.nonzero_goal.is_none() && self.overestimate.is_none() && self.inconsistency.is_none()
    }

    /// Whether it never overestimates; `None` if a sample found nothing against that.
    pub fn is_admissible(&self) -> Option<bool> {
        self.verdict(self.overestimate.is_some())
    }

    /// Whether no move changes it by more than 1; `None` if a sample found nothing against that.
    pub fn is_consistent(&self) -> Option<bool> {
        self.verdict(self.inconsistency.is_some())
    }

    fn verdict(&self, is_refuted: bool) -> Option<bool> {
        (is_refuted || self.exhaustive).then_some(!is_refuted)
    }
}

/// `unpack` turns a stored state into the one that the heuristic and the result take.
pub(super) fn check<Stored, State: Display>(
    survey: &Survey<Stored>,
    unpack: impl Fn(&Stored) -> State,
    heuristic: impl Fn(&State) -> f64,
    mean_baseline: f64,
    job: &Job,
) -> Result<Audit<State>> {
    let nodes = &survey.nodes;
    let report = |fraction| job.control.report(Event::Working { task: "auditing", fraction });
    let estimate = |(number, node): (usize, &Node<Stored>)| {
        // The caller's heuristic may take any time.
        job.check()?;
        if number % REPORT_EVERY == 0 {
            report(number as f64 / nodes.len() as f64);
        }
        let state = unpack(&node.state);
        match heuristic(&state) {
            value if value >= -TOLERANCE => Ok(value),
            value => {
                Err(Error::usage(format!("the heuristic gives {value} for {state}: it must give 0 or more")))
            }
        }
    };
    let values = nodes.iter().enumerate().map(estimate).collect::<Result<Vec<f64>>>();
    report(1.0);
    let values = values?;

    let estimated = |number: usize| Estimated {
        state: unpack(&nodes[number].state),
        estimate: values[number],
        distance: nodes[number].is_exact.then_some(nodes[number].distance.into()),
    };
    let is_over = |&at: &usize| nodes[at].is_exact && values[at] > f64::from(nodes[at].distance) + TOLERANCE;
    let overestimate = (0..nodes.len()).filter(is_over).min_by_key(|&at| nodes[at].distance).map(estimated);
    let moves = survey
        .moves
        .iter()
        .flat_map(|&[one, other]| [[one as usize, other as usize], [other as usize, one as usize]]);
    let falls = moves.filter(|&[from, to]| values[from] > values[to] + 1.0 + TOLERANCE);
    let inconsistency = falls.min_by_key(|&[from, to]| nodes[from].distance + nodes[to].distance);
    Ok(Audit {
        exhaustive: survey.is_exhaustive,
        states: nodes.len() as u64,
        nonzero_goal: (0..nodes.len()).take_while(|&at| nodes[at].distance == 0).find(is_over).map(estimated),
        overestimate,
        inconsistency: inconsistency.map(|ends| ends.map(estimated)),
        mean: survey.mean(job, |number, _| values[number])?,
        mean_baseline,
        mean_distance: survey.mean(job, |_, node| node.distance.into())?,
    })
}

fn as_text<S: Serializer>(state: &impl Display, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(state)
}

/// As in `h(1 2/0 3) = 2`, with at most nine decimals.
impl<State: Display> Display for Estimated<State> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "h({}) = {}", self.state, (self.estimate * 1e9).round() / 1e9)
    }
}

impl<State: Display> Serialize for Audit<State> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(bound = "State: Display")]
        struct Object<'a, State> {
            exhaustive: bool,
            states: u64,
            passes: bool,
            admissible: Option<bool>,
            consistent: Option<bool>,
            zero_at_goal: bool,
            overestimate: &'a Option<Estimated<State>>,
            inconsistency: &'a Option<[Estimated<State>; 2]>,
            mean: f64,
            mean_baseline: f64,
            mean_distance: f64,
        }

        let object = Object {
            exhaustive: self.exhaustive,
            states: self.states,
            passes: self.passes(),
            admissible: self.is_admissible(),
            consistent: self.is_consistent(),
            zero_at_goal: self.nonzero_goal.is_none(),
            overestimate: &self.overestimate,
            inconsistency: &self.inconsistency,
            mean: self.mean,
            mean_baseline: self.mean_baseline,
            mean_distance: self.mean_distance,
        };
        object.serialize(out)
    }
}
