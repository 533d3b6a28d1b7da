//! The choices that textbooks make in different ways, and that change a search's counts.

use crate::error::Result;
use crate::names::named;

/// Which successors are dropped as duplicates.
///
/// See [`Strategy`](crate::search::Strategy) for an example.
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
/// See [`Strategy`](crate::search::Strategy) for an example.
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
/// See [`Strategy`](crate::search::Strategy) for an example.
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
