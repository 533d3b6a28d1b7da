//! The text form of blocks. Its labels are those of tiles too, so most of this file tells the two apart.

use super::json::Json;
use super::rush::Rush;
use super::table::Table;
use crate::formats::blocks::drawing::Row;
use crate::formats::blocks::{LineKind, RawPuzzle, TextForm, first_puzzle, is_rush_line, line_kind};
use crate::formats::scanner::{Format, Given, Reading, Scanned, Scanner};
use crate::formats::tiles::{BoardText, Hints, LabelText, Plain, resembles_board};
use crate::text::{Lines, Source, Wait};

pub(super) static FORMAT: Format = Format {
    names: &["blocks"],
    title: "the text form of blocks",
    holds_tiles: false,
    reading: Reading::Streamed { recognise, open: |_, _| Ok(Box::new(TextForm::default())) },
};

impl Scanner for TextForm {
    fn scan(&mut self, lines: &mut Lines, _: Hints) -> Option<Scanned> {
        let raw = self.next(lines)?;
        if raw.has_rule() || raw.fault.is_some() {
            return Some(Scanned::Blocks(raw));
        }
        let board = |rows: &[Row]| BoardText {
            text: rows.iter().flat_map(|row| [&row.text, "\n"]).collect(),
            line: rows.first().map_or(raw.line, |row| row.position.line),
        };
        let text = LabelText {
            size: raw.size,
            start: board(&raw.start),
            goal: board(&raw.goal),
            ..LabelText::default()
        };
        Some(Scanned::Blocks(raw).or_labelled(text, false))
    }

    fn format(&self) -> &'static Format {
        &FORMAT
    }
}

/// How far down the first tray may start, and how much is read from there to judge it.
const MAX_TITLE_LINES: usize = 257;
const MAX_TITLE_BYTES: u64 = 1 << 20;
const SAMPLE_LINES: usize = 600;
const SAMPLE_BYTES: usize = 2 << 20;
/// How many titles that look like rows are tried as the start of a tray.
const MAX_SAMPLES: usize = 4;

/// Reads down past the titles to the first tray or board. Rush Hour's lines are met on the same way down.
pub(super) fn recognise(lines: &mut Lines, given: Given) -> Option<Box<dyn Scanner>> {
    // A tray inside JSON is that form's to read.
    if Json::recognises(lines) {
        return None;
    }
    let mut samples = 0;
    for index in 0..MAX_TITLE_LINES {
        let line = lines.peek(index, Wait::Forever).filter(|line| line.end < MAX_TITLE_BYTES)?;
        let (kind, is_board) = (line_kind(line), resembles_board(&line.text));
        let (is_labelled, has_rows) = match kind {
            LineKind::Empty if is_board && !line.text.contains(char::is_alphabetic) => return None,
            LineKind::Empty => continue,
            LineKind::BlockSetting => return Some(Box::new(TextForm::default())),
            _ if is_rush_line(&line.text) => return Some(Box::new(Rush)),
            LineKind::Label { has_rows } => (true, has_rows),
            _ if !is_board && Table::is_header(&line.text) => return None,
            LineKind::Other if !given.expects_blocks && is_board => return None,
            LineKind::Other if !given.expects_blocks => continue,
            _ => (false, true),
        };
        if is_labelled || samples < MAX_SAMPLES {
            samples += 1;
            let sample = sample(lines, index, has_rows);
            let is_like = |raw: RawPuzzle| raw.resembles_blocks(is_labelled || given.expects_blocks);
            if first_puzzle(&sample).is_some_and(is_like) && !is_tiles(&sample) {
                return Some(Box::new(TextForm::default()));
            }
        }
        if is_labelled || is_board && kind != LineKind::Drawn || is_board && line_has_digit(lines, index) {
            return None;
        }
    }
    None
}

fn line_has_digit(lines: &mut Lines, index: usize) -> bool {
    lines.peek(index, Wait::Never).is_some_and(|line| line.text.contains(char::is_numeric))
}

/// The lines from `first` on that have arrived, and at least one row.
fn sample(lines: &mut Lines, first: usize, mut has_rows: bool) -> String {
    let mut text = String::new();
    for index in first..first + SAMPLE_LINES {
        let wait = if has_rows { Wait::Briefly } else { Wait::Forever };
        let Some(line) = lines.peek(index, wait).filter(|_| text.len() < SAMPLE_BYTES) else { break };
        has_rows |= index > first && !line.text.trim().is_empty();
        text.extend([&line.text, "\n"]);
    }
    text
}

/// Whether the text opens with a valid puzzle of tiles.
fn is_tiles(text: &str) -> bool {
    let (lines, hints) =
        (&mut Lines::new(Source::text(text, None)), Hints { any_shape: true, ..Hints::default() });
    let first = match Table::recognise(lines) {
        Some(mut table) => table.scan(lines, hints),
        None => Plain::new(None).scan(lines, hints),
    };
    matches!(first, Some(Scanned::Tiles(found)) if found.start.is_ok() && found.goal.as_ref().is_none_or(Result::is_ok))
}
