//! What the forms ask of some lines of an input.

use super::tiles::row::Row;
use super::tiles::syntax::{normalise, split_comment};
use super::tiles::{Found, Hints, Plain};
use crate::text::{Line, Lines, Source};

pub(super) fn text_of(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// The lines that are neither empty nor comments.
pub(super) fn content(lines: &[Line]) -> impl Iterator<Item = &Line> + Clone {
    lines.iter().filter(|line| is_content(line))
}

fn is_content(line: &Line) -> bool {
    let text = line.text.trim_start_matches([' ', '\t', ',']).trim();
    !(text.is_empty()
        || text.starts_with(['#', ';', '%'])
        || text.starts_with("//")
        || text.starts_with("```"))
}

/// The lines from the first that is neither empty, a comment nor words with no board after them.
pub(super) fn below_titles(lines: &[Line]) -> &[Line] {
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_lowercase()).count() > 2;
    let is_title = |line: &Line| {
        line.text.split_whitespace().any(is_word)
            && !line.text.contains(['[', '{', '/', '|'])
            && !line.text.contains("..")
    };
    &lines[lines.iter().take_while(|line| !is_content(line) || is_title(line)).count()..]
}

/// The runs of lines between empty ones, without their comments.
pub(super) fn paragraphs(lines: &[Line]) -> Vec<Vec<&Line>> {
    let parts = lines.split(|line| line.text.trim_matches([' ', '\t', ',', ';']).is_empty());
    parts.map(|part| content(part).collect::<Vec<_>>()).filter(|part| !part.is_empty()).collect()
}

/// The cells of a line, before any comment.
pub(super) fn row(line: &Line) -> Row {
    Row::new(split_comment(&normalise(&line.text)).0, line.number, 0)
}

/// The whole numbers of a line, if it has nothing else.
pub(super) fn numbers(line: &Line) -> Option<Vec<i64>> {
    let words =
        split_comment(&line.text).0.split([' ', '\t', ',', ';']).filter(|word| !word.trim().is_empty());
    words.map(|word| word.trim().parse().ok()).collect()
}

/// The boards of numbered tiles in these lines, read as free text.
pub(super) fn boards(lines: &[Line], hints: Hints) -> impl Iterator<Item = Found> + use<> {
    let first = lines.first().map_or(1, |line| line.number);
    let (mut lines, mut plain) =
        (Lines::new(Source::text(text_of(lines), None)).numbered_from(first), Plain::new(None));
    std::iter::from_fn(move || plain.next(&mut lines, hints))
}

/// Whether free text would read the first board, so that no other form need be considered.
pub(super) fn is_plain(lines: &[Line], hints: Hints) -> bool {
    boards(lines, hints).next().is_some_and(|found| found.start.is_ok())
}
