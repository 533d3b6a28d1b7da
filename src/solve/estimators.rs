//! Aims heuristics at goals, and remembers the last few, since a batch seldom changes its goal.

use std::sync::{Arc, Mutex};

use super::Options;
use crate::error::{Field, Result};
use crate::grid::Size;
use crate::heuristics::{Heuristic, TileEstimator};
use crate::runtime::{Job, lock};
use crate::solvers::optimal::Optimal;
use crate::tiles::{Goal, TilePuzzle};

const REMEMBERED: usize = 16;

#[derive(Debug)]
pub(crate) struct Estimators {
    pub optimal: Optimal,
    recent: Mutex<Vec<(Heuristic, Size, Goal, TileEstimator)>>,
}

impl Estimators {
    pub fn new(optimal: Optimal) -> Arc<Self> {
        Arc::new(Self { optimal, recent: Mutex::default() })
    }

    pub fn aimed(&self, heuristic: &Heuristic, puzzle: &TilePuzzle, job: &Job) -> Result<TileEstimator> {
        let (size, goal) = (puzzle.start().size(), puzzle.goal());
        let mut recent = lock(&self.recent);
        if let Some((.., estimator)) =
            recent.iter().find(|known| (&known.0, known.1, &known.2) == (heuristic, size, goal))
        {
            return Ok(estimator.clone());
        }
        let estimator =
            TileEstimator::new(heuristic, puzzle, |goal| self.optimal.classroom_tables(goal, job))?;
        // A closure is cheap to aim, and must not outlive its owner's use of it.
        if !matches!(heuristic, Heuristic::Custom(_)) && !goal.has_test() {
            recent.truncate(REMEMBERED - 1);
            recent.insert(0, (heuristic.clone(), size, goal.clone(), estimator.clone()));
        }
        Ok(estimator)
    }

    /// The estimator that the options ask for.
    pub fn chosen(&self, options: &Options, puzzle: &TilePuzzle, job: &Job) -> Result<TileEstimator> {
        let heuristic = options.heuristic.clone().unwrap_or_default();
        let Some(aim) = &options.heuristic_goal else { return self.aimed(&heuristic, puzzle, job) };
        let aimed = TilePuzzle::new(puzzle.start().clone(), aim.clone())
            .map_err(|error| error.within(Field::HeuristicGoal))?;
        Ok(self.aimed(&heuristic, &aimed, job)?.misaimed())
    }
}
