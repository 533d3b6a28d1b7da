//! Ledgers, units and reports.

use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use taquin::work::{Ledger, Report, Unit};
use taquin::{Board, Control, Event, Goal, Limits, Options, Status, TilePuzzle};

use crate::support::{FreshSolver, assert_optimal, board, puzzle, scrambler, size};

/// With the first tables, this board of 64 moves has one large iteration below its last.
const HARD: &str = "11 7 10 14/15 9 6 2/0 4 5 1/3 13 12 8";
const WEAK_TABLES: [&str; 2] = ["_aab/aabb/cccd/cddd", "_abb/aabb/ccdd/cadd"];

fn hard() -> TilePuzzle {
    TilePuzzle::new(board(HARD), Goal::First).unwrap()
}

fn weak(which: usize) -> Options {
    Options::new().partition(WEAK_TABLES[which])
}

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn edited<T: Serialize + DeserializeOwned>(value: &T, pointer: &str, new: Value) -> serde_json::Result<T> {
    let mut value = json!(value);
    *value.pointer_mut(pointer).unwrap() = new;
    serde_json::from_value(value)
}

#[test]
fn reports_from_any_tables_in_any_order_give_the_shortest_length() {
    // The same puzzle upside down, so that the solver must turn each opening.
    let flipped = |text: &str| text.rsplit('/').collect::<Vec<_>>().join("/");
    let puzzle = puzzle(&board(&flipped(HARD)), &board("12 13 14 15/8 9 10 11/4 5 6 7/0 1 2 3"));
    let planner = FreshSolver::new(Options::new().partition(flipped(WEAK_TABLES[0])));
    let workers = [Options::new().partition(flipped("_aab/aabb/accb/cccb")).threads(1), Options::new()]
        .map(FreshSolver::new);
    let (mut ledger, mut stale, mut found) = (Ledger::new(&puzzle).unwrap(), Vec::<Report>::new(), 0);
    loop {
        let units = planner.plan(&mut ledger).unwrap();
        if ledger.is_proved() {
            break;
        }
        // Without the beam's answer, the units must find one. A beam that large is not tried again.
        ledger = edited(&ledger, "/best", Value::Null).unwrap();
        ledger = edited(&ledger, "/beams/last_work", json!(u64::MAX)).unwrap();
        let run = |(index, unit): (usize, &Unit)| sent(&workers[index % 2].run_unit(&sent(unit)).unwrap());
        let mut reports: Vec<_> = units.iter().enumerate().map(run).collect();
        reports.sort_by_key(|report| report.generated().wrapping_mul(0x9e37_79b9_7f4a_7c15));
        found += reports.iter().filter(|report| json!(report)["verdict"]["found"].is_string()).count();
        for (index, report) in reports.iter().enumerate() {
            assert!(ledger.is_proved() || ledger.open_units() == reports.len() - index);
            ledger.merge(report).unwrap();
            let merged = sent(&ledger);
            for repeated in stale.iter().chain(&reports[..=index]).step_by(3) {
                ledger.merge(repeated).unwrap();
            }
            assert_eq!(json!(ledger), json!(merged));
            ledger = merged;
        }
        stale = reports;
    }
    assert!(found > 0);
    assert_optimal(&planner.outcome(&ledger), 64);
}

#[test]
fn a_board_and_its_inverse_are_searched_from_the_same_end() {
    // With the blank in a corner, one partition serves both ends.
    let ends = [board("0 7 10 14/11 9 6 2/15 4 5 1/3 13 12 8"), Goal::First.board(size(4, 4)).unwrap()];
    let solver = FreshSolver::new(weak(0).threads(1));
    let [first, second] = [[0, 1], [1, 0]].map(|[from, to]| {
        let mut ledger = Ledger::new(&puzzle(&ends[from], &ends[to])).unwrap();
        let is_backward = solver.plan(&mut ledger).unwrap()[0].is_backward();
        assert_eq!(json!(ledger)["puzzle"]["format_version"], json!(is_backward.then_some(2)));
        ledger = edited(&ledger, "/best", Value::Null).unwrap();
        ledger = edited(&ledger, "/beams/last_work", json!(u64::MAX)).unwrap();
        while !ledger.is_proved() {
            for unit in solver.plan(&mut ledger).unwrap() {
                if !ledger.is_proved() {
                    ledger.merge(&sent(&solver.run_unit(&sent(&unit)).unwrap())).unwrap();
                }
            }
        }
        (is_backward, solver.outcome(&sent(&ledger)).length())
    });
    assert!(first.0 != second.0 && first.1 == second.1, "{first:?} {second:?}");
}

#[test]
fn work_from_one_end_does_not_count_for_the_other() {
    let solver = FreshSolver::new(weak(0));
    let mut ledger = Ledger::new(&hard()).unwrap();
    let (unit, planned) = (solver.plan(&mut ledger).unwrap().pop().unwrap(), ledger.clone());
    let mut report = json!(solver.run_unit(&unit).unwrap());
    assert_eq!(report["verdict"], "exhausted");
    let puzzle = &mut report["unit"]["puzzle"];
    (puzzle["format_version"], puzzle["backward"], puzzle["order"]) = (json!(2), json!(true), json!("LRDU"));
    ledger.merge(&serde_json::from_value(report).unwrap()).unwrap();
    assert_eq!(ledger, planned);
}

#[test]
fn a_shortest_solution_in_hand_saves_the_last_iteration() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let events = Arc::clone(&heard);
    let control = Control::new().on_event(move |event| {
        if let Event::Searching { lower_bound, best, fraction, seconds_left, .. } = event {
            events.lock().unwrap().push((lower_bound, best, fraction.zip(seconds_left)));
        }
    });
    assert_optimal(&FreshSolver::controlled(weak(0), &control).solve(hard()), 64);
    let heard = heard.lock().unwrap();
    assert!(heard.iter().all(|&(bound, ..)| bound < 64), "{heard:?}");
    let (bound, best, outlook) = heard.last().unwrap();
    assert_eq!((*bound, *best), (62, Some(64)));
    assert!(outlook.is_some_and(|(done, seconds)| (0.5..=1.0).contains(&done) && seconds >= 0.0));
}

#[test]
fn what_is_stopped_foreign_or_nonsense_leaves_the_ledger_as_it_was() {
    let solver = FreshSolver::new(weak(0));
    let mut ledger = Ledger::new(&hard()).unwrap();
    let (units, planned) = (solver.plan(&mut ledger).unwrap(), ledger.clone());
    let outcome = solver.outcome(&ledger);
    assert_eq!((outcome.status(), outcome.lower_bound()), (Status::Stopped, Some(62)));
    assert!(outcome.best_moves().is_some());

    let limited = solver.with_options(weak(1).limits(Limits::new().max_generated(100))).unwrap();
    let stopped = limited.run_unit(&units[0]).unwrap();
    assert_eq!((stopped.is_stopped(), stopped.generated()), (true, 100));
    ledger.merge(&stopped).unwrap();
    let foreign = edited(&stopped, "/unit/puzzle/start", json!("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15"));
    assert!(ledger.merge(&foreign.unwrap()).is_err());
    assert!(ledger.merge(&edited(&stopped, "/verdict", json!({"found": "UD"})).unwrap()).is_err());
    assert_eq!(ledger, planned);

    for (pointer, nonsense) in [
        ("/puzzle/start", json!("2 1 0 3/4 5 6 7/8 9 10 11/12 13 14 15")),
        ("/puzzle/goal", json!("0 1/2 3")),
        ("/puzzle/order", json!("RLDU")),
        ("/lower_bound", json!(61)),
        ("/lower_bound", json!(66)),
        ("/best", json!("UU")),
        ("/spent/generated", json!(u64::MAX)),
        ("/spent/seconds", json!(-1)),
        ("/iteration/units", json!(0)),
        ("/iteration/open", json!([])),
        ("/iteration/open/0", json!("L")),
    ] {
        assert!(edited(&ledger, pointer, nonsense).is_err(), "{pointer}");
    }
    for (pointer, nonsense) in [("/bound", json!(0)), ("/bound", json!(u64::MAX)), ("/opening", json!("L"))] {
        assert!(limited.run_unit(&edited(&units[0], pointer, nonsense).unwrap()).is_err(), "{pointer}");
    }
    for (pointer, odd) in [("/bound", json!(250)), ("/units", json!(0)), ("/opening", json!("UD"))] {
        assert!(limited.run_unit(&edited(&units[0], pointer, odd).unwrap()).is_ok(), "{pointer}");
    }
}

#[test]
fn only_a_solvable_board_with_one_goal_and_tables_has_a_ledger() {
    let last = |start: Board| TilePuzzle::new(start, Goal::Last).unwrap();
    let either = TilePuzzle::new(board("1 2/0 3"), Goal::Any(vec![Goal::First, Goal::Last])).unwrap();
    for puzzle in [last(board("2 1/3 0")), last(Goal::Last.board(size(6, 6)).unwrap()), either] {
        assert!(Ledger::new(&puzzle).is_err(), "{puzzle:?}");
    }
}

#[test]
fn a_24_puzzle_needs_no_table_if_it_is_easy_or_none_fits() {
    let goal = Goal::Last.board(size(5, 5)).unwrap();
    let mut scrambler = scrambler(&goal, 1);
    let easy = FreshSolver::new(Options::new().optimal(true)).solve(puzzle(&scrambler.walk(30), &goal));
    assert!(easy.is_optimal() && easy.tables().is_none(), "{easy:?}");

    let limits = Limits::new().memory(1 << 20).max_generated(1_000_000);
    let hard = FreshSolver::new(Options::new().optimal(true).limits(limits));
    let hard = hard.solve(puzzle(&scrambler.uniform(), &goal));
    assert_eq!((hard.status(), hard.tables()), (Status::Stopped, None));
    assert!(hard.best_moves().is_some() && (900_000..=1_000_000).contains(&hard.generated()), "{hard:?}");
}
