//! The targets for the classroom searches.

use std::time::Instant;

use taquin::{Algorithm, Board, Goal, Heuristic, Options, Solver, TilePuzzle};

use crate::baselines::{Yardstick, easy_fifteens};
use crate::report::{Report, Target};
use crate::{Result, Settings, boards, program};

const CENSUS: &str = "Census of the 3x4";

pub fn run(settings: &Settings, report: &Report, yardstick: &Yardstick) -> Result {
    if settings.wants(CENSUS) {
        let cost = program::run_with_empty_cache(&["census", "--size", "3x4"])?;
        report.row(CENSUS, cost, Target { seconds: 60.0, megabytes: Some(1000) });
    }
    println!();
    if settings.wants("classroom BFS memory") {
        bfs_memory()?;
    }
    if settings.wants("classroom IDA*") {
        let (generated, seconds) =
            solve_each(Options::new().algorithm(Algorithm::IdaStar), &easy_fifteens(100)?)?;
        let speed = generated as f64 / seconds;
        let times = yardstick.nodes_per_second / speed;
        println!(
            "Classroom IDA*: {:.1} M nodes/s, {times:.1} times as slow as plain IDA* (target 6).",
            speed / 1e6
        );
    }
    if settings.wants("classroom IDA* with pattern databases") {
        let options = Options::new().algorithm(Algorithm::IdaStar).heuristic(Heuristic::Pattern);
        let (generated, seconds) = solve_each(options, &boards::uniform(4)?.take(20).collect::<Vec<_>>())?;
        let speed = generated as f64 / seconds / 1e6;
        println!("Classroom IDA* with pattern databases: {speed:.1} M nodes/s (target 8 at Y = 260).");
    }
    Ok(())
}

pub fn astar_seconds(boards: &[Board]) -> Result<f64> {
    Ok(solve_each(Options::new().algorithm(Algorithm::AStar), boards)?.1)
}

/// The nodes generated and the seconds taken, on one thread.
fn solve_each(options: Options, boards: &[Board]) -> Result<(u64, f64)> {
    let solver = Solver::new(options.threads(1))?;
    let (started, mut generated) = (Instant::now(), 0);
    for board in boards {
        generated += solver.solve(TilePuzzle::new(board.clone(), Goal::First)?).generated();
    }
    Ok((generated, started.elapsed().as_secs_f64()))
}

/// The table of reached states doubles as it fills, so the worst of several sizes is given.
fn bfs_memory() -> Result {
    let board = boards::uniform(4)?.next().ok_or("no board")?.to_string();
    let mut worst: f64 = 0.0;
    for expanded in [3_000_000, 3_900_000, 5_000_000, 7_800_000] {
        let limit = expanded.to_string();
        let (cost, outcome) = program::run_for_json(
            &["solve", "--json", "--goal=first", "-abfs", "--max-expanded", &limit, &board],
            3,
        )?;
        let stored = f64::from(expanded) + outcome["max_frontier"].as_f64().ok_or("no max_frontier")?;
        worst = worst.max(cost.peak_bytes as f64 / stored);
    }
    println!("BFS on a 15-puzzle: at most {worst:.1} bytes a stored state at peak (target 48).");
    Ok(())
}
