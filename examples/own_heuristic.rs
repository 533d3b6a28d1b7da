//! Writes a heuristic, audits it for every home of the blank, and searches with it.

use taquin::lab::{Auditor, audit};
use taquin::{Algorithm, Board, Goal, Heuristic, Options, Size, Solver, TilePuzzle};

/// Each tile needs a move if it is in the wrong row, and another if it is in the wrong column.
fn wrong_lines(board: &Board, goal: &Board) -> f64 {
    let tiles = 1..board.tiles().len() as u16;
    let places = tiles.filter_map(|tile| board.find(tile).zip(goal.find(tile)));
    places.map(|(place, home)| f64::from(u8::from(place.0 != home.0) + u8::from(place.1 != home.1))).sum()
}

fn main() -> Result<(), taquin::Error> {
    let goals = Auditor::each_goal(Size::new(3, 3)?, 0)?;
    let mut passed = 0;
    for goal in &goals {
        passed += usize::from(audit(goal, wrong_lines)?.passes());
    }
    println!("admissible and consistent for {passed} of {} goals", goals.len());

    let options = Options::new().algorithm(Algorithm::AStar).heuristic(Heuristic::custom(wrong_lines));
    let outcome = Solver::new(options)?.solve(TilePuzzle::new("724506831".parse()?, Goal::First)?);
    println!("{} moves, {} expanded", outcome.length().unwrap_or_default(), outcome.expanded());
    Ok(())
}
