//! What the engines of one tier share, whatever the blank's home.

use super::node::{BLANK_SHIFT, STATE_SHIFT};
use crate::pdb::SMALL_CELLS;
use crate::solvers::automaton::Automaton;
use crate::solvers::optimal::engine::View;

pub(in crate::solvers::optimal) struct Shared {
    /// By the automaton's state: its field in a node.
    pub(super) states: Vec<u32>,
    /// By state and direction: the next one's field.
    pub(super) successors: Vec<u32>,
    /// On a 4x4: the records of all its layouts. Layouts differ in their number of tiles, and so in their sets.
    pub(super) records: Box<[u64; 1 << SMALL_CELLS]>,
}

impl Shared {
    pub fn new(automaton: &Automaton, view: &View) -> Self {
        let field = |state| {
            let moves = automaton
                .moves(state)
                .map(|edge| (edge.step() as u32 / 4) << BLANK_SHIFT | 1 << edge.direction());
            moves.fold(state << STATE_SHIFT, |field, more| field | more)
        };
        let states: Vec<u32> = (0..automaton.edges.len() as u32).map(field).collect();
        let mut successors = vec![[0; 4]; states.len()];
        for (state, row) in (0..).zip(&mut successors) {
            automaton
                .moves(state)
                .for_each(|edge| row[edge.direction() as usize] = states[edge.state() as usize]);
        }
        let mut records = vec![0; 1 << SMALL_CELLS];
        for table in view.tables.iter().filter(|table| table.pattern.size.cells() == SMALL_CELLS) {
            table.layout.direct_records().for_each(|(set, record)| records[set] = record);
        }
        let Ok(records) = records.try_into() else { unreachable!("there is a record for each set") };
        Self { states, successors: successors.into_flattened(), records }
    }
}
