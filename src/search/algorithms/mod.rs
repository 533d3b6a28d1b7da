//! The algorithms, one a file. Each has a `DESCRIPTOR` and a type that implements `Method`.
//!
//! To add one, write its file and declare it here, at the end of the list.

mod best_first;
mod bounded_walk;
mod registry;

mod astar;
mod beam;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod greedy;
mod idastar;
mod iterative_deepening;
mod rbfs;
mod uniform_cost;

registry::algorithms! {
    /// Breadth-first search.
    Bfs => breadth_first::BreadthFirst,
    /// Depth-first search.
    Dfs => depth_first::DepthFirst,
    /// Uniform-cost search: lowest g first.
    Ucs => uniform_cost::UniformCost,
    /// Iterative deepening, from depth 0.
    Ids => iterative_deepening::IterativeDeepening,
    /// Breadth-first search from both ends.
    Bidirectional => bidirectional::Bidirectional,
    /// Greedy best-first search: lowest h first.
    Greedy => greedy::Greedy,
    /// A*: lowest g + h first.
    AStar => astar::AStar,
    /// Iterative deepening on g + h.
    IdaStar => idastar::IdaStar,
    /// Local beam search.
    Beam => beam::Beam,
    /// Recursive best-first search.
    Rbfs => rbfs::Rbfs,
}
