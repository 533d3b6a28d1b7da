//! Makes the weights of the beam's evaluation, by self-play on seeded boards, in half an hour and 2 GB.
//!
//! `cargo run --release --features training --example train_weights -- src/solver/short/weights`

use std::path::PathBuf;

use taquin::training::{Course, first_weights, train};

const WARM_UP: Course = Course { side: 7, steps: 300, boards: 8, width: 100, rate: 0.01 };

/// Each course, after the side whose weights it starts from.
const COURSES: [(usize, Course); 5] = [
    (7, Course { side: 7, steps: 1200, boards: 8, width: 300, rate: 0.005 }),
    (7, Course { side: 6, steps: 500, boards: 12, width: 300, rate: 0.003 }),
    (6, Course { side: 5, steps: 400, boards: 24, width: 200, rate: 0.003 }),
    (7, Course { side: 10, steps: 500, boards: 4, width: 250, rate: 0.004 }),
    (7, Course { side: 7, steps: 1400, boards: 8, width: 800, rate: 0.002 }),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    let mut trained =
        std::collections::HashMap::from([(WARM_UP.side, train(&first_weights(), WARM_UP, |_, _| {}))]);
    for (from, course) in COURSES {
        let (mut moves, mut manhattan) = (0, 0);
        let weights = train(&trained[&from], course, |_, totals| {
            (moves, manhattan) = (moves + totals[0], manhattan + totals[1])
        });
        println!("side {}: {:.3} times the Manhattan distance", course.side, moves as f64 / manhattan as f64);
        let line = |weights: &[i16]| weights.iter().map(i16::to_string).collect::<Vec<_>>().join(" ") + "\n";
        std::fs::write(
            folder.join(format!("{}.txt", course.side)),
            weights.chunks(32).map(line).collect::<String>(),
        )?;
        trained.insert(course.side, weights);
    }
    Ok(())
}
