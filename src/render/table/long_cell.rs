//! A cell that may be too long to hold in memory, such as a million moves.

use std::fmt::{self, Display};
use std::io::{self, Write};

use super::escape;
use super::format::Format;
use crate::render::csv;

const PIECE_BYTES: usize = 8 << 10;

/// The whole text, unless it is long.
pub(super) fn short(text: &dyn Display) -> Option<String> {
    in_pieces(text, |_| Err(io::ErrorKind::FileTooLarge.into())).ok()
}

/// Writes what a short cell of the same text would be.
pub(super) fn write(out: &mut impl Write, format: Format, text: &dyn Display) -> io::Result<()> {
    let is_quoted = format == Format::Csv && needs_quotes(text);
    let quote: &[u8] = if is_quoted { b"\"" } else { b"" };
    out.write_all(quote)?;
    let mut is_first = true;
    let mut write_piece = |piece: &str| {
        let escaped = match std::mem::take(&mut is_first) {
            true => escape::cell(format, piece),
            false => escape::continuation(format, piece),
        };
        out.write_all(if is_quoted { escaped.replace('"', "\"\"").into() } else { escaped }.as_bytes())
    };
    let rest = in_pieces(text, &mut write_piece)?;
    write_piece(&rest)?;
    out.write_all(quote)
}

fn needs_quotes(text: &dyn Display) -> bool {
    let is_special = |piece: &str| csv::needs_quotes(&escape::continuation(Format::Csv, piece));
    let stop_if_special =
        |piece: &str| if is_special(piece) { Err(io::ErrorKind::Other.into()) } else { Ok(()) };
    in_pieces(text, stop_if_special).map_or(true, |rest| is_special(&rest))
}

/// Hands each full piece of the text to `take`, and returns the rest.
fn in_pieces(text: &dyn Display, take: impl FnMut(&str) -> io::Result<()>) -> io::Result<String> {
    let mut pieces = Pieces { piece: String::new(), take, taken: Ok(()) };
    // Only `take` can fail, and its error is kept.
    let _ = fmt::write(&mut pieces, format_args!("{text}"));
    pieces.taken.map(|()| pieces.piece)
}

struct Pieces<F> {
    piece: String,
    take: F,
    taken: io::Result<()>,
}

impl<F: FnMut(&str) -> io::Result<()>> fmt::Write for Pieces<F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.piece.push_str(text);
        // LaTeX's escape of a hyphen depends on the character before it.
        if self.piece.len() >= PIECE_BYTES && !self.piece.ends_with('-') {
            self.taken = (self.take)(&self.piece);
            self.piece.clear();
        }
        if self.taken.is_ok() { Ok(()) } else { Err(fmt::Error) }
    }
}
