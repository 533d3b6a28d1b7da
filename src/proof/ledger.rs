//! What is established for one board.
//!
//! No table or automaton prunes the alphabetically first shortest solution, so it lies below exactly one
//! prefix of any plan. That is why reports from any tables add up to a proof. The same holds for a plan that
//! searches from the goal, but its reports do not add up with those from the start.
//!
//! Work is measured in the nodes that the weakest tables would generate, so it too survives a change of tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::beams::Attempts;
use super::unit::{Report, Spent, Unit, Verdict};
use super::wire::{Endpoints, Letters, MAX_COUNT};
use crate::error::{Error, Result};
use crate::grid::Direction;
use crate::grid::Length;
use crate::runtime::Stop;
use crate::solvers::short::Known;
use crate::solvers::{Ending, Finding, Statistics};
use crate::tiles::{Board, TilePuzzle};

/// The measured growth from one iteration to the next is trusted within these limits.
const GROWTH: (f64, f64) = (2.0, 12.0);

/// What is established for one start and one goal board: a lower bound, the best solution in hand, and
/// the units of the current iteration that are still open.
///
/// See [`work`](crate::work) for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Ledger {
    pub(crate) puzzle: Endpoints,
    lower_bound: u64,
    best: Option<Letters>,
    pub(crate) spent: Spent,
    /// The work of the last two iterations that were finished.
    sizes: [u64; 2],
    pub(crate) beams: Attempts,
    /// The iteration within the lower bound, if it has been split.
    iteration: Option<SplitIteration>,
}

#[derive(Deserialize)]
struct Unchecked {
    puzzle: Endpoints,
    lower_bound: u64,
    best: Option<Letters>,
    spent: Spent,
    sizes: [u64; 2],
    beams: Attempts,
    iteration: Option<SplitIteration>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SplitIteration {
    units: u64,
    /// That of the finished units.
    work: u64,
    open: Prefixes,
}

/// Each prefix of moves, and its turn. They are written as a list, in turn.
#[derive(Clone, Debug)]
struct Prefixes(BTreeMap<Letters, usize>);

impl Ledger {
    /// A ledger with no work in it.
    /// Fails unless the puzzle is solvable, has one goal board, and has at most 25 cells.
    pub fn new(puzzle: &TilePuzzle) -> Result<Self> {
        Endpoints::of(puzzle).map(|ends| Self::between(&ends.start, &ends.goal))
    }

    /// The same, for boards that are known to be fit.
    pub(crate) fn between(start: &Board, goal: &Board) -> Self {
        Self {
            puzzle: Endpoints { start: start.clone(), goal: goal.clone(), is_backward: false },
            lower_bound: start.manhattan(goal),
            best: None,
            spent: Spent::default(),
            sizes: [0; 2],
            beams: Attempts::default(),
            iteration: None,
        }
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// The shortest solution in hand.
    pub fn best_moves(&self) -> Option<&[Direction]> {
        self.best.as_ref().map(|best| &best.0[..])
    }

    /// Whether the solution in hand is proved shortest.
    pub fn is_proved(&self) -> bool {
        self.best_length().is_some_and(|length| length <= self.lower_bound)
    }

    /// How many units of the current iteration are not finished. At 0 it needs a new plan, or is proved.
    pub fn open_units(&self) -> usize {
        self.iteration.as_ref().map_or(0, |round| round.open.0.len())
    }

    /// Takes in a report. One that is repeated, stopped or out of date changes nothing, unless it has a
    /// shorter solution.
    ///
    /// Fails, and changes nothing, if the report is for another puzzle or its solution does not replay.
    /// That a unit holds no solution cannot be checked, so merge only reports from workers that you trust.
    pub fn merge(&mut self, report: &Report) -> Result<()> {
        let Report { unit, verdict, spent, work } = report;
        if !unit.puzzle.is_same_puzzle(&self.puzzle) {
            return Err(Error::input("the report is for another puzzle"));
        }
        let is_news = match verdict {
            Verdict::Stopped => false,
            Verdict::Exhausted => unit.puzzle == self.puzzle && self.close(unit.bound, &unit.opening, *work),
            Verdict::Found(moves) => {
                self.puzzle.check_solution(moves, self.lower_bound)?;
                self.offer(moves.0.clone())
            }
        };
        if is_news {
            self.spent.add(spent.counts(), spent.max_frontier);
            self.spent.elapsed = self.spent.elapsed.saturating_add(spent.elapsed);
            self.spent.tables.clone_from(&spent.tables);
        }
        Ok(())
    }

    pub(crate) fn best_length(&self) -> Option<u64> {
        self.best_moves().map(|moves| moves.len() as u64)
    }

    /// Keeps a solution if it is the shortest so far, and says whether it was.
    pub(crate) fn offer(&mut self, moves: Vec<Direction>) -> bool {
        let is_shorter = self.best_length().is_none_or(|best| (moves.len() as u64) < best);
        if is_shorter {
            self.best = Some(Letters(moves));
        }
        if self.is_proved() {
            self.iteration = None;
        }
        is_shorter
    }

    /// A ledger counts steps, so a bound in another metric changes nothing.
    pub(crate) fn raise(&mut self, lower_bound: Length) {
        if lower_bound > self.bound() {
            (self.lower_bound, self.iteration) = (lower_bound.moves, None);
        }
    }

    pub(crate) fn bound(&self) -> Length {
        Length::steps(self.lower_bound)
    }

    /// Takes the bound and the counts from a search that began with this ledger's own.
    pub(super) fn note(&mut self, lower_bound: Length, statistics: &Statistics) {
        self.spent = Spent::of(statistics, self.spent.elapsed);
        self.raise(lower_bound);
    }

    /// No solution is within the lower bound, and finding that out took this much work.
    pub(crate) fn finish_iteration(&mut self, work: u64) {
        self.sizes = [self.sizes[1], work.min(MAX_COUNT)];
        // Each step changes the colour of the blank's cell, so all solutions have one parity.
        self.raise(Length::steps(self.lower_bound + 2));
    }

    /// Goes on from the other end, whose iterations are `ratio` times as large. Any open units are given up.
    pub(super) fn turn(&mut self, ratio: f64) {
        self.sizes = self.sizes.map(|size| ((size as f64 * ratio) as u64).min(MAX_COUNT));
        (self.puzzle.is_backward, self.iteration) = (!self.puzzle.is_backward, None);
    }

    /// These prefixes, in turn, cover the iteration within the lower bound.
    pub(crate) fn split(&mut self, prefixes: Vec<Letters>, work: u64) {
        match prefixes.len() as u64 {
            0 => self.finish_iteration(work),
            units => self.iteration = Some(SplitIteration { units, work, open: Prefixes::new(prefixes) }),
        }
    }

    /// Strikes off an exhausted unit, and says whether it was open.
    pub(crate) fn close(&mut self, bound: u64, opening: &Letters, work: u64) -> bool {
        let Some(round) = self.iteration.as_mut().filter(|_| bound == self.lower_bound) else { return false };
        let was_open = round.open.0.remove(opening).is_some();
        if was_open {
            round.work = (round.work + work).min(MAX_COUNT);
        }
        if round.open.0.is_empty() {
            let work = round.work;
            self.finish_iteration(work);
        }
        was_open
    }

    /// The work expected of the iteration within the lower bound.
    pub(crate) fn expected(&self) -> u64 {
        let [before, last] = self.sizes.map(|size| size as f64);
        ((last * (last / before.max(1.0)).clamp(GROWTH.0, GROWTH.1)) as u64).min(MAX_COUNT)
    }

    /// The units that the current iteration has in all, and the work of those that are finished.
    pub(crate) fn progress(&self) -> (u64, u64) {
        self.iteration.as_ref().map_or((0, 0), |round| (round.units, round.work))
    }

    /// Those of the open units, in turn.
    pub(crate) fn prefixes(&self) -> Vec<Letters> {
        self.iteration.iter().flat_map(|round| round.open.in_turn()).cloned().collect()
    }

    pub(crate) fn units(&self) -> Vec<Unit> {
        let (bound, expected, (units, _)) = (self.lower_bound, self.expected(), self.progress());
        let unit = |opening| Unit { puzzle: self.puzzle.clone(), bound, opening, expected, units };
        self.prefixes().into_iter().map(unit).collect()
    }

    /// The same bound and solution, with no counts and no units.
    pub(crate) fn bare(self) -> Self {
        Self { spent: Spent::default(), iteration: None, ..self }
    }

    pub(super) fn statistics(&self) -> Statistics {
        let statistics = self.spent.statistics();
        let has_patterns = statistics.tables.as_deref().is_some_and(|tables| tables != "exact");
        Statistics { heuristic: has_patterns.then_some("pattern"), ..statistics }
    }

    /// What a search without tables goes on from.
    pub(super) fn known(&self) -> Known {
        Known { lower_bound: self.bound(), best: self.best_length(), statistics: self.statistics() }
    }

    /// `ending` is `Ok` only if the ledger is proved.
    pub(crate) fn finding(&self, ending: Result<(), Stop>) -> Finding<Vec<Direction>> {
        let best = self.best_moves().map(<[_]>::to_vec);
        let ending = match ending {
            Ok(()) => Ending::Solved { moves: best.expect("a proved ledger has a solution"), optimal: true },
            Err(stop) => Ending::Stopped { stop, best },
        };
        Finding::new(ending, self.bound(), self.statistics())
    }
}

impl TryFrom<Unchecked> for Ledger {
    type Error = Error;

    fn try_from(unchecked: Unchecked) -> Result<Self> {
        let Unchecked { puzzle, lower_bound, best, spent, sizes, beams, iteration } = unchecked;
        puzzle.check_bound(lower_bound)?;
        best.iter().try_for_each(|moves| puzzle.check_solution(moves, lower_bound))?;
        if let Some(SplitIteration { units, work, open }) = &iteration {
            open.0.keys().try_for_each(|opening| puzzle.check_prefix(opening, lower_bound))?;
            let is_proved = best.as_ref().is_some_and(|best| best.0.len() as u64 == lower_bound);
            if is_proved || !(1..=*units).contains(&(open.0.len() as u64)) || *work > MAX_COUNT {
                return Err(Error::input("the open units do not fit their iteration"));
            }
        }
        Ok(Self { puzzle, lower_bound, best, spent, sizes, beams, iteration })
    }
}

impl Prefixes {
    fn new(prefixes: Vec<Letters>) -> Self {
        Self(prefixes.into_iter().zip(0..).collect())
    }

    fn in_turn(&self) -> Vec<&Letters> {
        let mut prefixes: Vec<_> = self.0.iter().collect();
        prefixes.sort_unstable_by_key(|&(_, turn)| turn);
        prefixes.into_iter().map(|(opening, _)| opening).collect()
    }
}

impl PartialEq for Prefixes {
    fn eq(&self, other: &Self) -> bool {
        self.in_turn() == other.in_turn()
    }
}

impl Serialize for Prefixes {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.in_turn().serialize(out)
    }
}

impl<'de> Deserialize<'de> for Prefixes {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Vec::deserialize(input).map(Self::new)
    }
}
