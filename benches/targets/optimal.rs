//! The targets for optimal solutions of the 8- and 15-puzzles.

use std::path::Path;

use crate::program::{self, Cost, median};
use crate::report::{Report, Target};
use crate::{Result, Settings, boards};

const DEEPEST: &str = "The 17 boards of depth 80, tables built";
const THROUGHPUT: &str = "10,000 uniform 15-puzzles, tables built";
const ONE_BOARD: &str = "One uniform 15-puzzle, empty cache";
const BUILDING: &str = "Building the best 4x4 tier";
const EIGHTS: &str = "All 181,440 solvable 8-puzzles, as JSON";

pub fn run(settings: &Settings, report: &Report) -> Result {
    let measure = |work: &str, seconds, megabytes, runs, run: &dyn Fn(usize) -> Result<Cost>| -> Result {
        if settings.wants(work) {
            report.row(work, median(runs, run)?, Target { seconds, megabytes });
        }
        Ok(())
    };
    let seeded_hundred = boards::write(boards::uniform(4)?.take(100))?;
    let (name, hundred) = match &settings.data {
        Some(folder) => ("Korf's 100", folder.join("korf100.tsv")),
        None => ("100 seeded boards for Korf's", seeded_hundred.path().to_owned()),
    };
    let (cold, warm) = (format!("{name}, empty cache"), format!("{name}, tables built"));

    measure(&cold, 0.27, None, 5, &|_| program::run_with_empty_cache(&solve(&hundred)?))?;

    let singles: Vec<String> = boards::uniform(4)?.take(21).map(|board| board.to_string()).collect();
    measure(ONE_BOARD, 0.1, Some(50), singles.len(), &|run| {
        program::run_with_empty_cache(&["solve", "--goal", "first", &singles[run]])
    })?;

    let eights = boards::write(boards::all_eight_puzzles()?)?;
    measure(EIGHTS, 0.5, None, 5, &|_| program::run_with_empty_cache(&solve(eights.path())?))?;

    let build = ["tables", "build", "--size", "4x4"];
    measure(BUILDING, 8.0, Some(1000), 3, &|_| program::run_with_empty_cache(&build))?;

    let cache = tempfile::tempdir()?;
    let cache = cache.path();
    if [&warm, THROUGHPUT, DEEPEST].into_iter().any(|work| settings.wants(work)) {
        program::run(cache, &build)?;
    }
    measure(&warm, 0.055, None, 7, &|_| program::run(cache, &solve(&hundred)?))?;

    let many = boards::write(boards::uniform(4)?.take(10_000))?;
    measure(THROUGHPUT, 10_000.0 / 5500.0, None, 3, &|_| program::run(cache, &solve(many.path())?))?;

    // No seeded boards can stand in for these.
    if let Some(folder) = &settings.data {
        let deepest = folder.join("depth80.tsv");
        measure(DEEPEST, 1.1, None, 3, &|_| program::run(cache, &["solve", "--json", text(&deepest)?]))?;
    }
    Ok(())
}

fn solve(file: &Path) -> Result<[&str; 5]> {
    Ok(["solve", "--json", "--goal", "first", text(file)?])
}

fn text(path: &Path) -> Result<&str> {
    Ok(path.to_str().ok_or("a path is not UTF-8")?)
}
