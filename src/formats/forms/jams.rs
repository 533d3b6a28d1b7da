//! Princeton's Rush Hour jams: a name, the side, a car a line as `x y h|v length` from 0, and a dot. The first car must get out.

use crate::error::{Error, Result};
use crate::formats::blocks::RawPuzzle;
use crate::formats::blocks::sketch::{Sketch, names};
use crate::formats::excerpt::content;
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::grid::{Direction, Size};
use crate::text::Line;

pub(super) static FORMAT: Format = Format {
    names: &["jams"],
    title: "Princeton's Rush Hour jams",
    holds_tiles: false,
    reading: Reading::Whole { recognise, parse },
};

/// A few bytes stand for a whole tray, so this bounds the memory of a file of them.
const MAX_SIDE: usize = 20;

/// A top left corner, and a height and width.
type Car = ((usize, usize), (usize, usize));

fn recognise(given: Given) -> bool {
    let lines: Vec<&Line> = content(given.head).take(8).collect();
    lines.windows(2).any(|pair| side(pair[0]).is_some() && car(pair[1]).is_some())
}

fn side(line: &Line) -> Option<usize> {
    line.text.trim().parse().ok()
}

fn car(line: &Line) -> Option<Car> {
    let [col, row, way, length] = line.text.split_whitespace().take(5).collect::<Vec<_>>()[..] else {
        return None;
    };
    let sides = match way {
        "h" | "H" => (1, length.parse().ok()?),
        "v" | "V" => (length.parse().ok()?, 1),
        _ => return None,
    };
    Some(((row.parse().ok()?, col.parse().ok()?), sides))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let lines: Vec<&Line> = content(&document.lines).collect();
    let read = |lines: &[&Line]| {
        let first_car = lines.iter().position(|line| car(line).is_some()).unwrap_or(lines.len());
        let id = first_car.checked_sub(2).map(|at| lines[at].text.trim().to_owned());
        let puzzle = jam(&lines[first_car.saturating_sub(1)..])
            .unwrap_or_else(|fault| RawPuzzle { fault: Some(fault), ..RawPuzzle::default() });
        Scanned::Blocks(RawPuzzle { id, line: lines[0].number, ..puzzle })
    };
    let jams =
        lines.split(|line| line.text.trim() == ".").filter(|lines| !lines.is_empty()).map(read).collect();
    document.assumed = Some("the first car is X, which must reach the edge".to_owned());
    Ok(jams)
}

/// Takes the side's line, and those of the cars.
fn jam(lines: &[&Line]) -> Result<RawPuzzle> {
    let side = side(lines[0])
        .filter(|&side| side <= MAX_SIDE)
        .ok_or_else(|| Error::input(format!("expected a side of up to {MAX_SIDE}, and then cars")))?;
    let mut tray = Sketch::empty(Size::new(side, side)?, lines[0].number);
    for (line, name) in lines[1..].iter().zip(["X".to_owned()].into_iter().chain(names())) {
        let car = car(line)
            .ok_or_else(|| Error::input("expected a car such as `0 2 h 2`, or a dot to end the jam"));
        car.and_then(|(corner, sides)| tray.add(&name, corner, sides))
            .map_err(|error| error.at_line(line.number))?;
    }
    let stands = tray.block("X").is_some_and(|(shape, _)| shape.lies_along(Direction::Down));
    tray.freeing("X", if stands { Direction::Down } else { Direction::Right })
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_first_car_gets_out() {
        let jam = "6\n0 2 h 2\n3 0 v 3\n.\n";
        check(&format!("Jam-1\n{jam}Jam-2\n{jam}"), "jams", &[RUSH, RUSH]);
        assert_eq!(entries(&format!("Jam-1\n{jam}"), None)[0].id(), "Jam-1");
    }
}
