//! Walks through free text: grids or lines, with their titles, sizes and goals.

use std::collections::VecDeque;

use super::extent::{Context, Layout, Reading};
use super::found::{Found, Hints};
use super::header::{self, Header};
use super::item::{Item, Kind};
use super::items::{Items, Lookahead};
use super::label::{self, Role};
use super::label_text::resembles_labels;
use super::{fast, flat, goal, side_by_side};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::{Lines, Wait, quoted};
use crate::tiles::Goal;

pub(crate) struct Plain {
    ahead: Lookahead,
    state: State,
}

#[derive(Default)]
struct State {
    layout: Option<Layout>,
    usual: Option<Size>,
    /// The sides on the last size line, which hold until the next.
    sides: Option<(usize, usize)>,
    /// The number on the first line, if it can only be a count.
    count: Option<usize>,
    boards: usize,
    /// Boards that have been followed by a goal.
    pairs: usize,
    /// A goal that came before any start holds for those below it.
    shared_goal: Option<Result<Goal>>,
    /// That goal as a board of its own, in case no start follows.
    lone_goal: Option<Found>,
    ready: VecDeque<Found>,
}

impl Plain {
    pub fn new(layout: Option<Layout>) -> Self {
        Self { ahead: Lookahead::default(), state: State { layout, ..State::default() } }
    }

    /// The first board fixes it.
    pub fn layout(&self) -> Option<Layout> {
        self.state.layout
    }

    pub fn next(&mut self, lines: &mut Lines, hints: Hints) -> Option<Found> {
        let items = &mut Items { lines, ahead: &mut self.ahead };
        let state = &mut self.state;
        // A goal can be large, so the boards of one line get their copies one at a time.
        let ready = state.ready.pop_front().map(|found| Found { goal: state.shared_goal.clone(), ..found });
        let found = ready.or_else(|| state.fast_path(items, hints)).or_else(|| state.next(items, hints));
        let mut found = found.or_else(|| state.lone_goal.take())?;
        state.boards += 1;
        if let Some(count) = state.count.filter(|&count| count != state.boards && items.is_exhausted()) {
            found
                .notices
                .push(format!("the first line says {count}, but the number of boards is {}", state.boards));
        }
        Some(found)
    }
}

impl State {
    fn fast_path(&mut self, items: &mut Items, hints: Hints) -> Option<Found> {
        let is_simple =
            self.layout == Some(Layout::Lines) && self.sides.is_none() && self.shared_goal.is_none();
        if !is_simple || self.boards == 0 || !items.is_idle() {
            return None;
        }
        let text = &items.lines.peek(0, Wait::Forever)?.text;
        let (id, board) = match fast::board(text, hints) {
            Some(board) => (None, board),
            None => fast::numbered_board(text, hints).map(|(id, board)| (Some(id.to_owned()), board))?,
        };
        let line = items.lines.take(Wait::Forever)?;
        let mut found = Found { id, line: Some(line.number), end: line.end, ..Found::new(Ok(board)) };
        self.attach_goal(items, &mut found, Role::Unstated, hints);
        Some(found)
    }

    fn next(&mut self, items: &mut Items, hints: Hints) -> Option<Found> {
        let (mut role, mut skipped, mut is_pair) = (Role::Unstated, None, false);
        loop {
            let item = items.peek(0, Wait::Forever)?;
            if item.role != Role::Unstated || item.kind == Kind::Title {
                role = item.role;
                is_pair =
                    label::names_pair(&[item.label.as_deref().unwrap_or_default(), &item.rest].join(" "));
            }
            match item.kind {
                Kind::Row | Kind::Goal(_) if role == Role::Goal => {
                    if let Some(stray) = self.leading_goal(items, hints) {
                        return Some(stray);
                    }
                    role = Role::Unstated;
                    continue;
                }
                Kind::Row => break,
                Kind::Title if is_board_of_labels(item) => {
                    let cause = "expected the tiles 1, 2, 3, ..., but this board has labels: give it apart, or in a table";
                    let found =
                        Found { line: Some(item.line), end: item.end, ..Found::failure(Error::input(cause)) };
                    items.discard(1);
                    return Some(found);
                }
                Kind::Size(first, second) => self.sides = Some((first, second)),
                Kind::Title
                    if self.layout == Some(Layout::Lines)
                        && item.label.is_none()
                        && role == Role::Unstated =>
                {
                    skipped = Some(format!(
                        "line {} is no board, and was skipped: {}",
                        item.line,
                        quoted(&item.rest)
                    ));
                }
                _ => {}
            }
            items.discard(1);
        }
        if let Some(found) = is_pair.then(|| side_by_side::read(items, hints)).flatten() {
            self.lone_goal = None;
            return Some(found);
        }
        let heading = self.column_numbers(items);
        let mut found = self.start(items, hints);
        found.notices.extend(heading);
        found.notices.extend(skipped.filter(|_| self.boards > 0));
        self.lone_goal = None;
        match &self.shared_goal {
            Some(goal) => found.goal = Some(goal.clone()),
            None => self.attach_goal(items, &mut found, role, hints),
        }
        Some(found)
    }

    /// pandas heads its columns with their numbers, which makes a valid board. An empty cell before them,
    /// above the index, shows that it is a header, and it is passed over. Otherwise a notice must do.
    fn column_numbers(&self, items: &mut Items) -> Option<String> {
        let first = Some(items.get(0)).filter(|item| self.boards == 0 && item.label.is_none())?;
        let (cells, line) = (first.row.cells(), first.line);
        let indexed = usize::from(cells.first()?.is_empty());
        let counts_up =
            cells[indexed..].iter().zip(0..).all(|(cell, number)| cell.text.parse() == Ok(number));
        let width = cells.len();
        if width < 9 || !counts_up || !first.rest.contains([',', ';', '\t']) {
            return None;
        }
        let below = items
            .peek(1, Wait::Briefly)
            .filter(|item| item.kind == Kind::Row && item.row.width() == width)?;
        let is_board = flat::looks_whole(&below.row.cells(), Hints::default());
        if indexed == 1 {
            items.discard(1);
            return None;
        }
        is_board
            .then(|| format!("line {line} was read as a board; if it only numbers the columns, remove it"))
    }

    fn context(&self, hints: Hints) -> Context {
        let wait_for_more = if self.boards == 0 { Wait::Briefly } else { Wait::Never };
        let sides = self.sides.and_then(|(rows, cols)| Size::new(rows, cols).ok());
        Context {
            hints: Hints { like: sides.or(hints.like), ..hints },
            layout: self.layout,
            usual: self.usual,
            wait_for_more,
        }
    }

    /// Takes the board at the front, and learns from it what the rest of the input is like.
    fn start(&mut self, items: &mut Items, mut hints: Hints) -> Found {
        if let Some(Ok(goal)) = &self.shared_goal {
            hints.like = goal.size().or(hints.like);
        }
        let context = self.context(hints);
        let (header, mut reading) = match self.sides.filter(|_| self.boards == 0) {
            Some(sides) => (None, header::read_sized(items, 0, sides, context)),
            None => header::read(items, 0, context),
        };
        if reading.found.start.is_err()
            && reading.layout == Layout::Lines
            && !items.get(reading.next - 1).row.is_too_long()
            && let item = items.get(reading.next - 1)
            && let Some(mut boards) = flat::several(&item.row.cells(), hints)
        {
            if let [first, _] = &mut boards[..]
                && self.boards == 0
                && item.row.closes == 0
            {
                let line = item.line;
                first.notices.push(format!(
                    "line {line} was read as two puzzles; for a start and a goal, give --from pair, or add the header `start,goal`"
                ));
            }
            self.ready.extend(boards.into_iter().map(|found| Found {
                line: Some(item.line),
                end: item.end,
                ..found
            }));
            reading.found = self.ready.pop_front().unwrap_or(reading.found);
        }
        self.layout.get_or_insert(reading.layout);
        let mut found = take(items, reading, hints);
        let size = found.start.as_ref().ok().map(|board| board.size());
        self.usual = size.or(self.usual);
        match (header, size) {
            (Some(Header::Sides(first, second)), _) => self.sides = Some((first, second)),
            (Some(Header::Number(_)), _) if self.boards > 0 => self.count = None,
            (Some(Header::Number(number)), Some(size))
                if number == size.cols()
                    && number > size.rows()
                    && items.after_breaks(0, Wait::Briefly).is_none() =>
            {
                found.start =
                    Err(Error::input(format!("the size line says {number}, but the board is {size}")));
            }
            (Some(Header::Number(number)), Some(size)) => {
                let sizes = [size.rows(), size.cols(), size.cells(), size.cells() - 1];
                self.count = Some(number).filter(|number| !sizes.contains(number));
            }
            _ => {}
        }
        found
    }

    /// Takes a goal that follows no start. It is an error unless goals come first in this input.
    fn leading_goal(&mut self, items: &mut Items, hints: Hints) -> Option<Found> {
        let (goal, mut found) = self.goal(items, hints);
        if self.boards > 0 && self.shared_goal.is_none() {
            let cause = "this goal has no start of its own above it: put `start:` before the start";
            return Some(Found { start: Err(Error::input(cause)), ..found });
        }
        found.notices.push("the only board is labelled as a goal, and was read as the start".to_owned());
        if found.start.is_err() && goal.is_ok() {
            found.goal = Some(goal.clone());
        }
        self.lone_goal = Some(found).filter(|_| self.boards == 0);
        self.shared_goal = Some(goal);
        None
    }

    fn goal(&mut self, items: &mut Items, hints: Hints) -> (Result<Goal>, Found) {
        let item = items.get(0);
        if let Kind::Goal(text) = &item.kind {
            let goal = goal::read(text, item.line, hints).map_err(|error| error.at_line(item.line));
            let fault = goal.clone().err().unwrap_or_else(|| Error::input("no board found"));
            let found = Found { line: Some(item.line), ..Found::failure(fault) };
            items.discard(1);
            return (goal, found);
        }
        let (_, reading) = header::read(items, 0, Context { layout: None, ..self.context(hints) });
        let found = take(items, reading, hints);
        let line = found.line.unwrap_or(0);
        (found.start.clone().map(Goal::Board).map_err(|error| error.at_line(line)), found)
    }

    /// Takes the labelled goal that follows a start, if one does.
    fn attach_goal(&mut self, items: &mut Items, found: &mut Found, role: Role, hints: Hints) {
        let wait = match role == Role::Start || self.pairs > 0 {
            true => Wait::Forever,
            false => self.context(hints).wait_for_more,
        };
        if items.bare_row_is_next(wait) {
            return;
        }
        let Some(at) = goal_ahead(items, wait) else { return };
        items.discard(at);
        let like = found.start.as_ref().ok().map(|board| board.size());
        let (goal, source) = self.goal(items, Hints { like, ..hints });
        if self.pairs == 0 && self.boards + self.ready.len() > 0 {
            found.notices.push("the goal holds only for the board above it: for all, give --goal".to_owned());
        }
        self.pairs += 1;
        found.notices.extend(source.notices);
        (found.goal, found.end) = (Some(goal), found.end.max(source.end));
    }
}

/// Such a line must not be passed over as a title.
fn is_board_of_labels(item: &Item) -> bool {
    item.rest.contains('/')
        && item.rest.contains('_')
        && item.rest.contains(char::is_uppercase)
        && resembles_labels(&item.rest)
}

/// The place of a goal's first row, if only titles and breaks come before it.
fn goal_ahead(items: &mut Items, mut wait: Wait) -> Option<usize> {
    let mut role = Role::Unstated;
    for at in 0..16 {
        let item = items.peek(at, wait)?;
        if item.role != Role::Unstated || item.kind == Kind::Title {
            role = item.role;
        }
        match (&item.kind, role) {
            (Kind::Row | Kind::Goal(_), Role::Goal) => return Some(at),
            (Kind::Row, Role::Unstated) => return is_labelled_below(items, at).then_some(at),
            (Kind::Row, _) | (_, Role::Start) => return None,
            (_, Role::Goal) => wait = Wait::Forever,
            _ => {}
        }
    }
    None
}

/// Whether a comment calls the grid that starts at `first` a goal, on one of its later rows.
fn is_labelled_below(items: &mut Items, first: usize) -> bool {
    const WIDEST: usize = 8;
    let width = items.get(first).row.width();
    let roles = (first + 1..first + width).take_while(|_| width <= WIDEST && first > 0).map_while(|at| {
        let row =
            items.peek(at, Wait::Never).filter(|item| item.kind == Kind::Row && item.label.is_none())?;
        Some(row.role)
    });
    { roles }.any(|role| role == Role::Goal)
}

/// Removes the items of a reading from the look-ahead, and gives it its place.
fn take(items: &mut Items, reading: Reading, hints: Hints) -> Found {
    let Reading { mut found, next, .. } = reading;
    (found.line, found.end) = (Some(items.get(0).line), items.get(next - 1).end);
    items.discard(next);
    found.start = found.start.and_then(|board| hints.admit(board));
    found
}
