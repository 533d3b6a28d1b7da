//! The solver proves the published optimal lengths.

use serde::Deserialize;
use taquin::{Board, Options, Solver, TilePuzzle};

use crate::{data_folder, extent};

#[derive(Deserialize)]
struct Row {
    id: String,
    tiles: String,
    goal: String,
    optimal_moves: u64,
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Returns the lengths of the first `count` boards that have these ids, or any.
fn prove(file: &str, ids: &[&str], count: usize) -> Vec<u64> {
    let mut table = csv::ReaderBuilder::new().delimiter(b'\t').from_path(data_folder().join(file)).unwrap();
    let mut rows: Vec<Row> = table.deserialize().map(Result::unwrap).collect();
    rows.retain(|row| ids.is_empty() || ids.contains(&row.id.as_str()));
    rows.truncate(count);
    let cache = tempfile::tempdir().unwrap();
    let solver = Solver::new(Options::new().optimal(true).cache(cache.path())).unwrap();
    let puzzles = rows.iter().map(|row| TilePuzzle::new(board(&row.tiles), board(&row.goal)).unwrap());
    let outcomes = solver.solve_many(puzzles);
    for (row, outcome) in rows.iter().zip(&outcomes) {
        assert_eq!(outcome.length(), Some(row.optimal_moves), "{file}, id {}: {outcome:?}", row.id);
        assert!(outcome.is_optimal(), "{file}, id {}", row.id);
    }
    outcomes.iter().filter_map(|outcome| outcome.length()).collect()
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn korf100() {
    let lengths = prove("korf100.tsv", &[], 100);
    assert_eq!((lengths.len(), lengths.iter().sum()), (100, 5305_u64));
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn deepcubea15() {
    let count = extent(40, 500);
    assert_eq!(prove("deepcubea15.tsv", &[], count).len(), count);
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn depth80() {
    let count = extent(1, 17);
    assert_eq!(prove("depth80.tsv", &[], count), vec![80; count]);
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn the_easiest_24_puzzles() {
    let (ids, lengths) = extent((vec!["40"], vec![82]), (vec!["38", "40"], vec![96, 82]));
    assert_eq!(prove("korf_felner50.tsv", &ids, 2), lengths);
}
