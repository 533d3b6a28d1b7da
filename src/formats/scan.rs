//! The puzzles of one input.

use super::forms::{self, Form, Labelled};
use super::scanner::{Given, Scanned, Scanner};
use super::tiles::{Found, Hints};
use crate::error::Error;
use crate::text::{Lines, Source};

/// All that one input holds, then the failure that cut it short, if any. It is never empty.
pub(super) struct Scan {
    pub lines: Lines,
    scanner: Option<Box<dyn Scanner>>,
    hints: Hints,
    yielded: bool,
}

impl Scan {
    /// Reads the input in the form that is named, or else in the first that recognises it.
    pub fn new(source: Source, form: Option<Form>, given: Given, hints: Hints) -> Self {
        let mut lines = Lines::new(source);
        let scanner = match form {
            Some(form) => (form.format().open)(&mut lines, given).map_err(|error| lines.fail(error)).ok(),
            None => forms::recognise(&mut lines, given, |_| true),
        };
        let is_free_text = match form {
            Some(form) => matches!(form, Form::Grid | Form::Lines),
            None => matches!(scanner.as_deref().and_then(Form::of), Some(Form::Grid | Form::Blocks)),
        };
        let labelled = is_free_text.then(|| Labelled::recognise(&mut lines, given, hints, form.is_some()));
        let scanner = labelled.flatten().map(|labelled| Box::new(labelled) as _).or(scanner);
        Self { lines, scanner, hints, yielded: false }
    }

    /// The boards of a text that must hold tiles.
    pub fn tiles(text: &str, hints: Hints) -> impl Iterator<Item = Found> + use<> {
        let mut lines = Lines::new(Source::text(text, None));
        let scanner = forms::recognise(&mut lines, Given::default(), |format| format.holds_tiles);
        Self { lines, scanner, hints, yielded: false }.map(|(_, scanned)| match scanned.unlabelled() {
            Scanned::Tiles(found) => found,
            _ => Found::failure(Error::input("expected tiles, but found blocks")),
        })
    }
}

impl Iterator for Scan {
    type Item = (Option<Form>, Scanned);

    fn next(&mut self) -> Option<Self::Item> {
        let first = !std::mem::replace(&mut self.yielded, true);
        if let Some(scanner) = &mut self.scanner
            && let Some(scanned) = scanner.scan(&mut self.lines, self.hints)
        {
            return Some((Form::of(&**scanner), scanned));
        }
        self.scanner = None;
        let failure = self.lines.take_failure().or_else(|| first.then(|| Error::input("no board found")))?;
        Some((None, Scanned::Tiles(Found::failure(failure))))
    }
}
