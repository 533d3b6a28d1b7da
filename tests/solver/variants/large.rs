//! Above 16 cells.

use taquin::{Cost, Goal, Limits, Metric, Options};

use super::dijkstra::{Cells, Rules};
use super::{is_near, steps, value_and_bound};
use crate::support::{FreshSolver, scrambler, size};

/// A start and a goal in bands of labels.
fn banded(rules: &Rules, labels: usize, walk: Option<u64>) -> [Cells; 2] {
    let (goal, tiles) = (Goal::Last.board(rules.size).unwrap(), rules.size.cells() - 1);
    let start = walk.map_or_else(|| scrambler(&goal, 5).uniform(), |moves| scrambler(&goal, 5).walk(moves));
    [start, goal].map(|board| {
        board.tiles().iter().map(|&tile| (usize::from(tile) * labels).div_ceil(tiles) as u8).collect()
    })
}

fn measures(rows: usize, cols: usize) -> [Rules; 3] {
    [
        (Metric::Slide, None),
        (Metric::Step, Some(Cost::Heavy)),
        (Metric::Step, Some(Cost::Directions([9.0, 9.0, 1.0, 1.0]))),
    ]
    .map(|(metric, cost)| Rules { size: size(rows, cols), metric, cost })
}

#[test]
fn the_short_solver_does_better_in_the_chosen_measure_than_the_fewest_steps_do() {
    let limits = Limits::new().max_expanded(1_000_000);
    for rules in measures(6, 6) {
        let [start, goal] = banded(&rules, 35, None);
        let solve =
            |options: Options| FreshSolver::new(options.limits(limits)).solve(rules.puzzle(&start, &goal));
        let (outcome, plain) = (solve(rules.options()), solve(Options::new()));
        let ((value, bound), (end, played)) =
            (value_and_bound(&outcome), rules.play(&start, steps(outcome.moves().unwrap())));
        assert!(end == goal && is_near(value, played) && !outcome.is_optimal(), "{outcome:?}");
        let of_plain = rules.play(&start, steps(plain.moves().unwrap())).1;
        assert!(0.0 < bound && bound < value && value < of_plain, "{bound} {value} {of_plain} {rules:?}");
    }
}

#[test]
fn the_beam_does_not_wander_among_cheap_steps() {
    let limits = Limits::new().max_expanded(300_000);
    for rules in [measures(8, 8), measures(5, 9)].into_iter().flatten() {
        let [start, goal] = banded(&rules, rules.size.cells() - 1, None);
        let [chosen, plain] = [rules.options(), Options::new()].map(|options| {
            let outcome = FreshSolver::new(options.limits(limits)).solve(rules.puzzle(&start, &goal));
            rules.play(&start, steps(outcome.moves().unwrap())).1
        });
        assert!(chosen < 1.15 * plain, "{chosen} {plain} {rules:?}");
    }
}

#[test]
fn repeated_tiles_are_solved_on_any_tray() {
    for (rows, cols, labels) in [(5, 5, 23), (5, 5, 4), (2, 12, 3), (9, 4, 1), (12, 12, 6), (40, 30, 3)] {
        for rules in measures(rows, cols).into_iter().take(2).chain([Rules {
            size: size(rows, cols),
            metric: Metric::Step,
            cost: None,
        }]) {
            let [start, goal] = banded(&rules, labels, None);
            let solver = FreshSolver::new(rules.options().limits(Limits::new().max_generated(100_000)));
            let outcome = solver.solve(rules.puzzle(&start, &goal));
            let ((value, bound), (end, played)) =
                (value_and_bound(&outcome), rules.play(&start, steps(outcome.moves().unwrap())));
            assert!(end == goal && is_near(value, played) && bound <= value, "{outcome:?}");
        }
    }
}

#[test]
fn an_easy_board_is_proved_and_a_hard_one_stops_with_a_solution_in_hand() {
    for rules in measures(5, 6) {
        let solver = FreshSolver::new(rules.options().all(true).limits(Limits::new().max_generated(200_000)));
        let [start, goal] = banded(&rules, 29, Some(9));
        let easy = solver.solve(rules.puzzle(&start, &goal));
        assert!(easy.is_optimal() && easy.solutions().contains(easy.moves().unwrap()), "{easy:?}");
        let [start, goal] = banded(&rules, 29, None);
        let hard = solver.solve(rules.puzzle(&start, &goal));
        assert!(hard.stop().is_some() && hard.solution_count().is_none() && !hard.is_optimal(), "{hard:?}");
        assert_eq!(rules.play(&start, steps(&hard.best_moves().unwrap())).0, goal);
    }
}
