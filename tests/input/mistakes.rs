use super::*;

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, words) in [
        ("4 1 3\n7 0 5\n8 2 2", "line 3: 2 appears twice (line 3) and 6 is missing"),
        ("1 2 3\n4 5 0\n7 8 5", "5 appears twice"),
        ("1 2 3 4\n5 6 6 0", "6 appears twice"),
        ("4 1 3\n7 12 5\n8 2 6", "no blank, and 12 is no tile of a 3x3"),
        ("4 1 3 7 x 5 8 x 6", "two blanks, and 2 is missing"),
        ("4 1 3\n7 0 5 9\n8 2 6", "line 2: rows of unequal length"),
        ("4 1 3/7 0/8 2 6", "row 2 has 2"),
        ("5 1 2 4\n9 6 3 8\n13 10 7 11\n14 15 12", "rows of unequal length"),
        ("4 1 2 0 5 3", "6 cells could be 2x3 or 3x2: give `size`"),
        ("4 1 3\n7 o 5\n8 2 6", "\"o\" on line 2 is not a tile"),
        ("4137O5826", "\"O\" on line 1 is not a tile"),
        ("4 1 3 7 \u{1b} 5 8 2 6", "\"\\u{1b}\""),
        ("3\n1 2 3\n4 5 0", "the size line says 3"),
        ("4 4\n4 1 3\n7 0 5\n8 2 6", "the size line says 4x4"),
        ("4 1 3   1 2 3\n7 0 5   4 5 6\n8 2 6   7 8 0", "side by side"),
        ("4 1 3     1 2 3\n7 0 5  -> 4 5 6\n8 2 6     7 8 0", "side by side"),
        ("413705826\ngoal: 1 2 3 0", "the goal is 2x2"),
        ("413705826\ngoal: 123456788", "line 2: no blank"),
        ("id,tiles\n1,", "line 2: the board is missing"),
        ("{\"start\": [1, 2 3]}", "malformed JSON"),
        ("NaN,1,3\n7,0,5\n8,2,6", "two blanks"),
        ("", "no board found"),
        ("Dear diary\n", "no board found"),
    ] {
        assert_reads(&[text], &[&format!("! {words}")]);
    }
}

#[test]
fn one_bad_board_never_costs_the_others() {
    let texts = [
        "4 1 3 7 0 5 8 2 6\n1 2 3\n1 6 2 5 3 0 4 7 8",
        "4 1 3\n7 0 5\n8 2 6\n\n1 2 3\n4 5 5\n7 8 0\n\n1 6 2\n5 3 0\n4 7 8",
        "4 1 3\n7 0 5\n8 2 6\n1 2 3\n4 5 5\n7 8 0\n1 6 2\n5 3 0\n4 7 8",
        "4 1 3\n7 0 5\n8 2 6\n\n1 2 3\n7 8 0\n\n1 6 2\n5 3 0\n4 7 8",
        "id,tiles\n1,413705826\n2,\"1 2\n3,\"162530478\"",
        "{\"start\":\"413705826\"}\n{\"start\":\"41\n{\"start\":\"162530478\"}",
    ];
    assert_reads(&texts, &[A, "! line", B]);
    let first = [
        "4 1 3 7 0 5 8 2\n1 6 2 5 3 0 4 7 8",
        "4 1 3\n7 O 5\n8 2 6\n1 6 2\n5 3 0\n4 7 8",
        "41370582\n162530478",
    ];
    assert_reads(&first, &["! line", B]);
}
