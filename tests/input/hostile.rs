use std::io::{self, Cursor, Read};

use proptest::prelude::*;
use taquin::{Goal, Size};

use super::*;

fn stream(input: impl Read + Send + 'static) -> Vec<String> {
    Reader::new(input, "input", &ReadOptions::new()).map(describe).collect()
}

#[track_caller]
fn assert_refused(entries: &[String], words: &str) {
    assert!(entries.len() == 1 && entries[0].starts_with('!') && entries[0].contains(words), "{entries:?}");
}

#[test]
fn endless_input_is_refused() {
    assert_refused(&stream(io::repeat(0)), "binary");
    assert_refused(&stream(io::repeat(b'1')), "longer than");
    assert_refused(&stream(io::repeat(b'\n')), "no board found");
    assert_refused(&stream(Cursor::new((0..=255).collect::<Vec<u8>>())), "binary");
}

#[test]
fn deep_nesting_is_refused() {
    assert_refused(&read(&"[".repeat(1_000_000)), "no board found");
    assert_refused(&read(&"{\"a\":".repeat(100_000)), "nested too deeply");
    assert_eq!(read(&"3\n".repeat(50_000)).len(), 1);
}

#[test]
fn trays_past_the_limit_are_refused() {
    for (rows, cols) in [(257, 2), (2, 257), (300, 300)] {
        let cells: Vec<String> = (0..rows * cols).map(|tile| tile.to_string()).collect();
        let rows: Vec<String> = cells.chunks(cols).map(|row| row.join(" ")).collect();
        assert_refused(&read(&rows.join("\n")), "256");
        assert_refused(&read(&rows.join("/")), "256");
    }
    assert_refused(&read("99999999999x99999999999:1,2,3,0"), "256");
}

#[test]
fn a_long_goal_is_not_copied_for_all_puzzles_at_once() {
    let (goal, boards) = (["last"; 5000].join(" or "), vec!["\"413705826\""; 50_000].join(","));
    assert_refused(&read(&format!("{{\"goal\":\"{goal}\",\"puzzles\":[{boards}]}}")), "too long");
    let text = format!("goal: {goal}\nstart: [{boards}]");
    let mut puzzles = Reader::text(&text, &ReadOptions::new()).map(|entry| entry.into_puzzle().unwrap());
    assert_eq!(puzzles.next(), puzzles.next());
}

#[test]
fn a_saved_result_may_hold_millions_of_moves() {
    let board = Goal::First.board(Size::new(256, 256).unwrap()).unwrap();
    let head = Cursor::new(format!("{{\"start\":\"{board}\",\"moves\":\""));
    assert!(stream(head.chain(io::repeat(b'U').take(20 << 20)).chain(&b"\"}\n"[..])) == [board.to_string()]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn any_text_gives_entries(
        parts in prop::collection::vec(
            "[0-4]|[0-9]{1,4}| | |\n|\n|[,;|/\t_#:=x\"'\\[\\]{}()é\\\\.-]|goal:|start|tiles,id\n|\\{\"start\":|1 2\n3 0\n|1 2 3 0",
            0..30,
        )
    ) {
        prop_assert!(!read(&parts.concat()).is_empty());
    }
}
