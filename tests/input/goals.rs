//! Goals that are sets of boards.

use taquin::{Goal, Notation, Puzzle};

use super::{A, B, WIDE, assert_reads};

const TOP: &str = "1 2 3/* * */* * *";
const RULE: &str = "sum(row 1) = 11 and sum(col 2) = 9";

#[track_caller]
fn assert_parses(texts: &[&str], expected: &str) {
    for text in texts.iter().chain([&expected]) {
        assert_eq!(text.parse::<Goal>().map(|goal| goal.to_string()).as_deref(), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_pattern_takes_the_forms_of_a_board() {
    let forms = [
        "1 2 3\n* * *\n* * *\n",
        "# top row\r\n1,2,3\r\n*,*,*\r\n*,*,*\r\n",
        "1 2 3 * * * * * *",
        "123******",
        "123 *** ***",
        "123/***/***",
        "123\n***\n***",
        "[[1, 2, 3], ['*', '*', '*'], ['*', '*', '*']]",
        "+-+-+-+\n|1|2|3|\n+-+-+-+\n|*|*|*|\n+-+-+-+\n|*|*|*|\n+-+-+-+",
        "goal:\n1 2 3\n* * *\n* * *",
        "start: 413705826\ngoal: 1 2 3/* * */* * *",
    ];
    assert_parses(&forms, TOP);
    assert_parses(&["* * *\n* _ *\n* * *", "****b****", "|*|*|*|\n|*| |*|\n|*|*|*|"], "* * */* 0 */* * *");
    assert_parses(&["10 11 * *\n* * * *\n* * * *", "ab**/****/****"], "10 11 * */* * * */* * * *");
}

#[test]
fn rules_and_lists_parse_back() {
    assert_parses(&["SUM(ROW1)==11 && sum(column 2)=9", "sum of row 1 is 11, sum of col 2 is 9"], RULE);
    assert_parses(&["snail OR 123****** or sum(r1)=3"], &format!("spiral or {TOP} or sum(row 1) = 3"));
}

#[test]
fn mistakes_name_their_cause() {
    for (text, cause) in [
        ("1 1 3/* * */* * *", "1 appears twice"),
        ("1 2 30/* * */* * *", "30 is no tile"),
        ("1 2 3/* */* * *", "unequal"),
        ("1 0 0/* * */* * *", "two blanks"),
        ("sum(row 0) = 3", "counted from 1"),
        ("sum(row 1) > 3", "`=`"),
        ("sum(row 1) = 3.5", "not a rule"),
        ("sum(row 1) = 3 and", "it ends"),
        ("sum(diagonal) = 3", "`row` or `col`"),
    ] {
        let error = text.parse::<Goal>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert_reads(&[&format!("{A}\ngoal: sum(row 4) = 3")], &["! row 4"]);
}

#[test]
fn an_input_may_hold_any_kind_of_goal() {
    let texts = [
        format!("start: {A}\ngoal: {TOP}"),
        format!("start: {A} goal: {TOP}"),
        format!("**Goal:** {TOP}\n{A}"),
        format!("goal: 1 2 3 * * * * * *\n{A}"),
        "4 1 3\n7 0 5\n8 2 6\n\nGoal state\n1 2 3\n* * *\n* * *\n".to_owned(),
        "goal:\n1 2 3\n* * *\n* * *\n4 1 3\n7 0 5\n8 2 6\n".to_owned(),
        format!("tiles,goal\n{A},{TOP}"),
        format!(r#"{{"start": "{A}", "goal": [[1, 2, 3], ["*", "*", "*"], ["*", "*", "*"]]}}"#),
        format!(r#"{{"start": "{A}", "goal": "{B}", "options": {{"goal": ["{TOP}"]}}}}"#),
    ];
    assert_reads(&texts.each_ref().map(String::as_str), &[&format!("{A} > {TOP}")]);
    let texts =
        [format!("{A}\ngoal: {RULE}"), format!("Goal:\n{RULE}\n\n{A}"), format!("tiles\tgoal\n{A}\t{RULE}")];
    assert_reads(&texts.each_ref().map(String::as_str), &[&format!("{A} > {RULE}")]);
    let listed = format!(r#"{{"start": "{A}", "goal": null, "options": {{"goal": ["{B}", "{RULE}"]}}}}"#);
    assert_reads(&[&listed], &[&format!("{A} > {B} or {RULE}")]);
    assert_reads(&[&format!("{WIDE}\ngoal: * * * * * 0")], &[&format!("{WIDE} > * * */* * 0")]);
}

#[test]
fn stars_between_boards_are_no_pattern() {
    let text = format!("{A}\ngoal:\n1 6 2\n5 3 0\n4 7 8\n* * *\n{B}");
    assert_reads(&[&text], &[&format!("{A} > {B}"), B]);
}

#[test]
fn a_verdict_says_what_is_still_wrong() {
    for (goal, moves, expected) in [
        ("sum(row 1) = 7", "U", "solved in 1 move"),
        ("sum(row 1) = 7", "L", "row 1 sums to 8, not 7"),
        ("0 * */* * */* * *", "U", "the blank is at row 1 column 2 but belongs at row 1 column 1"),
        ("last or sum(col 1) = 3", "U", "For goal 2, 1 sum differs"),
    ] {
        let puzzle: Puzzle = format!("{A}\ngoal: {goal}").parse().unwrap();
        let verdict = puzzle.verify(moves, Notation::Blank).unwrap().to_string();
        assert!(verdict.contains(expected), "{goal}: {verdict}");
    }
}
