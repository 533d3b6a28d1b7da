//! A snapshot is a sorted set of lines, one a promise, so that what is added changes no line that was there.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::{env, fs};

pub type Lines = BTreeSet<String>;

/// Fails unless snapshots/NAME holds these lines. Under TAQUIN_REFRESH it writes them there instead.
pub fn hold(name: &str, lines: &Lines) {
    let path = format!("{}/tests/contract/snapshots/{name}", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("TAQUIN_REFRESH").is_some() {
        fs::write(&path, lines.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    }
    let promised = fs::read_to_string(&path).unwrap().lines().map(String::from).collect();
    if let Some(difference) = difference(&promised, lines) {
        panic!("{path} differs.\n{difference}");
    }
}

fn difference(promised: &Lines, found: &Lines) -> Option<String> {
    let mut text = String::new();
    for line in promised.symmetric_difference(found) {
        writeln!(text, "{} {line}", if promised.contains(line) { '-' } else { '+' }).unwrap();
    }
    text += if promised.is_subset(found) {
        "An added line (+) is a new promise. If it is meant, run scripts/refresh-snapshots."
    } else {
        "A removed or changed line (-) breaks a promise to users: bring it back."
    };
    (promised != found).then_some(text)
}

#[test]
fn a_difference_tells_a_broken_promise_from_a_new_one() {
    let lines = |text: &str| text.split(' ').map(String::from).collect::<Lines>();
    assert_eq!(difference(&lines("a b"), &lines("b a")), None);
    assert!(difference(&lines("a"), &lines("a b")).unwrap().starts_with("+ b\nAn added line"));
    assert!(difference(&lines("a b"), &lines("a c")).unwrap().starts_with("- b\n+ c\nA removed or changed"));
}
