//! Finds the start and the goal of a labelled puzzle in free text.
//!
//! Labels may repeat, so the tiles cannot show where a board ends, as numbers do. Empty lines and titles must.

use super::found::Hints;
use super::item::resembles_board;
use super::label::{self, Role};
use super::label_grid::{Hash, LabelGrid, row};
use super::syntax::{normalise, split_comment};
use crate::grid::Size;
use crate::text::{Lines, Source, Wait};

/// One puzzle, with its borders and titles, may span this much.
const MAX_LINES: usize = 6 * Size::MAX_SIDE;
const MAX_BYTES: usize = 8 << 20;

/// The text of one board.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardText {
    pub text: String,
    /// The number of its first line.
    pub line: usize,
}

impl BoardText {
    pub fn new(text: &str, line: usize) -> Self {
        Self { text: text.to_owned(), line }
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn push(&mut self, text: &str, line: usize) {
        if self.is_empty() {
            *self = Self::new("", line);
        }
        self.text.extend([text, "\n"]);
    }
}

/// A puzzle whose cells have not been read yet. Either board may be empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct LabelText {
    pub id: Option<String>,
    pub size: Option<Size>,
    pub start: BoardText,
    pub goal: BoardText,
    /// It has a rule or a later version, which a reading as tiles would ignore.
    pub needs_blocks: bool,
}

impl LabelText {
    /// The next puzzle from line `first` on, and the index of the line after it. It only peeks.
    /// `patience` is how long to wait for more once the lines so far could be a whole puzzle of numbers.
    pub fn peek(lines: &mut Lines, first: usize, patience: Wait, hints: Hints) -> Option<(Self, usize)> {
        let mut walk = Walk::default();
        let mut index = first;
        while index < first + MAX_LINES && walk.text.start.text.len() + walk.text.goal.text.len() < MAX_BYTES
        {
            let Some(line) = lines.peek(index, walk.wait(patience)) else { break };
            let (text, number) = (normalise(&line.text), line.number);
            let below = lines.peek(index + 1, Wait::Never).map_or("", |line| &line.text);
            if !walk.take(&text, number, below, hints) {
                break;
            }
            index += 1;
        }
        (index > first).then_some((walk.text, index))
    }

    /// Whether a start that makes no board is words about one, such as a title or the rest of a report.
    pub fn is_prose(&self) -> bool {
        let text = &self.start.text;
        let widths: Vec<usize> = text.lines().map(|line| line.split_whitespace().count()).collect();
        let is_grid = widths.len() > 1 && widths.iter().all(|&width| width == widths[0]);
        !is_grid
            && !text.contains('_')
            && widths.iter().any(|&width| width > 1)
            && text.split_whitespace().any(is_word)
    }

    /// The goal in a text that was given as one. Of a start and a goal together, it takes the goal.
    pub fn goal_in(text: &str) -> BoardText {
        let lines = &mut Lines::new(Source::text(text, None));
        let (mut goal, mut index) = (BoardText::default(), 0);
        while let Some((found, next)) = Self::peek(lines, index, Wait::Never, Hints::default()) {
            let board = if found.goal.is_empty() { found.start } else { found.goal };
            // Several boards are no goal, and read as none when they are joined.
            goal.push(&board.text, board.line);
            index = next;
        }
        goal
    }
}

#[derive(Default)]
struct Walk {
    text: LabelText,
    /// Which board the next row belongs to, and whether a label said so.
    role: Role,
    /// The rows of that board so far, and the cells in the last.
    rows: usize,
    width: usize,
    /// That board can have no more rows.
    is_whole: bool,
    /// The last row could be one of numbered tiles.
    is_numeric: bool,
    is_side_by_side: bool,
}

impl Walk {
    fn wait(&self, patience: Wait) -> Wait {
        let lacks_rows = !self.is_whole && self.rows < self.width && !self.is_numeric;
        match self.role {
            _ if self.rows == 0 || lacks_rows => Wait::Forever,
            Role::Start if self.text.goal.is_empty() && !self.is_numeric => Wait::Forever,
            _ if self.is_numeric => patience,
            _ => Wait::Briefly,
        }
    }

    /// Adds a line, unless it belongs to the next puzzle.
    fn take(&mut self, line: &str, number: usize, below: &str, hints: Hints) -> bool {
        let (code, comment) = split_comment(line);
        if line.trim().is_empty() {
            self.is_whole |= self.rows > 0;
            return true;
        }
        let title = if code.trim().is_empty() { comment } else { code };
        if !title.contains([':', '=', '/']) && self.is_heading(title.trim(), below.trim()) {
            if label::names_pair(title) {
                self.is_side_by_side = self.text.start.is_empty();
                return self.is_side_by_side;
            }
            match label::role(title, false) {
                Role::Unstated => {}
                role => return self.begin(role),
            }
        }
        let Some((name, rest)) = code.split_once([':', '=']).filter(|(name, _)| !name.trim().is_empty())
        else {
            return self.add_row(line, number, below, hints);
        };
        let rest_of_line = &line[code.len() - rest.len()..];
        match label::role(name, true) {
            Role::Unstated if !self.text.start.is_empty() => false,
            Role::Unstated => self.add_setting(name.trim(), rest_of_line, number, hints),
            role => self.begin(role) && self.add_labelled(rest_of_line, number, hints),
        }
    }

    /// Whether words with no colon could be a title, and not a row such as `GOAL` among others of its length.
    fn is_heading(&self, title: &str, below: &str) -> bool {
        let is_packed_like = |width: usize| title.chars().count() == width && !title.contains(' ');
        let is_row = match self.rows {
            0 => !below.contains(' ') && is_packed_like(below.chars().count()),
            rows => !self.is_whole && rows < self.width && is_packed_like(self.width),
        };
        !is_row && title.chars().all(|letter| letter.is_alphabetic() || " \t#()".contains(letter))
    }

    fn begin(&mut self, role: Role) -> bool {
        let has_start = !self.text.start.is_empty() && (self.role != Role::Unstated || self.holds_board());
        if if role == Role::Goal { !self.text.goal.is_empty() } else { has_start } {
            return false;
        }
        if !has_start && (role == Role::Start || self.rows < 2) {
            // Whatever stood above was a title.
            self.text.start = BoardText::default();
        }
        (self.role, self.rows, self.is_whole) = (role, 0, false);
        true
    }

    fn holds_board(&self) -> bool {
        let hints = Hints { any_shape: true, ..Hints::default() };
        [Hash::FixedCell, Hash::Comment]
            .iter()
            .any(|&hash| LabelGrid::read(&self.text.start.text, 1, hash, hints).is_ok())
    }

    /// What follows `start:` or `goal:` on its line, which may hold the other label too.
    fn add_labelled(&mut self, rest: &str, number: usize, hints: Hints) -> bool {
        let other = split_comment(rest).0.split_once([':', '=']).and_then(|(before, _)| {
            let name = before.trim_end().rsplit([' ', '\t', '/', ',', ';']).next()?;
            let board = &before[..before.trim_end().len() - name.len()];
            Some((board, label::role(name, true), &rest[before.len() + 1..]))
        });
        match other.or_else(|| fixed_cell_before_goal(rest)) {
            Some((board, role, rest)) if role != Role::Unstated && role != self.role => {
                self.add_row(board.trim_end_matches([' ', ',', ';', '/']), number, "", hints);
                if self.begin(role) {
                    self.add_row(rest, number, "", hints);
                }
            }
            _ => drop(self.add_row(rest, number, "", hints)),
        }
        true
    }

    /// `size: 3x4`, `name: easy`, `easy: AB/C_`, or a title.
    fn add_setting(&mut self, name: &str, value: &str, number: usize, hints: Hints) -> bool {
        if label::announces_size(name) {
            let side = value.trim().parse().ok().and_then(|side| Size::new(side, side).ok());
            self.text.size = side.or(value.trim().parse().ok());
        } else if ["name", "id", "title"].contains(&name.to_lowercase().as_str()) {
            self.text.id = Some(value.trim().to_owned()).filter(|id| !id.is_empty());
        } else if name.eq_ignore_ascii_case("version") {
            self.text.needs_blocks |= split_comment(value).0.trim() != "1";
        } else if ["lengthwise", "gate "].iter().any(|rule| value.trim().to_lowercase().starts_with(rule)) {
            self.text.needs_blocks = true;
        } else if value.contains('/') || is_board(value, hints) {
            self.text.id = label::is_name(name).then(|| name.to_owned());
            return self.add_row(value, number, "", hints);
        }
        true
    }

    fn add_row(&mut self, line: &str, number: usize, below: &str, hints: Hints) -> bool {
        let cells = row(line, number, Hash::FixedCell);
        let is_comment = cells.width() > 0 && split_comment(line).0.trim().is_empty();
        let is_outside = self.is_whole || self.rows == 0 && is_title(line, below);
        if cells.width() == 0 || is_outside && (is_comment || self.rows == 0) {
            return true;
        }
        let is_alone = self.rows == 0 && self.is_one_line(line, below, hints);
        if self.is_whole && self.was_title() {
            (self.text.start, self.rows, self.is_whole) = (BoardText::default(), 0, false);
            return self.add_row(line, number, below, hints);
        } else if self.is_whole {
            return false;
        }
        if self.is_side_by_side {
            let words: Vec<&str> = line.split_whitespace().collect();
            let (left, right) = words.split_at(words.len() / 2);
            self.text.start.push(&left.join(" "), number);
            self.text.goal.push(&right.join(" "), number);
        } else if self.role == Role::Goal {
            self.text.goal.push(line, number);
        } else {
            self.text.start.push(line, number);
        }
        self.width = if cells.width() == 1 { line.trim().chars().count() } else { cells.width() };
        (self.rows, self.is_numeric) = (self.rows + 1, resembles_board(line));
        // Only a known size can part boards that touch.
        let size = self.text.size.or(hints.size).or(hints.like);
        let has_size =
            |size: Size| [(size.rows(), size.cols()), (1, size.cells())].contains(&(self.rows, self.width));
        self.is_whole = is_alone || size.is_some_and(has_size);
        true
    }

    /// Whether all so far is a lone line that is no board.
    fn was_title(&self) -> bool {
        let is_lone_words = self.rows == 1 && !self.is_numeric && !self.text.start.text.contains('/');
        self.role == Role::Unstated && is_lone_words && !self.holds_board()
    }

    /// Whether a first line holds a whole board, and not one row.
    fn is_one_line(&self, line: &str, below: &str, hints: Hints) -> bool {
        let hints = Hints { size: self.text.size.or(hints.size), ..hints };
        let is_last = below.trim().is_empty() || below.contains([':', '=']);
        line.trim().trim_matches('/').contains('/') && !line.contains("//")
            || is_board(line, hints) && (is_last || is_board(below, hints))
    }
}

/// In `A#/B_ goal: ...` the `#` starts no comment.
fn fixed_cell_before_goal(rest: &str) -> Option<(&str, Role, &str)> {
    let at = rest.to_ascii_lowercase().find("goal:")?;
    Some((&rest[..at], Role::Goal, &rest[at + "goal:".len()..]))
}

/// Whether a line is a board by itself. Four cells are more likely a row.
fn is_board(line: &str, hints: Hints) -> bool {
    LabelGrid::read(line, 1, Hash::FixedCell, hints).is_ok_and(|grid| grid.cells.len() > 4)
}

fn is_word(text: &str) -> bool {
    text.chars().filter(|letter| letter.is_lowercase()).count() > 1
}

/// Whether a line above the first row is a comment, a size or prose. A mistyped row must not pass for one.
fn is_title(line: &str, below: &str) -> bool {
    let (line, below) = (line.trim(), below.trim());
    let [words, next] = [line, below].map(|line| row(line, 1, Hash::FixedCell));
    let is_prose =
        words.words().any(|word| is_word(word.text)) && !next.words().any(|word| is_word(word.text));
    let is_size = label::dimensions(line).is_some() || line.len() <= 2 && line.parse::<u8>().is_ok();
    match line.starts_with('#') || line.starts_with("//") {
        true => {
            is_prose && line.contains(' ')
                || words.width() != next.width() && !line.contains('/')
                || line.starts_with("//")
        }
        false if below.is_empty() || line.contains(['/', '_']) => false,
        false => is_size && below.len() > line.len() || is_prose && words.width() != next.width(),
    }
}

/// Whether an argument that names no file is a board of labels typed in place.
pub(crate) fn resembles_labels(text: &str) -> bool {
    // A file's name has no blank but its dot.
    let has_shape = text.contains(['/', ' ', ',']) || !text.contains('.');
    let hints = Hints { any_shape: !text.contains(char::is_lowercase), ..Hints::default() };
    has_shape && LabelGrid::read(text, 1, Hash::FixedCell, hints).is_ok()
}
