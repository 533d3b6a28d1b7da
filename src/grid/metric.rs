use crate::names::named;

/// What counts as one move.
///
/// The tour has an example: [Blocks](crate#blocks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// One cell: the single-tile metric, `stm`.
    Step,
    /// One straight run of a block, or of the blank: for tiles this is the multi-tile metric, `mtm`.
    Slide,
    /// One block, by any route. Tiles do not take it.
    Move,
}

named!(Metric, "a metric", { Step => "step" | "steps" | "stm", Slide => "slide" | "slides" | "mtm", Move => "move" | "moves" });

/// A number of moves, with the metric that counts them. Lengths in different metrics have no order, so a
/// bound in one can never prove a solution in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Length {
    pub moves: u64,
    pub metric: Metric,
}

impl Length {
    pub fn steps(moves: u64) -> Self {
        Metric::Step.length(moves)
    }

    /// Takes the greater of two lower bounds.
    pub fn raise(&mut self, other: Self) {
        assert_eq!(self.metric, other.metric, "the bounds are in one metric");
        self.moves = self.moves.max(other.moves);
    }
}

impl Metric {
    pub(crate) fn length(self, moves: u64) -> Length {
        Length { moves, metric: self }
    }
}

impl PartialOrd for Length {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        (self.metric == other.metric).then(|| self.moves.cmp(&other.moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lengths_in_one_metric_have_an_order() {
        assert!(Length::steps(3) < Length::steps(4));
        assert_eq!(Length::steps(3).partial_cmp(&Metric::Slide.length(4)), None);
    }
}
