//! Where bytes come from, and how long to wait for them.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::printable;
use crate::error::{Error, Result};

const CHUNK: usize = 64 << 10;

/// How long to wait for a pipe that has nothing to give. Files and text never need waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// Take only what has arrived.
    None,
    /// Long enough for the rest of what a program is printing, too short for a person to notice.
    Moment,
    Forever,
}

/// A named run of bytes.
pub(crate) struct Source {
    pub origin: Option<String>,
    /// The number of bytes, where it is known in advance.
    pub length: Option<u64>,
    supply: Supply,
}

enum Supply {
    /// Reading never waits on another program.
    Stored(Box<dyn Read + Send>),
    Unstarted(Box<dyn Read + Send>),
    /// A thread does the reading, so that a wait can be given up.
    Piped(Receiver<io::Result<Vec<u8>>>),
}

impl Source {
    pub fn bytes(bytes: impl Into<Vec<u8>>, origin: Option<String>) -> Self {
        let bytes = bytes.into();
        Self {
            origin,
            length: Some(bytes.len() as u64),
            supply: Supply::Stored(Box::new(Cursor::new(bytes))),
        }
    }

    pub fn stream(input: impl Read + Send + 'static, origin: String) -> Self {
        Self { origin: Some(origin), length: None, supply: Supply::Unstarted(Box::new(input)) }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let origin = printable(&path.to_string_lossy()).into_owned();
        if path.is_dir() {
            return Err(Error::io("this is a directory: name the files in it").within(origin));
        }
        match File::open(path) {
            Ok(file) => Ok(Self::file(file, origin)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Error::io("no such file").within(origin))
            }
            Err(error) => Err(Error::io(error).within(origin)),
        }
    }

    pub fn standard_input() -> Self {
        let origin = "standard input".to_owned();
        // As a file, `< boards.txt` tells its length.
        #[cfg(unix)]
        if let Ok(handle) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
            return Self::file(handle.into(), origin);
        }
        Self::stream(io::stdin(), origin)
    }

    fn file(file: File, origin: String) -> Self {
        match file.metadata().ok().filter(|facts| facts.is_file()) {
            Some(facts) => Self {
                origin: Some(origin),
                length: Some(facts.len()),
                supply: Supply::Stored(Box::new(file)),
            },
            None => Self::stream(file, origin),
        }
    }

    /// The next bytes, empty at the end, or `None` if patience ran out.
    pub(super) fn chunk(&mut self, patience: Patience) -> Option<io::Result<Vec<u8>>> {
        match &mut self.supply {
            Supply::Stored(input) => Some(read_chunk(input, self.length)),
            Supply::Unstarted(input) => match pump(std::mem::replace(input, Box::new(io::empty()))) {
                Ok(chunks) => {
                    self.supply = Supply::Piped(chunks);
                    self.chunk(patience)
                }
                Err(error) => Some(Err(error)),
            },
            Supply::Piped(chunks) => {
                let wait = match patience {
                    Patience::None => Duration::ZERO,
                    Patience::Moment => Duration::from_millis(50),
                    Patience::Forever => Duration::MAX,
                };
                match chunks.recv_timeout(wait) {
                    Ok(chunk) => Some(chunk),
                    Err(RecvTimeoutError::Timeout) => None,
                    Err(RecvTimeoutError::Disconnected) => Some(Ok(Vec::new())),
                }
            }
        }
    }
}

fn pump(mut input: Box<dyn Read + Send>) -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, chunks) = mpsc::sync_channel(2);
    thread::Builder::new().name("input".to_owned()).spawn(move || {
        loop {
            let chunk = read_chunk(&mut input, None);
            let last = !chunk.as_ref().is_ok_and(|bytes| !bytes.is_empty());
            if sender.send(chunk).is_err() || last {
                break;
            }
        }
    })?;
    Ok(chunks)
}

fn read_chunk(input: &mut impl Read, length: Option<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length.map_or(CHUNK, |length| length.clamp(256, CHUNK as u64) as usize)];
    loop {
        match input.read(&mut bytes) {
            Ok(count) => {
                bytes.truncate(count);
                return Ok(bytes);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
