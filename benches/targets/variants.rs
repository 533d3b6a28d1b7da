//! The targets for multi-tile moves, costs and repeated tiles.

use taquin::{Board, Goal};

use crate::program::{self, Cost, median};
use crate::report::{Report, Target};
use crate::{Result, Settings, boards};

const FARTHEST: &str = "Variants: a board of 43 multi-tile moves";
const WORDS: &str = "Variants: RATE YOUR MIND PAL";
const COLOURS: &str = "Variants: the slowest of 40 4x4s in four colours";

pub fn run(settings: &Settings, report: &Report) -> Result {
    let measure = |work: &str, seconds, run: &dyn Fn() -> Result<Cost>| -> Result {
        if settings.wants(work) {
            report.row(work, run()?, Target { seconds, megabytes: Some(1000) });
        }
        Ok(())
    };
    let seeded = boards::write(boards::uniform(4)?.take(100))?;
    let (name, hundred) = match &settings.data {
        Some(folder) => ("Korf's 100", folder.join("korf100.tsv")),
        None => ("100 boards", seeded.path().to_owned()),
    };
    let hundred = hundred.to_str().ok_or("a path is not UTF-8")?;
    for (option, value, targets) in [("--metric", "mtm", [15.0, 3.0]), ("--cost", "heavy", [6.0, 2.0])] {
        let (cache, solve) =
            (tempfile::tempdir()?, ["solve", "--json", "--goal=first", option, value, hundred]);
        let [cold, warm] =
            ["empty cache", "run again"].map(|state| format!("Variants: {name}, {value}, {state}"));
        measure(&cold, targets[0], &|| median(3, |_| program::run_with_empty_cache(&solve)))?;
        measure(&warm, targets[1], &|| {
            program::run(cache.path(), &solve)?;
            median(3, |_| program::run(cache.path(), &solve))
        })?;
    }
    // The goal's mirror image in its diagonal.
    let farthest = ["solve", "--metric=mtm", "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"];
    measure(FARTHEST, 30.0, &|| program::run_with_empty_cache(&farthest))?;
    let words = ["solve", "RATE/YOUR/MIND/PLA_", "--goal", "RATE/YOUR/MIND/PAL_"];
    measure(WORDS, 0.5, &|| median(5, |_| program::run_with_empty_cache(&words)))?;
    measure(COLOURS, 0.5, &slowest_in_four_colours)
}

/// The goals have rows or quarters of one colour. Each goal turned upside down is among the starts.
fn slowest_in_four_colours() -> Result<Cost> {
    let mut costs = Vec::new();
    for colours in ["_111222233334444", "_122112233443344"] {
        let painted = |board: &Board| {
            let row = |tiles: &[u16]| {
                tiles.iter().map(|&tile| &colours[tile.into()..=tile.into()]).collect::<Vec<_>>().join(" ")
            };
            board.tiles().chunks(4).map(row).collect::<Vec<_>>().join("/")
        };
        let starts: Vec<_> = boards::uniform(4)?.take(19).collect();
        let goal = painted(&Goal::First.board(starts[0].size())?);
        for start in starts.iter().map(painted).chain([goal.chars().rev().collect()]) {
            costs.push(program::run_with_empty_cache(&["solve", "--from=grid", &start, "--goal", &goal])?);
        }
    }
    Ok(costs.into_iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds)).ok_or("no boards")?)
}
