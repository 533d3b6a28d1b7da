//! Case Western's files of commands. Each `setState` is a start, and the goal has the blank first.

use crate::error::Result;
use crate::formats::excerpt::content;
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::formats::tiles::{Found, board};
use crate::text::{Line, quoted};
use crate::tiles::Goal;

pub(super) static FORMAT: Format = Format {
    names: &["setstate"],
    title: "setState commands",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

const COMMAND: &str = "setstate";

fn recognise(given: Given) -> bool {
    content(given.head).any(|line| state(line).is_some())
}

fn state(line: &Line) -> Option<&str> {
    let (command, rest) = line.text.trim_start().split_at_checked(COMMAND.len())?;
    (command.eq_ignore_ascii_case(COMMAND) && rest.contains(char::is_numeric)).then_some(rest)
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let mut others = Vec::new();
    let mut puzzles = Vec::new();
    for line in content(&document.lines) {
        if let Some(text) = state(line) {
            let found = board::read(text, line.number, document.hints);
            puzzles.push(Scanned::Tiles(Found {
                goal: Some(Ok(Goal::First)),
                line: Some(line.number),
                ..found
            }));
        } else if let Some(name) = line
            .text
            .split_whitespace()
            .next()
            .map(quoted)
            .filter(|name| others.len() < 8 && !others.contains(name))
        {
            others.push(name);
        }
    }
    document.assumed = Some("the goal has the blank first".to_owned());
    document.notices.extend(
        (!others.is_empty()).then(|| format!("only setState was read, and not {}", others.join(", "))),
    );
    Ok(puzzles)
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn each_state_is_a_start() {
        let (text, puzzle) = (
            "maxNodes 100\nsetState 413 7b5 826\nmove up\nsetState 4 1 3 7 0 5 8 2 6",
            format!("{START} > 0 1 2/3 4 5/6 7 8"),
        );
        check(text, "setstate", &[&puzzle, &puzzle]);
        assert!(notices(text).contains("blank first") && notices(text).contains("\"move\""));
    }
}
