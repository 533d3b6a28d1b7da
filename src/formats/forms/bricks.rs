//! Drexel's sliding bricks: the width and height, then rows with 1 for a wall, 0 a space, 2 the master, and -1 the cells
//! that only the master may enter, and must cover.

use crate::error::{Error, Result};
use crate::formats::blocks::sketch::{SPACE, Sketch};
use crate::formats::excerpt::{below_titles, content, numbers};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::text::Line;

pub(super) static FORMAT: Format = Format {
    names: &["bricks", "drexel"],
    title: "Drexel's sliding bricks",
    holds_tiles: false,
    reading: Reading::Whole { recognise, parse },
};

const MASTER: &str = "2";

/// A top row of walls tells it from tiles.
fn recognise(given: Given) -> bool {
    let mut rows = content(below_titles(given.head)).map(numbers);
    matches!((rows.next().flatten().as_deref(), rows.next().flatten()), (Some(&[width, _]), Some(top))
        if width > 2 && top.len() as i64 == width && top.iter().all(|cell| cell.unsigned_abs() == 1))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let row = |line: &Line| {
        let cells =
            numbers(line).ok_or_else(|| Error::input("expected whole numbers").at_line(line.number))?;
        Ok((line.number, cells.iter().map(i64::to_string).collect::<Vec<_>>()))
    };
    let mut rows = content(below_titles(&document.lines)).map(row);
    let (line, sides) = rows.next().unwrap_or_else(|| Err(Error::input("no tray found")))?;
    let mut tray = Sketch::new(rows.collect::<Result<_>>()?)?;
    if sides != [tray.size.cols(), tray.size.rows()].map(|side| side.to_string()) {
        let (cols, rows) = (tray.size.cols(), tray.size.rows());
        return Err(Error::input(format!("the width and the height of the rows below are {cols},{rows}"))
            .at_line(line));
    }
    let (walls, exit) = (tray.rename("1", "#"), tray.rename("-1", SPACE));
    tray.rename("0", SPACE);
    let (shape, place) =
        tray.block(MASTER).ok_or_else(|| Error::input("there is no brick 2, which is the master"))?;
    // Its first cell lies on or before the exit's.
    let covers_exit = |&place: &usize| {
        let cells = || shape.cells(tray.size, place);
        exit.iter().all(|cell| cells().any(|covered| covered == *cell))
            && cells().all(|cell| walls.binary_search(&cell).is_err())
    };
    let near = |first: usize| shape.cells(tray.size, 0).filter_map(move |offset| first.checked_sub(offset));
    let places: Vec<usize> = match exit.first() {
        _ if shape.area() > 256 => Vec::new(),
        Some(&first) => {
            near(first).filter(|&place| shape.fits(tray.size, place)).filter(covers_exit).collect()
        }
        None => vec![place],
    };
    let [place] = places[..] else {
        return Err(Error::input("the master must have exactly one place on which it covers every -1"));
    };
    document.assumed = Some("brick 2 must cover every -1".to_owned());
    Ok(vec![Scanned::Blocks(tray.gated(tray.bringing(MASTER, &shape, place), MASTER, &exit))])
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn only_the_master_enters_the_exit() {
        let text = "5,4,\n1,-1,-1,1,1,\n1,0,3,4,1,\n1,0,2,2,1,\n1,1,1,1,1,";
        check(text, "bricks", &["#..##/#.34#/#.22#/##### > #22##/#...#/#...#/##### > gate 2 1,2 1,3"]);
    }
}
