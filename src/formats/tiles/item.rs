//! Tells the rows of boards from the titles, ruled lines and empty lines around them.

use super::cell::{Cell, Gap, runs};
use super::label::{self, Role, named_goal};
use super::row::Row;
use super::syntax::{is_closing, is_opening, is_rule, normalise, split_comment};

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    /// An empty line, or one with only separators and brackets.
    Break,
    Title,
    /// The two sides of the tray, in either order.
    Size(usize, usize),
    /// The text of a goal that is not one board.
    Goal(String),
    Row,
}

#[derive(Debug)]
pub(super) struct Item {
    pub kind: Kind,
    pub role: Role,
    /// The words before a row's colon or equals sign.
    pub label: Option<String>,
    /// The label is a variable's name, and so no id.
    pub assigned: bool,
    pub row: Row,
    /// The line after its label.
    pub rest: String,
    pub line: usize,
    pub end: u64,
}

impl Item {
    /// An item with no label and no cells.
    pub fn bare(kind: Kind, role: Role, line: usize, end: u64) -> Self {
        Self { kind, role, label: None, assigned: false, row: Row::default(), rest: String::new(), line, end }
    }

    /// Classes a normalised line. Comments and ruled lines give nothing.
    pub fn new(text: &str, line: usize, end: u64) -> Option<Self> {
        let (text, comment) = split_comment(text);
        let blank = Self::bare(Kind::Title, Role::Unstated, line, end);
        if text.trim().is_empty() && !comment.is_empty() {
            let role = label::role(comment, false);
            return (role == Role::Goal && !comment.contains(char::is_numeric))
                .then_some(Self { role, ..blank });
        }
        if is_rule(text) {
            return None;
        }
        let (label, rest) = split_label(text);
        let row = Row::new(rest, line, text[..text.len() - rest.len()].chars().count());
        let role = label.map_or(Role::Unstated, |label| label::role(label, true));
        let (kind, role) = classify(label, role, rest, &row);
        // `# solved` after a board only says what it is like.
        let is_label = kind == Kind::Row
            && role == Role::Unstated
            && !comment.contains(char::is_numeric)
            && !comment.to_lowercase().contains("solved");
        let role = if is_label && !comment.is_empty() { label::role(comment, false) } else { role };
        let assigned = text[..text.len() - rest.len()].ends_with('=');
        let rest = rest.trim().chars().take(64).collect();
        Some(Self { kind, role, label: label.map(Into::into), assigned, row, rest, ..blank })
    }

    /// Whether it cannot be a later row of a grid.
    pub fn starts_board(&self) -> bool {
        self.label.as_deref().is_some_and(|label| !label::numbers_a_row(label)) || self.has_rows()
    }

    /// Whether slashes or brackets split it into rows.
    pub fn has_rows(&self) -> bool {
        let cells: Vec<Cell> = self.row.words().collect();
        let rows = runs(&cells, |gap| gap >= Gap::Slash);
        rows.len() > 1 && rows.iter().filter(|row| row.len() > 1).count() > 1
    }

    pub fn id(&self) -> Option<String> {
        let names =
            |label: &String| !self.assigned && label::is_name(label) && label::dimensions(label).is_none();
        self.label.clone().filter(names)
    }
}

fn classify(label: Option<&str>, role: Role, rest: &str, row: &Row) -> (Kind, Role) {
    let width = row.width();
    if role == Role::Goal && named_goal(rest).is_some() {
        return (Kind::Goal(rest.to_owned()), role);
    }
    if label.is_some_and(label::announces_size) {
        let numbers: Vec<usize> = row.words().map_while(|cell| cell.number()).take(3).collect();
        match (label::dimensions(rest), numbers.as_slice()) {
            (Some((first, second)), _) | (None, &[first, second]) => {
                return (Kind::Size(first, second), role);
            }
            (None, &[side]) if width == 1 => return (Kind::Size(side, side), role),
            _ => {}
        }
    }
    // `Moves: 8` is a remark, but `start: 413` is the first row of a board.
    let is_remark = role == Role::Unstated
        && label.is_some_and(|label| !label::numbers_a_row(label))
        && width <= 2
        && row.words().all(|cell| cell.text.len() < 6)
        && !rest.contains(is_opening);
    match label {
        None if width == 0 => (Kind::Break, role),
        Some(_) if width == 0 => (Kind::Title, role),
        _ if is_mostly_cells(row) && !is_remark => (Kind::Row, role),
        None => (Kind::Title, label::role(rest, false)),
        Some(_) => (Kind::Title, Role::Unstated),
    }
}

fn is_mostly_cells(row: &Row) -> bool {
    let width = row.width();
    let is_column_letters = row.words().map(|cell| cell.text).eq(["A", "B", "C", "D"]);
    let may_be_hex = matches!(width, 4 | 16) && !is_column_letters;
    let cells = row.words().filter(|cell| cell.is_cell_like() || may_be_hex && cell.hex_letter().is_some());
    // A packed board counts for all its cells, so `easy 413705826` is no title.
    let weight = |cell: Cell| if matches!(cell.text.len(), 9 | 16 | 18) && width <= 3 { 3 } else { 1 };
    2 * cells.map(weight).sum::<usize>() > width
}

fn split_label(text: &str) -> (Option<&str>, &str) {
    let code = text.find("dtype=").map_or(text, |at| &text[..at]);
    if let Some(at) = code.rfind([':', '=']) {
        let label = text[..at].trim().trim_matches(['"', '\'', ':', '*']).trim();
        let before = Row::new(label, 0, 0);
        if before.width() < 3 || !is_mostly_cells(&before) {
            return (Some(label), text[at + 1..].trim_start_matches('*'));
        }
    }
    let trimmed = text.trim_start();
    let (first, rest) = trimmed.split_at(trimmed.find([' ', '\t', ',', ';']).unwrap_or(trimmed.len()));
    // A numbered list: `1) ...`, or `1. ...` where the cells are not floats themselves.
    let listed = first.strip_suffix(')').or_else(|| first.strip_suffix('.').filter(|_| !rest.contains('.')));
    match listed {
        _ if !rest.contains(char::is_numeric) => (None, text),
        Some(number) if number.parse::<u64>().is_ok() => (Some(number), rest),
        _ if !first.contains(is_opening)
            && (label::role(first, false) != Role::Unstated || first.eq_ignore_ascii_case("size")) =>
        {
            (Some(first), rest)
        }
        _ => (None, text),
    }
}

/// Where a goal's label starts, on a line that holds a start before it.
pub(super) fn goal_offset(text: &str) -> Option<usize> {
    let text = split_comment(text).0;
    let lower = text.to_ascii_lowercase();
    let labelled = || {
        let after_cells = text[..text.rfind([':', '='])?].rfind(|letter: char| letter.is_ascii_digit())?;
        text[after_cells..].find(char::is_alphabetic).map(|at| after_cells + at)
    };
    let at = lower.find("goal").or_else(|| lower.find("target")).or_else(labelled)?;
    let (before, after) = (Item::new(&text[..at], 0, 0)?, Item::new(&text[at..], 0, 0)?);
    let holds_board =
        before.kind == Kind::Row && before.row.words().map(|cell| cell.text.len()).sum::<usize>() >= 4;
    (holds_board && after.role == Role::Goal).then_some(at)
}

/// Whether the text was meant as a board or a part of one, rather than as a name.
pub(crate) fn resembles_board(text: &str) -> bool {
    text.lines().any(|line| Item::new(&normalise(line), 1, 0).is_some_and(|item| item.kind == Kind::Row))
}

/// Whether the text is too little to be a board of six cells or more.
pub(crate) fn is_fragment(text: &str) -> bool {
    let row = Row::new(&normalise(text), 1, 0);
    let cells: Vec<Cell> = row.words().filter(Cell::is_cell_like).collect();
    let is_packed =
        |cell: &Cell| cell.text.len() >= 6 || cell.text.len() >= 3 && cells.len() == cell.text.len();
    let has_rows =
        text.trim_matches(|letter| letter == '/' || is_closing(letter)).contains('/') && cells.len() >= 4;
    cells.len() < 6 && !has_rows && !cells.iter().any(is_packed)
}
