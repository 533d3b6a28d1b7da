//! The commands on puzzles of blocks.

use serde_json::json;

use crate::support::{NEAR, Sandbox, pipe, run};

const CORNER: &str = "start: A#/../B. goal: ../../.A";
const RUSH: &str = "oooBoooooBooAAoBoooooooooooooooooooo";

#[test]
fn json_names_the_kind_the_metric_and_each_move() {
    let result = run(&["solve", RUSH, "--json"]).exits(0).object();
    assert_eq!(
        [&result["kind"], &result["metric"], &result["options"]["rule"]],
        ["blocks", "slide", "lengthwise"]
    );
    assert_eq!(result["moves"], json!([{"block": "B", "path": "DDD"}, {"block": "A", "path": "RRRR"}]));
}

#[test]
fn the_classics_have_their_published_lengths() {
    let solved = run(&["solve", "dads-puzzler", "klotski", "quzzle", "--json"]).exits(0);
    assert_eq!(solved.column("length"), json!([59, 81, 84]));
    assert_eq!(solved.column("id"), json!(["dads-puzzler", "klotski", "quzzle"]));
}

#[test]
fn a_limit_leaves_a_solution_that_verifies() {
    let puzzle = "start: NJCH/E.AL/BM.F/KDIG goal: ABCD/EFGH/IJKL/MN..";
    let solve = ["solve", puzzle, "--metric", "slide", "--max-generated", "3e5", "--json"];
    let saved = run(&solve).exits(0);
    let result = saved.object();
    assert_eq!((&result["status"], &result["optimal"]), (&json!("solved"), &json!(false)));
    let verdict = pipe(&saved.out, &["verify", puzzle, "-", "--json"]).exits(0).object();
    assert_eq!(verdict["length"], result["length"]);
    let stopped = run(&[&solve[..], &["--optimal"]].concat()).exits(3).object();
    assert_eq!((&stopped["best_length"], &stopped["best_moves"]), (&result["length"], &result["moves"]));
}

#[test]
fn our_own_output_reads_back() {
    let puzzles = ["solve", RUSH, CORNER, "start: =./.. goal: ../.?", NEAR];
    let first = run(&[&puzzles[..], &["--json"]].concat()).exits(0);
    let table = run(&[&puzzles[..], &["--format", "csv"]].concat()).exits(0);
    for saved in [&first.out, &table.out] {
        let again = pipe(saved, &["solve", "--json"]).exits(0);
        for field in ["kind", "metric", "start", "goal", "length"] {
            assert_eq!(again.column(field), first.column(field), "{saved}");
        }
    }
}

#[test]
fn every_notation_verifies_in_every_metric() {
    for (metric, length) in [("step", 83), ("slide", 62), ("move", 59)] {
        let saved = run(&["solve", "dads-puzzler", "--metric", metric, "--json"]).exits(0);
        let verdict =
            pipe(&saved.out, &["verify", "dads-puzzler", "-", "--optimal", "--json"]).exits(0).object();
        assert_eq!((&verdict["length"], &verdict["optimal"]), (&json!(length), &json!(true)));
        for notation in ["block", "words", "berkeley"] {
            let options = ["dads-puzzler", "--metric", metric, "--notation", notation];
            let table = run(&[&["solve", "--format", "csv"], &options[..]].concat()).exits(0);
            let moves = table.out.split('"').nth(1).unwrap();
            run(&[&["verify"], &options[..], &[moves]].concat())
                .exits(0)
                .prints(&format!("solved in {length} {metric}s"));
        }
    }
}

#[test]
fn verify_says_what_is_wrong() {
    let verify = |moves| run(&["verify", CORNER, moves]);
    verify("A DRD").exits(0).prints("solved in 1 move");
    verify("1. a down\n2. a right\n3. a down 1").exits(0).prints("solved in 1 move");
    verify("A R").exits(1).prints("move 1 is illegal: A cannot go right, since a wall is in the way");
    verify("B R, A DRD").exits(1).prints("move 2 is illegal: A cannot go down, since B is in the way");
    verify("A D").exits(1).prints("A is at row 2 column 1");
    verify("Z D").exits(2).complains("the name of a block");
    verify("0 0 1 0\n1 0 1 1\n1 1 2 1").exits(2).complains("--notation berkeley");
    run(&["verify", RUSH, "A U"]).exits(1).prints("only lengthwise");
}

#[test]
fn a_notation_must_suit_the_kind() {
    run(&["solve", CORNER, "--notation", "numbers"]).exits(2).complains("does not suit blocks");
    run(&["solve", NEAR, "--notation", "berkeley"]).exits(2).complains("does not suit tiles");
}

#[test]
fn a_large_berkeley_tray_is_drawn_in_part() {
    let sandbox = Sandbox::new();
    sandbox.write("big.tray", "100 100\n0 0 0 0\n");
    sandbox.write("big.goal", "0 99 0 99\n");
    let files = ["solve", "big.tray", "--goal", "big.goal"];
    let solved =
        sandbox.run(&[&files[..], &["--from", "berkeley", "--notation", "berkeley", "--show"]].concat());
    assert!(solved.exits(0).prints("\n0 0 0 99\n").prints("from row 1 column 92").out.lines().count() < 40);
    sandbox.run(&files).exits(2).complains("--from berkeley");
}

#[test]
fn a_goal_can_be_given_apart() {
    assert_eq!(run(&["solve", "AAB/..B", "--goal", ".../AA.", "--json"]).exits(0).object()["length"], 1);
    run(&["solve", CORNER, "--goal", "../.B/.."]).exits(0).complains("--goal overrides");
    run(&["solve", CORNER, "--goal", "../.Z/.."]).exits(2).complains("--goal, line 1: column 5");
}

#[test]
fn inspect_and_compare_take_blocks() {
    let facts = run(&["inspect", CORNER, "--json"]).exits(0).object();
    assert_eq!((&facts["start"], &facts["solvable"]), (&json!("A#/../B."), &json!(null)));
    run(&["compare", RUSH, "--paths"]).exits(0).prints("astar distance").prints("B DDD, A RRRR");
    run(&["compare", RUSH, "-a", "astar"]).exits(0).prints("astar blocking");
}
