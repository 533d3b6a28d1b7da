//! Reads a solution from a table that follows every tile, by walking downhill to the goal.

use crate::grid::{Direction, Length};
use crate::pdb::{Frame, Homes, Table};
use crate::runtime::{Counts, Limits, Stop};
use crate::solvers::{Ending, Finding, Statistics};

pub(super) fn descend(
    table: &Table,
    (frame, board): (&Frame, &Homes),
    limits: &Limits,
    mut statistics: Statistics,
) -> Finding<Vec<Direction>> {
    let (mut moves, mut stop, spent) = (Vec::with_capacity(40), None, &mut statistics.counts);
    table.descend(board, |step| {
        moves.push(frame.original_direction(step.direction));
        let counts = Counts { expanded: spent.expanded + 1, generated: spent.generated + step.tried };
        stop = stop.or(limits.exceeded_by(counts));
        if stop.is_none() {
            *spent = counts;
        }
    });
    (statistics.tables, statistics.max_frontier) = (Some("exact".into()), 1);
    let length = moves.len() as u64;
    let stop = limits.is_too_deep(length).then_some(Stop::Depth).or(stop);
    let ending = Ending::proved(stop.map_or(Ok(moves), Err));
    Finding::new(ending, Length::steps(length), statistics)
}
