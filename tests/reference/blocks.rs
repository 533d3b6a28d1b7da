//! The solver finds the known optimum of each block puzzle, in each metric.

use taquin::{Form, Metric, Options, Puzzle, ReadOptions, Reader, Solver, Status};

use crate::{data_folder, extent, rows};

const METRICS: [Metric; 3] = [Metric::Step, Metric::Slide, Metric::Move];

fn puzzles(file: &str, options: &ReadOptions) -> Vec<Puzzle> {
    Reader::open(data_folder().join(file), options)
        .unwrap()
        .map(|entry| entry.into_puzzle().unwrap())
        .collect()
}

/// Whether a puzzle with so many states is left out, unless all are asked for.
fn is_skipped(states: &str) -> bool {
    states.parse().is_ok_and(|states: u64| states > extent(2_000_000, u64::MAX))
}

/// `figure` is a length, `none`, or not known.
fn check(name: &str, puzzle: &Puzzle, metric: Metric, figure: &str) {
    if matches!(figure, "" | "unknown") {
        return;
    }
    let outcome = Solver::new(Options::new().metric(metric)).unwrap().solve(puzzle.clone());
    let expected = match figure {
        "none" => (Status::Unsolvable, None, false),
        length => (Status::Solved, Some(length.parse().unwrap()), true),
    };
    let found = (outcome.status(), outcome.length(), outcome.is_optimal());
    assert_eq!(found, expected, "{name} in {metric}s: {:?}", outcome.message());
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn classics() {
    for row in rows("blocks/expected.tsv").into_iter().filter(|row| !is_skipped(&row["states"])) {
        let name = &row["name"];
        let [puzzle] = puzzles(&format!("blocks/{name}.txt"), &ReadOptions::new()).try_into().unwrap();
        METRICS.into_iter().for_each(|metric| check(name, &puzzle, metric, &row[metric.name()]));
    }
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn berkeley() {
    for row in rows("berkeley/expected.tsv") {
        let name = &row["name"];
        let goal = std::fs::read_to_string(data_folder().join(format!("berkeley/{name}.goal"))).unwrap();
        let options = ReadOptions::new().form(Form::Berkeley).block_goal(goal);
        let [puzzle] = puzzles(&format!("berkeley/{name}.tray"), &options).try_into().unwrap();
        METRICS.into_iter().for_each(|metric| check(name, &puzzle, metric, &row[&format!("{metric}s")]));
    }
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn rush_hour() {
    let (rows, puzzles) = (rows("rush.tsv"), puzzles("rush.tsv", &ReadOptions::new()));
    assert_eq!(rows.len(), puzzles.len());
    for (row, puzzle) in rows.iter().zip(&puzzles) {
        check(&row["board"], puzzle, Metric::Slide, &row["moves"]);
        // A car has no corner to turn, so its moves are its slides.
        check(&row["board"], puzzle, Metric::Move, &row["moves"]);
    }
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn each_census_has_the_published_number_of_states() {
    let folder = crate::data_folder().join("blocks");
    let (table, mut checked) = (std::fs::read_to_string(folder.join("expected.tsv")).unwrap(), 0);
    let solver = taquin::Solver::new(taquin::Options::new()).unwrap();
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        if let Ok(states) = row[4].parse::<u64>()
            && !is_skipped(row[4])
        {
            let puzzle =
                std::fs::read_to_string(folder.join(row[0]).with_extension("txt")).unwrap().parse().unwrap();
            assert_eq!(
                taquin::lab::census_of_blocks(&puzzle, &solver).unwrap().states(),
                states,
                "{}",
                row[0]
            );
            checked += 1;
        }
    }
    assert!(checked >= 18);
}
