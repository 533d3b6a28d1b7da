//! What people type in a hurry, and what scripts expect to be alike between commands.

use serde_json::json;

use crate::support::*;

fn words(line: &str) -> Run {
    run(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn a_goal_and_moves_may_be_unquoted() {
    for line in [
        "solve 2 8 3 1 6 4 7 0 5 --goal 1 2 3 8 0 4 7 6 5 --json",
        "solve --goal 123 8b4 765 283164705 --json",
    ] {
        let result = words(line).exits(0).object();
        assert_eq!((&result["goal"], &result["length"]), (&json!("1 2 3/8 0 4/7 6 5"), &json!(5)));
    }
    words("verify 283164705 Up Up Left Down Right --goal spiral").exits(0).prints("solved in 5 moves");
}

#[test]
fn a_stray_word_is_told_where_it_belongs() {
    words("solve klotsky").exits(2).complains("klotski");
    words("audit manhattan").exits(2).complains("after -H");
    words("compare 123456708 -a bfs dfs").exits(2).complains("commas");
    words("solve 123456708 -a bfs,dfs").exits(2).complains("taquin compare");
    words("census 123405 --size 2x3").exits(0).complains("only the input's goal");
}

#[test]
fn commands_give_the_same_thing_the_same_name() {
    for line in ["solve 1203", "verify 1203 R", "inspect 1203", "compare 1203 -a bfs", "scramble --size 2"] {
        let object = words(&format!("{line} --json")).exits(0).object();
        assert_eq!(
            json!([object["id"], object["kind"], object["size"]]),
            json!(["1", "tiles", [2, 2]]),
            "{line}"
        );
    }
    let study = words("experiment nodes -n 1 -a bfs --size 2 --json").object();
    assert_eq!((&study["id"], &study["method"]), (&json!("1"), &json!("bfs")));
    assert_eq!(words("compare 1203 -a bfs --json").object()["method"], "bfs");
    assert_eq!(
        words("inspect 2130 --json").object()["message"],
        words("solve 2130 --json").object()["message"]
    );
}

#[test]
fn a_stopped_result_names_its_limit() {
    for limit in ["max-expanded", "max-generated", "max-depth", "time-limit"] {
        assert_eq!(
            words(&format!("solve 867254301 -a bfs --{limit} 0 --json")).exits(3).object()["reason"],
            limit
        );
    }
    words("trace 867254301 --steps 1").exits(0).prints("Paused");
}

#[test]
fn verify_refuses_a_result_of_a_later_format() {
    run(&["verify", NEAR, r#"{"format_version":1,"moves":"DR"}"#]).exits(0);
    run(&["verify", NEAR, r#"{"moves":[],"format_version":2}"#]).exits(2).complains("format_version 2");
}

#[test]
fn a_comparison_keeps_its_columns_and_explains_a_puzzle_once() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.csv", format!("id,tiles\nA,{UNSOLVABLE}\nMedium,{UNSOLVABLE}\n"));
    let out = sandbox.run(&["compare", "boards.csv", "-a", "bfs,dfs"]).exits(1).out;
    assert_eq!(out.lines().filter_map(|line| line.find("unsolvable")).collect::<Vec<_>>(), [16; 4], "{out}");
    assert_eq!(out.matches("swapped").count(), 2, "{out}");
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for (line, flag) in [
        ("trace 1203 --optimal", "--optimal"),
        ("trace 1203 --metric move", "--metric"),
        ("trace 1203 --json --dot", "--json"),
        ("experiment nodes --optimal", "--optimal"),
        ("experiment nodes --metric step", "--metric"),
        ("scramble --depth 3 --max-depth 5", "--max-depth"),
        ("scramble --walk 3 --time-limit 5", "--time-limit"),
        ("scramble --notation tile", "--notation"),
        ("audit --max-depth 5", "--max-depth"),
        ("audit klotski --partition aa/a_", "--partition"),
        ("audit --from grid", "--from"),
        ("census --id 1", "--id"),
        ("census --metric move", "--metric"),
        ("census --cost heavy --max-depth 5", "--max-depth"),
        ("census klotski --cost heavy", "--cost"),
        ("audit --metric mtm -H pattern", "pattern"),
        ("experiment nodes --cost heavy", "--cost"),
        ("experiment nodes --goal ab/c_", "labelled"),
        ("scramble --goal aa/b_", "labelled"),
        ("verify 1203 R --max-depth 5", "--max-depth"),
        ("compare 1203 --plot-nodes expanded", "--plot"),
    ] {
        assert_eq!(words(line).exits(2).complains(flag).out, "", "{line}");
    }
}

#[test]
fn help_offers_only_what_the_command_takes() {
    for (command, refused) in [("trace", "auto"), ("experiment", "auto"), ("scramble", "berkeley")] {
        assert!(!run(&[command, "--help"]).exits(0).out.contains(refused), "{command}");
    }
}

#[test]
fn a_textbooks_words_are_understood() {
    for command in ["solve", "compare"] {
        let result =
            words(&format!("{command} 1203 -a bfs --order Left,right,up,down --json")).exits(0).object();
        assert_eq!(result["options"]["order"], "LRUD");
        words(&format!("{command} 1203 -a dls")).exits(2).complains("-a dfs --max-depth");
    }
}

#[test]
fn a_wrong_path_is_not_read_as_moves() {
    let sandbox = Sandbox::new();
    sandbox.run(&["verify", NEAR, sandbox.path().to_str().unwrap()]).exits(2).complains("a folder");
    sandbox.run(&["verify", NEAR, "moves.txt"]).exits(2).complains("moves.txt: no such file");
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(Sandbox::new().command(&["--help"]).stdout(full).output().unwrap().status.code(), Some(2));
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn a_batch_is_solved_when_the_system_gives_no_thread() {
    for command in ["solve", "compare"] {
        let sandbox = Sandbox::new();
        sandbox.write("boards.txt", format!("{NEAR}\n{EASY}\n"));
        let mut command =
            sandbox.command(&[command, "boards.txt", "-a", "astar", "--threads", "2", "--json"]);
        // No address space holds such a stack.
        command.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
        assert_eq!(Run::of(command, "").exits(0).column("length"), json!([2, 8]));
    }
}
