//! What people read: a long solution, and tables for a handout.

use serde_json::json;

use crate::support::*;

/// 31 moves from the goal.
const FAR: &str = "867254301";

/// The text of a report's field, without its label.
fn field<'a>(report: &'a str, label: &str) -> Vec<&'a str> {
    let lines = report.lines().skip_while(|line| !line.starts_with(label)).enumerate();
    lines
        .take_while(|(index, line)| *index == 0 || line.starts_with(' '))
        .map(|(_, line)| &line[12..])
        .collect()
}

#[test]
fn the_moves_of_a_report_can_be_pasted_into_verify() {
    let blocks = "start: AAB./C.B./C... goal: ..../..../..AA";
    for (puzzle, notation) in
        [(FAR, "blank"), (FAR, "tile"), (FAR, "numbers"), (FAR, "words"), (blocks, "words")]
    {
        let report = run(&["solve", puzzle, "--notation", notation]).exits(0).out;
        pipe(&field(&report, "Moves").join("\n"), &["verify", puzzle, "-", "--notation", notation]).exits(0);
    }
}

#[test]
fn a_long_solution_says_how_to_follow_it() {
    let report = run(&["solve", FAR]).prints("--notation numbers").prints("--show").out;
    assert_eq!(field(&report, "Moves").iter().map(|line| line.len()).collect::<Vec<_>>(), [31]);
    run(&["solve", FAR, "--notation", "words"])
        .prints("Moves        1. slide")
        .prints("\n            31. slide");
    assert!(!run(&["solve", NEAR]).out.contains("--show"));
}

#[test]
fn a_setting_is_not_split_over_two_lines() {
    let report = run(&["solve", NEAR, "-a", "astar", "-H", "reversals", "--prune", "none"]).exits(0).out;
    assert_eq!(field(&report, "Method").last(), Some(&"ties deep"));
}

#[test]
fn a_batch_keeps_its_columns_as_its_ids_grow() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.csv", format!("id,tiles\nA,{NEAR}\nMedium,{EASY}\n"));
    let out = sandbox.run(&["solve", "boards.csv"]).exits(0).out;
    assert_eq!(out.lines().filter_map(|line| line.find("solved")).collect::<Vec<_>>(), [8; 2], "{out}");
}

#[test]
fn a_table_for_a_document_stands_alone() {
    run(&["solve", NEAR, "--format", "markdown"]).prints(&format!("| {NEAR} | 1 2 3/4 5 6/7 8 0 | DR |"));
    run(&["compare", EASY, "-a", "bfs", "--max-expanded", "5", "--format", "markdown"])
        .prints("| seconds |\n")
        .prints("| stopped (max-expanded) |");
}

#[test]
fn a_plot_can_count_the_expanded_nodes() {
    let sandbox = Sandbox::new();
    let compare = ["compare", NEAR, "-a", "astar", "--plot", "a.svg", "--plot-nodes", "expanded"];
    sandbox.run(&compare).exits(0).complains("wrote a.svg");
    let svg = std::fs::read_to_string(sandbox.path().join("a.svg")).unwrap();
    assert!(svg.contains("Nodes expanded") && svg.contains(">2 (2 moves)"), "{svg}");
}

#[test]
fn a_handout_has_boards_at_each_depth() {
    let handout =
        run(&["scramble", "--goal", "123804765", "--depth", "3,9", "-n", "2", "--format", "csv"]).exits(0);
    assert_eq!(pipe(&handout.out, &["solve", "--json"]).exits(0).column("length"), json!([3, 3, 9, 9]));
}
