use std::{fmt, str::FromStr};

use super::Direction;
use crate::error::{Error, Result};

/// The order in which a search tries the four directions, written as `UDLR`, which is the default.
///
/// ```
/// let order: taquin::MoveOrder = "lrud".parse()?;
/// assert_eq!(order.directions()[0], taquin::Direction::Left);
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveOrder([Direction; 4]);

impl MoveOrder {
    /// The directions, in order.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl Default for MoveOrder {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for MoveOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words = [("up", "u"), ("down", "d"), ("left", "l"), ("right", "r")];
        let short = words.iter().fold(text.to_lowercase(), |text, (word, letter)| text.replace(word, letter));
        let letters = short.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        let directions: Option<Vec<_>> = letters.map(Direction::from_letter).collect();
        let order = directions.and_then(|directions| <[Direction; 4]>::try_from(directions).ok());
        let whole = order.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)));
        whole
            .map(Self)
            .ok_or_else(|| Error::usage(format!("{text:?} is not an order: give each of U, D, L and R once")))
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0.iter().map(|way| way.letter()).collect::<String>())
    }
}

impl serde::Serialize for MoveOrder {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
