//! Splits a list of moves into directions and numbers, skipping what people put between them.

use hashbrown::HashSet;

use crate::grid::Direction;
use crate::tiles::labels::ends_label;

pub(super) const DIRECTION_WORDS: [&str; 4] = ["up", "down", "left", "right"];
const ARROWS: [&str; 4] = ["↑⬆^", "↓⬇v", "←⬅<", "→➡>"];
const FILLER_WORDS: [&str; 7] = ["slide", "move", "tile", "to", "the", "then", "and"];
const LINE_ENDS: [char; 2] = ['\n', '\r'];
const PUNCTUATION: &str = ",:;.|/-()[]{}'\"`‘’“”\u{feff}\u{fe0f}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    /// A letter or a word.
    Named(Direction),
    Arrow(Direction),
    /// Saturates.
    Number(u32),
    Unknown,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// The offset of the latest token.
    start: usize,
    has_token: bool,
    is_line_new: bool,
    /// The latest number in a numbered list.
    line_number: Option<u32>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self {
            text,
            rest: without_label(text),
            start: 0,
            has_token: false,
            is_line_new: true,
            line_number: None,
        }
    }

    /// The number that touches the latest token, if one does.
    pub fn attached_number(&mut self) -> Option<u32> {
        self.rest.starts_with(|next: char| next.is_ascii_digit()).then(|| self.number())
    }

    /// The next word, which should be one of these labels, and is spelled as that label is. A label may look like a
    /// direction or like a word that is otherwise skipped, so only the caller knows when one is due.
    pub fn label<'b>(&mut self, labels: &HashSet<&'b str>, has_verbs: bool) -> Option<Option<&'b str>> {
        let find = |word: &str| {
            let in_any_case =
                || labels.get(&*word.to_uppercase()).or_else(|| labels.get(&*word.to_lowercase()));
            labels.get(word).or_else(in_any_case).copied()
        };
        let mut may_be_verb = has_verbs;
        loop {
            let first = self.rest.chars().next()?;
            if first == '#' || ends_label(first) {
                self.is_line_new |= LINE_ENDS.contains(&first);
                let comment = (first == '#').then(|| self.rest.find(LINE_ENDS).unwrap_or(self.rest.len()));
                self.take(comment.unwrap_or(first.len_utf8()));
                continue;
            }
            let (before, word) = (self.rest, first_word(self.rest));
            let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
            if std::mem::take(&mut self.is_line_new)
                && first.is_ascii_digit()
                && (is_digits || find(word).is_none())
            {
                let number = self.number();
                if self.skip_numbering(number) {
                    continue;
                }
                self.rest = before;
            }
            self.take(word.len());
            let label = find(word).or_else(|| find(word.trim_end_matches('.')));
            // In `slide slide up` the first word is the verb.
            let is_verb = word == FILLER_WORDS[0] && std::mem::take(&mut may_be_verb);
            let is_filler = FILLER_WORDS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
            if is_verb || label.is_none() && (is_filler || word.trim_matches(['-', '.']).is_empty()) {
                continue;
            }
            (self.start, self.has_token) = (self.text.len() - before.len(), true);
            return Some(label);
        }
    }

    /// The direction in brackets that touches the latest label, as in `A(up)`.
    pub fn attached_direction(&mut self) -> Option<Direction> {
        let word = first_word(self.rest.strip_prefix('(')?);
        let way = Direction::ALL
            .into_iter()
            .find(|&way| DIRECTION_WORDS[way as usize].eq_ignore_ascii_case(word))?;
        self.take(1 + word.len());
        Some(way)
    }

    /// The latest token's line and column, from 1.
    pub fn position(&self) -> (usize, usize) {
        let before = &self.text[..self.start];
        let line_start = before.rfind(LINE_ENDS).map_or(0, |end| end + 1);
        let lines = before.matches(LINE_ENDS).count() - before.matches("\r\n").count();
        (lines + 1, before[line_start..].chars().count() + 1)
    }

    /// The start of the word at the latest token, escaped and quoted.
    pub fn quote(&self) -> String {
        let mut letters = self.text[self.start..].chars();
        let first = letters.next();
        let word: String =
            first.into_iter().chain(letters.take_while(|next| next.is_alphanumeric()).take(15)).collect();
        format!("{word:?}")
    }

    fn number(&mut self) -> u32 {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        self.take(length).parse().unwrap_or(u32::MAX)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn is_at(&self, word: &str) -> bool {
        let next = self.rest.as_bytes().get(..word.len());
        next.is_some_and(|next| next.eq_ignore_ascii_case(word.as_bytes()))
    }

    fn is_at_whole(&self, word: &str) -> bool {
        self.is_at(word) && !self.rest[word.len()..].starts_with(char::is_alphabetic)
    }

    /// Whether a number that begins a line only numbers it, as in `12. up` below `11. left`.
    fn skip_numbering(&mut self, number: u32) -> bool {
        let Some(after) = self.rest.strip_prefix(['.', ':', ')']) else { return false };
        let content = after.trim_start_matches([' ', '\t']);
        let after_tile = content.trim_start_matches(|next: char| next.is_ascii_digit());
        let has_move = match after_tile.len() < content.len() {
            // In `1.2` and `1. 2. 3.` the dots separate tiles.
            true => content.len() < after.len() && !after_tile.starts_with(&self.rest[..1]),
            false => content.starts_with(|next: char| !next.is_whitespace()),
        };
        let is_in_turn = self.line_number.map_or(!self.has_token && number <= 1, |last| number == last + 1);
        if has_move && is_in_turn {
            (self.rest, self.line_number) = (content, Some(number));
        }
        has_move && is_in_turn
    }

    /// Consumes a token or something to skip.
    fn scan(&mut self, first: char) -> Option<Token> {
        if let Some(way) = Direction::from_letter(first) {
            let word = DIRECTION_WORDS[way as usize];
            self.take(if self.is_at(word) { word.len() } else { 1 });
            return Some(Token::Named(way));
        }
        if first.is_ascii_digit() {
            let number = self.number();
            let is_numbering = std::mem::take(&mut self.is_line_new) && self.skip_numbering(number);
            return (!is_numbering).then_some(Token::Number(number));
        }
        let skipped = if first.is_whitespace() {
            self.is_line_new |= LINE_ENDS.contains(&first);
            first.len_utf8()
        } else if first == '#' {
            self.rest.find(LINE_ENDS).unwrap_or(self.rest.len())
        } else if self.is_at("->") || self.is_at("=>") {
            2
        } else if PUNCTUATION.contains(first) {
            first.len_utf8()
        } else if let Some(word) = FILLER_WORDS.into_iter().find(|word| self.is_at_whole(word)) {
            word.len()
        } else {
            self.take(first.len_utf8());
            let way = Direction::ALL.into_iter().find(|&way| ARROWS[way as usize].contains(first));
            return Some(way.map_or(Token::Unknown, Token::Arrow));
        };
        self.take(skipped);
        None
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let first = self.rest.chars().next()?;
            let start = self.text.len() - self.rest.len();
            if let Some(token) = self.scan(first) {
                (self.start, self.has_token, self.is_line_new) = (start, true, false);
                return Some(token);
            }
        }
    }
}

fn first_word(text: &str) -> &str {
    text.split(ends_label).next().unwrap_or(text)
}

/// Drops a leading `moves:` or `path_to_goal =`, but nothing that could be moves itself.
fn without_label(text: &str) -> &str {
    let after = text.trim_start().trim_start_matches(|next: char| next.is_ascii_alphabetic() || next == '_');
    let label = text[..text.len() - after.len()].to_ascii_lowercase();
    let is_known = ["moves", "path", "solution", "actions"].iter().any(|word| label.contains(word));
    after.trim_start().strip_prefix([':', '=']).filter(|_| is_known).unwrap_or(text)
}
