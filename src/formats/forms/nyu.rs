//! NYU's files for weighted A*: a weight, a start and a goal.

use super::pair::pairs;
use crate::error::{Error, Result};
use crate::formats::excerpt::{below_titles, boards};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::text::Line;

pub(super) static FORMAT: Format = Format {
    names: &["nyu"],
    title: "NYU's weight, start and goal",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

/// A whole number may be a size or a count, and `1.2` a packed row.
fn recognise(given: Given) -> bool {
    parts(given.head).is_some_and(|(_, rest)| {
        below_titles(given.head)[0].text.contains('.')
            && boards(rest, given.hints).map(|found| found.start.is_ok()).take(3).eq([true, true])
    })
}

fn parts(lines: &[Line]) -> Option<(f64, &[Line])> {
    let (first, rest) = below_titles(lines).split_first()?;
    first.text.trim().parse().ok().filter(|weight| (0.0..100.0).contains(weight)).map(|weight| (weight, rest))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let (weight, rest) = parts(&document.lines).ok_or_else(|| Error::input("the first line is no weight"))?;
    let puzzles = pairs(rest, document.hints);
    document.assumed = Some("the second board is the goal".to_owned());
    document.notices.push(format!(
        "the weight on the first line was not used; for weighted A*, give -a wastar --weight {weight}"
    ));
    puzzles
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_weight_is_named() {
        let text = "1.2\n\n4 1 3\n7 0 5\n8 2 6\n\n1 2 3\n8 0 4\n7 6 5";
        check(text, "nyu", &[PAIR]);
        assert!(notices(text).contains("--weight 1.2"));
    }
}
