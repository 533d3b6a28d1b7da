//! `shorten`, as a player uses it.

use crate::support::{NEAR, Sandbox, run};

#[test]
fn it_names_the_waste() {
    run(&["shorten", NEAR, "DLRR"]).exits(0).prints("Moves       DR\n").prints("moves 2 to 3: a loop");
    run(&["shorten", NEAR, "DR"]).exits(0).prints("none can be better");
    run(&["shorten", "start: A../... goal: ..A/...", "A D, A RR, A U", "--metric", "step"])
        .prints("this has 2 fewer");
    run(&["shorten", "AB/_C", "--goal", "AB/C_", "A A C", "--notation", "numbers"]).prints("Moves       C\n");
}

#[test]
fn it_refuses_moves_that_do_not_solve() {
    run(&["shorten", NEAR, "DD"]).exits(2).complains("move 2 (line 1, column 2) is illegal");
    run(&["shorten", NEAR, "D"]).exits(2).complains("do not solve");
    run(&["shorten", NEAR]).exits(2).complains("taquin shorten");
}

#[test]
fn it_cuts_a_tenth_off_the_first_solution_of_a_large_board() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", sandbox.run(&["scramble", "--size", "12x12", "--seed", "1"]).out);
    let first = sandbox.run(&["solve", "board.txt", "--max-generated", "0", "--json"]).exits(0);
    let better =
        sandbox.pipe(&first.out, &["shorten", "board.txt", "-", "--max-generated", "5e6", "--json"]).exits(0);
    let [before, after] = [&first, &better].map(|run| run.object()["length"].as_u64().unwrap());
    assert!(10 * after <= 9 * before, "{before} became {after}");
    sandbox.pipe(&better.out, &["verify", "board.txt", "-"]).exits(0);
}
