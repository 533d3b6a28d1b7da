//! `compare`, `trace`, `audit` and `census` with runs, costs and labels.

use serde_json::json;

use crate::support::run;

/// A course's example, which costs 63 if a step costs its tile's number.
const HEAVY: &str = "236107485";

#[test]
fn a_comparison_has_a_column_of_costs() {
    let csv =
        run(&["compare", HEAVY, "-a", "bfs,ucs", "--cost", "heavy", "--format", "csv"]).exits(0).out.clone();
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!([&rows[0][4..6], &rows[2][4..6]], [["cost", "optimal"], ["63", "true"]]);
    assert_eq!(rows[1][5], "false");
}

#[test]
fn a_trace_has_runs_costs_and_labels() {
    let steps =
        run(&["trace", "_ab/aab", "--goal", "ab_/aab", "--from", "grid", "--metric", "mtm", "--json"])
            .objects();
    let goal = &steps.last().unwrap()["node"];
    assert_eq!([&goal["move"], &goal["state"], &goal["g"]], [&json!("RR"), &json!("a b _/a a b"), &json!(1)]);
    run(&["trace", HEAVY, "--cost", "heavy"]).exits(0).prints("at a cost of 63, optimal (proved cheapest)");
    run(&["trace", "123406758", "--cost", "heavy", "-a", "bfs"]).exits(0).prints("not proved cheapest");
}

#[test]
fn a_census_takes_a_goal_with_labels_alone() {
    let census = run(&["census", "--goal", "aa/a_", "--json"]).exits(0).object();
    assert_eq!([&census["goal"], &census["farthest"]], [&json!("a a/a _"), &json!(["_ a/a a"])]);
    run(&["census", "--goal", "1 1/2 0"]).exits(0).complains("read as labels");
    let census = run(&["census", "--goal", "aa/a_", "--cost", "U=1,D=5,L=1,R=2", "--json"]).object();
    assert_eq!([&census["costs"], &census["greatest_distance"]], [&json!([0, 2, 5, 7]), &json!(7)]);
}

#[test]
fn many_different_costs_are_read_in_bands_that_hold_every_board() {
    let report =
        run(&["census", "--size", "2x3", "--cost", "sqrt"]).exits(0).prints("cost up to").out.clone();
    let rows = report.lines().skip_while(|line| !line.starts_with("cost up to")).skip(1);
    let states = rows.map_while(|row| row.split_whitespace().nth(1)?.parse::<u64>().ok());
    assert_eq!(states.sum::<u64>(), 360);
}

#[test]
fn an_audit_keeps_the_labels_the_costs_and_the_metric() {
    let audits =
        run(&["audit", "aab/bc_", "--goal", "aab/bc_", "--from", "grid", "--cost", "1,2,3", "--json"])
            .objects();
    assert_eq!(audits.len(), 5);
    for audit in audits {
        assert_eq!(
            [&audit["goal"], &audit["cost"], &audit["states"]],
            [&json!("a a b/b c _"), &json!("1,2,3"), &json!(180)]
        );
    }
    let audits = run(&["audit", "--size", "2x3", "--each-goal", "--metric", "mtm", "-H", "h2", "--json"])
        .exits(0)
        .objects();
    assert!(audits.len() == 9 && audits.iter().all(|audit| audit["metric"] == "slide"));
}
