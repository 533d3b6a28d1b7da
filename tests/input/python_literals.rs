//! Dictionaries as Python prints them.

use proptest::prelude::*;

use super::*;

/// The id that is read from this Python expression, in an object that is not valid JSON.
fn id_of(literal: &str) -> String {
    let text = format!(
        "{{'id': {literal}, 'start': ((4, 1, 3), (7, None, 5), (8, 2, 6),), 'x': [True, -inf, nan],}}"
    );
    let entry = Reader::text(&text, &ReadOptions::new()).next().unwrap();
    assert_eq!(describe(entry.clone()), A, "{text}");
    entry.id().to_owned()
}

#[test]
fn syntax_inside_a_string_stays_as_it_is() {
    for id in ["None (a)", "True or False", "NaN", "-Infinity", "a,]", "b, }", "c,)", "say \"hi\""] {
        assert_eq!(id_of(&format!("'{id}'")), id);
    }
    assert_eq!(id_of("\"it's\""), "it's");
}

#[test]
fn escapes_are_pythons() {
    assert_eq!(id_of(r"'it\'s \\ \xe9\u76e4\U0001f600\ud83d\ude00\t.'"), "it's \\ é盤😀😀\t.");
}

#[test]
fn a_rule_keeps_its_brackets() {
    assert_reads(
        &["{'start': '413705826', 'goal': 'sum(row 1) = 11'}"],
        &[&format!("{A} > sum(row 1) = 11")],
    );
}

#[test]
fn what_is_neither_python_nor_json_is_refused() {
    let texts = [r"{'id': '\x4', 'start': '413705826'}", "{'id': Nonesuch, 'start': '413705826'}"];
    assert_reads(&texts, &["! malformed JSON"]);
}

proptest! {
    #[test]
    fn any_id_reads_back(id in "(None|True|NaN|[a-c'\"\\\\(),:{} é\\[\\]]){1,12}") {
        prop_assert_eq!(id_of(&format!("'{}'", id.replace('\\', "\\\\").replace('\'', "\\'"))), id);
    }
}
