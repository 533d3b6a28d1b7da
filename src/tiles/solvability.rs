//! Every move is one swap and takes the blank one step, so the two counts keep the same parity.
//! On a tray of at least 2x2, every board on which they agree can be solved (Johnson and Story, 1879).

use std::ops::ControlFlow;

use super::goal::{Ending, fillings};
use super::{Board, Goal, Rule};

/// Whether a start can reach a goal, from the worst answer to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    No,
    /// Only a search can tell.
    Unknown,
    Yes,
}

/// The goal must be fitted to the start's tray.
pub(super) fn reach(start: &Board, goal: &Goal) -> Reach {
    let known = |reaches| if reaches { Reach::Yes } else { Reach::No };
    match goal {
        Goal::Board(goal) => known(Parity::between(start, goal).agrees()),
        Goal::Pattern(pattern) => known(reaches_partial(start, pattern.cells())),
        Goal::Rule(rule) => reach_rule(start, rule).0,
        Goal::Any(goals) => goals.iter().map(|goal| reach(start, goal)).max().unwrap_or(Reach::No),
        _ => Reach::Unknown,
    }
}

/// Also says whether any board was found to meet the rule.
fn reach_rule(start: &Board, rule: &Rule) -> (Reach, bool) {
    let mut is_met = false;
    let ending = fillings(rule, start.size(), |cells| {
        is_met = true;
        if reaches_partial(start, cells) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match ending {
        Ending::Left => (Reach::Yes, is_met),
        Ending::Complete => (Reach::No, is_met),
        Ending::GaveUp => (Reach::Unknown, is_met),
    }
}

fn reaches_partial(start: &Board, cells: &[Option<u16>]) -> bool {
    let mut named = vec![false; cells.len()];
    cells.iter().flatten().for_each(|&tile| named[usize::from(tile)] = true);
    let free: Vec<u16> = (0..cells.len()).filter(|&tile| !named[tile]).map(|tile| tile as u16).collect();
    // Swapping two free tiles flips the parity. With fewer, there are at most two ways to finish the board.
    let orders = [free.clone(), free.iter().rev().copied().collect()];
    free.iter().filter(|&&tile| tile != 0).count() >= 2
        || orders.into_iter().any(|order| {
            let mut order = order.into_iter();
            let tiles: Vec<u16> = cells.iter().filter_map(|tile| tile.or_else(|| order.next())).collect();
            Parity::between(start, &Board::from_permutation(start.size(), tiles)).agrees()
        })
}

pub(super) fn explain(start: &Board, goal: &Goal) -> String {
    let wrong_parity = |subject: &str| {
        format!("wrong parity: every board that {subject} is among the half that the start cannot reach")
    };
    match goal {
        Goal::Board(goal) => explain_board(start, goal, &advice(start)),
        Goal::Pattern(pattern) => match reaches_partial(start, pattern.cells()) {
            true => "a board that fits the pattern has the start's parity".to_owned(),
            false => format!("{}. {}", wrong_parity("fits the pattern"), advice(start)),
        },
        Goal::Rule(rule) => match reach_rule(start, rule) {
            (Reach::Yes, _) => "a board that meets the rule has the start's parity".to_owned(),
            (Reach::Unknown, _) => "the rule is too hard to settle without a search".to_owned(),
            (Reach::No, true) => wrong_parity("meets the rule"),
            (Reach::No, false) => {
                let cause = rule.contradiction(start.size());
                let cause = cause.as_deref().unwrap_or("no way to fill its lines gives those sums");
                format!("no board meets the rule: {cause}")
            }
        },
        Goal::Any(goals) => explain_list(start, goals),
        _ => "only a search can tell whether the closure accepts a board within reach".to_owned(),
    }
}

fn explain_list(start: &Board, goals: &[Goal]) -> String {
    const EXPLAINED: usize = 3;
    let best = goals.iter().enumerate().rev().map(|(index, goal)| (index, reach(start, goal)));
    if let Some((index, Reach::Yes | Reach::Unknown)) = best.max_by_key(|&(_, reach)| reach) {
        return format!("for goal {}, {}", index + 1, explain(start, &goals[index]));
    }
    let cause = |(goal, number): (&Goal, usize)| match goal {
        Goal::Rule(_) => format!(" For goal {number}, {}.", explain(start, goal)),
        _ => format!(" Goal {number} has the wrong parity."),
    };
    let causes: String = goals.iter().zip(1..).take(EXPLAINED).map(cause).collect();
    format!("none of the {} goals can be reached.{causes} {}", goals.len(), advice(start))
}

pub(super) struct Parity {
    /// The fewest swaps of two cells that turn the start into the goal.
    swaps: usize,
    /// The blank's distance from its home.
    steps: usize,
}

impl Parity {
    pub fn between(start: &Board, goal: &Board) -> Self {
        let homes = goal.cells_by_tile();
        let mut tiles = start.tiles().to_vec();
        let mut swaps = 0;
        for cell in 0..tiles.len() {
            while tiles[cell] != goal.tiles()[cell] {
                let home = homes[usize::from(tiles[cell])];
                tiles.swap(cell, home.into());
                swaps += 1;
            }
        }
        Self { swaps, steps: start.size().distance(start.blank_cell(), goal.blank_cell()) }
    }

    pub fn agrees(&self) -> bool {
        self.swaps % 2 == self.steps % 2
    }
}

pub(super) fn explain_board(start: &Board, goal: &Board, advice: &str) -> String {
    let parity = Parity::between(start, goal);
    let facts = format!(
        "the board is {} from the goal and the blank is {} from its home",
        odd_or_even(parity.swaps, "swap"),
        odd_or_even(parity.steps, "step"),
    );
    if parity.agrees() {
        return format!("the parities agree: {facts}");
    }
    format!("wrong parity: {facts}. Each move flips both, so they never agree. {advice}")
}

fn advice(start: &Board) -> String {
    let reachable: Vec<String> = Goal::NAMED
        .iter()
        .filter(|(_, named)| named.board(start.size()).is_ok_and(|to| Parity::between(start, &to).agrees()))
        .map(|(name, _)| format!("--goal {name}"))
        .collect();
    match reachable.is_empty() {
        true => "It can reach none of the named goals: look for two swapped tiles".to_owned(),
        false => format!(
            "It can reach {}; if the goal is right, look for two swapped tiles",
            reachable.join(" and ")
        ),
    }
}

fn odd_or_even(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural} ({})", ["even", "odd"][count % 2])
}
