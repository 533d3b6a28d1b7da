//! Scans a short input that its form parses whole.

use super::scanner::{Document, Format, Parser, Scanned, Scanner};
use super::tiles::Hints;
use crate::error::{Error, Result};
use crate::text::{Lines, Wait};

const MAX_BYTES: u64 = 2 << 20;
const MAX_LINES: usize = 200_000;

pub(super) struct Whole {
    format: &'static Format,
    puzzles: std::vec::IntoIter<Scanned>,
}

impl Whole {
    /// If it `tells`, a notice says which form and goal were taken.
    pub fn read(
        format: &'static Format,
        parse: Parser,
        lines: &mut Lines,
        hints: Hints,
        tells: bool,
    ) -> Result<Self> {
        let origin = lines.origin().unwrap_or_default().to_owned();
        let mut document = Document { hints, origin, ..Document::default() };
        while let Some(line) = lines.take(Wait::Forever) {
            if line.end > MAX_BYTES || line.number > MAX_LINES {
                let cause = format!("this is too long for {}, so reading stops here", format.title);
                return Err(Error::input(cause).at_line(line.number));
            }
            document.lines.push(line);
        }
        lines.take_failure().map_or(Ok(()), Err)?;
        let puzzles =
            parse(&mut document).map_err(|error| error.about(format!("read as {}", format.title)))?;
        if let Some(goal) = document.assumed.filter(|_| tells) {
            lines.notice(format!("read as {} (--from {}): {goal}", format.title, format.names[0]));
        }
        document.notices.into_iter().for_each(|notice| lines.notice(notice));
        let (bytes, count) = (document.lines.last().map_or(0, |line| line.end), puzzles.len() as u64);
        let spread =
            puzzles.into_iter().zip(1..).map(|(puzzle, number)| puzzle.ending_at(bytes * number / count));
        Ok(Self { format, puzzles: spread.collect::<Vec<_>>().into_iter() })
    }
}

impl Scanner for Whole {
    fn scan(&mut self, _: &mut Lines, _: Hints) -> Option<Scanned> {
        self.puzzles.next()
    }

    fn format(&self) -> &'static Format {
        self.format
    }
}
