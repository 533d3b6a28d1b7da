use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple, PyType};
use taquin::{Direction, Notation, Size, TilePuzzle, api};

use crate::errors::{InputError, OrRaise};
use crate::{inputs, options};

/// Numbered tiles and a blank, which is 0. A board never changes, so it can be a key.
///
/// It is made from a text in any form, a flat list, a list of rows or an array. A flat list that is not
/// square needs `size`. As a sequence it is its tiles, row by row; `board[row, col]` counts from 0.
///
/// >>> board = Board([[1, 2, 3], [4, 0, 5]])
/// >>> board.blank, board.after("R")
/// ((1, 1), Board('1 2 3/4 5 0'))
#[pyclass(frozen, eq, hash, sequence, module = "taquin")]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub taquin::Board);

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (tiles, *, size = None))]
    fn new(tiles: &Bound<'_, PyAny>, size: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let text = options::goal_text(tiles)?;
        match size.map(inputs::size).transpose()? {
            Some(size) => taquin::Board::parse_sized(&text, size),
            None => text.parse(),
        }
        .map(Self)
        .or_raise()
    }

    /// The board of a goal such as "last", "first" or "spiral", on a tray of this size.
    #[staticmethod]
    #[pyo3(signature = (size, name = "last"))]
    fn goal(size: &Bound<'_, PyAny>, name: &str) -> PyResult<Self> {
        let size: Size = inputs::size(size)?;
        api::goal_board(name, Some(size), size).map(Self).or_raise()
    }

    /// The numbers of rows and columns.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().rows(), self.0.size().cols())
    }

    /// The tiles, row by row.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.tiles())
    }

    /// The tiles of each row.
    #[getter]
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.rows().map(|row| PyTuple::new(py, row)).collect::<PyResult<Vec<_>>>()?)
    }

    /// The blank's row and column.
    #[getter]
    fn blank(&self) -> (usize, usize) {
        self.0.blank()
    }

    /// A tile's row and column.
    fn find(&self, tile: i64) -> PyResult<(usize, usize)> {
        let place = u16::try_from(tile).ok().and_then(|tile| self.0.find(tile));
        place.ok_or_else(|| InputError::new_err(format!("a {} board has no tile {tile}", self.0.size())))
    }

    /// Each move of the blank, in the order U, D, L, R, with the board that it leads to.
    fn successors(&self) -> Vec<(char, Self)> {
        let after = |way: Direction| {
            let mut board = self.0.clone();
            board.slide(way).map(|_| (way.letter(), Self(board)))
        };
        Direction::ALL.into_iter().filter_map(after).collect()
    }

    /// The board after these moves.
    #[pyo3(signature = (moves, *, notation = "blank"))]
    fn after(&self, moves: &str, notation: &str) -> PyResult<Self> {
        let mut board = self.0.clone();
        for way in
            notation.parse::<Notation>().and_then(|notation| notation.read(&self.0, moves)).or_raise()?
        {
            board.slide(way);
        }
        Ok(Self(board))
    }

    /// Whether it can reach the goal, by parity and without a search.
    #[pyo3(signature = (goal = None))]
    fn is_solvable(&self, goal: Option<&Bound<'_, PyAny>>) -> PyResult<bool> {
        let text = goal.map_or(Ok("last".into()), options::goal_text)?;
        let goal = api::goal(&text, Some(self.0.size())).or_raise()?;
        Ok(TilePuzzle::new(self.0.clone(), goal).or_raise()?.is_solvable())
    }

    fn __len__(&self) -> usize {
        self.0.tiles().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.tiles(py)?.try_iter()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (tiles, (rows, cols)) = (self.0.tiles(), self.size());
        let within = |index: isize, count: usize| {
            let from_start =
                if index < 0 { count.checked_add_signed(index) } else { Some(index.unsigned_abs()) };
            from_start
                .filter(|&index| index < count)
                .ok_or_else(|| PyIndexError::new_err("board index out of range"))
        };
        let cell = if index.is_instance_of::<PyTuple>() {
            let (row, col) = index.extract()?;
            within(row, rows)? * cols + within(col, cols)?
        } else if let Ok(cell) = index.extract() {
            within(cell, tiles.len())?
        } else {
            return self.tiles(index.py())?.as_any().get_item(index);
        };
        Ok(tiles[cell].into_pyobject(index.py())?.into_any())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Board('{}')", self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, (String,)) {
        (this.get_type(), (this.get().0.to_string(),))
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("taquin._drawing")?.call_method1("tray", (this.get().0.to_string(), true))
    }
}
