//! The checkpoint on disk: a line that names the format, lines of content, and a line with their checksum.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use xxhash_rust::xxh3::Xxh3;

use crate::error::{Error, Result};

const NAME: &str = "taquin checkpoint ";
const VERSION: u64 = 1;
const PART: &str = ".taquin-part";
/// A process that was just killed can take this long to let go of its lock.
const PATIENCE: Duration = Duration::from_millis(500);

/// One process's hold on a checkpoint file.
#[derive(Debug)]
pub(super) struct Held {
    path: PathBuf,
    /// The file now at the path, if there is one. It is locked while it is open.
    file: Option<File>,
    saved_checksum: Option<String>,
}

impl Held {
    /// Also returns the lines of content, if the file exists.
    pub fn open(path: &Path) -> Result<(Self, Option<Vec<String>>)> {
        let failure = |error: io::Error| Error::io(format!("cannot open the checkpoint: {error}"));
        let (path, file) = match fs::metadata(path) {
            Ok(found) if found.is_file() => (fs::canonicalize(path).map_err(failure)?, Some(claim(path)?)),
            Ok(_) => return Err(Error::io("a checkpoint must be an ordinary file")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                (std::path::absolute(path).map_err(failure)?, None)
            }
            Err(error) => return Err(failure(error)),
        };
        let lines = file.as_ref().map(read).transpose()?;
        Ok((Self { path, file, saved_checksum: None }, lines))
    }

    /// Writes another file beside it and renames that, so that the path always holds a whole checkpoint.
    pub fn save(&mut self, content: &[String]) -> io::Result<()> {
        let heading = format!("{NAME}{VERSION}");
        let lines = || [&heading].into_iter().chain(content).map(String::as_str);
        let checksum = checksum_line(lines());
        if self.saved_checksum.as_ref() == Some(&checksum) {
            return Ok(());
        }
        let (folder, prefix) = self.place();
        let create = |path: &Path| File::create_new(path);
        let part = tempfile::Builder::new().prefix(&prefix).suffix(PART).make_in(folder, create)?;
        // The lock passes to the new file before it has the name. Some file systems have no locks.
        let _ = part.as_file().try_lock();
        let mut out = io::BufWriter::new(part.as_file());
        lines().chain([checksum.as_str()]).try_for_each(|line| writeln!(out, "{line}"))?;
        out.into_inner()?.sync_all()?;
        let file = match &self.file {
            Some(old) => {
                let _ = old.metadata().and_then(|old| part.as_file().set_permissions(old.permissions()));
                // Unlike `persist`, this replaces a file that is still open on Windows too.
                fs::rename(part.path(), &self.path)?;
                let (file, mut name) = part.into_parts();
                name.disable_cleanup(true);
                file
            }
            None => part.persist_noclobber(&self.path)?,
        };
        // This makes the rename outlast a power cut, where a folder can be synced.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        (self.file, self.saved_checksum) = (Some(file), Some(checksum));
        Ok(())
    }

    /// Removes what a process left that was killed while it saved.
    pub fn sweep(&self) {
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

fn claim(path: &Path) -> Result<File> {
    let started = Instant::now();
    loop {
        let file = File::options().read(true).write(true).open(path);
        let file =
            file.map_err(|error| Error::io(format!("cannot open the checkpoint to write: {error}")))?;
        match file.try_lock() {
            // Without locks, two writers replace each other's files, and each of those is whole.
            Err(TryLockError::Error(_)) => return Ok(file),
            Ok(()) if is_still_at(&file, path) => return Ok(file),
            _ if started.elapsed() > PATIENCE => {
                return Err(Error::io("another process is using this checkpoint"));
            }
            _ => std::thread::sleep(PATIENCE / 10),
        }
    }
}

/// Between our opening and locking a file, its holder may have replaced it, and let go only for that reason.
fn is_still_at(file: &File, path: &Path) -> bool {
    let stamp =
        |facts: io::Result<fs::Metadata>| facts.map(|facts| (facts.len(), facts.modified().ok())).ok();
    stamp(file.metadata()) == stamp(fs::metadata(path))
}

fn read(mut file: &File) -> Result<Vec<String>> {
    let failure = |error| Error::io(format!("cannot read the checkpoint: {error}"));
    // The start tells whether the rest, which may be anything, is worth reading.
    let mut bytes = Vec::new();
    file.take(256).read_to_end(&mut bytes).map_err(failure)?;
    check_heading(&encoding_rs::UTF_8.decode(&bytes).0)?;
    file.read_to_end(&mut bytes).map_err(failure)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let lines: Vec<&str> = lines(&text).collect();
    match &lines[..] {
        [all @ .., last] if all.len() > 1 && *last == checksum_line(all.iter().copied()) => {
            Ok(all[1..].iter().map(|&line| line.to_owned()).collect())
        }
        _ => Err(damaged("its checksum is wrong or missing")),
    }
}

/// Line ends, and spaces round a line, may change when a file is copied between systems.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn check_heading(text: &str) -> Result<()> {
    let Some(heading) = lines(text).next() else {
        return Err(Error::input(
            "this file is empty, so it is not a checkpoint. Name one that does not exist yet",
        ));
    };
    match heading.strip_prefix(NAME).and_then(|version| version.parse::<u64>().ok()) {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(Error::input(format!(
            "this checkpoint has version {version}, and this taquin reads version {VERSION}. Use a later taquin"
        ))),
        _ => Err(Error::input("this is not a checkpoint. Name another file")),
    }
}

fn checksum_line<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    format!("checksum {}", hash(lines))
}

/// XXH3 of the lines, each with a line feed.
pub(super) fn hash(lines: impl Iterator<Item: AsRef<str>>) -> String {
    let mut hasher = Xxh3::new();
    for line in lines {
        hasher.update(line.as_ref().as_bytes());
        hasher.update(b"\n");
    }
    format!("{:016x}", hasher.digest())
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("this checkpoint is damaged: {cause}. Restore a copy, or name another file"))
}
