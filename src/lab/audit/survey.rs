//! The states to check, with their true distances and the moves between them. Knows no puzzle.

use std::hash::Hash;

use hashbrown::HashMap;

use crate::runtime::{Job, Stop};

#[derive(Debug)]
pub(super) struct Survey<State> {
    pub nodes: Vec<Node<State>>,
    /// Each move can be undone.
    pub moves: Vec<[u32; 2]>,
    /// It holds every state that can reach a goal.
    pub is_exhaustive: bool,
    numbers: HashMap<State, u32>,
}

#[derive(Debug)]
pub(super) struct Node<State> {
    pub state: State,
    /// The true distance if `is_exact`, or else a bound above it.
    pub distance: f64,
    pub is_exact: bool,
    /// How often it counts towards a mean.
    pub weight: u32,
}

impl<State: Clone + Eq + Hash> Survey<State> {
    fn empty() -> Self {
        Self { nodes: Vec::new(), moves: Vec::new(), is_exhaustive: false, numbers: HashMap::new() }
    }

    /// For moves that all cost 1. Goes breadth first from the goals, until it has all states or about `most`.
    pub fn explore<Neighbours: IntoIterator<Item = State>>(
        goals: impl IntoIterator<Item = State>,
        neighbours: impl Fn(&State) -> Neighbours,
        most: usize,
        job: &Job,
    ) -> Result<Self, Stop> {
        let mut survey = Self::empty();
        goals.into_iter().for_each(|goal| _ = survey.add(goal, 0.0, true));
        let mut next = 0;
        while next < survey.nodes.len() && survey.nodes.len() <= most {
            job.check()?;
            let distance = survey.nodes[next].distance + 1.0;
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

    /// For moves of any cost. Takes all of the states, which come nearest first with their distances, or `most`.
    pub fn of_nearest<Neighbours: IntoIterator<Item = State>>(
        mut states: impl Iterator<Item = (State, f64)>,
        neighbours: impl Fn(&State) -> Neighbours,
        most: usize,
        job: &Job,
    ) -> Result<Self, Stop> {
        let mut survey = Self::empty();
        for (state, distance) in states.by_ref().take(most) {
            job.check()?;
            let earlier: Vec<u32> = neighbours(&state)
                .into_iter()
                .filter_map(|other| survey.numbers.get(&other).copied())
                .collect();
            let number = survey.add(state, distance, true);
            survey.moves.extend(earlier.into_iter().map(|other| [other, number]));
        }
        survey.is_exhaustive = states.next().is_none();
        survey.nodes.iter_mut().for_each(|node| node.weight = survey.is_exhaustive.into());
        Ok(survey)
    }

    /// Adds an optimal path to a goal and the states beside it. Its first state counts towards the means.
    pub fn add_path<Neighbours: IntoIterator<Item = State>>(
        &mut self,
        path: &[State],
        neighbours: impl Fn(&State) -> Neighbours,
        cost: impl Fn(&State, &State) -> f64,
        job: &Job,
    ) -> Result<(), Stop> {
        let mut distance = 0.0;
        for (index, state) in path.iter().enumerate().rev() {
            job.check()?;
            distance += path.get(index + 1).map_or(0.0, |next| cost(state, next));
            let number = self.add(state.clone(), distance, true);
            self.nodes[number as usize].weight += u32::from(index == 0);
            for neighbour in neighbours(state) {
                let at_most = distance + cost(&neighbour, state);
                let other = self.add(neighbour, at_most, false);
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

    fn add(&mut self, state: State, distance: f64, is_exact: bool) -> u32 {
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
