//! Whatever in an input could change the puzzle is used, or named in a notice.

use super::*;

const PAIR: &str = "4 1 3/7 0 5/8 2 6 > 1 2 3/8 0 4/7 6 5";

fn notices(text: &str) -> String {
    Reader::text(text, &ReadOptions::new()).flat_map(|entry| entry.notices().to_vec()).collect()
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn blocks(text: &str) -> Puzzle {
    text.parse::<taquin::BlockPuzzle>().unwrap().into()
}

#[test]
fn every_form_takes_the_same_labels() {
    for (start, goal) in [
        ("initial", "final"),
        ("start", "end"),
        ("Initial State", "Final State"),
        ("Estado inicial", "Objetivo"),
        ("inicial", "meta"),
        ("Startzustand", "Zielzustand"),
        ("初始状态", "目标状态"),
    ] {
        let texts = [
            format!("{start}:\n4 1 3\n7 0 5\n8 2 6\n{goal}：\n1 2 3\n8 0 4\n7 6 5"),
            format!("{start}: 413705826 {goal}: 123804765"),
            format!("4 1 3 7 0 5 8 2 6  # {start}\n1 2 3 8 0 4 7 6 5  # {goal}"),
            format!("4 1 3\n7 0 5\n8 2 6 // {start}\n\n1 2 3\n8 0 4\n7 6 5 // {goal}"),
            format!(r#"{{"{start}": [[4,1,3],[7,0,5],[8,2,6]], "{goal}": "123804765"}}"#),
            format!("{start},{goal}\n413705826,1 2 3 8 0 4 7 6 5"),
        ];
        assert_reads(&texts.each_ref().map(String::as_str), &[PAIR]);
        let tray = format!("{start}:\nAA.\nB..\n{goal}:\n...\nBAA");
        assert_eq!(puzzle(&tray), blocks("start: AA./B.. goal: .../BAA"), "{tray}");
    }
}

#[test]
fn a_label_of_a_goal_is_one_only_over_a_board() {
    let texts = [
        r#"{"start": "413705826", "solved": true, "end": 1700000000, "goal_distance": 8, "to": "a friend"}"#,
        "start,end,final\n413705826,2024-01-02 10:00:00,yes",
        "413705826 # solved",
    ];
    assert_reads(&texts, &[A]);
    assert_eq!(texts.map(notices).concat(), "");
    assert_reads(&["start,end\n413705826,123804766"], &["! in the goal"]);
}

#[test]
fn an_unread_board_is_named_once() {
    for text in [
        r#"{"start": "413705826", "expected": [1,2,3,8,0,4,7,6,5]}"#,
        "start,expected\n413705826,123804765\n162530478,123804765",
    ] {
        assert_eq!(notices(text).matches("\"expected\" holds a board").count(), 1, "{text}");
    }
}

#[test]
fn rows_and_columns_give_the_tray() {
    let texts = [
        r#"{"rows": 2, "cols": 3, "tiles": [4,1,2,0,5,3]}"#,
        r#"{"width": 3, "puzzles": [{"tiles": [4,1,2,0,5,3]}]}"#,
        "height,width,tiles\n2,3,4 1 2 0 5 3",
    ];
    assert_reads(&texts, &[WIDE]);
    let picture = r#"{"width": 300, "height": 300, "tiles": "413705826"}"#;
    assert_reads(&[picture], &[A]);
    assert!(notices(picture).contains("were ignored"));
}

#[test]
fn a_star_is_a_blank_and_tiles_may_count_from_zero() {
    assert_reads(&["4 1 3\n7 * 5\n8 2 6", "4137*5826"], &[A]);
    assert_reads(&["0 1 2 3\n4 5 -1 6"], &["1 2 3 4/5 6 0 7"]);
    for text in ["{3,0,2,6,-1,4,7,1,5}", "[[3,0,2],[6,None,4],[7,1,5]]"] {
        assert_reads(&[text], &[A]);
        assert!(notices(text).contains("0 was read as a tile"));
    }
}

#[test]
fn a_hash_in_a_cells_place_is_a_fixed_cell() {
    for (text, goal) in [
        ("1 2 3/4 # 5/6 0 7", "1 2 3/4 # 5/6 7 ."),
        ("1 2 #\n3 4 5\n6 0 7", "1 2 #/3 4 5/6 7 ."),
        ("1 2 3/4 5 0/# 6 7", "1 2 3/4 5 6/# 7 ."),
        ("1 2 3\n4 5 0\n# 6 7", "1 2 3/4 5 6/# 7 ."),
    ] {
        let start = text.replace('\n', "/").replace('0', ".");
        assert_eq!(puzzle(text), blocks(&format!("start: {start} goal: {goal}")), "{text}");
    }
    assert_reads(&["4 1 3 # 9\n7 0 5 # top\n8 2 6 #", "# 3 3\n4 1 3\n7 0 5\n8 2 6"], &[A]);
}

#[test]
fn blocks_may_have_brackets_in_their_names_and_zeros_for_spaces() {
    let bracketed = "start: [a] [a] ./b . . goal: . . ./. [a] [a]";
    assert_eq!(puzzle(bracketed), blocks(bracketed));
    for text in ["start: AA0/B00 goal: .../.AA", "start: A A 0/B 0 0 goal: 0 0 0/0 A A"] {
        assert_eq!(puzzle(text), blocks("start: AA./B.. goal: .../.AA"));
        assert!(notices(text).contains("each 0 was read as a space"));
    }
    assert_eq!(puzzle("start: 1 1 0/2 0 0 goal: . . ./. 1 1"), blocks("start: 11./2.. goal: .../.11"));
}

#[test]
fn a_solution_may_be_a_list_of_boards_or_foglemans_moves() {
    let verdict =
        |text: &str, moves: &str| puzzle(text).verify(moves, puzzle(text).default_notation()).unwrap();
    for (text, moves, length) in [
        (
            "123406758",
            "Step 0\n1 2 3\n4 0 6\n7 5 8\n\nStep 1\n1 2 3\n4 5 6\n7 0 8\n\nGoal:\n1 2 3\n4 5 6\n7 8 0",
            2,
        ),
        ("123406758", "123456708 -> 123456780", 2),
        ("123406758", "[[1,2,3,4,0,6,7,5,8], [1,2,3,4,5,6,7,0,8], [1,2,3,4,5,6,7,8,0]]", 2),
        ("A_/CB", "A _\nC B\n\nA B\nC _", 1),
        ("start: AA./B.. goal: .../.AA", "0:\nAA.\nB..\n1:\n...\nBAA", 1),
        ("...B.....B..AA.B....................", "B+3 A+2 A+2", 2),
    ] {
        let verdict = verdict(text, moves);
        assert!(verdict.solves() && verdict.length() == length, "{moves}: {verdict}");
    }
    let jump = verdict("123406758", "123406758\n123456708\n123450786");
    assert!(
        jump.illegal_move() == Some(2) && jump.to_string().contains("board 3 of the list, on line 3"),
        "{jump}"
    );
    assert_eq!(verdict("...B.....B..AA.B....................", "B-1").illegal_move(), Some(1));
}
