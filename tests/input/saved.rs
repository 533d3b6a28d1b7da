//! Files as spreadsheets, pandas and other programs save them.

use std::io::Cursor;

use taquin::{Board, Direction, Notation};

use super::*;

fn notices(text: &str) -> String {
    Reader::text(text, &ReadOptions::new()).flat_map(|entry| entry.notices().to_vec()).collect()
}

#[test]
fn the_numbers_of_columns_are_never_silently_a_board() {
    let indexed = ",0,1,2,3,4,5,6,7,8\n0,4,1,3,7,0,5,8,2,6\n1,1,6,2,5,3,0,4,7,8\n";
    assert_reads(&[indexed, &indexed.replace(',', ";"), &indexed.replace(',', "\t")], &[A, B]);
    for text in
        ["0,1,2,3,4,5,6,7,8\n4,1,3,7,0,5,8,2,6\n", "0\t1\t2\t3\t4\t5\t6\t7\t8\n4\t1\t3\t7\t0\t5\t8\t2\t6\n"]
    {
        assert_reads(&[text], &["0 1 2/3 4 5/6 7 8", A]);
        assert!(notices(text).contains("numbers the columns"));
    }
    assert_reads(&[",0,1,2,3,4,5,6,7,8\n,4,1,3,7,0,5,8,2,6\n"], &["0 1 2/3 4 5/6 7 8", A]);
}

#[test]
fn two_boards_on_a_line_get_a_notice() {
    assert_reads(&["413705826,162530478"], &[A, B]);
    assert!(notices("413705826,162530478").contains("`start,goal`"));
}

#[test]
fn a_packed_board_that_was_taken_for_a_number_is_read_or_explained() {
    assert_reads(&["id,board\n1,413705826.0", "413705826.0"], &[A]);
    assert_reads(&["id,board\n1,4.13706E+08", "4.13706E+08"], &["! rounded by a spreadsheet"]);
    assert_reads(&["id,board\n1,12345786", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14"], &["! without its blank"]);
}

#[test]
fn dashes_may_join_the_cells() {
    assert_reads(&["4-1-3-7-0-5-8-2-6", "id,board\n2024-01-02,4-1-3-7-0-5-8-2-6"], &[A]);
}

#[test]
fn a_start_may_stand_beside_its_goal_under_a_title() {
    let texts = [
        "start      goal\n4 1 3     1 6 2\n7 0 5  -> 5 3 0\n8 2 6     4 7 8",
        "Initial state:  Goal state:\n\n4 1 3 | 1 6 2\n7 _ 5 | 5 3 _\n8 2 6 | 4 7 8\n",
        "Start    Goal (mine)\n4 1 3    1 6 2\n7 _ 5    5 3 _\n8 2 6    4 7 8\n\nNotation    U D L R: where the blank goes\n",
    ];
    assert_reads(&texts, &[&format!("{A} > {B}")]);
}

#[test]
fn a_size_line_may_stand_above_the_label() {
    let texts = [
        "3\nInitial state:\n4 1 3\n7 0 5\n8 2 6\nGoal:\n1 6 2\n5 3 0\n4 7 8",
        "3x3\n\nstart:\n413705826\ngoal: 162530478",
    ];
    assert_reads(&texts, &[&format!("{A} > {B}")]);
}

#[test]
fn a_slip_in_a_long_line_is_given_its_row_and_column() {
    assert_reads(&[&FIFTEEN.replace("7", "3"), &FIFTEEN.replace("7", "?")], &["! see row 3, column 3"]);
}

#[test]
fn rich_text_and_compressed_files_are_refused() {
    let entries = read("{\\rtf1\\ansi\n\\f0\\fs24 4 1 3\\\n7 0 5\\\n8 2 6}");
    assert!(entries.iter().all(|entry| entry.starts_with('!')), "{entries:?}");
    let header = Cursor::new(b"\x1f\x8b\x08\0\0\0\0\0\0\x03");
    assert!(
        describe(Reader::new(header, "boards.gz", &ReadOptions::new()).next().unwrap()).contains("binary")
    );
}

#[test]
fn json_of_a_later_version_is_refused() {
    let text =
        "{\"format_version\":2,\"start\":\"413705826\"}\n{\"format_version\":1,\"start\":\"413705826\"}";
    assert_reads(&[text], &["! format_version 2", A]);
    let ledger =
        include_str!("fuzz/seeds/ledger")[1..].replace("\"order\"", "\"format_version\":2,\"order\"");
    let refusal = serde_json::from_str::<taquin::work::Ledger>(&ledger).unwrap_err();
    assert!(refusal.to_string().contains("format_version 2"));
}

#[test]
fn moves_may_have_any_line_ends_but_may_not_be_boards() {
    let start: Board = A.parse().unwrap();
    assert_eq!(
        Notation::Blank.read(&start, "1. D # first\r2. L\r"),
        Ok(vec![Direction::Down, Direction::Left])
    );
    let refusal = Notation::Blank.read(&start, "4 1 3\n7 _ 5\n8 2 6\n\n4 1 3\n7 2 5\n8 _ 6").unwrap_err();
    assert!(refusal.to_string().contains("boards, not moves"));
}
