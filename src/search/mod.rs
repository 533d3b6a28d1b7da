//! What every search shares. This layer knows no puzzle.

mod control;
mod job;
mod limits;

pub use control::{Control, Event};
pub(crate) use job::{Counts, Job, Stop};
pub use limits::Limits;
