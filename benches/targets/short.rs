//! The targets for short solutions of large boards. They take long, so they run only when the filter has `short`.

use std::path::Path;

use taquin::{Goal, Scrambler, Size};

use crate::{Result, Settings, boards, program};

const BOARDS: usize = 50;
/// Each file, and how many percent longer than DeepCubeA's the mean may be: by default, and in 10 seconds.
const PUBLISHED: [(&str, [f64; 2]); 3] =
    [("deepcubea24", [1.2, 0.3]), ("deepcubea35", [3.5, 1.0]), ("deepcubea48", [0.7, 0.0])];
/// The rows and columns, the number of boards, and the most length a unit of Manhattan distance and seconds.
const UNIFORM: [(usize, usize, usize, f64, f64); 12] = [
    (7, 7, 20, 1.38, 2.0),
    (10, 10, 10, 1.48, 1.5),
    (20, 20, 5, 1.8, 2.0),
    (25, 25, 3, 2.0, 2.0),
    (30, 30, 3, 2.0, 2.0),
    (40, 40, 3, 2.0, 2.0),
    (100, 100, 3, 3.0, 3.0),
    (256, 256, 1, 3.5, 30.0),
    (5, 40, 5, 2.8, 2.0),
    (2, 50, 5, 3.0, 2.0),
    (3, 100, 3, 3.0, 2.0),
    (8, 200, 3, 3.0, 2.0),
];

pub fn run(settings: &Settings, scale: f64) -> Result {
    if !settings.filter.as_ref().is_some_and(|filter| filter.contains("short")) {
        return Ok(());
    }
    if let Some(data) = &settings.data {
        println!(
            "| boards | effort | mean moves | DeepCubeA | excess | target | seconds a board |\n|---|---|--:|--:|--:|--:|--:|"
        );
        let ten_seconds = format!("--time-limit={:.2}", 10.0 * scale);
        for (column, (effort, limit)) in
            [("default", None), ("10 s", Some(&*ten_seconds))].into_iter().enumerate()
        {
            for (name, targets) in
                PUBLISHED.into_iter().filter(|(name, _)| settings.wants(&format!("short {effort} {name}")))
            {
                let [ours, theirs, seconds] = published(&data.join(name).with_extension("tsv"), limit)?;
                let (excess, target) = (100.0 * (ours / theirs - 1.0), targets[column]);
                println!(
                    "| {name} | {effort} | {ours:.2} | {theirs:.2} | {excess:+.2}% | {target}% | {seconds:.2} |"
                );
            }
        }
    }
    if settings.wants("short plot") {
        let plot = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/length-against-time.svg");
        std::fs::write(plot, crate::curve::draw()?)?;
    }
    if settings.wants("short uniform") {
        println!(
            "\n| uniform boards | length / Manhattan | target | seconds | target | peak MB |\n|---|--:|--:|--:|--:|--:|"
        );
        for (rows, cols, count, ratio, seconds) in UNIFORM {
            let (mut moves, mut manhattan, mut time, mut peak) = (0.0, 0, 0.0, 0);
            let mut scrambler = Scrambler::new(Size::new(rows, cols)?, &Goal::First, 1)?;
            for board in std::iter::repeat_with(|| scrambler.uniform()).take(count) {
                manhattan += crate::baselines::manhattan(cols, board.tiles());
                let file = boards::write([board].into_iter())?;
                let (cost, outcome) = program::run_for_json(
                    &["solve", "--json", "--goal=first", &file.path().to_string_lossy()],
                    0,
                )?;
                moves += outcome["length"].as_f64().ok_or("no length")?;
                (time, peak) = (time + cost.seconds / count as f64, peak.max(cost.peak_bytes / 1_000_000));
            }
            println!(
                "| {rows}x{cols} | {:.3} | {ratio} | {time:.2} | {:.2} | {peak} |",
                moves / manhattan as f64,
                seconds * scale
            );
        }
    }
    Ok(())
}

/// Our mean length, DeepCubeA's, and our mean time. Each board has the machine to itself.
fn published(file: &Path, limit: Option<&str>) -> Result<[f64; 3]> {
    let mut means = [0.0; 3];
    for row in std::fs::read_to_string(file)?.lines().skip(1).take(BOARDS) {
        let fields: Vec<&str> = row.split('\t').collect();
        let arguments: Vec<&str> = ["solve", "--json", fields[1]].into_iter().chain(limit).collect();
        let (cost, outcome) = program::run_for_json(&arguments, 0)?;
        let values = [outcome["length"].as_f64().ok_or("no length")?, fields[4].parse()?, cost.seconds];
        means.iter_mut().zip(values).for_each(|(mean, value)| *mean += value / BOARDS as f64);
    }
    Ok(means)
}
