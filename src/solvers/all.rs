//! Counts and lists the optimal solutions of any problem, once their cost is known.
//!
//! States are settled in order of cost, as in Dijkstra's algorithm, but only those whose cost and estimate lie
//! within the optimum. The ways to a state are those to each state from which it is cheapest to reach, added up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::{Solutions, Task};
use crate::runtime::{Counts, Stop};
use crate::search::{Estimate, Problem};

struct Visit<Action> {
    g: f64,
    ways: u128,
    /// The last step of each cheapest way here.
    from: Vec<(usize, Action)>,
}

/// The heuristic must be admissible, and every action must cost something. The work is added to `counts`.
pub(crate) fn solutions<P: Problem>(
    problem: &P,
    heuristic: &impl Estimate<P::State>,
    optimum: f64,
    task: &Task,
    counts: &mut Counts,
) -> Result<Solutions<Vec<P::Action>>, Stop> {
    let (tolerance, claim) = (optimum * 1e-12, task.memory.for_another_batch().claim(task.free_bytes()));
    let (mut visits, mut goals) = (vec![Visit { g: 0.0, ways: 1, from: Vec::new() }], Vec::new());
    let (mut states, mut indices) = (vec![problem.start()], HashMap::<_, _>::from([(problem.start(), 0)]));
    // Costs are not negative, so their bits have their order.
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((bits, index))) = queue.pop() {
        let (state, Visit { g, ways, .. }) = (states[index].clone(), &visits[index]);
        let (g, ways) = (*g, *ways);
        if bits != g.to_bits() {
            continue;
        } else if problem.is_goal(&state) {
            goals.push(index);
            continue;
        }
        task.job.check()?;
        let bytes =
            (visits.len() * (3 * size_of::<P::State>() + 2 * problem.heap_bytes(&state) + 200)) as u64;
        if claim.grow(bytes, &task.job)? < bytes {
            return Err(Stop::Memory);
        }
        let mut more = Counts { expanded: counts.expanded + 1, ..*counts };
        problem.successors(&state, |action, next, cost| {
            more.generated += 1;
            let g = g + cost;
            let next = match indices.get(&next) {
                Some(&known) => known,
                None if g + heuristic.estimate(&next) > optimum + tolerance => return,
                None => {
                    indices.insert(next.clone(), visits.len());
                    states.push(next);
                    visits.push(Visit { g: f64::INFINITY, ways: 0, from: Vec::new() });
                    visits.len() - 1
                }
            };
            let visit = &mut visits[next];
            if g < visit.g - tolerance {
                *visit = Visit { g, ways: 0, from: Vec::new() };
                queue.push(Reverse((g.to_bits(), next)));
            }
            if g <= visit.g + tolerance {
                visit.ways = visit.ways.saturating_add(ways);
                visit.from.push((index, action));
            }
        });
        task.job.limits.exceeded_by(more).map_or(Ok(()), Err)?;
        *counts = more;
    }
    let count = goals.iter().fold(0u128, |count, &goal| count.saturating_add(visits[goal].ways));
    Ok(Solutions { count, listed: list(&visits, &goals) })
}

/// Follows the last steps back from the goals.
fn list<Action: Clone>(visits: &[Visit<Action>], goals: &[usize]) -> Vec<Vec<Action>> {
    let mut listed = Vec::new();
    let mut open: Vec<(usize, Vec<Action>)> = goals.iter().map(|&goal| (goal, Vec::new())).collect();
    while let Some((index, mut backward)) = open.pop().filter(|_| listed.len() < Solutions::<()>::LISTED) {
        open.extend(
            visits[index]
                .from
                .iter()
                .map(|(before, action)| (*before, [&backward[..], std::slice::from_ref(action)].concat())),
        );
        if index == 0 {
            backward.reverse();
            listed.push(backward);
        }
    }
    listed
}
