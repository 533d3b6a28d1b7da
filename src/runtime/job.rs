use std::time::Duration;

use super::clock::Instant;
use super::{Control, Limits, Stop};

/// Carries limits, cancellation and progress into one piece of long work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Job<'a> {
    pub limits: &'a Limits,
    pub control: &'a Control,
    started: Instant,
}

impl<'a> Job<'a> {
    /// Starts the clock.
    pub fn start(limits: &'a Limits, control: &'a Control) -> Self {
        Self::since(Instant::now(), limits, control)
    }

    pub fn since(started: Instant, limits: &'a Limits, control: &'a Control) -> Self {
        Self { limits, control, started }
    }

    /// The same clock and control, with other limits.
    pub fn with_limits(&self, limits: &'a Limits) -> Self {
        Self { limits, ..*self }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.limits.time_limit.map(|limit| limit.saturating_sub(self.elapsed()))
    }

    /// Fails once the work is cancelled or out of time.
    pub fn check(&self) -> Result<(), Stop> {
        if self.control.is_cancelled() {
            Err(Stop::Cancelled)
        } else if self.time_left() == Some(Duration::ZERO) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }
}
