//! Splits a line into cells.

use std::ops::Range;

use super::cell::{Cell, Gap, filled, runs};
use super::syntax::{is_closing, is_opening};

/// Several times the cells of the largest tray, for the separators that may frame them.
pub(super) const MAX_CELLS: usize = 1 << 18;
const TAB_STOP: usize = 8;

/// The cells of a line, or of the lines that one list in brackets wraps over.
#[derive(Debug, Default)]
pub(crate) struct Row {
    text: String,
    tokens: Vec<Token>,
    /// The last bracket to open has not closed.
    pub is_open: bool,
    /// How many brackets close after the last cell.
    pub closes: u8,
}

#[derive(Debug)]
struct Token {
    bytes: Range<u32>,
    line: usize,
    column: u32,
    gap: Gap,
}

/// What has been passed since the last cell.
#[derive(Clone, Copy, PartialEq)]
enum Since {
    Cell,
    /// The start of the line or of a row in it.
    Start,
    Opening,
    Separator(Gap),
}

impl Row {
    /// Splits normalised text that starts in this column of this line.
    pub fn new(text: &str, line: usize, column: usize) -> Self {
        let mut row = Self::default();
        row.append(text, line, column, Gap::Space);
        row
    }

    /// Adds the next line of a wrapped list.
    pub fn wrap(&mut self, text: &str, line: usize) {
        self.append(text, line, 0, Gap::Wrap);
    }

    pub fn cells(&self) -> Vec<Cell<'_>> {
        self.iter().collect()
    }

    /// The cells that hold something.
    pub fn words(&self) -> impl Iterator<Item = Cell<'_>> {
        self.iter().filter(|cell| !cell.is_empty())
    }

    /// The words of each row that slashes or brackets mark.
    pub fn groups(&self) -> Vec<Vec<&str>> {
        let words = filled(&self.cells());
        runs(&words, |gap| gap >= Gap::Slash)
            .iter()
            .map(|run| run.iter().map(|cell| cell.text).collect())
            .collect()
    }

    pub fn width(&self) -> usize {
        self.words().count()
    }

    pub fn is_too_long(&self) -> bool {
        self.tokens.len() >= MAX_CELLS || self.text.len() > MAX_CELLS * 32
    }

    fn iter(&self) -> impl Iterator<Item = Cell<'_>> {
        self.tokens.iter().map(|token| Cell {
            text: &self.text[token.bytes.start as usize..token.bytes.end as usize],
            line: token.line,
            column: token.column as usize,
            gap: token.gap,
        })
    }

    fn append(&mut self, text: &str, line: usize, mut column: usize, mut gap: Gap) {
        let base = self.text.len();
        self.text.push_str(text);
        let (mut since, mut quote, mut at) = (Since::Start, None, 0);
        let mut opened: Option<usize> = None;
        while let Some(letter) = text[at..].chars().next().filter(|_| self.tokens.len() < MAX_CELLS) {
            let mut push = |bytes: Range<usize>, gap: &mut Gap, closes: &mut u8| {
                if !bytes.is_empty() {
                    *closes = 0;
                }
                let bytes = (base + bytes.start) as u32..(base + bytes.end) as u32;
                self.tokens.push(Token {
                    bytes,
                    line,
                    column: column as u32,
                    gap: std::mem::replace(gap, Gap::Space),
                });
            };
            let after_separator = matches!(since, Since::Separator(_));
            let mut length = letter.len_utf8();
            if let Some(mark) = separator(letter) {
                let is_soft = |mark| matches!(mark, Gap::Tab | Gap::Bar);
                let encloses_nothing = match since {
                    Since::Separator(last) => last == mark || !(is_soft(last) || is_soft(mark)),
                    Since::Start => gap != Gap::Wrap,
                    Since::Opening => true,
                    Since::Cell => false,
                };
                if encloses_nothing {
                    push(at..at, &mut gap, &mut self.closes);
                }
                (gap, since) = (gap.max(mark), Since::Separator(mark));
            } else if is_closing(letter) || quote == Some(letter) {
                if after_separator || since == Since::Opening {
                    push(at..at, &mut gap, &mut self.closes);
                }
                quote = quote.filter(|&open| open != letter);
                self.is_open &= !is_closing(letter);
                self.closes = self.closes.saturating_add(is_closing(letter).into());
                // Around a single cell, as in `4, "_", 5`, they end no row.
                if opened.take().is_none_or(|before| self.tokens.len() > before + 1) {
                    gap = Gap::Brackets(if let Gap::Brackets(closed) = gap {
                        closed.saturating_add(1)
                    } else {
                        1
                    });
                }
                since = Since::Cell;
            } else if is_opening(letter) || is_quote(letter) {
                quote = quote.or(is_quote(letter).then_some(letter));
                self.is_open |= is_opening(letter);
                (since, opened) = (Since::Opening, Some(self.tokens.len()));
            } else if text[at..].starts_with("\\n") || matches!(letter, '/' | '\\') {
                if after_separator {
                    push(at..at, &mut gap, &mut self.closes);
                }
                length += usize::from(text[at..].starts_with("\\n"));
                (gap, since) = (gap.max(Gap::Slash), Since::Start);
            } else if !letter.is_whitespace() {
                length = text[at..].find(ends_word).unwrap_or(text.len() - at);
                if let Some(cell) = cell_in(&text[at..at + length], &text[at + length..]) {
                    push(at + cell.start..at + cell.end, &mut gap, &mut self.closes);
                    since = Since::Cell;
                }
            }
            column = match letter {
                '\t' => (column / TAB_STOP + 1) * TAB_STOP,
                _ => column + text[at..at + length].chars().count(),
            };
            at += length;
        }
        if matches!(since, Since::Separator(_)) && !self.is_open {
            self.tokens.push(Token { bytes: 0..0, line, column: column as u32, gap });
        }
    }
}

/// The part of a word that is a cell, unless it is code around the cells.
fn cell_in(word: &str, after: &str) -> Option<Range<usize>> {
    let is_name = word.starts_with(char::is_alphabetic) && (word.len() > 1 || word == "c");
    if is_name && after.starts_with(is_opening) || word == "hline" || word.starts_with("dtype=") {
        return None;
    }
    // Boxes drawn with underscores, as in `|_4_|`.
    let inside = word.trim_matches('_');
    let framed = word.starts_with('_') && word.ends_with('_') && !inside.is_empty();
    let start = if framed { word.len() - word.trim_start_matches('_').len() } else { 0 };
    Some(start..start + if framed { inside.len() } else { word.len() })
}

fn separator(letter: char) -> Option<Gap> {
    match letter {
        '\t' => Some(Gap::Tab),
        ',' | '&' => Some(Gap::Comma),
        ';' => Some(Gap::Semicolon),
        '|' => Some(Gap::Bar),
        _ => None,
    }
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '`')
}

fn ends_word(letter: char) -> bool {
    letter.is_whitespace()
        || separator(letter).is_some()
        || is_opening(letter)
        || is_closing(letter)
        || is_quote(letter)
        || matches!(letter, '/' | '\\')
}
