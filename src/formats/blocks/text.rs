//! The text form: `start:` and `goal:` grids, and settings such as `rule: lengthwise`.

use std::collections::VecDeque;

use super::drawing::Row;
use super::goal_text::GoalText;
use super::position::Position;
use super::raw::{RawPuzzle, with_goal};
use crate::blocks::BlockPuzzle;
use crate::blocks::write::VERSION;
use crate::error::{Error, Result};
use crate::formats::roles::{Role, role};
use crate::grid::Size;
use crate::text::{Line, Lines, Source, Wait, quoted};

/// One puzzle, with its comments, may span this many lines and bytes.
const MAX_LINES: usize = 100_000;
const MAX_BYTES: u64 = 32 << 20;

#[derive(Debug)]
pub(super) enum Token {
    Gap,
    Start,
    Goal,
    Setting(String, String),
    Row(Row),
}

/// What a line holds, in order. A comment holds nothing.
pub(super) fn tokens(line: &Line) -> Vec<Token> {
    if line.text.trim().is_empty() {
        return vec![Token::Gap];
    }
    let mut rest = line.text.split(';').next().unwrap_or_default();
    if rest.trim_start().starts_with("```") {
        return Vec::new();
    }
    let (mut tokens, mut position) = (Vec::new(), Position { line: line.number, column: 1 });
    let mut label: Option<String> = None;
    while tokens.len() < 4 * Size::MAX_SIDE {
        let next = rest.split_once(':').map(|(before, after)| {
            let before = before.trim_end();
            // A label of several words, such as `Final state`, must open its line.
            let whole = Some(before).filter(|_| {
                label.is_none() && !before.contains('/') && role(before, false) != Role::Unstated
            });
            let word = whole
                .or_else(|| before.rsplit(|letter: char| letter.is_whitespace() || letter == '/').next());
            (before.split_at(before.len() - word.unwrap_or_default().len()), after)
        });
        let body = next.map_or(rest, |((body, _), _)| body);
        match label.as_deref() {
            Some("start") => tokens.push(Token::Start),
            Some("goal") => tokens.push(Token::Goal),
            _ => {}
        }
        match label.filter(|label| label != "start" && label != "goal") {
            Some(label) => {
                tokens.push(Token::Setting(label, body.trim().trim_end_matches('/').trim().into()))
            }
            None => tokens.extend(Row::split(body, position).take(Size::MAX_SIDE + 1).map(Token::Row)),
        }
        let Some(((_, word), after)) = next else { break };
        position.column += rest[..rest.len() - after.len()].chars().count();
        let name = match role(word, false) {
            Role::Start => "start",
            Role::Goal => "goal",
            Role::Unstated => word,
        };
        (label, rest) = (Some(name.to_lowercase()), after);
    }
    tokens
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// Rows before any label: a title, or a start that has none.
    Opening,
    Start,
    Goal,
}

#[derive(Default)]
pub(crate) struct TextForm {
    /// Each with its line.
    ahead: VecDeque<(Token, usize)>,
    /// The line and the byte that reading has reached, and those at which the puzzle began.
    reached: (usize, u64),
    began: (usize, u64),
}

impl TextForm {
    pub fn next(&mut self, lines: &mut Lines) -> Option<RawPuzzle> {
        self.began = self.reached;
        let (mut raw, mut section) = (RawPuzzle::default(), Section::Opening);
        let (mut has_start, mut has_goal) = (false, false);
        loop {
            let is_whole = !raw.start.is_empty() && raw.goal.len() == raw.start.len();
            let is_bare = section == Section::Opening && !raw.start.is_empty();
            let wait = if is_whole { Wait::Briefly } else { Wait::Forever };
            let ends = match self.peek(0, lines, wait) {
                None => true,
                Some(Token::Start) => has_start,
                Some(Token::Goal) => has_goal,
                Some(Token::Setting(..)) => has_start && self.leads_to_start(lines, wait),
                Some(Token::Gap) if is_bare => matches!(self.peek(1, lines, wait), Some(Token::Row(_))),
                Some(Token::Gap) => is_whole && self.leads_to_start(lines, wait),
                Some(Token::Row(_)) => false,
            };
            let Some((token, line)) = (!ends).then(|| self.ahead.pop_front()).flatten() else { break };
            if raw.line == 0 && !matches!(token, Token::Gap) {
                raw.line = line;
            }
            match token {
                Token::Gap => {}
                Token::Start => {
                    // Whatever stood above was a title.
                    raw.start.clear();
                    (section, has_start, raw.line) = (Section::Start, true, line);
                }
                Token::Goal => {
                    has_start |= !raw.start.is_empty();
                    (section, has_goal) = (Section::Goal, true);
                }
                Token::Setting(label, value) => apply(&mut raw, &label, &value, line),
                Token::Row(row) if section == Section::Opening && is_remark(&row) => {}
                Token::Row(row) => {
                    let rows = if section == Section::Goal { &mut raw.goal } else { &mut raw.start };
                    if rows.len() < Size::MAX_SIDE {
                        rows.push(row);
                    } else {
                        raw.fail(row.position.error(format!("a tray has at most {} rows", Size::MAX_SIDE)));
                    }
                }
            }
        }
        raw.end = self.reached.1;
        (raw.line > 0).then_some(raw)
    }

    /// Whether the gaps and settings that come next stand above another tray, rather than end this one.
    fn leads_to_start(&mut self, lines: &mut Lines, wait: Wait) -> bool {
        let after_gap = matches!(self.ahead.front(), Some((Token::Gap, _)));
        for index in 0..32 {
            match self.peek(index, lines, wait) {
                Some(Token::Gap | Token::Setting(..)) => {}
                Some(Token::Start) => return true,
                Some(_) => return after_gap,
                None => break,
            }
        }
        false
    }

    fn peek(&mut self, index: usize, lines: &mut Lines, wait: Wait) -> Option<&Token> {
        while self.ahead.len() <= index {
            let line = lines.take(wait)?;
            self.reached = (line.number, line.end);
            if line.number - self.began.0 > MAX_LINES || line.end - self.began.1 > MAX_BYTES {
                lines.fail(
                    Error::input("this is too long for a tray, so reading stops here").at_line(line.number),
                );
                return None;
            }
            for token in tokens(&line) {
                if !matches!((&token, self.ahead.back()), (Token::Gap, Some((Token::Gap, _)))) {
                    self.ahead.push_back((token, line.number));
                }
            }
        }
        self.ahead.get(index).map(|(token, _)| token)
    }
}

/// Above the labels, `#` and words are a comment, as they are above a tile board.
fn is_remark(row: &Row) -> bool {
    row.text.starts_with("# ") && !row.text.contains(" .") && row.text.contains(char::is_lowercase)
}

fn apply(raw: &mut RawPuzzle, label: &str, value: &str, line: usize) {
    let fault = |cause: String| Error::input(cause).at_line(line);
    match label {
        "rule" => raw.set_rule(value, line),
        "name" | "id" | "title" => raw.id = Some(value.to_owned()).filter(|id| !id.is_empty()),
        "size" => match value.parse() {
            Ok(size) => raw.size = Some(size),
            Err(error) => raw.fail(Error::at_line(error, line)),
        },
        "version" => match value.parse::<u64>() {
            Ok(1..=VERSION) => {}
            Ok(newer @ 1..) => raw.fail(fault(format!(
                "this is version {newer} of the text form, but this taquin reads only version {VERSION}: upgrade it"
            ))),
            _ => raw.fail(fault(format!("{} is not a version: write {VERSION}", quoted(value)))),
        },
        _ => raw.fail(fault(format!(
            "{} is not a label: use start, goal, rule, name, size or version, or put ; before a comment",
            quoted(label)
        ))),
    }
}

pub(crate) fn first_puzzle(text: &str) -> Option<RawPuzzle> {
    TextForm::default().next(&mut Lines::new(Source::text(text, None)))
}

pub(crate) fn only_puzzle(text: &str) -> Result<RawPuzzle> {
    let (mut lines, mut form) = (Lines::new(Source::text(text, None)), TextForm::default());
    match (form.next(&mut lines), form.next(&mut lines), lines.take_failure()) {
        (_, _, Some(failure)) => Err(failure),
        (Some(raw), None, _) => Ok(raw),
        (None, ..) => Err(Error::input("no tray found")),
        _ => Err(Error::input("expected one tray, but found several")),
    }
}

impl RawPuzzle {
    /// The puzzle with another goal: a grid, or the goal of a puzzle in the text form.
    pub fn puzzle_for(&self, goal: &GoalText) -> Result<BlockPuzzle> {
        let builder = self.tray()?;
        let puzzle = only_puzzle(&goal.text).and_then(|given| match given.fault {
            Some(fault) => Err(fault),
            None if given.start.is_empty() && given.goal.is_empty() => Err(Error::input("no goal is drawn")),
            None => with_goal(builder, if given.goal.is_empty() { &given.start } else { &given.goal }),
        });
        puzzle.map_err(|error| goal.blame(error))
    }
}
