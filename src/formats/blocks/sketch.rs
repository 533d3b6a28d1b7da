//! A tray as a name for each cell, for the forms that draw blocks in their own way or only list them.

use super::drawing::Row;
use super::position::Position;
use super::raw::RawPuzzle;
use crate::blocks::Shape;
use crate::blocks::write::gate_rule;
use crate::error::{Error, Result};
use crate::grid::{Direction, Size};
use crate::text::{counted, quoted};

pub(crate) const SPACE: &str = ".";

#[derive(Clone)]
pub(crate) struct Sketch {
    pub size: Size,
    pub cells: Vec<String>,
    /// By row.
    lines: Vec<usize>,
}

impl Sketch {
    /// Takes each row with its line.
    pub fn new(rows: Vec<(usize, Vec<String>)>) -> Result<Self> {
        let (first, cols) = rows
            .first()
            .map(|(line, row)| (*line, row.len()))
            .ok_or_else(|| Error::input("no tray found"))?;
        let size = Size::new(rows.len(), cols).map_err(|error| error.at_line(first))?;
        if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != cols) {
            let cause =
                format!("this row has {}, but the tray is {cols} wide", counted(row.len() as u64, "cell"));
            return Err(Error::input(cause).at_line(*line));
        }
        let (lines, rows): (_, Vec<_>) = rows.into_iter().unzip();
        Ok(Self { size, cells: rows.concat(), lines })
    }

    pub fn empty(size: Size, line: usize) -> Self {
        Self { size, cells: vec![SPACE.to_owned(); size.cells()], lines: vec![line; size.rows()] }
    }

    /// A tray of this size with nothing on it.
    pub fn cleared(&self) -> Self {
        Self { lines: self.lines.clone(), ..Self::empty(self.size, 0) }
    }

    pub fn line_of(&self, cell: usize) -> usize {
        self.lines[self.size.place(cell).0]
    }

    pub fn cells_of(&self, name: &str) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == name).collect()
    }

    /// Renames every cell of one name, and returns those cells.
    pub fn rename(&mut self, old: &str, new: &str) -> Vec<usize> {
        let cells = self.cells_of(old);
        cells.iter().for_each(|&cell| new.clone_into(&mut self.cells[cell]));
        cells
    }

    /// The shape and the place of the cells of one name.
    pub fn block(&self, name: &str) -> Option<(Shape, usize)> {
        Some(self.cells_of(name)).filter(|cells| !cells.is_empty()).map(|cells| Shape::of(self.size, cells))
    }

    /// Adds a rectangle of this height and width, whose top left corner is in this row and column.
    pub fn add(
        &mut self,
        name: &str,
        (row, col): (usize, usize),
        (height, width): (usize, usize),
    ) -> Result<()> {
        let (rows, cols) = (row..row.saturating_add(height), col..col.saturating_add(width));
        if rows.end > self.size.rows() || cols.end > self.size.cols() || rows.is_empty() || cols.is_empty() {
            return Err(Error::input(format!("{} does not lie on the {} tray", quoted(name), self.size)));
        }
        for cell in rows.flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let old = std::mem::replace(&mut self.cells[cell.0 * self.size.cols() + cell.1], name.to_owned());
            if old != SPACE {
                return Err(Error::input(format!("{} overlaps {}", quoted(name), quoted(&old))));
            }
        }
        Ok(())
    }

    /// The puzzle in which only one block has a goal. It has this shape, which fits at this place.
    pub fn bringing(&self, name: &str, shape: &Shape, place: usize) -> RawPuzzle {
        let mut goal = self.cleared();
        shape.cells(self.size, place).for_each(|cell| name.clone_into(&mut goal.cells[cell]));
        self.puzzle(&goal)
    }

    /// Rush Hour: a car must reach the edge that lies this way.
    pub fn freeing(&self, car: &str, way: Direction) -> Result<RawPuzzle> {
        let (shape, place) = self.block(car).ok_or_else(|| {
            Error::input(format!("there is no car {car}, which is the one that must get out"))
        })?;
        if !shape.lies_along(way) {
            return Err(
                Error::input(format!("car {car} does not face the exit")).at_line(self.line_of(place))
            );
        }
        let edge = std::iter::successors(Some(place), |&place| shape.stepped(self.size, place, way)).last();
        Ok(RawPuzzle { lengthwise: true, ..self.bringing(car, &shape, edge.unwrap_or(place)) })
    }

    /// Klotski: the only 2x2 must reach the middle of the bottom.
    pub fn freeing_the_square(&self) -> Result<RawPuzzle> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let tray = self.puzzle(self).tray()?;
        let is_square = |shape: &Shape| (shape.rows, shape.cols, shape.area()) == (2, 2, 4);
        let tray = tray.tray();
        let squares: Vec<_> =
            tray.blocks.iter().filter(|block| is_square(&tray.shapes[block.shape])).collect();
        match squares[..] {
            [block] if cols % 2 == 0 => {
                Ok(self.bringing(&block.name, &tray.shapes[block.shape], (rows - 2) * cols + cols / 2 - 1))
            }
            _ => Err(Error::input("with no goal drawn, a tray needs exactly one 2x2, and an even width")
                .at_line(self.lines[0])),
        }
    }

    /// Lets only one block enter these cells, if there are any.
    pub fn gated(&self, mut puzzle: RawPuzzle, block: &str, cells: &[usize]) -> RawPuzzle {
        if !cells.is_empty() {
            puzzle.set_rule(&gate_rule(block, cells.iter().map(|&cell| self.size.place(cell))), puzzle.line);
        }
        puzzle
    }

    pub fn puzzle(&self, goal: &Self) -> RawPuzzle {
        RawPuzzle {
            start: self.rows(),
            goal: goal.rows(),
            size: Some(self.size),
            line: self.lines[0],
            ..RawPuzzle::default()
        }
    }

    fn rows(&self) -> Vec<Row> {
        let gap = if self.cells.iter().all(|name| name.chars().count() == 1) { "" } else { " " };
        let row = |(cells, &line): (&[String], &usize)| Row {
            text: cells.join(gap),
            position: Position { line, column: 1 },
        };
        self.cells.chunks(self.size.cols()).zip(&self.lines).map(row).collect()
    }
}

/// A name for each block that its input leaves unnamed. `A` and `X` are kept for the one that must get out.
pub(crate) fn names() -> impl Iterator<Item = String> {
    ('B'..='Z')
        .filter(|&letter| letter != 'X')
        .map(String::from)
        .chain((1_usize..).map(|number| number.to_string()))
}

/// Each character of a text as a cell.
pub(crate) fn characters(text: &str) -> Vec<String> {
    text.chars().filter(|cell| !cell.is_whitespace()).map(String::from).collect()
}
