//! Learns the beam's weights by self-play on seeded boards.
//!
//! A narrow beam solves a board. At each depth, the board on the path that won should have scored lower
//! than another board of that layer, and a logistic loss says so. Adam follows its gradient. Features that
//! are mirror images of each other share one weight.

use std::collections::VecDeque;

use super::evaluation::Evaluation;
use super::features::{self, WEIGHTS};
pub use super::self_play::Schedule;
use super::self_play::SelfPlay;
use crate::runtime::pool::prelude::*;
use crate::tiles::Random;

/// A stored weight is this many times the true one.
const SCALE: f32 = 64.0;
/// Playing costs far more than learning, so each step learns from this many batches of recent contrasts.
const ROUNDS: u64 = 8;
const BATCH: usize = 1000;
const REMEMBERED: usize = 1_000_000;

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
pub fn train(weights: &[i16], schedule: Schedule, mut report: impl FnMut(u64, [usize; 2])) -> Vec<i16> {
    let self_play = SelfPlay::new(schedule);
    let rounded = |weights: &[f32]| {
        self_play.twins.iter().map(|&twin| (weights[twin] * SCALE).round() as i16).collect::<Vec<_>>()
    };
    let mut weights: Vec<f32> = weights.iter().map(|&weight| f32::from(weight) / SCALE).collect();
    let (mut mean, mut square) = (vec![0f32; WEIGHTS], vec![0f32; WEIGHTS]);
    let (mut remembered, mut random) = (VecDeque::new(), Random::new(schedule.steps));
    for step in 0..schedule.steps {
        let evaluation = Evaluation::new(rounded(&weights));
        let seed = ((schedule.side as u64) << 48) + (schedule.steps << 32) + step * schedule.boards;
        let games: Vec<_> = (0..schedule.boards)
            .into_par_iter()
            .map(|board| self_play.play(&evaluation, seed + board))
            .collect();
        report(step, [0, 1].map(|part| games.iter().map(|(_, totals)| totals[part]).sum()));
        remembered.extend(games.into_iter().flat_map(|(contrasts, _)| contrasts));
        remembered.drain(..remembered.len().saturating_sub(REMEMBERED));

        let rate =
            schedule.rate * (1.02 - step as f32 / schedule.steps as f32) * (step as f32 / 50.0).min(1.0);
        for round in 0..ROUNDS {
            let mut gradient = vec![0f32; WEIGHTS];
            for _ in 0..BATCH.min(remembered.len()) {
                let contrast = &remembered[random.below(remembered.len())];
                let lead =
                    contrast.iter().map(|&(index, count)| weights[usize::from(index)] * f32::from(count));
                let slope = 1.0 / (1.0 + lead.sum::<f32>().exp());
                for &(index, count) in contrast {
                    gradient[usize::from(index)] -= slope * f32::from(count);
                }
            }
            let warmed = 1.0 - 0.99f32.powi((step * ROUNDS + round + 1) as i32);
            for (index, slope) in gradient.into_iter().enumerate().skip(1) {
                mean[index] = 0.7 * mean[index] + 0.3 * slope;
                square[index] = 0.99 * square[index] + 0.01 * slope * slope;
                weights[index] -= rate * mean[index] / ((square[index] / warmed).sqrt() + 3.0);
            }
        }
    }
    rounded(&weights)
}
