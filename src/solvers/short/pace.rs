//! Gives the drift and the sweep their widths, and keeps them within the limits.

use super::effort::{self, Effort, Share};
use super::local_beam::{self, LocalBeam, STRIDE, Score};
use crate::grid::Size;
use crate::runtime::Counts;
use crate::runtime::clock::Instant;

/// Beyond this the states leave the cache, so each takes longer, and little is gained.
const WIDEST_UNTIMED: u64 = 1500;
/// A narrower drift is little better than filling lines.
const NARROWEST: usize = 6;

pub(super) struct Pace {
    share: Share,
    /// About how many moves the whole pass has, and how many it has made.
    layers: usize,
    depth: usize,
    started: Instant,
    spent: Counts,
    widest: usize,
}

impl Pace {
    pub fn new(size: Size, share: Share, layers: usize, effort: &Effort) -> Self {
        // Half of the memory is left for the moves and the tray's own lists.
        let fitting = effort.memory / 2 / local_beam::bytes_a_state(size) as u64;
        let widest = fitting.clamp(1, local_beam::WIDEST as u64) as usize;
        Self {
            share,
            layers: layers.max(1),
            depth: 0,
            started: Instant::now(),
            spent: Counts::default(),
            widest,
        }
    }

    /// Advances the beam, at the width of `least` or more if memory allows, and returns that width.
    /// It does nothing once a limit is met.
    pub fn advance(
        &mut self,
        beam: &mut LocalBeam,
        least: usize,
        score: &impl Score,
        effort: &mut Effort,
    ) -> Option<usize> {
        let affordable = match self.share {
            Share::Work(work) => (work / self.layers as u64).min(WIDEST_UNTIMED) as usize,
            // The sweep comes last and its states take longer, so some time is kept back for it.
            Share::Until(end) => effort::paced(
                self.started.elapsed(),
                self.spent,
                end,
                self.layers + self.layers / 8,
                self.depth,
            ),
        };
        let width = affordable.max(NARROWEST).max(least).min(self.widest);
        effort.allows(beam.most_work(width)).ok()?;
        beam.advance(width, score);
        let counts = std::mem::take(&mut beam.counts);
        (self.depth, effort.widest) = (self.depth + STRIDE, effort.widest.max(width as u64));
        self.spent += counts;
        effort.counts += counts;
        if (self.spent.expanded - counts.expanded) >> 16 != self.spent.expanded >> 16 {
            effort.repeat_report();
        }
        Some(width)
    }

    /// The share of the beam that takes the last corner.
    pub fn share_for_the_rest(&self) -> Share {
        Share::Work(match self.share {
            Share::Work(work) => work / 32,
            Share::Until(end) => ((effort::seconds_until(end) * 2e6) as u64).min(self.spent.expanded / 32),
        })
    }
}
