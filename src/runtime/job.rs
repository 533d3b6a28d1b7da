use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

use super::clock::Instant;
use super::{Control, Limits};
use crate::error::{Error, Field, Message, Spelling, message};

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub expanded: u64,
    pub generated: u64,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Self) {
        self.expanded += more.expanded;
        self.generated += more.generated;
    }
}

/// Why work ended before its answer.
///
/// See [`Strategy`](crate::search::Strategy) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The control was cancelled.
    Cancelled,
    /// The limit on expanded nodes.
    Expanded,
    /// The limit on generated nodes.
    Generated,
    /// Nothing was found within the depth limit.
    Depth,
    /// The time limit.
    Time,
    /// The memory limit.
    Memory,
    /// A beam had no new successor. A solution may still exist.
    DiedOut,
    /// The heuristic gave a negative number or NaN, or the priority function NaN.
    BadEstimate,
    /// An action's cost was negative, infinite or NaN.
    BadCost,
}

impl Stop {
    /// The `reason` of a stopped result in JSON. That of a limit is its option's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cancelled => "interrupted",
            Self::Expanded => "max-expanded",
            Self::Generated => "max-generated",
            Self::Depth => "max-depth",
            Self::Time => "time-limit",
            Self::Memory => "memory",
            Self::DiedOut => "died-out",
            Self::BadEstimate => "bad-estimate",
            Self::BadCost => "bad-cost",
        }
    }

    pub(crate) fn message(self) -> Message {
        let limit = |cause: &str, field: Field| message![cause, " (", field, ")"];
        match self {
            Self::Cancelled => "interrupted".into(),
            Self::Expanded => limit("reached the limit on expanded nodes", Field::MaxExpanded),
            Self::Generated => limit("reached the limit on generated nodes", Field::MaxGenerated),
            Self::Depth => limit("no solution was found within the depth limit", Field::MaxDepth),
            Self::Time => limit("reached the time limit", Field::TimeLimit),
            Self::Memory => limit("reached the memory limit", Field::Memory),
            Self::DiedOut => {
                message!["the beam died out: no successor was new (try a greater ", Field::BeamWidth, ")"]
            }
            Self::BadEstimate => {
                "the heuristic gave a negative number or NaN, or the priority was NaN".into()
            }
            Self::BadCost => "an action's cost was negative, infinite or NaN".into(),
        }
    }
}

/// The `message` of a stopped result.
impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message().spelled(Spelling::Flags))
    }
}

impl std::error::Error for Stop {}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Error::stopped(stop.message())
    }
}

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
