//! YAML, with the fields that JSON has.

use super::json;
use crate::error::Result;
use crate::formats::excerpt::{content, is_plain, text_of};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::text::{Line, Lines, Source, yaml};

pub(super) static FORMAT: Format = Format {
    names: &["yaml", "yml"],
    title: "YAML",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

/// A dash may be a blank or a bullet in prose too, so one must stand before a list, a field or a lone value.
fn recognise(given: Given) -> bool {
    let is_item = |item: &str| {
        item.starts_with(['[', '{', '"', '\''])
            || item.starts_with("- ") && item.len() > 2
            || item.contains(": ")
            || !item.contains([' ', ','])
    };
    let items = content(given.head)
        .filter_map(|line| line.text.trim().strip_prefix("- "))
        .filter(|item| is_item(item.trim()));
    let is_nested = |line: &Line| line.text.starts_with(' ') && line.text.contains(": ");
    let has_fields = content(given.head)
        .next()
        .is_some_and(|line| line.text.trim_end().ends_with(':') || line.text.starts_with("---"));
    let has_sides = content(given.head)
        .any(|line| ["rows:", "cols:", "width:", "height:"].iter().any(|field| line.text.starts_with(field)));
    let is_sure = items.count() > 0
        || has_fields && content(given.head).any(is_nested) && !is_plain(given.head, given.hints)
        || has_sides;
    // The head may end in mid-list, but never in mid-line.
    is_sure && {
        let mut document = Document { lines: given.head.to_vec(), hints: given.hints, ..Document::default() };
        parse(&mut document).is_ok_and(|puzzles| puzzles.iter().any(is_board))
    }
}

fn is_board(scanned: &Scanned) -> bool {
    !matches!(scanned, Scanned::Tiles(found) if found.start.is_err())
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    // A Markdown fence is no YAML.
    document.lines.iter_mut().filter(|line| line.text.starts_with("```")).for_each(|line| line.text.clear());
    let mut lines = Lines::new(Source::text(yaml::to_json(&text_of(&document.lines))?, None));
    let mut scanner = json::open(&mut lines);
    let puzzles = std::iter::from_fn(|| scanner.scan(&mut lines, document.hints)).collect();
    document.notices.extend_from_slice(lines.notices());
    lines.take_failure().map_or(Ok(puzzles), Err)
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn a_dash_is_a_bullet() {
        check(
            "start:\n  - [4, 1, 3]\n  - [7, ~, 5]\n  - [8, 2, 6]\ngoal:\n- - 1\n  - 2\n  - 3\n- [8, 0, 4]\n- [7, 6, 5]",
            "yaml",
            &[PAIR],
        );
        let list = "- id: a\n  start: 413705826\n  end: &g [1, 2, 3, 8, 0, 4, 7, 6, 5]\n- start: 413705826\n  end: *g\n- start: 4137";
        assert_eq!(read(list, None)[..2], [PAIR, PAIR]);
        assert!(read(list, None)[2].starts_with("! line 6"));
        check("```yaml\n- [4, 1, 3]\n- [7, 0, 5]\n- [8, 2, 6]\n```", "yaml", &[ALONE]);
        check("start:\n- 1 3\n4 2 5\n7 8 6", "grid", &["0 1 3/4 2 5/7 8 6 > 1 2 3/4 5 6/7 8 0"]);
    }

    #[test]
    fn aliases_cannot_fill_the_memory() {
        let doubled: String = (1..60).map(|at| format!("a{at}: &a{at} [*a{0}, *a{0}]\n", at - 1)).collect();
        assert!(named(&format!("a0: &a0 [1]\n{doubled}"), "yaml")[0].contains("too large"));
    }
}
