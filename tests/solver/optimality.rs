//! The solver agrees with exhaustive search and with plain IDA*.

use std::collections::HashSet;

use taquin::{Board, Goal, Options, Size, Status};

use crate::oracle;
use crate::support::*;

fn check_against_breadth_first(solver: &FreshSolver, goal: &Board, stride: usize) {
    let boards = oracle::distances(goal, stride);
    let outcomes = solver.solve_many(boards.iter().map(|(start, _)| puzzle(start, goal)));
    assert_eq!(outcomes.len(), boards.len());
    for (outcome, (_, distance)) in outcomes.iter().zip(&boards) {
        assert_optimal(outcome, *distance);
    }
}

fn check_against_idastar(size: Size, homes: &[usize]) {
    let mut puzzles = Vec::new();
    for &home in homes {
        let goal = random_goal(size, home);
        let mut scrambler = scrambler(&goal, 2);
        puzzles
            .extend([0, 1, 2, 9, 20, 31, 40, 45, 50, 55].map(|moves| puzzle(&scrambler.walk(moves), &goal)));
    }
    let lengths: Vec<u64> = puzzles.iter().map(oracle::shortest).collect();
    for threads in [1, 3] {
        let solver = FreshSolver::new(Options::new().threads(threads));
        for (puzzle, &length) in puzzles.iter().zip(&lengths) {
            assert_optimal(&solver.solve(puzzle.clone()), length);
        }
        for (outcome, &length) in solver.solve_many(puzzles.clone()).iter().zip(&lengths) {
            assert_optimal(outcome, length);
        }
    }
}

#[test]
fn the_oracle_finds_the_published_farthest_boards() {
    for (rows, cols, farthest) in [(2, 2, 6), (2, 3, 21), (2, 4, 36), (3, 3, 31)] {
        let goal = Goal::Last.board(size(rows, cols)).unwrap();
        let (start, distance) = oracle::distances(&goal, usize::MAX).remove(0);
        assert_eq!((distance, oracle::shortest(&puzzle(&start, &goal))), (farthest, farthest));
    }
}

#[test]
fn every_board_of_up_to_eight_cells_with_every_home() {
    let solver = FreshSolver::new(Options::new());
    for size in [size(2, 2), size(2, 3), size(3, 2), size(2, 4), size(4, 2)] {
        for home in 0..size.cells() {
            check_against_breadth_first(&solver, &random_goal(size, home), 1);
        }
    }
}

#[test]
fn every_eight_puzzle() {
    let solver = FreshSolver::new(Options::new());
    for (goal, stride) in
        [(Goal::Last, 1), (Goal::First, 7), (Goal::Spiral, 7), (random_goal(size(3, 3), 5).into(), 7)]
    {
        check_against_breadth_first(&solver, &goal.board(size(3, 3)).unwrap(), stride);
    }
}

#[test]
fn samples_of_ten_cells() {
    let solver = FreshSolver::new(Options::new());
    check_against_breadth_first(&solver, &Goal::Last.board(size(2, 5)).unwrap(), 997);
    check_against_breadth_first(&solver, &random_goal(size(5, 2), 5), 997);
}

#[test]
fn three_by_four() {
    check_against_idastar(size(3, 4), &[11, 1, 7, 6]);
}

#[test]
fn four_by_three() {
    check_against_idastar(size(4, 3), &[2, 10, 3, 7]);
}

#[test]
fn three_by_five() {
    check_against_idastar(size(3, 5), &[4, 12, 5, 7, 8]);
}

#[test]
fn four_by_four() {
    check_against_idastar(size(4, 4), &[0, 12, 2, 7, 5, 9]);
}

#[test]
fn trays_two_cells_wide() {
    check_against_idastar(size(2, 6), &[11, 2]);
    check_against_idastar(size(2, 7), &[0, 10]);
    check_against_idastar(size(2, 8), &[7, 9]);
    check_against_idastar(size(8, 2), &[6]);
}

fn permutations(count: u16) -> Vec<Vec<u16>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let insertions = |fewer: Vec<u16>| {
        (0..=fewer.len()).map(move |place| [&fewer[..place], &[last], &fewer[place..]].concat())
    };
    permutations(last).into_iter().flat_map(insertions).collect()
}

#[test]
fn parity_tells_exactly_which_boards_are_reachable() {
    for size in [size(2, 2), size(2, 3), size(3, 2), size(2, 4), size(4, 2), size(3, 3)] {
        for home in [1, size.cells() - 1] {
            let goal = random_goal(size, home);
            let reachable: HashSet<Board> =
                oracle::distances(&goal, 1).into_iter().map(|(at, _)| at).collect();
            for tiles in permutations(size.cells() as u16) {
                let start = Board::new(size, tiles).unwrap();
                assert_eq!(
                    puzzle(&start, &goal).is_solvable(),
                    reachable.contains(&start),
                    "{start} to {goal}"
                );
            }
        }
    }
}

#[test]
fn an_unsolvable_board_takes_no_search_and_names_the_goals_in_reach() {
    let loyd = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    let outcome =
        FreshSolver::new(Options::new()).solve(puzzle(&loyd, &Goal::Last.board(size(4, 4)).unwrap()));
    assert_eq!((outcome.status(), outcome.generated(), outcome.length()), (Status::Unsolvable, 0, None));
    assert!(outcome.message().unwrap().contains("--goal first"), "{outcome:?}");
}

#[test]
fn one_thread_repeats_its_moves_and_counts() {
    let run = || {
        let solver = FreshSolver::new(Options::new().threads(1).partition(SMALL_TABLES));
        let outcomes = solver.solve_many(walked_fifteens(12, 80)).into_iter();
        outcomes
            .map(|done| (done.moves().unwrap().clone(), done.expanded(), done.generated()))
            .collect::<Vec<_>>()
    };
    assert_eq!(run(), run());
}
