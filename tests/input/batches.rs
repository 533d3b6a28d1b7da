use taquin::{Form, Goal, Size};

use super::*;

fn ids(text: &str) -> Vec<String> {
    Reader::text(text, &ReadOptions::new()).map(|entry| entry.id().to_owned()).collect()
}

fn notices(text: &str, options: &ReadOptions) -> Vec<String> {
    Reader::text(text, options).flat_map(|entry| entry.notices().to_vec()).collect()
}

#[test]
fn many_boards() {
    let texts = [
        "413705826\n162530478",
        "2\n4 1 3 7 0 5 8 2 6\n\n1 6 2 5 3 0 4 7 8\n",
        "413 705 826\n162 530 478",
        "4 1 3\n7 0 5\n8 2 6\n1 6 2\n5 3 0\n4 7 8",
        "2\n3\n4 1 3\n7 0 5\n8 2 6\n3\n1 6 2\n5 3 0\n4 7 8",
        "3 3\n4 1 3\n7 0 5\n8 2 6\n3 3\n1 6 2\n5 3 0\n4 7 8",
        "Case 1\n413\n705\n826\nCase 2\n162\n530\n478",
        "[[4,1,3,7,0,5,8,2,6],[1,6,2,5,3,0,4,7,8]]",
        "[[[4,1,3],[7,0,5],[8,2,6]],[[1,6,2],[5,3,0],[4,7,8]]]",
        "[\n \"4 1 3/7 0 5/8 2 6\",\n \"1 6 2/5 3 0/4 7 8\"\n]",
        "[\"413705826\", \"162530478\"]",
        "[[[4 1 3]\n  [7 0 5]\n  [8 2 6]]\n\n [[1 6 2]\n  [5 3 0]\n  [4 7 8]]]",
        "{\"start\":\"413705826\"}\n{\"start\":\"162530478\",\"goal\":null}",
        "[\n  {\n    \"tiles\": \"413705826\"\n  },\n  {\n    \"tiles\": \"162530478\"\n  }\n]",
        "{\"boards\": [\"413705826\", {\"board\": \"162530478\"}]}",
        "tiles\n413705826\n162530478",
        "Week 3;;\n01/02/2024;;\n\nNote;TILES;Size\n\"a;\nb\"; \"4 1 3 7 0 5 8 2 6\" ;3\n;;\n;162530478;",
        "| name | board |\n|---|---|\n| a | 4 1 3/7 0 5/8 2 6 |\n| b | 162530478 |",
        "id,tiles,moves\n1,4,1,3,7,0,5,8,2,6,8\n2,1,6,2,5,3,0,4,7,8,9",
        "id,board\n1,\"4 1 3\n7 0 5\n8 2 6\"\nid,board\n2,162530478",
    ];
    assert_reads(&texts, &[A, B]);
    assert_reads(&["4 1 2\n0 5 3\n4 1 2\n0 5 3", "2\n4 1 2\n0 5 3\n4 1 2\n0 5 3"], &[WIDE, WIDE]);
    assert_reads(&["1 2 3 0\n3 1 0 2"], &["1 2/3 0", "3 1/0 2"]);
}

#[test]
fn ids_are_the_inputs_own_or_positions() {
    assert_eq!(ids("38 4 1 3 7 0 5 8 2 6\nhard: 162530478\nboard = 162530478"), ["38", "hard", "3"]);
    assert_eq!(ids("ID\tStart\nx y\t413705826\n\t162530478"), ["x y", "2"]);
    assert_eq!(ids("{\"id\":7,\"start\":\"413705826\"}\n{\"id\":\"z\",\"start\":null}"), ["7", "z"]);
}

#[test]
fn a_start_with_its_goal() {
    let texts = [
        "4 1 3 7 0 5 8 2 6\ngoal: 1 6 2 5 3 0 4 7 8",
        "start: 413705826 goal: 162530478",
        "start 413705826\ngoal 162530478",
        "Initial state:\n4 1 3\n7 0 5\n8 2 6\n\nGoal state:\n1 6 2\n5 3 0\n4 7 8",
        "413\n705\n826\nGOAL\n162\n530\n478",
        "goalState = [1,6,2,5,3,0,4,7,8]\nstartState = [4,1,3,7,0,5,8,2,6]",
        "4 1 3\n7 0 5\n8 2 6\n# goal\n1 6 2\n5 3 0\n4 7 8",
        "start = [\n [4,1,3],\n [7,0,5],\n [8,2,6]\n]\ngoal = [\n [1,6,2],\n [5,3,0],\n [4,7,8]\n]",
        "start,goal\n413705826,162530478",
        "{\"start\":\"413705826\",\"goal\":\"162530478\",\"options\":{\"goal\":\"x\"}}",
    ];
    assert_reads(&texts, &[&format!("{A} > {B}")]);
    assert_reads(
        &["4 1 2/0 5 3\ngoal: first", "4 1 2\n0 5 3\ngoal: 0 1 2 3 4 5"],
        &["4 1 2/0 5 3 > 0 1 2/3 4 5"],
    );
    assert_reads(
        &["413705826\n4 1 3 7 0 5 8 2 6\ngoal: 162530478\n162530478"],
        &[A, &format!("{A} > {B}"), B],
    );
}

#[test]
fn a_given_goal_overrides_with_one_notice() {
    let text = "tiles,goal\n413705826,162530478\n162530478,413705826";
    let options = ReadOptions::new().goal(Goal::Last);
    assert_eq!(read_with(text, &options), [A, B]);
    assert_eq!(notices(text, &options).len(), 1);
    assert!(notices("413705826\ngoal: 123456780", &options).is_empty());
}

#[test]
fn guesses_come_with_notices() {
    let options = ReadOptions::new();
    assert!(notices("9 4 1 3 7 0 5 8 2 6", &options)[0].contains("2x5 or 5x2"));
    assert!(notices("1 4 1 3 7 0 5 8 2 6", &options).is_empty());
    assert!(notices("1 6 2\n5 3\n4 7 8", &options)[0].contains("column 3"));
    assert!(notices("5\n413705826\n162530478\n", &options).concat().contains("says 5"));
    assert!(notices("413705826\noops\n162530478", &options).concat().contains("line 2"));
}

#[test]
fn options_settle_what_the_text_cannot() {
    let sized = ReadOptions::new().size(Size::new(2, 5).unwrap());
    assert_eq!(read_with("9 4 1 3 7 0 5 8 2 6", &sized), ["9 4 1 3 7/0 5 8 2 6"]);
    assert!(read_with(A, &sized)[0].contains("2x5"));
    assert_eq!(
        read_with("4 1 2 0 5 3", &ReadOptions::new().goal(Goal::Board("123 450".parse().unwrap()))),
        [WIDE]
    );
    assert_eq!(read_with("1 2 3 0\n4 5 6 7", &ReadOptions::new().form(Form::Lines)).len(), 2);
    assert!(read_with(A, &ReadOptions::new().form("CSV".parse().unwrap()))[0].contains("no header"));
}
