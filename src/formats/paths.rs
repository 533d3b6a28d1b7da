//! Tells a mistyped file name from a board that is typed in place.

use std::ffi::OsStr;
use std::path::Path;

use super::blocks::is_drawing;
use super::tiles::{resembles_board, resembles_labels};

/// Whether an argument that names no file was meant to: it is one line, with no board in it.
pub(super) fn looks_like_path(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
    let has_extension = extension.len() > 1 && extension.chars().all(|letter| letter.is_ascii_alphabetic());
    let has_word = text.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    !text.contains(['\n', '{'])
        && !is_drawing(text)
        && (has_extension || (has_word && !resembles_board(text)))
        && (has_extension && text.contains(char::is_lowercase) || !resembles_labels(text))
}
