use super::{Experiment, Steps};

/// Which boards an experiment takes, as a front end's user gave it. What is left out keeps its default.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// See [`Experiment::count`].
    pub count: Option<u64>,
    /// See [`Experiment::seed`].
    pub seed: Option<u64>,
    /// See [`Experiment::walk`].
    pub walk: Option<u64>,
    /// See [`Experiment::budgets`].
    pub budgets: Option<Steps>,
    /// See [`Experiment::depths`].
    pub depths: Option<Steps>,
}

impl Sample {
    /// The experiment, on these boards.
    pub fn apply(self, experiment: Experiment) -> Experiment {
        let Self { walk, budgets, depths, .. } = self;
        let (count, seed) = (self.count.unwrap_or(experiment.count), self.seed.unwrap_or(experiment.seed));
        Experiment { count, seed, walk, budgets, depths, ..experiment }
    }
}
