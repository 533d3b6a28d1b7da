//! Turns bytes into UTF-8, and says what to do where that fails.

use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::quoted;
use crate::error::{Error, Field, Message, Result, message};

/// The encoding of a file that has no byte-order mark. The default is UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Bytes that do not decode become U+FFFD, so the result is always valid UTF-8.
    pub(super) fn decode<R: Read>(self, bytes: R) -> impl Read + use<R> {
        DecodeReaderBytesBuilder::new().encoding(Some(self.0)).bom_override(true).build(bytes)
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            let examples = "utf-8, utf-16le, windows-1252, gbk or shift_jis";
            Error::usage(format!("{} is not an encoding: write one such as {examples}", quoted(label)))
                .blaming(Field::Encoding)
        })
    }
}

/// The first line of a text that holds bytes which did not decode.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undecoded(pub(super) usize);

impl Undecoded {
    pub fn find(text: &str) -> Option<Self> {
        text.find(char::REPLACEMENT_CHARACTER).map(|at| Self(1 + text[..at].matches('\n').count()))
    }

    pub fn message(self) -> Message {
        let place = format!("line {} has bytes that did not decode: give ", self.0);
        message![place, Field::Encoding.set_to("windows-1252"), ", or the encoding that it was saved in"]
    }

    /// Adds this to an error that it may have caused.
    pub fn explain(self, error: Error) -> Error {
        error.about(message![self.message(), "; as it stands"])
    }
}

/// Adds to an error in this text that some of its bytes did not decode, if so.
pub(crate) fn explain_undecoded(text: &str, error: Error) -> Error {
    match Undecoded::find(text) {
        Some(undecoded) => undecoded.explain(error),
        None => error,
    }
}
