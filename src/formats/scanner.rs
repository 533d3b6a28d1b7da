//! What a form of input provides: a way to recognise an input, and a scanner that takes puzzles off it.

use super::blocks::{GoalText, RawPuzzle};
use super::labelled::LabelGoal;
use super::tiles::{Found, Hints, LabelText};
use crate::blocks::BlockPuzzle;
use crate::error::Result;
use crate::text::Lines;

/// One form of input.
pub(super) struct Format {
    /// Its name, and then its aliases, in lower case.
    pub names: &'static [&'static str],
    /// Whether it can hold tiles.
    pub holds_tiles: bool,
    /// A scanner, if the input is in this form. Otherwise it must only have peeked at the lines, and at no more
    /// than the first board takes up, since a pipe may hold nothing else until that board is answered.
    pub recognise: fn(&mut Lines, Given) -> Option<Box<dyn Scanner>>,
    /// A scanner for an input that the user says is in this form.
    pub open: fn(&mut Lines, Given) -> Result<Box<dyn Scanner>>,
}

/// What the user has said beside the input.
#[derive(Clone, Copy, Default)]
pub(super) struct Given<'a> {
    pub goal: Option<&'a GoalText>,
    /// The goal suits only blocks.
    pub expects_blocks: bool,
    /// The goal does not suit the tiles 1, 2, 3, ...
    pub suits_no_numbers: bool,
    pub label_goal: Option<&'a LabelGoal>,
}

pub(super) trait Scanner: Send {
    /// Takes the next puzzle off the front of the lines.
    fn scan(&mut self, lines: &mut Lines, hints: Hints) -> Option<Scanned>;

    /// The form that it reads.
    fn format(&self) -> &'static Format;
}

/// One puzzle, as far as its input alone can tell it.
pub(super) enum Scanned {
    Tiles(Found),
    /// Blocks, whose goal may yet be replaced.
    Blocks(RawPuzzle),
    /// Blocks that took up the whole input, with the given goal already in place.
    Whole(Result<BlockPuzzle>),
    /// Tiles with labels, unless the usual reading is valid.
    Labelled {
        text: Box<LabelText>,
        usual: Box<Scanned>,
        /// The input says that it holds tiles, so even valid blocks give way.
        says_tiles: bool,
    },
}

impl Scanned {
    pub fn or_labelled(self, text: LabelText, says_tiles: bool) -> Self {
        Self::Labelled { text: text.into(), usual: self.into(), says_tiles }
    }

    /// The usual reading alone.
    pub fn unlabelled(self) -> Self {
        if let Self::Labelled { usual, .. } = self { *usual } else { self }
    }

    /// The same, read from a part of an input that ends at this byte.
    pub fn ending_at(self, end: u64) -> Self {
        match self {
            Self::Tiles(found) => Self::Tiles(Found { end, ..found }),
            Self::Blocks(raw) => Self::Blocks(RawPuzzle { end, ..raw }),
            other => other,
        }
    }
}
