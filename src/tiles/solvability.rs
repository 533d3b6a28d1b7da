//! Every move is one swap and takes the blank one step, so the two counts keep the same parity.
//! On a tray of at least 2x2, every board on which they agree can be solved (Johnson and Story, 1879).

use super::{Board, Goal};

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

pub(super) fn explain(start: &Board, goal: &Board) -> String {
    let parity = Parity::between(start, goal);
    let facts = format!(
        "the board is {} from the goal and the blank is {} from its home",
        odd_or_even(parity.swaps, "swap"),
        odd_or_even(parity.steps, "step"),
    );
    if parity.agrees() {
        return format!("the parities agree: {facts}");
    }
    let reachable: Vec<String> = Goal::NAMED
        .iter()
        .filter(|(_, named)| named.board(start.size()).is_ok_and(|to| Parity::between(start, &to).agrees()))
        .map(|(name, _)| format!("--goal {name}"))
        .collect();
    let advice = match reachable.is_empty() {
        true => "It can reach none of the named goals: look for two swapped tiles".to_owned(),
        false => format!("It can reach {}", reachable.join(" and ")),
    };
    format!("wrong parity: {facts}. Each move flips both, so they never agree. {advice}")
}

fn odd_or_even(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural} ({})", ["even", "odd"][count % 2])
}
