//! Tools for studying puzzles and searches.

pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod census;
mod compare;
#[cfg(feature = "plot")]
mod compare_chart;
#[cfg(feature = "cli")]
mod compare_table;
mod experiment;
mod inspect;
mod methods;
mod parallel;
#[cfg(feature = "plot")]
mod plot;
mod recording;
#[cfg(feature = "cli")]
pub(crate) mod table;
pub(crate) mod trace;

pub(crate) use compare::DEFAULT_MAX_GENERATED;
pub use compare::{Comparison, Run};
#[cfg(feature = "cli")]
pub(crate) use compare_table::RunRows;
pub use experiment::{Experiment, Findings, Steps, Study};
pub(crate) use inspect::{Inspection, inspect};
pub(crate) use methods::Lists;
pub use methods::Methods;
pub(crate) use recording::record;
#[cfg(feature = "plot")]
pub use {compare_chart::ComparisonChart, plot::Chart};
