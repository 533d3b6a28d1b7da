//! A start and then its goal, with no labels. It looks like a batch, so it must be asked for by name.

use super::side_by_side;
use crate::error::{Error, Result};
use crate::formats::excerpt::{boards, content, paragraphs};
use crate::formats::record::Fields;
use crate::formats::scanner::{Format, Reading, Scanned};
use crate::formats::tiles::{Found, Hints};
use crate::text::Line;
use crate::tiles::Goal;

pub(super) static FORMAT: Format = Format {
    names: &["pair"],
    title: "a start and then its goal",
    holds_tiles: true,
    reading: Reading::Whole {
        recognise: |_| false,
        parse: |document| pairs(&document.lines, document.hints),
    },
};

/// Numbered boards may come in several pairs.
pub(super) fn pairs(lines: &[Line], hints: Hints) -> Result<Vec<Scanned>> {
    let found = side_by_side::unlabelled(lines, hints).unwrap_or_else(|| boards(lines, hints).collect());
    let valid = found.iter().filter(|found| found.start.is_ok()).count();
    let has_pattern = || content(lines).any(|line| line.text.contains('*'));
    if valid == 0 || (valid < found.len() || valid == 1) && found[0].goal.is_none() && has_pattern() {
        return Ok(vec![halves(lines, hints)?]);
    }
    let mut found = found.into_iter();
    let pair = || {
        let mut start = found.next()?;
        if start.goal.is_none() {
            let missing =
                || Found::failure(Error::input("the board is missing: each start needs one below it"));
            let goal = found.next().unwrap_or_else(missing);
            let line = goal.line.or(start.line).unwrap_or(1);
            start.notices.extend(goal.notices);
            start.goal =
                Some(goal.start.map(Goal::Board).map_err(|error| error.about("in the goal").at_line(line)));
        }
        Some(Scanned::Tiles(start))
    };
    Ok(std::iter::from_fn(pair).collect())
}

/// Labelled tiles, blocks or a pattern: two paragraphs, or else the two halves of the lines or of the words.
fn halves(lines: &[Line], hints: Hints) -> Result<Scanned> {
    let paragraphs = paragraphs(lines);
    let rows: Vec<&str> = content(lines).map(|line| line.text.as_str()).collect();
    let (parts, middle, gap) = match (&paragraphs[..], &rows[..]) {
        ([start, _], _) => (rows, start.len(), "\n"),
        (_, [line]) => {
            let words: Vec<&str> =
                line.split_whitespace().filter(|word| !["->", "=>", "→"].contains(word)).collect();
            let middle = words.len() / 2;
            (words, middle, " ")
        }
        _ => (rows.clone(), rows.len() / 2, "\n"),
    };
    if middle == 0 || paragraphs.len() != 2 && parts.len() != 2 * middle {
        return Err(Error::input("expected two boards, with an empty line between them"));
    }
    let (start, goal) = (parts[..middle].join(gap), parts[middle..].join(gap));
    let (fields, line) =
        (Fields { start: &start, goal: &goal, ..Fields::default() }, paragraphs[0][0].number);
    Ok(fields.or_labelled(fields.read(line, 0, hints), line))
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_second_board_is_the_goal() {
        for text in [
            "4 1 3\n7 0 5\n8 2 6\n\n1 2 3\n8 0 4\n7 6 5",
            "4137.5826\n1238.4765",
            "413705826 -> 123804765",
            "4 1 3  1 2 3\n7 0 5  8 0 4\n8 2 6  7 6 5",
        ] {
            assert_eq!(named(text, "pair"), [PAIR], "{text}");
        }
        assert_eq!(named("AB\n_C\n\nCA\nB_", "pair"), ["AB/.C > CA/B."]);
        assert_eq!(named("413705826\n123******", "pair"), [format!("{START} > 1 2 3/* * */* * *")]);
        assert!(named("413705826\n123804765\n413705826", "pair")[1].contains("each start needs one"));
    }

    #[test]
    fn only_two_unlabelled_boards_get_the_notice() {
        for (text, is_pair) in [
            ("413705826\n123804765\n\n# the end\n", true),
            ("4 1 3\n7 0 5\n8 2 6\n\n1 2 3\n8 0 4\n7 6 5", true),
            ("AB\n_C\n\nCA\nB_", true),
            ("413705826\n123804765\n413705826", false),
            ("413705826\n1 2/3 0", false),
            ("easy: 413705826\nhard: 123804765", false),
        ] {
            assert_eq!(notices(text).contains("--from pair"), is_pair, "{text}");
        }
    }
}
