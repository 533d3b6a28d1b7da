//! Saves tables and plots.

use std::path::Path;

use crate::error::{Error, Result};

/// A failure, such as a full disk, leaves an older file as it was, and no half of a new one.
pub(super) fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    crate::runtime::files::save(path, contents.as_ref())
        .map_err(|error| Error::io(format!("cannot write it: {error}")).within(path.display()))
}
