//! The files of the 42 school's n-puzzle. Their comment is true only of the spiral goal.

use crate::error::Result;
use crate::formats::excerpt::boards;
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::tiles::Goal;

pub(super) static FORMAT: Format = Format {
    names: &["42", "n-puzzle"],
    title: "the 42 school's n-puzzle",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

fn recognise(given: Given) -> bool {
    let is_verdict = |comment: &str| {
        ["this puzzle is solvable", "this puzzle is unsolvable"]
            .contains(&comment.trim().to_lowercase().as_str())
    };
    given.head.iter().take(8).any(|line| line.text.trim_start().strip_prefix('#').is_some_and(is_verdict))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let mut found: Vec<_> = boards(&document.lines, document.hints).collect();
    for found in found.iter_mut().filter(|found| found.goal.is_none()) {
        found.goal = Some(Ok(Goal::Spiral));
        document.assumed = Some("the goal is the spiral".to_owned());
    }
    Ok(found.into_iter().map(Scanned::Tiles).collect())
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_goal_is_the_spiral() {
        let text = "# This puzzle is unsolvable\n3\n4 1 3 # a remark\n7 0 5\n8 2 6";
        check(text, "42", &[PAIR]);
        assert!(notices(text).contains("(--from 42): the goal is the spiral"));
    }
}
