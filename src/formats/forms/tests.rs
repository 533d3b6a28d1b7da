//! What the tests of the forms share.

use super::Form;
use crate::formats::{Entry, ReadOptions, Reader};

pub const START: &str = "4 1 3/7 0 5/8 2 6";
pub const ALONE: &str = "4 1 3/7 0 5/8 2 6 > 1 2 3/4 5 6/7 8 0";
pub const PAIR: &str = "4 1 3/7 0 5/8 2 6 > 1 2 3/8 0 4/7 6 5";
pub const EXIT: &str = "..../..../..../.AA./.AA.";
pub const RUSH: &str =
    "...B../...B../XX.B../....../....../...... > ....../....../....XX/....../....../...... > lengthwise";

pub fn entries(text: &str, form: Option<Form>) -> Vec<Entry> {
    Reader::text(text, &form.into_iter().fold(ReadOptions::new(), ReadOptions::form)).collect()
}

/// The start, the goal and any rule, split by ` > `; or `! ` and the error.
pub fn describe(entry: &Entry) -> String {
    match entry.puzzle() {
        Ok(puzzle) => {
            let rule = puzzle.blocks().and_then(|blocks| blocks.rule());
            [puzzle.start_text(), puzzle.goal_text()].into_iter().chain(rule).collect::<Vec<_>>().join(" > ")
        }
        Err(error) => format!("! {error}"),
    }
}

pub fn read(text: &str, form: Option<Form>) -> Vec<String> {
    entries(text, form).iter().map(describe).collect()
}

pub fn named(text: &str, form: &str) -> Vec<String> {
    read(text, Some(form.parse().unwrap()))
}

pub fn notices(text: &str) -> String {
    entries(text, None).iter().flat_map(Entry::notices).cloned().collect::<Vec<_>>().join("\n")
}

/// The text is recognised as this form, and reads the same when that is named, and as Windows saves it.
#[track_caller]
pub fn check(text: &str, form: &str, expected: &[&str]) {
    assert_eq!(read(text, None), expected, "{text}");
    assert_eq!(entries(text, None)[0].form.map(Form::name), Some(form), "{text}");
    assert_eq!(named(&format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n")), form), expected, "{text}");
}

#[test]
fn the_manual_lists_every_form_and_no_name_is_taken_twice() {
    let manual = include_str!("../../../docs/input.md");
    for form in Form::ALL {
        assert!(
            manual.lines().any(|row| row.starts_with("| `")
                && row.split(" | ").next().unwrap().contains(&format!("`{form}`"))),
            "{form}"
        );
        assert!(form.format().names.iter().all(|name| name.parse() == Ok(form)));
    }
}
