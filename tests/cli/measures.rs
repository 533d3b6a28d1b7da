//! Multi-tile moves, costs and all solutions, in reports, tables, `verify` and `inspect`.

use serde_json::json;

use crate::support::{EASY, pipe, run};

/// Solved by `RRD`: three steps, in two runs, of the tiles 1, 2 and 3.
const ROW: &str = "0 1 2/4 5 3";

#[test]
fn a_report_counts_runs() {
    run(&["solve", ROW, "--metric", "mtm", "--notation", "words", "--show"])
        .prints("Solved      2 moves, optimal")
        .prints("1. slide 1 to the left\n               slide 2 to the left\n            2. slide 3 up")
        .prints("1. 1..2 left");
}

#[test]
fn a_report_claims_only_the_proof_that_it_has() {
    let solve = |more: &[&str]| run(&[&["solve", "236107485", "--cost", "heavy"], more].concat());
    solve(&[]).prints("at a cost of 63, optimal (proved cheapest)");
    solve(&["-a", "bfs"]).prints("not proved cheapest");
    solve(&["-a", "astar", "--max-expanded", "3"]).exits(3).prints("and a cost of");
}

#[test]
fn a_batch_has_columns_for_costs_and_counts() {
    let solve =
        |more: &[&str]| run(&[&["solve", ROW, "1 2 3/4 0 5", "--cost", "heavy", "--all"], more].concat());
    solve(&[]).prints("all proved cheapest").prints("mean 5.50, dearest 6, total 11");
    solve(&["--format", "csv"])
        .prints("rule,cost,cost_lower_bound,solution_count,solutions\n")
        .prints(",6,6,1,RRD\n");
}

#[test]
fn a_report_lists_all_solutions() {
    // The blank goes round a 2x2 in twelve steps, so the board halfway is six from the goal either way.
    run(&["solve", "0 3/2 1", "--all"]).prints("2 are shortest").prints("\nDRULDR\nRDLURD\n");
}

#[test]
fn verify_counts_runs_and_costs() {
    let verify = |more: &[&str]| run(&[&["verify", ROW, "--json"], more].concat()).object();
    for (metric, name, length) in [("mtm", "slide", 2), ("slide", "slide", 2), ("stm", "step", 3)] {
        let verdict = verify(&["RRD", "--metric", metric, "--optimal"]);
        assert_eq!(
            json!([verdict["metric"], verdict["length"], verdict["optimal"]]),
            json!([name, length, true])
        );
    }
    assert_eq!(verify(&["2 3", "--metric", "slide", "--notation", "numbers"])["solves"], true);
    assert_eq!(verify(&["2 3", "--notation", "numbers"])["illegal_move"], 1);
    assert_eq!(verify(&["RRDD", "--metric", "slide"])["illegal_move"], 2);
    assert_eq!(verify(&["RRD", "--cost", "U=5,D=1,L=2,R=3"])["cost"], 7);
    let dear = verify(&["DURRD", "--cost", "heavy", "--optimal"]);
    assert_eq!(
        json!([dear["cost"], dear["least_cost"], dear["excess_cost"], dear["optimal"]]),
        json!([14, 6, 8, false])
    );
    run(&["verify", ROW, "RRD", "--metric", "move"]).exits(2).complains("--metric move is for blocks");
    run(&["verify", "klotski", "", "--cost", "heavy"]).exits(2).complains("--cost is for tiles");
}

#[test]
fn a_saved_result_brings_its_metric_and_its_costs() {
    let saved = run(&["solve", EASY, "--metric", "slide", "--cost", "sqrt", "--json"]);
    let (result, verdict) =
        (saved.object(), pipe(&saved.out, &["verify", EASY, "-", "--optimal", "--json"]).object());
    for field in ["metric", "length", "cost", "optimal"] {
        assert_eq!(verdict[field], result[field], "{field}");
    }
}

#[test]
fn inspect_gives_the_adapted_heuristics() {
    let values =
        |more: &[&str]| run(&[&["inspect", ROW, "--json"], more].concat()).object()["heuristics"].clone();
    assert_eq!(values(&["--cost", "heavy"])["manhattan"], 1 + 2 + 3);
    assert_eq!(values(&["--metric", "slide"])["manhattan"], 2);
    run(&["inspect", "klotski", "--cost", "heavy"]).exits(2).complains("--cost is for tiles");
}
