//! The registry of forms. A new one is a file with a [`Format`], and a line here.

mod berkeley;
mod blocks;
mod json;
mod labels;
mod plain;
mod rush;
mod table;

use std::{fmt, str::FromStr};

pub(super) use labels::Labelled;

use super::scanner::{Format, Given, Scanner};
use crate::error::{Error, Result};
use crate::text::{Lines, quoted};

macro_rules! forms {
    ($($(#[$doc:meta])+ $variant:ident => $format:path,)+) => {
        /// The way in which an input lays out its puzzles.
        ///
        /// See [`ReadOptions`](crate::ReadOptions) for an example.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Form {
            $($(#[$doc])+ $variant,)+
        }

        impl Form {
            pub(crate) const ALL: [Self; [$(Self::$variant),+].len()] = [$(Self::$variant),+];

            pub(super) fn format(self) -> &'static Format {
                match self {
                    $(Self::$variant => &$format,)+
                }
            }
        }
    };
}

// Forms are tried from the last to the first, so a new one goes at the end, and is asked before the general ones.
forms! {
    /// Each row of a board on a line of its own.
    Grid => plain::GRID,
    /// One board a line.
    Lines => plain::LINES,
    /// CSV, TSV or Markdown, with a header.
    Table => table::FORMAT,
    /// JSON objects: one a line, spread over lines, or in an array.
    Json => json::FORMAT,
    /// The text form of blocks: `start:` and `goal:` grids.
    Blocks => blocks::FORMAT,
    /// Rush Hour boards: 36 characters on a line, or six lines of six.
    Rush => rush::FORMAT,
    /// A Berkeley tray, in whichever of its layouts is valid. Its goal comes apart.
    Berkeley => berkeley::EITHER,
    /// A Berkeley tray whose blocks are `row1 col1 row2 col2`.
    BerkeleyCorners => berkeley::CORNERS,
    /// A Berkeley tray whose blocks are `height width row col`.
    BerkeleySize => berkeley::SIZE,
}

impl Form {
    /// The name that `--from` takes.
    pub fn name(self) -> &'static str {
        self.format().names[0]
    }

    pub(super) fn of(scanner: &dyn Scanner) -> Option<Self> {
        Self::ALL.into_iter().find(|form| std::ptr::eq(form.format(), scanner.format()))
    }
}

/// The scanner of the first of the `wanted` forms that recognises the input.
pub(super) fn recognise(
    lines: &mut Lines,
    given: Given,
    wanted: fn(&Format) -> bool,
) -> Option<Box<dyn Scanner>> {
    let formats = Form::ALL.into_iter().rev().map(Form::format);
    formats.filter(|format| wanted(format)).find_map(|format| (format.recognise)(lines, given))
}

impl fmt::Display for Form {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Form {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase();
        Self::ALL.into_iter().find(|form| form.format().names.contains(&name.as_str())).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error::usage(format!("{} is not a form of input: choose from {names}", quoted(text)))
        })
    }
}
