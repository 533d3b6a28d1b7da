//! Toronto's Hua Rong Dao: `1` is a 2x2, `2` a single, `<>` a lying pair and `^` over `v` a standing one.
//! A second grid is the goal. The older form has digits: `1` is the 2x2, `2` to `6` are pairs, and each `7` is a single.

use super::klotski;
use crate::error::{Error, Result};
use crate::formats::blocks::RawPuzzle;
use crate::formats::blocks::sketch::{SPACE, Sketch, characters, names};
use crate::formats::excerpt::{below_titles, paragraphs};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::text::Line;

pub(super) static FORMAT: Format = Format {
    names: &["toronto"],
    title: "Toronto's Hua Rong Dao",
    holds_tiles: false,
    reading: Reading::Whole { recognise, parse },
};

fn recognise(given: Given) -> bool {
    is_drawn(given.head) || klotski::opens_with(given, of_digits)
}

fn is_drawn(lines: &[Line]) -> bool {
    let rows = || below_titles(lines).iter().map(|line| line.text.trim()).take_while(|row| !row.is_empty());
    rows().all(|row| row.chars().all(|cell| "12<>^v. ".contains(cell)))
        && rows().any(|row| row.contains(['<', '^']))
        && rows().count() > 1
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    if !is_drawn(&document.lines) {
        return klotski::parse(document, of_digits);
    }
    let grid =
        |rows: &Vec<&Line>| Sketch::new(rows.iter().map(|row| (row.number, characters(&row.text))).collect());
    let puzzle = match &paragraphs(below_titles(&document.lines))[..] {
        [start] => {
            document.assumed = Some(klotski::GOAL.to_owned());
            pieces(&grid(start)?, Some("A"), names())?.freeing_the_square()?
        }
        [start, goal] => {
            let any = (1..).map(|number| format!("?{number}"));
            pieces(&grid(start)?, Some("A"), names())?.puzzle(&pieces(&grid(goal)?, None, any)?)
        }
        _ => return Err(Error::input("expected a start, and at most a goal after an empty line")),
    };
    Ok(vec![Scanned::Blocks(puzzle)])
}

/// Gives each piece a name of its own. The first 2x2 takes that of the `square`.
fn pieces(
    grid: &Sketch,
    mut square: Option<&str>,
    mut names: impl Iterator<Item = String>,
) -> Result<Sketch> {
    let mut tray = grid.cleared();
    for cell in 0..grid.cells.len() {
        let (row, col) = grid.size.place(cell);
        let drawn: &[&str] = match grid.cells[cell].as_str() {
            _ if tray.cells[cell] != SPACE => continue,
            SPACE => continue,
            "1" => &["11", "11"],
            "<" => &["<>"],
            "^" => &["^", "v"],
            _ => &["2"],
        };
        let at = |row: usize, length| {
            grid.cells.chunks(grid.size.cols()).nth(row)?.get(col..col + length).map(<[String]>::concat)
        };
        if !drawn.iter().zip(row..).all(|(marks, row)| at(row, marks.len()).as_deref() == Some(marks)) {
            return Err(Error::input(format!("column {}: this is no whole piece", col + 1))
                .at_line(grid.line_of(cell)));
        }
        let sides = (drawn.len(), drawn[0].len());
        let name =
            square.take_if(|_| sides == (2, 2)).map(Into::into).or_else(|| names.next()).unwrap_or_default();
        tray.add(&name, (row, col), sides).map_err(|error| error.at_line(grid.line_of(cell)))?;
    }
    Ok(tray)
}

fn of_digits(mut tray: Sketch) -> Result<RawPuzzle> {
    let counts = ["0", "1", "2", "3", "4", "5", "6", "7"].map(|digit| tray.cells_of(digit).len());
    if counts != [2, 4, 2, 2, 2, 2, 2, 4] {
        return Err(Error::input("expected four each of 1 and 7, and two each of 0 and 2 to 6")
            .at_line(tray.line_of(0)));
    }
    tray.rename("0", SPACE);
    tray.cells_of("7").into_iter().zip(names()).for_each(|(cell, name)| tray.cells[cell] = name);
    tray.freeing_the_square()
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn marks_make_pieces() {
        check("^11^\nv11v\n^<>^\nv22v\n2..2", "toronto", &[&format!("BAAC/BAAC/DEEF/DGHF/I..J > {EXIT}")]);
        check(
            "<>22\n11..\n11..\n\n22<>\n..11\n..11",
            "toronto",
            &["BBCD/AA../AA.. > ? ?2 ? ?/. . ?2 ?2/. . ?2 ?2"],
        );
        check(
            "2113\n2113\n4556\n4776\n7007",
            "toronto",
            &["2113/2113/4556/4BC6/D..E > ..../..../..../.11./.11."],
        );
        assert!(read("^11.\n211.", None)[0].contains("line 1: read as Toronto's Hua Rong Dao, column 1"));
    }
}
