//! Goals that are not one board: names, patterns, rules, and lists joined by `or`.

use super::cell::{Cell, Gap, Value, filled};
use super::found::Hints;
use super::label::{self, Role, named_goal};
use super::row::{MAX_CELLS, Row};
use super::syntax::{is_rule, normalise, split_comment};
use super::{board, check, flat, grid};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::{Lines, Wait};
use crate::tiles::{Board, Goal, GoalPattern, Rule};

const MAX_ALTERNATIVES: usize = 10_000;

/// Whether the text, which has no label, is meant as something other than one board.
pub(crate) fn is_special(text: &str) -> bool {
    let text = without_comments(text);
    named_goal(&text).is_some()
        || text.contains('*')
        || Rule::is_meant(&text)
        || alternatives(&text).len() > 1
}

/// Whether a line of the text labels a goal.
pub(crate) fn is_labelled(text: &str) -> bool {
    text.lines().any(|line| after_label(&normalise(line)).is_some())
}

/// Reads a goal of any kind that has no label.
pub(crate) fn read(text: &str, line: usize, hints: Hints) -> Result<Goal> {
    let text = without_comments(text);
    match alternatives(&text).as_slice() {
        [only] => single(only, line, hints),
        parts if parts.len() > MAX_ALTERNATIVES => {
            Err(Error::input(format!("a list holds at most {MAX_ALTERNATIVES} goals")))
        }
        parts => parts.iter().map(|part| single(part, line, hints)).collect::<Result<_>>().map(Goal::Any),
    }
}

fn without_comments(text: &str) -> String {
    text.lines().map(|line| split_comment(&normalise(line)).0.to_owned() + "\n").collect()
}

fn alternatives(text: &str) -> Vec<&str> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for (at, _) in text.to_ascii_lowercase().match_indices("or") {
        if text[..at].ends_with(char::is_whitespace) && text[at + 2..].starts_with(char::is_whitespace) {
            parts.push(&text[std::mem::replace(&mut from, at + 2)..at]);
        }
    }
    parts.push(&text[from..]);
    parts
}

fn single(text: &str, line: usize, hints: Hints) -> Result<Goal> {
    match named_goal(text) {
        Some(named) => Ok(named),
        None if Rule::is_meant(text) => text.parse().map(Goal::Rule),
        None if text.contains('*') => pattern(text, line, hints).map(Goal::Pattern),
        None => board::read(text, line, hints).start.map(Goal::Board),
    }
}

/// The text after the label of a goal. It is empty if the line is only a title.
pub(super) fn after_label(line: &str) -> Option<&str> {
    let (code, comment) = split_comment(line);
    let Some((label, rest)) = code.split_once([':', '=']) else {
        let title = if code.trim().is_empty() { comment } else { code };
        let (first, rest) = code.trim().split_once(' ').unwrap_or_default();
        return match label::role(title, false) == Role::Goal && !title.contains(char::is_numeric) {
            true => Some(""),
            false => {
                (label::role(first, false) == Role::Goal && rest.contains(char::is_numeric)).then_some(rest)
            }
        };
    };
    // Markdown closes the emphasis of `**Goal:**` after the colon.
    let emphasis = "*".repeat(label.trim_start().bytes().take_while(|&byte| byte == b'*').count());
    (label::role(label, true) == Role::Goal).then(|| rest.strip_prefix(&emphasis).unwrap_or(rest))
}

/// If a special goal starts with `first`, takes the rest of its lines and gives all its text.
pub(super) fn gather(first: &str, lines: &mut Lines) -> Option<String> {
    let (mut text, mut taken) = (first.to_owned(), 0);
    let mut rows = Rows::default();
    rows.admit(first);
    for index in 0..4 * Size::MAX_SIDE {
        let wait = match text.contains('*') {
            _ if text.trim().is_empty() => Wait::Forever,
            true => Wait::Briefly,
            false => Wait::Never,
        };
        if rows.is_whole {
            break;
        }
        let Some(line) = lines.peek(index, wait) else { break };
        let line = normalise(&line.text);
        let line = split_comment(&line).0;
        let is_border = is_rule(line) && !rows.could_be(line);
        if !(is_border || line.trim().is_empty() && rows.count == 0) {
            if !rows.admit(line) {
                break;
            }
            taken = index + 1;
        }
        text = text + "\n" + if is_border { "" } else { line };
    }
    is_special(&text).then(|| {
        (0..taken).for_each(|_| drop(lines.take(Wait::Forever)));
        text
    })
}

/// The rows of a labelled goal so far.
#[derive(Default)]
struct Rows {
    count: usize,
    width: usize,
    tiles: hashbrown::HashSet<usize>,
    has_wildcard: bool,
    is_whole: bool,
}

impl Rows {
    /// Whether a line of marks is a row of wildcards.
    fn could_be(&self, line: &str) -> bool {
        let row = Row::new(line, 0, 0);
        let cells = spread(&filled(&row.cells()), true);
        line.contains('*')
            && cells.iter().all(is_cell)
            && (self.count > 0 || cells.len() <= 4 || row.width() > 1)
    }

    /// Adds the line, unless it cannot be the next row.
    fn admit(&mut self, line: &str) -> bool {
        let row = Row::new(line, 0, 0);
        let cells = spread(&filled(&row.cells()), true);
        let is_mostly_cells = 2 * cells.iter().filter(|cell| is_cell(cell)).count() > cells.len();
        if self.count == 0 && (Rule::is_meant(line) || named_goal(line).is_some()) {
            self.is_whole = true;
            return true;
        }
        let numbers = || cells.iter().filter_map(Cell::number);
        let may_be_done = self.count >= self.width || self.count == 1 && self.width >= 6;
        let is_another = match line.contains('*') {
            true => self.count > 1 && !self.has_wildcard && self.tiles.len() + 1 == self.width.pow(2),
            false => may_be_done && numbers().any(|tile| self.tiles.contains(&tile)),
        };
        if !is_mostly_cells || is_another || line.contains([':', '=']) {
            return false;
        }
        self.tiles.extend(numbers());
        self.has_wildcard |= line.contains('*');
        self.is_whole =
            row.width() > 1 && filled(&row.cells()).iter().skip(2).any(|cell| cell.gap == Gap::Slash);
        (self.count, self.width) = (self.count + 1, cells.len());
        true
    }
}

fn is_cell(cell: &Cell) -> bool {
    cell.text == "*" || cell.value() != Value::Other || cell.hex_letter().is_some()
}

fn pattern(text: &str, first_line: usize, hints: Hints) -> Result<GoalPattern> {
    let lines = text.lines().zip(first_line..).filter(|(line, _)| line.contains('*') || !is_rule(line));
    let rows =
        lines.map(|(line, number)| Row::new(line.rsplit([':', '=']).next().unwrap_or(line), number, 0));
    let is_title = |row: &Row| !row.words().any(|cell| cell.is_cell_like() || cell.text.contains('*'));
    let mut room = MAX_CELLS;
    let fits = |row: &Row| room.checked_sub(row.cells().len()).map(|left| room = left).is_some();
    let rows: Vec<Row> = rows.skip_while(is_title).filter(|row| row.width() > 0).take_while(fits).collect();
    let rows: Vec<Vec<Cell>> = rows.iter().map(Row::cells).collect();
    let is_packed = rows.iter().all(|row| filled(row).len() == 1)
        || rows.iter().flatten().any(|cell| cell.text.len() > 1 && cell.text.contains('*'));
    let solid: Vec<Vec<Cell>> = rows.iter().map(|row| spread(&filled(row), is_packed)).collect();
    // An empty cell is the blank only where the pattern needs it to be whole.
    shaped(&solid, hints).or_else(|error| shaped(&grid::without_empty_columns(&rows), hints).or(Err(error)))
}

/// Where words such as `123` and `4**` are packed rows, a cell for each of their characters.
fn spread<'a>(words: &[Cell<'a>], is_packed: bool) -> Vec<Cell<'a>> {
    let is_row = |word: &Cell| word.text.is_ascii() && word.text.len() <= 16 && word.text.len() > 1;
    let has_sign = words.len() == 1 || words.iter().any(|word| word.text.contains('*'));
    if !(is_packed && has_sign && words.iter().all(is_row)) {
        return words.to_vec();
    }
    let letters = |&word: &Cell<'a>| {
        let gap = |at| if at == 0 { Gap::Slash } else { Gap::Space };
        (0..word.text.len()).map(move |at| Cell { text: &word.text[at..=at], gap: gap(at), ..word })
    };
    words.iter().flat_map(letters).collect()
}

fn shaped(rows: &[Vec<Cell>], hints: Hints) -> Result<GoalPattern> {
    let cells = rows.concat();
    let size = match rows {
        [row] => flat::size(row, hints)?,
        _ if cells.len() == rows.len() => flat::size(&cells, hints)?,
        _ => check::size_of(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())?,
    };
    Board::check_size(size)?;
    let count = cells.len();
    let is_hex = (11..=16).contains(&count) && cells.iter().all(|cell| cell.text.len() <= 1);
    let tile = |cell: &Cell| match (cell.hex_letter().filter(|_| is_hex), cell.value()) {
        _ if cell.text == "*" => Ok(None),
        (Some(number), _) | (None, Value::Number(number)) if number <= count => {
            Ok(Some((number % count) as u16))
        }
        (None, Value::Blank) => Ok(Some(0)),
        (None, Value::Other) => Err(check::not_a_tile(cell)),
        _ => {
            Err(Error::input(format!("{} is no tile of a {size}", cell.text.get(..20).unwrap_or(cell.text))))
        }
    };
    GoalPattern::new(size, cells.iter().map(tile).collect::<Result<Vec<_>>>()?)
}
