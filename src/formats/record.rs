//! A puzzle whose parts come in named fields, from a table or from JSON.

use super::blocks::drawing::Row as DrawnRow;
use super::blocks::{Position, RawPuzzle, is_rush_line, rush};
use super::roles::{Role, role, words};
use super::scanner::Scanned;
use super::tiles::label::named_goal;
use super::tiles::row::Row;
use super::tiles::syntax::normalise;
use super::tiles::{BoardText, Found, Hints, LabelText, board, fast, goal, is_fragment, resembles_board};
use crate::error::Result;
use crate::grid::Size;
use crate::text::quoted;
use crate::tiles::Goal;

/// The names of each field, in order of preference.
pub(super) const START_NAMES: [&str; 14] = [
    "tiles",
    "board",
    "start",
    "startstate",
    "startboard",
    "initial",
    "initialstate",
    "initialboard",
    "scramble",
    "state",
    "puzzle",
    "grid",
    "position",
    "configuration",
];
pub(super) const GOAL_NAMES: [&str; 6] =
    ["goal", "goalstate", "goalboard", "goaltiles", "target", "targetstate"];
pub(super) const ID_NAMES: [&str; 3] = ["id", "puzzleid", "boardid"];
pub(super) const SIZE_NAMES: [&str; 2] = ["size", "boardsize"];
pub(super) const ROWS_NAMES: [&str; 4] = ["rows", "height", "nrows", "numrows"];
pub(super) const COLS_NAMES: [&str; 6] = ["cols", "columns", "width", "ncols", "numcols", "numcolumns"];
/// Our own results have these. They may look like boards, and change no puzzle.
const RESULT_NAMES: [&str; 6] = ["moves", "bestmoves", "path", "solutions", "tables", "options"];

/// Whether a field under any other of the goal's labels is the goal. `end` may as well hold a time.
pub(super) fn is_goal(name: &str, text: &str, start: &str) -> bool {
    let is_like_start = text.len() == start.len() || text.contains([',', ' ']) && !text.contains(':');
    (holds_board(text, start)
        || named_goal(text).is_some()
        || text.len() > 8 && is_like_start && resembles_board(text) && !is_fragment(text))
        && role(name, true) == Role::Goal
}

/// The notice for a field that is not read, if it could change the puzzle.
pub(super) fn unread(name: &str, text: &str, start: &str) -> Option<String> {
    (text != start && holds_board(text, start) && !RESULT_NAMES.contains(&key(name).as_str())).then(|| {
        format!("{} holds a board, but was not read; if that is the goal, name it `goal`", quoted(name))
    })
}

/// Whether a text has the start's tiles, once or several times over, or is a pattern or a goal of blocks.
fn holds_board(text: &str, start: &str) -> bool {
    let has_digits = start.contains(|letter: char| letter.is_ascii_digit() && letter != '0');
    let is_tile =
        |byte: &u8| if has_digits { matches!(byte, b'1'..=b'9') } else { byte.is_ascii_alphabetic() };
    let (ours, theirs) = (start.bytes().filter(is_tile), text.bytes().filter(is_tile));
    let (tiles, count) = (ours.clone().count(), theirs.clone().count());
    if tiles < 5 || count == 0 || count % tiles != 0 {
        let is_drawn =
            text.contains('/') && text.contains("..") && start.contains('/') && text.len() == start.len();
        return is_drawn || count > 0 && text.matches('*').count() > 2;
    }
    let mut balance = [0_isize; 128];
    ours.for_each(|byte| balance[usize::from(byte)] += (count / tiles) as isize);
    theirs.for_each(|byte| balance[usize::from(byte)] -= 1);
    balance.iter().all(|&left| left == 0)
}

/// A name without its case, spaces, punctuation and remark in brackets.
pub(super) fn key(name: &str) -> String {
    words(name.split(['(', '[']).next().unwrap_or(name)).concat()
}

#[derive(Default)]
pub(super) struct Fields<'a> {
    pub id: &'a str,
    pub start: &'a str,
    pub goal: &'a str,
    pub size: &'a str,
    /// The rows and the columns. They may as well be a picture's, so they hold only where they fit.
    pub sides: [Option<usize>; 2],
    pub kind: &'a str,
    pub rule: &'a str,
}

impl Fields<'_> {
    /// The tiles in these fields, unless they say that they hold blocks, or look more like blocks.
    pub fn read(&self, line: usize, end: u64, hints: Hints) -> Scanned {
        let found = self.tiles_on_sides(line, hints);
        let id = (!self.id.is_empty()).then(|| self.id.to_owned());
        let says_blocks = self.kind.eq_ignore_ascii_case("blocks");
        if says_blocks || found.start.is_err() {
            let raw = self.blocks(line);
            if says_blocks || is_rush_line(self.start) || raw.resembles_blocks(!self.goal.is_empty()) {
                return Scanned::Blocks(RawPuzzle { id, line, end, ..raw });
            }
        }
        Scanned::Tiles(Found { id, line: Some(line), end, ..found })
    }

    /// Lets a reading of these fields give way to labelled tiles, if it found no numbered ones.
    pub fn or_labelled(&self, scanned: Scanned, line: usize) -> Scanned {
        let is_numbered = matches!(&scanned, Scanned::Tiles(found) if found.start.is_ok());
        let says_blocks = || {
            self.kind.eq_ignore_ascii_case("blocks")
                || self.rule.eq_ignore_ascii_case("lengthwise")
                || self.rule.starts_with("gate ")
        };
        if is_numbered || self.start.is_empty() || says_blocks() {
            return scanned;
        }
        let Ok(size) = self.size(line) else { return scanned };
        let size = size.or_else(|| Size::new(self.sides[0]?, self.sides[1]?).ok());
        // A quote guards a cell from a spreadsheet.
        let [start, goal] =
            [self.start, self.goal].map(|field| BoardText::new(field.trim_start_matches('\''), line));
        let id = (!self.id.is_empty()).then(|| self.id.to_owned());
        scanned.or_labelled(
            LabelText { id, size, start, goal, needs_blocks: false },
            self.kind.eq_ignore_ascii_case("tiles"),
        )
    }

    /// Columns count from the start of a field.
    fn blocks(&self, line: usize) -> RawPuzzle {
        let rows = |field: &str| -> Vec<DrawnRow> {
            // A quote guards a cell from a spreadsheet, and JSON may give the rows as a list.
            let field = field.trim_start_matches('\'');
            let listed = field.strip_prefix("[\"").and_then(|inside| inside.strip_suffix("\"]"));
            let field = listed.unwrap_or(field).replace("\",\"", "/").replace('\n', "/");
            DrawnRow::split(&field, Position { line, column: 1 }).take(Size::MAX_SIDE + 1).collect()
        };
        let (start, goal) = (rows(self.start), rows(self.goal));
        match start.as_slice() {
            [board] if goal.is_empty() && rush::is_board(&board.text) => {
                rush::puzzle(rush::rows_of(board), None)
            }
            _ => {
                let size = self.size.trim_matches(['[', ']']).replace(',', "x").parse().ok();
                let mut raw = RawPuzzle { start, goal, size, ..RawPuzzle::default() };
                raw.set_rule(self.rule, line);
                raw
            }
        }
    }

    fn tiles_on_sides(&self, line: usize, hints: Hints) -> Found {
        let read = |hints| self.tiles(line, hints).unwrap_or_else(Found::failure);
        let cells = || Some(read(Hints { any_shape: true, ..hints }).start.ok()?.size().cells());
        let sides = match self.sides {
            [None, None] => return read(hints),
            [Some(rows), Some(cols)] => Some((rows, cols)),
            [Some(rows), None] => cells().and_then(|cells| Some((rows, cells.checked_div(rows)?))),
            [None, Some(cols)] => cells().and_then(|cells| Some((cells.checked_div(cols)?, cols))),
        };
        let size = sides.and_then(|(rows, cols)| Size::new(rows, cols).ok());
        let shaped = read(Hints { size: hints.size.or(size), ..hints });
        let mut found = if shaped.start.is_ok() {
            shaped
        } else {
            Some(read(hints)).filter(|free| free.start.is_ok()).unwrap_or(shaped)
        };
        if let Some(board) = found.start.as_ref().ok().filter(|board| Some(board.size()) != size) {
            found.notices.push(format!(
                "the fields for rows and columns were ignored, since the board is {}",
                board.size()
            ));
        }
        found
    }

    fn tiles(&self, line: usize, mut hints: Hints) -> Result<Found> {
        hints.size = self.size(line)?.or(hints.size);
        let mut found = board::read(self.start, line, hints);
        if self.goal.is_empty() {
            return Ok(found);
        }
        let like = found.start.as_ref().ok().map(|start| start.size());
        let goal = match fast::board(self.goal, Hints { like, ..hints }) {
            Some(board) => Ok(board.into()),
            None => goal::read(self.goal, line, Hints { like, ..hints }),
        };
        if let (None, Ok(Some(size))) = (like, goal.as_ref().map(Goal::size)) {
            found = board::read(self.start, line, Hints { like: Some(size), ..hints });
        }
        Ok(Found { goal: Some(goal.map_err(|error| error.about("in the goal"))), ..found })
    }

    /// `3x4`, `[3, 4]`, a side, or the number of cells or tiles.
    fn size(&self, line: usize) -> Result<Option<Size>> {
        if self.size.is_empty() {
            return Ok(None);
        }
        let text = normalise(self.size);
        let numbers: Option<Vec<usize>> =
            Row::new(&text, line, 0).words().map(|cell| cell.number()).collect();
        let cells = || Row::new(&normalise(self.start), line, 0).width();
        match numbers.as_deref() {
            Some(&[rows, cols]) => Size::new(rows, cols).map(Some),
            Some(&[number]) if number > 4 && [number, number.saturating_add(1)].contains(&cells()) => {
                Ok(None)
            }
            Some(&[side]) => Size::new(side, side).map(Some),
            _ => text.parse().map(Some),
        }
    }
}
