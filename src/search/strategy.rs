//! An algorithm, and the conventions that decide its counts.

use serde::Serialize;

use crate::error::{Error, Result};
use crate::names::named;

/// A way to search.
///
/// The tour has an example: [A classroom search](crate#a-classroom-search).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The best method at hand: the tuned solver for a puzzle, and A* in a [`Search`](super::Search).
    #[default]
    Auto,
    /// Breadth-first search.
    Bfs,
    /// Depth-first search.
    Dfs,
    /// Uniform-cost search: lowest g first.
    Ucs,
    /// Iterative deepening, from depth 0.
    Ids,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Greedy best-first search: lowest h first.
    Greedy,
    /// A*: lowest g + h first.
    AStar,
    /// Iterative deepening on g + h.
    IdaStar,
    /// Local beam search.
    Beam,
}

named!(Algorithm, "an algorithm", {
    Auto => "auto",
    Bfs => "bfs" | "breadth-first",
    Dfs => "dfs" | "depth-first",
    Ucs => "ucs" | "uniform-cost" | "dijkstra",
    Ids => "ids" | "iddfs" | "iterative-deepening",
    Bidirectional => "bidirectional",
    Greedy => "greedy" | "gbfs" | "greedy-best-first",
    AStar => "astar" | "a*" | "a-star",
    IdaStar => "idastar" | "ida*" | "ida-star",
    Beam => "beam",
});

impl Algorithm {
    /// Whether a heuristic can be chosen for it.
    pub fn uses_heuristic(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar | Self::Beam)
    }

    pub(crate) fn is_iterative(self) -> bool {
        matches!(self, Self::Ids | Self::IdaStar)
    }
}

/// Which successors are dropped as duplicates.
///
/// See [`Strategy`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prune {
    /// None: this is tree search.
    None,
    /// The move that undoes the last is never produced.
    Parent,
    /// Those that are on the path from the start.
    Path,
    /// Those that were already expanded. Copies that are still in the frontier are expanded again.
    Closed,
    /// Those that were reached before. A search that minds costs keeps one that is reached more cheaply.
    Graph,
}

named!(Prune, "a way to prune", {
    None => "none", Parent => "parent", Path => "path", Closed => "closed", Graph => "graph"
});

/// When a node is tested for being a goal.
///
/// See [`Strategy`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalTest {
    /// When its turn to be expanded comes.
    Expand,
    /// As soon as it is generated. Its later siblings are then not produced.
    Generate,
}

named!(GoalTest, "a goal test", { Expand => "expand", Generate => "generate" });

/// Which of several nodes with equal priority comes first.
///
/// See [`Strategy`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The one with the greatest g, then the oldest.
    Deep,
    /// The oldest.
    Fifo,
    /// The newest.
    Lifo,
}

named!(Ties, "a way to break ties", { Deep => "deep", Fifo => "fifo", Lifo => "lifo" });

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

    /// The default is `Graph`, and `Parent` for the iterative searches.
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

    /// Makes A* and IDA* use g + `weight` × h.
    #[must_use]
    pub fn weight(self, weight: f64) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// The states that a beam keeps. The default is 10.
    #[must_use]
    pub fn beam_width(self, width: usize) -> Self {
        Self { beam_width: Some(width), ..self }
    }

    /// Drops the conventions that the algorithm cannot use, and names their flags.
    pub(crate) fn drop_unusable(&mut self) -> Vec<&'static str> {
        use Algorithm::*;
        let algorithm = self.algorithm;
        let only_graph = matches!(algorithm, Bidirectional | Beam);
        let dropped = [
            (
                "--prune",
                self.prune
                    .take_if(|prune| algorithm == Auto || only_graph && *prune != Prune::Graph)
                    .is_some(),
            ),
            (
                "--goal-test",
                (self.goal_test)
                    .take_if(|test| {
                        algorithm == Auto || algorithm == Bidirectional && *test == GoalTest::Expand
                    })
                    .is_some(),
            ),
            ("--ties", self.ties.take_if(|_| !matches!(algorithm, Ucs | Greedy | AStar)).is_some()),
            ("--weight", self.weight.take_if(|_| !matches!(algorithm, AStar | IdaStar)).is_some()),
            ("--beam-width", self.beam_width.take_if(|_| algorithm != Beam).is_some()),
        ];
        dropped.into_iter().filter_map(|(flag, dropped)| dropped.then_some(flag)).collect()
    }

    /// Checks the conventions, and fills in the default of each that the algorithm uses.
    pub(crate) fn validated(mut self) -> Result<Self> {
        if let Some(flag) = self.drop_unusable().first() {
            return Err(self.algorithm.cannot_use(flag));
        }
        if let Some(weight) = self.weight.filter(|weight| !(0.0..=1e6).contains(weight)) {
            return Err(Error::usage(format!("--weight takes a number from 0 to 1,000,000, not {weight}")));
        }
        if self.beam_width == Some(0) {
            return Err(Error::usage("--beam-width must be at least 1"));
        }
        self.prune.get_or_insert(if self.algorithm.is_iterative() { Prune::Parent } else { Prune::Graph });
        let meets = self.algorithm == Algorithm::Bidirectional;
        self.goal_test.get_or_insert(if meets { GoalTest::Generate } else { GoalTest::Expand });
        self.ties.get_or_insert(Ties::Deep);
        self.weight.get_or_insert(1.0);
        self.beam_width.get_or_insert(10);
        self.drop_unusable();
        Ok(self)
    }
}

impl Algorithm {
    pub(crate) fn cannot_use(self, flag: &str) -> Error {
        let why = match (self, flag) {
            (Self::Auto, _) => ": choose a classroom search too, such as -a astar",
            (_, "--prune") => " other than graph",
            (_, "--goal-test") => " other than generate",
            (_, "--partition") => " without -H pattern",
            (_, "--optimal") => ": with these options it proves nothing",
            _ => "",
        };
        Error::usage(format!("the algorithm {self} cannot use {flag}{why}"))
    }
}
