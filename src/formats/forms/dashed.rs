//! Rows whose cells are split by dashes, with `e` for the blank, as the library simpleai writes them.

use crate::formats::excerpt::{content, is_plain};
use crate::formats::scanner::{Format, Given, Reading};
use crate::text::Line;

pub(super) static FORMAT: Format = Format {
    names: &["dashed", "simpleai"],
    title: "dashed rows",
    holds_tiles: true,
    reading: Reading::Respelled { recognise, respell: |lines, _| lines.respell(respelled) },
};

/// A date has dashes too, so the rows must make a board, or be all that there is.
fn recognise(given: Given) -> bool {
    let count = |line: &Line| line.text.split(ends_row).filter(|word| is_row(word)).count();
    let undashed =
        || given.head.iter().map(|line| Line { text: respelled(&line.text), ..*line }).collect::<Vec<_>>();
    given.head.iter().any(|line| line.text.contains('-') && count(line) > 0)
        && !is_plain(given.head, given.hints)
        && (content(given.head).all(|line| is_row(line.text.trim())) || is_plain(&undashed(), given.hints))
}

fn ends_row(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && !"-_*".contains(letter)
}

fn is_row(word: &str) -> bool {
    let is_cell = |cell: &str| cell.len() == 1 || cell.len() <= 3 && cell.parse::<u16>().is_ok();
    word.matches('-').count() >= 2 && word.split('-').all(is_cell)
}

fn respelled(line: &str) -> String {
    let undashed = |part: &str| {
        if is_row(part.trim_end_matches(ends_row)) { part.replace('-', " ") } else { part.to_owned() }
    };
    line.replace("'''", "   ")
        .replace("\"\"\"", "   ")
        .replace("\\n", "/")
        .split_inclusive(ends_row)
        .map(undashed)
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn dashes_split_cells() {
        check("4-1-3\n7-e-5\n8-2-6", "dashed", &[ALONE]);
        check("GOAL = '''1-2-3\n8-e-4\n7-6-5'''\n\nINITIAL = \"4-1-3\\n7-_-5\\n8-2-6\"", "dashed", &[PAIR]);
        check("Due 12-11-24\n4 1 3\n7 0 5\n8 2 6", "grid", &[ALONE]);
    }
}
