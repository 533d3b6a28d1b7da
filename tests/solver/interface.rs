//! What a program that uses the library relies on, beside results.

use std::fmt::{Debug, Display};
use std::ops::ControlFlow;
use std::str::FromStr;

use taquin::lab::{Audit, Census, Chart, Experiment, Findings, Methods, Run, Steps, Study};
use taquin::problems::{BlockProblem, TileEstimator, TileProblem};
use taquin::search::{GoalTest, Prune, Search, Ties};
use taquin::work::{Checkpoint, Ledger, Report, Unit};
use taquin::*;

use crate::support::FreshSolver;

#[test]
fn values_can_be_cloned_and_shared_between_threads() {
    fn shared<T: Debug + Send + Sync + 'static>() {}
    fn value<T: Clone + Debug + Send + Sync + 'static>() {}
    fn sent<T: Debug + Send>() {}
    value::<(Puzzle, Moves, Entry, ReadOptions, Verdict, Arrangement, Error)>();
    value::<(Solver, Options, Limits, Control, Outcome, Scrambler, Heuristic)>();
    value::<(Ledger, Unit, Report, TileProblem, TileEstimator)>();
    value::<(Audit, Census, Methods, Run, Experiment, Findings, Chart)>();
    shared::<(Checkpoint, Search<TileProblem, TileEstimator>)>();
    sent::<(Reader, BlockProblem)>();
    let boxed: Box<dyn std::error::Error + Send + Sync> = "0x3".parse::<Size>().unwrap_err().into();
    assert!(boxed.to_string().contains("0x3"));
}

#[test]
fn what_displays_parses_back() {
    fn round_trip<T: FromStr<Err = Error> + Display>(text: &str) {
        assert_eq!(text.parse::<T>().unwrap().to_string(), text);
    }
    round_trip::<Size>("3x4");
    round_trip::<Board>("1 2/3 0");
    round_trip::<Goal>("1 */* * or spiral");
    round_trip::<Rule>("sum(row 1) = 3");
    round_trip::<MoveOrder>("LRUD");
    round_trip::<Algorithm>("idastar");
    round_trip::<Heuristic>("linear-conflict");
    round_trip::<Status>("stopped");
    round_trip::<Metric>("slide");
    round_trip::<Notation>("numbers");
    round_trip::<Form>("berkeley-size");
    round_trip::<Prune>("closed");
    round_trip::<GoalTest>("generate");
    round_trip::<Ties>("lifo");
    round_trip::<Study>("depth");
    round_trip::<Steps>("2:20:2");
    assert!(BlockPuzzle::classics().all(|name| name.parse::<BlockPuzzle>().is_ok()));
}

#[test]
fn an_outcome_has_its_entrys_id_or_else_its_position() {
    let (solver, puzzle) = (FreshSolver::new(Options::new()), "1 2/0 3".parse::<Puzzle>().unwrap());
    assert_eq!(solver.solve(puzzle.clone()).id(), "1");
    assert_eq!(solver.solve(Entry::new("mine", puzzle.clone())).id(), "mine");
    let entries = [puzzle.clone().into(), Entry::new("mine", puzzle.clone()), puzzle.into()];
    let mut outcomes = solver.solve_many(entries.clone());
    solver.solve_stream(entries, |run| {
        outcomes.extend(run);
        ControlFlow::Continue(())
    });
    assert_eq!(outcomes.iter().map(Outcome::id).collect::<Vec<_>>(), ["1", "mine", "3"].repeat(2));
}
