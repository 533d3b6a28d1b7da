//! What does not go together is an error, and limits hold.

use std::ops::ControlFlow;

use taquin::search::Stop;
use taquin::work::Checkpoint;
use taquin::{Algorithm, Cost, Entry, Heuristic, Limits, Metric, Options, Solver, Status};

use super::{is_near, value_and_bound};
use crate::support::{FreshSolver, SMALL_TABLES, hardest_fifteen, walked_fifteens};

fn variants() -> [Options; 2] {
    [Options::new().metric(Metric::Slide), Options::new().cost(Cost::Heavy)]
}

#[test]
fn what_cannot_adapt_is_refused_by_name() {
    for options in variants() {
        let astar = |heuristic| options.clone().algorithm(Algorithm::AStar).heuristic(heuristic);
        let cases = [
            (astar(Heuristic::Pattern), "pattern"),
            (astar(Heuristic::WalkingDistance), "walking-distance"),
            (options.clone().partition(SMALL_TABLES), "--partition"),
        ];
        for (options, name) in cases {
            let outcome = FreshSolver::new(options).solve(hardest_fifteen());
            assert!(
                outcome.status() == Status::Invalid && outcome.message().unwrap().contains(name),
                "{outcome:?}"
            );
        }
    }
}

#[test]
fn costs_must_be_positive_finite_and_one_a_tile() {
    for cost in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(Solver::new(Options::new().cost(Cost::Directions([1.0, cost, 1.0, 1.0]))).is_err());
    }
    let outcome = FreshSolver::new(Options::new().cost(Cost::Tiles(vec![1.0; 8]))).solve(hardest_fifteen());
    assert!(outcome.message().unwrap().contains("8 costs, and the puzzle has 15 tiles"), "{outcome:?}");
}

#[test]
fn a_checkpoint_takes_only_plain_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint = Checkpoint::open(folder.path().join("run"), [Entry::from(hardest_fifteen())]).unwrap();
    for options in variants().into_iter().chain([Options::new().all(true)]) {
        let error = FreshSolver::new(options)
            .solve_checkpointed(&checkpoint, |_| ControlFlow::Continue(()))
            .unwrap_err();
        assert!(error.to_string().starts_with("`checkpoint` does not go with"), "{error}");
    }
}

#[test]
fn node_limits_hold_and_the_bounds_stay_true() {
    let puzzle = &walked_fifteens(1, 60)[0];
    for options in variants() {
        let solver = FreshSolver::new(options.clone());
        let whole = solver.solve(puzzle.clone());
        for most in [0, 1, 50, whole.generated() / 2] {
            let outcome = solver
                .with_options(options.clone().limits(Limits::new().max_generated(most)))
                .unwrap()
                .solve(puzzle.clone());
            let bound = outcome.cost_lower_bound().unwrap_or(outcome.lower_bound().unwrap() as f64);
            assert!(outcome.generated() <= most && bound <= value_and_bound(&whole).0, "{outcome:?}");
            assert!(
                outcome.stop() == Some(Stop::Generated)
                    || most > 50 && is_near(bound, value_and_bound(&whole).0),
                "{outcome:?}"
            );
        }
    }
}

#[test]
fn a_depth_limit_counts_runs() {
    let (puzzle, options) = (&walked_fifteens(1, 30)[0], Options::new().metric(Metric::Slide));
    let length = FreshSolver::new(options.clone()).solve(puzzle.clone()).length().unwrap();
    let within = |depth| {
        FreshSolver::new(options.clone().limits(Limits::new().max_depth(depth))).solve(puzzle.clone())
    };
    assert_eq!((within(length).length(), within(length - 1).stop()), (Some(length), Some(Stop::Depth)));
}
