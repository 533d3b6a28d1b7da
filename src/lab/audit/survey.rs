//! The states to check, with their true distances and the moves between them. Knows no puzzle.

use std::hash::Hash;

use hashbrown::HashMap;

use crate::runtime::{Job, Stop};

#[derive(Debug)]
pub(super) struct Survey<State> {
    pub nodes: Vec<Node<State>>,
    /// Each move costs 1 and can be undone.
    pub moves: Vec<[u32; 2]>,
    /// It holds every state that can reach a goal.
    pub is_exhaustive: bool,
    numbers: HashMap<State, u32>,
}

#[derive(Debug)]
pub(super) struct Node<State> {
    pub state: State,
    /// The true distance if `is_exact`, or else a bound above it.
    pub distance: u32,
    pub is_exact: bool,
    /// How often it counts towards a mean.
    pub weight: u32,
}

impl<State: Clone + Eq + Hash> Survey<State> {
    /// Goes breadth first from the goals, until it has all states or about `most`.
    pub fn explore<Neighbours: IntoIterator<Item = State>>(
        goals: impl IntoIterator<Item = State>,
        neighbours: impl Fn(&State) -> Neighbours,
        most: usize,
        job: &Job,
    ) -> Result<Self, Stop> {
        let mut survey =
            Self { nodes: Vec::new(), moves: Vec::new(), is_exhaustive: false, numbers: HashMap::new() };
        goals.into_iter().for_each(|goal| _ = survey.add(goal, 0, true));
        let mut next = 0;
        while next < survey.nodes.len() && survey.nodes.len() <= most {
            job.check()?;
            let distance = survey.nodes[next].distance + 1;
            for neighbour in neighbours(&survey.nodes[next].state) {
                let number = survey.add(neighbour, distance, true);
                survey.moves.extend((number > next as u32).then_some([next as u32, number]));
            }
            next += 1;
        }
        survey.is_exhaustive = next == survey.nodes.len();
        survey.nodes.iter_mut().for_each(|node| node.weight = survey.is_exhaustive.into());
        Ok(survey)
    }

    /// Adds a shortest path to a goal and the states beside it. Its first state counts towards the means.
    pub fn add_path<Neighbours: IntoIterator<Item = State>>(
        &mut self,
        path: &[State],
        neighbours: impl Fn(&State) -> Neighbours,
        job: &Job,
    ) -> Result<(), Stop> {
        for (state, distance) in path.iter().rev().zip(0..) {
            job.check()?;
            let number = self.add(state.clone(), distance, true);
            self.nodes[number as usize].weight += u32::from(distance as usize + 1 == path.len());
            for neighbour in neighbours(state) {
                let other = self.add(neighbour, distance + 1, false);
                self.moves.push([number.min(other), number.max(other)]);
            }
        }
        Ok(())
    }

    /// Drops what only adding states needs, and the moves that paths share.
    pub fn finish(mut self) -> Self {
        self.numbers = HashMap::new();
        if !self.is_exhaustive {
            self.moves.sort_unstable();
            self.moves.dedup();
        }
        self
    }

    fn add(&mut self, state: State, distance: u32, is_exact: bool) -> u32 {
        let fresh = self.nodes.len() as u32;
        let number = *self.numbers.entry(state.clone()).or_insert(fresh);
        match self.nodes.get_mut(number as usize) {
            Some(node) => {
                (node.distance, node.is_exact) = (node.distance.min(distance), node.is_exact || is_exact)
            }
            None => self.nodes.push(Node { state, distance, is_exact, weight: 0 }),
        }
        number
    }
}

impl<State> Survey<State> {
    /// The mean of a value that each node has.
    pub fn mean(&self, job: &Job, value: impl Fn(usize, &Node<State>) -> f64) -> Result<f64, Stop> {
        let (mut total, mut weights) = (0.0, 0.0);
        for (number, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.weight > 0) {
            job.check()?;
            total += value(number, node) * f64::from(node.weight);
            weights += f64::from(node.weight);
        }
        Ok(total / weights)
    }
}
