//! Runs the generic engine's searches on puzzles.

use std::sync::Mutex;

use super::finding::{Ending, Finding, Proof};
use super::{Solver, Task};
use crate::error::Result;
use crate::grid::Size;
use crate::heuristics::{Heuristic, TileEstimator};
use crate::runtime::lock;
use crate::runtime::{Counts, Job, Limits};
use crate::search::{Algorithm, Estimate, Problem, Search, Step, Strategy, TOLERANCE};
use crate::tiles::{Goal, TileProblem, TilePuzzle};

/// The estimators made last, since a batch seldom changes its goal.
#[derive(Debug, Default)]
pub(super) struct Estimators(Mutex<Vec<(Heuristic, Size, Goal, TileEstimator)>>);

impl Solver {
    /// Aims a heuristic at a puzzle's goal. Fails if it does not suit the tray or the goal.
    pub fn estimator(&self, heuristic: &Heuristic, puzzle: &TilePuzzle) -> Result<TileEstimator> {
        self.estimator_within(heuristic, puzzle, &Job::start(&self.options.limits, &self.control))
    }

    pub(super) fn estimator_within(
        &self,
        heuristic: &Heuristic,
        puzzle: &TilePuzzle,
        job: &Job,
    ) -> Result<TileEstimator> {
        const REMEMBERED: usize = 16;
        let (size, goal) = (puzzle.start().size(), puzzle.goal());
        let mut known = lock(&self.estimators.0);
        if let Some((.., estimator)) =
            known.iter().find(|known| (&known.0, known.1, &known.2) == (heuristic, size, goal))
        {
            return Ok(estimator.clone());
        }
        let estimator =
            TileEstimator::new(heuristic, puzzle, |goal| self.optimal.classroom_tables(goal, job))?;
        // A closure is cheap to aim, and must not outlive its owner's use of it.
        if !matches!(heuristic, Heuristic::Custom(_)) && !goal.has_test() {
            known.truncate(REMEMBERED - 1);
            known.insert(0, (heuristic.clone(), size, goal.clone(), estimator.clone()));
        }
        Ok(estimator)
    }

    /// The estimator that the options ask for.
    pub(super) fn chosen_estimator(&self, puzzle: &TilePuzzle, job: &Job) -> Result<TileEstimator> {
        let heuristic = self.options.heuristic.clone().unwrap_or_default();
        let Some(aim) = &self.options.heuristic_goal else {
            return self.estimator_within(&heuristic, puzzle, job);
        };
        let aimed = TilePuzzle::new(puzzle.start().clone(), aim.clone())
            .map_err(|error| error.within("--heuristic-goal"))?;
        Ok(self.estimator_within(&heuristic, &aimed, job)?.misaimed())
    }

    /// The search that these options describe, ready to be stepped. `Auto` gives A*.
    /// It does not check parity first: see [`TilePuzzle::is_solvable`].
    ///
    /// ```
    /// use taquin::search::Step;
    /// use taquin::{Algorithm, Board, Goal, Options, Solver, TilePuzzle};
    ///
    /// let puzzle = TilePuzzle::new("1 2 3/4 0 6/7 5 8".parse::<Board>()?, Goal::Last)?;
    /// let mut search = Solver::new(Options::new().algorithm(Algorithm::AStar))?.search(&puzzle)?;
    /// assert!(matches!(search.step(), Step::Expanded(_)));
    /// let next = search.node(search.frontier()[0]).unwrap();
    /// assert_eq!((next.g, next.h), (1.0, 1.0));
    /// # Ok::<(), taquin::Error>(())
    /// ```
    pub fn search(&self, puzzle: &TilePuzzle) -> Result<Search<TileProblem, TileEstimator>> {
        let estimator = self.chosen_estimator(puzzle, &Job::start(&self.options.limits, &self.control))?;
        let problem = TileProblem::new(puzzle, self.options.order.unwrap_or_default());
        let search = Search::new(problem, estimator, self.options.strategy)?;
        Ok(search.with_limits(self.options.limits).with_control(self.control.clone()))
    }

    /// Runs one search to its end, within the task's limits.
    pub(super) fn run_engine<P: Problem + Clone, H: Estimate<P::State> + Clone>(
        &self,
        (problem, heuristic): (&P, &H),
        strategy: Strategy,
        task: &Task,
    ) -> Result<Finding<Vec<P::Action>>> {
        self.memory.run(task, self.optimal.held_bytes(), |bytes| {
            let limits = Limits { time_limit: task.job.time_left(), memory: Some(bytes), ..*task.job.limits };
            let search = Search::new(problem.clone(), heuristic.clone(), strategy)?;
            let mut search = search.with_limits(limits).with_control(task.job.control.clone());
            let ending = match (search.run(), search.solution()) {
                (_, Some(solution)) => Ending::Solved { moves: solution.actions, optimal: solution.optimal },
                (Step::Stopped(stop), _) => Ending::Stopped(stop),
                _ => Ending::Unsolvable("the search saw every reachable state, and none is a goal".into()),
            };
            let is_informed = strategy.algorithm.uses_heuristic() || strategy.algorithm == Algorithm::Auto;
            let proof = Proof {
                lower_bound: (search.lower_bound() - TOLERANCE).ceil() as u64,
                counts: Counts { expanded: search.expanded(), generated: search.generated() },
                max_frontier: search.max_frontier(),
                start_h: is_informed.then(|| heuristic.estimate(&problem.start())),
                iterations: search.iterations(),
                ..Proof::default()
            };
            Ok(Finding { ending, proof })
        })
    }
}
