//! Reads moves and makes them, since a tile's number means nothing without the board.

use std::fmt;

use hashbrown::HashSet;

use super::tokens::{DIRECTION_WORDS, Token, Tokens};
use super::{Notation, phrase};
use crate::error::Error;
use crate::grid::{Direction, Metric, Size};
use crate::tiles::{Board, Labels, TilePuzzle};

/// No tray has room for a longer straight run.
const MAX_COUNT: u32 = Size::MAX_SIDE as u32 - 1;
const MAX_MOVES: u64 = 250_000_000;

/// The first thing wrong with a list of moves.
#[derive(Debug)]
pub(crate) enum Fault {
    /// The text is not in this notation.
    Unreadable(Error),
    /// The board does not allow the move.
    Illegal(Error),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let (Fault::Unreadable(error) | Fault::Illegal(error)) = fault;
        error
    }
}

/// How far a list of moves got.
pub(crate) struct Replayed {
    /// The board after the last step that could be made.
    pub board: Board,
    /// The number of whole moves before any fault, in the puzzle's metric.
    pub length: u64,
    pub fault: Option<Fault>,
}

impl Notation {
    /// Makes the moves in `text` from the puzzle's start up to the first fault. It tells `on_step` which tile
    /// moves at each step, and where the blank goes.
    pub(crate) fn replay(
        self,
        puzzle: &TilePuzzle,
        text: &str,
        on_step: impl FnMut(u16, Direction),
    ) -> Replayed {
        let mut replay = Replay {
            notation: self,
            board: puzzle.start().clone(),
            labels: puzzle.labels(),
            counts_runs: puzzle.metric() == Metric::Slide,
            tokens: Tokens::new(text),
            steps: 0,
            length: 0,
            run: None,
            on_step,
        };
        let mut fault = match self {
            Self::Blank | Self::Tile => replay.directions().err(),
            Self::Numbers | Self::Words => replay.tiles().err(),
            Self::Block | Self::Berkeley => self.for_tiles().err().map(Fault::Unreadable),
        };
        if matches!(fault, Some(Fault::Unreadable(_)))
            && replay.steps == 0
            && opens_with(puzzle.start(), text)
        {
            let cause = "these are boards, not moves: list where the blank goes, as in RDL";
            fault = Some(Fault::Unreadable(Error::input(cause)));
        }
        Replayed { board: replay.board, length: replay.length, fault }
    }

    /// As [`Notation::read`], with the puzzle's labels and metric.
    pub(crate) fn read_for(self, puzzle: &TilePuzzle, text: &str) -> Result<Vec<Direction>, Error> {
        let mut steps = Vec::new();
        self.replay(puzzle, text, |_, way| steps.push(way)).fault.map_or(Ok(steps), |fault| Err(fault.into()))
    }
}

/// Many programs print a solution as one board after another. A 2x2's three tiles may well be moves.
fn opens_with(board: &Board, text: &str) -> bool {
    let cells = board.size().cells();
    let number = |token| if let Token::Number(number @ 1..) = token { Some(number) } else { None };
    let numbers = Tokens::new(text).take(4 * cells).filter_map(number).take(cells - 1);
    cells > 4 && numbers.eq(board.tiles().iter().filter(|&&tile| tile > 0).map(|&tile| u32::from(tile)))
}

struct Replay<'a, F> {
    notation: Notation,
    board: Board,
    labels: Option<&'a Labels>,
    counts_runs: bool,
    tokens: Tokens<'a>,
    steps: u64,
    length: u64,
    /// The direction in which a step would only lengthen the latest move.
    run: Option<Direction>,
    on_step: F,
}

/// A tile as the text names it.
#[derive(Clone, Copy)]
enum Name<'a> {
    Number(u32),
    Label(&'a str),
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "tile {number}"),
            Self::Label(label) => write!(out, "tile {label}"),
        }
    }
}

impl<F: FnMut(u16, Direction)> Replay<'_, F> {
    fn directions(&mut self) -> Result<(), Fault> {
        let mut uses_arrows = None;
        while let Some(token) = self.tokens.next() {
            let (Token::Named(way) | Token::Arrow(way)) = token else {
                return Err(self.unexpected("a direction, such as U, up or R2"));
            };
            let is_arrow = matches!(token, Token::Arrow(_));
            if *uses_arrows.get_or_insert(is_arrow) != is_arrow {
                return Err(self.unreadable("among letters, an arrow could be a move or only a separator"));
            }
            let count = self.tokens.attached_number().unwrap_or(1);
            if !(1..=MAX_COUNT).contains(&count) {
                let run = self.tokens.quote();
                return Err(self.unreadable(&format!("the count in {run} is not from 1 to {MAX_COUNT}")));
            }
            let way = if self.notation == Notation::Tile { way.opposite() } else { way };
            (0..count).try_for_each(|_| self.slide(way))?;
        }
        Ok(())
    }

    fn tiles(&mut self) -> Result<(), Fault> {
        if let Some(labels) = self.labels {
            let known: HashSet<&str> = labels.names()[1..].iter().map(String::as_str).collect();
            while let Some(label) = self.tokens.label(&known, self.notation == Notation::Words) {
                self.push(Name::Label(label.ok_or_else(|| self.unexpected("a tile's label"))?))?;
            }
            return Ok(());
        }
        let cells = self.board.size().cells() as u32;
        while let Some(token) = self.tokens.next() {
            match token {
                Token::Number(tile) if (1..cells).contains(&tile) => self.push(Name::Number(tile))?,
                Token::Number(_) => return Err(self.unexpected(&format!("a tile from 1 to {}", cells - 1))),
                _ => return Err(self.unexpected("a tile's number")),
            }
        }
        Ok(())
    }

    /// Moves the tile, and any that lie between it and the blank.
    fn push(&mut self, name: Name) -> Result<(), Fault> {
        let mut runs = self.runs_to(name);
        let Some(&(first, _)) = runs.first() else {
            let place = if self.counts_runs { "in line with" } else { "next to" };
            return Err(self.illegal(&format!("{name} is not {place} the blank")));
        };
        if let Some(said) = self.direction_of(name)? {
            runs.retain(|&(way, _)| way == said.opposite());
            if runs.is_empty() {
                let (possible, said) = (phrase(first.opposite()), phrase(said));
                return Err(self.illegal(&format!("{name} can slide {possible}, not {said}")));
            }
        }
        // A neighbour of the blank is meant before a tile of the same label that is further off.
        if runs.iter().any(|&(_, steps)| steps == 1) {
            runs.retain(|&(_, steps)| steps == 1);
        }
        match (runs.as_slice(), name) {
            (&[(way, steps)], _) => (0..steps).try_for_each(|_| self.slide(way)),
            ([(way, 1), ..], Name::Label(label)) => {
                let word = DIRECTION_WORDS[way.opposite() as usize];
                Err(self
                    .unreadable(&format!("more than one {name} can slide: say which, as in {label}({word})")))
            }
            _ => Err(self.unreadable(&format!("more than one {name} can slide: name each tile of the run"))),
        }
    }

    /// Where the blank would go, and how far, to reach each tile of this name that one move can shift.
    fn runs_to(&self, name: Name) -> Vec<(Direction, usize)> {
        let (size, mut runs) = (self.board.size(), Vec::new());
        let is_named = |tile: u16| match name {
            Name::Number(number) => u32::from(tile) == number,
            Name::Label(label) => self.labels.is_some_and(|labels| labels.name(tile) == label),
        };
        for (way, next) in size.neighbours(self.board.blank_cell()) {
            let line = std::iter::successors(Some(next), |&cell| size.neighbour(cell, way));
            let within_reach = line.zip(1..=if self.counts_runs { Size::MAX_SIDE } else { 1 });
            let named = within_reach.filter(|&(cell, _)| is_named(self.board.tiles()[cell]));
            runs.extend(named.map(|(_, steps)| (way, steps)));
        }
        runs
    }

    /// Where the text says that the latest tile goes.
    fn direction_of(&mut self, name: Name) -> Result<Option<Direction>, Fault> {
        if self.notation != Notation::Words {
            return Ok(self.labels.and_then(|_| self.tokens.attached_direction()));
        }
        match self.tokens.next() {
            Some(Token::Named(way) | Token::Arrow(way)) => Ok(Some(way)),
            Some(_) => Err(self.unexpected(&format!("the direction of {name}"))),
            None => Err(self.unreadable(&format!("{name} has no direction"))),
        }
    }

    fn slide(&mut self, way: Direction) -> Result<(), Fault> {
        if self.steps == MAX_MOVES {
            return Err(self.unreadable(&format!("a list may have at most {MAX_MOVES} moves")));
        }
        // A run that goes too far is illegal as a whole.
        self.length -= u64::from(self.run == Some(way));
        let Some(tile) = self.board.slide(way) else { return Err(self.off_the_tray(way)) };
        (self.steps, self.length, self.run) =
            (self.steps + 1, self.length + 1, self.counts_runs.then_some(way));
        (self.on_step)(tile, way);
        Ok(())
    }

    #[cold]
    fn off_the_tray(&self, way: Direction) -> Fault {
        let edge = ["top row", "bottom row", "first column", "last column"][way as usize];
        let attempt = match self.notation {
            Notation::Tile => format!("no tile can slide {}", phrase(way.opposite())),
            _ => format!("it cannot go {}", phrase(way)),
        };
        self.illegal(&format!("the blank is in the {edge}, so {attempt}"))
    }

    fn unexpected(&self, wanted: &str) -> Fault {
        let (notation, found) = (self.notation, self.tokens.quote());
        self.unreadable(&format!("{notation} notation needs {wanted}, not {found}"))
    }

    fn unreadable(&self, cause: &str) -> Fault {
        Fault::Unreadable(self.error("cannot be read", cause))
    }

    fn illegal(&self, cause: &str) -> Fault {
        Fault::Illegal(self.error("is illegal", cause))
    }

    fn error(&self, verdict: &str, cause: &str) -> Error {
        let (number, (line, column)) = (self.length + 1, self.tokens.position());
        Error::input(format!("move {number} (line {line}, column {column}) {verdict}: {cause}"))
    }
}
