//! A goal as the heuristics see it under costs, multi-tile moves or repeated tiles.

use std::sync::Arc;

use super::target::Place;
use crate::grid::{Direction, Metric, Size};
use crate::tiles::{Costs, TilePuzzle};

/// What is needed along each axis, in cost or in steps: first up and down, then sideways.
pub(super) type ByAxis = [f64; 2];

/// What a board's tiles need to get home.
pub(super) struct Needs {
    pub by_axis: ByAxis,
    /// Along both together. It can exceed their sum, where a tile has one home in its row and another in its column.
    in_all: f64,
}

pub(super) struct Variant {
    pub size: Size,
    /// Without costs of its own, every step costs 1.
    pub costs: Arc<Costs>,
    /// By tile: each cell where it counts as home. The blank has none.
    homes: Vec<Homes>,
    /// Whether estimates count runs of the blank.
    counts_runs: bool,
}

#[derive(Clone)]
enum Homes {
    Cells(Arc<[Place]>),
    /// The corners of the box round them, which stands for too many to go through at every node.
    Within(Place, Place),
}

impl Homes {
    const MOST_LISTED: usize = 64;

    fn new(places: Vec<Place>) -> Self {
        let corner = |pick: fn(u8, u8) -> u8| {
            places.iter().fold(places[0], |corner, place| (pick(corner.0, place.0), pick(corner.1, place.1)))
        };
        match places.len() > Self::MOST_LISTED {
            true => Self::Within(corner(u8::min), corner(u8::max)),
            false => Self::Cells(places.into()),
        }
    }

    fn is_empty(&self) -> bool {
        matches!(self, Self::Cells(homes) if homes.is_empty())
    }
}

impl Variant {
    /// One for each of the partial boards that make up the puzzle's goal.
    pub fn all(puzzle: &TilePuzzle) -> Vec<Self> {
        let size = puzzle.start().size();
        let costs = Arc::new(puzzle.costs().cloned().unwrap_or_else(|| Costs::unit(size.cells())));
        let counts_runs = puzzle.metric() == Metric::Slide && puzzle.costs().is_none();
        let variant = |cells: Vec<Option<u16>>| {
            let place = |tile: &u16| {
                cells[usize::from(*tile)].filter(|_| *tile != 0).map(|cell| size.place(cell.into()))
            };
            let homes_of = |tiles: &[u16]| {
                Homes::new(tiles.iter().filter_map(place).map(|(row, col)| (row as u8, col as u8)).collect())
            };
            let tiles = (0..size.cells()).map(|tile| tile as u16);
            let homes = match puzzle.repeats() {
                Some(labels) => {
                    let by_class: Vec<_> = labels.members().iter().map(|tiles| homes_of(tiles)).collect();
                    tiles.map(|tile| by_class[usize::from(labels.class(tile))].clone()).collect()
                }
                None => tiles.map(|tile| homes_of(&[tile])).collect(),
            };
            Self { size, costs: Arc::clone(&costs), homes, counts_runs }
        };
        puzzle.targets().unwrap_or_default().into_iter().map(variant).collect()
    }

    /// The home of a tile that has exactly one.
    pub fn only_home(&self, tile: u16) -> Option<Place> {
        match &self.homes[usize::from(tile)] {
            Homes::Cells(homes) if homes.len() == 1 => Some(homes[0]),
            _ => None,
        }
    }

    /// Each tile that has a home, with its place.
    pub fn placed<'a>(&'a self, tiles: &'a [u16]) -> impl Iterator<Item = (u16, Place)> + 'a {
        let placed = tiles.iter().enumerate().filter(|&(_, &tile)| !self.homes[usize::from(tile)].is_empty());
        placed
            .map(|(cell, &tile)| (tile, self.size.place(cell)))
            .map(|(tile, (row, col))| (tile, (row as u8, col as u8)))
    }

    /// The least `measure` of the tile's way to any of its homes.
    pub fn nearest(&self, tile: u16, place: Place, measure: impl Fn(ByAxis) -> f64) -> f64 {
        let way =
            |home: &Place| (i32::from(home.0) - i32::from(place.0), i32::from(home.1) - i32::from(place.1));
        let to = |home: &Place| measure(self.costs.travel(tile, way(home)));
        match &self.homes[usize::from(tile)] {
            Homes::Cells(homes) => homes.iter().map(to).fold(f64::INFINITY, f64::min),
            Homes::Within(low, high) => to(&(place.0.clamp(low.0, high.0), place.1.clamp(low.1, high.1))),
        }
    }

    /// What the tiles need to reach their nearest homes.
    pub fn distances(&self, tiles: &[u16]) -> Needs {
        let sum = |measure: fn(ByAxis) -> f64| {
            self.placed(tiles).map(|(tile, place)| self.nearest(tile, place, measure)).sum::<f64>()
        };
        let in_all = sum(|way| way[0] + way[1]);
        // Runs along the two axes are counted apart, so each axis must have its own least.
        let by_axis = if self.counts_runs { [sum(|way| way[0]), sum(|way| way[1])] } else { [in_all, 0.0] };
        Needs { by_axis, in_all }
    }

    /// The cost for a tile to step out of its row (`axis` 0) or its column, and back.
    pub fn detour(&self, tile: u16, axis: usize) -> f64 {
        let way = [Direction::Up, Direction::Left][axis];
        self.costs.step(tile, way) + self.costs.step(tile, way.opposite())
    }

    /// The cheapest step of a tile.
    pub fn cheapest_step(&self, tile: u16) -> f64 {
        Direction::ALL.into_iter().map(|way| self.costs.step(tile, way)).fold(f64::INFINITY, f64::min)
    }

    /// The estimate for these needs. A run along a line of n cells makes at most n - 1 steps.
    pub fn total(&self, Needs { by_axis: [vertical, sideways], in_all }: Needs) -> f64 {
        if !self.counts_runs {
            return vertical + sideways;
        }
        let runs = |steps: f64, line: usize| (steps / (line - 1) as f64).ceil();
        let apart = runs(vertical, self.size.rows()) + runs(sideways, self.size.cols());
        apart.max(self.total_on_any_axis(in_all).ceil())
    }

    /// The estimate for a need that may be met along either axis.
    pub fn total_on_any_axis(&self, need: f64) -> f64 {
        let longest_run = self.size.rows().max(self.size.cols()) - 1;
        if self.counts_runs { need / longest_run as f64 } else { need }
    }
}
