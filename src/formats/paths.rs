//! Tells a mistyped file name from a board that is typed in place.

use std::ffi::OsStr;
use std::path::Path;

use super::blocks::is_drawing;
use super::tiles::{resembles_board, resembles_labels};

/// Whether an argument that names no file was meant to: it is one line, with no board in it.
pub(super) fn looks_like_path(text: &str) -> bool {
    is_no_drawing_or_numbers(text) && (names_a_file_type(text) || !resembles_labels(text))
}

/// Whether an argument that names no file can only be a board of labels. Beside a goal of labels, so is a
/// mistyped one.
pub(super) fn is_board_of_labels(text: &str, goal_has_labels: bool) -> bool {
    let is_meant = goal_has_labels && text.contains(['/', ' ', ',']) || resembles_labels(text);
    is_meant && is_no_drawing_or_numbers(text) && !names_a_file_type(text)
}

/// Whether an argument is mostly short cells, or rows of about one length, even if it makes no valid board.
pub(super) fn has_shape_of_board(text: &str) -> bool {
    let words: Vec<&str> =
        text.split([' ', ',', ';', '|', '/', '-']).filter(|word| !word.is_empty()).collect();
    let short = words.iter().filter(|word| word.chars().count() <= 2).count();
    let widths: Vec<usize> =
        text.split(['/', '|']).map(|row| row.split_whitespace().count().max(1)).collect();
    let lengths: Vec<usize> = text.split(['/', '|']).map(|row| row.chars().count()).collect();
    let is_even = |counts: &[usize], slack| {
        counts.len() > 1 && counts.iter().all(|&count| count > 1 && count.abs_diff(counts[0]) <= slack)
    };
    let is_packed = match text.contains(char::is_lowercase) {
        true => {
            is_even(&lengths, 0)
                && (text.contains(['_', '#']) || text.matches('.').count() > 1 || text.ends_with('.'))
        }
        false => is_even(&lengths, 1),
    };
    is_packed
        || !names_a_file_type(text)
            && (words.len() >= 4 && 4 * short >= 3 * words.len() || is_even(&widths, 1))
}

fn has_extension(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
    extension.len() > 1 && extension.chars().all(|letter| letter.is_ascii_alphabetic())
}

/// `GAM/YAE/S.ER` ends in no file type.
fn names_a_file_type(text: &str) -> bool {
    has_extension(text) && text.contains(char::is_lowercase)
}

fn is_no_drawing_or_numbers(text: &str) -> bool {
    let has_word = text.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    !text.contains(['\n', '{'])
        && !is_drawing(text)
        && (has_extension(text) || has_word && !resembles_board(text))
}

/// Whether it is a name such as `my_boards`, which is a 3x3 of distinct letters too. `abcd_fgeh` is no name.
pub(super) fn is_snake_case(text: &str) -> bool {
    let is_late = |letter: u8| letter.is_ascii_lowercase() && usize::from(letter - b'a') >= text.len();
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && text.bytes().any(is_late)
        && is_no_drawing_or_numbers(text)
}
