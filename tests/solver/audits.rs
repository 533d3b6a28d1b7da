use std::cell::Cell;

use taquin::lab::{Auditor, audit};
use taquin::{Board, Goal, Options};

use crate::support::{FreshSolver, board, size};

fn counts_the_blank(board: &Board, goal: &Board) -> f64 {
    board.tiles().iter().zip(goal.tiles()).filter(|(tile, wanted)| tile != wanted).count() as f64
}

#[test]
fn every_built_in_heuristic_passes_on_all_eight_puzzles() {
    let solver = FreshSolver::new(Options::new());
    let published =
        [("misplaced", 7.1111), ("euclidean", 11.4448), ("manhattan", 14.0), ("reversals", 14.2778)];
    for goal in [Goal::Last, Goal::First, Goal::Spiral] {
        let auditor = Auditor::new(&goal.board(size(3, 3)).unwrap(), &solver).unwrap();
        for name in published.map(|(name, _)| name).into_iter().chain([
            "linear-conflict",
            "walking-distance",
            "pattern",
        ]) {
            let found = auditor.audit_heuristic(&name.parse().unwrap()).unwrap();
            assert_eq!(
                (found.is_admissible(), found.is_consistent()),
                (Some(true), Some(true)),
                "{name}: {found:?}"
            );
            assert!(found.passes() && found.states == 181_440);
            if let Some((_, mean)) = published.iter().find(|(known, _)| *known == name && goal == Goal::Last)
            {
                assert!(
                    (found.mean - mean).abs() < 5e-5 && (found.mean_distance - 21.9724).abs() < 5e-5,
                    "{found:?}"
                );
            }
        }
    }
}

#[test]
fn counting_the_blank_is_caught_next_to_the_goal() {
    let (goal, calls) = (board("1 2 3/4 5 6/7 8 0"), Cell::new(0));
    let counted = |board: &Board, goal: &Board| {
        calls.set(calls.get() + 1);
        counts_the_blank(board, goal)
    };
    let found = audit(&goal, counted).unwrap();
    assert_eq!(calls.get(), 181_440);
    assert!(!found.passes() && found.nonzero_goal.is_none());
    let (over, [from, to]) = (found.overestimate.unwrap(), found.inconsistency.unwrap());
    assert_eq!((over.estimate, over.distance), (2.0, Some(1)));
    assert_eq!((from, to.state), (over, goal));
}

#[test]
fn each_property_is_judged_apart() {
    let goal = board("1 2 3/4 5 0");
    let jumps = audit(&goal, |board, _| if board.blank() == (0, 0) { 3.0 } else { 0.0 }).unwrap();
    assert_eq!((jumps.is_admissible(), jumps.is_consistent()), (Some(true), Some(false)));
    let constant = audit(&goal, |_, _| 0.5).unwrap();
    assert!(constant.nonzero_goal.is_some() && constant.is_consistent() == Some(true));
    assert!(audit(&goal, |_, _| 1e-10).unwrap().passes());
    for value in [f64::NAN, -1.0] {
        assert!(audit(&goal, |_, _| value).unwrap_err().to_string().contains(&format!("gives {value} for")));
    }
}

#[test]
fn a_sample_refutes_but_never_proves() {
    let solver = FreshSolver::new(Options::new());
    let goal = Goal::Last.board(size(3, 4)).unwrap();
    let auditor = Auditor::with_sample(&goal, &solver, 5, 1).unwrap();
    let sound = auditor.audit_heuristic(&"manhattan".parse().unwrap()).unwrap();
    assert!(
        sound.passes()
            && !sound.exhaustive
            && sound.mean == sound.mean_baseline
            && sound.mean_distance > 25.0
    );
    assert_eq!((sound.is_admissible(), sound.is_consistent()), (None, None));
    assert_eq!(auditor.audit(counts_the_blank).unwrap().overestimate.unwrap().distance, Some(1));
}

#[test]
fn each_goal_has_every_home_of_the_blank() {
    let goals = Auditor::each_goal(size(2, 3), 0).unwrap();
    assert_eq!(goals.len(), 9);
    assert!(goals.iter().zip(0..6).all(|(goal, home)| goal.tiles()[home] == 0));
}
