//! Definitions in Lisp, Scheme or Clojure, such as `(defvar *goal* '(1 2 3 4 5 6 7 8 0))`.

use crate::formats::scanner::{Format, Given, Reading};

pub(super) static FORMAT: Format = Format {
    names: &["lisp", "scheme"],
    title: "Lisp definitions",
    holds_tiles: true,
    reading: Reading::Respelled { recognise, respell: |lines, _| lines.respell(respelled) },
};

const DEFINERS: [&str; 7] = ["defvar", "defparameter", "defconstant", "setq", "setf", "define", "def"];

fn recognise(given: Given) -> bool {
    given.head.iter().any(|line| definition(&line.text).is_some())
}

/// The name that is defined, and the rest of the line.
fn definition(line: &str) -> Option<(&str, &str)> {
    let (definer, rest) = line.trim().strip_prefix('(')?.split_once(char::is_whitespace)?;
    let (name, value) = rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, ""));
    DEFINERS.iter().any(|known| known.eq_ignore_ascii_case(definer)).then_some((name, value))
}

fn respelled(line: &str) -> String {
    let code = line.split(';').next().unwrap_or(line);
    let code = match definition(code) {
        Some((name, value)) => format!("{} = {value}", name.trim_matches(['*', '+'])),
        None => code.to_owned(),
    };
    ["#2A(", "#2a(", "#(", "(list ", "(vector ", "(quote "]
        .iter()
        .fold(code, |code, opening| code.replace(opening, "("))
        .replace(['\'', '`'], "")
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_name_is_the_label() {
        check(
            "(defvar *start* '(4 1 3 7 0 5 8 2 6)) ; easy\n(defvar *goal* '(1 2 3 8 0 4 7 6 5))",
            "lisp",
            &[PAIR],
        );
        check(
            "(define goal-state\n  '((1 2 3)\n    (8 nil 4)\n    (7 6 5)))\n(setq puzzle (list 4 1 3 7 'e 5 8 2 6))",
            "lisp",
            &[PAIR],
        );
    }
}
