//! The classroom searches on tiles.

use taquin::search::{GoalTest, Prune, Ties};
use taquin::{
    Algorithm, Board, Goal, Heuristic, Limits, Options, Outcome, Scrambler, Size, Solver, Status, TilePuzzle,
};

const HEURISTICS: [Heuristic; 7] = {
    use Heuristic::*;
    [Misplaced, Manhattan, Reversals, Euclidean, LinearConflict, WalkingDistance, Pattern]
};

fn puzzle(start: &str, goal: &str) -> TilePuzzle {
    TilePuzzle::new(start.parse().unwrap(), goal.parse::<Goal>().unwrap()).unwrap()
}

fn with(algorithm: Algorithm) -> Options {
    Options::new().algorithm(algorithm)
}

fn solve(puzzle: &TilePuzzle, options: Options) -> Outcome {
    let cache = tempfile::tempdir().unwrap();
    Solver::new(options.cache(cache.path())).unwrap().solve(puzzle.clone())
}

#[test]
fn counts_equal_those_of_columbias_handout() {
    for (start, algorithm, length, expanded) in [
        ("125340678", Algorithm::Bfs, 3, 10),
        ("125340678", Algorithm::Dfs, 3, 181_437),
        ("618402735", Algorithm::Bfs, 20, 54_094),
        ("618402735", Algorithm::Dfs, 46_142, 51_015),
    ] {
        let outcome = solve(&puzzle(start, "first"), with(algorithm));
        assert_eq!((outcome.length(), outcome.expanded()), (Some(length), expanded));
        assert_eq!(outcome.is_optimal(), algorithm == Algorithm::Bfs);
    }
}

#[test]
fn idastar_generates_korfs_count_on_his_board_12() {
    let korf = puzzle("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", "first");
    let outcome = solve(&korf, with(Algorithm::IdaStar).order("ULRD".parse().unwrap()));
    assert_eq!((outcome.length(), outcome.generated() + 1), (Some(45), 546_344));
    assert_eq!(outcome.iterations().iter().map(|pass| pass.generated).sum::<u64>(), outcome.generated());
}

#[test]
fn idastar_ends_alike_however_much_of_it_is_stepped() {
    let mut scrambler = Scrambler::new(Size::new(3, 3).unwrap(), &Goal::Last, 5).unwrap();
    for (walk, heuristic) in (0..60).zip(HEURISTICS[..5].iter().cycle()) {
        let puzzle = TilePuzzle::new(scrambler.walk(walk / 3), Goal::Last).unwrap();
        let solver = Solver::new(with(Algorithm::IdaStar).heuristic(heuristic.clone())).unwrap();
        let [ran, mixed, stepped] = [0, 7, usize::MAX].map(|steps| {
            let mut search = solver.search(&puzzle).unwrap();
            (0..steps).find(|_| search.step().is_end());
            search.run();
            let counts = search.iterations().iter().map(|it| (it.expanded, it.generated)).collect::<Vec<_>>();
            (counts, search.max_frontier(), search.solution())
        });
        assert!(ran == stepped && mixed == stepped, "{heuristic} on {}", puzzle.start());
    }
}

#[test]
fn every_optimal_search_agrees_with_the_tuned_solver() {
    let cache = tempfile::tempdir().unwrap();
    let tuned = Solver::new(Options::new().cache(cache.path())).unwrap();
    let blind = [Algorithm::Bfs, Algorithm::Ucs, Algorithm::Ids, Algorithm::Bidirectional].map(with);
    let informed = HEURISTICS.map(|h| {
        [Algorithm::AStar, Algorithm::IdaStar, Algorithm::Rbfs].map(|a| with(a).heuristic(h.clone()))
    });
    let conventions = [Prune::Path, Prune::Closed, Prune::Graph].map(|prune| {
        [with(Algorithm::AStar).ties(Ties::Lifo), with(Algorithm::IdaStar), with(Algorithm::Ids)]
            .map(|options| options.prune(prune))
    });
    let early = [with(Algorithm::Bfs).goal_test(GoalTest::Generate)];
    let all = [&blind[..], informed.as_flattened(), conventions.as_flattened(), &early].concat();
    let solvers: Vec<_> = all.into_iter().map(|options| tuned.with_options(options).unwrap()).collect();
    for (seed, (rows, cols)) in (0..).zip([(2, 2), (2, 3), (3, 3), (4, 3), (2, 5), (4, 4)]) {
        let size = Size::new(rows, cols).unwrap();
        let goal = Scrambler::new(size, &Goal::Last, seed).unwrap().uniform();
        let mut scrambler = Scrambler::new(size, &goal.clone().into(), seed).unwrap();
        for moves in [0, 1, 9, 14] {
            let puzzle = TilePuzzle::new(scrambler.walk(moves), goal.clone()).unwrap();
            let shortest = tuned.solve(puzzle.clone()).length();
            for outcome in solvers.iter().map(|solver| solver.solve(puzzle.clone())) {
                assert!(outcome.is_optimal() && outcome.length() == shortest, "{outcome:?}");
            }
        }
    }
}

#[test]
fn sets_of_goals_are_solved_optimally_by_auto_and_every_geometric_heuristic() {
    let sets =
        ["1 2 3/* * */* * *", "1 * 3/* 0 */7 * *", "1 2 3/4 5 */* * *", "sum(row 1) = 11 and sum(col 2) = 9"];
    let several = Goal::Any(vec![Goal::Last, Goal::First, Goal::Spiral]);
    let closure = Goal::custom(|board: &Board| board.tiles()[..3] == [8, 7, 6]);
    let mut scrambler = Scrambler::new(Size::new(3, 3).unwrap(), &Goal::Last, 5).unwrap();
    for goal in sets.map(|text| text.parse().unwrap()).into_iter().chain([several, closure]) {
        for _ in 0..3 {
            let puzzle = TilePuzzle::new(scrambler.uniform(), goal.clone()).unwrap();
            let shortest = solve(&puzzle, with(Algorithm::Bfs)).length();
            assert!(shortest.is_some());
            let informed = HEURISTICS[..5].iter().map(|h| with(Algorithm::AStar).heuristic(h.clone()));
            for outcome in informed.chain([Options::new()]).map(|options| solve(&puzzle, options)) {
                assert!(outcome.is_optimal() && outcome.length() == shortest, "{outcome:?}");
            }
        }
    }
}

#[test]
fn heuristics_have_the_values_worked_out_by_hand() {
    let cache = tempfile::tempdir().unwrap();
    let solver = Solver::new(Options::new().cache(cache.path())).unwrap();
    let value = |heuristic, start, goal| {
        let puzzle = puzzle(start, goal);
        solver.estimator(&heuristic, &puzzle).unwrap().estimate(puzzle.start())
    };
    // Three tiles in reverse make three conflicts, but only two must leave the row.
    assert_eq!(value(Heuristic::LinearConflict, "321456780", "last"), 4.0 + 4.0);
    assert_eq!(value(Heuristic::Reversals, "321456780", "last"), 4.0);
    assert_eq!(value(Heuristic::Reversals, "213456870", "last"), 4.0 + 4.0);
    assert_eq!(value(Heuristic::Euclidean, "523416780", "last"), 2.0 * 2f64.sqrt());
    assert_eq!(value(Heuristic::Manhattan, "321456780", "1 * */* * */* * *"), 2.0);
    // Takahashi gives 70 as the greatest on a 4x4, reached when the board is turned half round.
    assert_eq!(value(Heuristic::WalkingDistance, "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1", "last"), 70.0);
}

#[test]
fn only_a_guarantee_makes_a_result_optimal() {
    let easy = puzzle("123406758", "last");
    let astar = || with(Algorithm::AStar);
    for options in [
        with(Algorithm::Greedy),
        with(Algorithm::Beam),
        astar().weight(1.5),
        astar().goal_test(GoalTest::Generate),
        astar().heuristic(Heuristic::custom(|_, _| 0.0)),
        astar().heuristic_goal(Goal::Last),
    ] {
        let outcome = solve(&easy, options.clone());
        assert_eq!((outcome.length(), outcome.is_optimal()), (Some(2), false), "{options:?}");
        assert!(Solver::new(options.optimal(true)).is_err());
    }
}

#[test]
fn an_option_that_cannot_be_used_is_refused() {
    for (options, name) in [
        (with(Algorithm::Bfs).heuristic(Heuristic::Manhattan), "`heuristic`"),
        (with(Algorithm::Dfs).ties(Ties::Fifo), "`ties`"),
        (with(Algorithm::Greedy).weight(2.0), "`weight`"),
        (with(Algorithm::AStar).weight(f64::NAN), "`weight`"),
        (with(Algorithm::AStar).beam_width(3), "`beam_width`"),
        (with(Algorithm::AStar).partition("_ab/aab"), "`partition`"),
        (with(Algorithm::Beam).beam_width(0), "`beam_width`"),
        (with(Algorithm::Beam).prune(Prune::None), "`prune` other than graph"),
        (with(Algorithm::Rbfs).prune(Prune::Graph), "`prune` other than none, parent or path"),
        (Options::new().prune(Prune::Graph), "`prune`"),
    ] {
        assert!(Solver::new(options).unwrap_err().to_string().contains(name), "{name}");
    }
}

#[test]
fn each_way_to_fail_has_its_status() {
    let swapped = puzzle("2 1 3/4 5 0", "last");
    assert_eq!(solve(&swapped, Options::new().metric(taquin::Metric::Move)).status(), Status::Invalid);
    assert_eq!(solve(&swapped, with(Algorithm::Bfs)).expanded(), 0);
    let exhausted = solve(&swapped, with(Algorithm::Bfs).no_parity_check(true));
    assert_eq!((exhausted.status(), exhausted.expanded()), (Status::Unsolvable, 360));
    let died = solve(&swapped, with(Algorithm::Beam).no_parity_check(true));
    assert!(died.status() == Status::Stopped && died.message().unwrap().contains("died out"));

    let hard = puzzle("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", "first");
    let full = solve(&hard, with(Algorithm::Bfs).limits(Limits::new().memory(20 << 20)));
    assert!(full.status() == Status::Stopped && full.message().unwrap().contains("idastar"));
    assert!((50_000..200_000).contains(&full.expanded()) && full.lower_bound() == Some(41));
}

#[test]
fn b_star_is_the_textbooks() {
    let outcome = solve(&puzzle("724506831", "first"), with(Algorithm::AStar));
    let factor = outcome.effective_branching_factor().unwrap();
    assert!(((1..=26).map(|depth| factor.powi(depth)).sum::<f64>() - 3940.0).abs() < 1e-5);
    let straight =
        solve(&puzzle("123456708", "last"), with(Algorithm::IdaStar).order("RUDL".parse().unwrap()));
    assert_eq!(straight.effective_branching_factor(), Some(1.0));
}
