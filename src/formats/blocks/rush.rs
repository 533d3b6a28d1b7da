//! Rush Hour's square of characters: `o` or `.` is empty, `x` is a wall, and the red car must reach the right edge.

use super::drawing::Row;
use super::position::Position;
use super::raw::{RUSH_HOUR_SIDE as SIDE, RawPuzzle};
use crate::error::{Error, Result};
use crate::grid::Size;

const CELLS: usize = SIDE * SIDE;
/// The sides of a board that is written as one word.
const SIDES: std::ops::RangeInclusive<usize> = 5..=16;
/// The names that the red car goes by.
const RED: [char; 4] = ['A', 'X', 'R', 'P'];

/// Whether a word is a valid board, or a 6x6 in the usual characters that may be a few cells short or long.
pub(crate) fn is_board(word: &str) -> bool {
    let has_car = word.as_bytes().windows(2).any(|pair| pair[0] == pair[1] && pair[0].is_ascii_uppercase());
    let is_usual = (CELLS - SIDE..=CELLS + SIDE).contains(&word.len())
        && word.bytes().all(|cell| cell.is_ascii_uppercase() || b"ox.".contains(&cell));
    let row = || Row { text: word.to_owned(), position: Position { line: 1, column: 1 } };
    has_car && is_usual || side_of(word.len()).is_some() && puzzle(rows_of(&row()), None).puzzle().is_ok()
}

/// The side of a board with so many cells.
pub(crate) fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && SIDES.contains(side))
}

/// Whether a line holds a board, perhaps among an id and figures.
pub(crate) fn is_rush_line(text: &str) -> bool {
    words(text, 1).take(4).any(|word| is_board(&word.text))
}

/// The words of a line, each with its column.
pub(crate) fn words(text: &str, line: usize) -> impl Iterator<Item = Row> {
    let mut column = 1;
    text.split(|letter: char| letter.is_whitespace() || ",;|:\"'".contains(letter)).filter_map(move |word| {
        let position = Position { line, column };
        column += word.chars().count() + 1;
        (!word.is_empty()).then(|| Row { text: word.to_owned(), position })
    })
}

pub(crate) fn rows_of(board: &Row) -> Result<Vec<Row>> {
    if board.text.contains('/') {
        return Ok(Row::split(&board.text, board.position).take(CELLS).collect());
    }
    let cells: Vec<char> = board.text.chars().collect();
    let side = side_of(cells.len()).ok_or_else(|| {
        board.position.error(format!(
            "a Rush Hour board has {CELLS} cells, but this has {}, which is no square",
            cells.len()
        ))
    })?;
    let row = |(cells, column): (&[char], usize)| Row {
        text: cells.iter().collect(),
        position: Position { column, ..board.position },
    };
    Ok(cells.chunks(side).zip((board.position.column..).step_by(side)).map(row).collect())
}

/// The puzzle that these rows draw. Its exit is in the middle row, unless it is drawn in another.
pub(crate) fn puzzle(rows: Result<Vec<Row>>, exit_row: Option<usize>) -> RawPuzzle {
    let drawn = rows.and_then(|mut start| {
        let has_capitals = start.iter().any(|row| row.text.contains(char::is_uppercase));
        let cell = |cell: char| match cell {
            '-' | '_' | '0' => '.',
            'o' if has_capitals => '.',
            'x' if has_capitals => '#',
            _ => cell,
        };
        start.iter_mut().for_each(|row| row.text = row.text.chars().map(cell).collect());
        let side =
            start.first().map_or(SIDE, |row| row.text.chars().filter(|cell| !cell.is_whitespace()).count());
        // Among six rows, one of another length is the mistake.
        let side = if start.len() == SIDE { SIDE } else { side };
        let size = Size::new(side, side)?;
        let names = RED.map(|name| if has_capitals { name } else { name.to_ascii_lowercase() });
        let (car, notice) = red_car(&start, names, exit_row.unwrap_or((side - 1) / 2))?;
        let goal = |row: &Row| {
            let cells: String = row.text.matches(car).collect();
            Row { text: format!("{cells:.>side$}"), position: row.position }
        };
        let (goal, notices) = (start.iter().map(goal).collect(), Vec::from_iter(notice));
        Ok(RawPuzzle { start, goal, notices, lengthwise: true, size: Some(size), ..RawPuzzle::default() })
    });
    drawn.unwrap_or_else(|fault| RawPuzzle { fault: Some(fault), ..RawPuzzle::default() })
}

/// The car that must get out, and a notice if it does not face the exit. That is `A` or, as on the game's own cards,
/// `X`: whichever faces the exit, or else lies along a row. Failing both, it is `R` or `P`.
fn red_car(start: &[Row], names: [char; 4], exit_row: usize) -> Result<(char, Option<String>)> {
    let holding = |car: char| start.iter().filter(move |row| row.text.contains(car));
    let facing =
        |car: &char| start.get(exit_row).filter(|row| row.text.matches(*car).count() > 1)?.text.find(*car);
    let lying = |car: &&char| holding(**car).count() == 1;
    let (usual, others) = names.split_at(2);
    let car = (usual.iter().filter(|car| facing(car).is_some()).max_by_key(|car| facing(car)))
        .or_else(|| usual.iter().find(lying))
        .or_else(|| others.iter().find(|car| facing(car).is_some()));
    let Some(&car) = car else {
        let car = names[0];
        let Some(row) = holding(car).nth(1) else {
            return Err(Error::input("the board has no car A or X, which is the one that must get out"));
        };
        let position = row
            .cells(false)
            .find(|(cell, _)| cell.starts_with(car))
            .map_or(row.position, |(_, position)| position);
        return Err(position.error(format!("car {car} must lie along one row, to reach the right edge")));
    };
    let row = if exit_row == 2 { "the third row".to_owned() } else { format!("row {}", exit_row + 1) };
    let notice = format!(
        "car {car} must reach the right edge, though it is not in {row}; to free a car there, name it {}",
        names[1]
    );
    Ok((car, facing(&car).is_none().then_some(notice)))
}
