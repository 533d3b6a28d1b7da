//! The fast path for the commonest input: a board of whole numbers, with a goal that is a name or such a board.
//! It gives the same puzzle as the readers, or none, so that they explain every fault.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyTuple};
use taquin::{Goal, Size, TilePuzzle};

use crate::board::Board;

/// What the keywords say of a plain board.
pub struct Plain {
    size: Option<Size>,
    goal: Goal,
}

impl Plain {
    pub fn new(size: Option<Size>, goal: Option<&Bound<'_, PyAny>>) -> Option<Self> {
        let goal = match goal.map(|goal| (goal, goal.extract::<&str>())) {
            None | Some((_, Ok("last"))) => Goal::Last,
            Some((_, Ok("first"))) => Goal::First,
            Some((goal, _)) => board(goal, size)?.into(),
        };
        Some(Self { size, goal })
    }

    pub fn puzzle(&self, value: &Bound<'_, PyAny>) -> Option<TilePuzzle> {
        TilePuzzle::new(board(value, self.size)?, self.goal.clone()).ok()
    }
}

fn board(value: &Bound<'_, PyAny>, size: Option<Size>) -> Option<taquin::Board> {
    let board = match value.cast::<Board>() {
        Ok(board) if board.get().has_labels() => return None,
        Ok(board) => board.get().0.clone(),
        Err(_) => listed(&items(value)?, size)?,
    };
    size.is_none_or(|size| size == board.size()).then_some(board)
}

fn listed(outer: &[Bound<'_, PyAny>], size: Option<Size>) -> Option<taquin::Board> {
    if let Some(flat) = tiles(outer) {
        let square = || Size::new(flat.len().isqrt(), flat.len().isqrt()).ok();
        return taquin::Board::new(size.or_else(square)?, flat).ok();
    }
    let rows: Vec<Vec<u16>> = outer.iter().map(|row| tiles(&items(row)?)).collect::<Option<_>>()?;
    let size = Size::new(rows.len(), rows.first()?.len()).ok()?;
    rows.iter().all(|row| row.len() == size.cols()).then(|| taquin::Board::new(size, rows.concat()).ok())?
}

fn items<'py>(value: &Bound<'py, PyAny>) -> Option<Vec<Bound<'py, PyAny>>> {
    let listed = value.cast_exact::<PyList>().map(|list| list.iter().collect()).ok();
    listed.or_else(|| value.cast_exact::<PyTuple>().map(|tuple| tuple.iter().collect()).ok())
}

fn tiles(items: &[Bound<'_, PyAny>]) -> Option<Vec<u16>> {
    items.iter().map(|item| item.cast_exact::<PyInt>().ok()?.extract().ok()).collect()
}
