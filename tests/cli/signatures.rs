//! Each tuned search generates the same nodes on every machine. A change that claims only speed keeps them.

use crate::support::{Run, Sandbox};

/// Checks the length and the nodes generated, with this processor's own instructions and with portable ones.
fn check(arguments: &[&str], length: u64, generated: u64) {
    let sandbox = Sandbox::new();
    for portable in ["0", "1"] {
        let mut command = sandbox.command(&[&["solve", "--json", "--threads", "1"], arguments].concat());
        command.env("TAQUIN_PORTABLE", portable);
        let result: serde_json::Value = serde_json::from_str(&Run::of(command, "").out).unwrap();
        assert_eq!((&result["length"], &result["generated"]), (&length.into(), &generated.into()));
    }
}

#[test]
fn a_proof_on_a_5x5() {
    let board = "0 7 17 8 9/5 4 3 14 10/2 1 18 12 19/21 6 24 15 13/22 11 16 23 20";
    check(&[board, "--optimal", "--partition", "aabbc/aabbc/ddecc/ddeff/eeff_"], 64, 1_870_252);
}

#[test]
fn the_beam_on_a_6x6() {
    let board =
        "33 14 7 26 31 3/9 34 11 0 4 2/29 24 15 17 5 1/22 25 16 27 35 19/30 18 13 23 32 20/10 21 12 6 28 8";
    check(&[board, "--max-generated", "3e6"], 196, 2_999_317);
}

#[test]
fn the_search_for_blocks() {
    check(&["klotski"], 81, 43_638);
    check(&["klotski", "--metric", "step"], 116, 39_034);
}
