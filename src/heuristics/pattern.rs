//! Additive pattern databases: the tiles are split into groups, and a table for each group holds the fewest
//! moves of its own tiles that bring them home.
//!
//! No move is counted by two tables, so their sum is admissible. The tables know the region of the blank,
//! which makes it consistent too.
//!
//! Korf and Felner, "Disjoint pattern database heuristics", 2002.

use super::descriptor::{Descriptor, Measure, Tables, ToGoal};
use crate::error::Result;
use crate::pdb::Lookup;
use crate::search::Guarantee;
use crate::tiles::{Board, Packed};

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "pattern",
    aliases: &[],
    title: "Pattern database",
    summary: "h adds up the exact moves that separate groups of tiles need, from tables.",
    guarantee: Guarantee::Consistent,
    measure: Measure::WholeGoal {
        fits: Packed::fits,
        needs: "up to 16 cells",
        prepare,
        // A table says nothing sound of a board that cannot reach its goal, and only one goal may be reachable.
        with_several_goals: Guarantee::Admissible,
    },
    adapted: None,
};

fn prepare(goal: &Board, tables: &mut Tables) -> Result<ToGoal> {
    let lookup = Lookup::new(goal, tables(goal)?);
    Ok(Box::new(move |tiles| lookup.sum(tiles) as f64))
}
