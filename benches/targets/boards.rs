//! The boards that are timed.

use std::io::{BufWriter, Write};
use std::iter;
use std::path::Path;

use serde::Deserialize;
use taquin::{Board, Goal, Scrambler, Size, TilePuzzle};
use tempfile::NamedTempFile;

use crate::Result;

pub fn scrambler(side: usize) -> Result<Scrambler> {
    Ok(Scrambler::new(Size::new(side, side)?, &Goal::First, 1)?)
}

/// Endless seeded boards for the blank-first goal.
pub fn uniform(side: usize) -> Result<impl Iterator<Item = Board>> {
    let mut scrambler = scrambler(side)?;
    Ok(iter::repeat_with(move || scrambler.uniform()))
}

/// The 181,440 that can reach the blank-first goal.
pub fn all_eight_puzzles() -> Result<impl Iterator<Item = Board>> {
    let size = Size::new(3, 3)?;
    let permutation = move |mut rank: usize| {
        let mut tiles: Vec<u16> = (0..9).collect();
        for last in (1..9).rev() {
            tiles.swap(last, rank % (last + 1));
            rank /= last + 1;
        }
        Board::new(size, tiles).expect("swaps keep each tile")
    };
    let is_solvable =
        |board: &Board| TilePuzzle::new(board.clone(), Goal::First).is_ok_and(|it| it.is_solvable());
    Ok((0..362_880).map(permutation).filter(is_solvable))
}

/// A file with one board a line.
pub fn write(boards: impl Iterator<Item = Board>) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    let mut out = BufWriter::new(file.reopen()?);
    for board in boards {
        writeln!(out, "{board}")?;
    }
    out.flush()?;
    Ok(file)
}

/// Korf's boards, each with the nodes that plain IDA* generates for it.
pub fn korf100(folder: &Path) -> Result<Vec<(Board, u64)>> {
    #[derive(Deserialize)]
    struct Row {
        tiles: String,
        korf_nodes: u64,
    }

    let path = folder.join("korf100.tsv");
    let opened = csv::ReaderBuilder::new().delimiter(b'\t').from_path(&path);
    let mut boards = Vec::new();
    for row in opened.map_err(|error| format!("{}: {error}", path.display()))?.deserialize() {
        let row: Row = row?;
        let tiles =
            row.tiles.split(' ').map(str::parse::<u16>).collect::<std::result::Result<Vec<u16>, _>>()?;
        boards.push((Board::new(Size::new(4, 4)?, tiles)?, row.korf_nodes));
    }
    Ok(boards)
}
