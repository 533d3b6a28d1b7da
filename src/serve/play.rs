//! The routes that read, scramble and solve.

use serde::Deserialize;
use serde_json::{Value, json};

use super::fault::Fault;
use super::query::{Position, Query, goal_board};
use super::workers::{MAX_TIME, Session};
use crate::solve;
use crate::solve::ALWAYS_PROVED_CELLS;
use crate::{Algorithm, BlockPuzzle, Goal, Notation, Options, Puzzle, Scrambler, TilePuzzle};

/// A longer solution is not written out in each notation.
const LONGEST_LISTED: usize = 10_000;

pub(super) fn read(query: Query, _: &Session) -> Result<Value, Fault> {
    let Position { original, played, puzzle, options, notices } = query.position()?;
    let (tiles, blocks, size) = (original.tiles(), original.blocks(), original.size());
    Ok(json!({
        "kind": original.kind(),
        "size": [size.rows(), size.cols()],
        "puzzle": blocks.map_or_else(|| original.start_text(), BlockPuzzle::to_string),
        "goal": tiles.map(|tiles| tiles.goal().to_string()),
        "notices": notices,
        "solvable": tiles.map(TilePuzzle::is_solvable),
        "message": tiles.map(TilePuzzle::explain_solvability),
        "metric": blocks.map_or(crate::Metric::Step, |blocks| options.metric.unwrap_or(blocks.default_metric())),
        "played": played.len(),
        "solved": puzzle.is_solved(),
        "tiles": tiles.map(draw_tiles),
        "blocks": blocks.map(draw_blocks),
    }))
}

fn draw_tiles(puzzle: &TilePuzzle) -> Value {
    let goal = match puzzle.goal() {
        Goal::Board(board) => json!(board.tiles()),
        Goal::Pattern(pattern) => json!(pattern.cells()),
        _ => Value::Null,
    };
    json!({ "start": puzzle.start().tiles(), "goal": goal })
}

fn draw_blocks(BlockPuzzle(tray): &BlockPuzzle) -> Value {
    let piece = |name: Option<&str>, shape: usize, place| json!({ "name": name, "cells": tray.shapes[shape].cells(tray.size, place).collect::<Vec<_>>() });
    let blocks = tray.blocks.iter().map(|block| piece(Some(&block.name), block.shape, block.place));
    let targets = tray.targets.iter().map(|target| {
        piece(target.block.map(|block| tray.blocks[block].name.as_str()), target.shape, target.place)
    });
    json!({
        "walls": (0..tray.size.cells()).filter(|&cell| tray.walls[cell]).collect::<Vec<_>>(),
        "blocks": blocks.collect::<Vec<_>>(),
        "targets": targets.collect::<Vec<_>>(),
        "lengthwise": tray.lengthwise,
    })
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Scramble {
    size: String,
    goal: String,
    seed: Option<u64>,
    walk: Option<u64>,
    depth: Option<u64>,
}

pub(super) fn scramble(request: Scramble, session: &Session) -> Result<Value, Fault> {
    let goal = goal_board(&request.goal, &request.size)?;
    let blame = Fault::of(if request.depth.is_some() { "depth" } else { "walk" });
    let scramble = solve::Scramble::new(request.walk, request.depth).map_err(&blame)?;
    let seed = request.seed.unwrap_or_else(solve::Scramble::random_seed);
    let mut scrambler = Scrambler::from_board(goal.clone(), seed);
    let board = session
        .solver(Options::new())
        .and_then(|solver| scramble.board(&mut scrambler, &solver))
        .map_err(blame)?;
    Ok(json!({ "puzzle": board.to_string(), "goal": goal.to_string(), "seed": seed }))
}

pub(super) fn solve(query: Query, session: &Session) -> Result<Value, Fault> {
    let Position { puzzle, mut options, .. } = query.position()?;
    let (is_auto, is_small) =
        (options.strategy.algorithm == Algorithm::Auto, puzzle.size().cells() <= ALWAYS_PROVED_CELLS);
    // A short solution takes a few seconds by itself, but would use all of a time limit.
    if !is_auto || is_small || options.optimal || puzzle.blocks().is_some() {
        options.limits.time_limit.get_or_insert(MAX_TIME);
    }
    let outcome = session.solver(options).map_err(Fault::of("options"))?.solve(puzzle.clone());
    if let Some(goal) = puzzle.tiles().and_then(TilePuzzle::goal_board).filter(|_| is_auto && is_small) {
        session.warm_up(goal);
    }
    let moves = outcome.moves().cloned().or_else(|| outcome.best_moves());
    let notations =
        moves.filter(|moves| moves.len() <= LONGEST_LISTED).map(|moves| notations(&puzzle, &moves));
    Ok(json!({ "result": outcome, "notations": notations.unwrap_or_default() }))
}

/// The moves in each notation that suits the puzzle, its own first.
fn notations(puzzle: &Puzzle, moves: &crate::Moves) -> Vec<Value> {
    let written = |notation: Notation| {
        let (text, each) =
            (puzzle.write_moves(moves, notation).ok()?, puzzle.write_each_move(moves, notation).ok()?);
        Some(
            json!({ "name": notation.name(), "legend": puzzle.legend(notation), "text": text, "moves": each }),
        )
    };
    let suitable: &[Notation] = if puzzle.tiles().is_some() {
        &Notation::OF_TILES
    } else {
        &[Notation::Block, Notation::Words, Notation::Berkeley]
    };
    suitable.iter().copied().filter_map(written).collect()
}
