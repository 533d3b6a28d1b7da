use crate::names::named;

/// What counts as one move of a block.
///
/// The tour has an example: [Blocks](crate#blocks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// One cell.
    Step,
    /// One straight run of any length.
    Slide,
    /// One block, by any route.
    Move,
}

named!(Metric, "a metric", { Step => "step" | "steps", Slide => "slide" | "slides", Move => "move" | "moves" });
