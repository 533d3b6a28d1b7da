//! The tables of the puzzle's variants, which are plain bytes, and their files.
//!
//! A file has a header of eight little-endian words: the magic number, the recipe's key, a checksum of the
//! entries, and zeroes. Its name has the key too, and the key covers the format's version.

use std::io::{self, Write};
use std::ops::Deref;
use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

use super::file::{Fault, HEADER_BYTES};
use crate::grid::Size;
use crate::runtime::mapping::{self, Mmap, MmapMut};
use crate::runtime::pool::prelude::*;
use crate::runtime::{Job, Stop, files};

const MAGIC: u64 = u64::from_le_bytes(*b"taquinVT");
/// Raise this whenever the entries of any recipe change.
const VERSION: u8 = 1;
pub(super) const EXTENSION: &str = "variant";

/// All that decides a table's entries.
pub(crate) trait Recipe: Clone + Send + Sync + 'static {
    /// One word for the file's name.
    const KIND: &'static str;

    /// The tray and the blank's home.
    fn tray(&self) -> (Size, usize);

    /// The rest of it, in any form that tells it from other recipes.
    fn details(&self) -> Vec<u8>;

    fn bytes(&self) -> usize;

    /// About how long a build takes on one thread.
    fn build_seconds(&self) -> f64;

    /// It may use the current thread pool, and needs little memory beside the entries.
    fn build(&self, job: &Job) -> Result<MmapMut, Stop>;

    fn key(&self) -> u64 {
        let (size, blank) = self.tray();
        let tray = [VERSION, size.rows() as u8, size.cols() as u8, blank as u8];
        xxh3_64(&[&tray, Self::KIND.as_bytes(), &self.details()].concat())
    }

    fn file_name(&self) -> String {
        let (size, blank) = self.tray();
        format!("{size}-blank{blank}-{}-{:016x}.{EXTENSION}", Self::KIND, self.key())
    }
}

/// A table's bytes.
#[derive(Debug)]
pub(crate) struct Entries {
    memory: Mmap,
    header: usize,
}

impl Entries {
    pub(super) fn build(recipe: &impl Recipe, job: &Job) -> Result<Self, Stop> {
        Ok(Self { memory: recipe.build(job)?.make_read_only().map_err(|_| Stop::Memory)?, header: 0 })
    }

    /// Maps the file, and checks every byte of it against the key in its name.
    pub(super) fn read(path: &Path) -> Result<Self, Fault> {
        let key = path
            .file_stem()
            .and_then(|stem| u64::from_str_radix(stem.to_str()?.rsplit_once('-')?.1, 16).ok());
        let memory = mapping::map(&files::open(path)?)?;
        let (stored, entries) = memory.split_at_checked(HEADER_BYTES).ok_or(Fault::Length)?;
        match stored == header(key.ok_or(Fault::Misnamed)?, entries) {
            true => Ok(Self { memory, header: HEADER_BYTES }),
            false => Err(Fault::Checksum),
        }
    }

    pub(super) fn write(&self, key: u64, file: &mut impl Write) -> io::Result<()> {
        super::file::write_aligned(&header(key, self), self, file)
    }
}

impl Deref for Entries {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.memory[self.header..]
    }
}

fn header(key: u64, entries: &[u8]) -> Vec<u8> {
    let pieces: Vec<[u8; 8]> =
        entries.par_chunks(2 << 20).map(|piece| xxh3_64(piece).to_le_bytes()).collect();
    [MAGIC, key, xxh3_64(pieces.as_flattened()), 0, 0, 0, 0, 0]
        .into_iter()
        .flat_map(u64::to_le_bytes)
        .collect()
}
