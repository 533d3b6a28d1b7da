//! Audits a heuristic. The findings cross into Python as their JSON.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use taquin::lab::Auditor;
use taquin::{Heuristic, Size, api};

use crate::board::Board;
use crate::errors::OrRaise;
use crate::options::{Keywords, goal_text};
use crate::runtime::Call;
use crate::solve::json;
use crate::{callbacks, inputs};

/// The goal's board, on a 3x3 tray unless `size` or the goal says otherwise.
#[pyfunction]
fn lab_goal(goal: &Bound<'_, PyAny>, size: Option<&Bound<'_, PyAny>>) -> PyResult<Board> {
    let size = size.map(inputs::size).transpose()?;
    api::goal_board(&goal_text(goal)?, size, Size::new(3, 3).or_raise()?).map(Board).or_raise()
}

/// Checks an audit's settings, and gives the goals to audit against.
#[pyfunction]
fn audit_goals(
    heuristic: &Bound<'_, PyAny>,
    goal: &Board,
    each_goal: bool,
    count: u64,
    seed: u64,
    partition: Option<String>,
) -> PyResult<Vec<Board>> {
    let heuristic = match heuristic.is_callable() {
        true => callbacks::heuristic(heuristic, &Call::new()),
        false => heuristic.extract::<String>()?.parse().or_raise()?,
    };
    let request = api::AuditRequest { heuristics: vec![heuristic], each_goal, count, seed, partition };
    Ok(request.goals(&goal.0).or_raise()?.into_iter().map(Board).collect())
}

/// The usual name of a built-in heuristic.
#[pyfunction]
fn heuristic_name(name: &str) -> PyResult<&'static str> {
    Ok(name.parse::<Heuristic>().or_raise()?.name())
}

#[pyfunction]
fn audit(
    heuristic: &Bound<'_, PyAny>,
    goal: &Bound<'_, Board>,
    count: u64,
    seed: u64,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<String> {
    let (py, keywords, goal_board) = (goal.py(), Keywords::new(keywords)?, &goal.get().0);
    let (solver, call) = (keywords.solver()?, &keywords.call);
    let auditor = call.run(py, || Auditor::with_sample(goal_board, &solver, count, seed))?.or_raise()?;
    let found = if heuristic.is_callable() {
        // The GIL is kept: taking it for each board would cost more than most heuristics do.
        auditor.audit(|board, _| {
            let ask = |_: Python<'_>| {
                let value = heuristic.call1((Board(board.clone()), goal))?;
                callbacks::cost(&value, "the heuristic", || board.to_string())
            };
            call.guard(ask).unwrap_or(f64::NAN)
        })
    } else {
        let built_in: Heuristic = heuristic.extract::<String>()?.parse().or_raise()?;
        call.run(py, || auditor.audit_heuristic(&built_in))?
    };
    call.check(py)?;
    Ok(json(&found.or_raise()?))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(lab_goal, module)?)?;
    module.add_function(wrap_pyfunction!(audit_goals, module)?)?;
    module.add_function(wrap_pyfunction!(heuristic_name, module)?)?;
    module.add_function(wrap_pyfunction!(audit, module)?)
}
