//! Free text whose first puzzle has labelled tiles. It has no name of its own: it is a `grid`, or `lines`.

use super::{blocks, plain};
use crate::error::Error;
use crate::formats::labelled;
use crate::formats::scanner::{Format, Given, Scanned, Scanner};
use crate::formats::tiles::{
    BoardText, Found, Hash, Hints, LabelGrid, LabelText, Plain, fast, resembles_board,
};
use crate::puzzle::Puzzle;
use crate::text::{Lines, Source, Wait};

/// How many paragraphs of titles may stand above the first puzzle.
const MAX_TITLES: usize = 8;
/// How much is read to see whether the input is valid in another way.
const SAMPLE_LINES: usize = 1600;
const SAMPLE_BYTES: usize = 8 << 20;

pub(in crate::formats) struct Labelled {
    /// The user said that the input holds tiles.
    tiles_only: bool,
    expects_blocks: bool,
    /// A goal that came before any start holds for those below it.
    shared_goal: Option<BoardText>,
    has_begun: bool,
    is_one_line: bool,
}

impl Labelled {
    /// A scanner, if the first puzzle has labels, and is valid neither as numbered tiles nor as blocks.
    pub fn recognise(lines: &mut Lines, given: Given, hints: Hints, tiles_only: bool) -> Option<Self> {
        let first = lines.peek(0, Wait::Forever)?;
        if !given.suits_no_numbers
            && fast::board(&first.text, hints).is_some_and(|board| board.size().cells() > 4)
        {
            return None;
        }
        let patience = if given.suits_no_numbers { Wait::Briefly } else { Wait::Never };
        let (mut index, mut shared_goal) = (0, BoardText::default());
        for _ in 0..MAX_TITLES {
            let (mut text, next) = LabelText::peek(lines, index, patience, hints)?;
            if text.start.is_empty() {
                (index, shared_goal) = (next, text.goal);
                continue;
            } else if text.goal.is_empty() {
                text.goal = shared_goal.clone();
            }
            if labelled::read(&text, given.label_goal, hints).is_some() {
                let expects_blocks = given.expects_blocks;
                let scanner = Self {
                    tiles_only,
                    expects_blocks,
                    shared_goal: None,
                    has_begun: false,
                    is_one_line: false,
                };
                let usual = scanner
                    .as_usual(&sample(lines, next), 1, hints)
                    .filter(|usual| !loses_row(usual, &text, hints));
                return (!usual.is_some_and(|usual| is_valid(&usual, given))).then_some(scanner);
            } else if resembles_board(&text.start.text) || !text.goal.is_empty() {
                return None;
            }
            index = next;
        }
        None
    }

    /// The first puzzle of a text, read as numbered tiles or as blocks.
    fn as_usual(&self, text: &str, first_line: usize, hints: Hints) -> Option<Scanned> {
        let lines = &mut Lines::new(Source::text(text, None)).numbered_from(first_line);
        let given = Given { expects_blocks: self.expects_blocks, ..Given::default() };
        let blocks = (!self.tiles_only).then(|| blocks::recognise(lines, given)).flatten();
        Some(blocks.unwrap_or_else(|| Box::new(Plain::new(None))).scan(lines, hints)?.unlabelled())
    }
}

impl Scanner for Labelled {
    fn scan(&mut self, lines: &mut Lines, hints: Hints) -> Option<Scanned> {
        loop {
            let (mut text, count) = LabelText::peek(lines, 0, Wait::Briefly, hints)?;
            let taken: Vec<_> = (0..count).filter_map(|_| lines.take(Wait::Forever)).collect();
            let (first_line, end) = (taken.first()?.number, taken.last()?.end);
            let whole: String = taken.iter().flat_map(|line| [&line.text, "\n"]).collect();
            if !text.goal.is_empty()
                && (text.goal.line < text.start.line && !self.has_begun || text.start.is_empty())
            {
                self.shared_goal = Some(text.goal.clone());
            }
            let usual = match self.shared_goal.as_ref().filter(|_| text.goal.is_empty()) {
                Some(goal) => {
                    text.goal = goal.clone();
                    None
                }
                None => {
                    self.as_usual(&whole, first_line, hints).filter(|usual| !loses_row(usual, &text, hints))
                }
            };
            if text.start.is_empty() {
                continue;
            }
            let line = text.start.line;
            let usual = match usual {
                Some(usual) => usual.ending_at(end),
                None => {
                    let fault = LabelGrid::read(&text.start.text, line, Hash::FixedCell, hints).err();
                    if fault.is_some() && text.goal.is_empty() && text.is_prose() {
                        continue;
                    }
                    let fault =
                        fault.unwrap_or_else(|| Error::input("this board needs a goal with the same labels"));
                    Scanned::Tiles(Found {
                        id: text.id.clone(),
                        line: Some(line),
                        end,
                        ..Found::failure(fault)
                    })
                }
            };
            self.is_one_line = text.start.text.trim().lines().count() == 1;
            self.has_begun = true;
            return Some(usual.or_labelled(text, false));
        }
    }

    fn format(&self) -> &'static Format {
        if self.is_one_line { &plain::LINES } else { &plain::GRID }
    }
}

/// The lines up to `least`, and those after it that have arrived.
fn sample(lines: &mut Lines, least: usize) -> String {
    let mut text = String::new();
    for index in 0..least + SAMPLE_LINES {
        let Some(line) = lines.peek(index, Wait::Never).filter(|_| text.len() < SAMPLE_BYTES) else { break };
        text.extend([&line.text, "\n"]);
    }
    text
}

/// Whether numbered tiles were read only by taking a row with a fixed cell for a comment.
fn loses_row(usual: &Scanned, text: &LabelText, hints: Hints) -> bool {
    matches!(usual, Scanned::Tiles(_))
        && labelled::opens_row_with_fixed_cell(&text.start)
        && matches!(labelled::read(text, None, hints), Some(Ok(Puzzle::Blocks(_))))
}

fn is_valid(scanned: &Scanned, given: Given) -> bool {
    match scanned {
        Scanned::Tiles(found) => found.start.is_ok() && !given.suits_no_numbers,
        Scanned::Blocks(raw) => given.goal.map_or_else(|| raw.puzzle(), |goal| raw.puzzle_for(goal)).is_ok(),
        _ => false,
    }
}
