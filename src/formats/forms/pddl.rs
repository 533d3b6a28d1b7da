//! A PDDL problem of sliding tiles: `(at t5 p1 p2)` with a column and a row, or `(at t_5 p_2_1)` with a row and a column.

use std::collections::BTreeSet;

use crate::error::{Error, Result};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::formats::tiles::{Found, board};
use crate::grid::Size;
use crate::text::quoted;
use crate::tiles::{Board, Goal, GoalPattern};

pub(super) static FORMAT: Format = Format {
    names: &["pddl"],
    title: "a PDDL problem",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

/// A tile, or 0 for the blank, with its row and column as the problem numbers them.
type Fact = (usize, usize, usize);

fn recognise(given: Given) -> bool {
    let has = |word: &str| {
        given.head.iter().any(|line| line.text.contains('(') && line.text.to_lowercase().contains(word))
    };
    has("(define") && (has("(problem") || has("(:init"))
}

fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let code = document.lines.iter().flat_map(|line| [line.text.split(';').next().unwrap_or_default(), " "]);
    let code = code.collect::<String>().to_lowercase();
    let section = |name: &str| {
        let found = code.split("(:").find_map(|section| section.strip_prefix(name));
        facts(found.ok_or_else(|| Error::input(format!("there is no `(:{name}`")))?)
    };
    let (start, goal) = (section("init")?, section("goal")?);
    let rows: Vec<usize> = start.iter().map(|fact| fact.1).collect::<BTreeSet<_>>().into_iter().collect();
    let cols: Vec<usize> = start.iter().map(|fact| fact.2).collect::<BTreeSet<_>>().into_iter().collect();
    let size = Size::new(rows.len(), cols.len())?;
    let placed = |facts: &[Fact]| {
        let mut cells = vec![None; size.cells()];
        for &(tile, row, col) in facts {
            let cell =
                rows.binary_search(&row).and_then(|row| Ok(row * cols.len() + cols.binary_search(&col)?));
            let cell = cell.ok().filter(|&cell| {
                tile < size.cells() && cells[cell].is_none_or(|other| usize::from(other) == tile)
            });
            cells[cell.ok_or_else(|| {
                Error::input(format!("tile {tile} has no cell of its own on the {size} tray"))
            })?] = Some(tile as u16);
        }
        Ok(cells)
    };
    let text: Vec<String> = placed(&start)?.iter().map(|tile| tile.unwrap_or(0).to_string()).collect();
    let start = board::read(
        &text.chunks(cols.len()).map(|row| row.join(" ")).collect::<Vec<_>>().join("/"),
        1,
        document.hints,
    );
    let goal = placed(&goal).and_then(|cells| {
        match cells.iter().flatten().filter(|&&tile| tile > 0).count() + 1 == size.cells() {
            true => Board::new(size, cells.iter().map(|tile| tile.unwrap_or(0)).collect::<Vec<_>>())
                .map(Goal::Board),
            false => GoalPattern::new(size, cells).map(Goal::Pattern),
        }
    });
    Ok(vec![Scanned::Tiles(Found { goal: Some(goal.map_err(|error| error.about("in the goal"))), ..start })])
}

/// Where a section puts tiles. Its other facts only describe the tray.
fn facts(section: &str) -> Result<Vec<Fact>> {
    let mut facts = Vec::new();
    for atom in section.split('(').map(|rest| rest.split(')').next().unwrap_or(rest).trim()) {
        let numbers = |word: &str| -> Vec<usize> {
            word.split(|letter: char| !letter.is_ascii_digit())
                .filter_map(|digits| digits.parse().ok())
                .collect()
        };
        let words: Vec<&str> = atom.split_whitespace().collect();
        let unknown = || {
            Error::input(format!(
                "expected `(at TILE COLUMN ROW)` or `(blank COLUMN ROW)`, but found {}",
                quoted(atom)
            ))
        };
        let (tile, place) = match words[..] {
            ["at", tile, ref place @ ..] => (*numbers(tile).first().ok_or_else(unknown)?, place),
            ["blank" | "empty", ref place @ ..] => (0, place),
            ["not" | "or" | "forall" | "exists" | "imply", ..] => return Err(unknown()),
            _ => continue,
        };
        facts.push(match (place.len(), &numbers(&place.join(" "))[..]) {
            (2, &[col, row]) | (1, &[row, col]) => (tile, row, col),
            _ => return Err(unknown()),
        });
    }
    if facts.is_empty() {
        Err(Error::input("a section places no tile with `(at TILE COLUMN ROW)`"))
    } else {
        Ok(facts)
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn facts_place_the_tiles() {
        let problem = |start: &str, goal: &str| {
            format!("(define (problem p) ; (at t9 p9 p9)\n(:init (inc p1 p2) {start})\n(:goal (and {goal})))")
        };
        let start = "(at t1 p1 p1) (at t2 p2 p1) (blank p1 p2) (at t3 p2 p2)";
        check(&problem(start, "(at t1 p1 p2) (at t2 p2 p1) (AT T3 P2 P2)"), "pddl", &["1 2/0 3 > 0 2/1 3"]);
        check(
            &problem("(at t_1 p_1_1) (at t_2 p_1_2) (empty p_2_1) (at t_3 p_2_2)", "(at t_3 p_2_1)"),
            "pddl",
            &["1 2/0 3 > * */3 *"],
        );
        assert!(read(&problem(start, "(not (at t1 p1 p1))"), None)[0].contains("found \"not\""));
    }
}
