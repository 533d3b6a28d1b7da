//! Rush Hour's 36 characters: `o` or `.` is empty, `x` is a wall, and `A` must reach the right edge.

use super::drawing::Row;
use super::position::Position;
use super::raw::{RUSH_HOUR_SIDE, RawPuzzle};
use crate::error::{Error, Result};
use crate::grid::Size;

pub(crate) const SIDE: usize = RUSH_HOUR_SIDE;
pub(crate) const CELLS: usize = SIDE * SIDE;
const EXIT_ROW: usize = 2;

/// Whether a word is a board, even one that is a few cells short or long.
pub(crate) fn is_board(word: &str) -> bool {
    let has_car = word.as_bytes().windows(2).any(|pair| pair[0] == pair[1] && pair[0].is_ascii_uppercase());
    (CELLS - SIDE..=CELLS + SIDE).contains(&word.len())
        && word.bytes().all(|cell| cell.is_ascii_uppercase() || b"ox.".contains(&cell))
        && has_car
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
    if cells.len() != CELLS {
        return Err(board
            .position
            .error(format!("a Rush Hour board has {CELLS} cells, but this has {}", cells.len())));
    }
    let row = |(cells, column): (&[char], usize)| Row {
        text: cells.iter().collect(),
        position: Position { column, ..board.position },
    };
    Ok(cells.chunks(SIDE).zip((board.position.column..).step_by(SIDE)).map(row).collect())
}

/// The puzzle that these rows draw, with the exit for its goal.
pub(crate) fn puzzle(rows: Result<Vec<Row>>) -> RawPuzzle {
    let drawn = rows.and_then(|mut start| {
        start.iter_mut().for_each(|row| row.text = row.text.replace('o', ".").replace('x', "#"));
        Ok((exit(&start)?, start))
    });
    match drawn {
        Ok((goal, start)) => RawPuzzle {
            start,
            goal,
            lengthwise: true,
            size: Size::new(SIDE, SIDE).ok(),
            ..RawPuzzle::default()
        },
        Err(fault) => RawPuzzle { fault: Some(fault), ..RawPuzzle::default() },
    }
}

/// The goal: the red car at the right end of its row. That is `A`, but `X` on the game's own cards.
fn exit(start: &[Row]) -> Result<Vec<Row>> {
    let faces_exit = |car: &str| start.get(EXIT_ROW).is_some_and(|row| row.text.matches(car).count() > 1);
    let car = if faces_exit("X") && !faces_exit("A") { "X" } else { "A" };
    let length = |row: &Row| row.text.matches(car).count();
    let mut holding = start.iter().filter(|row| length(row) > 0);
    match (holding.next(), holding.next()) {
        (None, _) => return Err(Error::input("the board has no car A, which is the one that must get out")),
        (_, Some(row)) => {
            let position = row
                .cells(false)
                .find(|&(cell, _)| cell == car)
                .map_or(row.position, |(_, position)| position);
            return Err(position.error(format!("car {car} must lie along one row, to reach the right edge")));
        }
        _ => {}
    }
    Ok(start
        .iter()
        .map(|row| Row { text: format!("{:.>SIDE$}", car.repeat(length(row))), position: row.position })
        .collect())
}
