//! A board whose tiles have labels of the user's own: letters, words or any numbers.

use unicode_width::UnicodeWidthChar;

use super::cell::{Cell, Gap, Value, filled};
use super::found::Hints;
use super::row::{MAX_CELLS, Row};
use super::syntax::{is_rule, normalise, split_comment};
use super::{check, flat, grid};
use crate::error::{Error, Result};
use crate::grid::Size;

/// The label of a cell that never moves.
pub(crate) const FIXED: &str = "#";

/// What a `#` means. Only a start and a goal together can tell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hash {
    FixedCell,
    Comment,
}

#[derive(Debug, PartialEq)]
pub(crate) struct LabelGrid {
    pub size: Size,
    /// Row by row, with `None` for a blank. There is at least one.
    pub cells: Vec<Option<String>>,
}

impl LabelGrid {
    /// Reads a text whose first line has this number.
    pub fn read(text: &str, first_line: usize, hash: Hash, hints: Hints) -> Result<Self> {
        let mut room = MAX_CELLS;
        let fits = |row: &Row| room.checked_sub(row.cells().len()).map(|left| room = left).is_some();
        let rows = text.lines().zip(first_line..).map(|(line, number)| row(line, number, hash));
        let rows: Vec<Row> = rows.filter(|row| row.width() > 0).take_while(fits).collect();
        let rows: Vec<Vec<Cell>> = rows.iter().map(Row::cells).collect();
        let solid: Vec<Vec<Cell>> = rows.iter().map(|row| filled(row)).collect();
        // An empty cell is the blank, unless it only frames the others.
        let framed = || {
            Self::shaped(&grid::without_empty_columns(&rows), hints).or_else(|_| Self::shaped(&rows, hints))
        };
        let words = || Self::shaped(&solid, hints).or_else(|error| framed().or(Err(error)));
        let grid = match unpacked(&solid) {
            // `RATE YOUR MIND PLA_` is four rows, and `one two six ___` four cells.
            Some(letters) if solid.iter().flatten().any(is_mark) => {
                words().or_else(|_| Self::shaped(&letters, hints))
            }
            Some(letters) => Self::shaped(&letters, hints).or_else(|error| words().or(Err(error))),
            None => words(),
        }?;
        match hints.size {
            Some(size) if size != grid.size => {
                Err(Error::input(format!("the board is {}, but its size is given as {size}", grid.size)))
            }
            _ => Ok(grid),
        }
    }

    fn shaped(rows: &[Vec<Cell>], hints: Hints) -> Result<Self> {
        let cells = rows.concat();
        let size = match rows {
            [] => return Err(Error::input("the board is missing")),
            _ if rows.len() == 1 || cells.len() == rows.len() => flat::size(&cells, hints)?,
            _ => check::size_of(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())?,
        };
        // `0`, `x` and `b` are labels like any other wherever something else is more surely the blank.
        let is_numbered = cells.iter().all(|cell| cell.value() != Value::Other || cell.text == FIXED);
        let has_capitals =
            cells.iter().all(|cell| cell.text == "x" || !cell.text.contains(char::is_lowercase));
        let is_zero = |cell: &Cell| cell.text.starts_with('0') && cell.value() == Value::Blank;
        let is_word = |cell: &Cell| cell.value() == Value::Blank && (is_numbered || cell.text.len() > 2);
        let is_cross = |cell: &Cell| cell.text == "x" && has_capitals;
        // Where tiles count from 0, the blank is -1 or a word such as `None`.
        let is_below_zero = |cell: &Cell| {
            is_numbered
                && cell.value() == Value::Blank
                && (cell.text == "-1" || cell.text.len() > 2 && !is_zero(cell))
        };
        let spellings: [&dyn Fn(&Cell) -> bool; 5] =
            [&is_mark, &is_below_zero, &is_zero, &is_word, &is_cross];
        let is_blank = spellings.into_iter().find(|is_blank| cells.iter().any(is_blank));
        let is_blank = is_blank.ok_or_else(|| Error::input("the board has no blank: write _ there"))?;
        let label = |cell: &Cell| (!is_blank(cell)).then(|| cell.text.to_owned());
        Ok(Self { size, cells: cells.iter().map(label).collect() })
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().flatten().map(String::as_str)
    }

    pub fn blanks(&self) -> usize {
        self.cells.len() - self.labels().count()
    }
}

/// The cells of a line. A border has none.
pub(super) fn row(line: &str, number: usize, hash: Hash) -> Row {
    let line = normalise(line);
    let line = if hash == Hash::Comment { split_comment(&line).0 } else { &line };
    // Dots and underscores alone are a row of blanks.
    if is_rule(line) && line.contains(['-', '=', '+', '~', '`', '\\']) {
        return Row::default();
    }
    // Between bars, `_A_` is a box drawn with underscores. Elsewhere it is a packed row with two blanks.
    let is_break = |letter: char| letter.is_whitespace() || "/,\"']".contains(letter);
    let unframed = |word: &str| match word.strip_prefix('_') {
        Some(rest) if rest.trim_end_matches(is_break).ends_with('_') => format!(".{rest}"),
        _ => word.to_owned(),
    };
    match line.contains('|') {
        true => Row::new(line, number, 0),
        false => Row::new(&line.split_inclusive(is_break).map(unframed).collect::<String>(), number, 0),
    }
}

fn is_mark(cell: &Cell) -> bool {
    cell.text.bytes().all(|byte| matches!(byte, b'_' | b'-' | b'.'))
}

/// A cell for each character, if each word could be a row.
fn unpacked<'a>(rows: &[Vec<Cell<'a>>]) -> Option<Vec<Vec<Cell<'a>>>> {
    let words: Vec<Cell> = rows.concat();
    let is_short = words.iter().map(|word| word.text.len()).sum::<usize>() <= 4 * MAX_CELLS;
    let letters: Vec<Vec<Cell>> = is_short.then(|| words.iter().map(characters).collect())?;
    let stand_alone = words.len() == rows.len() || words.iter().skip(1).all(|word| word.gap == Gap::Slash);
    let are_even = rows.len() == 1 && letters.iter().all(|row| row.len() == letters[0].len());
    ((stand_alone || are_even) && letters.iter().any(|row| row.len() > 1)).then_some(letters)
}

/// An accent or another mark of no width stays with its letter.
fn characters<'a>(word: &Cell<'a>) -> Vec<Cell<'a>> {
    let starts = word.text.char_indices().filter(|&(at, letter)| at == 0 || letter.width() != Some(0));
    let bounds: Vec<usize> = starts.map(|(at, _)| at).chain([word.text.len()]).collect();
    bounds
        .windows(2)
        .map(|pair| Cell { text: &word.text[pair[0]..pair[1]], gap: Gap::Space, ..*word })
        .collect()
}
