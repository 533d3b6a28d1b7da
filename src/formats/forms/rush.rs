//! Rush Hour boards: one a line, perhaps among an id and figures, or six lines of six.

use crate::error::Error;
use crate::formats::blocks::drawing::Row;
use crate::formats::blocks::rush::{CELLS, SIDE, is_board, puzzle, rows_of, words};
use crate::formats::blocks::{Position, RawPuzzle};
use crate::formats::scanner::{Format, Scanned, Scanner};
use crate::formats::tiles::Hints;
use crate::text::{Lines, Wait};

const MAX_IDLE_LINES: usize = 100_000;

pub(super) static FORMAT: Format = Format {
    names: &["rush", "rush-hour"],
    holds_tiles: false,
    // The text form of blocks recognises it, since both must first be told from tiles.
    recognise: |_, _| None,
    open: |_, _| Ok(Box::new(Rush)),
};

pub(super) struct Rush;

impl Scanner for Rush {
    fn scan(&mut self, lines: &mut Lines, _: Hints) -> Option<Scanned> {
        next_board(lines).map(Scanned::Blocks)
    }

    fn format(&self) -> &'static Format {
        &FORMAT
    }
}

/// Titles and comments are passed over.
fn next_board(lines: &mut Lines) -> Option<RawPuzzle> {
    for _ in 0..MAX_IDLE_LINES {
        let line = lines.take(Wait::Forever)?;
        if line.text.trim_start().starts_with([';', '#']) {
            continue;
        }
        let mut found: Vec<Row> = words(&line.text, line.number).take(CELLS).collect();
        let is_long = |word: &Row| word.text.len() > 3 * SIDE;
        let mut raw = match found.iter().position(is_long) {
            Some(at) if found[at + 1..].iter().any(|word| is_board(&word.text)) => {
                puzzle(Err(Error::input("expected one board on a line, but found several")))
            }
            Some(at) => {
                // Fogleman's database has the moves before the board, and the states after it.
                let is_figure = |word: &Row| word.text.parse::<u64>().is_ok();
                let has_id = at == 1 && !(is_figure(&found[0]) && found.get(2).is_some_and(is_figure));
                RawPuzzle { id: has_id.then(|| found[0].text.clone()), ..puzzle(rows_of(&found[at])) }
            }
            None if is_row(&line.text) => {
                found = Row::split(&line.text, Position { line: line.number, column: 1 }).collect();
                while found.len() < SIDE
                    && lines.peek(0, Wait::Forever).is_some_and(|next| is_row(&next.text))
                {
                    let next = lines.take(Wait::Forever)?;
                    found.extend(Row::split(&next.text, Position { line: next.number, column: 1 }));
                }
                puzzle(Ok(found))
            }
            None => continue,
        };
        (raw.line, raw.end) = (line.number, line.end);
        return Some(raw);
    }
    lines.fail(Error::input(format!("no board found in {MAX_IDLE_LINES} lines, so reading stops here")));
    None
}

fn is_row(text: &str) -> bool {
    let cells = text.chars().filter(|cell| !cell.is_whitespace());
    let is_cell = |cell: char| cell.is_ascii_uppercase() || "ox.#/".contains(cell);
    cells.clone().count() > 1 && cells.clone().all(is_cell)
}
