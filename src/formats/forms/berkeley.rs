//! The tray and goal files of Berkeley's sliding-blocks project.

use crate::blocks::BlockPuzzle;
use crate::error::{Error, Field, Result, message};
use crate::formats::blocks::builder::Builder;
use crate::formats::blocks::drawing::Row;
use crate::formats::blocks::{GoalText, Position};
use crate::formats::scanner::{Format, Given, Reading, Scanned, Scanner};
use crate::formats::tiles::Hints;
use crate::grid::Size;
use crate::text::{Lines, Source, Wait, quoted};

const MAX_LINES: usize = 4 * Size::MAX_SIDE * Size::MAX_SIDE;

// A tray is only rows of small numbers, as a board of tiles is, so it must be asked for by name.
pub(super) static EITHER: Format = Format {
    names: &["berkeley"],
    title: "Berkeley's tray",
    holds_tiles: false,
    reading: Reading::Streamed {
        recognise: |_, _| None,
        open: |lines, given| open(&EITHER, lines, given, None),
    },
};

pub(super) static CORNERS: Format = Format {
    names: &["berkeley-corners"],
    title: "Berkeley's tray, by corners",
    holds_tiles: false,
    reading: Reading::Streamed {
        recognise: |_, _| None,
        open: |lines, given| open(&CORNERS, lines, given, Some(Layout::Corners)),
    },
};

pub(super) static SIZE: Format = Format {
    names: &["berkeley-size"],
    title: "Berkeley's tray, by sizes",
    holds_tiles: false,
    reading: Reading::Streamed {
        recognise: |_, _| None,
        open: |lines, given| open(&SIZE, lines, given, Some(Layout::Size)),
    },
};

struct Berkeley {
    format: &'static Format,
    /// The one puzzle of the input, until it is taken.
    puzzle: Option<Result<BlockPuzzle>>,
}

fn open(
    format: &'static Format,
    lines: &mut Lines,
    given: Given,
    layout: Option<Layout>,
) -> Result<Box<dyn Scanner>> {
    Ok(Box::new(Berkeley { format, puzzle: Some(read(lines, given.goal, layout)) }))
}

impl Scanner for Berkeley {
    fn scan(&mut self, _: &mut Lines, _: Hints) -> Option<Scanned> {
        self.puzzle.take().map(Scanned::Whole)
    }

    fn format(&self) -> &'static Format {
        self.format
    }
}

/// What the four numbers of a block mean.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    /// `row1 col1 row2 col2`, inclusive.
    Corners,
    /// `height width row col`.
    Size,
}

type Record = (Vec<usize>, Position);

/// Reads all of `lines` as one tray. Without a layout, it takes the one that is valid.
fn read(lines: &mut Lines, goal: Option<&GoalText>, layout: Option<Layout>) -> Result<BlockPuzzle> {
    let tray = records(lines)?;
    let goal = goal
        .ok_or_else(|| Error::usage(message!["a Berkeley tray needs its goal file: give ", Field::Goal]))?;
    let targets = records(&mut Lines::new(Source::text(goal.text.as_str(), None)))
        .map_err(|error| goal.blame(error))?;
    let (size, blocks) = match tray.split_first() {
        Some(((sides, position), blocks)) if sides.len() == 2 => {
            (Size::new(sides[0], sides[1]).map_err(|error| error.at_line(position.line))?, blocks)
        }
        Some(((_, position), _)) => {
            return Err(position.error("a tray opens with two numbers: its rows and columns"));
        }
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
        (Ok(corners), Ok(sized)) if corners != sized => Err(Error::input(message![
            "the blocks are valid both as `row1 col1 row2 col2` and as `height width row col`: give ",
            Field::Form.set_to(CORNERS.names[0]),
            " or ",
            Field::Form.set_to(SIZE.names[0])
        ])),
        (Ok(puzzle), _) | (_, Ok(puzzle)) => Ok(puzzle),
        (Err(corners), Err(sized)) => Err(if sized.0 > corners.0 { sized.1 } else { corners.1 }),
    }
}

impl Layout {
    fn cells(self, size: Size, (numbers, position): &Record) -> Result<Vec<usize>> {
        let &[first, second, third, fourth] = numbers.as_slice() else {
            return Err(position.error("a block is a line of four numbers"));
        };
        let (rows, cols, meaning) = match self {
            Self::Corners => (first..third + 1, second..fourth + 1, "row1 col1 row2 col2"),
            Self::Size => (third..third + first, fourth..fourth + second, "height width row col"),
        };
        if rows.is_empty() || cols.is_empty() {
            return Err(position.error(format!("read as `{meaning}`, this block has no cells")));
        }
        if rows.end > size.rows() || cols.end > size.cols() {
            return Err(position.error(format!("read as `{meaning}`, this block leaves the {size} tray")));
        }
        Ok(rows.flat_map(|row| cols.clone().map(move |col| row * size.cols() + col)).collect())
    }
}

fn records(lines: &mut Lines) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    while let Some(line) = lines.take(Wait::Forever) {
        if line.number > MAX_LINES {
            return Err(
                Error::input("this is too long for a tray, so reading stops here").at_line(line.number)
            );
        }
        let text = line.text.split(['#', ';']).next().unwrap_or_default().replace(',', " ");
        let row = Row { text, position: Position { line: line.number, column: 1 } };
        let number = |(word, position): (&str, Position)| {
            let number = word.parse::<u16>().map(usize::from);
            number.map_err(|_| {
                position.error(format!(
                    "expected a number from 0 to {}, but found {}",
                    Size::MAX_SIDE,
                    quoted(word)
                ))
            })
        };
        if let Some((_, position)) = row.cells(true).next() {
            records.push((row.cells(true).take(5).map(number).collect::<Result<_>>()?, position));
        }
    }
    lines.take_failure().map_or(Ok(records), Err)
}
