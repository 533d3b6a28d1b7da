use std::num::NonZero;
use std::path::PathBuf;

use serde::Serialize;

use crate::error::{Error, Result};
use crate::search::Limits;

const MAX_THREADS: usize = 1024;

/// How to solve. The names are those of the command line's options.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Options {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) partition: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) threads: Option<usize>,
    #[serde(flatten)]
    pub(crate) limits: Limits,
    #[serde(skip)]
    pub(crate) cache: Option<PathBuf>,
}

impl Options {
    /// The tuned solver on every core, with no limit but the default one on memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Proves the answer shortest, however long that takes. Trays of up to 16 cells imply it.
    #[must_use]
    pub fn optimal(self, optimal: bool) -> Self {
        Self { optimal, ..self }
    }

    /// Uses exactly these pattern tables, such as `_aab/aabb/accb/cccb`, whatever is cached.
    /// Each letter marks the goal cells of one table's tiles, and `_` the blank's home.
    #[must_use]
    pub fn partition(self, partition: impl Into<String>) -> Self {
        Self { partition: Some(partition.into()), ..self }
    }

    /// Uses this many threads instead of every core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Gives up on a puzzle at these limits.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Keeps pattern tables here, instead of in `TAQUIN_CACHE` or the platform's cache folder.
    #[must_use]
    pub fn cache(self, folder: impl Into<PathBuf>) -> Self {
        Self { cache: Some(folder.into()), ..self }
    }

    /// Checks the options and fills in the defaults that a result must record.
    pub(crate) fn validated(self) -> Result<Self> {
        let threads = self.thread_count();
        if !(1..=MAX_THREADS).contains(&threads) {
            return Err(Error::usage(format!("--threads takes 1 to {MAX_THREADS}, not {threads}")));
        }
        Ok(self.threads(threads))
    }

    pub(crate) fn thread_count(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get))
    }
}
