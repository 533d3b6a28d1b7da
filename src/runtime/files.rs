//! Files and folders.

use std::fs::{self, TryLockError};
pub(crate) use std::fs::{File, create_dir_all as create_folder, remove_file as remove};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// `TAQUIN_CACHE`, else our folder in the platform's cache.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    let named = std::env::var_os("TAQUIN_CACHE").filter(|name| !name.is_empty()).map(PathBuf::from);
    named.or_else(|| Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("taquin")))
}

/// The bytes in the ordinary file at this path, if there is one.
pub(crate) fn length(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|facts| facts.len())
}

pub(crate) fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// What a folder holds, by name. One that does not exist holds nothing.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Writes the file `part` and then renames it to `path`, so that no reader sees half of it.
pub(crate) fn replace(
    path: &Path,
    part: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let _ = remove(part);
    let written = File::create(part).and_then(|mut file| write(&mut file));
    written.and_then(|()| fs::rename(part, path)).inspect_err(|_| _ = remove(part))
}

/// A file by which processes take turns. It is let go when it is dropped, or the process dies.
pub(crate) struct Lock(File);

impl Lock {
    /// Creates the file if need be, and does not take it yet.
    pub fn open(path: &Path) -> io::Result<Self> {
        // Windows cannot lock a file that is open only for appending.
        File::options().create(true).write(true).truncate(false).open(path).map(Self)
    }

    /// Says whether it is ours now. Fails where the file system has no locks.
    pub fn try_take(&self) -> io::Result<bool> {
        match self.0.try_lock() {
            Ok(()) => Ok(true),
            Err(TryLockError::WouldBlock) => Ok(false),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}
