//! The one error type.

mod field;
mod message;

use std::fmt;

pub(crate) use field::Field;
pub(crate) use message::{Message, Spelling, message};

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
/// A message names an option as its parameter is called: `max_depth` is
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
    details: Box<Details>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    cause: Message,
    origin: Option<Message>,
    line: Option<usize>,
    blamed: Option<Field>,
}

impl Error {
    fn new(kind: ErrorKind, cause: impl Into<Message>) -> Self {
        Self {
            details: Box::new(Details { kind, cause: cause.into(), origin: None, line: None, blamed: None }),
        }
    }

    pub(crate) fn input(cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    pub(crate) fn usage(cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Usage, cause)
    }

    pub(crate) fn io(cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Io, cause)
    }

    pub(crate) fn stopped(cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Stopped, cause)
    }

    /// Says which part of the input the cause is about.
    pub(crate) fn about(mut self, part: impl Into<Message>) -> Self {
        self.details.cause = message![part, ", ", std::mem::take(&mut self.details.cause)];
        self
    }

    /// Names the line, unless a more exact caller already has.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.details.line.get_or_insert(line);
        self
    }

    /// Names the file, argument or option, unless a more exact caller already has.
    pub(crate) fn within(mut self, origin: impl Into<Message>) -> Self {
        self.details.origin.get_or_insert_with(|| origin.into());
        self
    }

    /// Marks the option at fault, without changing the message.
    pub(crate) fn blaming(mut self, field: Field) -> Self {
        self.details.blamed = Some(field);
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.details.kind
    }

    /// The line of the input at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.details.line
    }

    /// The option at fault: the one blamed, the one that the error lies within, or else the first that a usage error names.
    pub(crate) fn field(&self) -> Option<Field> {
        let named = || self.details.cause.first_field().filter(|_| self.kind() == ErrorKind::Usage);
        self.details.blamed.or_else(|| self.details.origin.as_ref()?.first_field()).or_else(named)
    }

    /// The place and the cause.
    pub(crate) fn message(&self) -> Message {
        let place = match (self.details.origin.clone(), self.details.line) {
            (Some(origin), Some(line)) => message![origin, format!(", line {line}: ")],
            (Some(origin), None) => message![origin, ": "],
            (None, Some(line)) => format!("line {line}: ").into(),
            (None, None) => Message::default(),
        };
        place.then(self.details.cause.clone())
    }

    /// The message as the command line prints it, and as a result holds it.
    pub(crate) fn with_flags(&self) -> String {
        self.message().spelled(Spelling::Flags)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message().spelled(Spelling::Parameters))
    }
}

impl std::error::Error for Error {}
