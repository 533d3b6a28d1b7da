//! What people write: puzzles, goals and moves.

use std::io::Cursor;

use taquin::{Board, Entry, Goal, Puzzle, ReadOptions, Reader, Status, TilePuzzle};

use super::{Checks, TILE_NOTATIONS, accepted, assert_replays, notations};

const STARTS: [&str; 3] = ["1 2 3/4 0 6/7 5 8", "4 1 2/0 5 3", "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12"];
const LABELLED: &str = "start: up 1 up/_ up 5\ngoal: up 1 up/up 5 _";
const BLOCKS: [&str; 2] = [
    "start: AAB./C.B./C... goal: ..../..../..AA",
    "rule: lengthwise start: 1 1 ./. up ./. up # goal: .??/.../...",
];

impl Checks {
    pub(super) fn puzzles(&self, bytes: &[u8], options: &ReadOptions) -> bool {
        let all = |reader: Reader| reader.map(|entry| accepted(entry.into_puzzle())).collect::<Vec<_>>();
        let text = str::from_utf8(bytes).ok();
        let puzzles = all(match text {
            Some(text) => Reader::text(text, options),
            None => Reader::new(Cursor::new(bytes.to_vec()), "input", options),
        });
        if let Some(text) = text.filter(|text| is_plain_text(text)) {
            let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            assert_eq!(all(Reader::text(&from_windows, options)), puzzles, "as Windows saves it");
        }
        assert!((1..=bytes.len() + 1).contains(&puzzles.len()));
        puzzles.iter().flatten().take(3).for_each(|puzzle| self.puzzle(puzzle));
        puzzles.iter().all(Option::is_some)
    }

    /// The puzzle reads back from its own text and from its result, and its solution replays.
    fn puzzle(&self, puzzle: &Puzzle) {
        let outcome = self.breadth_first.solve(puzzle.clone());
        assert_replays(&outcome);
        let text = match puzzle {
            Puzzle::Tiles(tiles) => {
                assert!(outcome.status() != Status::Solved || tiles.is_solvable());
                // Boards print their numbers, so labels read back only from a result.
                let numbered = TilePuzzle::new(tiles.start().clone(), tiles.goal().clone());
                (numbered.as_ref() == Ok(tiles))
                    .then(|| format!("start: {}\ngoal: {}", tiles.start(), tiles.goal()))
            }
            Puzzle::Blocks(blocks) => Some(blocks.to_string()),
            _ => unreachable!(),
        };
        for text in text.into_iter().chain([serde_json::to_string(&outcome).unwrap()]) {
            let again: Vec<_> = Reader::text(&text, &ReadOptions::new()).map(Entry::into_puzzle).collect();
            assert_eq!(again, [Ok(puzzle.clone())], "{text}");
        }
    }

    pub(super) fn goal(&self, text: &str) -> bool {
        let Some(goal) = accepted(text.parse::<Goal>()) else { return false };
        for start in STARTS {
            if let Some(puzzle) = accepted(TilePuzzle::new(start.parse().unwrap(), goal.clone())) {
                self.puzzle(&puzzle.into());
            }
        }
        true
    }
}

pub(super) fn moves(text: &str) -> bool {
    let (start, mut solves): (Board, _) = (STARTS[0].parse().unwrap(), false);
    for notation in TILE_NOTATIONS {
        let Some(moves) = accepted(notation.read(&start, text)) else { continue };
        for line_end in ["\r\n", "\r"].into_iter().filter(|_| !text.contains('\r')) {
            assert_eq!(notation.read(&start, &text.replace('\n', line_end)).as_ref(), Ok(&moves));
        }
        for other in TILE_NOTATIONS {
            assert_eq!(other.read(&start, &other.write(&start, &moves)).as_ref(), Ok(&moves));
        }
    }
    for puzzle in [STARTS[0], LABELLED, BLOCKS[0], BLOCKS[1]] {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        for &notation in notations(&puzzle) {
            let Some(verdict) = accepted(puzzle.verify(text, notation)) else { continue };
            assert!(!verdict.to_string().contains(char::is_control));
            solves |= verdict.solves();
        }
    }
    solves
}

/// Control characters make a file binary.
fn is_plain_text(text: &str) -> bool {
    !text.contains(|letter: char| letter.is_control() && !"\t\n".contains(letter))
}
