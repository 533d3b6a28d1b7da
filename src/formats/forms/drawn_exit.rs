//! Bandung's Rush Hour: the rows and columns, the number of other cars, and a grid with the exit `K` drawn outside it.
//! `P` must reach that edge.

use crate::error::{Error, Result};
use crate::formats::blocks::sketch::{SPACE, Sketch, characters};
use crate::formats::excerpt::{below_titles, content, numbers};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::grid::Direction;
use crate::text::Line;

pub(super) static FORMAT: Format = Format {
    names: &["drawn-exit", "itb"],
    title: "Rush Hour with a drawn exit",
    holds_tiles: false,
    reading: Reading::Whole { recognise, parse },
};

const EXIT: &str = "K";
const RED: &str = "P";

fn recognise(given: Given) -> bool {
    parts(given.head).is_some_and(|(_, _, rows)| {
        let is_row = |row: &&Line| {
            row.text.chars().all(|cell| cell.is_ascii_uppercase() || cell.is_whitespace() || cell == '.')
        };
        rows.iter().all(is_row)
            && [EXIT, RED].iter().all(|mark| rows.iter().any(|row| row.text.contains(mark)))
    })
}

/// The rows and columns, the number of other cars, and the lines of the drawing.
fn parts(lines: &[Line]) -> Option<((usize, usize), usize, Vec<&Line>)> {
    let mut lines = content(below_titles(lines));
    let (&[rows, cols], &[cars]) = (&numbers(lines.next()?)?[..], &numbers(lines.next()?)?[..]) else {
        return None;
    };
    Some(((rows.try_into().ok()?, cols.try_into().ok()?), cars.try_into().ok()?, lines.collect()))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let ((height, width), others, lines) = parts(&document.lines).ok_or_else(|| {
        Error::input("expected the rows and columns, and below them the number of other cars")
    })?;
    // The way out, with the row or column that it lies in.
    let (mut rows, mut exits) = (Vec::new(), Vec::new());
    for line in lines {
        let mut cells = characters(&line.text);
        if cells == [EXIT] {
            let way = if rows.is_empty() { Direction::Up } else { Direction::Down };
            exits.push((way, line.text.find(EXIT).unwrap_or(0), line.number));
            continue;
        }
        if cells.len() > width && cells[0] == EXIT {
            cells.remove(0);
            exits.push((Direction::Left, rows.len(), line.number));
        } else if cells.len() > width && cells.pop_if(|last| last == EXIT).is_some() {
            exits.push((Direction::Right, rows.len(), line.number));
        }
        rows.push((line.number, cells));
    }
    let tray = Sketch::new(rows)?;
    let [(way, lane, line)] = exits[..] else {
        return Err(Error::input("one exit K must be drawn outside the grid"));
    };
    if (tray.size.rows(), tray.size.cols()) != (height, width) {
        return Err(Error::input(format!(
            "the first line says {height}x{width}, but the grid is {}",
            tray.size
        )));
    }
    let puzzle = tray.freeing(RED, way)?;
    let (row, col) = tray.size.place(tray.cells_of(RED)[0]);
    if lane != if way.is_vertical() { col } else { row } {
        return Err(
            Error::input("the exit K is not in line with car P, which can never reach it").at_line(line)
        );
    }
    let cars = tray
        .cells
        .iter()
        .filter(|name| ![SPACE, RED].contains(&name.as_str()))
        .collect::<std::collections::HashSet<_>>()
        .len();
    document.notices.extend(
        (cars != others).then(|| format!("the second line says {others} other cars, but {cars} are drawn")),
    );
    document.assumed = Some("P must reach the edge at K".to_owned());
    Ok(vec![Scanned::Blocks(puzzle)])
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_exit_may_be_on_any_side() {
        for (drawing, start, goal) in [
            ("PP.K\n...\n...", "PP./.../...", ".PP/.../..."),
            (" ...\nK.PP\n ...", ".../.PP/...", ".../PP./..."),
            (" K\n...\n.P.\n.P.", ".../.P./.P.", ".P./.P./..."),
            ("..P\n..P\n...\n  K", "..P/..P/...", ".../..P/..P"),
        ] {
            check(&format!("3 3\n0\n{drawing}"), "drawn-exit", &[&format!("{start} > {goal} > lengthwise")]);
        }
        assert!(read("3 3\n0\nPP.\n...K\n...", None)[0].contains("not in line"));
    }
}
