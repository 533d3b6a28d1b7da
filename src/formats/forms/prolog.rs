//! Prolog facts, such as `goal([1,2,3,4,5,6,7,8,0]).`, whose functor is the label.

use crate::formats::excerpt::content;
use crate::formats::scanner::{Format, Given, Reading};

pub(super) static FORMAT: Format = Format {
    names: &["prolog"],
    title: "Prolog facts",
    holds_tiles: true,
    reading: Reading::Respelled { recognise, respell: |lines, _| lines.respell(respelled) },
};

fn recognise(given: Given) -> bool {
    content(given.head).any(|line| code(&line.text).ends_with(")."))
        && content(given.head).any(|line| fact(code(&line.text)).is_some())
}

fn code(line: &str) -> &str {
    line.split('%').next().unwrap_or(line).trim().trim_start_matches("?- ")
}

/// The functor, and the rest from its bracket on.
fn fact(code: &str) -> Option<(&str, &str)> {
    let (name, rest) = code.split_at(code.find('(')?);
    let is_atom = name.starts_with(char::is_lowercase)
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    is_atom.then_some((name, rest))
}

fn respelled(line: &str) -> String {
    let code = code(line);
    let code = code.strip_suffix('.').filter(|rest| rest.ends_with(')')).unwrap_or(code);
    match fact(code) {
        _ if code.contains(":-") => String::new(),
        // Each cell between slashes would be a row.
        Some((name, rest)) if !rest.contains([',', ' ']) => format!("{name} = {}", rest.replace('/', " ")),
        Some((name, rest)) => format!(
            "{name} = {}",
            rest.strip_prefix("([")
                .map_or(rest.to_owned(), |list| format!("[{}", list.trim_end_matches(')')))
        ),
        None => code.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_functor_is_the_label() {
        check(
            "% week 2\ninitial([4,1,3,7,0,5,8,2,6]).\ngoal([1,2,3,\n  8,0,4,\n  7,6,5]).",
            "prolog",
            &[PAIR],
        );
        check(
            "start(4/1/3/7/0/5/8/2/6).\nfinal_state(state(1,2,3,8,*,4,7,6,5)).",
            "prolog",
            &[&format!("{START} > 1 2 3/8 * 4/7 6 5")],
        );
    }
}
