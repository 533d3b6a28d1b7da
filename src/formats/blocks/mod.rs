//! The grammar of trays of blocks, which the forms share.
//!
//! Text becomes rows (`drawing`), and those a puzzle that is not yet checked (`raw`). Every puzzle then goes through
//! the `builder`, which refuses blocks that overlap, are split or do not fit.

pub(super) mod builder;
mod classics;
pub(super) mod drawing;
mod goal_text;
mod position;
mod raw;
mod resemblance;
pub(super) mod rush;
pub(super) mod sketch;
mod text;

pub(crate) use classics::{classic, classic_names};
pub(crate) use goal_text::GoalText;
pub(super) use position::Position;
pub(super) use raw::RawPuzzle;
pub(super) use resemblance::{LineKind, is_drawing, line_kind, resembles_goal};
pub(super) use rush::is_rush_line;
pub(super) use text::{TextForm, first_puzzle, only_puzzle};
