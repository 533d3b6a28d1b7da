//! The sheets of an Excel workbook, as CSV.

use super::Source;
use crate::error::{Error, Result};

/// Each sheet that is not empty: its name, and its rows from the first, so that a line's number is its row's.
#[cfg(feature = "cli")]
pub(crate) fn sheets(source: Source) -> Result<Vec<(String, String)>> {
    use std::collections::BTreeMap;
    use std::io::{self, Cursor, Read};

    use calamine::{Data, Reader, Xlsx};

    /// For the file, for its parts unpacked, and for its cells as text.
    const MAX_BYTES: u64 = 64 << 20;
    /// What a cell takes beside its text.
    const CELL_BYTES: u64 = 32;

    fn damaged(error: impl std::fmt::Display) -> Error {
        Error::input(format!(
            "this is no .xlsx workbook, or a damaged one: {}",
            super::quoted(&error.to_string())
        ))
    }
    let spend = |room: &mut u64, bytes: u64| {
        let left = room.checked_sub(bytes).map(|left| *room = left);
        left.ok_or_else(|| {
            Error::input(format!("the workbook holds over {} MB: save it as CSV", MAX_BYTES >> 20))
        })
    };
    let bytes = source.read_bytes(MAX_BYTES + 1)?;
    spend(&mut { MAX_BYTES }, bytes.len() as u64)?;
    // A small file can unpack to any size, and its shared strings are loaded whole.
    let (mut parts, mut room) = (zip::ZipArchive::new(Cursor::new(&bytes)).map_err(damaged)?, MAX_BYTES);
    for index in 0..parts.len() {
        let mut part = parts.by_index(index).map_err(damaged)?.take(room + 1);
        spend(&mut room, io::copy(&mut part, &mut io::sink()).map_err(damaged)?)?;
    }

    let (mut workbook, mut room) = (Xlsx::new(Cursor::new(&bytes)).map_err(damaged)?, MAX_BYTES);
    let mut sheets = Vec::new();
    let listed =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in listed.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let (mut reader, mut cells) =
            (workbook.worksheet_cells_reader(&name).map_err(damaged)?, BTreeMap::new());
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let text = Data::from(cell.get_value().clone()).to_string();
            if !text.is_empty() {
                spend(&mut room, text.len() as u64 + CELL_BYTES)?;
                cells.insert(cell.get_position(), text);
            }
        }
        let cols = || cells.keys().map(|&(_, col)| col);
        let (Some(left), Some(right), Some(&(last, _))) = (cols().min(), cols().max(), cells.keys().last())
        else {
            continue;
        };
        spend(&mut room, (u64::from(last) + 1).saturating_mul(u64::from(right - left) + 1))?;
        let field = |place| match cells.get(&place) {
            Some(text) if text.contains(['"', ',', '\n']) => format!("\"{}\"", text.replace('"', "\"\"")),
            text => text.cloned().unwrap_or_default(),
        };
        let line = |row| (left..=right).map(|col| field((row, col))).collect::<Vec<_>>().join(",") + "\n";
        sheets.push((name, (0..=last).map(line).collect()));
    }
    Ok(sheets)
}

#[cfg(not(feature = "cli"))]
pub(crate) fn sheets(_: Source) -> Result<Vec<(String, String)>> {
    Err(Error::input("reading a workbook takes the crate's feature `cli`: save it as CSV"))
}
