//! Makes boards to solve.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use super::host::Host;
use super::position::requested_goal;
use super::refusal::Refusal;
use crate::error::Result;
use crate::lab::scramble::Scramble;
use crate::{Board, Options, Scrambler, Solver};

/// How boards are made: uniformly, by a walk, or at each of some depths.
#[derive(Debug)]
pub struct Scrambles {
    ways: Vec<Scramble>,
    seed: u64,
}

impl Scrambles {
    /// Fails on both a walk and depths. Without a seed it picks one.
    pub fn new(walk: Option<u64>, depths: &[u64], seed: Option<u64>) -> Result<Self> {
        let ways = match depths {
            [] => vec![Scramble::new(walk, None)?],
            _ => depths.iter().map(|&depth| Scramble::new(walk, Some(depth))).collect::<Result<_>>()?,
        };
        // 32 bits are short enough to retype, and exact in any reader of JSON.
        Ok(Self { ways, seed: seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32) })
    }

    /// The seed that repeats these boards.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// `count` boards, or that many at each depth. Each is made when it is asked for.
    pub fn boards(&self, goal: Board, count: u64, solver: &Solver) -> impl Iterator<Item = Result<Board>> {
        let mut scrambler = Scrambler::from_board(goal, self.seed);
        let ways = self.ways.iter().flat_map(move |way| (0..count).map(move |_| way));
        ways.map(move |way| way.board(&mut scrambler, solver))
    }
}

/// One board, as the page asks for it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScrambleRequest {
    size: String,
    goal: String,
    seed: Option<u64>,
    walk: Option<u64>,
    depth: Option<u64>,
}

/// The board, and what repeats it.
#[derive(Debug, Serialize)]
pub struct ScrambleAnswer {
    puzzle: String,
    goal: String,
    seed: u64,
}

/// Makes one board.
pub fn scramble(request: &ScrambleRequest, host: &dyn Host) -> Result<ScrambleAnswer, Refusal> {
    let goal = requested_goal(&request.goal, &request.size)?;
    let answer = || {
        let scrambles = Scrambles::new(request.walk, request.depth.as_slice(), request.seed)?;
        let solver = host.solver(Options::new())?;
        let board = scrambles.boards(goal.clone(), 1, &solver).next().expect("one board was asked for")?;
        Ok(ScrambleAnswer { puzzle: board.to_string(), goal: goal.to_string(), seed: scrambles.seed })
    };
    answer().map_err(Refusal::of(if request.depth.is_some() { "depth" } else { "walk" }))
}
