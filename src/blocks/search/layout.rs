//! States as differences from the start, and a grid that shows one at a time.

use std::sync::Arc;

use super::{Geometry, Piece};

/// Where the blocks lie, without telling interchangeable ones apart.
/// [`BlockProblem::arrangement`](super::BlockProblem::arrangement) shows one.
///
/// See [`problems`](crate::problems) for an example.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockLayout(
    /// In order, the pieces that are either here or at the start, but not both.
    Box<[Piece]>,
);

impl BlockLayout {
    pub(super) fn differences(&self) -> &[Piece] {
        &self.0
    }

    /// The layout with each of these pieces added if it is absent, and else taken away. They must be in order.
    pub(super) fn toggled(&self, pieces: &[Piece]) -> Self {
        let mut merged = Vec::with_capacity(self.0.len() + pieces.len());
        let mut rest = &self.0[..];
        for &piece in pieces {
            let (before, after) = rest.split_at(rest.partition_point(|&other| other < piece));
            merged.extend_from_slice(before);
            rest = after.strip_prefix(&[piece]).unwrap_or_else(|| {
                merged.push(piece);
                after
            });
        }
        merged.extend_from_slice(rest);
        Self(merged.into())
    }

    pub(super) fn moved(&self, from: Piece, to: Piece) -> Self {
        self.toggled(&[from.min(to), from.max(to)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Free,
    Wall,
    Piece(Piece),
}

/// What covers each cell in one layout. Changing the layout costs only the pieces that differ.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    geometry: Arc<Geometry>,
    layout: BlockLayout,
    covers: Vec<Cover>,
}

impl Grid {
    pub fn new(geometry: &Arc<Geometry>) -> Self {
        let covers =
            geometry.tray().walls.iter().map(|&wall| if wall { Cover::Wall } else { Cover::Free }).collect();
        let mut grid = Self { geometry: Arc::clone(geometry), layout: BlockLayout::default(), covers };
        geometry.start.iter().for_each(|&piece| grid.paint(piece, Cover::Piece(piece)));
        grid
    }

    pub fn show(&mut self, layout: &BlockLayout) {
        if self.layout == *layout {
            return;
        }
        let changes = self.layout.toggled(&layout.0);
        let (leaving, coming): (Vec<Piece>, Vec<Piece>) =
            changes.0.iter().partition(|&&piece| self.has(piece));
        leaving.into_iter().for_each(|piece| self.paint(piece, Cover::Free));
        coming.into_iter().for_each(|piece| self.paint(piece, Cover::Piece(piece)));
        self.layout = layout.clone();
    }

    fn paint(&mut self, piece: Piece, cover: Cover) {
        self.geometry.cells(piece).for_each(|cell| self.covers[cell] = cover);
    }

    pub fn cover(&self, cell: usize) -> Cover {
        self.covers[cell]
    }

    pub fn piece_at(&self, cell: usize) -> Option<Piece> {
        if let Cover::Piece(piece) = self.covers[cell] { Some(piece) } else { None }
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.geometry.cells(piece).next().and_then(|cell| self.piece_at(cell)) == Some(piece)
    }

    /// The pieces on show, of those that `at_start` lists and those that have come since.
    pub fn present(&self, at_start: impl Iterator<Item = Piece>) -> impl Iterator<Item = Piece> {
        at_start.chain(self.layout.0.iter().copied()).filter(|&piece| self.has(piece))
    }
}
