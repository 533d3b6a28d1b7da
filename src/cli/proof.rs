//! Says what is known about a solution's length.

use super::units::{counted, grouped};
use crate::search::Algorithm;
use crate::solve::Outcome;

/// The length, and whether it is the shortest. `optimal` is the algorithm's own proof.
pub(super) fn sentence(
    algorithm: Algorithm,
    length: u64,
    unit: &str,
    optimal: bool,
    bound: Option<u64>,
) -> String {
    let count = counted(length, unit);
    match bound {
        _ if optimal => format!("{count}, optimal (proved shortest)"),
        Some(bound) if bound == length => format!("{count}; {}", only_by_the_bound(algorithm)),
        Some(bound) => format!("{count}, not proved shortest (at least {} are needed)", grouped(bound)),
        None => format!("{count}, not proved shortest"),
    }
}

/// Whether the solution is the shortest, although its algorithm does not prove that.
pub(super) fn only_meets_the_bound(outcome: &Outcome) -> bool {
    !outcome.is_optimal() && outcome.length().is_some() && outcome.length() == outcome.lower_bound()
}

pub(super) fn only_by_the_bound(algorithm: Algorithm) -> String {
    let never_proves = matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs | Algorithm::Beam);
    let condition = if never_proves { "" } else { " with these options" };
    format!("{algorithm}{condition} proves nothing, but this length meets the lower bound")
}
