//! The checkpoint on disk: a line that names the format, lines of content, and a line with their checksum.

use std::io::{self, Read};
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use crate::error::{Error, Result};
use crate::runtime::exclusive::{ExclusiveFile, Refusal};

const NAME: &str = "taquin checkpoint ";
const VERSION: u64 = 1;

#[derive(Debug)]
pub(super) struct CheckpointFile {
    pub file: ExclusiveFile,
    saved_checksum: Option<String>,
}

impl CheckpointFile {
    /// Also returns the lines of content, if the file exists.
    pub fn open(path: &Path) -> Result<(Self, Option<Vec<String>>)> {
        let file = ExclusiveFile::open(path).map_err(|refusal| match refusal {
            Refusal::NotAFile => Error::io("a checkpoint must be an ordinary file"),
            Refusal::InUse => Error::io("another process is using this checkpoint"),
            Refusal::Unwritable(error) => Error::io(format!("cannot open the checkpoint to write: {error}")),
            Refusal::Failed(error) => Error::io(format!("cannot open the checkpoint: {error}")),
        })?;
        let lines = file.reader().map(read).transpose()?;
        Ok((Self { file, saved_checksum: None }, lines))
    }

    /// Writes nothing if the file has this content already.
    pub fn save(&mut self, content: &[String]) -> io::Result<()> {
        let heading = format!("{NAME}{VERSION}");
        let lines = || [&heading].into_iter().chain(content).map(String::as_str);
        let checksum = checksum_line(lines());
        if self.saved_checksum.as_ref() != Some(&checksum) {
            let mut all = lines().chain([checksum.as_str()]);
            self.file.replace(move |out| all.try_for_each(|line| writeln!(out, "{line}")))?;
            self.saved_checksum = Some(checksum);
        }
        Ok(())
    }
}

fn read(mut file: impl Read) -> Result<Vec<String>> {
    let failure = |error| Error::io(format!("cannot read the checkpoint: {error}"));
    // The start tells whether the rest, which may be anything, is worth reading.
    let mut bytes = Vec::new();
    file.by_ref().take(256).read_to_end(&mut bytes).map_err(failure)?;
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
