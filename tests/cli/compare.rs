use std::fs;

use serde_json::json;

use crate::support::{EASY, HARD, NEAR, Sandbox, UNSOLVABLE, pipe, run};

#[test]
fn each_run_is_the_object_that_solve_prints() {
    let shared = ["--json", "--max-expanded", "3500"];
    let lists =
        ["compare", EASY, "-a", "bfs,astar,beam", "-H", "h1,h2", "--beam-width", "3", "--ties", "fifo"];
    let compared = run(&[&lists[..], &shared].concat()).objects();
    let alone: [&[&str]; 5] = [
        &["-a", "bfs"],
        &["-a", "astar", "-H", "h1", "--ties", "fifo"],
        &["-a", "astar", "-H", "h2", "--ties", "fifo"],
        &["-a", "beam", "-H", "h1", "--beam-width", "3"],
        &["-a", "beam", "-H", "h2", "--beam-width", "3"],
    ];
    assert_eq!(compared.len(), alone.len());
    for (mut compared, options) in compared.into_iter().zip(alone) {
        let mut solved = run(&[&["solve", EASY], options, &shared].concat()).object();
        let method = compared.as_object_mut().unwrap().remove("method").unwrap();
        assert!(method.as_str().unwrap().starts_with(options[1]), "{method}");
        (compared["seconds"], solved["seconds"]) = (json!(0), json!(0));
        assert_eq!(compared, solved);
    }
}

#[test]
fn an_option_that_no_search_can_use_is_an_error() {
    for option in [["-H", "h1"], ["--beam-width", "3"], ["--weight", "2"]] {
        run(&[&["compare", EASY, "-a", "bfs,dfs"], &option[..]].concat())
            .exits(2)
            .complains("none of the chosen");
    }
}

#[test]
fn failures_keep_their_rows() {
    let input = format!("{NEAR}\n{UNSOLVABLE}\n1 2 3/4 5 6/7 7 0\n{EASY}\n");
    let ran = pipe(&input, &["compare", "-a", "bfs,astar", "--max-expanded", "50", "--json"]).exits(2);
    let statuses = ["solved", "solved", "unsolvable", "unsolvable", "invalid", "stopped", "solved"];
    assert_eq!(ran.column("status"), json!(statuses));
    assert_eq!(ran.column("id"), json!(["1", "1", "2", "2", "3", "4", "4"]));
    run(&["compare", UNSOLVABLE]).exits(1);
}

#[test]
fn a_hard_board_stops_at_the_default_limit() {
    run(&["compare", HARD, "-a", "bfs,idastar"]).exits(3).prints("stopped").prints("1,000,000 generated");
}

#[test]
fn orders_and_paths_show_in_the_table() {
    let ran =
        run(&["compare", NEAR, "-a", "bfs", "--order", "UDLR,RLDU,UDLR", "--paths", "--notation", "numbers"]);
    assert_eq!(ran.exits(0).prints("bfs RLDU").out.matches("5 8\n").count(), 2);
}

#[test]
fn plots_keep_ids_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.csv", format!("id,tiles\n<b>&,{NEAR}\nx,{EASY}\n"));
    sandbox.run(&["compare", "boards.csv", "-a", "bfs", "--max-expanded", "50", "--plot", "a.svg"]).exits(3);
    let svg = fs::read_to_string(sandbox.path().join("a.svg")).unwrap();
    assert!(svg.contains("Puzzle &lt;b&gt;&amp;") && svg.contains("stopped at"), "{svg}");
    sandbox.run(&["compare", NEAR, "--plot", "a.PNG"]);
    assert!(fs::read(sandbox.path().join("a.PNG")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(sandbox.run(&["compare", NEAR, "--plot", "a.gif"]).exits(2).complains(".svg or .png").out, "");
}

#[test]
fn a_plot_keeps_tiles_and_blocks_apart() {
    let (sandbox, blocks) = (Sandbox::new(), "start: A.. goal: ..A");
    let plot = |inputs: &[&str]| {
        sandbox.run(&[&["compare", "-a", "astar", "--plot", "a.svg"], inputs].concat()).exits(0);
        fs::read_to_string(sandbox.path().join("a.svg")).unwrap()
    };
    sandbox.write("tiles.txt", NEAR);
    sandbox.write("blocks.txt", blocks);
    let bars = plot(&["tiles.txt", "blocks.txt", "tiles.txt"]);
    assert!(bars.contains("3 puzzles") && bars.contains("Puzzle 2: A.."), "{bars}");
    sandbox.write("tiles.txt", format!("{NEAR}\n").repeat(50));
    let points = plot(&["tiles.txt", "blocks.txt"]);
    assert!(points.contains("51 puzzles") && points.contains("astar blocking"), "{points}");
}
