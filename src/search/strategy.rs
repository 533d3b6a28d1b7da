//! An algorithm, and the conventions that decide its counts.

use serde::Serialize;

use super::algorithms::Algorithm;
use super::conventions::{GoalTest, Prune, Ties};
use super::descriptor::{Conditions, Descriptor, Settings};
use super::estimate::Guarantee;
use crate::error::{Error, Field, Message, Result, message};
use crate::names::in_words;

/// An algorithm and its conventions. One that the algorithm cannot use is an error, never ignored.
///
/// ```
/// use taquin::problems::TileProblem;
/// use taquin::search::{Algorithm, Blind, GoalTest, Prune, Search, Step, Stop, Strategy, Ties};
/// use taquin::{Goal, Limits, MoveOrder, TilePuzzle};
///
/// let puzzle = TilePuzzle::new("4 1 3/7 0 5/8 2 6".parse()?, Goal::Last)?;
/// let problem = TileProblem::new(&puzzle, MoveOrder::default());
/// let ids = Strategy::new(Algorithm::Ids).prune(Prune::Path).goal_test(GoalTest::Generate);
/// assert!(Search::new(problem.clone(), Blind, ids.ties(Ties::Lifo)).is_err());
///
/// let mut search = Search::new(problem, Blind, ids)?.with_limits(Limits::new().max_depth(3));
/// assert_eq!(search.run(), Step::Stopped(Stop::Depth));
/// assert_eq!(search.iterations().last().unwrap().bound, 3.0);
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Strategy {
    #[serde(skip)]
    pub(crate) algorithm: Algorithm,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) prune: Option<Prune>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) goal_test: Option<GoalTest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ties: Option<Ties>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) weight: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) beam_width: Option<usize>,
}

impl Strategy {
    /// The algorithm with its default conventions.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }

    /// The default is `Graph`, and `Parent` for the searches that keep only their path.
    #[must_use]
    pub fn prune(self, prune: Prune) -> Self {
        Self { prune: Some(prune), ..self }
    }

    /// The default is `Expand`.
    #[must_use]
    pub fn goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test: Some(goal_test), ..self }
    }

    /// For the searches with a priority queue. The default is `Deep`.
    #[must_use]
    pub fn ties(self, ties: Ties) -> Self {
        Self { ties: Some(ties), ..self }
    }

    /// Makes a search that ranks by g + h use g + `weight` × h.
    #[must_use]
    pub fn weight(self, weight: f64) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// The states that a beam keeps. The default is 10.
    #[must_use]
    pub fn beam_width(self, width: usize) -> Self {
        Self { beam_width: Some(width), ..self }
    }

    /// Drops the conventions that the algorithm cannot use, and names them.
    pub(crate) fn drop_unusable(&mut self) -> Vec<Field> {
        let takes = self.algorithm.descriptor();
        let prunes = takes.map_or(&[][..], |takes| takes.prune.allowed);
        let goal_tests = takes.map_or(&[][..], |takes| takes.goal_test.allowed);
        let defaults = Self::new(self.algorithm).with_defaults();
        let dropped = [
            (Field::Prune, self.prune.take_if(|prune| !prunes.contains(prune)).is_some()),
            (Field::GoalTest, self.goal_test.take_if(|test| !goal_tests.contains(test)).is_some()),
            (Field::Ties, self.ties.take_if(|_| defaults.ties.is_none()).is_some()),
            (Field::Weight, self.weight.take_if(|_| defaults.weight.is_none()).is_some()),
            (Field::BeamWidth, self.beam_width.take_if(|_| defaults.beam_width.is_none()).is_some()),
        ];
        dropped.into_iter().filter_map(|(field, dropped)| dropped.then_some(field)).collect()
    }

    /// Fills in the default of each convention that the algorithm takes.
    pub(crate) fn with_defaults(self) -> Self {
        let Some(takes) = self.algorithm.descriptor() else { return self };
        Self {
            algorithm: self.algorithm,
            prune: self.prune.or(Some(takes.prune.default)),
            goal_test: self.goal_test.or(Some(takes.goal_test.default)),
            ties: self.ties.or(takes.ties),
            weight: self.weight.or(takes.weight),
            beam_width: self.beam_width.or(takes.beam_width),
        }
    }

    /// Checks the conventions, and fills in the defaults.
    pub(crate) fn validated(mut self) -> Result<Self> {
        if let Some(&field) = self.drop_unusable().first() {
            return Err(self.algorithm.refusal_of(field));
        }
        if let Some(weight) = self.weight.filter(|weight| !(0.0..=1e6).contains(weight)) {
            let cause = message![Field::Weight, " takes a number from 0 to 1,000,000, not ", weight];
            return Err(Error::usage(cause));
        }
        if self.beam_width == Some(0) {
            return Err(Error::usage(message![Field::BeamWidth, " must be at least 1"]));
        }
        Ok(self.with_defaults())
    }

    /// Whether a solution is proved cheapest, given such a heuristic and such costs. `Auto` can always prove.
    pub(crate) fn can_prove(self, heuristic: Guarantee, has_unit_costs: bool) -> bool {
        self.algorithm.descriptor().is_none_or(|descriptor| {
            let Settings { prune, goal_test, weight, .. } = self.settings(descriptor);
            // A goal that is taken as soon as it is generated jumps the queue. That is safe only layer by layer.
            let in_turn = goal_test == GoalTest::Expand || has_unit_costs && !descriptor.uses_heuristic;
            (descriptor.proves)(Conditions { heuristic, has_unit_costs, prune }) && weight <= 1.0 && in_turn
        })
    }

    pub(super) fn settings(self, descriptor: &Descriptor) -> Settings {
        let chosen = self.with_defaults();
        Settings {
            prune: chosen.prune.unwrap_or(descriptor.prune.default),
            goal_test: chosen.goal_test.unwrap_or(descriptor.goal_test.default),
            ties: chosen.ties.unwrap_or(Ties::Deep),
            weight: chosen.weight.unwrap_or(1.0),
            beam_width: chosen.beam_width.unwrap_or(1),
        }
    }
}

impl Algorithm {
    /// The error for an option that this algorithm cannot use.
    pub(crate) fn refusal_of(self, field: Field) -> Error {
        let why = match (self.descriptor(), field) {
            (None, _) => {
                message![": choose a classroom search too, such as ", Field::Algorithm.set_to(Self::AStar)]
            }
            (Some(takes), Field::Prune) => message![" other than ", in_words(takes.prune.allowed, "or")],
            (Some(takes), Field::GoalTest) => {
                message![" other than ", in_words(takes.goal_test.allowed, "or")]
            }
            (_, Field::Partition) => message![" without ", Field::Heuristic.set_to("pattern")],
            (_, Field::Optimal | Field::All) => message![": with these options it proves nothing"],
            _ => Message::default(),
        };
        Error::usage(message!["the algorithm ", self, " cannot use ", field, why])
    }
}
