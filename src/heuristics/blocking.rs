//! For blocks: the distance, plus 1 for each other block that must get out of the way.
//!
//! A block that has no target, and lies on a cell which every way to a target crosses, must move at least once.
//! [`BlockEstimator`] works it out, since the tuned solver needs it too.

use super::descriptor::{Descriptor, Measure};
use crate::blocks::BlockEstimator;
use crate::search::Guarantee;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "blocking",
    aliases: &[],
    title: "Blocking",
    summary: "h is the moves needed on an empty tray, plus 1 for each block that must get out of the way.",
    // It is only admissible where one block could fill either of two targets.
    guarantee: Guarantee::Consistent,
    measure: Measure::Blocks(BlockEstimator::blocking),
    adapted: None,
};
