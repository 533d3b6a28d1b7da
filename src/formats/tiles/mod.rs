//! The grammar of tile boards as people write them, which the forms share.
//!
//! A line is normalised (`syntax`), split into cells (`row`) and classed as a title, a size or a row (`item`).
//! One row (`flat`) or several (`grid`) make a board, and `extent` decides how many. `plain` walks through a whole
//! input of free text, and `board` reads the one board of a field. Tiles with labels of the user's own have a
//! smaller grammar: `label_text` finds a start and a goal, and `label_grid` reads their cells.

pub(super) mod board;
pub(super) mod cell;
mod check;
mod extent;
pub(super) mod fast;
pub(super) mod flat;
mod found;
pub(super) mod goal;
mod grid;
mod header;
mod item;
mod items;
pub(super) mod label;
mod label_grid;
mod label_text;
mod plain;
pub(super) mod row;
mod side_by_side;
pub(super) mod syntax;

pub(super) use extent::Layout;
pub(super) use found::{Found, Hints};
pub(super) use item::{is_fragment, resembles_board};
pub(super) use label_grid::{FIXED, Hash, LabelGrid};
pub(super) use label_text::{BoardText, LabelText, resembles_labels};
pub(super) use plain::Plain;
