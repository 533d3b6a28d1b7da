//! Burns and Ruml's instances: the width and height, then the cell of the blank and of each tile, then the same for the goal.

use crate::error::{Error, Result};
use crate::formats::excerpt::{below_titles, content, numbers};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::formats::tiles::Found;
use crate::grid::Size;
use crate::tiles::{Board, Goal};

pub(super) static FORMAT: Format = Format {
    names: &["positions"],
    title: "a cell for each tile",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

fn recognise(given: Given) -> bool {
    given
        .head
        .iter()
        .take(8)
        .any(|line| line.text.trim_start().starts_with("starting positions for each tile"))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let lines = content(below_titles(&document.lines)).filter(|line| !line.text.contains("positions"));
    let read = |line| {
        numbers(line).ok_or_else(|| Error::input("expected the number of a cell").at_line(line.number))
    };
    let numbers: Vec<usize> = lines
        .map(read)
        .collect::<Result<Vec<_>>>()?
        .concat()
        .into_iter()
        .map(|number| number as usize)
        .collect();
    let [width, height, ref cells @ ..] = numbers[..] else {
        return Err(Error::input("the width and the height are missing"));
    };
    let size = Size::new(height, width)?;
    if cells.len() != 2 * size.cells() {
        return Err(Error::input(format!(
            "a {size} start and its goal have {} cells, not {}",
            2 * size.cells(),
            cells.len()
        )));
    }
    let board = |cells: &[usize]| {
        let mut tiles = vec![None; cells.len()];
        for (tile, &cell) in cells.iter().enumerate() {
            let free = tiles.get_mut(cell).filter(|held| held.is_none());
            *free.ok_or_else(|| {
                Error::input(format!("tile {tile} has no cell of its own on the {size} tray"))
            })? = Some(tile as u16);
        }
        Board::new(size, tiles.into_iter().flatten().collect::<Vec<_>>())
    };
    let (start, goal) = cells.split_at(size.cells());
    let goal = board(goal).map(Goal::Board).map_err(|error| error.about("in the goal"));
    let found = Found { goal: Some(goal), ..Found::new(document.hints.admit(board(start)?)) };
    document.assumed = Some("each number is the cell of a tile, the blank's first".to_owned());
    Ok(vec![Scanned::Tiles(found)])
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_list_is_the_inverse_of_a_board() {
        let text =
            "3 2\nstarting positions for each tile:\n3\n1\n2\n5\n0\n4\ngoal positions:\n0\n1\n2\n3\n4\n5";
        check(text, "positions", &["4 1 2/0 5 3 > 0 1 2/3 4 5"]);
    }
}
