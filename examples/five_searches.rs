//! A common assignment: five searches to the blank-first goal, then five until the top row sums to 11.
//!
//! `cargo run --example five_searches -- examples/boards/input.txt`

use taquin::{Algorithm, Board, Goal, Heuristic, Options, Solver, TilePuzzle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).unwrap_or("input.txt".into());
    let start: Board = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?.parse()?;
    let questions = [
        TilePuzzle::new(start, Goal::First)?,
        TilePuzzle::new("8,1,4,5,2,6,3,7,_".parse()?, "sum(row 1) = 11".parse::<Goal>()?)?,
    ];
    let searches = [
        Options::new().algorithm(Algorithm::Dfs),
        Options::new().algorithm(Algorithm::Bfs),
        Options::new().algorithm(Algorithm::Ucs),
        Options::new().algorithm(Algorithm::AStar).heuristic(Heuristic::Manhattan),
        Options::new().algorithm(Algorithm::AStar).heuristic(Heuristic::Euclidean),
    ];
    for (question, puzzle) in (1..).zip(questions) {
        for (part, options) in (1..).zip(&searches) {
            let outcome = Solver::new(options.clone())?.solve(puzzle.clone());
            println!("The solution of Q{question}.{part} is:");
            match outcome.moves() {
                Some(moves) => println!("{moves}"),
                None => println!("{}", outcome.message().unwrap_or_default()),
            }
            println!("{} expansions\n", outcome.expanded());
        }
    }
    Ok(())
}
