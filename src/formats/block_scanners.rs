//! Tells an input of blocks from one of tiles, and scans it.

use super::Form;
use super::blocks::{
    GoalText, Layout, Sign, Sketch, TextForm, first_sketch, is_rush_line, next_rush, read_berkeley, sign,
};
use super::form::{Scanned, Scanner};
use super::reader::Scan;
use super::tiles::{Found, Hints, Table, resembles_board};
use crate::blocks::BlockPuzzle;
use crate::error::Result;
use crate::text::{Lines, Patience, Source};

/// How far down the first tray may start, and how much is read from there to judge it.
const MAX_TITLE_LINES: usize = 257;
const MAX_TITLE_BYTES: u64 = 1 << 20;
const SAMPLE_LINES: usize = 600;
const SAMPLE_BYTES: usize = 2 << 20;
/// Titles can look like rows, but each costs a sample.
const MAX_SAMPLES: usize = 4;

/// The form of blocks that the input is in, if any. It waits no longer for a tile board than that board's reader would.
pub(super) fn recognise(lines: &mut Lines, has_block_goal: bool) -> Option<Form> {
    let mut samples = 0;
    for index in 0..MAX_TITLE_LINES {
        let line = lines.peek(index, Patience::Forever).filter(|line| line.end < MAX_TITLE_BYTES)?;
        let (sign, is_board) = (sign(line), resembles_board(&line.text));
        let (is_labelled, has_rows) = match sign {
            Sign::Silent if is_board && !line.text.contains(char::is_alphabetic) => return None,
            Sign::Silent => continue,
            Sign::Sure => return Some(Form::Blocks),
            _ if is_rush_line(&line.text) => return Some(Form::Rush),
            Sign::Label { has_rows } => (true, has_rows),
            _ if !is_board && Table::is_header(&line.text) => return None,
            Sign::Other if !has_block_goal && is_board => return None,
            Sign::Other if !has_block_goal => continue,
            _ => (false, true),
        };
        if is_labelled || samples < MAX_SAMPLES {
            samples += 1;
            let sample = sample(lines, index, has_rows);
            let is_like = |sketch: Sketch| sketch.resembles_blocks(is_labelled || has_block_goal);
            if first_sketch(&sample).is_some_and(is_like) && !is_tiles(&sample) {
                return Some(Form::Blocks);
            }
        }
        if is_labelled || is_board && sign != Sign::Drawn || is_board && line_has_digit(lines, index) {
            return None;
        }
    }
    None
}

fn line_has_digit(lines: &mut Lines, index: usize) -> bool {
    lines.peek(index, Patience::None).is_some_and(|line| line.text.contains(char::is_numeric))
}

/// The lines from `first` on that have arrived, and at least one row.
fn sample(lines: &mut Lines, first: usize, mut has_rows: bool) -> String {
    let mut text = String::new();
    for index in first..first + SAMPLE_LINES {
        let patience = if has_rows { Patience::Moment } else { Patience::Forever };
        let Some(line) = lines.peek(index, patience).filter(|_| text.len() < SAMPLE_BYTES) else { break };
        has_rows |= index > first && !line.text.trim().is_empty();
        text.extend([&line.text, "\n"]);
    }
    text
}

fn is_tiles(text: &str) -> bool {
    let first = Scan::tiles(Source::bytes(text, None), Hints { any_shape: true, ..Hints::default() }).next();
    first.is_some_and(|found| found.start.is_ok() && found.goal.is_none_or(|goal| goal.is_ok()))
}

/// A record of a table or of JSON that holds blocks, or else the tiles that were found in it.
pub(super) fn from_record(mut found: Found) -> Scanned {
    let Some(fields) = found.unread.take() else { return Scanned::Tiles(found) };
    let mut sketch =
        Sketch::from_fields(&fields.start, &fields.goal, &fields.size, &fields.rule, found.line.unwrap_or(1));
    if !fields.is_blocks && !is_rush_line(&fields.start) && !sketch.resembles_blocks(!fields.goal.is_empty())
    {
        return Scanned::Tiles(found);
    }
    (sketch.id, sketch.end) = (found.id, found.end);
    Scanned::Blocks(sketch)
}

impl Scanner for TextForm {
    fn scan(&mut self, lines: &mut Lines, _: Hints) -> Option<(Form, Scanned)> {
        Some((Form::Blocks, Scanned::Blocks(self.next(lines)?)))
    }
}

pub(super) struct Rush;

impl Scanner for Rush {
    fn scan(&mut self, lines: &mut Lines, _: Hints) -> Option<(Form, Scanned)> {
        Some((Form::Rush, Scanned::Blocks(next_rush(lines)?)))
    }
}

/// The one puzzle of a Berkeley tray, until it is taken.
pub(super) struct Berkeley(Form, Option<Result<BlockPuzzle>>);

impl Berkeley {
    pub fn read(form: Form, lines: &mut Lines, goal: Option<&GoalText>) -> Self {
        let layout = match form {
            Form::BerkeleyCorners => Some(Layout::Corners),
            Form::BerkeleySize => Some(Layout::Size),
            _ => None,
        };
        Self(form, Some(read_berkeley(lines, goal, layout)))
    }
}

impl Scanner for Berkeley {
    fn scan(&mut self, _: &mut Lines, _: Hints) -> Option<(Form, Scanned)> {
        Some((self.0, Scanned::Whole(self.1.take()?)))
    }
}
