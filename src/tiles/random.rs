//! Seeded random boards.
//!
//! Only ChaCha8's raw stream comes from a library. Everything built on it is here and must never change,
//! because a seed gives the same boards on every platform and in every release.

use std::convert::Infallible;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Board;
use super::solvability::Parity;
use crate::grid::Direction;

#[derive(Clone, Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// The key is the seed in little-endian order, then zeros.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Each number below `bound` is equally likely. The bound is from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("a bound fits in 32 bits");
        // Words from the last, incomplete round of remainders would favour the small ones.
        let fair_words = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < fair_words {
                return (word % bound) as usize;
            }
        }
    }

    /// Fisher and Yates's shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Each board that can reach `goal` is equally likely.
    pub fn solvable_board(&mut self, goal: &Board) -> Board {
        let mut tiles = goal.tiles().to_vec();
        self.shuffle(&mut tiles);
        let board = Board::from_permutation(goal.size(), tiles);
        if Parity::between(&board, goal).agrees() {
            return board;
        }
        // Swapping tiles 1 and 2 pairs each unsolvable board with one solvable board.
        let (cells, mut tiles) = (board.cells_by_tile(), board.tiles().to_vec());
        tiles.swap(cells[1].into(), cells[2].into());
        Board::from_permutation(goal.size(), tiles)
    }

    /// The board after random moves, none of which undoes the one before.
    pub fn walk(&mut self, start: &Board, moves: u64) -> Board {
        let Ok(board) = self.walk_while(start, moves, || Ok::<_, Infallible>(()));
        board
    }

    /// The same board, unless `check` fails before one of the moves.
    pub fn walk_while<E>(
        &mut self,
        start: &Board,
        moves: u64,
        check: impl Fn() -> Result<(), E>,
    ) -> Result<Board, E> {
        let mut board = start.clone();
        let mut back = None;
        for _ in 0..moves {
            check()?;
            let way = loop {
                let way = Direction::ALL[self.below(4)];
                if Some(way) != back && board.slide(way).is_some() {
                    break way;
                }
            };
            back = Some(way.opposite());
        }
        Ok(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_published_stream_of_the_zero_key() {
        assert_eq!(Random::new(0).0.next_u32().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f]);
    }

    #[test]
    fn a_large_bound_favours_no_remainder() {
        let mut random = Random::new(1);
        let in_first_third = (0..3000).filter(|_| random.below(3 << 30) < 1 << 30).count();
        assert!((900..1100).contains(&in_first_third), "{in_first_third}");
    }
}
