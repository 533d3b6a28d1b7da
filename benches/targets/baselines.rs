//! What a programmer would do without taquin, on one thread. Every goal here has the blank first.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use pathfinding::prelude::{astar, idastar};
use taquin::Board;

use crate::{Result, Settings, boards};

/// The speed of plain IDA* with Manhattan distance, which stands for the machine's.
pub struct Yardstick {
    pub nodes_per_second: f64,
    /// Y: the time that Korf's 100 would take, scaled up from the easier ones.
    pub korf_seconds: Option<f64>,
}

impl Yardstick {
    pub fn measure(data: Option<&Path>) -> Result<Self> {
        let korf = data.map(boards::korf100).transpose()?;
        let easy = match &korf {
            Some(all) => all.iter().filter(|(_, nodes)| *nodes < 20_000_000).map(|it| it.0.clone()).collect(),
            None => easy_fifteens(100)?,
        };
        let mut speeds = [(); 3].map(|()| {
            let started = Instant::now();
            easy.iter().map(PlainSearch::nodes_to_solve).sum::<u64>() as f64 / started.elapsed().as_secs_f64()
        });
        speeds.sort_by(f64::total_cmp);
        let all_nodes = korf.map(|all| all.iter().map(|(_, nodes)| nodes).sum::<u64>());
        Ok(Self {
            nodes_per_second: speeds[1],
            korf_seconds: all_nodes.map(|nodes| nodes as f64 / speeds[1]),
        })
    }
}

pub fn easy_fifteens(count: usize) -> Result<Vec<Board>> {
    let mut scrambler = boards::scrambler(4)?;
    Ok((0..count).map(|_| scrambler.walk(50)).collect())
}

fn steps_home(cols: usize, tile: u16, cell: usize) -> usize {
    let home = usize::from(tile);
    if tile == 0 { 0 } else { (home / cols).abs_diff(cell / cols) + (home % cols).abs_diff(cell % cols) }
}

pub fn manhattan(cols: usize, tiles: &[u16]) -> usize {
    tiles.iter().enumerate().map(|(cell, &tile)| steps_home(cols, tile, cell)).sum()
}

/// Up, left, right, down, which is Korf's order.
fn neighbours(side: usize, cell: usize) -> [Option<usize>; 4] {
    let (row, col) = (cell / side, cell % side);
    [
        (row > 0).then(|| cell - side),
        (col > 0).then(|| cell - 1),
        (col + 1 < side).then(|| cell + 1),
        (row + 1 < side).then(|| cell + side),
    ]
}

struct PlainSearch {
    tiles: [u8; 16],
    /// By the blank's cell and the cell that it came from: where it can go, ended by [`NOWHERE`].
    onward: [[[u8; 8]; 16]; 16],
    /// By the blank's cell, a tile and that tile's cell: what sliding it adds to the estimate.
    changes: [[[i8; 16]; 16]; 16],
    nodes: u64,
}

const NOWHERE: u8 = 16;

impl PlainSearch {
    fn nodes_to_solve(board: &Board) -> u64 {
        use std::array::from_fn;
        let onward = |blank, previous| {
            let mut cells = neighbours(4, blank).into_iter().flatten().filter(|&cell| cell != previous);
            from_fn(|_| cells.next().map_or(NOWHERE, |cell| cell as u8))
        };
        let steps = |tile, cell| steps_home(4, tile as u16, cell) as i8;
        let mut search = Self {
            tiles: from_fn(|cell| board.tiles()[cell] as u8),
            onward: from_fn(|blank| from_fn(|previous| onward(blank, previous))),
            changes: from_fn(|blank| from_fn(|tile| from_fn(|cell| steps(tile, blank) - steps(tile, cell)))),
            nodes: 1,
        };
        let (estimate, (row, col)) = (manhattan(4, board.tiles()) as i32, board.blank());
        let (mut bound, blank) = (estimate, row * 4 + col);
        while estimate > 0 && !search.solves_within(bound, estimate, blank, blank) {
            bound += 2;
        }
        search.nodes
    }

    fn solves_within(&mut self, moves: i32, estimate: i32, blank: usize, previous: usize) -> bool {
        // The masks spare the bounds checks, which would make the machine look slower than it is.
        let blank = blank & 15;
        let mut cells = u64::from_le_bytes(self.onward[blank][previous & 15]);
        while cells as u8 != NOWHERE {
            let cell = cells as usize & 15;
            cells >>= 8;
            self.nodes += 1;
            let tile = self.tiles[cell];
            let estimate = estimate + i32::from(self.changes[blank][usize::from(tile & 15)][cell]);
            if estimate < moves {
                self.tiles[blank] = tile;
                if estimate == 0 || self.solves_within(moves - 1, estimate, cell, blank) {
                    return true;
                }
                self.tiles[cell] = tile;
            }
        }
        false
    }
}

pub fn pathfinding(settings: &Settings) -> Result {
    println!();
    if settings.wants("pathfinding A* 8-puzzles") {
        let sample: Vec<Board> = boards::uniform(3)?.take(2000).collect();
        let each = mean_seconds(&sample, |start: &[u16; 9]| {
            astar(start, successors, |tiles| manhattan(3, tiles), |tiles| tiles.is_sorted())
                .map(|found| found.1)
        });
        println!(
            "pathfinding's A*, from 2,000 uniform 8-puzzles: {:.1} s for all 181,440.",
            each * 181_440.0
        );
    }
    if settings.wants("classroom A* against pathfinding") {
        let sample: Vec<Board> = boards::uniform(3)?.take(1000).collect();
        let theirs = || {
            mean_seconds(&sample, |start: &[u16; 9]| {
                astar(start, successors, |tiles| manhattan(3, tiles), |tiles| tiles.is_sorted())
                    .map(|found| found.1)
            }) * sample.len() as f64
        };
        let mut pairs = Vec::new();
        for _ in 0..5 {
            pairs.push((theirs(), crate::classroom::astar_seconds(&sample)?));
        }
        pairs.sort_by(|one, other| (one.0 / one.1).total_cmp(&(other.0 / other.1)));
        let (theirs, ours) = pairs[2];
        let times = theirs / ours;
        println!(
            "A* on 1,000 8-puzzles: pathfinding {theirs:.3} s, taquin {ours:.3} s: {times:.1} times as fast (target 1)."
        );
    }
    if settings.wants("pathfinding IDA* 15-puzzles") {
        let sample = easy_fifteens(20)?;
        let each = mean_seconds(&sample, |start: &[u16; 16]| {
            idastar(start, successors, |tiles| manhattan(4, tiles), |tiles| tiles.is_sorted())
                .map(|found| found.1)
        });
        let file = boards::write(sample.iter().cloned())?;
        let path = file.path().to_string_lossy();
        let ours = crate::program::run_with_empty_cache(&["solve", "--goal=first", "--threads=1", &path])?;
        println!(
            "pathfinding's IDA* on 20 easy 15-puzzles: {:.3} s; taquin, one thread, empty cache: {:.3} s.",
            each * sample.len() as f64,
            ours.seconds
        );
    }
    Ok(())
}

fn successors<const CELLS: usize>(
    tiles: &[u16; CELLS],
) -> impl Iterator<Item = ([u16; CELLS], usize)> + use<CELLS> {
    let (tiles, blank) = (*tiles, tiles.iter().position(|&tile| tile == 0).expect("a board has a blank"));
    neighbours(CELLS.isqrt(), blank).into_iter().flatten().map(move |cell| {
        let mut next = tiles;
        next.swap(blank, cell);
        (next, 1)
    })
}

fn mean_seconds<const CELLS: usize>(boards: &[Board], solve: impl Fn(&[u16; CELLS]) -> Option<usize>) -> f64 {
    let started = Instant::now();
    for board in boards {
        black_box(
            solve(board.tiles().try_into().expect("the boards have this size")).expect("it is solvable"),
        );
    }
    started.elapsed().as_secs_f64() / boards.len() as f64
}
