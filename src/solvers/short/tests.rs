use super::effort::{Effort, Share};
use super::partial::Partial;
use super::passes::End;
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
    for (seed, (rows, cols)) in (0..).zip([
        (2, 12),
        (13, 2),
        (3, 9),
        (5, 5),
        (6, 7),
        (15, 16),
        (17, 18),
        (34, 35),
        (7, 160),
        (2, 256),
    ]) {
        let (start, goal) = random_puzzle(rows, cols, seed);
        let mut tray = WorkingBoard::between(&start, &goal);
        let mut moves = with_effort(1, |effort| {
            let region = passes::reduce(&mut tray, effort).unwrap().unwrap();
            let rest = passes::solve_from(End::Start, &tray.part(region), Share::Work(1000), 1000, effort);
            [tray.moves, rest].concat()
        });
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
        let moves =
            with_effort(1, |effort| passes::solve_from(End::Goal, &tray, Share::Work(1000), 1000, effort));
        assert_eq!(start.after(&moves), Ok(goal), "{rows}x{cols}");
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
