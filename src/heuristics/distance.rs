//! For blocks: the moves that the goal's blocks need on an otherwise empty tray.
//!
//! Each target that is not met needs a block of its own to get there, so the distances add up.
//! [`BlockEstimator`] works it out, since the tuned solver needs it too.

use super::descriptor::{Descriptor, Measure};
use crate::blocks::BlockEstimator;
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "distance",
    aliases: &[],
    title: "Distance",
    summary: "h is the moves that the goal's blocks would need on an otherwise empty tray.",
    // It is only admissible where one block could fill either of two targets.
    guarantee: Guarantee::Consistent,
    measure: Measure::Blocks(BlockEstimator::distance),
    adapted: None,
};
