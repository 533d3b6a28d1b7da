//! A board on one line.

use super::cell::{Cell, Gap, filled, runs};
use super::check;
use super::found::{Found, Hints};
use crate::error::{Error, Field, Result, message};
use crate::grid::Size;
use crate::text::quoted;
use crate::tiles::Board;

/// How far a reading got. Of several that fail, the one that got furthest is reported.
enum Attempt {
    Shaped(Result<Board>),
    Shapeless(Error),
}

/// Reads the line as a board, or else as an id and a board.
pub(crate) fn read(cells: &[Cell], hints: Hints) -> Found {
    if let Some(cell) = cells.iter().take(2).find(|cell| cell.is_rounded()).filter(|_| cells.len() <= 2) {
        let cause =
            format!("{} has been rounded by a spreadsheet: format its column as text", quoted(cell.text));
        return Found::failure(Error::input(cause));
    }
    let exact = Hints { any_shape: false, ..hints };
    let whole = match attempt(cells, exact) {
        Attempt::Shaped(Ok(board)) => return Found::new(Ok(board)),
        failed => failed,
    };
    let any_shape = || match attempt(cells, Hints { any_shape: true, ..hints }) {
        Attempt::Shaped(board) => board.ok(),
        Attempt::Shapeless(_) => None,
    };
    if let Some(board) = hints.any_shape.then(any_shape).flatten() {
        return Found::new(Ok(board));
    }
    let first = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
    // A packed board is no id.
    if cells.get(first).is_some_and(|cell| cell.text.len() >= 9)
        && let Attempt::Shaped(Ok(_)) = attempt(&cells[first..=first], exact)
    {
        return Found::failure(Error::input("the line goes on after its board: put `goal:` before a goal"));
    }
    let named = |start| Found { id: cells.get(first).map(|cell| cell.text.to_owned()), ..Found::new(start) };
    match (whole, attempt(cells.get(first + 1..).unwrap_or_default(), exact)) {
        (Attempt::Shapeless(_), Attempt::Shaped(Ok(board))) => {
            let (size, line) = (board.size(), cells[first].line);
            let mut found = named(Ok(board));
            if let Some(other) = any_shape().filter(|_| hints.size.is_none()) {
                found.notices.push(format!(
                    "line {line} was read as an id and a {size} board; if it is a {}, give --size",
                    either(&shapes(other.size().cells()))
                ));
            }
            found
        }
        (Attempt::Shaped(Err(_)), Attempt::Shaped(Ok(board))) if filled(cells).len() == 2 => named(Ok(board)),
        (Attempt::Shaped(failed), _) => Found::new(failed),
        (Attempt::Shapeless(_), Attempt::Shaped(failed)) if any_shape().is_none() && !has_rows(cells) => {
            named(failed)
        }
        (Attempt::Shapeless(error), _) => Found::failure(check::stray_word(cells).unwrap_or(error)),
    }
}

/// The boards of a line that is a list of them, such as `[[1, 2, ...], [4, 1, ...]]`.
pub(super) fn several(cells: &[Cell], hints: Hints) -> Option<Vec<Found>> {
    let strongest = filled(cells).iter().skip(1).map(|cell| cell.gap).max()?;
    let parts = runs(cells, |gap| gap == strongest);
    let parts = parts.into_iter().filter(|part| part.iter().any(|cell| !cell.is_empty()));
    let boards: Vec<Found> = parts.map(|part| read(part, hints)).collect();
    let valid = boards.iter().filter(|found| found.start.is_ok()).count();
    (strongest > Gap::Space && boards.len() > 1 && 2 * valid > boards.len()).then_some(boards)
}

/// Whether the line has the length and the small numbers of a whole board, valid or not.
pub(crate) fn looks_whole(cells: &[Cell], hints: Hints) -> bool {
    let cells = filled(cells);
    let fits = |count: usize| match hints.size.or(hints.like) {
        Some(size) if size.cells() == count => true,
        _ => count >= 9 && count.isqrt().pow(2) == count,
    };
    let small = cells.iter().filter(|cell| cell.number().is_none_or(|number| number <= cells.len())).count();
    let is_packed = |cells: &[Cell]| unpack(cells).is_some_and(|digits| fits(digits.len()));
    !cells.is_empty()
        && ((fits(cells.len()) || fits(cells.len() - 1)) && 4 * small >= 3 * cells.len()
            || is_packed(&cells)
            || cells.len() == 2 && is_packed(&cells[1..]))
}

/// Whether these are all the tiles of a square tray.
fn lacks_only_blank(cells: &[Cell]) -> bool {
    let mut tiles: Vec<usize> = cells.iter().filter_map(|cell| cell.hex_letter().or(cell.number())).collect();
    tiles.sort_unstable();
    cells.len() >= 8
        && (cells.len() + 1).isqrt().pow(2) == cells.len() + 1
        && tiles.into_iter().eq(1..=cells.len())
}

/// Tries the line without its empty cells, then with one as the blank.
fn attempt(cells: &[Cell], hints: Hints) -> Attempt {
    let solid = filled(cells);
    let mut best = match unpack(&solid) {
        Some(digits) if solid.len() < 4 => return shaped(&digits, hints),
        Some(digits) => match (shaped(&solid, hints), shaped(&digits, hints)) {
            (Attempt::Shaped(Err(_)), packed) if digits.len() == 16 => packed,
            (Attempt::Shaped(Err(_)) | Attempt::Shapeless(_), packed @ Attempt::Shaped(Ok(_))) => packed,
            (plain, _) => plain,
        },
        None => shaped(&solid, hints),
    };
    if solid.len() == cells.len() {
        return best;
    }
    let (before, after) =
        (cells[0].is_empty().into(), cells.len() - usize::from(cells[cells.len() - 1].is_empty()));
    for range in [before..after, 0..after, before..cells.len(), 0..cells.len()] {
        best = match (best, shaped(cells.get(range).unwrap_or_default(), hints)) {
            (valid @ Attempt::Shaped(Ok(_)), _) | (_, valid @ Attempt::Shaped(Ok(_))) => return valid,
            (best, _) => best,
        };
    }
    best
}

/// `413705826` or `413 7b5 826`, one cell a character.
fn unpack<'a>(words: &[Cell<'a>]) -> Option<Vec<Cell<'a>>> {
    let length = words.first()?.text.len();
    if words.len() > 8 || words.iter().any(|word| word.text.len() != length) || length * words.len() > 18 {
        return None;
    }
    let mut digits = Vec::new();
    for &word in words {
        digits.extend(Cell { gap: Gap::Slash, ..word }.unpacked()?);
    }
    (digits.len() >= 4).then_some(digits)
}

fn shaped(cells: &[Cell], hints: Hints) -> Attempt {
    match size(cells, hints) {
        Ok(size) => Attempt::Shaped(check::board(size, cells)),
        Err(error) => Attempt::Shapeless(error),
    }
}

pub(super) fn size(cells: &[Cell], hints: Hints) -> Result<Size> {
    let count = cells.len();
    let side = count.isqrt();
    if let Some(rows) = marked_rows(cells) {
        return check::size_of(&rows);
    }
    let even_rows = |mark: Gap| {
        let rows = runs(cells, |gap| gap == mark);
        let is_even =
            rows.len() > 1 && rows[0].len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
        // A long list wraps wherever the line is full.
        let is_chance = mark == Gap::Wrap && (side * side == count || hints.size.is_some());
        (is_even && !is_chance).then(|| Size::new(rows.len(), rows[0].len()))
    };
    let marks = [Gap::Wrap, Gap::Bar, Gap::Semicolon, Gap::Comma, Gap::Tab, Gap::Space];
    if let Some(size) = marks.into_iter().find_map(even_rows) {
        return size;
    }
    match (hints.size, hints.like, shapes(count).as_slice()) {
        (Some(size), ..) if size.cells() == count => Ok(size),
        (Some(size), ..) => {
            Err(Error::input(format!("a {size} board has {} cells, not {count}", size.cells())))
        }
        _ if count > Size::MAX_SIDE.pow(2) => Err(Error::input(format!(
            "{count} cells are too many: the largest tray is {0}x{0}",
            Size::MAX_SIDE
        ))),
        _ if side > 1 && side * side == count => Size::new(side, side),
        (_, Some(size), _) if size.cells() == count => Ok(size),
        (.., [size, ..]) if hints.any_shape => Ok(*size),
        _ if lacks_only_blank(cells) => Err(Error::input(message![
            format!("{count} cells are a {0}x{0} without its blank: ", side + 1),
            "write 0 or _ there (a spreadsheet drops a leading 0), or give ",
            Field::Size
        ])),
        (.., []) => Err(Error::input(match count {
            1 => "1 cell makes no board".to_owned(),
            _ => format!("{count} cells make no board: is one missing, or one too many?"),
        })),
        (.., shapes) => {
            let short = if (side + 1).pow(2) == count + 1 { ", unless a cell is missing" } else { "" };
            Err(Error::input(message![
                format!("{count} cells could be {}: give ", either(shapes)),
                Field::Size,
                short
            ]))
        }
    }
}

fn has_rows(cells: &[Cell]) -> bool {
    marked_rows(&filled(cells)).is_some()
}

/// The rows that slashes or brackets mark. Brackets around single cells mark none.
fn marked_rows<'c, 'a>(cells: &'c [Cell<'a>]) -> Option<Vec<&'c [Cell<'a>]>> {
    let levels = [Gap::Slash, Gap::Brackets(2), Gap::Brackets(3)];
    let mut splits = levels.into_iter().map(|level| runs(cells, |gap| gap >= level));
    splits.find(|rows| rows.len() > 1 && 2 * rows.len() <= cells.len() + 1)
}

/// The trays of so many cells, the squarest first.
fn shapes(cells: usize) -> Vec<Size> {
    let sides = (2..=cells.isqrt()).rev().filter(|&rows| cells.is_multiple_of(rows));
    sides
        .filter_map(|rows| Size::new(rows, cells / rows).ok())
        .flat_map(|size| [size, size.transposed()])
        .collect()
}

fn either(sizes: &[Size]) -> String {
    let mut names: Vec<String> = sizes.iter().take(8).map(Size::to_string).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} or {last}", names.join(", "))
}
