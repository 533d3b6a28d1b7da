//! Chooses which kinds of tile share a table.
//!
//! A table sees two tiles hinder each other only if it follows both. That matters most where their homes are near
//! and both are dear, so such pairs are put together. The second partition looks for those that the first has split.

use super::steps::Steps;
use super::tree::MAX_TABLES;
use crate::grid::members;
use crate::pdb::weighted::{self, WeightedPattern};
use crate::solvers::variants::framed::FramedGoal;
use crate::solvers::variants::tiers::Plan;

/// For each tier: the most entries of a table, and its strength. On a 4x4 these are 4, 5, 6 and 7 different tiles.
const TIERS: [(usize, f64); 4] = [(100_000, 1.0), (2_200_000, 5.0), (14_000_000, 20.0), (140_000_000, 60.0)];
/// A pair that the first partition has together is worth this part to the second.
const REPEATED_PAIR: f64 = 0.25;

type Groups = Vec<Vec<usize>>;

pub(super) fn plans(goal: &FramedGoal, steps: &Steps) -> Vec<Plan<WeightedPattern>> {
    let mut plans: Vec<Plan<WeightedPattern>> = Vec::new();
    for (most, strength) in TIERS {
        let mut affinities = affinities(goal);
        let first = partition(goal, &affinities, most);
        for (&one, &other) in first
            .iter()
            .flat_map(|group| group.iter().flat_map(|one| group.iter().map(move |other| (one, other))))
        {
            affinities[one][other] *= REPEATED_PAIR;
        }
        let pattern = |group: &Vec<usize>| WeightedPattern {
            size: goal.size,
            blank: goal.blank,
            kinds: group.iter().map(|&kind| (goal.homes(kind), steps.in_units(kind))).collect(),
        };
        let recipes: Vec<_> = first.iter().chain(&partition(goal, &affinities, most)).map(pattern).collect();
        if plans.last().is_none_or(|last| last.recipes != recipes) {
            plans.push(Plan { recipes, strength });
        }
    }
    plans
}

/// By two kinds: how much is gained by following both in one table.
fn affinities(goal: &FramedGoal) -> Vec<Vec<f64>> {
    let nearness = |one: usize, other: usize| {
        let (one, other) = (goal.size.place(one), goal.size.place(other));
        match (one.0.abs_diff(other.0), one.1.abs_diff(other.1)) {
            (0, apart) | (apart, 0) => 1.0 / (apart as f64).powf(1.3),
            (down, across) => 0.6 / (down + across).pow(2) as f64,
        }
    };
    let cost = |kind: usize| goal.costs[kind].iter().sum::<f64>();
    let affinity = |one: usize, other: usize| {
        let pairs = members(goal.homes(one))
            .flat_map(|home| members(goal.homes(other)).map(move |other| nearness(home, other)));
        if one == other { 0.0 } else { pairs.sum::<f64>() * cost(one).min(cost(other)) }
    };
    (0..goal.kind_count())
        .map(|one| (0..goal.kind_count()).map(|other| affinity(one, other)).collect())
        .collect()
}

/// The best of a greedy start from each kind, each improved by swaps. Tables grow past `most` only if they must.
fn partition(goal: &FramedGoal, affinities: &[Vec<f64>], most: usize) -> Groups {
    let tiles: Vec<usize> =
        (0..goal.kind_count()).map(|kind| goal.homes(kind).count_ones() as usize).collect();
    let fits = |group: &[usize]| {
        let entries = weighted::entries(goal.size.cells(), group.iter().map(|&kind| tiles[kind]));
        group.len() == 1 || entries.is_some_and(|entries| entries <= most)
    };
    let with = |kind: usize, group: &[usize]| group.iter().map(|&other| affinities[kind][other]).sum::<f64>();
    let worth = |groups: &Groups| {
        groups.iter().flat_map(|group| group.iter().map(|&kind| with(kind, group))).sum::<f64>()
    };
    let grow_from = |seed: usize| {
        let (mut groups, mut left): (Groups, Vec<_>) =
            (vec![vec![seed]], (1..goal.kind_count()).filter(|&kind| kind != seed).collect());
        while let Some(group) = groups.last_mut().filter(|_| !left.is_empty()) {
            let fitting = (0..left.len()).filter(|&index| fits(&[group, &left[index..=index]].concat()));
            match fitting.max_by(|&one, &other| with(left[one], group).total_cmp(&with(left[other], group))) {
                Some(index) => group.push(left.remove(index)),
                None => groups.push(left.split_off(left.len() - 1)),
            }
        }
        while let Some(better) = swaps(&groups)
            .find(|other| worth(other) > worth(&groups) * 1.000001 && other.iter().all(|group| fits(group)))
        {
            groups = better;
        }
        groups
    };
    let candidates = (1..goal.kind_count()).map(grow_from).filter(|groups| groups.len() <= MAX_TABLES);
    let mut groups = candidates
        .max_by(|one, other| worth(one).total_cmp(&worth(other)))
        .unwrap_or_else(|| partition(goal, affinities, 2 * most));
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups
}

/// Each partition in which two kinds have changed tables.
fn swaps(groups: &Groups) -> impl Iterator<Item = Groups> + use<> {
    let places: Vec<_> = groups
        .iter()
        .enumerate()
        .flat_map(|(group, kinds)| (0..kinds.len()).map(move |index| (group, index)))
        .collect();
    let pairs: Vec<_> = places
        .iter()
        .flat_map(|&one| places.iter().filter(move |other| one.0 < other.0).map(move |&other| (one, other)))
        .collect();
    let groups = groups.clone();
    pairs.into_iter().map(move |(one, other)| {
        let mut swapped = groups.clone();
        (swapped[one.0][one.1], swapped[other.0][other.1]) = (groups[other.0][other.1], groups[one.0][one.1]);
        swapped
    })
}
