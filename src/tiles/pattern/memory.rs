//! Memory for tables. Mapping a file is `unsafe`; docs/performance.md gives what it gains over reading.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;

use memmap2::{Mmap, MmapMut};

use crate::search::Stop;

/// Zeroed memory, in huge pages where the system has them and they would be mostly used.
pub(super) fn zeroed(bytes: usize) -> Result<MmapMut, Stop> {
    let memory = MmapMut::map_anon(bytes).map_err(|_| Stop::Memory)?;
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

pub(super) fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: a table's file is replaced by renaming and never written in place, so the mapped bytes
    // stay as they are. Their checksum is compared before they are used.
    let memory = unsafe { Mmap::map(file) }?;
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}
