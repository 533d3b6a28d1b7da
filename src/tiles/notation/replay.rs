//! Reads moves and makes them, since a tile's number means nothing without the board.

use super::tokens::{Token, Tokens};
use super::{Notation, phrase};
use crate::error::Error;
use crate::grid::{Direction, Size};
use crate::tiles::Board;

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

impl Notation {
    /// Makes the moves in `text` on `board` up to the first fault, and tells `on_move` where the blank goes.
    pub(crate) fn replay(
        self,
        board: &mut Board,
        text: &str,
        on_move: impl FnMut(Direction),
    ) -> Result<(), Fault> {
        let mut replay = Replay { notation: self, board, tokens: Tokens::new(text), made: 0, on_move };
        let ending = match self {
            Self::Blank | Self::Tile => replay.directions(),
            Self::Numbers | Self::Words => replay.tiles(),
            Self::Block | Self::Berkeley => self.for_tiles().map(drop).map_err(Fault::Unreadable),
        };
        if matches!(ending, Err(Fault::Unreadable(_))) && replay.made == 0 && opens_with(board, text) {
            let cause = "these are boards, not moves: list where the blank goes, as in RDL";
            return Err(Fault::Unreadable(Error::input(cause)));
        }
        ending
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
    board: &'a mut Board,
    tokens: Tokens<'a>,
    made: u64,
    on_move: F,
}

impl<F: FnMut(Direction)> Replay<'_, F> {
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
        while let Some(token) = self.tokens.next() {
            let Token::Number(tile) = token else { return Err(self.unexpected("a tile's number")) };
            let way = self.way_to(tile)?;
            if self.notation == Notation::Words {
                self.check_direction(tile, way.opposite())?;
            }
            self.slide(way)?;
        }
        Ok(())
    }

    fn way_to(&self, tile: u32) -> Result<Direction, Fault> {
        let size = self.board.size();
        let mut neighbours = size.neighbours(self.board.blank_cell());
        match neighbours.find(|&(_, cell)| u32::from(self.board.tiles()[cell]) == tile) {
            Some((way, _)) => Ok(way),
            None if (1..size.cells() as u32).contains(&tile) => {
                Err(self.illegal(&format!("tile {tile} is not next to the blank")))
            }
            None => Err(self.unexpected(&format!("a tile from 1 to {}", size.cells() - 1))),
        }
    }

    fn check_direction(&mut self, tile: u32, possible: Direction) -> Result<(), Fault> {
        match self.tokens.next() {
            Some(Token::Named(way) | Token::Arrow(way)) if way == possible => Ok(()),
            Some(Token::Named(way) | Token::Arrow(way)) => {
                Err(self.illegal(&format!("tile {tile} can slide {}, not {}", phrase(possible), phrase(way))))
            }
            Some(_) => Err(self.unexpected(&format!("the direction of tile {tile}"))),
            None => Err(self.unreadable(&format!("tile {tile} has no direction"))),
        }
    }

    fn slide(&mut self, way: Direction) -> Result<(), Fault> {
        if self.made == MAX_MOVES {
            return Err(self.unreadable(&format!("a list may have at most {MAX_MOVES} moves")));
        }
        if self.board.slide(way).is_none() {
            return Err(self.off_the_tray(way));
        }
        self.made += 1;
        (self.on_move)(way);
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
        let (number, (line, column)) = (self.made + 1, self.tokens.position());
        Error::input(format!("move {number} (line {line}, column {column}) {verdict}: {cause}"))
    }
}
