//! Order, streaming, stopping and memory in a batch. A fault in most of these shows as a hang.

use std::iter;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};

use taquin::{Control, Entry, Goal, Options, Puzzle, Size, Status, TilePuzzle};

use crate::oracle;
use crate::support::*;

fn easy(id: usize) -> Entry {
    Entry::new(id.to_string(), puzzle(&board("1 2/0 3"), &board("1 2/3 0")))
}

#[test]
fn outcomes_come_in_input_order_however_long_each_takes() {
    let mut puzzles = Vec::new();
    for slow in walked_fifteens(5, 70) {
        puzzles.push(slow);
        puzzles.extend(walked_fifteens(2500, 6));
    }
    for threads in [1, 2, 7] {
        let outcomes = FreshSolver::new(Options::new().threads(threads).partition(SMALL_TABLES))
            .solve_many(puzzles.clone());
        assert_eq!(outcomes.len(), puzzles.len());
        for (position, (outcome, puzzle)) in (1..).zip(outcomes.iter().zip(&puzzles)) {
            assert_eq!(outcome.id(), position.to_string());
            assert_eq!(outcome.puzzle(), Some(&Puzzle::from(puzzle.clone())));
            assert_eq!(outcome.status(), Status::Solved);
        }
    }
}

#[test]
fn an_empty_batch_never_calls_the_sink() {
    FreshSolver::new(Options::new()).solve_stream([], |run| panic!("got {run:?}"));
}

#[test]
fn each_answer_comes_before_the_next_question() {
    for threads in [1, 3] {
        let (questions, entries) = mpsc::channel();
        questions.send(easy(0)).unwrap();
        let (mut questions, mut answered) = (Some(questions), 0);
        FreshSolver::new(Options::new().threads(threads)).solve_stream(entries, |run| {
            assert_eq!((run.len(), run[0].id()), (1, &*answered.to_string()));
            answered += 1;
            match answered {
                500 => questions = None,
                _ => questions.as_ref().unwrap().send(easy(answered)).unwrap(),
            }
            Continue(())
        });
        assert_eq!(answered, 500);
    }
}

#[test]
fn cancelling_ends_a_batch_whose_input_is_blocked() {
    let (open_pipe, entries) = mpsc::channel();
    open_pipe.send(easy(1)).unwrap();
    let (control, mut answered) = (Control::new(), 0);
    FreshSolver::controlled(Options::new(), &control).solve_stream(entries, |run| {
        answered += run.len();
        control.cancel();
        Continue(())
    });
    assert_eq!(answered, 1);
}

#[test]
fn breaking_stops_the_searches_but_not_the_solver() {
    let first = walked_fifteens(1, 20).remove(0);
    let control = Control::new();
    let solver = FreshSolver::controlled(Options::new().threads(3).partition(SMALL_TABLES), &control);
    let puzzles = iter::once(first.clone()).chain(iter::repeat(hardest_fifteen()));
    let mut calls = 0;
    solver.solve_stream(puzzles.map(|puzzle| Entry::new("", puzzle)), |_| {
        calls += 1;
        Break(())
    });
    assert_eq!(calls, 1);
    assert!(!control.is_cancelled());
    assert_optimal(&solver.solve(first.clone()), oracle::shortest(&first));
}

#[test]
fn cancelling_delivers_what_was_begun_in_order() {
    let mut puzzles = walked_fifteens(200, 10);
    puzzles[1] = hardest_fifteen();
    let entries = (0..).zip(puzzles).map(|(id, puzzle): (u32, _)| Entry::new(id.to_string(), puzzle));
    let (control, mut outcomes) = (Control::new(), Vec::new());
    let solver = FreshSolver::controlled(Options::new().threads(3).partition(SMALL_TABLES), &control);
    solver.solve_stream(entries, |run| {
        control.cancel();
        outcomes.extend(run);
        Continue(())
    });
    assert_eq!(outcomes[0].status(), Status::Solved);
    assert!(outcomes.get(1).is_none_or(|hardest| hardest.message() == Some("interrupted")));
    assert!(outcomes.iter().enumerate().all(|(id, outcome)| outcome.id() == id.to_string()));
}

#[test]
fn solve_many_answers_every_puzzle_even_when_cancelled() {
    let control = Control::new();
    control.cancel();
    let outcomes = FreshSolver::controlled(Options::new(), &control).solve_many(vec![hardest_fifteen(); 3]);
    let found: Vec<_> = outcomes.iter().map(|outcome| (outcome.id(), outcome.status())).collect();
    assert_eq!(found, ["1", "2", "3"].map(|id| (id, Status::Stopped)));
}

/// The most entries that were read and not yet delivered, in an endless stream.
fn farthest_read_ahead(size: Size, count: usize) -> usize {
    let solved = TilePuzzle::new(Goal::Last.board(size).unwrap(), Goal::Last).unwrap();
    let read = Arc::new(AtomicUsize::new(0));
    let entries = iter::repeat_with({
        let read = Arc::clone(&read);
        move || Entry::new(read.fetch_add(1, SeqCst).to_string(), solved.clone())
    });
    let (mut delivered, mut farthest) = (0, 0);
    FreshSolver::new(Options::new().threads(2)).solve_stream(entries, |run| {
        delivered += run.len();
        std::thread::sleep(std::time::Duration::from_millis(10));
        farthest = farthest.max(read.load(SeqCst) - delivered);
        if delivered < count { Continue(()) } else { Break(()) }
    });
    farthest
}

#[test]
fn a_slow_sink_holds_back_the_input() {
    assert!(farthest_read_ahead(size(2, 2), 50_000) <= 4096);
    assert!(farthest_read_ahead(size(256, 256), 60) <= 10);
}

#[test]
#[should_panic(expected = "from the input")]
fn a_panic_in_the_input_reaches_the_caller() {
    let entries = (0..9).map(|id| if id < 5 { easy(id) } else { panic!("from the input") });
    FreshSolver::new(Options::new()).solve_stream(entries, |_| Continue(()));
}

#[test]
#[should_panic(expected = "from the sink")]
fn a_panic_in_the_sink_reaches_the_caller() {
    FreshSolver::new(Options::new()).solve_stream((0..).map(easy), |_| panic!("from the sink"));
}

#[test]
#[should_panic]
fn a_panic_in_a_worker_reaches_the_caller() {
    let control = Control::new().on_event(|_| panic!("from the observer"));
    let solver = FreshSolver::controlled(Options::new().threads(2).partition(SMALL_TABLES), &control);
    solver.solve_many([hardest_fifteen()]);
}
