//! A file that one process at a time holds, and replaces whole again and again.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};

use super::clock::{Instant, sleep};
use super::files;

const PART: &str = ".taquin-part";
/// A process that was just killed can take this long to let go of its lock.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(crate) struct ExclusiveFile {
    path: PathBuf,
    /// The file now at the path, if there is one. It is locked while it is open.
    file: Option<File>,
}

/// Why a file cannot be held.
#[derive(Debug)]
pub(crate) enum Refusal {
    NotAFile,
    InUse,
    Unwritable(io::Error),
    Failed(io::Error),
}

impl ExclusiveFile {
    /// The file need not exist yet.
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        let (path, file) = match fs::metadata(path) {
            Ok(found) if found.is_file() => (fs::canonicalize(path), Some(claim(path)?)),
            Ok(_) => return Err(Refusal::NotAFile),
            Err(error) if error.kind() == io::ErrorKind::NotFound => (files::follow_links(path), None),
            Err(error) => return Err(Refusal::Failed(error)),
        };
        Ok(Self { path: path.map_err(Refusal::Failed)?, file })
    }

    /// What the file held when it was opened, if it existed.
    pub fn reader(&self) -> Option<impl io::Read> {
        self.file.as_ref()
    }

    /// Writes another file beside it and renames that, so that the path always holds a whole one.
    pub fn replace(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let (folder, prefix) = self.place();
        let part = files::create_beside(&self.path, &prefix, PART)?;
        // The lock passes to the new file before it has the name. Some file systems have no locks.
        let _ = part.as_file().try_lock();
        let mut out = BufWriter::new(part.as_file());
        write(&mut out)?;
        files::sync(out.into_inner()?)?;
        let file = match &self.file {
            Some(old) => {
                let _ = old.metadata().and_then(|old| part.as_file().set_permissions(old.permissions()));
                rename(part, &self.path)?
            }
            None => part.persist_noclobber(&self.path).or_else(|failure| name_anyway(failure, &self.path))?,
        };
        // This makes the rename outlast a power cut, where a folder can be synced.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        self.file = Some(file);
        Ok(())
    }

    /// Removes what a process left that was killed while it saved.
    pub fn remove_unfinished(&self) {
        let (folder, prefix) = self.place();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let random = name.to_str().and_then(|name| name.strip_prefix(&prefix)?.strip_suffix(PART));
            if random.is_some_and(|random| !random.contains('.')) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// The folder, and how the names of unfinished files begin.
    fn place(&self) -> (&Path, String) {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        (self.path.parent().unwrap_or(&self.path), format!(".{name}."))
    }
}

/// Unlike `persist`, this replaces a file that is still open on Windows too.
fn rename(part: NamedTempFile, path: &Path) -> io::Result<File> {
    fs::rename(part.path(), path)?;
    let (file, mut name) = part.into_parts();
    name.disable_cleanup(true);
    Ok(file)
}

/// SMB and FUSE may have neither hard links nor a rename that spares an existing file. Looking first must do.
fn name_anyway(failure: PersistError, path: &Path) -> io::Result<File> {
    if path.try_exists()? { Err(failure.error) } else { rename(failure.file, path) }
}

fn claim(path: &Path) -> Result<File, Refusal> {
    let started = Instant::now();
    loop {
        let file = File::options().read(true).write(true).open(path).map_err(Refusal::Unwritable)?;
        match file.try_lock() {
            // Without locks, two writers replace each other's files, and each of those is whole.
            Err(TryLockError::Error(_)) => return Ok(file),
            Ok(()) if is_still_at(&file, path) => return Ok(file),
            _ if started.elapsed() > LONGEST_WAIT => return Err(Refusal::InUse),
            _ => sleep(LONGEST_WAIT / 10),
        }
    }
}

/// Between our opening and locking a file, its holder may have replaced it, and let go only for that reason.
fn is_still_at(file: &File, path: &Path) -> bool {
    let stamp =
        |facts: io::Result<fs::Metadata>| facts.map(|facts| (facts.len(), facts.modified().ok())).ok();
    stamp(file.metadata()) == stamp(fs::metadata(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_hard_links_a_new_file_is_named_and_another_process_keeps_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run");
        let attempt = |text: &str| {
            let mut file = files::create_beside(&path, ".run.", PART).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            name_anyway(PersistError { error: io::ErrorKind::PermissionDenied.into(), file }, &path).is_ok()
        };
        assert!(attempt("first") && !attempt("second"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        assert_eq!(files::list(folder.path()).unwrap(), [path]);
    }
}
