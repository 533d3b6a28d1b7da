//! The ways to write a list of moves.

mod replay;
mod tokens;

use std::fmt::{self, Write};
use std::str::FromStr;

pub(crate) use replay::Fault;

use super::Board;
use crate::error::{Error, Field, Result};
use crate::grid::Direction;

/// How moves are written.
///
/// ```
/// use taquin::{Board, Notation, Size};
///
/// let board = Board::new(Size::new(2, 3)?, [0, 1, 2, 4, 5, 3])?;
/// let moves = Notation::Blank.read(&board, "['Right', 'Right', 'Down']")?;
/// assert_eq!(Notation::Tile.write(&board, &moves), "L2U");
/// assert_eq!(Notation::Numbers.write(&board, &moves), "1 2 3");
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Where the blank goes, one letter a move: `RRD`.
    #[default]
    Blank,
    /// Where the tile goes, with counts: `L2U`.
    Tile,
    /// The tiles moved: `1 2 3`.
    Numbers,
    /// `slide 2 to the left, slide 3 up`.
    Words,
    /// For blocks: a name and where that block goes, as in `A DDR, B U`.
    Block,
    /// For blocks: `row col newrow newcol` for each straight slide.
    Berkeley,
}

impl Notation {
    pub(crate) const ALL: [Self; 6] =
        [Self::Blank, Self::Tile, Self::Numbers, Self::Words, Self::Block, Self::Berkeley];
    pub(crate) const OF_TILES: [Self; 4] = [Self::Blank, Self::Tile, Self::Numbers, Self::Words];
    const OF_BLOCKS: [Self; 3] = [Self::Block, Self::Words, Self::Berkeley];

    pub(crate) fn for_tiles(self) -> Result<Self> {
        self.among(&Self::OF_TILES, "tiles")
    }

    pub(crate) fn for_blocks(self) -> Result<Self> {
        self.among(&Self::OF_BLOCKS, "blocks")
    }

    fn among(self, suitable: &[Self], kind: &str) -> Result<Self> {
        suitable.contains(&self).then_some(self).ok_or_else(|| {
            let names: Vec<_> = suitable.iter().map(|notation| notation.name()).collect();
            let cause = format!(" does not suit {kind}: choose from {}", names.join(", "));
            Error::usage(Field::Notation.set_to(self).then(cause))
        })
    }

    /// The name that `--notation` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Tile => "tile",
            Self::Numbers => "numbers",
            Self::Words => "words",
            Self::Block => "block",
            Self::Berkeley => "berkeley",
        }
    }

    /// Says how to read the moves, and which way they point.
    pub fn legend(self) -> &'static str {
        match self {
            Self::Blank => "U D L R: where the blank goes",
            Self::Tile => "U D L R: where the tile goes; R2 is R twice",
            Self::Numbers => "each number is the tile that slides into the blank",
            Self::Words => "each direction is where the tile goes",
            Self::Block => "a block's name, then U D L R: where the block goes",
            Self::Berkeley => "row col newrow newcol of a block's first cell, counted from 0",
        }
    }

    /// Writes the blank's `moves` from `start`, on one line.
    /// Where the notation names tiles, a move off the tray has the tile `?`.
    /// The notations of blocks name no tiles, and write as [`Notation::Blank`] does.
    pub fn write(self, start: &Board, moves: &[Direction]) -> String {
        match self {
            Self::Blank | Self::Block | Self::Berkeley => moves.iter().map(|way| way.letter()).collect(),
            Self::Tile => write_runs(moves),
            Self::Numbers => write_tiles(start, moves, " ", |text, tile, _| text.push_str(tile)),
            Self::Words => write_tiles(start, moves, ", ", |text, tile, way| {
                text.extend(["slide ", tile, " ", phrase(way.opposite())]);
            }),
        }
    }

    /// Reads moves that begin at `start`, and returns where the blank goes at each.
    ///
    /// Case, spaces, punctuation, line numbers and `#` comments are ignored. A direction is a letter,
    /// a word or an arrow, and may have a count of up to 255 right after it. Fails at the first move
    /// that cannot be read or made, and past 250 million moves.
    pub fn read(self, start: &Board, text: &str) -> Result<Vec<Direction>> {
        let mut moves = Vec::new();
        self.replay(&mut start.clone(), text, |way| moves.push(way))?;
        Ok(moves)
    }
}

fn write_runs(moves: &[Direction]) -> String {
    let mut text = String::new();
    for run in moves.chunk_by(PartialEq::eq) {
        text.push(run[0].opposite().letter());
        if run.len() > 1 {
            write!(text, "{}", run.len()).expect("a string takes any text");
        }
    }
    text
}

fn write_tiles(
    start: &Board,
    moves: &[Direction],
    separator: &str,
    write_move: impl Fn(&mut String, &str, Direction),
) -> String {
    let (mut board, mut text, mut digits) = (start.clone(), String::new(), itoa::Buffer::new());
    for &way in moves {
        if !text.is_empty() {
            text.push_str(separator);
        }
        write_move(&mut text, board.slide(way).map_or("?", |tile| digits.format(tile)), way);
    }
    text
}

fn phrase(way: Direction) -> &'static str {
    ["up", "down", "to the left", "to the right"][way as usize]
}

impl fmt::Display for Notation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::ALL.into_iter().find(|notation| notation.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error::usage(format!("{text:?} is not a notation: choose from {names}"))
        })
    }
}
