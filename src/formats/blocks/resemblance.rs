//! Tells text that was meant as blocks, even if it is mistyped, from tile boards, titles and file names.

use super::drawing::{Row, is_spaced};
use super::raw::RawPuzzle;
use super::rush::is_rush_line;
use super::text::{Token, tokens};
use crate::text::Line;

/// What one line suggests about the input that it is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineKind {
    /// An empty line or a comment.
    Empty,
    /// A setting that only blocks have.
    BlockSetting,
    /// `start:` or `goal:`, which tiles have too.
    Label {
        has_rows: bool,
    },
    /// A row with a space or a block in it.
    Drawn,
    Other,
}

pub(crate) fn line_kind(line: &Line) -> LineKind {
    let tokens = tokens(line);
    let is_sure = |token: &Token| {
        matches!(token, Token::Setting(label, value)
            if value.eq_ignore_ascii_case("lengthwise") || label == "rule" && value.starts_with("gate ") || label == "version" && value.parse::<u64>().is_ok())
    };
    let is_drawn = |row: &Row| {
        let mut cells = row.cells(is_spaced(std::slice::from_ref(row))).map(|(cell, _)| cell);
        cells.any(|cell| cell == ".")
            || !row.text.contains(char::is_lowercase) && row.text.contains(char::is_uppercase)
    };
    if tokens.iter().all(|token| matches!(token, Token::Gap)) {
        LineKind::Empty
    } else if tokens.iter().any(is_sure) {
        LineKind::BlockSetting
    } else if tokens.iter().any(|token| matches!(token, Token::Start | Token::Goal)) {
        LineKind::Label { has_rows: tokens.iter().any(|token| matches!(token, Token::Row(_))) }
    } else if tokens.iter().any(|token| matches!(token, Token::Row(row) if is_drawn(row))) {
        LineKind::Drawn
    } else {
        LineKind::Other
    }
}

impl RawPuzzle {
    /// Whether this, if it is no valid tile puzzle, is better judged as blocks.
    /// Without a label or another reason to expect blocks, it must be a valid start.
    pub fn resembles_blocks(&self, is_expected: bool) -> bool {
        let spaced = is_spaced(&self.start);
        let cells = || self.start.iter().flat_map(|row| row.cells(spaced)).map(|(cell, _)| cell);
        // Brackets are those of a list, unless each closes within its cell, as round the name `[a]`.
        let is_code = |cell: &str| {
            cell.contains([',', '|'])
                || cell.matches(['[', '(', '{']).count() != cell.matches([']', ')', '}']).count()
        };
        let has_brackets = cells().any(|cell| cell.contains(['[', '(', '{']));
        if has_brackets && (cells().any(is_code) || self.tray().is_err())
            || cells().any(|cell| cell.contains([',', '|']))
        {
            return false;
        }
        if is_expected
            && cells().filter(|&cell| cell == "0").count() > 1
            && let Some(dotted) = self.with_zeros_as_spaces()
            && dotted.tray().is_ok_and(|builder| builder.tray().shapes.iter().any(|shape| shape.area() > 1))
            && (!dotted.has_goal() || dotted.puzzle().is_ok())
        {
            return true;
        }
        let spaces = cells().filter(|&cell| cell == ".").count();
        let names = cells().filter(|cell| !matches!(*cell, "." | "#" | "_")).count();
        let is_lettered = 2 * cells().filter(|cell| cell.starts_with(char::is_alphabetic)).count() > names;
        let is_lettered = is_lettered || names > 0 && !cells().any(|cell| cell.contains(char::is_numeric));
        let is_valid = || spaces > 0 && self.tray().is_ok();
        match is_expected {
            true => {
                is_lettered || spaces > 1 || is_valid() && self.goal.iter().all(|row| !row.text.contains('*'))
            }
            false => (is_lettered || spaces > 1) && self.start.len() > 1 && is_valid(),
        }
    }
}

/// Whether an argument that names no file is a tray or a goal typed in place.
pub(crate) fn is_drawing(text: &str) -> bool {
    let rows: Vec<&str> = text.trim().split('/').collect();
    let has_lowercase = text.contains(char::is_lowercase);
    let is_grid = match rows.as_slice() {
        [row] => !has_lowercase && (row.starts_with('.') || row.ends_with('.') || row.contains("..")),
        _ => {
            text.contains(['.', '?']) && (!has_lowercase || rows.iter().all(|row| row.len() == rows[0].len()))
        }
    };
    let lower = text.to_lowercase();
    is_grid || lower.contains("start:") || lower.contains("goal:") || is_rush_line(text)
}

/// Whether a goal that suits no tiles could be one for blocks.
pub(crate) fn resembles_goal(text: &str) -> bool {
    let dots = text.matches('.').count();
    let has_name = text.contains(char::is_uppercase) && text.trim().contains(['/', '\n']);
    !text.contains(['=', '[', '('])
        && (dots > 1 || text.contains('?') || has_name || dots == 1 && is_drawing(text))
}
