//! Seeds, uniformity and depth.

use std::collections::HashMap;

use taquin::{Board, ErrorKind, Goal, Limits, Notation, Options};

use crate::oracle;
use crate::support::*;

fn last(rows: usize, cols: usize) -> Board {
    Goal::Last.board(size(rows, cols)).unwrap()
}

/// Draws give exactly these boards, and their chi-squared is within four standard deviations of its mean.
fn assert_uniform(boards: impl IntoIterator<Item = Board>, mut draw: impl FnMut() -> Board) {
    const EACH: usize = 200;
    let mut counts: HashMap<Board, f64> = boards.into_iter().map(|board| (board, 0.0)).collect();
    for _ in 0..counts.len() * EACH {
        *counts.get_mut(&draw()).expect("the board is one of those expected") += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!((chi_squared - freedom).abs() <= 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {freedom}");
}

#[test]
fn a_seed_gives_these_boards_for_good() {
    let solver = FreshSolver::new(Options::new());
    let mut fifteen = scrambler(&last(4, 4), 1);
    let boards = [
        fifteen.uniform(),
        fifteen.uniform(),
        fifteen.walk(25),
        fifteen.at_depth(36, &solver).unwrap(),
        scrambler(&last(2, 3), u64::MAX).uniform(),
        scrambler(&last(3, 3), 1).at_depth(20, &solver).unwrap(),
    ];
    let pinned = [
        "6 4 7 8/13 10 5 14/12 15 1 3/2 11 9 0",
        "13 5 8 12/3 7 0 11/10 2 6 1/4 15 14 9",
        "6 1 3 4/2 7 0 12/5 14 8 15/13 11 10 9",
        "2 5 4 8/9 6 3 15/1 11 0 14/13 7 10 12",
        "0 4 3/1 5 2",
        "3 7 8/1 0 4/6 5 2",
    ];
    assert_eq!(boards, pinned.map(board));
}

#[test]
fn uniform_boards_cover_the_solvable_ones_evenly() {
    for goal in [last(2, 2), last(2, 3), random_goal(size(3, 2), 2)] {
        let mut scrambler = scrambler(&goal, 3);
        assert_uniform(oracle::distances(&goal, 1).into_iter().map(|(board, _)| board), || {
            scrambler.uniform()
        });
    }
}

#[test]
fn a_walk_never_turns_back() {
    // The twelve boards of a 2x2 tray form a ring, which such a walk follows round.
    let goal = last(2, 2);
    let mut scrambler = scrambler(&goal, 4);
    for moves in 0..40 {
        let distance = oracle::shortest(&puzzle(&scrambler.walk(moves), &goal));
        assert_eq!(distance, (moves % 12).min(12 - moves % 12));
    }
}

#[test]
fn given_moves_start_from_the_goal() {
    let scrambler = scrambler(&last(2, 3), 0);
    assert_eq!(scrambler.after_moves("R2D", Notation::Tile), Ok(board("0 2 3/1 4 5")));
    assert!(scrambler.after_moves("D", Notation::Blank).is_err());
}

#[test]
fn a_depth_on_a_small_tray_is_uniform_up_to_the_farthest() {
    let solver = FreshSolver::new(Options::new());
    for goal in [last(2, 3), random_goal(size(3, 2), 3)] {
        let (boards, mut scrambler) = (oracle::distances(&goal, 1), scrambler(&goal, 5));
        let farthest = boards.last().unwrap().1;
        for depth in 0..=farthest {
            let layer = boards.iter().filter(|(_, distance)| *distance == depth).map(|(at, _)| at.clone());
            assert_uniform(layer, || scrambler.at_depth(depth, &solver).unwrap());
        }
        let refusal = scrambler.at_depth(farthest + 1, &solver).unwrap_err().to_string();
        assert!(refusal.ends_with(&format!("more than {farthest}")), "{refusal}");
    }
}

#[test]
fn a_depth_on_a_larger_tray_is_exact_whatever_the_solver() {
    let solvers = [Options::new().threads(3), Options::new().threads(1).partition(SMALL_TABLES)];
    let solvers = solvers.map(FreshSolver::new);
    let goal = Goal::First.board(size(4, 4)).unwrap();
    for depth in [0, 1, 12, 33, 42] {
        let [one, other] =
            solvers.each_ref().map(|solver| scrambler(&goal, 6).at_depth(depth, solver).unwrap());
        assert_eq!(one, other);
        assert_eq!(oracle::shortest(&puzzle(&one, &goal)), depth);
    }
}

#[test]
fn the_climb_reaches_rare_depths() {
    let (goal, solver) = (last(3, 4), FreshSolver::new(Options::new()));
    let start = scrambler(&goal, 7).at_depth(49, &solver).unwrap();
    assert_eq!(oracle::shortest(&puzzle(&start, &goal)), 49);
}

#[test]
fn impossible_depths_are_refused() {
    let solver = FreshSolver::new(Options::new());
    let cases =
        [(3, 3, u64::MAX, "31"), (2, 5, 56, "55"), (4, 3, 54, "53"), (4, 4, 81, "80"), (5, 5, 3, "`walk`")];
    for (rows, cols, depth, ending) in cases {
        let error = scrambler(&last(rows, cols), 0).at_depth(depth, &solver).unwrap_err();
        assert!(error.kind() == ErrorKind::Usage && error.to_string().ends_with(ending), "{error}");
    }
}

#[test]
fn a_limit_ends_the_climb() {
    let solver = FreshSolver::new(Options::new().limits(Limits::new().max_generated(10)));
    let error = scrambler(&last(4, 4), 0).at_depth(50, &solver).unwrap_err();
    assert!(error.kind() == ErrorKind::Stopped && error.to_string().contains("`max_generated`"), "{error}");
}
