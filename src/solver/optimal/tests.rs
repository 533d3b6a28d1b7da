use std::collections::{HashMap, HashSet};

use super::automaton::{Automaton, INDEX_BITS, STEP_BITS};
use super::*;
use crate::grid::Size;
use crate::{Goal, Scrambler, Solver, TilePuzzle};

/// IDA* with Manhattan distance, which shares nothing with the solver.
fn plain_length(start: &Board, goal: &Board) -> u64 {
    fn within(board: &mut Board, goal: &Board, moves: u64, undo: Option<Direction>) -> bool {
        let estimate = board.manhattan(goal);
        estimate == 0
            || estimate <= moves
                && Direction::ALL.into_iter().filter(|&way| Some(way) != undo).any(|way| {
                    board.slide(way).is_some() && {
                        let found = within(board, goal, moves - 1, Some(way.opposite()));
                        board.slide(way.opposite());
                        found
                    }
                })
    }
    (0..).find(|&moves| within(&mut start.clone(), goal, moves, None)).unwrap()
}

/// Walked boards match plain IDA* in every tier, and uniform ones have one length in all.
fn check_every_tier(rows: usize, cols: usize, home: usize, uniform: usize) {
    let size = Size::new(rows, cols).unwrap();
    let mut tiles = Scrambler::new(size, &Goal::Last, home as u64).unwrap().uniform().tiles().to_vec();
    tiles.retain(|&tile| tile != 0);
    tiles.insert(home, 0);
    let goal = Board::new(size, tiles).unwrap();
    let mut scrambler = Scrambler::new(size, &goal.clone().into(), 1).unwrap();
    let mut starts: Vec<Board> = (0..38).step_by(3).map(|moves| scrambler.walk(moves)).collect();
    let mut lengths: HashMap<_, _> =
        starts.iter().map(|start| (start.clone(), plain_length(start, &goal))).collect();
    starts.extend((0..uniform).map(|_| scrambler.uniform()));

    let (frame, cache) = (Frame::of(&goal), tempfile::tempdir().unwrap());
    for tier in Tier::all(frame.size, frame.blank) {
        let partition = tier.partition.drawn_from(&frame, size);
        let solver = Solver::new(Options::new().partition(&partition).cache(cache.path())).unwrap();
        for start in &starts {
            let outcome = solver.solve(TilePuzzle::new(start.clone(), goal.clone()).unwrap());
            let length = outcome.length().unwrap();
            assert_eq!(length, *lengths.entry(start.clone()).or_insert(length), "{start} with {partition}");
            assert_eq!(outcome.tables(), Some(partition.as_str()));
        }
    }
}

#[test]
fn every_4x4_tier_is_optimal() {
    for corner_edge_or_inside in [12, 7, 9] {
        check_every_tier(4, 4, corner_edge_or_inside, 6);
    }
}

#[test]
fn every_tier_of_a_rectangle_is_optimal() {
    for (rows, cols, homes) in
        [(2, 5, &[0, 7][..]), (3, 4, &[3, 4, 9, 6]), (2, 6, &[6, 3]), (7, 2, &[1, 6]), (3, 5, &[14, 2, 7])]
    {
        homes.iter().for_each(|&home| check_every_tier(rows, cols, home, 3));
    }
    check_every_tier(2, 8, 15, 0);
}

#[test]
fn pruning_leaves_every_board_its_shortest_way() {
    for (rows, cols, length) in [(2, 2, 8), (3, 2, 10), (4, 2, 14), (3, 3, 10)] {
        let goal = Goal::Spiral.board(Size::new(rows, cols).unwrap()).unwrap();
        let (pruning, plain) = (Automaton::new(goal.size(), length), Automaton::new(goal.size(), 2));
        assert!(pruning.edges.len() > plain.edges.len());
        let distances = |automaton: &Automaton| {
            let mut distances = HashMap::new();
            let mut layer = HashSet::from([(goal.clone(), goal.blank_cell())]);
            for distance in 0..100 {
                layer.retain(|(board, _)| *distances.entry(board.clone()).or_insert(distance) == distance);
                let children = |(board, state): &(Board, usize)| {
                    let (edges, board) = (automaton.edges[*state], board.clone());
                    edges.into_iter().take(edges[0] as usize % (1 << INDEX_BITS)).map(move |edge| {
                        let way = Direction::ALL[(edge >> INDEX_BITS) as usize % 4];
                        (board.after(&[way]).unwrap(), (edge >> (INDEX_BITS + STEP_BITS)) as usize)
                    })
                };
                layer = layer.iter().flat_map(children).collect();
            }
            distances
        };
        let (pruned, all) = (distances(&pruning), distances(&plain));
        assert_eq!(all.len(), (3..=rows * cols).product::<usize>());
        assert!(pruned == all, "{rows}x{cols}");
    }
}
