//! Tells an input's encoding from its first bytes, and turns it into UTF-8.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result};

/// The fewest bytes from which an encoding can be told.
pub(super) const SAMPLE: usize = 4;

pub(super) enum Decoder {
    /// UTF-8 or an 8-bit code page: each line decides, in [`line_text`].
    Bytes,
    Utf16(encoding_rs::Decoder),
}

impl Decoder {
    /// Refuses what is not text.
    pub fn for_start(start: &[u8]) -> Result<Self> {
        let sample = &start[..start.len().min(1024)];
        if sample.starts_with(b"\xff\xfe\0\0") || sample.starts_with(b"\0\0\xfe\xff") {
            return Err(Error::input("this is UTF-32: save it as UTF-8"));
        }
        if sample.starts_with(b"PK\x03\x04") || sample.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Error::input(
                "this is a binary file (a workbook or an archive): save it as CSV or text",
            ));
        }
        if sample.starts_with(b"{\\rtf") {
            return Err(Error::input("this is rich text (RTF): save it as plain text"));
        }
        if [&b"\x1f\x8b"[..], b"\x28\xb5\x2f\xfd", b"\xfd7zXZ"].iter().any(|mark| sample.starts_with(mark)) {
            return Err(Error::input("this is a binary file (compressed): unpack it first"));
        }
        let (decoder, text) = match utf16(sample) {
            Some(encoding) => (Self::Utf16(encoding.new_decoder()), encoding.decode(sample).0),
            None => (Self::Bytes, String::from_utf8_lossy(sample)),
        };
        let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
        match controls > 2 + text.len() / 32 || text.starts_with('\0') || sample.starts_with(b"%PDF-") {
            true => Err(Error::input("this is a binary file, not text")),
            false => Ok(decoder),
        }
    }

    /// The input's bytes for each ASCII character.
    pub fn unit(&self) -> u64 {
        if matches!(self, Self::Bytes) { 1 } else { 2 }
    }

    /// An empty chunk is the end of the input.
    pub fn decode(&mut self, chunk: Vec<u8>) -> Vec<u8> {
        let Self::Utf16(decoder) = self else { return chunk };
        let mut text = String::with_capacity(chunk.len() * 2 + 16);
        let _ = decoder.decode_to_string(&chunk, &mut text, chunk.is_empty());
        text.into_bytes()
    }
}

/// Without a byte-order mark, UTF-16 shows as a zero in every other byte.
fn utf16(sample: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, 2)) = Encoding::for_bom(sample) {
        return Some(encoding);
    }
    let zeros = |side: usize| sample.chunks_exact(2).filter(|pair| pair[side] == 0).count();
    let mostly =
        |side: usize| zeros(side) > sample.len() / 16 && zeros(side) > 2 * zeros(1 - side).max(1) - 1;
    [UTF_16BE, UTF_16LE].into_iter().enumerate().find(|&(side, _)| mostly(side)).map(|(_, encoding)| encoding)
}

/// A line that is not UTF-8 is taken for Windows-1252, which includes Latin-1.
pub(super) fn line_text(bytes: Vec<u8>) -> String {
    let mut text = String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned());
    if !text.is_ascii() {
        // Joined files have byte-order marks inside, and web pages leave marks of no width.
        text.retain(|letter| !matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}'));
    }
    // DOS ends a file with Ctrl-Z.
    if text.ends_with('\u{1a}') {
        text.pop();
    }
    text
}
