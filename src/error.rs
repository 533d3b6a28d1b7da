//! The one error type.

use std::fmt;

/// A result whose error is this crate's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong.
///
/// See [`Error`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A puzzle, goal or move list is malformed.
    Input,
    /// An option is out of range, or does not go with the others.
    Usage,
    /// A file could not be read or written.
    Io,
    /// A limit or a cancellation ended the work.
    Stopped,
}

/// A failure, with its cause and, for text, its place.
///
/// A message names an option as the command line spells it: `--max-depth` is
/// [`Limits::max_depth`](crate::Limits::max_depth). Its words may change, so tell errors apart by their kind.
///
/// ```
/// use taquin::{Board, ErrorKind};
///
/// let error = "1 2 3\n4 5 5\n7 8 0".parse::<Board>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Input);
/// assert!(error.to_string().contains("5 appears twice"));
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    origin: Option<String>,
    line: Option<usize>,
}

impl Error {
    fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, cause: cause.to_string(), origin: None, line: None }
    }

    pub(crate) fn input(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    pub(crate) fn usage(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Usage, cause)
    }

    pub(crate) fn io(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Io, cause)
    }

    pub(crate) fn stopped(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Stopped, cause)
    }

    /// Says which part of the input the cause is about.
    pub(crate) fn about(mut self, part: &str) -> Self {
        self.cause = format!("{part}, {}", self.cause);
        self
    }

    /// Names the line, unless a more exact caller already has.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }

    /// Names the file or argument, unless a more exact caller already has.
    pub(crate) fn within(mut self, origin: impl fmt::Display) -> Self {
        self.origin.get_or_insert_with(|| origin.to_string());
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the input at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.origin, self.line) {
            (Some(origin), Some(line)) => write!(out, "{origin}, line {line}: ")?,
            (Some(origin), None) => write!(out, "{origin}: ")?,
            (None, Some(line)) => write!(out, "line {line}: ")?,
            (None, None) => {}
        }
        out.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}
