//! Solvability for sets of goals, against exhaustive search.

use taquin::{Board, Goal, GoalPattern, Size, TilePuzzle};

use crate::oracle::distances;
use crate::support::size;

/// A start of each parity, with all that it can reach.
fn halves(size: Size) -> [Vec<Board>; 2] {
    let even = Goal::Last.board(size).unwrap();
    let mut tiles = even.tiles().to_vec();
    tiles.swap(0, 1);
    [even, Board::new(size, tiles).unwrap()]
        .map(|start| distances(&start, 1).into_iter().map(|(board, _)| board).collect())
}

/// Returns how many of the two starts cannot reach the goal.
fn check(halves: &[Vec<Board>; 2], goal: &Goal) -> usize {
    let is_unsolvable = |half: &&Vec<Board>| {
        let puzzle = TilePuzzle::new(half[half.len() / 2].clone(), goal.clone()).unwrap();
        assert_eq!(puzzle.is_solvable(), half.iter().any(|board| puzzle.is_goal(board)), "{puzzle:?}");
        !puzzle.is_solvable()
    };
    halves.iter().filter(is_unsolvable).count()
}

#[test]
fn every_pattern_agrees_with_a_search() {
    for size in [size(2, 2), size(2, 3), size(3, 2)] {
        let (halves, mut unsolvable) = (halves(size), 0);
        for board in halves.iter().flatten().step_by(size.cells() + 1) {
            for named in 0..1 << size.cells() {
                let cells = board
                    .tiles()
                    .iter()
                    .zip(0..)
                    .map(|(&tile, cell)| (named >> cell & 1 == 1).then_some(tile));
                unsolvable +=
                    check(&halves, &GoalPattern::new(size, cells.collect::<Vec<_>>()).unwrap().into());
            }
        }
        assert!(unsolvable > 0);
    }
}

#[test]
fn rules_and_lists_agree_with_a_search() {
    for size in [size(2, 2), size(2, 3), size(3, 2)] {
        let (halves, mut tally) = (halves(size), [0; 3]);
        for number in 0..13 * 13 * 13 {
            let (first, second, third) = (number % 13, number / 13 % 13, number / 169);
            for text in [
                format!("sum(row 1) = {first} and sum(col 1) = {second} and sum(col 2) = {third}"),
                format!("sum(row 1) = {first} and sum(row 2) = {second} and sum(col 2) = {third}"),
                format!("sum(row 2) = {first} and sum(col 1) = {second} or sum(col 2) = {third} or first"),
            ] {
                tally[check(&halves, &text.parse().unwrap())] += 1;
            }
        }
        assert!(tally.iter().all(|&count| count > 0), "{size}: {tally:?}");
    }
}

#[test]
fn rules_are_settled_on_the_largest_tray() {
    let start = Goal::Last.board(size(256, 256)).unwrap();
    for (rule, solvable) in [
        ("sum(row 1) = 32639", false),
        ("sum(row 1) = 32640", true),
        ("sum(row 9) = 8000000 and sum(col 200) = 7000001", true),
        ("sum(row 1) = 32640 and sum(col 1) = 32640", false),
        ("sum(row 1) = 40000 and sum(row 1) = 40001", false),
        ("sum(col 256) = 2000000000", false),
    ] {
        let puzzle = TilePuzzle::new(start.clone(), rule.parse::<Goal>().unwrap()).unwrap();
        assert_eq!(puzzle.is_solvable(), solvable, "{rule}");
    }
}
