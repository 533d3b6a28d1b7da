//! Checks somebody's solution.

mod blocks;

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::error::{Error, Result};
use crate::grid::Metric;
use crate::text::check_version;
use crate::tiles::{Board, Fault, Goal, Notation, TilePuzzle};
pub(crate) use blocks::replay_blocks;

/// How many misplaced tiles a message lists.
const LISTED: usize = 5;

/// Whether some moves solve a puzzle. It displays as a sentence that says why not.
///
/// See [`Puzzle::verify`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Verdict {
    solves: bool,
    length: u64,
    metric: Metric,
    notation: &'static str,
    /// The number of the first illegal move, from 1.
    illegal_move: Option<u64>,
    /// The tiles that are not home after the legal moves, or the sums of a rule that are wrong.
    misplaced: usize,
    /// The other notations under which the moves do solve it.
    solves_as: Vec<&'static str>,
    message: String,
}

impl Verdict {
    /// Whether every move is legal and the last one ends at the goal.
    pub fn solves(&self) -> bool {
        self.solves
    }

    /// The number of the first illegal move, from 1.
    pub fn illegal_move(&self) -> Option<u64> {
        self.illegal_move
    }

    /// What counts as one move. For tiles it is always a step.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The number of moves, up to the first illegal one.
    pub fn length(&self) -> u64 {
        self.length
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl Puzzle {
    /// Replays `moves`. Fails only if they cannot be read; see [`Notation::read`].
    ///
    /// `moves` may also be one line of the solver's JSON. Blocks are counted in that line's metric, or else
    /// in the puzzle's default one.
    ///
    /// ```
    /// use taquin::{Notation, Puzzle};
    ///
    /// let puzzle: Puzzle = "1 2 3/4 0 6/7 5 8".parse()?;
    /// assert!(puzzle.verify("DR", Notation::Blank)?.solves());
    /// assert_eq!(puzzle.verify("DD", Notation::Blank)?.illegal_move(), Some(2));
    /// # Ok::<(), taquin::Error>(())
    /// ```
    pub fn verify(&self, moves: &str, notation: Notation) -> Result<Verdict> {
        let puzzle = match self {
            Self::Tiles(puzzle) => puzzle,
            Self::Blocks(puzzle) => return Ok(replay_blocks(puzzle, moves, notation, None)?.0),
        };
        match result_in_json::<String>(moves)? {
            Some((moves, _)) => verify_tiles(puzzle, &moves, Notation::Blank),
            None => verify_tiles(puzzle, moves, notation),
        }
    }

    /// As [`Puzzle::verify`], but steps in a row that `metric` counts as one move are one move, however they
    /// are written. Tiles take only [`Metric::Step`].
    ///
    /// ```
    /// use taquin::{Metric, Notation, Puzzle};
    ///
    /// let puzzle: Puzzle = "start: A./.. goal: ../.A".parse()?;
    /// assert_eq!(puzzle.verify("A DR", Notation::Block)?.length(), 1);
    /// assert_eq!(puzzle.verify_with_metric("A DR", Notation::Block, Metric::Slide)?.length(), 2);
    /// # Ok::<(), taquin::Error>(())
    /// ```
    pub fn verify_with_metric(&self, moves: &str, notation: Notation, metric: Metric) -> Result<Verdict> {
        match self {
            Self::Tiles(_) => metric.suit_tiles().and_then(|()| self.verify(moves, notation)),
            Self::Blocks(puzzle) => Ok(replay_blocks(puzzle, moves, notation, Some(metric))?.0),
        }
    }
}

impl Metric {
    /// Fails unless tiles can be counted this way.
    pub(crate) fn suit_tiles(self) -> Result<()> {
        match self {
            Self::Step => Ok(()),
            _ => Err(Error::usage(format!("--metric {self} is for blocks: tiles are counted in steps"))),
        }
    }
}

fn verify_tiles(puzzle: &TilePuzzle, moves: &str, notation: Notation) -> Result<Verdict> {
    let (mut board, mut length) = (puzzle.start().clone(), 0);
    let fault = notation.replay(&mut board, moves, |_| length += 1).err();
    let solves = fault.is_none() && puzzle.is_goal(&board);
    let others = Notation::OF_TILES.into_iter().filter(|&other| !solves && other != notation);
    let solving: Vec<Notation> = others.filter(|&other| solves_under(puzzle, moves, other)).collect();
    let advice = if solves { String::new() } else { advice(puzzle, &solving) };
    let counted = format!("{length} move{}", if length == 1 { "" } else { "s" });
    let (misplaced, differences) = differences(&board, puzzle.goal());
    let message = match &fault {
        Some(Fault::Unreadable(error)) => return Err(Error::input(format!("{error}{advice}"))),
        Some(Fault::Illegal(error)) => format!("{error}{advice}"),
        None if solves => format!("solved in {counted}"),
        None => format!("after {counted}, {differences}{advice}"),
    };
    Ok(Verdict {
        solves,
        length,
        metric: Metric::Step,
        notation: notation.name(),
        illegal_move: fault.map(|_| length + 1),
        misplaced,
        solves_as: solving.into_iter().map(Notation::name).collect(),
        message,
    })
}

fn solves_under(puzzle: &TilePuzzle, moves: &str, notation: Notation) -> bool {
    let mut board = puzzle.start().clone();
    notation.replay(&mut board, moves, |_| {}).is_ok() && puzzle.is_goal(&board)
}

fn advice(puzzle: &TilePuzzle, solving: &[Notation]) -> String {
    if !puzzle.is_solvable() {
        return format!(". No moves can solve it: {}", puzzle.explain_solvability());
    }
    let hint =
        |other: &Notation| format!(". The moves do solve it with --notation {other} ({})", other.legend());
    solving.iter().map(hint).collect()
}

/// How many things keep a board from the goal, or from the likest of several, and a phrase that lists them.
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

fn check_first_version(text: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        format_version: Option<serde_json::Value>,
    }

    let first = serde_json::Deserializer::from_str(text).into_iter::<Versioned>().next();
    check_version(first.and_then(|object| object.ok()?.format_version).as_ref())
}

/// The moves and the metric of a result, or `None` if the text is no JSON object.
fn result_in_json<M: DeserializeOwned>(text: &str) -> Result<Option<(M, Option<String>)>> {
    #[derive(Deserialize)]
    struct Solution<M> {
        moves: Option<M>,
        metric: Option<String>,
    }

    let text = text.trim_start_matches('\u{feff}').trim_start();
    if !text.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"')) {
        return Ok(None);
    }
    check_first_version(text)?;
    let mut results = serde_json::Deserializer::from_str(text).into_iter::<Solution<M>>();
    match (results.next(), results.next()) {
        (Some(Ok(Solution { moves: Some(moves), metric })), None) => Ok(Some((moves, metric))),
        (Some(Err(error)), _) => Err(Error::input(format!("the moves are not a result in JSON: {error}"))),
        (_, Some(_)) => Err(Error::input("the JSON goes on after the first result: give one line of it")),
        _ => Err(Error::input("the JSON holds no solution: its \"moves\" is null or missing")),
    }
}
