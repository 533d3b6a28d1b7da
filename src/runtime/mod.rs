//! The only code, outside the front ends, that touches clocks, threads, files or the machine's limits.

pub(crate) mod clock;
mod control;
mod cores;
pub(crate) mod cpu;
mod job;
mod limits;
pub(crate) mod parallel;
pub(crate) mod system;
mod team;
pub(crate) mod threads;

pub use control::{Control, Event};
pub(crate) use cores::{Core, Cores};
pub use job::Stop;
pub(crate) use job::{Counts, Job};
pub use limits::Limits;
pub(crate) use team::Team;
pub(crate) use threads::lock;
