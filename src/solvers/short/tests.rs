use super::effort::{Effort, Share};
use super::objective::Objective;
use super::partial::Partial;
use super::passes::{End, Method};
use super::prover::{Prover, prove};
use super::training::{self, Schedule};
use super::working_board::Region;
use super::working_board::WorkingBoard;
use super::{lines, passes, polish};
use crate::grid::Size;
use crate::runtime::Cores;
use crate::runtime::Counts;
use crate::runtime::{Control, Job, Limits};
use crate::tiles::Random;
use crate::{Board, Direction, Solver};
use crate::{Goal, Options, TilePuzzle};

/// A uniform start, and a shuffled goal with the blank anywhere.
fn random_puzzle(rows: usize, cols: usize, seed: u64) -> (Board, Board) {
    let mut random = Random::new(seed);
    let goal = random.solvable_board(&Goal::Last.board(Size::new(rows, cols).unwrap()).unwrap());
    (random.solvable_board(&goal), goal)
}

fn with_effort<R>(threads: usize, work: impl FnOnce(&mut Effort) -> R) -> R {
    let (limits, control, cores) = (Limits::new(), Control::new(), Cores::new(threads - 1));
    let job = Job::start(&limits, &control);
    work(&mut Effort {
        job: &job,
        cores: &cores,
        memory: 1 << 30,
        counts: Counts::default(),
        widest: 0,
        best: None,
        stop: None,
        reserve: 0.0,
        narrows_to_limits: true,
    })
}

fn pass(method: Method, end: End, tray: &WorkingBoard, work: u64) -> Vec<Direction> {
    with_effort(1, |effort| passes::solve_by(method, end, tray, Share::Work(work), None, effort)).unwrap()
}

#[test]
fn filling_lines_solves_every_shape_for_every_goal() {
    for (rows, cols) in
        (2..9).flat_map(|rows| (2..9).map(move |cols| (rows, cols))).chain([(2, 40), (41, 2), (30, 31)])
    {
        for seed in 0..if rows * cols < 70 { 150 } else { 10 } {
            let (start, goal) = random_puzzle(rows, cols, seed);
            let (mut tray, mut region) =
                (WorkingBoard::between(&start, &goal), Some(Region::whole(start.size())));
            while let Some(rest) = region {
                region = lines::fill_next(&mut tray, rest);
            }
            assert_eq!(start.after(&tray.moves), Ok(goal), "{start}");
        }
    }
}

#[test]
fn a_pass_and_its_polish_solve_every_shape_even_when_the_beam_stalls() {
    for (seed, (rows, cols)) in
        (0..).zip([(2, 12), (13, 2), (3, 9), (5, 5), (6, 7), (15, 16), (17, 18), (33, 32), (2, 80)])
    {
        let (start, goal) = random_puzzle(rows, cols, seed);
        let mut moves = pass(Method::Beam, End::Start, &WorkingBoard::between(&start, &goal), 1000);
        assert_eq!(start.after(&moves).as_ref(), Ok(&goal), "{rows}x{cols}");
        let before = moves.len();
        with_effort(1, |effort| {
            polish::polish(&mut moves, &WorkingBoard::between(&start, &start), (40, 200), 100_000, effort)
        });
        assert!(moves.len() <= before && start.after(&moves) == Ok(goal), "{rows}x{cols}");
    }
}

#[test]
fn a_pass_from_the_goal_solves_the_puzzle_from_its_start() {
    for (seed, (rows, cols)) in (0..).zip([(2, 12), (9, 3), (5, 5), (6, 7), (10, 10), (10, 16)]) {
        let (start, goal) = random_puzzle(rows, cols, seed);
        let tray = WorkingBoard::between(&start, &goal);
        assert_eq!(tray.reversed().homes, WorkingBoard::between(&goal, &start).homes);
        let moves = pass(Method::Beam, End::Goal, &tray, 1000);
        assert_eq!(start.after(&moves), Ok(goal), "{rows}x{cols}");
    }
}

#[test]
fn revising_a_solution_shortens_it() {
    let mut totals = [0, 0];
    for (seed, end) in (0..8).zip([End::Start, End::Goal].into_iter().cycle()) {
        let (start, goal) = random_puzzle(6, 7, seed);
        let (tray, share) = (WorkingBoard::between(&start, &goal), Share::Work(200_000));
        let first = pass(Method::Beam, end, &tray, (200_000.0 * passes::FIRST_PART) as u64);
        let revised =
            with_effort(1, |effort| passes::solve_and_revise(end, &tray, share, None, effort)).unwrap();
        assert!(revised.len() <= first.len() && start.after(&revised) == Ok(goal));
        totals = [totals[0] + first.len(), totals[1] + revised.len()];
    }
    assert!(totals[1] < totals[0], "{totals:?}");
}

#[test]
fn a_sweep_solves_every_shape_for_every_goal_in_any_memory() {
    let shapes = (2..8).flat_map(|short| [(short, 7), (13, short), (short, 19)]);
    for (seed, (rows, cols)) in (0..).zip(shapes.chain([(2, 2), (14, 15), (40, 3), (9, 45)])) {
        let (start, goal) = random_puzzle(rows, cols, seed);
        let tray = WorkingBoard::between(&start, &goal);
        for memory in [0, 30_000, 1 << 30] {
            let moves = with_effort(1, |effort| {
                effort.memory = memory;
                passes::solve_by(Method::Sweep, End::Start, &tray, Share::Work(20_000), None, effort)
            });
            assert_eq!(start.after(&moves.unwrap()).as_ref(), Ok(&goal), "{rows}x{cols} in {memory} bytes");
        }
    }
}

#[test]
fn a_narrow_sweep_is_far_shorter_than_filling_lines() {
    let bounds =
        [((2, 50), 2.8), ((60, 3), 2.4), ((5, 40), 2.2), ((20, 20), 1.9), ((12, 50), 2.0), ((36, 48), 1.9)];
    for (seed, ((rows, cols), most)) in (0..).zip(bounds) {
        let (start, goal) = random_puzzle(rows, cols, seed);
        let tray = WorkingBoard::between(&start, &goal);
        let moves = pass(Method::Sweep, End::Start, &tray, 400_000);
        assert_eq!(start.after(&moves), Ok(goal));
        assert!((moves.len() as f64) < most * tray.manhattan() as f64, "{} on {rows}x{cols}", moves.len());
    }
}

#[test]
fn a_sweep_heeds_runs_and_costs() {
    let (start, goal) = random_puzzle(16, 18, 0);
    let plain = WorkingBoard::between(&start, &goal);
    let by_home = (0..16 * 18).map(|home| if home % 4 == 0 { 10.0 } else { 1.0 }).collect();
    for objective in [Objective::Runs, Objective::Cost { by_home, by_direction: [1.0; 4] }] {
        let tray = WorkingBoard { objective, ..plain.clone() };
        let [heedless, heeding] = [&plain, &tray].map(|tray| pass(Method::Sweep, End::Start, tray, 400_000));
        assert!(tray.value(&heeding) < 0.97 * tray.value(&heedless), "{:?}", tray.objective);
        assert_eq!(start.after(&heeding).as_ref(), Ok(&goal));
    }
}

#[test]
fn polishing_removes_a_detour() {
    let goal = Goal::Last.board(Size::new(5, 5).unwrap()).unwrap();
    // Eight moves round a square do what four the other way do.
    let mut moves: Vec<_> = "ULULDRULDRL".chars().filter_map(Direction::from_letter).collect();
    let end = goal.after(&moves).unwrap();
    with_effort(1, |effort| {
        polish::polish(&mut moves, &WorkingBoard::between(&goal, &goal), (40, 500), u64::MAX, effort)
    });
    assert!(moves.len() < 11 && goal.after(&moves) == Ok(end), "{moves:?}");
}

#[test]
fn a_beam_does_not_depend_on_the_threads() {
    let (start, goal) = random_puzzle(5, 6, 1);
    let run = |threads| {
        let ending = with_effort(threads, |effort| {
            effort.beam(&WorkingBoard::between(&start, &goal), &mut Share::Work(1_000_000), 150, usize::MAX)
        });
        ending.map(|ending| (ending.is_solved, ending.moves, ending.counts)).unwrap()
    };
    let alone = run(1);
    assert!(alone.0 && alone == run(3));
}

#[test]
fn the_prover_agrees_with_the_pattern_tables() {
    let cache = tempfile::tempdir().unwrap();
    let solver = Solver::new(Options::new().cache(cache.path())).unwrap();
    for (seed, (rows, cols)) in (0..40).zip([(3, 3), (2, 5), (4, 3), (4, 4), (2, 2)].into_iter().cycle()) {
        let (_, goal) = random_puzzle(rows, cols, seed);
        let start = Random::new(seed).walk(&goal, seed);
        let mut prover = Prover::new(&WorkingBoard::between(&start, &goal));
        let moves = with_effort(1, |effort| prove(&mut prover, usize::MAX, |_| u64::MAX, effort)).unwrap();
        assert_eq!((start.after(&moves).as_ref(), prover.bound), (Ok(&goal), moves.len() as u64));
        assert_eq!(solver.solve(TilePuzzle::new(start, goal).unwrap()).length(), Some(prover.bound));
    }
}

#[test]
fn filling_lines_meets_any_part_of_a_goal() {
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let (start, goal) = random_puzzle(2 + random.below(6), 2 + random.below(6), seed);
        let kept = [1, 5, 9, 10][seed as usize % 4];
        let target: Vec<_> =
            goal.cells_by_tile().into_iter().map(|home| (random.below(10) < kept).then_some(home)).collect();
        let Some(partial) = Partial::new(&start, &target) else { panic!("{start} cannot reach {target:?}") };
        let mut moves = with_effort(1, |effort| partial.clone().fill_lines(effort)).unwrap();
        moves.truncate(partial.needed(&moves));
        let reached = start.after(&moves).unwrap().cells_by_tile();
        assert!(
            target.iter().zip(reached).all(|(home, cell)| home.is_none_or(|home| home == cell)),
            "{start} to {target:?}"
        );
    }
}

#[test]
fn training_is_repeatable_and_shortens_solutions() {
    let schedule = Schedule { side: 5, steps: 30, boards: 4, width: 30, rate: 0.02, backwards: false };
    let mut totals = Vec::new();
    let weights = training::train(&training::first_weights(), schedule, |_, total| totals.push(total));
    let ratio = |steps: &[[usize; 2]]| {
        steps.iter().map(|total| total[0]).sum::<usize>() * 1000
            / steps.iter().map(|total| total[1]).sum::<usize>()
    };
    assert!(ratio(&totals[24..]) < ratio(&totals[..6]), "{totals:?}");
    assert!(weights == training::train(&training::first_weights(), schedule, |_, _| {}));
}
