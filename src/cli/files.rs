//! Saves tables and plots.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::error::{Error, Result};

/// A failure, such as a full disk, leaves an older file as it was, and no half of a new one.
pub(super) fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref())
        .map_err(|error| Error::io(format!("cannot write it: {error}")).within(path.display()))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::symlink_metadata(path).ok();
    // A rename would replace a link, a device or a protected file, instead of writing to it.
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return fs::write(path, contents);
    }
    let path = std::path::absolute(path)?;
    let create = |path: &Path| File::create_new(path);
    let mut part = match tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create) {
        // A file may be open to writing in a folder that is not.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return fs::write(path, contents),
        part => part?,
    };
    part.as_file_mut().write_all(contents)?;
    if let Some(old) = old {
        let _ = part.as_file().set_permissions(old.permissions());
    }
    part.persist(path).map(drop).map_err(|failure| failure.error)
}
