//! The fast path for the commonest line: small numbers, one kind of separator, perhaps slashes.
//! It gives the same board as the general path, or none.

use super::found::Hints;
use crate::grid::Size;
use crate::tiles::Board;

const MAX_CELLS: usize = 64;

pub(crate) fn board(text: &str, hints: Hints) -> Option<Board> {
    let mut tiles = [0u16; MAX_CELLS];
    let (mut count, mut seen) = (0, 0u64);
    let (mut rows, mut cols, mut separator) = (0, 0, None);
    let (mut tile, mut digits) = (0, 0);
    // The last slash stands for the end of the line.
    for &byte in text.as_bytes().trim_ascii_end().iter().chain(b"/") {
        if byte.is_ascii_digit() && digits < 2 {
            (tile, digits) = (tile * 10 + u16::from(byte - b'0'), digits + 1);
            continue;
        }
        if digits == 0 {
            return None;
        }
        *tiles.get_mut(count)? = tile;
        seen |= 1u64.checked_shl(tile.into())?;
        (count, tile, digits) = (count + 1, 0, 0);
        match byte {
            b'/' if rows == 0 => (rows, cols) = (1, count),
            b'/' if count == (rows + 1) * cols => rows += 1,
            b' ' | b',' | b'\t' if *separator.get_or_insert(byte) == byte => {}
            _ => return None,
        }
    }
    let size = match (rows, hints.size) {
        (1, Some(size)) => size,
        (1, None) => Size::new(count.isqrt(), count.isqrt()).ok()?,
        _ => Size::new(rows, cols).ok()?,
    };
    let fits = size.cells() == count
        && size.rows().min(size.cols()) > 1
        && hints.size.is_none_or(|given| given == size);
    (fits && seen == u64::MAX >> (MAX_CELLS - count)).then(|| Board::from_permutation(size, &tiles[..count]))
}

/// A number, spaces, and a square board, where the line can be read in no other way.
pub(super) fn numbered_board(text: &str, hints: Hints) -> Option<(&str, Board)> {
    let (id, rest) = text.trim_ascii_start().split_once([' ', '\t'])?;
    let number: usize = id.parse().ok().filter(|_| !id.starts_with('+'))?;
    let board = board(rest.trim_ascii_start(), hints).filter(|_| hints.like.is_none())?;
    let cells = board.size().cells();
    (cells >= 9 && number != cells && !rest.contains('/')).then_some((id, board))
}

/// Whether the line starts with a number and holds no letter, so that it can be no label.
pub(super) fn is_bare(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
        && text.bytes().fold(true, |bare, byte| bare & (byte < b'A'))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::formats::tiles::flat;
    use crate::formats::tiles::row::Row;

    fn line() -> impl Strategy<Value = (String, Size)> {
        let shuffled = |(rows, cols): (usize, usize)| {
            (Just(Size::new(rows, cols).unwrap()), Just((0..rows * cols).collect::<Vec<_>>()).prop_shuffle())
        };
        let marks = (prop::sample::select(vec![" ", ",", "\t"]), prop::sample::select(vec!["/", " ", ","]));
        ((1..9usize, 1..9usize).prop_flat_map(shuffled), marks).prop_map(|((size, tiles), (cell, row))| {
            let cells: Vec<String> = tiles.iter().map(usize::to_string).collect();
            (cells.chunks(size.cols()).map(|cells| cells.join(cell)).collect::<Vec<_>>().join(row), size)
        })
    }

    proptest! {
        #[test]
        fn agrees_with_the_general_path((mut text, size) in line(), sized: bool, typo in "[0-9 ,/]?", at: usize) {
            text.insert_str(at % (text.len() + 1), &typo);
            let hints = Hints::sized(sized.then_some(size));
            if let Some(board) = board(&text, hints) {
                let general = flat::read(&Row::new(&text, 1, 0).cells(), hints);
                prop_assert_eq!((general.start, general.id, general.notices), (Ok(board), None, vec![]));
            }
        }
    }

    #[test]
    fn takes_the_usual_lines() {
        for text in ["4 1 3 7 0 5 8 2 6", "4,1,3,7,0,5,8,2,6 ", "4 1 3/7 0 5/8 2 6"] {
            assert_eq!(board(text, Hints::default()).unwrap().tiles(), [4, 1, 3, 7, 0, 5, 8, 2, 6]);
        }
    }
}
