//! Reads somebody's moves of blocks, makes them, and counts them in a metric.

use std::collections::HashMap;

use super::arrangement::Obstacle;
use super::notation::word;
use super::{Arrangement, BlockMove, BlockPuzzle};
use crate::grid::Direction;
use crate::grid::Metric;
use crate::text::{grouped, quoted};

const MAX_STEPS: usize = 5_000_000;
/// Bounds the time that large blocks take: the cells that all steps may shift.
const MAX_CELLS_MOVED: usize = 500_000_000;
const FILLERS: [&str; 9] = ["slide", "move", "block", "then", "and", "to", "the", "by", "cells"];

/// Why a replay ended early.
pub(crate) enum Halt {
    Unreadable(String),
    Illegal(String),
}

pub(crate) struct Replay<'a> {
    puzzle: &'a BlockPuzzle,
    metric: Metric,
    names: HashMap<&'a str, usize>,
    pub arrangement: Arrangement,
    /// The legal steps so far, joined as the metric counts them.
    pub moves: Vec<BlockMove>,
    /// The number of the move that was illegal, from 1.
    pub illegal_move: Option<u64>,
    steps: usize,
    cells_moved: usize,
}

impl<'a> Replay<'a> {
    pub fn new(puzzle: &'a BlockPuzzle, metric: Metric) -> Self {
        let names =
            puzzle.0.blocks.iter().zip(0..).map(|(block, index)| (block.name.as_str(), index)).collect();
        let arrangement = puzzle.start();
        Self {
            puzzle,
            metric,
            names,
            arrangement,
            moves: Vec::new(),
            illegal_move: None,
            steps: 0,
            cells_moved: 0,
        }
    }

    /// Plays `A DDR, B U2`, `slide A down 2 then right`, or Fogleman's `B+1 D-2`.
    pub fn named(&mut self, text: &str) -> Result<(), Halt> {
        // A block that is named stays `waiting` until it has a direction.
        let (mut block, mut waiting) = (None, false);
        for (line, number) in content(text) {
            let unreadable = |token: &str, wanted: &str| {
                Halt::Unreadable(format!(
                    "line {number} of the moves: expected {wanted}, but found {}",
                    quoted(token)
                ))
            };
            for clause in line.split([',', ';']) {
                let tokens = clause.split(|letter: char| letter.is_whitespace() || ":\"'".contains(letter));
                let mut tokens =
                    tokens.map(|token| (token, token.trim_matches(['[', ']', '(', ')', '.']))).peekable();
                while let Some((raw, token)) = tokens.next() {
                    let way = Direction::ALL.into_iter().find(|&way| word(way).eq_ignore_ascii_case(token));
                    let is_name = !waiting && self.names.contains_key(raw);
                    let is_numbering = !waiting && raw.ends_with(['.', ')']) && token.parse::<u64>().is_ok();
                    let is_filler = FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(token));
                    if is_name {
                        (block, waiting) = (Some(self.names[raw]), true);
                    } else if token.is_empty() || is_numbering || is_filler {
                    } else if let Some((block, cells)) = self.signed(token, block.filter(|_| waiting)) {
                        let way = self.along(block, cells > 0);
                        let way = way.ok_or_else(|| {
                            unreadable(token, "U, D, L or R for a block with no longer side")
                        })?;
                        self.run(block, way, cells.unsigned_abs().into())?;
                        waiting = false;
                    } else if let Some((block, way)) = block.zip(way) {
                        let count = tokens.next_if(|(_, count)| count.parse::<u8>().is_ok());
                        self.run(block, way, count.and_then(|(_, count)| count.parse().ok()).unwrap_or(1))?;
                        waiting = false;
                    } else if let Some(block) = block.filter(|_| waiting) {
                        self.path(
                            block,
                            &runs(token).ok_or_else(|| unreadable(token, "directions such as DDR"))?,
                        )?;
                        waiting = false;
                    } else if let Some(named) = self.block(token) {
                        (block, waiting) = (Some(named), true);
                    } else {
                        // `AR2`, with no space after the name.
                        let glued = token
                            .split_at_checked(1)
                            .and_then(|(name, path)| self.block(name).zip(runs(path)));
                        let (named, path) = glued.ok_or_else(|| unreadable(token, "the name of a block"))?;
                        self.path(named, &path)?;
                    }
                }
            }
        }
        if waiting {
            Err(Halt::Unreadable("the last block of the moves has no direction".into()))
        } else {
            Ok(())
        }
    }

    /// Plays one entry of a result's JSON.
    pub fn entry(&mut self, name: &str, path: &str) -> Result<(), Halt> {
        let block = self
            .block(name)
            .ok_or_else(|| Halt::Unreadable(format!("there is no block {}", quoted(name))))?;
        self.path(
            block,
            &runs(path).ok_or_else(|| Halt::Unreadable(format!("{} is not a path", quoted(path))))?,
        )
    }

    /// Plays lines of `row col newrow newcol`.
    pub fn berkeley(&mut self, text: &str) -> Result<(), Halt> {
        let tray = &self.puzzle.0;
        for (line, number) in content(text) {
            let words = line.split(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';');
            let mut numbers =
                words.filter(|word| !word.is_empty()).map(|word| word.parse::<u16>().ok().map(usize::from));
            while let Some(first) = numbers.next() {
                let mut next = || numbers.next().flatten();
                let (Some(row), Some(col), Some(new_row), Some(new_col)) = (first, next(), next(), next())
                else {
                    return Err(Halt::Unreadable(format!(
                        "line {number} of the moves: expected `row col newrow newcol`"
                    )));
                };
                let cell =
                    (row < tray.size.rows() && col < tray.size.cols()).then(|| row * tray.size.cols() + col);
                let block = cell.and_then(|cell| self.arrangement.block_at(cell)).filter(|&block| {
                    tray.shapes[tray.blocks[block].shape]
                        .cells(tray.size, self.arrangement.places()[block])
                        .next()
                        == cell
                });
                let Some(block) = block else {
                    return Err(self.illegal(false, &format!("no block has its first cell at {row} {col}")));
                };
                let way = match (new_row.cmp(&row) as i8, new_col.cmp(&col) as i8) {
                    (-1, 0) => Direction::Up,
                    (1, 0) => Direction::Down,
                    (0, -1) => Direction::Left,
                    (0, 1) => Direction::Right,
                    _ => {
                        return Err(self.illegal(
                            false,
                            &format!("{row} {col} to {new_row} {new_col} is no straight slide"),
                        ));
                    }
                };
                self.run(block, way, row.abs_diff(new_row) + col.abs_diff(new_col))?;
            }
        }
        Ok(())
    }

    /// The block and the cells of `B+1`, or of `-2` after the name of one that is `waiting`.
    fn signed(&self, token: &str, waiting: Option<usize>) -> Option<(usize, i16)> {
        let (name, cells) = token.split_at(token.rfind(['+', '-', '−'])?);
        let block = if name.is_empty() { waiting } else { self.block(name).filter(|_| waiting.is_none()) };
        block.zip(cells.replace('−', "-").parse().ok())
    }

    /// The direction along a block's longer side: right or down if it goes `forwards`.
    fn along(&self, block: usize, forwards: bool) -> Option<Direction> {
        let shape = &self.puzzle.0.shapes[self.puzzle.0.blocks[block].shape];
        let way = [Direction::Right, Direction::Down].into_iter().find(|&way| shape.lies_along(way))?;
        Some(if forwards { way } else { way.opposite() })
    }

    fn block(&self, name: &str) -> Option<usize> {
        self.names.get(name).or_else(|| self.names.get(name.to_uppercase().as_str())).copied()
    }

    fn path(&mut self, block: usize, runs: &[(Direction, usize)]) -> Result<(), Halt> {
        runs.iter().try_for_each(|&(way, length)| self.run(block, way, length))
    }

    fn run(&mut self, block: usize, way: Direction, length: usize) -> Result<(), Halt> {
        (0..length).try_for_each(|_| self.step(block, way))
    }

    fn step(&mut self, block: usize, way: Direction) -> Result<(), Halt> {
        let tray = &self.puzzle.0;
        let name = &tray.blocks[block].name;
        self.steps += 1;
        self.cells_moved += tray.shapes[tray.blocks[block].shape].area();
        if self.steps > MAX_STEPS || self.cells_moved > MAX_CELLS_MOVED {
            let steps = grouped(self.steps as u64 - 1);
            return Err(Halt::Unreadable(format!(
                "the moves are too long to replay: it stops after {steps} steps"
            )));
        }
        let goes_on = self.moves.last().is_some_and(|last| {
            last.block == *name
                && (self.metric == Metric::Move
                    || self.metric == Metric::Slide && last.path.last() == Some(&way))
        });
        if let Err(obstacle) = self.arrangement.step(block, way) {
            let cause = match obstacle {
                Obstacle::Edge => "it would leave the tray".to_owned(),
                Obstacle::Wall => "a wall is in the way".to_owned(),
                Obstacle::Gate => "the gate is not for it".to_owned(),
                Obstacle::Block(other) => format!("{} is in the way", tray.blocks[other].name),
                Obstacle::Rule => "it moves only lengthwise".to_owned(),
            };
            return Err(self.illegal(goes_on, &format!("{name} cannot go {}, since {cause}", word(way))));
        }
        match self.moves.last_mut().filter(|_| goes_on) {
            Some(last) => last.path.push(way),
            None => self.moves.push(BlockMove { block: name.clone(), path: vec![way] }),
        }
        Ok(())
    }

    fn illegal(&mut self, is_in_last_move: bool, cause: &str) -> Halt {
        let number = self.moves.len() as u64 + u64::from(!is_in_last_move);
        self.illegal_move = Some(number);
        Halt::Illegal(format!("move {number} is illegal: {cause}"))
    }
}

/// Each line without its comment, and its number.
fn content(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.trim_start_matches('\u{feff}')
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default())
        .zip(1..)
}

/// `DDR` or `D2R`.
fn runs(mut path: &str) -> Option<Vec<(Direction, usize)>> {
    let mut runs = Vec::new();
    while let Some(letter) = path.chars().next().filter(|_| runs.len() <= MAX_STEPS) {
        let way = Direction::from_letter(letter)?;
        let rest = path[1..].trim_start_matches(|digit: char| digit.is_ascii_digit());
        let count = &path[1..path.len() - rest.len()];
        runs.push((way, if count.is_empty() { 1 } else { count.parse::<u8>().ok()?.into() }));
        path = rest;
    }
    (!runs.is_empty()).then_some(runs)
}
