//! Rush Hour's 36 characters: `o` or `.` is empty, `x` is a wall, and `A` must reach the right edge.

use super::Sketch;
use super::builder::Spot;
use super::drawing::Row;
use crate::error::{Error, Result};
use crate::text::{Lines, Patience};

pub(super) const SIDE: usize = 6;
const CELLS: usize = SIDE * SIDE;
const EXIT_ROW: usize = 2;
const MAX_IDLE_LINES: usize = 100_000;

/// Whether a word is a board, even one that is a few cells short or long.
pub(super) fn is_board(word: &str) -> bool {
    let has_car = word.as_bytes().windows(2).any(|pair| pair[0] == pair[1] && pair[0].is_ascii_uppercase());
    (CELLS - SIDE..=CELLS + SIDE).contains(&word.len())
        && word.bytes().all(|cell| cell.is_ascii_uppercase() || b"ox.".contains(&cell))
        && has_car
}

/// Whether a line holds a board, perhaps among an id and figures.
pub(crate) fn is_rush_line(text: &str) -> bool {
    words(text, 1).take(4).any(|word| is_board(&word.text))
}

fn words(text: &str, line: usize) -> impl Iterator<Item = Row> {
    let mut column = 1;
    text.split(|letter: char| letter.is_whitespace() || ",;|:\"'".contains(letter)).filter_map(move |word| {
        let spot = Spot { line, column };
        column += word.chars().count() + 1;
        (!word.is_empty()).then(|| Row { text: word.to_owned(), spot })
    })
}

/// The next board: one line, or six lines of six. Titles and comments are passed over.
pub(crate) fn next_rush(lines: &mut Lines) -> Option<Sketch> {
    for _ in 0..MAX_IDLE_LINES {
        let line = lines.take(Patience::Forever)?;
        if line.text.trim_start().starts_with([';', '#']) {
            continue;
        }
        let mut found: Vec<Row> = words(&line.text, line.number).take(CELLS).collect();
        let is_long = |word: &Row| word.text.len() > 3 * SIDE;
        let mut sketch = match found.iter().position(is_long) {
            Some(at) if found[at + 1..].iter().any(|word| is_board(&word.text)) => {
                Sketch::rush(Err(Error::input("expected one board on a line, but found several")))
            }
            Some(at) => {
                // Fogleman's database has the moves before the board, and the states after it.
                let is_figure = |word: &Row| word.text.parse::<u64>().is_ok();
                let has_id = at == 1 && !(is_figure(&found[0]) && found.get(2).is_some_and(is_figure));
                Sketch { id: has_id.then(|| found[0].text.clone()), ..Sketch::rush(rows_of(&found[at])) }
            }
            None if is_row(&line.text) => {
                found = Row::split(&line.text, Spot { line: line.number, column: 1 }).collect();
                while found.len() < SIDE
                    && lines.peek(0, Patience::Forever).is_some_and(|next| is_row(&next.text))
                {
                    let next = lines.take(Patience::Forever)?;
                    found.extend(Row::split(&next.text, Spot { line: next.number, column: 1 }));
                }
                Sketch::rush(Ok(found))
            }
            None => continue,
        };
        (sketch.line, sketch.end) = (line.number, line.end);
        return Some(sketch);
    }
    lines.fail(Error::input(format!("no board found in {MAX_IDLE_LINES} lines, so reading stops here")));
    None
}

fn is_row(text: &str) -> bool {
    let cells = text.chars().filter(|cell| !cell.is_whitespace());
    let is_cell = |cell: char| cell.is_ascii_uppercase() || "ox.#/".contains(cell);
    cells.clone().count() > 1 && cells.clone().all(is_cell)
}

pub(super) fn rows_of(board: &Row) -> Result<Vec<Row>> {
    if board.text.contains('/') {
        return Ok(Row::split(&board.text, board.spot).take(CELLS).collect());
    }
    let cells: Vec<char> = board.text.chars().collect();
    if cells.len() != CELLS {
        return Err(board
            .spot
            .error(format!("a Rush Hour board has {CELLS} cells, but this has {}", cells.len())));
    }
    let row = |(cells, column): (&[char], usize)| Row {
        text: cells.iter().collect(),
        spot: Spot { column, ..board.spot },
    };
    Ok(cells.chunks(SIDE).zip((board.spot.column..).step_by(SIDE)).map(row).collect())
}

impl Sketch {
    pub(super) fn rush(rows: Result<Vec<Row>>) -> Self {
        let drawn = rows.and_then(|mut start| {
            start.iter_mut().for_each(|row| row.text = row.text.replace('o', ".").replace('x', "#"));
            Ok((exit(&start)?, start))
        });
        match drawn {
            Ok((goal, start)) => Self {
                start,
                goal,
                lengthwise: true,
                size: format!("{SIDE}").parse().ok(),
                ..Self::default()
            },
            Err(fault) => Self { fault: Some(fault), ..Self::default() },
        }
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
            let spot = row.cells(false).find(|&(cell, _)| cell == car).map_or(row.spot, |(_, spot)| spot);
            return Err(spot.error(format!("car {car} must lie along one row, to reach the right edge")));
        }
        _ => {}
    }
    Ok(start
        .iter()
        .map(|row| Row { text: format!("{:.>SIDE$}", car.repeat(length(row))), spot: row.spot })
        .collect())
}
