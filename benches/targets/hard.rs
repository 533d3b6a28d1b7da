//! The targets for optimal solutions of published 24-puzzles. They run only under a filter.

use crate::program::{self, median};
use crate::report::{Report, Target};
use crate::{Result, Settings};

/// The boards by the nodes that Korf and Felner needed, the fewest first.
const EASIEST: [u8; 25] =
    [38, 40, 25, 32, 44, 37, 30, 13, 1, 28, 36, 5, 22, 16, 29, 4, 26, 3, 31, 41, 47, 27, 43, 46, 45];
/// One that takes about a minute on one thread.
const STEADY: u8 = 4;

const COLD: &str = "24-puzzle: the 2 easiest, empty cache";
const BUILDING: &str = "24-puzzle: building the tables for 4G";
const TEN: &str = "24-puzzle: the 10 easiest, tables built";
const HALF: &str = "24-puzzle: the 25 easiest, tables built";
const SHALLOW: &str = "24-puzzle: DeepCubeA's first 25 of up to 82 moves, tables built";
const THREADS: &str = "24-puzzle: two threads against one";

pub fn run(settings: &Settings, report: &Report) -> Result {
    let (Some(folder), Some(_)) = (&settings.data, &settings.filter) else { return Ok(()) };
    let (file, cache) = (folder.join("korf_felner50.tsv"), tempfile::tempdir()?);
    let file = file.to_str().ok_or("a path is not UTF-8")?;
    let solve_in = |file: &str, cache: &tempfile::TempDir, ids: &str, threads: &str| {
        let options = ["--optimal", "--json", "--memory", "4G", "--threads", threads];
        program::run(cache.path(), &[&["solve", file, "--id", ids], &options[..]].concat())
    };
    let solve = |cache: &tempfile::TempDir, ids: &[u8], threads: &str| {
        solve_in(file, cache, &ids.iter().map(u8::to_string).collect::<Vec<_>>().join(","), threads)
    };
    let target = |seconds| Target { seconds, megabytes: None };
    if settings.wants(COLD) {
        report.row(COLD, median(3, |_| solve(&tempfile::tempdir()?, &EASIEST[..2], "2"))?, target(10.0));
    }
    if [BUILDING, SHALLOW, TEN, HALF, THREADS].into_iter().any(|work| settings.wants(work)) {
        let cost = program::run(cache.path(), &["tables", "build", "--size", "5x5", "--memory", "4G"])?;
        report.row(BUILDING, cost, target(180.0));
    }
    if settings.wants(SHALLOW) {
        let file = folder.join("deepcubea24.tsv");
        let text = std::fs::read_to_string(&file)?;
        let rows = text.lines().map(|row| row.split('\t').collect::<Vec<_>>());
        let shallow = rows.filter(|row| row[3].parse().is_ok_and(|moves: u32| moves <= 82));
        let ids = shallow.take(25).map(|row| row[0]).collect::<Vec<_>>().join(",");
        report.row(
            SHALLOW,
            median(3, |_| solve_in(&file.to_string_lossy(), &cache, &ids, "2"))?,
            target(9.0),
        );
    }
    for (work, boards, seconds) in [(TEN, 10, 28.0), (HALF, 25, 1800.0)] {
        if settings.wants(work) {
            report.row(work, solve(&cache, &EASIEST[..boards], "2")?, target(seconds));
        }
    }
    if settings.wants(THREADS) {
        let (one, two) = (solve(&cache, &[STEADY], "1")?.seconds, solve(&cache, &[STEADY], "2")?.seconds);
        println!("\n{THREADS}: {one:.1} s and {two:.1} s, {:.2} times as fast (target 1.8).", one / two);
    }
    Ok(())
}
