//! Turns cells into a board, or says exactly what is wrong with them.

use super::cell::{Cell, Value};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::quoted;
use crate::tiles::Board;

/// Each is the blank only where nothing else is.
const SPARE_BLANKS: [&str; 5] = ["*", "e", "space", "hole", "gap"];

/// The board of these cells, of which there are as many as the tray has.
pub(super) fn board(size: Size, cells: &[Cell]) -> Result<Board> {
    Board::check_size(size)?;
    let count = cells.len();
    // Where the tiles past 9 are letters, `b` is 11 and no blank.
    let is_hex = (11..=16).contains(&count) && cells.iter().all(|cell| cell.text.len() <= 1);
    let is_spare = |cell: &Cell| SPARE_BLANKS.iter().any(|word| word.eq_ignore_ascii_case(cell.text));
    let lacks_blank =
        || cells.iter().filter(|cell| is_spare(cell) || cell.value() == Value::Blank).count() == 1;
    let mut tiles = Vec::with_capacity(count);
    for cell in cells {
        tiles.push(match (cell.hex_letter().filter(|_| is_hex), cell.value()) {
            (Some(number), _) | (None, Value::Number(number)) => number,
            (None, Value::Blank) => 0,
            (None, Value::Other) if is_spare(cell) && lacks_blank() => 0,
            (None, Value::Other) => return Err(not_a_tile_at(cell, &place(size, cells, tiles.len()))),
        });
    }
    if !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| **tile == count).for_each(|tile| *tile = 0);
    }
    let mut seen = vec![false; count];
    let is_new = |&tile: &usize| seen.get_mut(tile).is_some_and(|seen| !std::mem::replace(seen, true));
    match tiles.iter().map(is_new).position(|new| !new) {
        None => Ok(Board::from_permutation(size, tiles.iter().map(|&tile| tile as u16).collect::<Vec<_>>())),
        Some(at) => {
            let cause = diagnosis(size, &tiles, at, &cells[at]) + &place(size, cells, at);
            Err(Error::input(cause).at_line(cells[at].line))
        }
    }
}

/// The error for the first cell that can be no tile on any tray.
pub(super) fn stray_word(cells: &[Cell]) -> Option<Error> {
    cells.iter().find(|cell| cell.value() == Value::Other && cell.hex_letter().is_none()).map(not_a_tile)
}

pub(super) fn not_a_tile(cell: &Cell) -> Error {
    not_a_tile_at(cell, "")
}

fn not_a_tile_at(cell: &Cell, place: &str) -> Error {
    Error::input(format!("{} on line {} is not a tile{place}", quoted(cell.text), cell.line))
        .at_line(cell.line)
}

/// Where a cell is, if the board is on one line and too long to scan by eye.
fn place(size: Size, cells: &[Cell], at: usize) -> String {
    match cells.len() > 9 && cells[0].line == cells[cells.len() - 1].line {
        true => format!("; see row {}, column {}", at / size.cols() + 1, at % size.cols() + 1),
        false => String::new(),
    }
}

/// `at` is the first cell that is out of range or a repeat.
fn diagnosis(size: Size, tiles: &[usize], at: usize, cell: &Cell) -> String {
    let mut held = vec![false; tiles.len()];
    tiles.iter().filter(|&&tile| tile < tiles.len()).for_each(|&tile| held[tile] = true);
    let (tile, line) = (tiles[at], cell.line);
    let times = tiles.iter().filter(|&&other| other == tile).count();
    let fault = match (tile, times) {
        (0, 2) => "two blanks,".to_owned(),
        (0, _) => format!("{times} blanks,"),
        _ if tile >= tiles.len() => {
            format!("{} is no tile of a {size}", cell.text.get(..20).unwrap_or(cell.text))
        }
        (_, 2) => format!("{tile} appears twice (line {line})"),
        _ => format!("{tile} appears {times} times (line {line})"),
    };
    let missing: Vec<usize> = (1..tiles.len()).filter(|&tile| !held[tile]).collect();
    let named: Vec<String> = missing.iter().take(5).map(usize::to_string).collect();
    let missing = match missing.len() {
        0 => String::new(),
        1 => format!(" and {} is missing", named[0]),
        2..=5 => format!(" and {} are missing", named.join(", ")),
        count => format!(" and {} and {} more are missing", named.join(", "), count - 5),
    };
    format!("{}{fault}{missing}", if held[0] { "" } else { "no blank, and " })
}

/// The tray of these rows, if they are all of one length.
pub(super) fn size_of(rows: &[&[Cell]]) -> Result<Size> {
    let first = rows.first().map_or(0, |row| row.len());
    if rows.iter().all(|row| row.len() == first) {
        return Size::new(rows.len(), first);
    }
    let sample = &rows[..rows.len().min(Size::MAX_SIDE)];
    let usual =
        sample.iter().rev().max_by_key(|row| sample.iter().filter(|other| other.len() == row.len()).count());
    let usual = usual.map_or(first, |row| row.len());
    let line = |at: usize| rows[at].first().map_or(0, |cell| cell.line);
    let on_one_line = line(0) == line(rows.len() - 1);
    let describe = |at: usize| match on_one_line {
        true => format!("row {} has {}", at + 1, rows[at].len()),
        false => format!("line {} has {}", line(at), rows[at].len()),
    };
    let model = rows.iter().position(|row| row.len() == usual).unwrap_or(0);
    let odd: Vec<usize> = (0..rows.len()).filter(|&at| rows[at].len() != usual).take(4).collect();
    let others: Vec<String> = odd.iter().map(|&at| describe(at)).collect();
    let cause = format!("rows of unequal length: {} cells, but {}", describe(model), others.join(" and "));
    Err(Error::input(cause).at_line(line(odd[0])))
}
