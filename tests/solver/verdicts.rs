//! Checking somebody's solution.

use serde_json::json;
use taquin::{Error, Goal, Notation, Puzzle, Verdict};

use crate::support::*;

fn check(moves: &str, notation: Notation) -> Result<Verdict, Error> {
    Puzzle::from(puzzle(&board("1 2 3/4 0 6/7 5 8"), &board("1 2 3/4 5 6/7 8 0"))).verify(moves, notation)
}

#[test]
fn a_solution_is_counted() {
    let verdict = check("UDDR", Notation::Blank).unwrap();
    assert_eq!((verdict.solves(), verdict.length(), &*verdict.to_string()), (true, 4, "solved in 4 moves"));
}

#[test]
fn an_illegal_move_fails_even_at_the_goal() {
    let verdict = check("DRR", Notation::Blank).unwrap();
    assert!(!verdict.solves());
    assert!(verdict.to_string().starts_with("move 3 (line 1, column 3) is illegal"), "{verdict}");
    assert_eq!(serde_json::to_value(&verdict).unwrap()["illegal_move"], 3);
}

#[test]
fn what_still_differs_is_named() {
    assert_eq!(
        check("D", Notation::Blank).unwrap().to_string(),
        "after 1 move, 1 tile differs from the goal: 8 is at row 3 column 3 but belongs at row 3 column 2"
    );
}

#[test]
fn the_differences_of_a_huge_board_fit_in_a_few_lines() {
    let goal = Goal::Last.board(size(256, 256)).unwrap();
    let verdict =
        Puzzle::from(puzzle(&scrambler(&goal, 1).uniform(), &goal)).verify("", Notation::Blank).unwrap();
    assert!(verdict.to_string().len() < 500 && verdict.to_string().ends_with("more"), "{verdict}");
}

#[test]
fn another_notation_that_solves_it_is_named() {
    let verdict = check("UL", Notation::Blank).unwrap();
    assert!(!verdict.solves() && verdict.to_string().contains("--notation tile"), "{verdict}");
    assert_eq!(serde_json::to_value(&verdict).unwrap()["solves_as"], json!(["tile"]));
    for (moves, hint) in
        [("5 8", r#"notation="numbers""#), ("slide 5 up, slide 8 left", r#"notation="words""#)]
    {
        assert!(check(moves, Notation::Blank).unwrap_err().to_string().contains(hint));
    }
}

#[test]
fn an_unsolvable_puzzle_is_said_to_be() {
    let swapped = puzzle(&board("2 1/3 0"), &board("1 2/3 0")).into();
    assert!(
        Puzzle::verify(&swapped, "UL", Notation::Blank)
            .unwrap()
            .to_string()
            .contains("No moves can solve it")
    );
}

#[test]
fn a_json_result_is_always_in_blank_notation() {
    let line = "{\"id\":\"1\",\"moves\":\"DR\",\"options\":{}}\n";
    assert!(check(line, Notation::Tile).unwrap().solves());
    for (text, cause) in
        [("{\"moves\":null}", "no solution"), (&line.repeat(2), "one line"), (&line[..20], "JSON")]
    {
        assert!(check(text, Notation::Blank).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn forty_million_moves_on_the_largest_tray() {
    let goal = Goal::First.board(size(256, 256)).unwrap();
    let there_and_back = ["R", "D", "U", "L"].map(|letter| letter.repeat(250)).concat();
    let verdict =
        Puzzle::from(puzzle(&goal, &goal)).verify(&there_and_back.repeat(40_000), Notation::Blank).unwrap();
    assert_eq!((verdict.solves(), verdict.length()), (true, 40_000_000));
}
