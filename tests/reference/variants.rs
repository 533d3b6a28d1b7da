//! The solver proves the published optima in multi-tile moves and with heavy tiles.

use taquin::{Board, Cost, Metric, Options, Solver, TilePuzzle};

use crate::{extent, rows};

/// Checks each of Korf's boards against a column, and their sum against the published one.
fn prove(options: Options, column: &str, sum: f64) {
    let (rows, cache) = (rows("korf100_variants.tsv"), tempfile::tempdir().unwrap());
    let rows = &rows[..extent(8, 100)];
    let board = |text: &str| text.parse::<Board>().unwrap();
    let puzzles = rows.iter().map(|row| TilePuzzle::new(board(&row["tiles"]), board(&row["goal"])).unwrap());
    let outcomes = Solver::new(options.cache(cache.path())).unwrap().solve_many(puzzles);
    let values = rows.iter().zip(outcomes).map(|(row, outcome)| {
        let value = outcome.cost().unwrap_or(outcome.length().unwrap() as f64);
        assert_eq!((value, outcome.is_optimal()), (row[column].parse().unwrap(), true), "id {}", row["id"]);
        value
    });
    let found: f64 = values.sum();
    assert!(rows.len() < 100 || found == sum, "{found}");
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn korf100_in_multi_tile_moves() {
    prove(Options::new().metric(Metric::Slide), "multi_tile_moves", 3206.0);
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn korf100_with_heavy_tiles() {
    prove(Options::new().cost(Cost::Heavy), "heavy_cost", 40_416.0);
}
