//! Sofia University's task: the number of tiles, the blank's cell in the goal (from 0, or -1 for last), and the grid.

use crate::error::{Error, Result};
use crate::formats::excerpt::{below_titles, content, numbers};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::formats::tiles::{Found, board};
use crate::text::Line;
use crate::tiles::{Board, Goal};

pub(super) static FORMAT: Format = Format {
    names: &["sofia"],
    title: "Sofia University's task",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

fn recognise(given: Given) -> bool {
    // Rows of one cell are a flat list.
    parts(given.head).is_some_and(|(tiles, _, rows)| {
        let cells = rows.iter().map(|row| numbers(row).map(|numbers| numbers.len())).sum::<Option<usize>>();
        tiles >= 8
            && (tiles + 1).isqrt().pow(2) == tiles + 1
            && cells == Some(tiles + 1)
            && rows.len() <= tiles
    })
}

/// The number of tiles, the blank's cell and the rows.
fn parts(lines: &[Line]) -> Option<(usize, usize, Vec<&Line>)> {
    let mut lines = content(below_titles(lines));
    let mut number = || numbers(lines.next()?).filter(|numbers| numbers.len() == 1).map(|numbers| numbers[0]);
    let (tiles, blank) = (u16::try_from(number()?).ok()?.into(), number()?);
    let blank =
        if blank == -1 { tiles } else { usize::try_from(blank).ok().filter(|&blank| blank <= tiles)? };
    Some((tiles, blank, lines.collect()))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let (tiles, blank, rows) = parts(&document.lines).ok_or_else(|| {
        Error::input("expected the number of tiles, and below it the blank's cell in the goal")
    })?;
    let line = rows.first().map_or(1, |row| row.number);
    let start =
        board::read(&rows.iter().flat_map(|row| [&row.text, "\n"]).collect::<String>(), line, document.hints);
    let mut cells: Vec<u16> = (1..=tiles as u16).collect();
    cells.insert(blank, 0);
    let goal = start.start.as_ref().ok().map(|start| Board::new(start.size(), cells).map(Goal::Board));
    document.assumed =
        Some(format!("the goal has the tiles in order, and the blank in cell {blank}, counted from 0"));
    Ok(vec![Scanned::Tiles(Found { goal, line: Some(line), ..start })])
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_second_line_places_the_blank() {
        check("8\n-1\n4 1 3\n7 0 5\n8 2 6", "sofia", &[ALONE]);
        check("8\n3\n4 1 3\n7 0 5\n8 2 6", "sofia", &[&format!("{START} > 1 2 3/0 4 5/6 7 8")]);
    }
}
