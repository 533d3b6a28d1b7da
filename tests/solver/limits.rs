//! A count is never exceeded, and a lower bound never overstates.

use std::time::Duration;

use taquin::{Control, Goal, Limits, Options, Outcome, Solver, Status, TilePuzzle};

use crate::oracle;
use crate::support::*;

/// Puzzles for the exact table and for the search, with their optimal lengths.
fn cases() -> Vec<(TilePuzzle, u64)> {
    let mut puzzles = walked_fifteens(3, 50);
    for size in [size(3, 3), size(3, 4)] {
        let goal = Goal::Last.board(size).unwrap();
        puzzles.push(puzzle(&scrambler(&goal, 5).uniform(), &goal));
    }
    puzzles.into_iter().map(|puzzle| (puzzle.clone(), oracle::shortest(&puzzle))).collect()
}

#[track_caller]
fn assert_stopped(outcome: &Outcome, length: u64, cause: &str) {
    assert_eq!((outcome.status(), outcome.moves()), (Status::Stopped, None), "{outcome:?}");
    assert!(!outcome.is_optimal() && outcome.lower_bound().unwrap() <= length, "{outcome:?}");
    assert!(outcome.message().unwrap().contains(cause), "{outcome:?}");
}

fn check_count_limit(flag: &str, limit: fn(Limits, u64) -> Limits, count: fn(&Outcome) -> u64) {
    let (cache, cases) = (tempfile::tempdir().unwrap(), cases());
    for threads in [1, 3] {
        for most in [0, 1, 2, 17, 64, 1000, 100_000] {
            let options =
                Options::new().cache(cache.path()).threads(threads).limits(limit(Limits::new(), most));
            let solver = Solver::new(options).unwrap();
            for (puzzle, length) in &cases {
                let outcome = solver.solve(puzzle.clone());
                assert!(count(&outcome) <= most, "{outcome:?}");
                match outcome.status() {
                    Status::Solved => assert_optimal(&outcome, *length),
                    _ => assert_stopped(&outcome, *length, flag),
                }
            }
            let outcome = solver.solve(hardest_fifteen());
            assert!(count(&outcome) <= most, "{outcome:?}");
            assert_stopped(&outcome, 80, flag);
        }
    }
}

#[test]
fn max_expanded() {
    check_count_limit("--max-expanded", Limits::max_expanded, Outcome::expanded);
}

#[test]
fn max_generated() {
    check_count_limit("--max-generated", Limits::max_generated, Outcome::generated);
}

#[test]
fn max_depth_allows_exactly_that_many_moves() {
    let cache = tempfile::tempdir().unwrap();
    let within =
        |moves| Solver::new(Options::new().cache(cache.path()).limits(Limits::new().max_depth(moves)));
    for (puzzle, length) in cases() {
        assert_optimal(&within(length).unwrap().solve(puzzle.clone()), length);
        let outcome = within(length - 1).unwrap().solve(puzzle);
        assert_stopped(&outcome, length, "--max-depth");
        assert_eq!(outcome.lower_bound(), Some(length));
    }
}

#[test]
fn a_time_limit_stops_with_a_bound() {
    let limits = Limits::new().time_limit(Duration::from_millis(50));
    let solver = FreshSolver::new(Options::new().partition(SMALL_TABLES).limits(limits));
    assert_stopped(&solver.solve(hardest_fifteen()), 80, "--time-limit");
}

#[test]
fn a_cancelled_solver_stops() {
    let control = Control::new();
    control.cancel();
    assert_stopped(
        &FreshSolver::controlled(Options::new(), &control).solve(hardest_fifteen()),
        80,
        "interrupted",
    );
}
