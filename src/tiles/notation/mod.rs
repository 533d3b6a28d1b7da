//! The ways to write a list of moves.

mod replay;
mod tokens;

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

pub(crate) use replay::Fault;

use super::{Board, Goal, Labels, TilePuzzle};
use crate::error::{Error, Field, Result};
use crate::grid::Direction;
use tokens::DIRECTION_WORDS;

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
        let mut text = String::new();
        let Ok(()) = self.write_parts(start, None, moves, |part| {
            text.extend([if text.is_empty() { "" } else { self.separator() }, part]);
            Ok::<(), Infallible>(())
        });
        text
    }

    /// One letter a move, some thousands at a time.
    pub(crate) fn letters(moves: &[Direction]) -> impl Iterator<Item = String> {
        moves.chunks(4096).map(|chunk| chunk.iter().map(|way| way.letter()).collect())
    }

    /// What stands between the parts of a written solution.
    pub(crate) fn separator(self) -> &'static str {
        match self {
            Self::Blank | Self::Tile | Self::Block | Self::Berkeley => "",
            Self::Numbers => " ",
            Self::Words => ", ",
        }
    }

    /// Hands the text to `take` in short parts, which are single moves if they have a [`Self::separator`].
    pub(crate) fn write_parts<E>(
        self,
        start: &Board,
        labels: Option<&Labels>,
        moves: &[Direction],
        mut take: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut part, mut digits) = (String::new(), itoa::Buffer::new());
        match self {
            Self::Blank | Self::Block | Self::Berkeley => {
                Self::letters(moves).try_for_each(|part| take(&part))
            }
            Self::Tile => moves.chunk_by(PartialEq::eq).try_for_each(|run| {
                part.clear();
                part.push(run[0].opposite().letter());
                part.push_str(if run.len() > 1 { digits.format(run.len()) } else { "" });
                take(&part)
            }),
            Self::Numbers | Self::Words => {
                let mut board = start.clone();
                moves.iter().try_for_each(|&way| {
                    let is_unclear =
                        self == Self::Numbers && labels.is_some_and(|labels| has_twin(&board, labels, way));
                    let tile = match (board.slide(way), labels) {
                        (None, _) => "?",
                        (Some(tile), Some(labels)) => labels.name(tile),
                        (Some(tile), None) => digits.format(tile),
                    };
                    part.clear();
                    match self {
                        Self::Words => part.extend(["slide ", tile, " ", phrase(way.opposite())]),
                        _ if is_unclear => {
                            part.extend([tile, "(", DIRECTION_WORDS[way.opposite() as usize], ")"])
                        }
                        _ => part.push_str(tile),
                    }
                    take(&part)
                })
            }
        }
    }

    /// Reads moves that begin at `start`, and returns where the blank goes at each.
    ///
    /// Case, spaces, punctuation, line numbers and `#` comments are ignored. A direction is a letter,
    /// a word or an arrow, and may have a count of up to 255 right after it. Fails at the first move
    /// that cannot be read or made, and past 250 million moves.
    pub fn read(self, start: &Board, text: &str) -> Result<Vec<Direction>> {
        self.read_for(&TilePuzzle::new(start.clone(), Goal::Last)?, text)
    }
}

/// Whether another neighbour of the blank has the label of the one in this direction.
fn has_twin(board: &Board, labels: &Labels, way: Direction) -> bool {
    let (size, blank) = (board.size(), board.blank_cell());
    let class = |cell: usize| labels.class(board.tiles()[cell]);
    let moved = size.neighbour(blank, way).map(class);
    size.neighbours(blank).any(|(other, cell)| other != way && Some(class(cell)) == moved)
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
