//! Counts that other programs gave.

use taquin::{Algorithm, Goal, Options, Solver, TilePuzzle};

use crate::{Row, extent, rows};

fn puzzle(row: &Row) -> TilePuzzle {
    TilePuzzle::new(row["tiles"].parse().unwrap(), row["goal"].parse::<Goal>().unwrap()).unwrap()
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn every_classroom_count_matches() {
    let rows = rows("lab.tsv");
    assert!(rows.len() > 100);
    for row in rows {
        let options = Options::new().algorithm(row["algorithm"].parse().unwrap());
        let options = row["heuristic"].parse().into_iter().fold(options, Options::heuristic);
        let outcome = Solver::new(options).unwrap().solve(puzzle(&row));
        let found = [outcome.length().unwrap(), outcome.expanded(), outcome.generated()];
        assert_eq!(
            found,
            ["length", "expanded", "generated"].map(|column| row[column].parse::<u64>().unwrap()),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn idastar_generates_korfs_counts_on_his_cheapest_boards() {
    let nodes = |row: &Row| row["korf_nodes"].parse::<u64>().unwrap();
    let mut rows = rows("korf100.tsv");
    rows.sort_by_key(nodes);
    let solver =
        Solver::new(Options::new().algorithm(Algorithm::IdaStar).order("ULRD".parse().unwrap())).unwrap();
    for (row, outcome) in rows.iter().zip(solver.solve_many(rows[..extent(12, 40)].iter().map(puzzle))) {
        assert_eq!(outcome.generated() + 1, nodes(row), "{row:?}");
    }
}
