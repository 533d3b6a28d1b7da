use std::fs;

use crate::support::{Sandbox, run};

#[test]
fn the_files_are_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    for kind in ["budget", "nodes", "length", "depth"] {
        for threads in ["1", "3"] {
            sandbox.run(&["experiment", kind, "-n", "3", "--threads", threads, "--out", threads]).exits(0);
        }
        for extension in ["csv", "svg", "png"] {
            let read =
                |folder| fs::read(sandbox.path().join(format!("{folder}/{kind}.{extension}"))).unwrap();
            assert!(read("1") == read("3"), "{kind}.{extension}");
        }
    }
}

#[test]
fn the_default_budgets_and_searches_are_the_classic_ones() {
    let records = run(&["experiment", "budget", "--json"]).exits(0).objects();
    let methods: Vec<_> = records[..3].iter().map(|record| &record["method"]).collect();
    assert_eq!(methods, ["astar misplaced", "astar manhattan", "beam manhattan k=10"]);
    assert_eq!(records.len(), 90);
    assert!(records[0]["budget"] == 150 && records[89]["budget"] == 4500 && records[0]["boards"] == 100);
}

#[test]
fn the_boards_are_those_of_scramble() {
    let tray = ["--size", "2x4", "--goal", "first", "--seed", "9", "--count", "4", "--walk", "9", "--json"];
    let studied = run(&[&["experiment", "length", "-a", "astar"], &tray[..]].concat()).exits(0);
    assert_eq!(studied.column("start"), run(&[&["scramble"], &tray[..]].concat()).column("start"));
}

#[test]
fn bad_settings_are_refused() {
    for (arguments, cause) in [
        ("budget --count 1e12", "10,000"),
        ("budget --count 0", "--count"),
        ("budget --budgets 1:1e9:1", "1,000 values"),
        ("budget --budgets 1:1e18:1e17", "at most"),
        ("budget --budgets 9:1:1", "FROM"),
        ("budget --budgets 1:9:0", "STEP"),
        ("budget --max-generated 9", "--budgets"),
        ("nodes --budgets 1:9:1", "only the budget"),
        ("nodes --walk 1e9", "--walk"),
        ("nodes -a auto", "auto"),
        ("depth --count 10000", "runs"),
        ("depth --depths 40", "31"),
    ] {
        run(&["experiment"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
            .exits(2)
            .complains(cause);
    }
}
