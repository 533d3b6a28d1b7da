//! The readable account of one puzzle.

use std::io::{self, Write};

use crate::cli::draw::{self, field};
use crate::cli::units::{self, counted, grouped};
use crate::lab::table::{Column, Format, Table};
use crate::puzzle::Puzzle;
use crate::search::{Algorithm, Iteration, Number};
use crate::solver::{Outcome, Status};
use crate::tiles::Notation;

pub(super) fn write(
    out: &mut impl Write,
    outcome: &Outcome,
    notation: Notation,
    show: bool,
) -> io::Result<()> {
    let Some(Puzzle::Tiles(puzzle)) = outcome.puzzle() else { return Ok(()) };
    draw::start_goal_and_end(out, puzzle, super::solution(outcome).map(|(_, moves)| moves))?;
    let message = outcome.message().unwrap_or_default();
    let Some((start, moves)) = super::solution(outcome) else {
        if outcome.status() == Status::Unsolvable {
            return field(out, "Unsolvable", message);
        }
        field(out, "Stopped", message)?;
        if let Some(bound) = outcome.lower_bound() {
            field(out, "Proved", &format!("any solution takes at least {}", counted(bound, "move")))?;
        }
        return effort(out, outcome);
    };

    let proof = match (outcome.is_optimal(), outcome.lower_bound()) {
        (true, _) => "optimal (proved shortest)".to_owned(),
        (false, Some(bound)) => format!("not proved shortest (at least {} are needed)", grouped(bound)),
        (false, None) => "not proved shortest".to_owned(),
    };
    field(out, "Solved", &format!("{}, {proof}", counted(moves.len() as u64, "move")))?;
    if moves.is_empty() {
        field(out, "Moves", "none: the start is the goal")?;
    } else {
        let written = notation.write(start, moves);
        // A sentence a line is easier to follow with a puzzle in hand.
        let steps = written.split([',', '\n']);
        steps
            .enumerate()
            .try_for_each(|(index, step)| field(out, if index == 0 { "Moves" } else { "" }, step))?;
        field(out, "Notation", notation.legend())?;
    }
    effort(out, outcome)?;
    if show {
        writeln!(out)?;
        draw::path(out, start, moves)?;
    }
    Ok(())
}

fn effort(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    let is_classroom = outcome.algorithm() != Algorithm::Auto;
    if is_classroom {
        field(out, "Method", &draw::method(&outcome.options))?;
    }
    let (expanded, generated) = (grouped(outcome.expanded()), grouped(outcome.generated()));
    let frontier = if is_classroom {
        format!("largest frontier {}, ", grouped(outcome.max_frontier()))
    } else {
        String::new()
    };
    let time = units::time(outcome.elapsed());
    field(out, "Search", &format!("{expanded} expanded, {generated} generated, {frontier}{time}"))?;
    if let Some(h) = outcome.start_h() {
        field(out, "Start's h", &Number(h).to_string())?;
    }
    if let Some(ratio) = outcome.generated_per_expanded().filter(|_| is_classroom) {
        let effective = outcome.effective_branching_factor().map(|factor| format!(", b* = {factor:.3}"));
        field(
            out,
            "Branching",
            &format!("generated / expanded = {ratio:.3}{}", effective.unwrap_or_default()),
        )?;
    }
    iterations(out, outcome.iterations())
}

fn iterations(out: &mut impl Write, iterations: &[Iteration]) -> io::Result<()> {
    if iterations.is_empty() {
        return Ok(());
    }
    let row =
        |pass: &Iteration| [Number(pass.bound).to_string(), grouped(pass.expanded), grouped(pass.generated)];
    let rows: Vec<_> = iterations.iter().map(row).collect();
    writeln!(out)?;
    Table::new(Format::Table, ["bound", "expanded", "generated"].map(Column::number)).write_all(out, &rows)
}
