//! Heuristics, as the engine sees them.

/// What is known of a heuristic. A search claims no more than this supports.
///
/// [`Admissible`] and [`Consistent`] give one to a closure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Guarantee {
    /// Nothing.
    None,
    /// It never exceeds the true cost to a goal.
    Admissible,
    /// It is 0 at a goal, and no action lowers it by more than the action costs.
    Consistent,
}

/// A heuristic: any closure `Fn(&State) -> f64`, or a value of your own.
///
/// See [`problems`](crate::problems) for an example.
pub trait Estimate<State> {
    /// The estimated cost from `state` to a goal: not negative, and infinite if there is no way.
    fn estimate(&self, state: &State) -> f64;

    /// What the estimates can be relied on for.
    fn guarantee(&self) -> Guarantee {
        Guarantee::None
    }
}

impl<State, F: Fn(&State) -> f64> Estimate<State> for F {
    fn estimate(&self, state: &State) -> f64 {
        self(state)
    }
}

/// No heuristic: every estimate is 0.
///
/// See [`search`](crate::search) for an example.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blind;

impl<State> Estimate<State> for Blind {
    fn estimate(&self, _: &State) -> f64 {
        0.0
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Consistent
    }
}

/// Your word that a heuristic is [admissible](Guarantee::Admissible).
///
/// See [`problems`](crate::problems) for an example.
#[derive(Clone, Copy, Debug)]
pub struct Admissible<H>(pub H);

impl<State, H: Estimate<State>> Estimate<State> for Admissible<H> {
    fn estimate(&self, state: &State) -> f64 {
        self.0.estimate(state)
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Admissible
    }
}

/// Your word that a heuristic is [consistent](Guarantee::Consistent).
///
/// It is used as [`Admissible`] is.
#[derive(Clone, Copy, Debug)]
pub struct Consistent<H>(pub H);

impl<State, H: Estimate<State>> Estimate<State> for Consistent<H> {
    fn estimate(&self, state: &State) -> f64 {
        self.0.estimate(state)
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::Consistent
    }
}
