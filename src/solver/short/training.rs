//! Learns the beam's weights by self-play on seeded boards.
//!
//! A narrow beam solves a board. At each depth, the board on the path that won should have scored lower
//! than another board of that layer, and a logistic loss says so. Adam follows its gradient. Features that
//! are mirror images of each other share one weight.

use rayon::prelude::*;

use super::beam::Beam;
use super::evaluation::Evaluation;
use super::features::{self, BLANK, BLANKS_HOME, CODES, Neighbours, TILE_CODES, WALL, WEIGHTS};
use super::history::History;
use super::tray::Tray;
use crate::grid::{Direction, Size};
use crate::solver::cores::Cores;
use crate::tiles::{Goal, Random};

/// A stored weight is this many times the true one.
const SCALE: f32 = 64.0;

/// Training on one size of board.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// The boards' rows and columns.
    pub side: usize,
    /// The changes to the weights.
    pub steps: u64,
    /// The boards solved for each.
    pub boards: u64,
    /// The beam's width.
    pub width: usize,
    /// The first step's learning rate, which falls to 0.
    pub rate: f32,
}

/// The weights to begin with: a convex function of each tile's distance.
pub fn first_weights() -> Vec<i16> {
    let mut weights = vec![0; WEIGHTS];
    for distance in (0..32).flat_map(|more| (0..=more).map(move |less| (less, more))) {
        weights[features::distance_feature(distance)] =
            (SCALE * 0.6 * (distance.0 as f32).hypot(distance.1 as f32).powf(1.4)) as i16;
    }
    weights
}

/// Improves on `weights`. `report` hears each step's moves and Manhattan distances, over the boards that were solved.
pub fn train(weights: &[i16], course: Course, mut report: impl FnMut(u64, [usize; 2])) -> Vec<i16> {
    let rounded =
        |weights: &[f32]| weights.iter().map(|weight| (weight * SCALE).round() as i16).collect::<Vec<_>>();
    let mut weights: Vec<f32> = weights.iter().map(|&weight| f32::from(weight) / SCALE).collect();
    let (coach, twins) = (Coach::new(course), twins());
    let (mut mean, mut square) = (vec![0f32; WEIGHTS], vec![0f32; WEIGHTS]);
    for step in 0..course.steps {
        let evaluation = Evaluation::new(rounded(&weights));
        let lesson =
            |board| coach.lesson(&evaluation, ((course.side as u64) << 32) + step * course.boards + board);
        let lessons: Vec<_> = (0..course.boards).into_par_iter().map(lesson).collect();
        let mut gradient = vec![0f32; WEIGHTS];
        for (slopes, _) in &lessons {
            slopes.iter().zip(&twins).for_each(|(slope, &twin)| gradient[twin] += slope);
        }
        let rate = course.rate * (1.02 - step as f32 / course.steps as f32);
        let warmed = 1.0 - 0.99f32.powi(step as i32 + 1);
        for index in 1..WEIGHTS {
            let slope = gradient[twins[index]];
            mean[index] = 0.7 * mean[index] + 0.3 * slope;
            square[index] = 0.99 * square[index] + 0.01 * slope * slope;
            weights[index] -= rate * mean[index] / ((square[index] / warmed).sqrt() + 3.0);
        }
        report(step, [0, 1].map(|part| lessons.iter().map(|(_, totals)| totals[part]).sum()));
    }
    rounded(&weights)
}

/// For each feature, the least of its mirror images.
fn twins() -> Vec<usize> {
    let flipped = |code: usize, down: i32, across: i32| match features::offset(code) {
        offset if code < TILE_CODES => features::code((offset.0 * down, offset.1 * across)).into(),
        _ => code,
    };
    let mut twins: Vec<usize> = (0..WEIGHTS).collect();
    for (kind, one, other) in [Neighbours::InGoal, Neighbours::Now]
        .into_iter()
        .flat_map(|kind| (0..CODES * CODES).map(move |both| (kind, both / CODES, both % CODES)))
    {
        let pair = |one, other| features::pair(kind, Direction::Right, one, other);
        for down in [1, -1] {
            for image in [
                pair(flipped(one, down, 1), flipped(other, down, 1)),
                pair(flipped(other, down, -1), flipped(one, down, -1)),
            ] {
                pair(one, other)
                    .into_iter()
                    .zip(image)
                    .for_each(|(feature, image)| twins[feature] = twins[feature].min(image));
            }
        }
    }
    twins
}

struct Coach {
    course: Course,
    size: Size,
    /// [`features::pair`] by kind, direction and the two codes.
    pairs: Vec<[u16; 2]>,
}

impl Coach {
    fn new(course: Course) -> Self {
        let sides = [Neighbours::InGoal, Neighbours::Now]
            .into_iter()
            .flat_map(|kind| Direction::ALL.map(|way| (kind, way)));
        let pairs = sides.flat_map(|(kind, way)| {
            (0..CODES * CODES).map(move |both| features::pair(kind, way, both / CODES, both % CODES))
        });
        let size = Size::new(course.side, course.side).expect("the side is a tray's");
        Self { course, size, pairs: pairs.map(|pair| pair.map(|index| index as u16)).collect() }
    }

    /// The loss's gradient on one board, and its moves and Manhattan distance if it was solved.
    fn lesson(&self, evaluation: &Evaluation, seed: u64) -> (Vec<f32>, [usize; 2]) {
        let (mut random, goal) =
            (Random::new(seed), Goal::Last.board(self.size).expect("the tray is large enough"));
        let mut tray = Tray::between(&random.solvable_board(&goal), &goal);
        let (manhattan, width) = (tray.manhattan(), self.course.width);
        let ending = Beam { evaluation, cores: &Cores::new(0), max_width: width, width: &mut |_, _| width }
            .search(&tray);
        let (mut gradient, widths) = (vec![0.0; WEIGHTS], ending.history.widths().collect::<Vec<_>>());
        let mut winners = vec![0; ending.moves.len()];
        for depth in 1..winners.len() {
            winners[depth] = ending.history.child(depth - 1, winners[depth - 1], ending.moves[depth - 1]);
        }
        for (depth, &direction) in ending.moves.iter().enumerate() {
            // Boards a move apart teach nearly the same.
            if depth > 0 && depth < widths.len() && random.below(self.course.side / 2) == 0 {
                let mut rival = Tray::new(tray.size, tray.homes.clone(), tray.blank);
                rival.play(&detour(
                    &ending.history,
                    (&winners, &ending.moves),
                    depth,
                    random.below(widths[depth]),
                ));
                let [winner, rival] = [&tray, &rival].map(|tray| self.features(tray));
                let score = |features: &[u16]| {
                    features
                        .iter()
                        .map(|&index| i32::from(evaluation.weights[usize::from(index)]))
                        .sum::<i32>()
                };
                let slope = 1.0 / (1.0 + ((score(&rival) - score(&winner)) as f32 / SCALE).exp());
                winner.iter().for_each(|&index| gradient[usize::from(index)] += slope);
                rival.iter().for_each(|&index| gradient[usize::from(index)] -= slope);
            }
            tray.slide(direction);
        }
        (gradient, if ending.is_solved { [ending.moves.len(), manhattan] } else { [0, 0] })
    }

    /// Every feature of a board, worked out from nothing.
    fn features(&self, tray: &Tray) -> Vec<u16> {
        let (size, side) = (self.size, self.course.side);
        let places: Vec<_> = (0..side).flat_map(|row| (0..side).map(move |col| (row, col))).collect();
        let (mut by_home, mut by_cell) = (vec![BLANKS_HOME; size.cells()], vec![BLANK; size.cells()]);
        let mut found = Vec::with_capacity(12 * size.cells());
        for (cell, &home) in tray.homes.iter().enumerate() {
            let (place, home_place) = (places[cell], places[usize::from(home)]);
            found.extend(
                features::alone(size, places[tray.blank_home()], home_place, place).map(|index| index as u16),
            );
            if cell != tray.blank {
                by_cell[cell] = features::code((
                    place.0 as i32 - home_place.0 as i32,
                    place.1 as i32 - home_place.1 as i32,
                ));
                by_home[usize::from(home)] = by_cell[cell];
            }
        }
        for (kind, codes) in [by_home, by_cell].iter().enumerate() {
            for (cell, &(row, col)) in places.iter().enumerate() {
                let mut add = |way: Direction, other: u8| {
                    found.extend(
                        self.pairs[((kind * 4 + way as usize) * CODES + usize::from(codes[cell])) * CODES
                            + usize::from(other)],
                    )
                };
                add(Direction::Down, if row + 1 < side { codes[cell + side] } else { WALL });
                add(Direction::Right, if col + 1 < side { codes[cell + 1] } else { WALL });
                [(row, Direction::Up), (col, Direction::Left)]
                    .into_iter()
                    .filter(|edge| edge.0 == 0)
                    .for_each(|(_, way)| add(way, WALL));
            }
        }
        found
    }
}

/// The moves from the winning path's board at `depth` to another of its layer, by way of their common ancestor.
fn detour(
    history: &History,
    (winners, moves): (&[usize], &[Direction]),
    mut depth: usize,
    mut index: usize,
) -> Vec<Direction> {
    let (mut back, mut onward) = (Vec::new(), Vec::new());
    while index != winners[depth] {
        let (parent, direction) = history.origin(depth, index);
        (index, depth) = (parent, depth - 1);
        back.push(moves[depth].opposite());
        onward.push(direction);
    }
    back.into_iter().chain(onward.into_iter().rev()).collect()
}
