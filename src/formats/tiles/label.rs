//! What the words before a board say about it.

use crate::grid::Size;
use crate::tiles::Goal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unstated,
    Start,
    Goal,
}

const START_WORDS: [&str; 8] =
    ["start", "starting", "initial", "init", "begin", "source", "scrambled", "from"];
const GOAL_WORDS: [&str; 2] = ["goal", "target"];
/// These mean a goal only among [`FILLERS`]: "Final exam" is a title.
const WEAK_GOAL_WORDS: [&str; 6] = ["final", "end", "solved", "desired", "finish", "to"];
const FILLERS: [&str; 22] = [
    "the",
    "is",
    "a",
    "state",
    "board",
    "tiles",
    "puzzle",
    "grid",
    "position",
    "configuration",
    "config",
    "node",
    "matrix",
    "layout",
    "let",
    "const",
    "var",
    "int",
    "self",
    "list",
    "array",
    "input",
];

/// The lower-case words of a label, whether it is prose, `snake_case` or `camelCase`.
pub(crate) fn words(label: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower = false;
    for letter in label.chars().take(200) {
        if after_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = letter.is_lowercase();
        spaced.extend(letter.to_lowercase());
    }
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// Whether the label announces a start or a goal. `has_colon` says that `:` or `=` ties it to a board.
pub(super) fn role(label: &str, has_colon: bool) -> Role {
    let mut words = words(label);
    let names_both =
        words.len() > 1 && words.contains(&"tiles".to_owned()) && words.contains(&"id".to_owned());
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    // In "Solve this to reach the goal:" the board below is the start.
    let is_task = has(&["solve", "reach", "reaches", "from", "get", "with", "for"]);
    let alone = words.len() == 1;
    let goal = has(&GOAL_WORDS) && (alone || has_colon && !is_task) || has(&WEAK_GOAL_WORDS) && alone;
    match (has(&START_WORDS), goal) {
        _ if names_both => Role::Unstated,
        (true, false) if alone || has_colon => Role::Start,
        (false, true) => Role::Goal,
        _ => Role::Unstated,
    }
}

/// Whether a title names a start and then a goal, and little else.
pub(super) fn names_pair(title: &str) -> bool {
    let mut words = words(title);
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    matches!(&words[..], [start, goal] | [start, goal, _]
        if START_WORDS.contains(&start.as_str()) && GOAL_WORDS.iter().chain(&WEAK_GOAL_WORDS).any(|word| word == goal))
}

/// Whether the label tells one board from another, as `easy` and `Puzzle 2` do and `Board` does not.
pub(super) fn is_name(label: &str) -> bool {
    let telling = |word: &String| !FILLERS.contains(&word.as_str());
    role(label, true) == Role::Unstated
        && (label.contains(char::is_numeric) || words(label).iter().any(telling))
}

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
