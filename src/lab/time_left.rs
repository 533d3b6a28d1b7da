//! One time limit over many searches.

use std::borrow::Cow;

use crate::error::Result;
use crate::runtime::Job;
use crate::solve::{Options, Solver};

/// The solver with only the time that the job has left, since each of its searches starts a clock of its own.
pub(super) fn within<'a>(solver: &'a Solver, job: &Job) -> Result<Cow<'a, Solver>> {
    let time_left = job.time_left();
    job.check()?;
    if time_left.is_none() {
        return Ok(Cow::Borrowed(solver));
    }
    let mut options = Options::clone(&solver.options);
    options.limits.time_limit = time_left;
    solver.with_options(options).map(Cow::Owned)
}
