//! Every board's least cost and number of optimal solutions, by a search that shares no code with the library.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use taquin::{Cost, Direction, Metric, Options, Size, TilePuzzle};

/// Each cell's label, with 0 for the blank.
pub type Cells = Vec<u8>;

/// Costs are counted in these parts, so that equal sums are equal.
const PARTS: f64 = 720_720.0 * 1000.0;

#[derive(Clone, Debug)]
pub struct Rules {
    pub size: Size,
    pub metric: Metric,
    pub cost: Option<Cost>,
}

impl Rules {
    pub fn options(&self) -> Options {
        self.cost.iter().cloned().fold(Options::new().metric(self.metric), Options::cost)
    }

    pub fn puzzle(&self, start: &Cells, goal: &Cells) -> TilePuzzle {
        let names: Vec<String> = (0..=255).map(|label| label.to_string()).collect();
        let labels = |cells: &Cells| -> Vec<_> {
            cells.iter().map(|&label| (label > 0).then(|| names[usize::from(label)].as_str())).collect()
        };
        TilePuzzle::labelled(self.size, &labels(start), &labels(goal)).unwrap()
    }

    /// Moves the blank, and returns the label that it passed.
    fn slide(&self, cells: &mut Cells, way: Direction) -> Option<u8> {
        let (blank, cols) = (cells.iter().position(|&label| label == 0)?, self.size.cols());
        let next = match way {
            Direction::Up => blank.checked_sub(cols)?,
            Direction::Down => Some(blank + cols).filter(|&next| next < cells.len())?,
            Direction::Left => (blank % cols > 0).then(|| blank - 1)?,
            Direction::Right => (blank % cols + 1 < cols).then(|| blank + 1)?,
        };
        cells.swap(blank, next);
        Some(cells[blank])
    }

    fn step(&self, label: u8, way: Direction) -> f64 {
        match &self.cost {
            None => 1.0,
            Some(Cost::Heavy) => label.into(),
            Some(Cost::Inverse) => 1.0 / f64::from(label),
            Some(Cost::Sqrt) => f64::from(label).sqrt(),
            Some(Cost::Tiles(costs)) => costs[usize::from(label) - 1],
            Some(Cost::Directions(costs)) => costs[way as usize],
            Some(other) => panic!("{other:?} is new"),
        }
    }

    fn counts_runs(&self) -> bool {
        self.metric == Metric::Slide && self.cost.is_none()
    }

    /// The board that the moves lead to, and their cost or else their length.
    pub fn play(&self, start: &Cells, moves: &[Direction]) -> (Cells, f64) {
        let (mut cells, mut total) = (start.clone(), 0.0);
        for (index, &way) in moves.iter().enumerate() {
            let cost = self.step(self.slide(&mut cells, way).unwrap(), way);
            total += if self.counts_runs() && index > 0 && moves[index - 1] == way { 0.0 } else { cost };
        }
        (cells, total)
    }

    /// Each board that can reach a goal, cheapest first, with its least cost and the number of ways at that cost.
    pub fn distances(&self, goals: &[Cells]) -> Vec<(Cells, f64, u128)> {
        let mut best: HashMap<Cells, (u64, u128)> = goals.iter().map(|goal| (goal.clone(), (0, 1))).collect();
        let mut queue: BinaryHeap<_> = goals.iter().map(|goal| Reverse((0, goal.clone()))).collect();
        let mut settled = Vec::new();
        while let Some(Reverse((distance, cells))) = queue.pop() {
            let (least, ways) = best[&cells];
            if distance > least {
                continue;
            }
            for way in Direction::ALL {
                let mut before = cells.clone();
                while let Some(label) = self.slide(&mut before, way) {
                    let distance = distance + (self.step(label, way.opposite()) * PARTS).round() as u64;
                    let known = best.entry(before.clone()).or_insert((u64::MAX, 0));
                    if distance < known.0 {
                        *known = (distance, 0);
                        queue.push(Reverse((distance, before.clone())));
                    }
                    known.1 += if distance == known.0 { ways } else { 0 };
                    if !self.counts_runs() {
                        break;
                    }
                }
            }
            settled.push((cells, distance as f64 / PARTS, ways));
        }
        settled
    }
}
