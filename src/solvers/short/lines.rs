//! The constructive solver, which always finishes: it fills an outer row or column, and forgets it.
//!
//! Each tile is walked home with the blank circling it. The last two of a line cannot go in one after
//! the other, so both are brought to the corner, where a tiny search puts them in together.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::working_board::{Region, WorkingBoard};
use crate::grid::Direction;

/// How far from the line that is being filled, and how far along it.
type Place = (usize, usize);

/// The sides that can be filled next: they leave two lines, and do not hold the blank's home.
pub(super) fn open_sides(tray: &WorkingBoard, region: Region) -> impl Iterator<Item = Direction> + use<> {
    let home = tray.size.place(tray.blank_home());
    Direction::ALL.into_iter().filter(move |&side| depth(region, side) > 2 && !line(region, side).holds(home))
}

fn depth(region: Region, side: Direction) -> usize {
    if side.is_vertical() { region.bottom - region.top } else { region.right - region.left }
}

/// The outer line on one side.
pub(super) fn line(region: Region, side: Direction) -> Region {
    match side {
        Direction::Up => Region { bottom: region.top + 1, ..region },
        Direction::Down => Region { top: region.bottom - 1, ..region },
        Direction::Left => Region { right: region.left + 1, ..region },
        Direction::Right => Region { left: region.right - 1, ..region },
    }
}

/// Fills the shortest open line and returns the rest of the region, or solves the last four cells.
pub(super) fn fill_next(tray: &mut WorkingBoard, region: Region) -> Option<Region> {
    match open_sides(tray, region).min_by_key(|&side| std::cmp::Reverse(depth(region, side))) {
        Some(side) => Some(fill(tray, region, side)),
        None => {
            turn_last_square(tray, region);
            None
        }
    }
}

/// Every board of a 2x2 lies on one cycle of twelve, so the goal is within six moves one way round.
fn turn_last_square(tray: &mut WorkingBoard, region: Region) {
    let is_solved = |tray: &WorkingBoard| tray.disorder(region).is_none();
    let turn = |tray: &WorkingBoard, clockwise: bool| {
        let (row, col) = tray.size.place(tray.blank);
        let (is_top, is_left) = (row == region.top, col == region.left);
        match (is_top == is_left) == clockwise {
            true => {
                if is_left {
                    Direction::Right
                } else {
                    Direction::Left
                }
            }
            false => {
                if is_top {
                    Direction::Down
                } else {
                    Direction::Up
                }
            }
        }
    };
    for clockwise in std::iter::repeat_n(true, 6).chain(std::iter::repeat_n(false, 12)) {
        if !is_solved(tray) {
            tray.slide(turn(tray, clockwise));
        }
    }
}

/// Fills the line on an open side, and returns the rest of the region.
pub(super) fn fill(tray: &mut WorkingBoard, region: Region, side: Direction) -> Region {
    // It starts at the end nearer the blank, so that successive lines go back and forth.
    let (row, col) = tray.size.place(tray.blank);
    let along = match side.is_vertical() {
        true => {
            if 2 * col < region.left + region.right {
                Direction::Right
            } else {
                Direction::Left
            }
        }
        false => {
            if 2 * row < region.top + region.bottom {
                Direction::Down
            } else {
                Direction::Up
            }
        }
    };
    let corner = line(line(region, side), along.opposite());
    let extent = (depth(region, side), depth(region, along));
    Filler {
        tray,
        corner: (corner.top, corner.left),
        inward: side.opposite(),
        along,
        extent,
        filled: 0,
        held: None,
    }
    .run();
    match side {
        Direction::Up => Region { top: region.top + 1, ..region },
        Direction::Down => Region { bottom: region.bottom - 1, ..region },
        Direction::Left => Region { left: region.left + 1, ..region },
        Direction::Right => Region { right: region.right - 1, ..region },
    }
}

/// Sees the region turned so that the line is its top row, and is filled from the left.
struct Filler<'a> {
    tray: &'a mut WorkingBoard,
    corner: (usize, usize),
    inward: Direction,
    along: Direction,
    extent: Place,
    /// The cells of the line that are done.
    filled: usize,
    /// One more place that must not be disturbed.
    held: Option<Place>,
}

impl Filler<'_> {
    fn run(&mut self) {
        let last = self.extent.1 - 1;
        while self.filled < last - 1 {
            let home = (0, self.filled);
            self.bring(self.cell(home), home, |place| place == home);
            self.filled += 1;
        }
        let homes = [(0, last - 1), (0, last)];
        let tiles = homes.map(|home| self.cell(home));
        if tiles.map(|tile| self.place_of(tile)) == homes {
            return;
        }
        let in_corner = |place: Place| place.0 < 3 && place.1 >= last - 1;
        self.bring(tiles[0], (0, last), |place| place == (0, last));
        self.held = Some((0, last));
        self.bring(tiles[1], (1, last), in_corner);
        let second = self.place_of(tiles[1]);
        self.search_for_blank(second, in_corner);

        let start = [self.blank(), (0, last), second];
        let moved = |[blank, first, second]: [Place; 3], way| {
            let next = self.step(blank, way).filter(|&next| in_corner(next))?;
            let pushed = |tile| if tile == next { blank } else { tile };
            Some([next, pushed(first), pushed(second)])
        };
        let way = shortest_way(start, moved, |places| places[1..] == homes);
        self.tray.play(&way);
    }

    fn cell(&self, (depth, along): Place) -> usize {
        let (inward, onward) = (self.inward.offset(), self.along.offset());
        let row = self.corner.0.wrapping_add_signed(inward.0 * depth as isize + onward.0 * along as isize);
        let col = self.corner.1.wrapping_add_signed(inward.1 * depth as isize + onward.1 * along as isize);
        row * self.tray.size.cols() + col
    }

    fn place(&self, cell: usize) -> Place {
        let (row, col) = self.tray.size.place(cell);
        let (down, across) = (row.abs_diff(self.corner.0), col.abs_diff(self.corner.1));
        if self.inward.is_vertical() { (down, across) } else { (across, down) }
    }

    fn place_of(&self, tile: usize) -> Place {
        self.place(self.tray.cells[tile].into())
    }

    fn blank(&self) -> Place {
        self.place(self.tray.blank)
    }

    /// The next place in a direction, if it is in the region and not yet done.
    #[inline]
    fn step(&self, (depth, along): Place, way: Direction) -> Option<Place> {
        let next = match way {
            _ if way == self.inward => (depth + 1, along),
            _ if way == self.along => (depth, along + 1),
            _ if way == self.inward.opposite() => (depth.wrapping_sub(1), along),
            _ => (depth, along.wrapping_sub(1)),
        };
        (next.0 < self.extent.0 && next.1 < self.extent.1 && (next.0 > 0 || next.1 >= self.filled))
            .then_some(next)
    }

    /// Walks a tile towards `target` until it has `arrived`. Of two ways it takes the one nearer the blank,
    /// which makes it zigzag at three moves a step instead of five.
    fn bring(&mut self, tile: usize, target: Place, arrived: impl Fn(Place) -> bool) {
        let mut place = self.place_of(tile);
        while !arrived(place) {
            let blank = self.blank();
            let steps = Direction::ALL.into_iter().filter_map(|way| Some((way, self.step(place, way)?)));
            let (way, next) = (steps.filter(|&(_, next)| distance(next, target) < distance(place, target)))
                .min_by_key(|&(_, next)| {
                    (distance(blank, next), next.0.abs_diff(target.0).max(next.1.abs_diff(target.1)))
                })
                .expect("the cells that are done never bar every way home");
            self.walk_blank(place, next);
            self.tray.slide(way.opposite());
            place = next;
        }
    }

    /// Heads straight for `target` round `tile`, and searches only if that takes too long.
    fn walk_blank(&mut self, tile: Place, target: Place) {
        let (mut blank, mut back) = (self.blank(), None);
        for _ in 0..distance(blank, target) + 2 {
            if blank == target {
                return;
            }
            let steps = Direction::ALL.into_iter().filter_map(|way| Some((way, self.step(blank, way)?)));
            let open =
                steps.filter(|&(way, next)| Some(way) != back && next != tile && Some(next) != self.held);
            // Between equals it keeps out of the tile's row and column, where the tile could be in the way.
            let rank = |next: Place| {
                (distance(next, target), next != target && (next.0 == tile.0 || next.1 == tile.1))
            };
            let Some((way, next)) = open.min_by_key(|&(_, next)| rank(next)) else { break };
            self.tray.slide(way);
            (blank, back) = (next, Some(way.opposite()));
        }
        self.search_for_blank(tile, |place| place == target);
    }

    fn search_for_blank(&mut self, tile: Place, arrived: impl Fn(Place) -> bool) {
        let moved =
            |place, way| self.step(place, way).filter(|&next| next != tile && Some(next) != self.held);
        let way = shortest_way(self.blank(), moved, arrived);
        self.tray.play(&way);
    }
}

fn distance(from: Place, to: Place) -> usize {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}

fn shortest_way<S: Copy + Eq + std::hash::Hash>(
    start: S,
    moved: impl Fn(S, Direction) -> Option<S>,
    arrived: impl Fn(S) -> bool,
) -> Vec<Direction> {
    if arrived(start) {
        return Vec::new();
    }
    let (mut arrivals, mut queue) = (HashMap::<S, (S, Direction)>::new(), VecDeque::from([start]));
    let end = loop {
        let state = queue.pop_front().expect("a region of three lines or more leaves the blank a way");
        if arrived(state) {
            break state;
        }
        for way in Direction::ALL {
            queue.extend(
                moved(state, way)
                    .filter(|&next| next != start && arrivals.try_insert(next, (state, way)).is_ok()),
            );
        }
    };
    let mut way: Vec<_> = std::iter::successors(arrivals.get(&end), |(before, _)| arrivals.get(before))
        .map(|step| step.1)
        .collect();
    way.reverse();
    way
}
