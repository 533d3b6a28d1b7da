//! The small values of ledgers, units and reports, as they are written. Reading one checks it.

use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Error, Result};
use crate::grid::Direction;
use crate::pdb::{Frame, MAX_CELLS};
use crate::tiles::{Board, TilePuzzle};

const VERSION: u64 = 2;
/// No search gets this far above the Manhattan distance.
const MAX_EXCESS: u64 = 240;
/// No real count comes near this, and a sum of a few such counts does not overflow.
pub(super) const MAX_COUNT: u64 = 1 << 60;

/// A start, and a goal board that it can reach, on a tray that has tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenEndpoints", into = "WrittenEndpoints")]
pub(crate) struct Endpoints {
    pub start: Board,
    pub goal: Board,
    /// Whether the search runs from the goal, so that openings begin there.
    pub is_backward: bool,
}

#[derive(Serialize, Deserialize)]
struct WrittenEndpoints {
    start: String,
    goal: String,
    /// The alphabet in which the first shortest solution is never pruned. Work in another does not add up.
    order: Letters,
    /// Version 2 added these, for a search from the goal. One from the start is still written as version 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    format_version: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    backward: bool,
}

impl Endpoints {
    pub fn of(puzzle: &TilePuzzle) -> Result<Self> {
        let (start, size) = (puzzle.start(), puzzle.start().size());
        let unfit = |fault: &str| {
            Error::usage(format!(
                "work units take up to {MAX_CELLS} cells and one goal board, and this {fault}"
            ))
        };
        if let Some(variant) = puzzle.variant() {
            return Err(Error::usage(format!("work units are for plain puzzles, and this has {variant}")));
        }
        let goal = puzzle.goal_board().ok_or_else(|| unfit("has a set of goals"))?;
        if size.cells() > MAX_CELLS {
            return Err(unfit(&format!("is {size}")));
        }
        if !puzzle.is_solvable() {
            return Err(Error::input(puzzle.explain_solvability()));
        }
        Ok(Self { start: start.clone(), goal: goal.clone(), is_backward: false })
    }

    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        (&self.start, &self.goal) == (&other.start, &other.goal)
    }

    /// Where the search begins, and where it ends.
    fn searched(&self) -> (&Board, &Board) {
        if self.is_backward { (&self.goal, &self.start) } else { (&self.start, &self.goal) }
    }

    pub fn puzzle(&self) -> TilePuzzle {
        TilePuzzle::new(self.start.clone(), self.goal.clone()).expect("the two boards share a tray")
    }

    /// Fails unless a solution could have this length.
    pub fn check_bound(&self, bound: u64) -> Result<()> {
        let least = self.start.manhattan(&self.goal);
        match (least..=least + MAX_EXCESS).contains(&bound) && (bound - least).is_multiple_of(2) {
            true => Ok(()),
            false => Err(Error::input(format!("no search of this board has the bound {bound}"))),
        }
    }

    pub fn check_prefix(&self, opening: &Letters, bound: u64) -> Result<()> {
        match opening.0.len() as u64 <= bound && self.searched().0.after(&opening.0).is_ok() {
            true => Ok(()),
            false => Err(Error::input("an opening leaves the tray, or is longer than its bound")),
        }
    }

    pub fn check_solution(&self, moves: &Letters, lower_bound: u64) -> Result<()> {
        match self.start.after(&moves.0) {
            Ok(end) if end == self.goal && moves.0.len() as u64 >= lower_bound => Ok(()),
            Ok(end) if end == self.goal => Err(Error::input("a solution is shorter than the lower bound")),
            _ => Err(Error::input("a solution does not reach the goal")),
        }
    }

    fn order(&self) -> Letters {
        let frame = Frame::of(self.searched().1);
        Letters(Direction::ALL.map(|way| frame.original_direction(way)).into())
    }
}

impl From<Endpoints> for WrittenEndpoints {
    fn from(ends: Endpoints) -> Self {
        Self {
            start: ends.start.to_string(),
            goal: ends.goal.to_string(),
            order: ends.order(),
            format_version: ends.is_backward.then_some(VERSION),
            backward: ends.is_backward,
        }
    }
}

impl TryFrom<WrittenEndpoints> for Endpoints {
    type Error = Error;

    fn try_from(written: WrittenEndpoints) -> Result<Self> {
        let refusal = match (written.format_version.unwrap_or(1), written.backward) {
            (1, false) | (VERSION, true) => None,
            (1 | VERSION, _) => Some(format!("format_version {VERSION} and \"backward\" go together")),
            (other, _) => Some(format!(
                "this JSON has format_version {other}, and this taquin reads up to version {VERSION}. Use a later taquin"
            )),
        };
        refusal.map_or(Ok(()), |cause| Err(Error::input(cause)))?;
        let ends = Self::of(&TilePuzzle::new(written.start.parse()?, written.goal.parse::<Board>()?)?)?;
        let ends = Self { is_backward: written.backward, ..ends };
        match ends.order() == written.order {
            true => Ok(ends),
            false => Err(Error::input("it was made by a version of taquin that orders moves differently")),
        }
    }
}

/// Moves of the blank, written as one string.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Letters(pub Vec<Direction>);

impl Serialize for Letters {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.0.iter().map(|way| way.letter()).collect::<String>())
    }
}

impl<'de> Deserialize<'de> for Letters {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let moves: Option<_> = String::deserialize(input)?.chars().map(Direction::from_letter).collect();
        moves.map(Self).ok_or_else(|| D::Error::custom("moves are written with the letters U, D, L and R"))
    }
}

pub(super) fn count<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
    let count = Some(u64::deserialize(input)?).filter(|&count| count <= MAX_COUNT);
    count.ok_or_else(|| D::Error::custom("a count is out of range"))
}

/// A duration as a number of seconds.
pub(super) mod seconds {
    use super::*;

    const LONGEST: f64 = 1e15;

    pub fn serialize<S: Serializer>(time: &Duration, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_f64((time.as_nanos() as f64 / 1e9).min(LONGEST))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Duration, D::Error> {
        let seconds = Some(f64::deserialize(input)?).filter(|&seconds| seconds <= LONGEST);
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.ok_or_else(|| D::Error::custom("a time is out of range"))
    }
}
