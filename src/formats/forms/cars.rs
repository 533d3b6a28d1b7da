//! Amsterdam's table of Rush Hour cars: `car,orientation,col,row,length`, counted from 1. `X` must reach the right edge.

use crate::error::{Error, Result};
use crate::formats::blocks::sketch::Sketch;
use crate::formats::excerpt::content;
use crate::formats::record::key;
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::grid::{Direction, Size};
use crate::text::table::{DELIMITERS, split};
use crate::text::{Line, quoted};

pub(super) static FORMAT: Format = Format {
    names: &["cars", "uva"],
    title: "a table of Rush Hour cars",
    holds_tiles: false,
    reading: Reading::Whole { recognise, parse },
};

const COLUMNS: [&[&str]; 5] = [
    &["car", "id", "name", "vehicle"],
    &["orientation", "direction", "dir"],
    &["row", "y"],
    &["col", "column", "x"],
    &["length", "size", "len"],
];
const USUAL_SIDES: [usize; 3] = [6, 9, 12];

struct Car {
    name: String,
    corner: (usize, usize),
    sides: (usize, usize),
    line: usize,
}

fn recognise(given: Given) -> bool {
    content(given.head).take(8).any(|line| header(line).is_some())
}

/// The delimiter, and the place of each of the columns.
fn header(line: &Line) -> Option<(char, Vec<usize>)> {
    let delimiter = DELIMITERS
        .into_iter()
        .find(|&mark| line.text.matches(mark).count() >= 4 && line.text.contains(['r', 'R']))?;
    let keys: Vec<String> = split(&line.text, delimiter).0.iter().take(64).map(|name| key(name)).collect();
    let columns = COLUMNS.iter().map(|names| keys.iter().position(|key| names.contains(&key.as_str())));
    Some((delimiter, columns.collect::<Option<_>>()?))
}

fn car(line: &Line, delimiter: char, columns: &[usize]) -> Result<Car> {
    let fields = split(&line.text, delimiter).0;
    let field = |column: usize| fields.get(columns[column]).map_or("", String::as_str);
    let fault = |column, wanted| {
        Error::input(format!("expected {wanted}, but found {}", quoted(field(column)))).at_line(line.number)
    };
    let number = |column| {
        field(column)
            .trim_end_matches(".0")
            .parse::<u8>()
            .map(usize::from)
            .map_err(|_| fault(column, "a small number"))
    };
    let sides = match field(1).to_lowercase().as_str() {
        "h" | "horizontal" => (1, number(4)?),
        "v" | "vertical" => (number(4)?, 1),
        _ => return Err(fault(1, "H or V")),
    };
    let name = Some(field(0)).filter(|name| !name.is_empty() && name.chars().all(char::is_alphanumeric));
    Ok(Car {
        name: name.ok_or_else(|| fault(0, "a car's name"))?.to_owned(),
        corner: (number(2)?, number(3)?),
        sides,
        line: line.number,
    })
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let mut lines = content(&document.lines);
    let (delimiter, columns) = lines
        .find_map(header)
        .ok_or_else(|| Error::input("no header names `car,orientation,col,row,length`"))?;
    let rows = lines.filter(|line| line.text.contains(char::is_alphanumeric) && header(line).is_none());
    let cars = rows.map(|line| car(line, delimiter, &columns)).collect::<Result<Vec<_>>>()?;
    let first = usize::from(cars.iter().all(|car| car.corner.0.min(car.corner.1) > 0));
    let reach = cars
        .iter()
        .map(|car| (car.corner.0 + car.sides.0).max(car.corner.1 + car.sides.1) - first)
        .max()
        .unwrap_or(0);
    let side =
        side_in(&document.origin).or(USUAL_SIDES.into_iter().find(|&side| side >= reach)).unwrap_or(reach);
    let size = document.hints.size.map_or_else(|| Size::new(side, side), Ok)?;
    let mut tray = Sketch::empty(size, cars.first().map_or(1, |car| car.line));
    let mut names = std::collections::HashSet::new();
    for Car { name, corner: (row, col), sides, line } in &cars {
        let added = if names.insert(name) {
            tray.add(name, (row - first, col - first), *sides)
        } else {
            Err(Error::input(format!("{} is listed twice", quoted(name))))
        };
        added.map_err(|error| error.at_line(*line))?;
    }
    document.assumed =
        Some(format!("the tray is {size}, its rows count from {first}, and X must reach the right edge"));
    Ok(vec![Scanned::Blocks(
        tray.freeing(if tray.block("x").is_some() { "x" } else { "X" }, Direction::Right)?,
    )])
}

/// The side in a file's name such as `Rushhour9x9_4.csv`.
fn side_in(origin: &str) -> Option<usize> {
    let name = origin.rsplit(['/', '\\']).next()?.to_lowercase();
    let mut sizes = name
        .split(|letter: char| !letter.is_ascii_digit() && letter != 'x')
        .filter_map(|word| word.trim_matches('x').split_once('x'));
    sizes.find(|(rows, cols)| rows == cols)?.0.parse().ok()
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn each_row_is_a_car() {
        check("car,orientation,col,row,length\nB,V,4,1,3\nX,H,1,3,2", "cars", &[RUSH]);
        assert!(
            read("car;orientation;row;col;length\nB;V;1;2;3\nX;H;3;1;2", None)[0]
                .contains("line 3: read as a table of Rush Hour cars, \"X\" overlaps \"B\"")
        );
        assert_eq!(super::side_in("6x6/Rushhour12x12_7.csv"), Some(12));
    }
}
