//! What a step costs, as the user names it.

use std::fmt;
use std::str::FromStr;

use super::Direction;
use crate::error::{Error, Field, Result, message};

/// Searches count costs that differ by 1e-9 as equal, and must not round away a cheap step beside dear ones.
const RANGE: std::ops::RangeInclusive<f64> = 1e-6..=1e9;

/// What each step of a tile costs. A solution is then optimal if it costs least.
///
/// ```
/// use taquin::{Cost, Options, Puzzle, Solver};
///
/// let puzzle: Puzzle = "2 3 6/1 0 7/4 8 5".parse()?;
/// assert_eq!(Solver::new(Options::new().cost(Cost::Heavy))?.solve(puzzle).cost(), Some(63.0));
/// assert_eq!("U=5,D=1,L=2,R=3".parse(), Ok(Cost::Directions([5.0, 1.0, 2.0, 3.0])));
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cost {
    /// The tile's number.
    Heavy,
    /// 1 over the tile's number.
    Inverse,
    /// The square root of the tile's number.
    Sqrt,
    /// An entry for each of the tiles 1, 2, 3, ..., or for each different label in sorted order.
    Tiles(Vec<f64>),
    /// By where the blank goes, in the order of [`Direction::ALL`].
    Directions([f64; 4]),
}

impl Cost {
    const NAMED: [(&str, Self); 3] =
        [("heavy", Self::Heavy), ("inverse", Self::Inverse), ("sqrt", Self::Sqrt)];

    /// Fails unless each listed cost is positive and in range.
    pub(crate) fn check(&self) -> Result<()> {
        match self {
            Self::Tiles(costs) => costs.iter().try_for_each(|&cost| Self::check_one(cost)),
            Self::Directions(costs) => costs.iter().try_for_each(|&cost| Self::check_one(cost)),
            Self::Heavy | Self::Inverse | Self::Sqrt => Ok(()),
        }
    }

    pub(crate) fn check_one(cost: f64) -> Result<()> {
        match RANGE.contains(&cost) {
            true => Ok(()),
            false => Err(Error::usage(message![
                Field::Cost,
                format!(" must be positive and finite, from 0.000001 to 1,000,000,000, and {cost:?} is not")
            ])),
        }
    }
}

/// Reads `heavy`, `inverse`, `sqrt`, a list such as `3,1,2`, or `U=5,D=1,L=2,R=3`.
impl FromStr for Cost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse =
            |cause: String| Error::usage(format!("{text:?} is not a cost: {cause}")).blaming(Field::Cost);
        if let Some((_, cost)) =
            Self::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()))
        {
            return Ok(cost);
        }
        let list = text.trim().trim_start_matches(['[', '(', '{']).trim_end_matches([']', ')', '}', ',']);
        let number = |item: &str| {
            let forms = "give heavy, inverse, sqrt, a list such as 3,1,2,... or U=5,D=1,L=2,R=3";
            item.trim().parse::<f64>().map_err(|_| refuse(forms.to_owned()))
        };
        let cost = if list.contains(['=', ':']) {
            let mut costs = [None; 4];
            for item in list.split(',') {
                let (name, value) = item.split_once(['=', ':']).unwrap_or((item, ""));
                let name = name.trim().trim_matches(['"', '\'']).to_lowercase();
                let is_named = |way: &usize| {
                    [&"udlr"[*way..][..1], ["up", "down", "left", "right"][*way]].contains(&&*name)
                };
                let way = (0..4)
                    .find(is_named)
                    .ok_or_else(|| refuse(format!("{name:?} is none of U, D, L and R")))?;
                if costs[way].replace(number(value)?).is_some() {
                    return Err(refuse(format!("{} is given twice", Direction::ALL[way])));
                }
            }
            match costs.iter().position(Option::is_none) {
                Some(way) => return Err(refuse(format!("{} is missing", Direction::ALL[way]))),
                None => Self::Directions(costs.map(Option::unwrap_or_default)),
            }
        } else if list.contains(',') {
            Self::Tiles(list.split(',').map(number).collect::<Result<_>>()?)
        } else {
            Self::Tiles(
                list.split(' ')
                    .filter(|item| !item.is_empty() || list.is_empty())
                    .map(number)
                    .collect::<Result<_>>()?,
            )
        };
        cost.check().map(|()| cost)
    }
}

/// The text that parses back.
impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<String> = match self {
            Self::Tiles(costs) => costs.iter().map(f64::to_string).collect(),
            Self::Directions(costs) => {
                Direction::ALL.iter().zip(costs).map(|(way, cost)| format!("{way}={cost}")).collect()
            }
            named => Self::NAMED
                .iter()
                .filter(|(_, cost)| cost == named)
                .map(|(name, _)| name.to_string())
                .collect(),
        };
        out.write_str(&items.join(","))
    }
}

impl serde::Serialize for Cost {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
