//! verify, inspect, scramble and completions.

use serde_json::json;

use crate::support::{EASY, HARD, NEAR, Sandbox, UNSOLVABLE, pipe, run};

#[test]
fn what_solve_prints_verifies_in_every_notation() {
    for notation in ["blank", "tile", "numbers", "words"] {
        let table = run(&["solve", EASY, "--notation", notation, "--format", "table"]).exits(0).out;
        let moves = table.split_once(" last ").unwrap().1.trim();
        let verdict = run(&["verify", EASY, moves, "--notation", notation, "--json"]).exits(0).object();
        assert_eq!(verdict["length"], 8, "{notation}");
    }
}

#[test]
fn moves_come_from_arguments_a_file_or_a_pipe() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", NEAR);
    sandbox.write("moves.txt", b"\xff\xfeD\0R\0\r\0\n\0");
    sandbox.run(&["verify", "board.txt", "moves.txt"]).exits(0);
    sandbox.run(&["verify", "board.txt", "down", "right"]).exits(0);
    sandbox.run(&["verify", "1", "2", "3", "4", "-", "6", "7", "5", "8", "D", "R"]).exits(0);
    sandbox.pipe("DR\n", &["verify", "board.txt", "-"]).exits(0);
    sandbox.pipe(NEAR, &["verify", "-", "DR"]).exits(0);
    sandbox.pipe(NEAR, &["verify", "-", "-"]).exits(2).complains("both");
    sandbox.run(&["verify", "board.txt", "mvoes.txt"]).exits(2).complains("mvoes.txt");
    sandbox.run(&["verify", "board.txt"]).exits(2).complains("moves");
}

#[test]
fn wrong_moves_exit_1_and_unreadable_ones_2() {
    assert_eq!(run(&["verify", NEAR, "DD", "--json"]).exits(1).object()["illegal_move"], 2);
    assert_eq!(run(&["verify", NEAR, "UL", "--json"]).exits(1).object()["solves_as"], json!(["tile"]));
    run(&["verify", NEAR, "D?"]).exits(2);
    pipe(&format!("{NEAR}\n{EASY}\n"), &["verify", "-", "DR"]).exits(2).complains("--id");
}

#[test]
fn verify_measures_a_solution_against_the_shortest() {
    let longer = run(&["verify", NEAR, "UDDR", "--optimal", "--json"]).exits(0).object();
    assert_eq!(
        (&longer["optimal"], &longer["shortest"], &longer["excess"]),
        (&json!(false), &json!(2), &json!(2))
    );
    run(&["verify", NEAR, "DR", "--optimal"]).exits(0).prints("proved shortest");
}

#[test]
fn inspect_gives_the_reading_and_the_heuristics() {
    let facts = run(&["inspect", "724506831", "--goal", "first", "--json"]).exits(0).object();
    assert_eq!(facts["start"], "7 2 4/5 0 6/8 3 1");
    assert_eq!(
        (&facts["heuristics"]["misplaced"], &facts["heuristics"]["manhattan"]),
        (&json!(8), &json!(18))
    );
    assert_eq!(
        run(&["inspect", HARD, UNSOLVABLE, "--json"]).exits(1).column("solvable"),
        json!([true, false])
    );
}

#[test]
fn the_largest_tray_is_drawn_in_part() {
    let board = run(&["scramble", "--size", "256x256", "--seed", "1"]).exits(0).out;
    let report = pipe(&board, &["inspect"]).exits(0).prints("65535").out;
    assert!(report.lines().count() < 40 && report.lines().all(|line| line.len() < 100), "{report}");
}

#[test]
fn a_seed_repeats_and_no_seed_does_not() {
    let seeded = || run(&["scramble", "--count", "3", "--seed", "7"]).exits(0).out;
    assert_eq!(seeded(), seeded());
    assert_eq!(seeded().lines().count(), 3);
    assert_ne!(run(&["scramble"]).out, run(&["scramble"]).out);
}

#[test]
fn scrambles_of_a_depth_solve_in_that_many_moves() {
    let options =
        ["scramble", "--size", "2x4", "--goal", "spiral", "--depth", "17", "--count", "3", "--json"];
    let boards = run(&options).exits(0).out;
    assert_eq!(pipe(&boards, &["solve", "--json"]).exits(0).column("length"), json!([17, 17, 17]));
    run(&["scramble", "--size", "3x3", "--depth", "32"]).exits(2).complains("31");
}

#[test]
fn scramble_applies_moves_to_the_goal() {
    assert_eq!(run(&["scramble", "--size", "3x3", "--moves", "LU"]).exits(0).out.trim(), NEAR);
    assert_eq!(run(&["scramble", "--goal", NEAR, "--walk", "0"]).exits(0).out.trim(), NEAR);
    run(&["scramble", "--moves", "R"]).exits(2);
    run(&["scramble", "--walk", "3", "--depth", "3"]).exits(2);
    run(&["scramble", "--walk", "1e18"]).exits(2).complains("--walk");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&["completions", shell]).exits(0).prints("time-limit");
    }
}

#[test]
fn help_is_no_error_but_a_missing_command_is() {
    run(&["--help"]).exits(0).prints("Examples:");
    run(&[]).exits(2).complains("Usage:");
}
