//! The readable account of one puzzle.

use std::io::{self, Write};

use crate::cli::draw::{self, field};
use crate::cli::units::{self, counted, grouped};
use crate::puzzle::Puzzle;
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
    let (expanded, generated) = (grouped(outcome.expanded()), grouped(outcome.generated()));
    field(
        out,
        "Search",
        &format!("{expanded} expanded, {generated} generated, {}", units::time(outcome.elapsed())),
    )
}
