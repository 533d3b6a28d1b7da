//! Reading boards as people write them.

mod batches;
mod blocks;
mod encodings;
mod fuzz;
mod goal_lists;
mod goals;
mod hostile;
mod labels;
mod mistakes;
mod nothing_dropped;
mod python_literals;
mod saved;
mod spellings;
mod streaming;

use taquin::{Entry, Puzzle, ReadOptions, Reader};

const A: &str = "4 1 3/7 0 5/8 2 6";
const B: &str = "1 6 2/5 3 0/4 7 8";
const WIDE: &str = "4 1 2/0 5 3";
const FIFTEEN: &str = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";

/// The start, then ` > ` and the goal if it is not the default; or `! ` and the error.
fn describe(entry: Entry) -> String {
    match entry.into_puzzle() {
        Ok(Puzzle::Tiles(puzzle))
            if taquin::Goal::Last.board(puzzle.start().size()).ok().as_ref() == puzzle.goal_board() =>
        {
            puzzle.start().to_string()
        }
        Ok(Puzzle::Tiles(puzzle)) => format!("{} > {}", puzzle.start(), puzzle.goal()),
        Ok(other) => panic!("not tiles: {other:?}"),
        Err(error) => format!("! {error}"),
    }
}

fn read_with(text: &str, options: &ReadOptions) -> Vec<String> {
    Reader::text(text, options).map(describe).collect()
}

fn read(text: &str) -> Vec<String> {
    read_with(text, &ReadOptions::new())
}

/// Checks every text before failing. An expected `! words` is an error that holds those words.
#[track_caller]
fn assert_reads(texts: &[&str], expected: &[&str]) {
    let matches = |(got, want): (&String, &&str)| match want.strip_prefix("! ") {
        Some(words) => got.starts_with('!') && got.contains(words),
        None => got == want,
    };
    let wrong = texts.iter().map(|text| (text, read(text)));
    let wrong =
        wrong.filter(|(_, got)| got.len() != expected.len() || !got.iter().zip(expected).all(matches));
    let wrong: Vec<String> = wrong.map(|(text, got)| format!("{text:?} gave {got:?}")).collect();
    assert!(wrong.is_empty(), "expected {expected:?}, but\n{}", wrong.join("\n"));
}
