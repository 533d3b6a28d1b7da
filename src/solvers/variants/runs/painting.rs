//! Chooses the colours of the tiles for each tier of tables.

use crate::pdb::runs::{COLOURS, RunPattern};
use crate::solvers::variants::framed::FramedGoal;
use crate::solvers::variants::tiers::Plan;

/// The first tier's tables have at most this many orders, and build in a few hundredths of a second.
const FIRST_ORDERS: usize = 250_000;

/// For a 4x4 with the blank's home in the corner: what expanded the fewest nodes on seeded boards.
const SQUARE: [&str; 2] = ["0111/1112/3322/3322", "0112/1112/3322/3300"];

/// Whether a board's mirror image in the main diagonal is as far from the goal as the board is.
pub(super) fn has_mirror(goal: &FramedGoal) -> bool {
    goal.size.rows() == goal.size.cols()
        && goal.size.mirrored(goal.blank) == goal.blank
        && !goal.has_repeats()
}

pub(super) fn plans(goal: &FramedGoal) -> Vec<Plan<RunPattern>> {
    let drawn = |text: &str| text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    let (size, cells) = (goal.size, 0..goal.size.cells());
    let paintings: Vec<Vec<u8>> = match (size.cols(), has_mirror(goal)) {
        (4, true) if goal.blank == 0 => SQUARE.map(drawn).into(),
        _ => {
            let quarter =
                |cell| 2 * (2 * size.place(cell).0 / size.rows()) + 2 * size.place(cell).1 / size.cols();
            let band = |cell| cell * COLOURS / size.cells();
            vec![
                cells.clone().map(|cell| quarter(cell) as u8).collect(),
                cells.map(|cell| band(cell) as u8).collect(),
            ]
        }
    };
    let mut patterns: Vec<_> = paintings.iter().map(|painting| by_kind(goal, painting)).collect();
    patterns.dedup();
    let mut first: Vec<_> = patterns.iter().map(|pattern| merged(pattern.clone())).collect();
    first.dedup();

    let plan = |patterns: &[RunPattern], strength| {
        let both_axes =
            |pattern: &RunPattern| [0, 1].map(|last_axis| RunPattern { last_axis, ..pattern.clone() });
        Plan { recipes: patterns.iter().flat_map(both_axes).collect(), strength }
    };
    // A table cuts the nodes about in proportion to its size.
    let strength = (patterns[0].orders() as f64 / first[0].orders() as f64).powf(0.9);
    let mut plans = vec![plan(&first, 1.0)];
    if first != patterns {
        plans.push(plan(&patterns[..1], strength / 2.0));
        plans.extend((patterns.len() > 1).then(|| plan(&patterns, strength)));
    }
    plans
}

/// Tiles of one kind must have one colour: that of most of their homes, unless each kind can have its own.
fn by_kind(goal: &FramedGoal, painting: &[u8]) -> RunPattern {
    let kinds = &goal.kinds[..goal.size.cells()];
    let colour = |&kind: &u8| {
        let homes = |colour: &u8| kinds.iter().zip(painting).filter(|&cell| cell == (&kind, colour)).count();
        match kind {
            0 => 0,
            _ if goal.kind_count() <= COLOURS + 1 => kind - 1,
            _ => (0..COLOURS as u8).max_by_key(homes).unwrap_or(0),
        }
    };
    RunPattern {
        size: goal.size,
        blank: goal.blank,
        colours: kinds.iter().map(colour).collect(),
        last_axis: 0,
    }
}

/// Joins colours until the pattern is small enough for the first tier, and keeps it as large as that allows.
fn merged(pattern: RunPattern) -> RunPattern {
    if pattern.orders() <= FIRST_ORDERS {
        return pattern;
    }
    let join = |(kept, lost): (u8, u8)| {
        let colours =
            pattern.colours.iter().map(|&colour| if colour == lost { kept } else { colour }).collect();
        RunPattern { colours, ..pattern.clone() }
    };
    let pairs = (0..COLOURS as u8).flat_map(|lost| (0..lost).map(move |kept| (kept, lost)));
    let smaller = pairs.map(join).filter(|joined| joined.orders() < pattern.orders());
    smaller.map(merged).max_by_key(RunPattern::orders).expect("a large pattern has two colours")
}
