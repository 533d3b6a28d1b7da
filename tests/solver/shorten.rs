//! Shortening a given solution. Every stretch that it names is replayed here.

use std::time::Duration;

use taquin::search::Stop;
use taquin::{
    Algorithm, Board, Control, Cost, Direction, ErrorKind, Goal, Limits, Metric, Moves, Notation, Options,
    Puzzle, Shortened, Status, TilePuzzle,
};

use crate::support::{FreshSolver, board, hardest_fifteen, puzzle, scrambler, size};

/// A puzzle, with its metric and costs worked out apart from the library.
struct Case {
    puzzle: TilePuzzle,
    metric: Metric,
    cost: Option<&'static str>,
}

impl Case {
    fn plain(puzzle: TilePuzzle) -> Self {
        Self { puzzle, metric: Metric::Step, cost: None }
    }

    fn options(&self) -> Options {
        let cost = self.cost.map(|text| text.parse::<Cost>().unwrap());
        cost.into_iter().fold(Options::new().metric(self.metric), Options::cost)
    }

    fn length(&self, steps: &[Direction]) -> u64 {
        let turns = |pair: &&[Direction]| self.metric == Metric::Step || pair[0] != pair[1];
        (steps.windows(2).filter(turns).count() + usize::from(!steps.is_empty())) as u64
    }

    /// The board after the steps, and their cost or length.
    fn play(&self, start: &Board, steps: &[Direction]) -> (Board, f64) {
        let (mut board, mut total) = (start.clone(), 0.0);
        for &way in steps {
            let tile = board.slide(way).expect("a legal move");
            total += match self.cost {
                Some("heavy") => f64::from(tile),
                Some("sqrt") => f64::from(tile).sqrt(),
                _ => [5.0, 1.0, 2.0, 3.0][way as usize],
            };
        }
        (board, if self.cost.is_some() { total } else { self.length(steps) as f64 })
    }

    fn labels(&self, board: &Board) -> Vec<String> {
        board.tiles().iter().map(|&tile| self.puzzle.label(tile).into_owned()).collect()
    }

    /// Shortens the steps, and checks all that the answer claims but its proof. Gives the answer's value too.
    #[track_caller]
    fn shorten(&self, solver: &FreshSolver, given: &[Direction]) -> (Shortened, f64) {
        let text = Moves::Tiles(given.to_vec()).to_string();
        let shortened = solver.shorten(self.puzzle.clone(), &text, Notation::Blank).unwrap();
        let (start, outcome) = (self.puzzle.start(), &shortened.outcome);
        let (end, value) = self.play(start, steps(outcome.moves().unwrap()));
        let given_value = self.play(start, given).1;
        assert!(self.puzzle.is_goal(&end) && value <= given_value + 1e-9, "{start} {text}");
        assert_eq!(shortened.given_length, self.length(given));
        assert_eq!(shortened.given_cost, self.cost.map(|_| given_value));
        assert_eq!(shortened.stretches.is_empty(), value > given_value - 1e-9, "{start} {text}");

        let (mut here, mut done, mut moves_before, mut edited) = (start.clone(), 0, 0, Vec::new());
        for stretch in &shortened.stretches {
            let (skipped, old) = (&given[done..stretch.span.start], &given[stretch.span.clone()]);
            let new = steps(&stretch.replacement);
            (here, moves_before) = (self.play(&here, skipped).0, moves_before + self.length(skipped));
            let ((old_end, old_value), (new_end, new_value)) = (self.play(&here, old), self.play(&here, new));
            assert_eq!(stretch.is_tail, stretch.span.end == given.len());
            match stretch.is_tail {
                true => assert!(self.puzzle.is_goal(&new_end), "{start} {text} {stretch:?}"),
                false => {
                    assert_eq!(self.labels(&old_end), self.labels(&new_end), "{start} {text} {stretch:?}")
                }
            }
            assert!(
                stretch.saving > 0.0 && (old_value - new_value - stretch.saving).abs() < 1e-6,
                "{stretch:?}"
            );
            assert_eq!((stretch.from, stretch.to), (moves_before + 1, moves_before + self.length(old)));
            assert_eq!(stretch.replacement_length, self.length(new));
            (here, moves_before, done) = (old_end, stretch.to, stretch.span.end);
            edited.extend([skipped, new].concat());
        }
        // The stretches begin and end between moves, and can all be replaced at once.
        assert_eq!(moves_before + self.length(&given[done..]), shortened.given_length);
        let (end, edited_value) = self.play(start, &[&edited, &given[done..]].concat());
        assert!(self.puzzle.is_goal(&end) && value <= edited_value + 1e-6, "{start} {text}");
        (shortened, value)
    }
}

fn steps(moves: &Moves) -> &[Direction] {
    let Moves::Tiles(steps) = moves else { panic!("{moves} are not of tiles") };
    steps
}

fn read(letters: &str) -> Vec<Direction> {
    letters.chars().map(|letter| Direction::from_letter(letter).unwrap()).collect()
}

/// A start, and a way from it to the goal that wanders, turns back and loops.
fn wander(goal: &Board, length: usize, mut seed: u64) -> (Board, Vec<Direction>) {
    let (mut board, mut way_back) = (goal.clone(), Vec::new());
    while way_back.len() < length {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let way = Direction::ALL[(seed >> 62) as usize];
        let turns_back = way_back.last() == Some(&way);
        if (!turns_back || seed >> 40 & 7 == 0) && board.slide(way).is_some() {
            way_back.push(way.opposite());
        }
    }
    way_back.reverse();
    (board, way_back)
}

const MEASURES: [(Metric, Option<&str>); 6] = [
    (Metric::Step, None),
    (Metric::Slide, None),
    (Metric::Step, Some("heavy")),
    (Metric::Step, Some("sqrt")),
    (Metric::Step, Some("U=5,D=1,L=2,R=3")),
    (Metric::Slide, Some("heavy")),
];

#[test]
fn on_a_small_tray_it_gives_what_uniform_cost_search_does() {
    let goal = board("1 2 3/4 5 0");
    let colours = |board: &Board| {
        board
            .tiles()
            .iter()
            .map(|&tile| [None, Some("a"), Some("a"), Some("b"), Some("b"), Some("c")][usize::from(tile)])
            .collect::<Vec<_>>()
    };
    for (metric, cost) in MEASURES {
        let options = Case { metric, cost, puzzle: puzzle(&goal, &goal) }.options();
        let (solver, exhaustive) =
            (FreshSolver::new(options.clone()), FreshSolver::new(options.algorithm(Algorithm::Ucs)));
        for seed in 0..30 {
            let (start, given) = wander(&goal, 3 * seed, seed as u64);
            let puzzle = match seed % 3 {
                0 => TilePuzzle::new(start, "1 2 3/* * *".parse::<Goal>().unwrap()).unwrap(),
                1 if matches!(cost, None | Some("U=5,D=1,L=2,R=3")) => {
                    TilePuzzle::labelled(goal.size(), &colours(&start), &colours(&goal)).unwrap()
                }
                _ => puzzle(&start, &goal),
            };
            let (best, case) = (exhaustive.solve(puzzle.clone()), Case { puzzle, metric, cost });
            let (shortened, value) = case.shorten(&solver, &given);
            assert!((value - case.play(case.puzzle.start(), steps(best.moves().unwrap())).1).abs() < 1e-9);
            assert!(shortened.outcome.is_optimal());
        }
    }
}

#[test]
fn the_stretches_are_true_on_larger_trays_in_every_measure() {
    for (index, (metric, cost)) in MEASURES.into_iter().enumerate() {
        for (rows, cols) in [(6, 6), (2, 14), (40, 40)] {
            let goal = Goal::Last.board(size(rows, cols)).unwrap();
            let (start, given) = wander(&goal, 400, index as u64);
            let case = Case { puzzle: puzzle(&start, &goal), metric, cost };
            let solver = FreshSolver::new(case.options().limits(Limits::new().max_generated(300_000)));
            let (shortened, _) = case.shorten(&solver, &given);
            assert!(shortened.stretches.len() > 3 && shortened.outcome.generated() <= 300_000);
        }
    }
}

#[test]
fn it_names_a_loop_a_detour_and_what_follows_the_goal() {
    let goal = Goal::Last.board(size(3, 3)).unwrap();
    // Twelve steps round a square are a loop, so seven one way do what five do the other way.
    let given = read(&["RDLURDLURDLU", "DD", "RULDRUL", "URRDD", "UD"].concat());
    let mut start = goal.clone();
    given.iter().rev().for_each(|way| _ = start.slide(way.opposite()).unwrap());
    let (shortened, _) =
        Case::plain(puzzle(&start, &goal)).shorten(&FreshSolver::new(Options::new()), &given);
    let [round, detour, tail] = &shortened.stretches[..] else { panic!("{:?}", shortened.stretches) };
    assert_eq!((round.from, round.to, round.replacement_length), (1, 12, 0));
    assert!(detour.from >= 13 && detour.to <= 24 && detour.saving >= 2.0, "{detour:?}");
    assert_eq!((tail.from, tail.to, tail.replacement_length, tail.is_tail), (27, 28, 0, true));
}

#[test]
fn lines_filled_one_by_one_get_a_tenth_shorter() {
    let goal = Goal::Last.board(size(12, 12)).unwrap();
    let case = Case::plain(puzzle(&scrambler(&goal, 1).uniform(), &goal));
    let quick =
        FreshSolver::new(Options::new().limits(Limits::new().max_generated(0))).solve(case.puzzle.clone());
    let (shortened, value) = case.shorten(&FreshSolver::new(Options::new()), steps(quick.moves().unwrap()));
    assert!(value <= 0.9 * shortened.given_length as f64 && !shortened.outcome.is_optimal());
}

#[test]
fn a_solution_of_many_parts_lists_a_bounded_number_of_stretches() {
    let goal = Goal::Last.board(size(256, 256)).unwrap();
    let (start, given) = wander(&goal, 600_000, 1);
    let solver = FreshSolver::new(Options::new().limits(Limits::new().max_generated(0)));
    let text = Moves::Tiles(given).to_string();
    let shortened = solver.shorten(puzzle(&start, &goal), &text, Notation::Blank).unwrap();
    assert_eq!(shortened.stretches.len(), 10_000);
    let saved: f64 = shortened.stretches.iter().map(|stretch| stretch.saving).sum();
    assert!((shortened.outcome.length().unwrap() as f64) < 600_000.0 - saved);
}

#[test]
fn at_a_limit_it_answers_with_what_it_has() {
    let goal = hardest_fifteen().goal_board().unwrap().clone();
    let (start, given) = wander(&goal, 500, 7);
    let (case, cancelled) = (Case::plain(puzzle(&start, &goal)), Control::new());
    cancelled.cancel();
    for (limits, control, stop) in [
        (Limits::new().max_generated(0), Control::new(), Stop::Generated),
        (Limits::new().max_expanded(1000), Control::new(), Stop::Expanded),
        (Limits::new().time_limit(Duration::ZERO), Control::new(), Stop::Time),
        (Limits::new(), cancelled, Stop::Cancelled),
    ] {
        let options = Options::new().limits(limits);
        let (shortened, value) = case.shorten(&FreshSolver::controlled(options.clone(), &control), &given);
        assert!(value < 500.0 && !shortened.outcome.is_optimal());
        assert_eq!((shortened.outcome.status(), shortened.stopped), (Status::Solved, Some(stop)));

        let (prover, text) = (
            FreshSolver::controlled(options.optimal(true), &control),
            Moves::Tiles(given.clone()).to_string(),
        );
        let outcome = prover.shorten(case.puzzle.clone(), &text, Notation::Blank).unwrap().outcome;
        assert!(outcome.status() == Status::Stopped && outcome.best_moves().unwrap().len() < 500);
    }
}

#[test]
fn blocks_lose_their_loops_and_are_solved_afresh() {
    let puzzle: Puzzle = "start: AB./.../... goal: .../.../..A".parse().unwrap();
    let solver = FreshSolver::new(Options::new());
    let shortened = solver
        .shorten(puzzle.clone(), "A D, B R, A R, B D, A U, B U, A D, A DR, B L", Notation::Block)
        .unwrap();
    assert_eq!((shortened.given_length, shortened.outcome.length()), (8, Some(1)));
    assert!(shortened.outcome.is_optimal());
    assert_eq!(
        Vec::from_iter(shortened.stretches.iter().map(|it| (it.from, it.to, it.is_tail))),
        [(8, 8, true)]
    );

    let limited = FreshSolver::new(Options::new().limits(Limits::new().max_expanded(0)));
    let shortened = limited.shorten(puzzle, "A D, B R, A R, B L, A L, B D, A DRR", Notation::Block).unwrap();
    assert_eq!(
        Vec::from_iter(shortened.stretches.iter().map(|it| (it.from, it.to, it.is_tail))),
        [(2, 5, false)]
    );
    assert_eq!(shortened.outcome.moves().unwrap().to_string(), "A D, B D, A DRR");
}

#[test]
fn moves_that_do_not_solve_and_options_of_no_use_are_errors() {
    let puzzle: Puzzle = "1 2 3/4 0 6/7 5 8".parse().unwrap();
    for (options, moves, kind, cause) in [
        (Options::new(), "D", ErrorKind::Input, "do not solve the puzzle: after 1 move"),
        (Options::new(), "DD", ErrorKind::Input, "move 2"),
        (Options::new().all(true), "DR", ErrorKind::Usage, "all"),
        (Options::new().limits(Limits::new().max_depth(5)), "DR", ErrorKind::Usage, "max_depth"),
    ] {
        let error = FreshSolver::new(options).shorten(puzzle.clone(), moves, Notation::Blank).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
    }
}
