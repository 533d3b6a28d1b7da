//! What the program says agrees with what it did, and names the true cause.

use crate::support::{EASY, NEAR, Sandbox, pipe, run};

#[test]
fn a_length_that_meets_the_bound_is_not_called_unproved() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for command in ["solve", "trace", "compare"] {
        let out = words(&run(&[command, NEAR, "-a", "greedy"]).exits(0).out);
        assert!(out.contains("greedy proves nothing, but this length meets the lower bound"), "{out}");
        assert!(!run(&[command, NEAR, "-a", "dfs", "--max-depth", "30"]).exits(0).out.contains("meets"));
    }
    assert_eq!(run(&["solve", NEAR, "-a", "greedy", "--json"]).object()["optimal"], false);
    let batch = pipe(&format!("{NEAR}\n{NEAR}\n"), &["solve", "-a", "greedy"]).exits(0).out;
    assert!(words(&batch).contains("0 proved shortest by the search, but 2 meet the lower bound"), "{batch}");
}

#[test]
fn a_trace_tells_every_expansion_with_its_own_successors() {
    for algorithm in
        ["bfs", "dfs", "ucs", "ids", "bidirectional", "greedy", "astar", "idastar", "rbfs", "beam"]
    {
        for (limit, end) in [(["--max-depth", "8"], "found"), (["--max-generated", "2"], "stopped")] {
            let arguments = ["trace", NEAR, "-a", algorithm, "--goal-test", "generate", "--json"];
            let steps = run(&[&arguments[..], &limit].concat()).objects();
            let last = steps.last().unwrap();
            assert_eq!(last["event"], end, "{algorithm}");
            let told = steps.iter().filter(|step| step["event"] == "expanded").count();
            assert_eq!(last["expanded"], told, "{algorithm}");
            for step in steps.iter().filter(|step| !step["node"].is_null()) {
                for child in step["successors"].as_array().unwrap() {
                    assert_eq!(child["parent"], step["node"]["id"], "{algorithm}: {step}");
                }
            }
        }
    }
}

#[test]
fn dot_text_is_not_written_under_a_pictures_name() {
    let sandbox = Sandbox::new();
    sandbox.run(&["trace", NEAR, "--dot", "tree.PNG"]).exits(2).complains("dot -Tpng tree.dot -o tree.PNG");
    assert!(!sandbox.path().join("tree.PNG").exists());
}

#[test]
fn a_tray_that_is_too_small_is_blamed_on_its_size() {
    for command in
        [&["scramble"][..], &["census"], &["audit"], &["experiment", "nodes"], &["tables", "build"]]
    {
        run(&[command, &["--size", "1x5"]].concat()).exits(2).complains("--size: a 1x5 tray");
    }
}

#[test]
fn a_heuristics_goal_file_is_read_in_the_given_encoding() {
    let sandbox = Sandbox::new();
    sandbox.write("aim.txt", "0 1 2/3 4 5/6 7 8".bytes().flat_map(|byte| [byte, 0]).collect::<Vec<_>>());
    let solve = |aim| {
        let arguments =
            ["solve", EASY, "-a", "astar", "--json", "--encoding", "utf-16le", "--heuristic-goal", aim];
        sandbox.run(&arguments).exits(0).object()["start_h"].clone()
    };
    assert_eq!(solve("aim.txt"), solve("first"));
}

#[test]
fn a_time_limit_covers_the_layers_behind_a_small_scramble() {
    let arguments = ["scramble", "--size", "2x5", "--depth", "55", "--time-limit", "0.001"];
    run(&arguments).exits(3).complains("time limit");
}

#[test]
fn the_programs_walk_is_the_librarys() {
    let mut scrambler = taquin::Scrambler::from_board("1 2 3/4 5 6/7 8 0".parse().unwrap(), 7);
    let expected = format!("{}\n{}\n", scrambler.walk(999), scrambler.walk(999));
    assert_eq!(run(&["scramble", "--size", "3x3", "--seed", "7", "--walk", "999", "-n", "2"]).out, expected);
}
