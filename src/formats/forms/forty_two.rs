//! The files of the 42 school's n-puzzle. Their comment is about the spiral goal.

use crate::error::Result;
use crate::formats::excerpt::boards;
use crate::formats::roles::words;
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::tiles::{Goal, TilePuzzle};

pub(super) static FORMAT: Format = Format {
    names: &["42", "n-puzzle"],
    title: "the 42 school's n-puzzle",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

/// Others write such a comment too, so it must be true of the spiral.
fn recognise(given: Given) -> bool {
    let verdict = |comment: &str| match words(comment).join(" ").as_str() {
        "this puzzle is solvable" => Some(true),
        "this puzzle is unsolvable" => Some(false),
        _ => None,
    };
    let Some(is_solvable) =
        given.head.iter().take(8).find_map(|line| verdict(line.text.trim_start().strip_prefix('#')?))
    else {
        return false;
    };
    let first = boards(given.head, given.hints)
        .next()
        .and_then(|found| TilePuzzle::new(found.start.ok()?, Goal::Spiral).ok());
    first.is_none_or(|puzzle| puzzle.is_solvable() == is_solvable)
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
        check(&text.replace("unsolvable", "solvable"), "grid", &[ALONE]);
    }
}
