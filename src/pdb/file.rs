//! A table as a file: a header of eight little-endian words, then the entries.
//!
//! The words are the magic number, the version, rows, columns, the blank's home, the tiles' homes,
//! the number of bytes that follow, and a checksum of all else.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use crate::runtime::mapping::Mmap;
use crate::runtime::pool::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{Layout, MAX_CELLS, MAX_TILES, Pattern, Table};
use crate::grid::Size;
use crate::runtime::mapping;
use crate::runtime::{files, pool};

const MAGIC: u64 = u64::from_le_bytes(*b"taquinPT");
/// Raise this whenever slots, ranks or the header change.
const VERSION: u64 = 1;
pub(super) const HEADER_BYTES: usize = 64;

/// Why a file is not the table that it should be.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it cannot be read ({0})")]
    Unreadable(#[from] io::Error),
    #[error("its header is damaged")]
    Header,
    #[error("it has version {0} of the format, not {VERSION}")]
    Version(u64),
    #[error("it holds another table than its name says")]
    Misnamed,
    #[error("it has the wrong length")]
    Length,
    #[error("its checksum is wrong")]
    Checksum,
}

/// The usual name, and one that only this version of the format uses.
pub(super) fn names(pattern: Pattern) -> [String; 2] {
    let stem = format!("{}{}-{:04x}", family(pattern), pattern.blank, pattern.homes);
    [format!("{stem}.table"), format!("{stem}-v{VERSION}.table")]
}

/// Such a file is another release's, and is neither removed nor replaced.
pub(super) fn is_of_later_version(path: &Path) -> bool {
    let header =
        files::length(path).and_then(|_| files::open(path).ok()).map(|mut file| read_header(&mut file));
    matches!(header, Some(Err(Fault::Version(version))) if version > VERSION)
}

/// What the names of all tables for one tray start with.
pub(super) fn family(pattern: Pattern) -> String {
    format!("{}-blank", pattern.size)
}

pub(super) fn write(table: &Table, file: &mut impl Write) -> io::Result<()> {
    write_aligned(&header(table.pattern, table.bytes()), table.bytes(), file)
}

/// Whole, aligned pieces let the system keep the file in huge pages.
pub(super) fn write_aligned(header: &[u8], entries: &[u8], file: &mut impl Write) -> io::Result<()> {
    const PIECE: usize = 2 << 20;
    let (first, rest) = entries.split_at(entries.len().min(PIECE - HEADER_BYTES));
    file.write_all(&[header, first].concat())?;
    file.write_all(rest)
}

/// Maps the table and checks every byte of it, while `layout` is made.
pub(super) fn read(
    path: &Path,
    pattern: Pattern,
    layout: impl FnOnce() -> Arc<Layout> + Send,
) -> Result<Table, Fault> {
    let (memory, layout) = pool::join(|| checked(path, pattern), layout);
    let memory = memory?;
    if memory.len() - HEADER_BYTES != super::order::FACTORIALS[pattern.tiles()] * layout.row_bytes() {
        return Err(Fault::Length);
    }
    Ok(Table::new(pattern, layout, memory, HEADER_BYTES))
}

fn checked(path: &Path, pattern: Pattern) -> Result<Mmap, Fault> {
    let mut file = files::open(path)?;
    let (found, bytes) = read_header(&mut file)?;
    if found != pattern {
        return Err(Fault::Misnamed);
    }
    let memory = mapping::map(&file)?;
    match memory.split_at_checked(HEADER_BYTES) {
        Some((stored, entries)) if entries.len() as u64 == bytes => {
            if stored != header(pattern, entries) {
                return Err(Fault::Checksum);
            }
        }
        _ => return Err(Fault::Length),
    }
    Ok(memory)
}

/// The pattern and the number of bytes that the header promises.
pub(super) fn read_header(file: &mut impl Read) -> Result<(Pattern, u64), Fault> {
    let mut words = [[0; 8]; HEADER_BYTES / 8];
    file.read_exact(words.as_flattened_mut()).map_err(|_| Fault::Length)?;
    let [magic, version, rows, cols, blank, homes, bytes, _] = words.map(u64::from_le_bytes);
    if magic != MAGIC {
        return Err(Fault::Header);
    }
    if version != VERSION {
        return Err(Fault::Version(version));
    }
    let size = Size::new(rows as usize, cols as usize).map_err(|_| Fault::Header)?;
    let sound = size.cells() <= MAX_CELLS
        && size.rows().min(size.cols()) >= 2
        && blank < size.cells() as u64
        && homes >> size.cells() == 0
        && homes >> blank & 1 == 0
        && (1..=MAX_TILES as u32).contains(&homes.count_ones());
    sound
        .then_some((Pattern { size, blank: blank as usize, homes: homes as u32 }, bytes))
        .ok_or(Fault::Header)
}

fn header(pattern: Pattern, entries: &[u8]) -> Vec<u8> {
    let fields =
        [pattern.size.rows(), pattern.size.cols(), pattern.blank, pattern.homes as usize, entries.len()];
    let words = [MAGIC, VERSION].into_iter().chain(fields.map(|field| field as u64));
    let mut header: Vec<u8> = words.flat_map(u64::to_le_bytes).collect();
    let pieces: Vec<[u8; 8]> =
        entries.par_chunks(2 << 20).map(|piece| xxh3_64(piece).to_le_bytes()).collect();
    header.extend(xxh3_64(&[&header, pieces.as_flattened()].concat()).to_le_bytes());
    header
}
