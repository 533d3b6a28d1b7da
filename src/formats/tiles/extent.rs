//! Decides how many lines the next board takes up, waiting for no more of them than it must.

use hashbrown::HashSet;

use super::cell::Cell;
use super::found::{Found, Hints};
use super::item::{Item, Kind};
use super::items::Items;
use super::row::MAX_CELLS;
use super::{flat, grid, label};
use crate::error::Error;
use crate::grid::Size;
use crate::text::Wait;

/// Whether a line holds one row of a board, or a whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Grid,
    Lines,
}

/// What the input so far says about its next board.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub hints: Hints,
    pub layout: Option<Layout>,
    /// The size of the board before, or of a size line.
    pub usual: Option<Size>,
    /// How long to wait for more when the lines so far make a whole board.
    pub wait_for_more: Wait,
}

pub(super) struct Reading {
    pub found: Found,
    pub layout: Layout,
    /// The place of the first item after it.
    pub next: usize,
}

/// Reads the board whose first row is the item at `at`.
pub(super) fn read(items: &mut Items, at: usize, context: Context) -> Reading {
    if context.layout == Some(Layout::Lines) || items.get(at).has_rows() || items.get(at).row.is_too_long() {
        return line(items, at, context.hints);
    }
    if let Some(reading) = column(items, at, context.hints) {
        return reading;
    }
    let rows = GridRows::new(at, context).run(items);
    let taken: Vec<&Item> = rows.iter().map(|&index| items.get(index)).collect();
    let cells = cells_of(items, &rows);
    let mut found = grid::read(&cells);
    if found.start.is_err() {
        if grid::is_side_by_side(&cells) {
            found = Found::failure(grid::side_by_side_error());
        } else if rows.len() == 1 && context.layout != Some(Layout::Grid) || are_lines(&taken, context.hints)
        {
            return line(items, at, context.hints);
        }
    }
    found.id = taken[0]
        .id()
        .filter(|id| !label::numbers_a_row(id) || taken.get(1).is_some_and(|row| row.label.is_none()));
    Reading { found, layout: Layout::Grid, next: rows[rows.len() - 1] + 1 }
}

fn line(items: &Items, at: usize, mut hints: Hints) -> Reading {
    let item = items.get(at);
    let game_size = item.label.as_deref().and_then(label::game_size).filter(|_| !item.has_rows());
    let mut found = match game_size.transpose() {
        Err(error) => Found::failure(error),
        Ok(_) if item.row.is_too_long() => Found::failure(Error::input(format!(
            "the line has too many cells: the largest tray is {0}x{0}, and many boards go one a line",
            Size::MAX_SIDE
        ))),
        Ok(size) => {
            hints.size = size.or(hints.size);
            flat::read(&item.row.cells(), hints)
        }
    };
    found.id = item.id().or(found.id);
    Reading { found, layout: Layout::Lines, next: at + 1 }
}

/// A flat list with one cell on each line.
fn column(items: &mut Items, at: usize, hints: Hints) -> Option<Reading> {
    let is_one_cell = |item: &Item, length: usize| {
        item.kind == Kind::Row
            && item.row.width() == 1
            && item.row.words().all(|cell| cell.text.len() <= length)
    };
    let mut next = at;
    while next - at <= Size::MAX_SIDE.pow(2)
        && items
            .peek(next, Wait::Forever)
            .is_some_and(|item| is_one_cell(item, if next < at + 2 { 2 } else { 5 }))
    {
        next += 1;
    }
    let cells: Vec<Cell> = (at..next).flat_map(|index| items.get(index).row.words()).collect();
    if cells.len() < 4 || cells.len() <= 8 && cells.iter().all(|cell| cell.text.len() == 2) {
        return None;
    }
    Some(Reading { found: Found { id: None, ..flat::read(&cells, hints) }, layout: Layout::Grid, next })
}

/// Whether rows that make no valid grid are better taken for a board each.
fn are_lines(items: &[&Item], hints: Hints) -> bool {
    // Boards share their tiles, and the rows of one wide grid do not.
    let tiles: Vec<usize> = items.iter().flat_map(|item| tiles_of(item)).collect();
    let is_wide = items.len() > 1 && items.iter().all(|item| item.row.width() >= 9);
    if is_wide && 4 * tiles.iter().collect::<HashSet<_>>().len() > 3 * tiles.len() {
        return false;
    }
    let count = |test: &dyn Fn(&[Cell]) -> bool| items.iter().filter(|item| test(&item.row.cells())).count();
    2 * count(&|cells| flat::looks_whole(cells, hints)) >= items.len()
        || 2 * count(&|cells| flat::read(cells, Hints { any_shape: true, ..hints }).start.is_ok())
            > items.len()
}

fn cells_of<'a>(items: &'a Items, rows: &[usize]) -> Vec<Vec<Cell<'a>>> {
    rows.iter().map(|&index| items.get(index).row.cells()).collect()
}

/// The tiles of a row, packed or not.
fn tiles_of(item: &Item) -> Vec<usize> {
    let words: Vec<Cell> = item.row.words().collect();
    match words.first().and_then(Cell::unpacked).filter(|_| words.len() == 1) {
        Some(digits) => digits.filter_map(|cell| cell.number()).collect(),
        None => words.iter().filter_map(Cell::number).collect(),
    }
}

fn width_of(item: &Item) -> usize {
    match item.row.width() {
        1 => item.row.words().map(|cell| cell.text.len()).sum(),
        width => width,
    }
}

/// The rows taken so far. A board has no tile twice, so repeats show where the next one starts.
struct GridRows {
    context: Context,
    rows: Vec<usize>,
    seen: HashSet<usize>,
    largest: usize,
    width: usize,
    cells: usize,
}

impl GridRows {
    fn new(at: usize, context: Context) -> Self {
        Self { context, rows: vec![at], seen: HashSet::new(), largest: 0, width: 0, cells: 0 }
    }

    fn run(mut self, items: &mut Items) -> Vec<usize> {
        // Where to end after all, if the rows past an empty line complete nothing.
        let mut cut_at = None;
        let mut double_spaced = false;
        loop {
            let last = self.rows[self.rows.len() - 1];
            self.count(items.get(last));
            let valid = self.valid_size(items, &self.rows);
            let fallback = cut_at;
            if valid.is_some() {
                cut_at = None;
            }
            let Some(next) = self.next_row(items, last, self.wait(items.get(last), valid)) else { break };
            let tiles = tiles_of(items.get(next));
            let repeats = tiles.iter().filter(|tile| self.seen.contains(*tile)).count();
            double_spaced |= next > last + 1 && self.rows.len() == 1;
            if next > last + 1 && !double_spaced {
                if repeats > 0 {
                    break;
                }
                cut_at.get_or_insert(self.rows.len());
            } else {
                cut_at = fallback;
                if 2 * repeats > tiles.len() && self.ends_before(items, next, valid) {
                    break;
                }
            }
            self.rows.push(next);
        }
        self.rows.truncate(cut_at.unwrap_or(self.rows.len()));
        self.rows
    }

    fn count(&mut self, item: &Item) {
        let tiles = tiles_of(item);
        self.largest = tiles.iter().copied().fold(self.largest, usize::max);
        self.seen.extend(tiles);
        self.width = self.width.max(width_of(item));
        self.cells += item.row.cells().len();
    }

    fn valid_size(&self, items: &Items, rows: &[usize]) -> Option<Size> {
        // Checking a large grid after each of its rows would take long.
        let is_possible = self.cells < 256
            || self.seen.len() == self.largest && self.largest + 1 >= rows.len() * self.width;
        if self.cells >= 256 && is_possible && rows.len() > 1 && rows[0] == self.rows[0] {
            return Size::new(rows.len(), self.width).ok();
        }
        let found = (rows.len() > 1 && is_possible).then(|| grid::read(&cells_of(items, rows)))?;
        found.start.ok().map(|board| board.size())
    }

    fn is_expected(&self, size: Size) -> bool {
        size.rows() == size.cols() || [self.context.usual, self.context.hints.size].contains(&Some(size))
    }

    fn wait(&self, last: &Item, valid: Option<Size>) -> Wait {
        let height = self.rows.len();
        let is_full = height >= self.height().max(2) && self.largest <= height * self.width;
        match valid {
            Some(size) if self.is_expected(size) => self.context.wait_for_more,
            Some(size) if size.rows() > size.cols() => Wait::Briefly,
            None if is_full => Wait::Briefly,
            None if flat::looks_whole(&last.row.cells(), self.context.hints) => Wait::Briefly,
            _ => Wait::Forever,
        }
    }

    /// The likeliest number of rows.
    fn height(&self) -> usize {
        let known = self.context.hints.size.or(self.context.usual);
        known.filter(|size| size.cols() == self.width).map_or(self.width, Size::rows)
    }

    /// The place of the row after `last`, if it can belong to the same grid.
    fn next_row(&self, items: &mut Items, last: usize, wait: Wait) -> Option<usize> {
        if self.rows.len() > 4 * Size::MAX_SIDE || self.cells > MAX_CELLS {
            return None;
        }
        let after_break = items.peek(last + 1, wait)?.kind == Kind::Break;
        let hurried = after_break && self.rows.len() > 1 && wait == Wait::Forever;
        let next = items.after_breaks(last + 1, if hurried { Wait::Briefly } else { wait })?;
        let item = items.get(next);
        // Among packed rows, `4x2` may be a row.
        let is_spaced = items.get(self.rows[0]).row.width() > 1 && item.row.width() == 1;
        let is_size =
            label::dimensions(&item.rest).is_some() && (is_spaced || self.rows.len() >= self.height());
        let is_header =
            is_size || item.row.width() == 1 && width_of(item) + 1 < self.width && self.rows.len() > 1;
        (item.kind == Kind::Row && !item.starts_board() && !is_header).then_some(next)
    }

    /// Whether the row at `next`, which mostly repeats tiles, starts another board.
    fn ends_before(&self, items: &mut Items, next: usize, valid: Option<Size>) -> bool {
        if self.rows.len() == 1 {
            let cells = items.get(self.rows[0]).row.cells();
            return flat::looks_whole(&cells, self.context.hints)
                && flat::read(&cells, self.context.hints).start.is_ok();
        }
        if valid.map_or(self.rows.len() >= self.height(), |size| self.is_expected(size)) {
            return true;
        }
        let mut following = vec![next];
        while following.len() < self.rows.len() {
            match self.next_row(items, following[following.len() - 1], Wait::Briefly) {
                Some(row) => following.push(row),
                None => return false,
            }
        }
        // Two rectangles that touch: the second is valid, or else as tall as the valid first.
        let second = self.valid_size(items, &following);
        second.is_some() || valid.is_some() && self.rows.len() * 2 != self.width
    }
}
