//! The time. A platform without the standard clock needs a change only here.

pub(crate) use std::thread::sleep;
pub(crate) use std::time::Instant;
