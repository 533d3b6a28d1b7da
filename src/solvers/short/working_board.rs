//! A board being solved, with the moves so far. Each tile is named after its home.

use super::objective::Objective;
use crate::grid::{Direction, Size};
use crate::tiles::Board;

/// A rectangle of cells. `bottom` and `right` are just past it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        Self { top: 0, bottom: size.rows(), left: 0, right: size.cols() }
    }

    /// The least region that holds these rows and columns. There must be at least one.
    pub fn around(places: impl Iterator<Item = (usize, usize)>) -> Self {
        let empty = Self { top: usize::MAX, bottom: 0, left: usize::MAX, right: 0 };
        places.fold(empty, Self::with)
    }

    /// The least region that also holds this place.
    #[inline]
    pub fn with(self, (row, col): (usize, usize)) -> Self {
        let Self { top, bottom, left, right } = self;
        Self {
            top: top.min(row),
            bottom: bottom.max(row + 1),
            left: left.min(col),
            right: right.max(col + 1),
        }
    }

    /// With a margin on every side, as far as `outer` allows.
    pub fn widened(self, margin: usize, outer: Self) -> Self {
        Self {
            top: self.top.saturating_sub(margin).max(outer.top),
            bottom: (self.bottom + margin).min(outer.bottom),
            left: self.left.saturating_sub(margin).max(outer.left),
            right: (self.right + margin).min(outer.right),
        }
    }

    pub fn size(self) -> Size {
        Size::new(self.bottom - self.top, self.right - self.left).expect("a region lies on a tray")
    }

    pub fn holds(self, (row, col): (usize, usize)) -> bool {
        (self.top..self.bottom).contains(&row) && (self.left..self.right).contains(&col)
    }

    pub fn cells(self, tray: Size) -> impl Iterator<Item = usize> + Clone {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |col| row * tray.cols() + col))
    }
}

#[derive(Clone, Debug)]
pub(super) struct WorkingBoard {
    pub size: Size,
    /// By cell: the home of what lies there.
    pub homes: Vec<u16>,
    /// By home: the cell where its tile lies.
    pub cells: Vec<u16>,
    pub blank: usize,
    pub moves: Vec<Direction>,
    pub objective: Objective,
}

impl WorkingBoard {
    pub fn new(size: Size, homes: Vec<u16>, blank: usize) -> Self {
        let mut cells = vec![0; homes.len()];
        homes.iter().enumerate().for_each(|(cell, &home)| cells[usize::from(home)] = cell as u16);
        Self { size, homes, cells, blank, moves: Vec::new(), objective: Objective::Steps }
    }

    pub fn between(start: &Board, goal: &Board) -> Self {
        let homes = goal.cells_by_tile();
        Self::new(
            start.size(),
            start.tiles().iter().map(|&tile| homes[usize::from(tile)]).collect(),
            start.blank_cell(),
        )
    }

    /// The same puzzle from its other end: the goal is the start.
    pub fn reversed(&self) -> Self {
        let objective = self.objective.renamed(self.homes.iter().map(|&home| home.into()));
        Self { objective, ..Self::new(self.size, self.cells.clone(), self.blank_home()) }
    }

    pub fn blank_home(&self) -> usize {
        self.homes[self.blank].into()
    }

    /// The move must stay on the tray. One that undoes the last takes that off the list instead.
    #[inline]
    pub fn slide(&mut self, direction: Direction) {
        let (down, right) = direction.offset();
        let next = self.blank.wrapping_add_signed(down * self.size.cols() as isize + right);
        self.homes.swap(self.blank, next);
        self.cells[usize::from(self.homes[self.blank])] = self.blank as u16;
        self.cells[usize::from(self.homes[next])] = next as u16;
        self.blank = next;
        if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
            self.moves.push(direction);
        }
    }

    pub fn play(&mut self, moves: &[Direction]) {
        moves.iter().for_each(|&direction| self.slide(direction));
    }

    /// What these moves from here come to, by the objective.
    pub fn value(&self, moves: &[Direction]) -> f64 {
        let Objective::Cost { by_home, by_direction } = &self.objective else {
            return self.objective.length(moves) as f64;
        };
        let mut tray = Self::new(self.size, self.homes.clone(), self.blank);
        let step = |&direction: &Direction| {
            let freed = tray.blank;
            tray.slide(direction);
            by_home[usize::from(tray.homes[freed])] * by_direction[direction as usize]
        };
        moves.iter().map(step).sum()
    }

    pub fn manhattan(&self) -> usize {
        let tiles = self.homes.iter().enumerate().filter(|&(cell, _)| cell != self.blank);
        tiles.map(|(cell, &home)| self.size.distance(cell, home.into())).sum()
    }

    /// Whether the swaps that sort the tray and the blank's steps home have the same parity.
    pub fn is_solvable(&self) -> bool {
        let (mut homes, mut parity) = (self.homes.clone(), self.size.distance(self.blank, self.blank_home()));
        for cell in 0..homes.len() {
            while usize::from(homes[cell]) != cell {
                let home = homes[cell].into();
                homes.swap(cell, home);
                parity += 1;
            }
        }
        parity % 2 == 0
    }

    /// The least region with the blank and every misplaced tile of `within`, unless there is no such tile.
    pub fn disorder(&self, within: Region) -> Option<Region> {
        let mut misplaced =
            within.cells(self.size).filter(|&cell| usize::from(self.homes[cell]) != cell).peekable();
        misplaced.peek()?;
        Some(Region::around(misplaced.chain([self.blank]).map(|cell| self.size.place(cell))))
    }

    /// The region as a tray of its own. Its tiles' homes and the blank must lie in it.
    pub fn part(&self, region: Region) -> Self {
        let size = region.size();
        let inner = |cell: usize| {
            let (row, col) = self.size.place(cell);
            (row - region.top) * size.cols() + col - region.left
        };
        let homes = region.cells(self.size).map(|cell| inner(self.homes[cell].into()) as u16).collect();
        Self {
            objective: self.objective.renamed(region.cells(self.size)),
            ..Self::new(size, homes, inner(self.blank))
        }
    }
}
