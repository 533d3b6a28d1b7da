//! The items of an input, with look-ahead.

use std::collections::VecDeque;

use super::item::{Item, Kind, goal_offset};
use super::label::Role;
use super::row::Row;
use super::syntax::{is_closing, is_opening, normalise, split_comment};
use super::{fast, goal};
use crate::error::Error;
use crate::text::{Line, Lines, Wait};

/// An endless stream of other text is refused after this many lines.
const MAX_IDLE_LINES: usize = 100_000;

/// The items that have been read but not used.
#[derive(Default)]
pub(super) struct Lookahead {
    queue: VecDeque<Item>,
    /// The lines since the last row of a board.
    idle_lines: usize,
}

pub(super) struct Items<'a> {
    pub lines: &'a mut Lines,
    pub ahead: &'a mut Lookahead,
}

impl Items<'_> {
    pub fn peek(&mut self, index: usize, wait: Wait) -> Option<&Item> {
        while self.ahead.queue.len() <= index {
            let line = self.lines.take(wait)?;
            self.add(line);
        }
        self.ahead.queue.get(index)
    }

    /// An item that has been peeked at.
    pub fn get(&self, index: usize) -> &Item {
        &self.ahead.queue[index]
    }

    /// The place of the first item from `index` on that is not a break.
    pub fn after_breaks(&mut self, index: usize, wait: Wait) -> Option<usize> {
        // Breaks never follow one another.
        let index = index + usize::from(self.peek(index, wait)?.kind == Kind::Break);
        self.peek(index, wait).map(|_| index)
    }

    pub fn discard(&mut self, count: usize) {
        self.ahead.queue.drain(..count);
    }

    /// Whether no item has been read ahead.
    pub fn is_idle(&self) -> bool {
        self.ahead.queue.is_empty()
    }

    /// Whether the input is known to hold nothing more.
    pub fn is_exhausted(&self) -> bool {
        self.lines.is_exhausted() && self.ahead.queue.iter().all(|item| item.kind == Kind::Break)
    }

    /// Whether the next item is surely a row with no label. Asking leaves the line for the fast path.
    pub fn bare_row_is_next(&mut self, wait: Wait) -> bool {
        self.is_idle() && self.lines.peek(0, wait).is_some_and(|line| fast::is_bare(&line.text))
    }

    fn add(&mut self, line: Line) {
        self.ahead.idle_lines += 1;
        if self.ahead.idle_lines > MAX_IDLE_LINES {
            let cause = format!("no board found in {MAX_IDLE_LINES} lines, so reading stops here");
            return self.lines.fail(Error::input(cause).at_line(line.number));
        }
        let text = normalise(&line.text);
        let (start, text) = text.split_at(goal_offset(&text).unwrap_or(0));
        if !start.is_empty() {
            Item::new(start, line.number, line.end).into_iter().for_each(|item| self.push(item));
        }
        if let Some(goal) = goal::after_label(text).and_then(|first| goal::gather(first, self.lines)) {
            return self.push(Item::bare(Kind::Goal(goal), Role::Goal, line.number, line.end));
        }
        let Some(mut item) = Item::new(text, line.number, line.end) else { return };
        if item.row.is_open && (item.kind == Kind::Row || item.row.width() == 0) {
            self.join_wrapped(&mut item);
        }
        let ends_grid = item.kind == Kind::Row && item.row.closes > 1 && !item.has_rows();
        self.push(item);
        if ends_grid {
            Item::new("", line.number, line.end).into_iter().for_each(|item| self.push(item));
        }
    }

    fn push(&mut self, item: Item) {
        if item.kind == Kind::Row {
            self.ahead.idle_lines = 0;
        }
        let last = self.ahead.queue.back();
        if item.kind != Kind::Break || last.is_none_or(|last| last.kind != Kind::Break) {
            self.ahead.queue.push_back(item);
        }
    }

    /// Adds the lines that a list in brackets wraps over.
    fn join_wrapped(&mut self, item: &mut Item) {
        for _ in 0..MAX_IDLE_LINES {
            let Some(line) = self.lines.peek(0, Wait::Forever) else { break };
            let text = normalise(&line.text);
            let text = split_comment(&text).0;
            let next = Row::new(text, line.number, 0);
            let is_first = item.row.words().next().is_none();
            // After a lone bracket, rows and whole boards are better read line by line.
            let is_one_cell = next.width() == 1 && next.words().all(|cell| cell.text.len() <= 5);
            let opens = text.find(is_opening).is_some_and(|at| !text[..at].contains(is_closing));
            if opens || text.contains(':') || text.trim().is_empty() || is_first && !is_one_cell {
                break;
            }
            item.row.wrap(text, line.number);
            (item.kind, item.end) = (Kind::Row, line.end);
            self.lines.take(Wait::Forever);
            if !item.row.is_open || item.row.is_too_long() {
                break;
            }
        }
        if item.kind == Kind::Title && item.role == Role::Unstated {
            item.kind = Kind::Break;
        }
    }
}
