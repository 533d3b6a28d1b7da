//! The forms of input. A new one is a file with a [`Scanner`], registered here.

use std::{fmt, str::FromStr};

use super::ReadOptions;
use super::block_scanners;
use super::block_scanners::{Berkeley, Rush};
use super::blocks::{Sketch, TextForm};
use super::tiles::{Found, Hints, Json, Layout, Plain, Table};
use crate::blocks::BlockPuzzle;
use crate::error::{Error, Result};
use crate::text::{Lines, quoted};

/// The way in which an input lays out its puzzles.
///
/// See [`ReadOptions`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Each row of a board on a line of its own.
    Grid,
    /// One board a line.
    Lines,
    /// CSV, TSV or Markdown, with a header.
    Table,
    /// JSON objects: one a line, spread over lines, or in an array.
    Json,
    /// The text form of blocks: `start:` and `goal:` grids.
    Blocks,
    /// Rush Hour boards: 36 characters on a line, or six lines of six.
    Rush,
    /// A Berkeley tray, in whichever of its layouts is valid. Its goal comes apart.
    Berkeley,
    /// A Berkeley tray whose blocks are `row1 col1 row2 col2`.
    BerkeleyCorners,
    /// A Berkeley tray whose blocks are `height width row col`.
    BerkeleySize,
}

impl Form {
    pub(crate) const ALL: [Self; 9] = [
        Self::Grid,
        Self::Lines,
        Self::Table,
        Self::Json,
        Self::Blocks,
        Self::Rush,
        Self::Berkeley,
        Self::BerkeleyCorners,
        Self::BerkeleySize,
    ];

    pub(crate) fn is_of_blocks(self) -> bool {
        !matches!(self, Self::Grid | Self::Lines | Self::Table | Self::Json)
    }

    /// The name that `--from` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Lines => "lines",
            Self::Table => "table",
            Self::Json => "json",
            Self::Blocks => "blocks",
            Self::Rush => "rush",
            Self::Berkeley => "berkeley",
            Self::BerkeleyCorners => "berkeley-corners",
            Self::BerkeleySize => "berkeley-size",
        }
    }
}

/// One puzzle, as far as its input alone can tell it.
pub(super) enum Scanned {
    Tiles(Found),
    Blocks(Sketch),
    Whole(Result<BlockPuzzle>),
}

/// Takes the puzzles of one form off the front of an input.
pub(super) trait Scanner: Send {
    fn scan(&mut self, lines: &mut Lines, hints: Hints) -> Option<(Form, Scanned)>;
}

/// The scanner for the form that is named, or else for the first that recognises the input.
pub(super) fn scanner(options: &ReadOptions, lines: &mut Lines) -> Result<Box<dyn Scanner>> {
    let recognised = |lines: &mut Lines| match Json::recognises(lines) {
        true => Some(Form::Json),
        false => block_scanners::recognise(lines, options.tile_goal_fault.is_some()),
    };
    scanner_of(options.form.or_else(|| recognised(lines)), options, lines)
}

/// Without a form, the input is taken for tiles.
pub(super) fn scanner_of(
    form: Option<Form>,
    options: &ReadOptions,
    lines: &mut Lines,
) -> Result<Box<dyn Scanner>> {
    Ok(match form {
        Some(Form::Blocks) => Box::new(TextForm::default()),
        Some(Form::Rush) => Box::new(Rush),
        Some(form @ (Form::Berkeley | Form::BerkeleyCorners | Form::BerkeleySize)) => {
            Box::new(Berkeley::read(form, lines, options.block_goals.first()))
        }
        Some(Form::Grid) => Box::new(Plain::new(Some(Layout::Grid))),
        Some(Form::Lines) => Box::new(Plain::new(Some(Layout::Lines))),
        Some(Form::Table) => Box::new(Table::demand(lines)?),
        Some(Form::Json) if !Json::recognises(lines) => Box::new(Plain::new(None)),
        Some(Form::Json) => Box::new(Json::default()),
        None if Json::recognises(lines) => Box::new(Json::default()),
        None => match Table::recognise(lines) {
            Some(table) => Box::new(table),
            None => Box::new(Plain::new(None)),
        },
    })
}

impl Scanner for Plain {
    fn scan(&mut self, lines: &mut Lines, hints: Hints) -> Option<(Form, Scanned)> {
        let found = self.next(lines, hints)?;
        Some((
            if self.layout() == Some(Layout::Lines) { Form::Lines } else { Form::Grid },
            Scanned::Tiles(found),
        ))
    }
}

impl Scanner for Table {
    fn scan(&mut self, lines: &mut Lines, hints: Hints) -> Option<(Form, Scanned)> {
        Some((Form::Table, block_scanners::from_record(self.next(lines, hints)?)))
    }
}

impl Scanner for Json {
    fn scan(&mut self, lines: &mut Lines, hints: Hints) -> Option<(Form, Scanned)> {
        Some((Form::Json, block_scanners::from_record(self.next(lines, hints)?)))
    }
}

impl fmt::Display for Form {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Form {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = match text.trim().to_ascii_lowercase().as_str() {
            "csv" | "tsv" => "table".to_owned(),
            "jsonl" => "json".to_owned(),
            "rush-hour" => "rush".to_owned(),
            other => other.to_owned(),
        };
        Self::ALL.into_iter().find(|form| form.name() == name).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error::usage(format!("{} is not a form of input: choose from {names}", quoted(text)))
        })
    }
}
