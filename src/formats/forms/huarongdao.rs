//! The code of conwnet/huarongdao: 20 digits. A piece's first cell gives its shape, 1 is its other cells, and 0 a space.

use super::klotski;
use crate::error::{Error, Result};
use crate::formats::blocks::RawPuzzle;
use crate::formats::blocks::sketch::{Sketch, names};
use crate::formats::scanner::{Format, Reading};

pub(super) static FORMAT: Format = Format {
    names: &["huarongdao"],
    title: "the digits of a Hua Rong Dao",
    holds_tiles: false,
    reading: Reading::Whole {
        recognise: |given| klotski::opens_with(given, puzzle),
        parse: |document| klotski::parse(document, puzzle),
    },
};

fn puzzle(code: Sketch) -> Result<RawPuzzle> {
    let (mut tray, mut names) = (code.cleared(), names());
    for (cell, digit) in code.cells.iter().enumerate() {
        let fault = |cause: &str| Error::input(cause).at_line(code.line_of(cell));
        let is_covered = tray.cells[cell] != ".";
        let sides = match (digit.as_str(), is_covered) {
            ("0", false) | ("1", true) => continue,
            ("2", false) => (1, 1),
            ("3", false) => (2, 1),
            ("4", false) => (1, 2),
            ("5", false) => (2, 2),
            _ => {
                return Err(fault(&format!(
                    "digit {} fits no piece: each starts with 2 to 5, and goes on with 1",
                    cell + 1
                )));
            }
        };
        let name = if sides == (2, 2) && tray.block("A").is_none() {
            "A".to_owned()
        } else {
            names.next().unwrap_or_default()
        };
        tray.add(&name, code.size.place(cell), sides).map_err(|error| error.at_line(code.line_of(cell)))?;
    }
    tray.freeing_the_square()
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn a_first_cell_gives_the_shape() {
        check("35131111341312212002", "huarongdao", &[&format!("BAAC/BAAC/DEEF/DGHF/I..J > {EXIT}")]);
    }
}
