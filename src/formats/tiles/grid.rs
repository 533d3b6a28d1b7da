//! A board with a row on each line.

use super::cell::{Cell, Value, filled};
use super::check;
use super::found::Found;
use crate::error::{Error, Field, Result, message};
use crate::tiles::Board;

type Rows<'a> = Vec<Vec<Cell<'a>>>;

/// Tries the rows without their empty cells, with one as the blank, and with a gap as the blank.
pub(super) fn read(rows: &[Vec<Cell>]) -> Found {
    let solid: Rows = rows.iter().map(|row| filled(row)).collect();
    let has_empties = solid.iter().zip(rows).any(|(solid, row)| solid.len() < row.len());
    let solid = unpack(&solid).unwrap_or(solid);
    let mut error = match board(&solid) {
        Ok(board) => return Found::new(Ok(board)),
        Err(error) => error,
    };
    if has_empties {
        let framed = without_empty_columns(rows);
        match board(&framed) {
            Ok(board) => return Found::new(Ok(board)),
            Err(other) if is_even(&framed) && !is_even(&solid) => error = other,
            Err(_) => {}
        }
    }
    if let Some((rows, row, column)) = with_gap_filled(&solid)
        && let Ok(board) = board(&rows)
    {
        let line = solid[row][0].line;
        let notice =
            format!("line {line} is one cell short, so its gap in column {} is the blank", column + 1);
        return Found { notices: vec![notice], ..Found::new(Ok(board)) };
    }
    Found::failure(error)
}

/// Whether the rows hold each tile of a smaller board several times over.
pub(super) fn is_side_by_side(rows: &[Vec<Cell>]) -> bool {
    let solid: Rows = rows.iter().map(|row| filled(row)).collect();
    let mut tiles: Vec<usize> = solid.iter().flatten().filter_map(Cell::number).collect();
    tiles.sort_unstable();
    let copies: Vec<&[usize]> = tiles.chunk_by(|one, other| one == other).collect();
    let largest = copies.len();
    if tiles.last() != Some(&largest) {
        return false;
    }
    let is_tray = |cells: usize| cells.is_multiple_of(rows.len()) && cells >= 2 * rows.len();
    // Stacked boards of one line each would hold every tile in every row.
    let is_spread = solid.iter().any(|row| !row.iter().any(|cell| cell.number() == Some(largest)));
    let is_wide =
        solid.iter().all(|row| row.len() + copies[0].len() >= copies[0].len() * largest / rows.len())
            && solid.iter().all(|row| row.len() >= 4);
    rows.len() > 1
        && copies[0].len() > 1
        && copies.iter().all(|copy| copy.len() == copies[0].len())
        && (is_tray(largest) || is_tray(largest + 1))
        && is_spread
        && is_wide
}

pub(super) fn side_by_side_error() -> Error {
    Error::input(message![
        "these are grids side by side: label them, or for a start and its goal give ",
        Field::Form.set_to("pair")
    ])
}

fn board(rows: &Rows) -> Result<Board> {
    let cells = rows.concat();
    let size = check::size_of(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>());
    check::board(size.map_err(|error| check::stray_word(&cells).unwrap_or(error))?, &cells)
}

fn is_even(rows: &Rows) -> bool {
    rows.iter().all(|row| row.len() == rows[0].len())
}

/// Rows such as `413`, or `7 5` among them.
fn unpack<'a>(rows: &Rows<'a>) -> Option<Rows<'a>> {
    let packed = rows.iter().filter(|row| row.len() == 1).count();
    let spread = |cell: &Cell<'a>| cell.unpacked().map_or_else(|| vec![*cell], Iterator::collect);
    let is_packed = packed > 0
        && packed + 1 >= rows.len()
        && rows.iter().any(|row| row.len() == 1 && row[0].text.len() > 1);
    (is_packed && rows.len() <= 8)
        .then(|| rows.iter().map(|row| row.iter().flat_map(spread).collect()).collect())
}

/// Frames, indents and separators that end every row all leave a column with nothing in it.
pub(super) fn without_empty_columns<'a>(rows: &[Vec<Cell<'a>>]) -> Rows<'a> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_used = |column: usize| rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()));
    let used: Vec<usize> = (0..width).filter(|&column| is_used(column)).collect();
    rows.iter().map(|row| used.iter().filter_map(|&column| row.get(column).copied()).collect()).collect()
}

/// The rows with a blank in the one short row, and its place, if the columns line up to show it.
fn with_gap_filled<'a>(rows: &Rows<'a>) -> Option<(Rows<'a>, usize, usize)> {
    let width = rows.iter().map(Vec::len).max()?;
    let short = rows.iter().position(|row| row.len() + 1 == width && !row.is_empty())?;
    let full = || rows.iter().filter(|row| row.len() == width);
    if full().count() + 1 != rows.len() || rows.iter().flatten().any(|cell| cell.value() == Value::Blank) {
        return None;
    }
    let end = |cell: &Cell| cell.column + cell.text.len();
    let span =
        |at: usize| Some(full().map(|row| row[at].column).min()?..full().map(|row| end(&row[at])).max()?);
    let spans: Vec<_> = (0..width).map(span).collect::<Option<_>>()?;
    if spans.windows(2).any(|pair| pair[0].end > pair[1].start) {
        return None;
    }
    let lies_in = |cell: &Cell, at: usize| {
        let touches = |other: usize| {
            spans.get(other).is_some_and(|span| cell.column < span.end && span.start < end(cell))
        };
        touches(at) && !touches(at + 1) && !touches(at.wrapping_sub(1))
    };
    let row = &rows[short];
    let gap = (0..row.len()).find(|&at| !lies_in(&row[at], at)).unwrap_or(row.len());
    if !(gap..row.len()).all(|at| lies_in(&row[at], at + 1)) {
        return None;
    }
    let mut rows = rows.clone();
    rows[short].insert(gap, Cell { text: "", ..row[0] });
    Some((rows, short, gap))
}
