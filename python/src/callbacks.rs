//! The user's functions, as the closures that the library takes.

use pyo3::prelude::*;
use pyo3::types::PyString;
use taquin::{Goal, Heuristic, api};

use crate::board::Board;
use crate::errors::InputError;
use crate::runtime::Call;

/// `h(board, goal)`. After an exception it gives NaN, which ends any search.
pub fn heuristic(function: &Bound<'_, PyAny>, call: &Call) -> Heuristic {
    let (function, call) = (call.holdings.hold(function.clone().unbind()), call.clone());
    api::heuristic(move |board, goal, puzzle| {
        let estimate = |py: Python<'_>| {
            let value = function.bind(py).call1((Board::of(board, puzzle), Board::of(goal, puzzle)))?;
            cost(&value, "the heuristic", || api::board_text(puzzle, board))
        };
        call.guard(estimate).unwrap_or(f64::NAN)
    })
}

/// `is_goal(board)`.
pub fn goal_test(function: &Bound<'_, PyAny>, call: &Call) -> Goal {
    let (function, call) = (call.holdings.hold(function.clone().unbind()), call.clone());
    Goal::custom(move |board| {
        call.guard(|py| function.bind(py).call1((Board::numbered(board.clone()),))?.is_truthy())
            .unwrap_or(false)
    })
}

/// A number from 0 up, or else an error that names the `function` that gave it, and the state.
pub fn cost(value: &Bound<'_, PyAny>, function: &str, state: impl FnOnce() -> String) -> PyResult<f64> {
    match value.extract::<f64>() {
        Ok(number) if number >= 0.0 && !value.is_instance_of::<PyString>() => Ok(number),
        _ => {
            let cause = format!(
                "{function} gives {} for {}: it must give a number, 0 or more",
                value.repr()?,
                state()
            );
            Err(InputError::new_err(cause))
        }
    }
}
