//! MOVES: typed in place, a file, or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Result};

/// Room for a solution to the largest tray.
const MOST_BYTES: u64 = 256 << 20;
const SAMPLE_BYTES: u64 = 1024;

pub(in crate::cli) fn moves_text(argument: &OsStr) -> Result<String> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    if argument == "-" {
        read(io::stdin()).map_err(|error| error.within("standard input"))
    } else if path.is_dir() && (path.is_absolute() || text.ends_with(std::path::is_separator)) {
        // A bare name, such as `U`, is moves even beside a folder of that name.
        Err(Error::io("this is a folder, not a file of moves").within(text))
    } else if path.exists() && !path.is_dir() || has_file_extension(path) {
        let fault = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => Error::io("no such file"),
            _ => Error::io(error),
        };
        File::open(path).map_err(fault).and_then(read).map_err(|error| error.within(text))
    } else {
        Ok(text.into_owned())
    }
}

/// Such a name is a mistyped file, not a mistyped move.
fn has_file_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["txt", "json", "jsonl", "csv"].map(OsStr::new).contains(&extension))
}

fn read(mut input: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut bytes).map_err(Error::io)?;
    if bytes.contains(&0) && Encoding::for_bom(&bytes).is_none() {
        return Err(Error::input("this is a binary file, not moves"));
    }
    if bytes.len() as u64 == SAMPLE_BYTES {
        input.take(MOST_BYTES).read_to_end(&mut bytes).map_err(Error::io)?;
    }
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Error::input(format!("the moves are longer than {} MiB", MOST_BYTES >> 20)));
    }
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| UTF_8.decode(error.as_bytes()).0.into_owned()))
}
