//! A level of gnome-klotski: `#` is a wall, `*` the main block, `-` a gate that only it may cross, and dots are its goal.

use crate::error::{Error, Result};
use crate::formats::blocks::sketch::{SPACE, Sketch};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::grid::Size;
use crate::text::Line;

pub(super) static FORMAT: Format = Format {
    names: &["gnome"],
    title: "a gnome-klotski level",
    holds_tiles: false,
    reading: Reading::Whole { recognise, parse },
};

fn recognise(given: Given) -> bool {
    let rows = rows(given.head);
    let has = |mark: char| rows.iter().any(|row| row.text.contains(mark));
    let is_cell = |cell: char| cell.is_ascii_alphabetic() || "#*-. ".contains(cell);
    rows.iter().any(|row| row.text.contains("##"))
        && has('*')
        && has('.')
        && rows.iter().all(|row| row.text.chars().all(is_cell))
}

/// From the first line that is only walls, gates and dots, to the last that is not empty.
fn rows(lines: &[Line]) -> &[Line] {
    let is_top =
        |line: &Line| !line.text.trim().is_empty() && line.text.chars().all(|cell| "#-. ".contains(cell));
    let first = lines.iter().position(is_top).unwrap_or(lines.len());
    &lines[first
        ..lines
            .iter()
            .rposition(|line| !line.text.trim().is_empty())
            .map_or(first, |last| first.max(last + 1))]
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let rows = rows(&document.lines);
    let width = rows.iter().map(|row| row.text.trim_end().chars().count()).max().unwrap_or(0);
    Size::new(rows.len(), width)?;
    let cells =
        |row: &Line| row.text.chars().chain(std::iter::repeat(' ')).take(width).map(String::from).collect();
    let mut tray = Sketch::new(rows.iter().map(|row| (row.number, cells(row))).collect())?;
    let (shape, place) = tray.block(SPACE).ok_or_else(|| Error::input("no dots show the goal"))?;
    let main = if tray.block("X").is_none() { "X" } else { "main" };
    tray.rename("*", main);
    tray.rename(" ", SPACE);
    let gate = tray.rename("-", SPACE);
    document.assumed = Some(format!("the stars are block {main}, which must cover the dots"));
    Ok(vec![Scanned::Blocks(tray.gated(tray.bringing(main, &shape, place), main, &gate))])
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_main_block_leaves_by_the_gate() {
        check(
            "####\n#a*#\n#  #\n#-##\n  .",
            "gnome",
            &["####/#aX#/#..#/#.##/.... > ####/#..#/#..#/#.##/..X. > gate X 4,2"],
        );
    }
}
