//! Tools for studying puzzles and searches.

pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod census;
mod compare;
#[cfg(feature = "plot")]
mod compare_chart;
mod experiment;
mod inspect;
mod methods;
mod parallel;
#[cfg(feature = "plot")]
mod plot;
#[cfg(feature = "cli")]
pub(crate) mod table;
pub(crate) mod trace;

pub use compare::{Comparison, Run};
pub use experiment::{Experiment, Findings, Steps, Study};
pub(crate) use inspect::{Inspection, inspect};
pub use methods::Methods;
#[cfg(feature = "plot")]
pub use {compare_chart::ComparisonChart, plot::Chart};
