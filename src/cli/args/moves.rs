//! MOVES: typed in place, a file, or standard input.

use std::ffi::OsStr;
use std::path::Path;

use crate::error::{Error, Result};
use crate::text::{Encoding, Source};

/// Room for a solution to the largest tray.
const MOST_BYTES: usize = 256 << 20;

pub(in crate::cli) fn moves_text(argument: &OsStr, encoding: Encoding) -> Result<String> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    if argument == "-" {
        read(Source::standard_input(encoding))
    } else if path.is_dir() && (path.is_absolute() || text.ends_with(std::path::is_separator)) {
        // A bare name, such as `U`, is moves even beside a folder of that name.
        Err(Error::io("this is a folder, not a file of moves").within(text))
    } else if path.exists() && !path.is_dir() || has_file_extension(path) {
        read(Source::open(path, encoding)?)
    } else {
        Ok(text.into_owned())
    }
}

/// Such a name is a mistyped file, not a mistyped move.
fn has_file_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["txt", "json", "jsonl", "csv"].map(OsStr::new).contains(&extension))
}

fn read(source: Source) -> Result<String> {
    let origin = source.origin.clone().unwrap_or_default();
    let too_long = || Error::input(format!("the moves are longer than {} MiB", MOST_BYTES >> 20));
    source
        .read_all(MOST_BYTES)
        .and_then(|text| text.ok_or_else(too_long))
        .map_err(|error| error.within(origin))
}
