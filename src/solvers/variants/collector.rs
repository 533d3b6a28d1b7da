//! Takes the solutions that the threads of a walk find.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::framed::Framed;
use crate::grid::Direction;
use crate::runtime::lock;
use crate::solvers::Solutions;

pub(super) struct Collector<'a> {
    framed: &'a Framed,
    pub wants_all: bool,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    best: Option<(f64, Vec<Direction>)>,
    count: u128,
    /// The alphabetically first, so that the list does not depend on the threads.
    listed: BTreeMap<String, Vec<Direction>>,
}

impl<'a> Collector<'a> {
    pub fn new(framed: &'a Framed, wants_all: bool) -> Self {
        Self { framed, wants_all, found: Mutex::default() }
    }

    /// Takes a solution in the frame's directions, with its cost or length.
    pub fn offer(&self, value: f64, moves: impl IntoIterator<Item = Direction>) {
        let moves: Vec<_> = moves.into_iter().map(|way| self.framed.frame.original_direction(way)).collect();
        let mut found = lock(&self.found);
        if self.wants_all {
            found.count += 1;
            found.listed.insert(moves.iter().map(|way| way.letter()).collect(), moves.clone());
            if found.listed.len() > Solutions::<()>::LISTED {
                found.listed.pop_last();
            }
        }
        if found.best.as_ref().is_none_or(|(best, _)| value < *best) {
            found.best = Some((value, moves));
        }
    }

    pub fn best(&self) -> Option<Vec<Direction>> {
        lock(&self.found).best.clone().map(|(_, moves)| moves)
    }

    pub fn into_solutions(self) -> Solutions<Vec<Direction>> {
        let Found { count, listed, .. } = std::mem::take(&mut *lock(&self.found));
        Solutions { count, listed: listed.into_values().collect() }
    }
}
