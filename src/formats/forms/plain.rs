//! Tiles in free text: a row a line, or a board a line. The first board decides which.

use crate::formats::scanner::{Format, Reading, Scanned, Scanner};
use crate::formats::tiles::{Hints, Layout, Plain};
use crate::text::Lines;

pub(super) static GRID: Format = Format {
    names: &["grid"],
    title: "a row a line",
    holds_tiles: true,
    reading: Reading::Streamed {
        // It is tried last, and takes any input.
        recognise: |_, _| Some(Box::new(Plain::new(None))),
        open: |_, _| Ok(Box::new(Plain::new(Some(Layout::Grid)))),
    },
};

pub(super) static LINES: Format = Format {
    names: &["lines"],
    title: "a board a line",
    holds_tiles: true,
    reading: Reading::Streamed {
        recognise: |_, _| None,
        open: |_, _| Ok(Box::new(Plain::new(Some(Layout::Lines)))),
    },
};

impl Scanner for Plain {
    fn scan(&mut self, lines: &mut Lines, hints: Hints) -> Option<Scanned> {
        self.next(lines, hints).map(Scanned::Tiles)
    }

    fn format(&self) -> &'static Format {
        if self.layout() == Some(Layout::Lines) { &LINES } else { &GRID }
    }
}
