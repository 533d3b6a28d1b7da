//! A board a line, with figures after it and perhaps an id before it, as in Korf's table.

use super::table::Table;
use crate::formats::excerpt::{is_plain, row};
use crate::formats::scanner::{Format, Given, Reading};
use crate::formats::tiles::cell::{Cell, Gap, filled};
use crate::formats::tiles::row::Row;
use crate::formats::tiles::syntax::{normalise, split_comment};
use crate::formats::tiles::{Hints, flat, resembles_board};
use crate::text::Lines;

pub(super) static FORMAT: Format = Format {
    names: &["figures", "korf"],
    title: "boards with figures after them",
    holds_tiles: true,
    reading: Reading::Respelled { recognise, respell },
};

/// A figure such as 276,361,933 counts as three.
const MAX_FIGURES: usize = 12;
const MAX_WORDS: usize = 300;
/// The lines that decide where the board lies.
const VOTERS: usize = 16;

/// How many words come before the board, and how many it has.
type Span = (usize, usize);

fn recognise(given: Given) -> bool {
    let Some(first) = given.head.iter().position(|line| resembles_board(&line.text)) else { return false };
    !spans(&filled(&row(&given.head[first]).cells()), given.hints).is_empty()
        && !given.head[..first].iter().any(|line| Table::is_header(&line.text))
        && span(given).is_some()
        && !is_plain(given.head, Hints { any_shape: true, ..given.hints })
}

/// Each place where a board lies in these words, with only figures after it.
fn spans(words: &[Cell], hints: Hints) -> Vec<Span> {
    let is_board = |words: &[Cell]| {
        let found = flat::read(words, hints);
        found.id.is_none() && found.start.is_ok_and(|board| board.size().cells() > 4)
    };
    let is_figure = |word: &Cell| word.text.trim_end_matches(['s', '%']).parse::<f64>().is_ok();
    let figures = words.iter().rev().take(MAX_FIGURES).take_while(|word| is_figure(word)).count();
    // A mistyped board may hold a smaller one, and a goal is no figure.
    let may_be_typo = |length| flat::looks_whole(words, hints) && words.len() > length + 3;
    let has_board =
        |rest: &[Cell]| is_board(rest) || rest.chunks(1).any(|word| word[0].text.len() > 8 && is_board(word));
    let ends = (words.len() - figures..words.len()).filter(|_| words.len() <= MAX_WORDS);
    let spans = ends.flat_map(|end| {
        [0, 1].into_iter().filter(move |&before| before < end).map(move |before| (before, end - before))
    });
    let has_shape = |length: usize, before: usize| {
        length == 1
            || length.isqrt().pow(2) == length
            || hints.size.is_some()
            || words[before..].iter().take(length).any(|word| word.gap >= Gap::Slash)
    };
    spans
        .filter(|&(before, length)| {
            has_shape(length, before)
                && is_board(&words[before..before + length])
                && !may_be_typo(length)
                && !has_board(&words[before + length..])
        })
        .collect()
}

/// The place that most lines agree on.
fn span(given: Given) -> Option<Span> {
    let voters = given.head.iter().filter(|line| resembles_board(&line.text)).take(VOTERS);
    let votes: Vec<Vec<Span>> = voters.map(|line| spans(&filled(&row(line).cells()), given.hints)).collect();
    let count = |span: &Span| votes.iter().filter(|spans| spans.contains(span)).count();
    votes
        .iter()
        .flatten()
        .copied()
        .max_by_key(|span| (count(span), *span))
        .filter(|span| 2 * count(span) > votes.len())
}

fn respell(lines: &mut Lines, given: Given) {
    let Some((before, length)) = span(given) else { return };
    let id = if before > 0 { "an id and " } else { "" };
    lines.notice(format!(
        "each line was read as {id}a board, and the figures after it were ignored (--from figures)"
    ));
    lines.respell(move |line| {
        let row = Row::new(split_comment(&normalise(line)).0, 1, 0);
        let words = filled(&row.cells());
        if words.len() <= before + length || !resembles_board(line) {
            return line.to_owned();
        }
        let gap = |at: usize| match at {
            0 => "",
            _ if at == before => ": ",
            _ if words[at].gap >= Gap::Slash => "/",
            _ => " ",
        };
        (0..before + length).flat_map(|at| [gap(at), words[at].text]).collect()
    });
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_board_is_found_among_the_figures() {
        for text in [
            "7  4 1 3 7 0 5 8 2 6  8 8 276,361",
            "4,1,3,7,0,5,8,2,6,8",
            "413705826 8 0.25",
            "[[4,1,3],[7,0,5],[8,2,6]] 8",
        ] {
            check(text, "figures", &[ALONE]);
            assert!(notices(text).contains("were ignored"));
        }
        // Alone, the first line could start at either of its first two numbers.
        check("6 4 1 3 7 0 5 8 2 6 8 20\n7 4 1 3 7 0 5 8 2 6 8 20", "figures", &[ALONE, ALONE]);
    }

    #[test]
    fn a_goal_or_a_typo_is_no_figure() {
        for text in
            ["413705826 123804765", "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 14", "1 0 2 3 4 5 6 7 8 9 10 11"]
        {
            assert!(!notices(text).contains("figures"), "{text}");
        }
    }
}
