//! Multi-tile moves, costs, repeated tiles and all solutions.

mod dijkstra;
mod exhaustive;
mod large;
mod refusals;

use taquin::{Direction, Moves, Outcome};

fn steps(moves: &Moves) -> &[Direction] {
    let Moves::Tiles(steps) = moves else { panic!("{moves:?} are not moves of tiles") };
    steps
}

/// The solution's cost, or else its length, and the bound on that.
fn value_and_bound(outcome: &Outcome) -> (f64, f64) {
    let lengths =
        outcome.length().zip(outcome.lower_bound()).map(|(length, bound)| (length as f64, bound as f64));
    outcome
        .cost()
        .zip(outcome.cost_lower_bound())
        .or(lengths)
        .unwrap_or_else(|| panic!("not solved: {outcome:?}"))
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}
