//! The targets for puzzles of blocks. Most need the published puzzles.

use std::path::Path;

use taquin::{BlockPuzzle, Options, Solver};

use crate::program::{self, Cost, median};
use crate::report::{Report, Target};
use crate::{Result, Settings};

/// These are too quick for a whole process to show, so only the search is timed.
const SEARCHES: [(&str, f64); 3] = [("klotski", 0.003), ("super-century", 0.007), ("rush-93-steps", 0.005)];
const PROCESSES: [(&str, f64, Option<u64>); 2] = [("hordern-c53", 0.3, None), ("climb-12", 1.5, Some(150))];
/// These take minutes, so they run only when the filter names them.
const LONG: [&str; 2] = ["pandemonium", "climb-15"];
const TWO_SPACES: &str = "Blocks: a solution of a 4x4 with two spaces";
/// The limits on time and memory, and the length to reach within them.
const UNPROVED: [(&str, f64, &str, &str); 2] =
    [("climb-15", 5.0, "500M", "135"), ("climb-pro-24", 600.0, "2G", "any")];

pub fn run(settings: &Settings, report: &Report) -> Result {
    if settings.wants(TWO_SPACES) {
        let puzzle = "start: NJCH/E.AL/BM.F/KDIG goal: ABCD/EFGH/IJKL/MN..";
        let (_, outcome) =
            program::run_for_json(&["solve", "--json", "--metric=step", "--time-limit=1", puzzle], 0)?;
        println!(
            "{TWO_SPACES}: {} steps within 1 s, of at least {}.",
            outcome["length"], outcome["lower_bound"]
        );
    }
    let Some(data) = &settings.data else { return Ok(()) };
    let file = |name: &str| data.join("blocks").join(name).with_extension("txt");
    let solve =
        |name: &str| program::run_with_empty_cache(&["solve", "--json", &file(name).to_string_lossy()]);
    for (name, seconds) in SEARCHES {
        let work = format!("Blocks: {name}, search alone");
        if settings.wants(&work) {
            let puzzle: BlockPuzzle = std::fs::read_to_string(file(name))?.parse()?;
            let search = |_| {
                let outcome = Solver::new(Options::new())?.solve(puzzle.clone());
                Ok(Cost { seconds: outcome.elapsed().as_secs_f64(), peak_bytes: 0 })
            };
            report.row(&work, median(21, search)?, Target { seconds, megabytes: None });
        }
    }
    for (name, seconds, megabytes) in PROCESSES {
        let work = format!("Blocks: {name}");
        if settings.wants(&work) {
            report.row(&work, median(3, |_| solve(name))?, Target { seconds, megabytes });
        }
    }
    for name in LONG.into_iter().filter(|&name| settings.filter.as_deref() == Some(name)) {
        report.row(
            &format!("Blocks: {name}"),
            solve(name)?,
            Target { seconds: 600.0, megabytes: Some(12_000) },
        );
    }
    for (name, seconds, memory, most_moves) in UNPROVED {
        let work = format!("Blocks: a solution of {name}");
        if settings.wants(&work) {
            let (file, seconds) = (file(name), (seconds * report.scale).to_string());
            let limits = ["--time-limit", &seconds, "--memory", memory];
            let (cost, outcome) = program::run_for_json(
                &[&["solve", "--json", &file.to_string_lossy()], &limits[..]].concat(),
                0,
            )?;
            let (length, megabytes) = (&outcome["length"], cost.peak_bytes.div_ceil(1_000_000));
            println!(
                "{work}: {length} moves (target {most_moves}) in {:.1} s and {megabytes} MB.",
                cost.seconds
            );
        }
    }
    const BERKELEY: &str = "Blocks: the slowest of Berkeley's, in steps";
    if settings.wants(BERKELEY) {
        report.row(
            BERKELEY,
            slowest_of_berkeleys(&data.join("berkeley"))?,
            Target { seconds: 2.0, megabytes: None },
        );
    }
    Ok(())
}

fn slowest_of_berkeleys(folder: &Path) -> Result<Cost> {
    let mut costs = Vec::new();
    for row in std::fs::read_to_string(folder.join("expected.tsv"))?.lines().skip(1) {
        let [name, layout, solvable, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        let [tray, goal] =
            ["tray", "goal"].map(|kind| folder.join(format!("{name}.{kind}")).display().to_string());
        let arguments = [
            "solve",
            &tray,
            "--goal",
            &goal,
            "--from",
            &format!("berkeley-{layout}"),
            "--metric=step",
            "--json",
        ];
        costs.push(program::run_for_json(&arguments, i32::from(solvable == "no"))?.0);
    }
    Ok(costs.into_iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds)).ok_or("no trays")?)
}
