//! Trays of over 16 cells.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use taquin::{
    Algorithm, Board, Control, Event, Goal, Heuristic, Limits, Moves, Options, Outcome, Puzzle, Status,
    TilePuzzle,
};

use crate::support::{FreshSolver, assert_optimal, puzzle, random_goal, scrambler, size};

fn uniform(rows: usize, cols: usize, seed: u64) -> TilePuzzle {
    let goal = random_goal(size(rows, cols), seed as usize * 7 % (rows * cols));
    puzzle(&scrambler(&goal, seed).uniform(), &goal)
}

fn within(nodes: u64) -> Options {
    Options::new().limits(Limits::new().max_generated(nodes))
}

#[track_caller]
fn assert_replays(outcome: &Outcome, moves: Option<&Moves>) {
    let (Some(Puzzle::Tiles(puzzle)), Some(Moves::Tiles(moves))) = (outcome.puzzle(), moves) else {
        panic!("{outcome:?}")
    };
    let mut board = puzzle.start().clone();
    assert!(
        moves.iter().all(|&way| board.slide(way).is_some()) && puzzle.is_goal(&board),
        "{}",
        puzzle.start()
    );
    let bound = outcome.lower_bound().unwrap();
    assert!(bound <= moves.len() as u64 && (!outcome.is_optimal() || bound == moves.len() as u64));
}

/// The goal's first `count` cells, and anything elsewhere.
fn first_cells(goal: &Board, count: usize) -> Goal {
    let cells: Vec<_> = goal
        .tiles()
        .iter()
        .enumerate()
        .map(|(cell, tile)| if cell < count { tile.to_string() } else { "*".into() })
        .collect();
    cells.chunks(goal.size().cols()).map(|row| row.join(" ")).collect::<Vec<_>>().join("/").parse().unwrap()
}

#[test]
fn every_shape_is_solved_within_a_limit_on_nodes() {
    let solver = FreshSolver::new(within(700_000));
    let shapes = [
        (2, 9),
        (9, 2),
        (3, 6),
        (4, 5),
        (5, 5),
        (6, 7),
        (2, 60),
        (61, 2),
        (3, 100),
        (12, 11),
        (21, 20),
        (40, 41),
    ];
    for outcome in
        solver.solve_many((0..24).map(|seed| uniform(shapes[seed % 12].0, shapes[seed % 12].1, seed as u64)))
    {
        assert_replays(&outcome, outcome.moves());
        assert!(outcome.generated() <= 700_000);
    }
}

#[test]
fn the_default_answer_is_short_and_the_same_on_any_threads() {
    let [one, three] =
        [1, 3].map(|threads| FreshSolver::new(within(4_000_000).threads(threads)).solve(uniform(6, 6, 0)));
    assert_replays(&one, one.moves());
    assert_eq!((one.moves(), one.generated()), (three.moves(), three.generated()));
    assert!(!one.is_optimal() && one.length().unwrap() * 10 < one.lower_bound().unwrap() * 15);
}

#[test]
fn a_higher_limit_on_nodes_never_gives_a_longer_answer() {
    for (seed, (rows, cols)) in (0..).zip([(2, 20), (50, 2), (3, 40), (6, 7), (13, 12)]) {
        let lengths = [0, 450_000, 700_000, 1_500_000]
            .map(|nodes| FreshSolver::new(within(nodes)).solve(uniform(rows, cols, seed)).length().unwrap());
        assert!(lengths.is_sorted_by(|less, more| more <= less), "{lengths:?} on {rows}x{cols}");
        assert!(lengths[3] < lengths[0], "{lengths:?} on {rows}x{cols}");
    }
}

#[test]
fn the_default_beats_no_search_on_the_narrowest_tray() {
    let [default, unsearched] =
        [Options::new(), within(0)].map(|options| FreshSolver::new(options).solve(uniform(2, 256, 1)));
    assert_replays(&default, default.moves());
    assert!(default.length() < unsearched.length());
    assert!(default.length().unwrap() * 10 < default.lower_bound().unwrap() * 25);
}

#[test]
fn a_short_walk_is_proved_on_any_tray() {
    let solver = FreshSolver::new(Options::new());
    let check =
        FreshSolver::new(Options::new().algorithm(Algorithm::IdaStar).heuristic(Heuristic::Manhattan));
    for (seed, (rows, cols)) in (0..).zip([(5, 5), (2, 12), (3, 7), (6, 6), (9, 8), (256, 256)]) {
        let goal = random_goal(size(rows, cols), rows * cols / 2);
        let [short, long] = [24, 40].map(|moves| puzzle(&scrambler(&goal, seed).walk(moves), &goal));
        if rows < 256 {
            assert_optimal(&solver.solve(short.clone()), check.solve(short).length().unwrap());
        }
        let outcome = solver.solve(long);
        assert_replays(&outcome, outcome.moves());
        assert!(outcome.is_optimal() && outcome.length() <= Some(40));
    }
}

#[test]
fn a_proof_that_is_stopped_keeps_its_best_solution() {
    let outcome = FreshSolver::new(within(900_000).optimal(true)).solve(uniform(6, 6, 1));
    assert_eq!((outcome.status(), outcome.length()), (Status::Stopped, None));
    assert_replays(&outcome, outcome.best_moves().as_ref());
    let json = serde_json::to_value(&outcome).unwrap();
    assert_eq!(json["best_length"], json["best_moves"].as_str().unwrap().len());
}

#[test]
fn a_cancellation_gives_the_best_so_far() {
    let (control, heard) = (Control::new(), Arc::new(Mutex::new(Vec::new())));
    let (canceller, lengths) = (control.clone(), Arc::clone(&heard));
    let control = control.on_event(move |event| {
        if let Event::Improved { length, .. } = event {
            lengths.lock().unwrap().push(length);
            canceller.cancel();
        }
    });
    let options = Options::new().limits(Limits::new().time_limit(Duration::from_secs(60)));
    let outcome = FreshSolver::controlled(options, &control).solve(uniform(7, 7, 2));
    assert_replays(&outcome, outcome.moves());
    assert_eq!(outcome.length(), heard.lock().unwrap().last().copied());
    assert!(outcome.generated() < 1_000_000);
}

#[test]
fn no_time_and_no_memory_still_give_a_solution_but_a_depth_limit_does_not() {
    for limits in
        [Limits::new().time_limit(Duration::ZERO), Limits::new().memory(1), Limits::new().max_expanded(0)]
    {
        let outcome = FreshSolver::new(Options::new().limits(limits)).solve(uniform(8, 9, 3));
        assert_replays(&outcome, outcome.moves());
    }
    let shallow = Options::new().limits(Limits::new().max_depth(20).max_generated(600_000));
    assert_eq!(FreshSolver::new(shallow).solve(uniform(8, 9, 3)).status(), Status::Stopped);
}

#[test]
fn a_first_row_is_as_short_as_the_classroom_searchs() {
    let (tuned, astar) =
        (FreshSolver::new(Options::new()), FreshSolver::new(Options::new().algorithm(Algorithm::AStar)));
    for (side, walk) in [(4, 30), (5, 24), (7, 20)] {
        let goal = Goal::First.board(size(side, side)).unwrap();
        let part = TilePuzzle::new(scrambler(&goal, 1).walk(walk), first_cells(&goal, side)).unwrap();
        let outcome = tuned.solve(part.clone());
        assert_replays(&outcome, outcome.moves());
        assert!(outcome.is_optimal() && outcome.length() == astar.solve(part).length());
    }
}

#[test]
fn patterns_rules_and_lists_work_on_large_trays() {
    let solver = FreshSolver::new(within(30_000));
    for side in [6, 30] {
        let goal = Goal::Last.board(size(side, side)).unwrap();
        let mut goals =
            [1, side, 3 * side + 2, side * side - 3].map(|count| first_cells(&goal, count)).to_vec();
        goals.push(Goal::Any(vec![Goal::First, Goal::Last]));
        goals.extend((side == 6).then(|| "sum(row 2) = 21".parse().unwrap()));
        for goal_set in goals {
            let outcome = solver.solve(TilePuzzle::new(scrambler(&goal, 4).uniform(), goal_set).unwrap());
            assert_replays(&outcome, outcome.moves());
        }
    }
}
