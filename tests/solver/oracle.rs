//! Two plain searches that share no code with the solver.

use std::collections::HashSet;

use taquin::{Board, Size, TilePuzzle};

fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let (row, col, cols) = (cell / size.cols(), cell % size.cols(), size.cols());
    let up = (row > 0).then(|| cell - cols);
    let down = (row + 1 < size.rows()).then(|| cell + cols);
    let left = (col > 0).then(|| cell - 1);
    let right = (col + 1 < cols).then(|| cell + 1);
    [up, down, left, right].into_iter().flatten()
}

/// Every `stride`th board that can reach the goal, with its distance, breadth first. The farthest is last.
pub fn distances(goal: &Board, stride: usize) -> Vec<(Board, u64)> {
    let size = goal.size();
    let mut first = [u8::MAX; 10];
    first.iter_mut().zip(goal.tiles()).for_each(|(cell, &tile)| *cell = tile as u8);
    let mut reached = HashSet::from([first]);
    let mut queue = vec![(first, 0)];
    let mut expanded = 0;
    while let Some(&(tiles, distance)) = queue.get(expanded) {
        expanded += 1;
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        for cell in neighbours(size, blank) {
            let mut next = tiles;
            next.swap(blank, cell);
            if reached.insert(next) {
                queue.push((next, distance + 1));
            }
        }
    }
    let widen =
        |tiles: &[u8]| tiles[..size.cells()].iter().map(|&tile| u16::from(tile)).collect::<Vec<u16>>();
    let sample = queue.iter().rev().step_by(stride).rev();
    sample.map(|(tiles, distance)| (Board::new(size, widen(tiles)).unwrap(), *distance)).collect()
}

/// The optimal length of a solvable puzzle, by IDA* with Manhattan distance.
pub fn shortest(puzzle: &TilePuzzle) -> u64 {
    let (size, tiles) = (puzzle.start().size(), puzzle.start().tiles().to_vec());
    let homes =
        (0..size.cells()).map(|tile| puzzle.goal_board().unwrap().find(tile as u16).unwrap()).collect();
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let mut search = Search { size, tiles, homes };
    let estimate = search.tiles.iter().enumerate().map(|(cell, &tile)| search.steps_home(tile, cell)).sum();
    (estimate..).find(|&bound| search.solves_within(bound, estimate, blank, blank)).unwrap() as u64
}

struct Search {
    size: Size,
    tiles: Vec<u16>,
    homes: Vec<(usize, usize)>,
}

impl Search {
    fn steps_home(&self, tile: u16, cell: usize) -> usize {
        let ((row, col), cols) = (self.homes[usize::from(tile)], self.size.cols());
        if tile == 0 { 0 } else { row.abs_diff(cell / cols) + col.abs_diff(cell % cols) }
    }

    fn solves_within(&mut self, moves: usize, estimate: usize, blank: usize, previous: usize) -> bool {
        if estimate == 0 || estimate > moves {
            return estimate == 0;
        }
        neighbours(self.size, blank).filter(|&cell| cell != previous).any(|cell| {
            let tile = self.tiles[cell];
            let estimate = estimate + self.steps_home(tile, blank) - self.steps_home(tile, cell);
            self.tiles.swap(blank, cell);
            let solves = self.solves_within(moves - 1, estimate, cell, blank);
            self.tiles.swap(blank, cell);
            solves
        })
    }
}
