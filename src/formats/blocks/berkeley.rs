//! The tray and goal files of Berkeley's sliding-blocks project.

use super::GoalText;
use super::builder::{Builder, Spot};
use super::drawing::Row;
use crate::blocks::BlockPuzzle;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::{Lines, Patience, Source, quoted};

const MAX_LINES: usize = 4 * Size::MAX_SIDE * Size::MAX_SIDE;

/// What the four numbers of a block mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layout {
    /// `row1 col1 row2 col2`, inclusive.
    Corners,
    /// `height width row col`.
    Size,
}

type Record = (Vec<usize>, Spot);

/// Reads all of `lines` as one tray. Without a layout, it takes the one that is valid.
pub(crate) fn read_berkeley(
    lines: &mut Lines,
    goal: Option<&GoalText>,
    layout: Option<Layout>,
) -> Result<BlockPuzzle> {
    let tray = records(lines)?;
    let goal = goal.ok_or_else(|| Error::usage("a Berkeley tray needs its goal file: give --goal"))?;
    let targets = records(&mut Lines::new(Source::bytes(goal.text.as_str(), None)))
        .map_err(|error| goal.blame(error))?;
    let (size, blocks) = match tray.split_first() {
        Some(((sides, spot), blocks)) if sides.len() == 2 => {
            (Size::new(sides[0], sides[1]).map_err(|error| error.at_line(spot.line))?, blocks)
        }
        Some(((_, spot), _)) => return Err(spot.error("a tray opens with two numbers: its rows and columns")),
        None => return Err(Error::input("no tray found")),
    };
    // An error comes with how far reading got, since the layout that gets further is the one that was meant.
    let attempt = |layout: Layout| {
        let mut builder = Builder::new(size, false);
        for (record, number) in blocks.iter().zip(1_usize..) {
            let added = layout
                .cells(size, record)
                .and_then(|cells| builder.add_block(&number.to_string(), &cells, record.1));
            added.map_err(|error| (number, error))?;
        }
        for (record, number) in targets.iter().zip(MAX_LINES..) {
            let added =
                layout.cells(size, record).and_then(|cells| builder.add_target(None, &cells, record.1));
            added.map_err(|error| (number, goal.blame(error)))?;
        }
        builder.finish().map_err(|error| (usize::MAX, goal.blame(error)))
    };
    if let Some(layout) = layout {
        return attempt(layout).map_err(|(_, error)| error);
    }
    match (attempt(Layout::Corners), attempt(Layout::Size)) {
        (Ok(corners), Ok(sized)) if corners != sized => Err(Error::input(
            "the blocks are valid both as `row1 col1 row2 col2` and as `height width row col`: \
             give --from berkeley-corners or --from berkeley-size",
        )),
        (Ok(puzzle), _) | (_, Ok(puzzle)) => Ok(puzzle),
        (Err(corners), Err(sized)) => Err(if sized.0 > corners.0 { sized.1 } else { corners.1 }),
    }
}

impl Layout {
    fn cells(self, size: Size, (numbers, spot): &Record) -> Result<Vec<usize>> {
        let &[first, second, third, fourth] = numbers.as_slice() else {
            return Err(spot.error("a block is a line of four numbers"));
        };
        let (rows, cols, meaning) = match self {
            Self::Corners => (first..third + 1, second..fourth + 1, "row1 col1 row2 col2"),
            Self::Size => (third..third + first, fourth..fourth + second, "height width row col"),
        };
        if rows.is_empty() || cols.is_empty() {
            return Err(spot.error(format!("read as `{meaning}`, this block has no cells")));
        }
        if rows.end > size.rows() || cols.end > size.cols() {
            return Err(spot.error(format!("read as `{meaning}`, this block leaves the {size} tray")));
        }
        Ok(rows.flat_map(|row| cols.clone().map(move |col| row * size.cols() + col)).collect())
    }
}

fn records(lines: &mut Lines) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    while let Some(line) = lines.take(Patience::Forever) {
        if line.number > MAX_LINES {
            return Err(
                Error::input("this is too long for a tray, so reading stops here").at_line(line.number)
            );
        }
        let text = line.text.split(['#', ';']).next().unwrap_or_default().replace(',', " ");
        let row = Row { text, spot: Spot { line: line.number, column: 1 } };
        let number = |(word, spot): (&str, Spot)| {
            let number = word.parse::<u16>().map(usize::from);
            number.map_err(|_| {
                spot.error(format!(
                    "expected a number from 0 to {}, but found {}",
                    Size::MAX_SIDE,
                    quoted(word)
                ))
            })
        };
        if let Some((_, spot)) = row.cells(true).next() {
            records.push((row.cells(true).take(5).map(number).collect::<Result<_>>()?, spot));
        }
    }
    lines.take_failure().map_or(Ok(records), Err)
}
