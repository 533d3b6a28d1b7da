//! The text form: `start:` and `goal:` grids, and settings such as `rule: lengthwise`.

use std::collections::VecDeque;

use super::Sketch;
use super::builder::Spot;
use super::drawing::Row;
use crate::blocks::write::VERSION;
use crate::error::Error;
use crate::grid::Size;
use crate::text::{Line, Lines, Patience, quoted};

/// One puzzle, with its comments, may span this many lines and bytes.
const MAX_LINES: usize = 100_000;
const MAX_BYTES: u64 = 32 << 20;

#[derive(Debug)]
pub(super) enum Piece {
    Gap,
    Start,
    Goal,
    Setting(String, String),
    Row(Row),
}

/// What a line holds, in order. A comment holds nothing.
pub(super) fn pieces(line: &Line) -> Vec<Piece> {
    if line.text.trim().is_empty() {
        return vec![Piece::Gap];
    }
    let mut rest = line.text.split(';').next().unwrap_or_default();
    if rest.trim_start().starts_with("```") {
        return Vec::new();
    }
    let (mut pieces, mut spot) = (Vec::new(), Spot { line: line.number, column: 1 });
    let mut label: Option<String> = None;
    while pieces.len() < 4 * Size::MAX_SIDE {
        let next = rest.split_once(':').map(|(before, after)| {
            let before = before.trim_end();
            let word = before.rsplit(|letter: char| letter.is_whitespace() || letter == '/').next();
            (before.split_at(before.len() - word.unwrap_or_default().len()), after)
        });
        let body = next.map_or(rest, |((body, _), _)| body);
        match label.as_deref() {
            Some("start") => pieces.push(Piece::Start),
            Some("goal") => pieces.push(Piece::Goal),
            _ => {}
        }
        match label.filter(|label| label != "start" && label != "goal") {
            Some(label) => {
                pieces.push(Piece::Setting(label, body.trim().trim_end_matches('/').trim().into()))
            }
            None => pieces.extend(Row::split(body, spot).take(Size::MAX_SIDE + 1).map(Piece::Row)),
        }
        let Some(((_, word), after)) = next else { break };
        spot.column += rest[..rest.len() - after.len()].chars().count();
        (label, rest) = (Some(word.to_lowercase()), after);
    }
    pieces
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// Rows before any label: a title, or a start that has none.
    Opening,
    Start,
    Goal,
}

#[derive(Default)]
pub(crate) struct TextForm {
    /// Each with its line.
    ahead: VecDeque<(Piece, usize)>,
    /// The line and the byte that reading has reached, and those at which the puzzle began.
    reached: (usize, u64),
    began: (usize, u64),
}

impl TextForm {
    pub fn next(&mut self, lines: &mut Lines) -> Option<Sketch> {
        self.began = self.reached;
        let (mut sketch, mut section) = (Sketch::default(), Section::Opening);
        let (mut has_start, mut has_goal) = (false, false);
        loop {
            let is_whole = !sketch.start.is_empty() && sketch.goal.len() == sketch.start.len();
            let is_bare = section == Section::Opening && !sketch.start.is_empty();
            let patience = if is_whole { Patience::Moment } else { Patience::Forever };
            let ends = match self.peek(0, lines, patience) {
                None => true,
                Some(Piece::Start) => has_start,
                Some(Piece::Goal) => has_goal,
                Some(Piece::Setting(..)) => has_start && self.leads_to_start(lines, patience),
                Some(Piece::Gap) if is_bare => matches!(self.peek(1, lines, patience), Some(Piece::Row(_))),
                Some(Piece::Gap) => is_whole && self.leads_to_start(lines, patience),
                Some(Piece::Row(_)) => false,
            };
            let Some((piece, line)) = (!ends).then(|| self.ahead.pop_front()).flatten() else { break };
            if sketch.line == 0 && !matches!(piece, Piece::Gap) {
                sketch.line = line;
            }
            match piece {
                Piece::Gap => {}
                Piece::Start => {
                    // Whatever stood above was a title.
                    sketch.start.clear();
                    (section, has_start, sketch.line) = (Section::Start, true, line);
                }
                Piece::Goal => {
                    has_start |= !sketch.start.is_empty();
                    (section, has_goal) = (Section::Goal, true);
                }
                Piece::Setting(label, value) => apply(&mut sketch, &label, &value, line),
                Piece::Row(row) if section == Section::Opening && is_remark(&row) => {}
                Piece::Row(row) => {
                    let rows = if section == Section::Goal { &mut sketch.goal } else { &mut sketch.start };
                    if rows.len() < Size::MAX_SIDE {
                        rows.push(row);
                    } else {
                        sketch.fail(row.spot.error(format!("a tray has at most {} rows", Size::MAX_SIDE)));
                    }
                }
            }
        }
        sketch.end = self.reached.1;
        (sketch.line > 0).then_some(sketch)
    }

    /// Whether the gaps and settings that come next stand above another tray, rather than end this one.
    fn leads_to_start(&mut self, lines: &mut Lines, patience: Patience) -> bool {
        let after_gap = matches!(self.ahead.front(), Some((Piece::Gap, _)));
        for index in 0..32 {
            match self.peek(index, lines, patience) {
                Some(Piece::Gap | Piece::Setting(..)) => {}
                Some(Piece::Start) => return true,
                Some(_) => return after_gap,
                None => break,
            }
        }
        false
    }

    fn peek(&mut self, index: usize, lines: &mut Lines, patience: Patience) -> Option<&Piece> {
        while self.ahead.len() <= index {
            let line = lines.take(patience)?;
            self.reached = (line.number, line.end);
            if line.number - self.began.0 > MAX_LINES || line.end - self.began.1 > MAX_BYTES {
                lines.fail(
                    Error::input("this is too long for a tray, so reading stops here").at_line(line.number),
                );
                return None;
            }
            for piece in pieces(&line) {
                if !matches!((&piece, self.ahead.back()), (Piece::Gap, Some((Piece::Gap, _)))) {
                    self.ahead.push_back((piece, line.number));
                }
            }
        }
        self.ahead.get(index).map(|(piece, _)| piece)
    }
}

/// Above the labels, `#` and words are a comment, as they are above a tile board.
fn is_remark(row: &Row) -> bool {
    row.text.starts_with("# ") && !row.text.contains(" .") && row.text.contains(char::is_lowercase)
}

fn apply(sketch: &mut Sketch, label: &str, value: &str, line: usize) {
    let fault = |cause: String| Error::input(cause).at_line(line);
    match label {
        "rule" => sketch.set_rule(value, line),
        "name" | "id" | "title" => sketch.id = Some(value.to_owned()).filter(|id| !id.is_empty()),
        "size" => match value.parse() {
            Ok(size) => sketch.size = Some(size),
            Err(error) => sketch.fail(Error::at_line(error, line)),
        },
        "version" => match value.parse::<u64>() {
            Ok(1..=VERSION) => {}
            Ok(newer @ 1..) => sketch.fail(fault(format!(
                "this is version {newer} of the text form, but this taquin reads only version {VERSION}: upgrade it"
            ))),
            _ => sketch.fail(fault(format!("{} is not a version: write {VERSION}", quoted(value)))),
        },
        _ => sketch.fail(fault(format!(
            "{} is not a label: use start, goal, rule, name, size or version, or put ; before a comment",
            quoted(label)
        ))),
    }
}
