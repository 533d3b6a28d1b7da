//! What the words before a board say about it.

pub(crate) use crate::formats::roles::{Role, is_name, names_pair, role, words};
use crate::grid::Size;
use crate::tiles::Goal;

/// Whether the label can only number a row of a grid, or a board on one line.
pub(super) fn numbers_a_row(label: &str) -> bool {
    words(label).iter().all(|word| word == "row" || word == "r")
}

pub(super) fn announces_size(label: &str) -> bool {
    let words = words(label);
    words.last().is_some_and(|word| ["size", "n", "dimension", "dimensions", "side"].contains(&word.as_str()))
}

/// Reads `3x4` or `3 x 4`.
pub(super) fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X'])?;
    // `1 x 3` may be a row with a blank, and `4x5` a packed one: the rows below decide.
    let sides = (first.trim().parse().ok()?, second.trim().parse().ok()?);
    (sides.0 > 1 && sides.1 > 1).then_some(sides)
}

/// The size in a game id, `WIDTHxHEIGHT:`.
pub(super) fn game_size(label: &str) -> Option<crate::error::Result<Size>> {
    dimensions(label).map(|(width, height)| Size::new(height, width))
}

/// The goal that a name such as `spiral` stands for.
pub(crate) fn named_goal(text: &str) -> Option<Goal> {
    let text = text.trim().trim_matches(['"', '\'']);
    let name = if text.eq_ignore_ascii_case("snail") { "spiral" } else { text };
    Goal::NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, goal)| goal)
}
