//! Checks a solution to a tile puzzle.

use super::verdict::{LISTED, Verdict, suggest};
use crate::error::{Error, Message, Result, Spelling, message};
use crate::grid::Metric;
use crate::text::explain_undecoded;
use crate::tiles::{Board, Fault, Goal, Notation, TilePuzzle};

pub(super) fn verify_tiles(puzzle: &TilePuzzle, moves: &str, notation: Notation) -> Result<Verdict> {
    let (mut board, mut length) = (puzzle.start().clone(), 0);
    let fault = notation.replay(&mut board, moves, |_| length += 1).err();
    let solves = fault.is_none() && puzzle.is_goal(&board);
    let others = Notation::OF_TILES.into_iter().filter(|&other| !solves && other != notation);
    let solving: Vec<Notation> = others.filter(|&other| solves_under(puzzle, moves, other)).collect();
    let advice = if solves { Message::default() } else { advice(puzzle, &solving) };
    let counted = format!("{length} move{}", if length == 1 { "" } else { "s" });
    let (misplaced, differences) = differences(&board, puzzle.goal());
    let message = match &fault {
        Some(Fault::Unreadable(error)) => {
            return Err(explain_undecoded(moves, Error::input(message![error.message(), advice])));
        }
        Some(Fault::Illegal(error)) => message![error.message(), advice],
        None if solves => message!["solved in ", counted],
        None => message![format!("after {counted}, {differences}"), advice],
    };
    Ok(Verdict {
        solves,
        length,
        metric: Metric::Step,
        notation: notation.name(),
        illegal_move: fault.map(|_| length + 1),
        misplaced,
        solves_as: solving.into_iter().map(Notation::name).collect(),
        message: message.spelled(Spelling::Flags),
    })
}

fn solves_under(puzzle: &TilePuzzle, moves: &str, notation: Notation) -> bool {
    let mut board = puzzle.start().clone();
    notation.replay(&mut board, moves, |_| {}).is_ok() && puzzle.is_goal(&board)
}

fn advice(puzzle: &TilePuzzle, solving: &[Notation]) -> Message {
    if !puzzle.is_solvable() {
        return format!(". No moves can solve it: {}", puzzle.explain_solvability()).into();
    }
    suggest(solving)
}

/// How many things keep a board from the goal, or from the nearest of several, and a phrase that lists them.
fn differences(board: &Board, goal: &Goal) -> (usize, String) {
    let (count, mut listed, noun) = match goal {
        Goal::Board(goal) => {
            misplaced(board, goal.tiles().iter().map(|&tile| Some(tile).filter(|&tile| tile != 0)))
        }
        Goal::Pattern(pattern) => misplaced(board, pattern.cells().iter().copied()),
        Goal::Rule(rule) => {
            let misses = rule.misses(board.size(), board.tiles());
            (misses.len(), misses.into_iter().take(LISTED).collect(), "sum")
        }
        Goal::Any(goals) => {
            let each = goals.iter().map(|goal| differences(board, goal)).zip(1..);
            let ((count, phrase), number) = each.min_by_key(|((count, _), _)| *count).unwrap_or_default();
            return (count, format!("none of the goals is met. For goal {number}, {phrase}"));
        }
        _ => return (0, "the goal's closure does not accept the board".to_owned()),
    };
    if count > LISTED {
        listed.push(format!("and {} more", count - LISTED));
    }
    let verb = if count == 1 { " differs" } else { "s differ" };
    (count, format!("{count} {noun}{verb} from the goal: {}", listed.join("; ")))
}

/// The number of tiles that are not in the cells that want them, and a phrase for the first few.
fn misplaced(board: &Board, wanted: impl Iterator<Item = Option<u16>>) -> (usize, Vec<String>, &'static str) {
    let cells = board.cells_by_tile();
    let wanted = wanted.enumerate().filter_map(|(home, tile)| Some((home, usize::from(tile?))));
    let found = wanted.map(|(home, tile)| (usize::from(cells[tile]), home, tile));
    let mut away: Vec<_> = found.filter(|(cell, home, _)| cell != home).collect();
    away.sort_unstable();
    let place = |cell: usize| {
        let (row, col) = board.size().place(cell);
        format!("row {} column {}", row + 1, col + 1)
    };
    let describe = |&(cell, home, tile): &(usize, usize, usize)| {
        let tile = if tile == 0 { "the blank".to_owned() } else { tile.to_string() };
        format!("{tile} is at {} but belongs at {}", place(cell), place(home))
    };
    (away.len(), away.iter().take(LISTED).map(describe).collect(), "tile")
}
