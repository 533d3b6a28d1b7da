//! Writes the moves of blocks.

use super::{BlockMove, BlockPuzzle};
use crate::grid::Direction;

pub(crate) fn word(direction: Direction) -> &'static str {
    ["up", "down", "left", "right"][direction as usize]
}

impl BlockMove {
    /// Each straight run's direction and length.
    fn runs(&self) -> impl Iterator<Item = (Direction, usize)> {
        self.path.chunk_by(PartialEq::eq).map(|run| (run[0], run.len()))
    }

    /// `slide A down 2 then right`
    pub(crate) fn in_words(&self) -> String {
        let run = |(way, length)| {
            if length == 1 { word(way).to_owned() } else { format!("{} {length}", word(way)) }
        };
        format!("slide {} {}", self.block, self.runs().map(run).collect::<Vec<_>>().join(" then "))
    }
}

impl BlockPuzzle {
    /// `row col newrow newcol` of a block's first cell, from 0, for each straight run of these legal moves.
    pub(crate) fn berkeley_lines<E>(
        &self,
        moves: &[BlockMove],
        mut take: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let tray = &self.0;
        let first_cells = tray.blocks.iter().filter_map(|block| {
            let cell = tray.shapes[block.shape].cells(tray.size, block.place).next()?;
            Some((block.name.as_str(), tray.size.place(cell)))
        });
        let mut places: std::collections::HashMap<_, _> = first_cells.collect();
        for action in moves {
            let Some(place) = places.get_mut(action.block.as_str()) else { break };
            for (way, length) in action.runs() {
                let ((row, col), (down, right)) = (*place, way.offset());
                *place = (
                    row.saturating_add_signed(down * length as isize),
                    col.saturating_add_signed(right * length as isize),
                );
                take(&format!("{row} {col} {} {}", place.0, place.1))?;
            }
        }
        Ok(())
    }
}
