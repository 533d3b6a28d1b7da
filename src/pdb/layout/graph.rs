//! The moves between the slots of a layout, and what each does to a rank.

use super::Layout;
use super::rotation::Rotation;
use crate::pdb::MAX_TILES;
use crate::pdb::cells::position;
use crate::pdb::order::Orders;

/// A move into a slot, from a slot of the other colour.
#[derive(Clone, Copy, Debug)]
pub(in crate::pdb) struct Edge(u32);

impl Edge {
    const ROTATIONS: usize = MAX_TILES * MAX_TILES;

    /// The slot's index among those of its colour.
    #[inline(always)]
    pub fn source(self) -> usize {
        self.0 as usize / Self::ROTATIONS
    }

    /// The positions in the order that the tile leaves and takes, as an index into the rotations.
    #[inline(always)]
    pub fn rotation(self) -> usize {
        self.0 as usize % Self::ROTATIONS
    }
}

/// Each move changes a slot's colour, so the slots form two halves.
#[derive(Debug)]
pub(in crate::pdb) struct Graph {
    /// Each slot's colour, and its index in that half.
    pub places: Vec<(u8, u32)>,
    pub halves: [Edges; 2],
    pub rotations: Vec<Rotation>,
}

/// The moves into each slot of one colour.
#[derive(Debug)]
pub(in crate::pdb) struct Edges {
    edges: Vec<Edge>,
    firsts: Vec<u32>,
}

impl Edges {
    pub fn slots(&self) -> usize {
        self.firsts.len() - 1
    }

    #[inline(always)]
    pub fn of_slot(&self, index: usize) -> &[Edge] {
        &self.edges[self.firsts[index] as usize..self.firsts[index + 1] as usize]
    }
}

impl Graph {
    pub fn new(layout: &Layout) -> Self {
        let mut sizes = [0, 0];
        let place = |(set, _)| {
            let colour = layout.masks.colour(set);
            sizes[colour] += 1;
            (colour as u8, sizes[colour] - 1)
        };
        let places: Vec<(u8, u32)> = layout.slots().map(place).collect();
        let mut halves = [(); 2].map(|()| Edges { edges: Vec::new(), firsts: vec![0] });
        let mut is_used = [false; Edge::ROTATIONS];
        for ((set, region), &(colour, _)) in layout.slots().zip(&places) {
            let half = &mut halves[usize::from(colour)];
            for (free, tile) in layout.masks.moves(set, region) {
                let source = set ^ 1 << free ^ 1 << tile;
                let rotation = position(source, free) * MAX_TILES + position(set, tile);
                is_used[rotation] = true;
                let index = places[layout.slot_of(source, tile)].1;
                half.edges.push(Edge(index * Edge::ROTATIONS as u32 + rotation as u32));
            }
            half.firsts.push(half.edges.len() as u32);
        }

        let orders = Orders::new(layout.tiles());
        let rotation = |index: usize| {
            let (from, to) = (index / MAX_TILES, index % MAX_TILES);
            if from != to && is_used[index] {
                Rotation::new(orders.rotation(from, to))
            } else {
                Rotation::None
            }
        };
        Self { places, halves, rotations: (0..Edge::ROTATIONS).map(rotation).collect() }
    }
}
