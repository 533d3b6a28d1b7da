//! Saves tables and plots.

use std::fs;
use std::path::Path;

use crate::error::{Error, Result};

pub(super) fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents)
        .map_err(|error| Error::io(format!("cannot write it: {error}")).within(path.display()))
}
