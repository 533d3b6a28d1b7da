//! The lab under multi-tile moves, costs and repeated tiles, against exhaustive search and published figures.

#[path = "../solver/variants/dijkstra.rs"]
mod dijkstra;

use std::collections::HashMap;
use std::ops::ControlFlow;

use dijkstra::{Cells, Rules};
use taquin::lab::{Auditor, Comparison, Experiment, Methods, Study, census, census_of_tiles};
use taquin::search::{Estimate, Guarantee};
use taquin::{
    Algorithm, Board, Control, Cost, Entry, Goal, Heuristic, Limits, Metric, Moves, Options, Scrambler, Size,
    Solver, TilePuzzle,
};

/// Each metric and cost, with goals whose blanks and repeats differ.
fn cases() -> Vec<(Rules, Cells)> {
    let goals: [(usize, &[u8]); 4] = [
        (2, &[1, 2, 3, 4, 5, 0]),
        (3, &[4, 1, 0, 5, 3, 2]),
        (2, &[1, 0, 2, 2, 1, 3]),
        (3, &[1, 1, 2, 2, 0, 1, 2, 1, 1]),
    ];
    let costs = [None, Some(Cost::Heavy), Some(Cost::Inverse), Some(Cost::Directions([5.0, 1.0, 2.0, 3.0]))];
    let mut cases = Vec::new();
    for (rows, goal) in goals {
        let size = Size::new(rows, goal.len() / rows).unwrap();
        for metric in [Metric::Step, Metric::Slide] {
            cases
                .extend(costs.iter().map(|cost| (Rules { size, metric, cost: cost.clone() }, goal.to_vec())));
        }
    }
    cases
}

fn cells(puzzle: &TilePuzzle, board: &Board) -> Cells {
    board.tiles().iter().map(|&tile| puzzle.label(tile).parse().unwrap()).collect()
}

fn distances(rules: &Rules, goal: &Cells) -> HashMap<Cells, f64> {
    rules
        .distances(std::slice::from_ref(goal))
        .into_iter()
        .map(|(cells, distance, _)| (cells, distance))
        .collect()
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

fn last(rows: usize, cols: usize) -> Board {
    Goal::Last.board(Size::new(rows, cols).unwrap()).unwrap()
}

#[test]
fn a_census_has_the_layers_of_exhaustive_search() {
    for (rules, goal) in cases() {
        let (puzzle, all) = (rules.puzzle(&goal, &goal), rules.distances(std::slice::from_ref(&goal)));
        let found = census_of_tiles(&puzzle, &Solver::new(rules.options()).unwrap()).unwrap();
        let layers: Vec<_> = all.chunk_by(|one, next| one.1 == next.1).collect();
        assert_eq!(
            found.layers(),
            layers.iter().map(|layer| layer.len() as u64).collect::<Vec<_>>(),
            "{rules:?}"
        );
        assert_eq!(found.costs().is_some(), rules.cost.is_some());
        assert!(
            found
                .costs()
                .unwrap_or_default()
                .iter()
                .zip(&layers)
                .all(|(&cost, layer)| is_near(cost, layer[0].1))
        );
        assert!(is_near(
            found.mean_distance(),
            all.iter().map(|board| board.1).sum::<f64>() / all.len() as f64
        ));
        let mut farthest: Vec<_> = found.farthest().iter().map(|board| cells(&puzzle, board)).collect();
        farthest.sort();
        assert!(
            farthest.iter().eq(layers.last().unwrap().iter().map(|board| &board.0)),
            "{rules:?} {goal:?}"
        );
    }
}

/// The figures are Tarakanov's, in OEIS A389728.
#[test]
fn a_census_of_runs_has_the_published_figures() {
    let solver = Solver::new(Options::new().metric(Metric::Slide)).unwrap();
    let layers = [
        1, 4, 8, 16, 32, 64, 127, 244, 454, 856, 1576, 2854, 5117, 8588, 13466, 19739, 26558, 31485, 30985,
        23494, 11751, 3390, 589, 41, 1,
    ];
    assert_eq!(census(&last(3, 3), &solver).unwrap().layers(), layers);
    for (rows, cols, farthest) in [(2, 3, 20), (2, 4, 25), (5, 2, 36)] {
        assert_eq!(census(&last(rows, cols), &solver).unwrap().greatest_distance(), farthest);
    }
}

#[test]
fn a_stopped_census_keeps_only_whole_layers() {
    for (rules, goal) in cases() {
        let count = |limits| {
            let solver = Solver::new(rules.options().limits(limits)).unwrap();
            census_of_tiles(&rules.puzzle(&goal, &goal), &solver)
        };
        let whole = count(Limits::new()).unwrap();
        for limits in
            [Limits::new().max_expanded(0), Limits::new().max_expanded(40), Limits::new().max_generated(90)]
        {
            let part = count(limits).unwrap();
            assert!(
                part.stopped().is_some() && part.states() > 0 && whole.layers().starts_with(part.layers())
            );
        }
        match count(Limits::new().max_depth(3)) {
            Ok(part) => assert_eq!((part.layers(), &rules.cost), (&whole.layers()[..4], &None)),
            Err(error) => assert!(rules.cost.is_some() && error.to_string().contains("max_depth")),
        }
    }
}

#[test]
fn an_audit_passes_the_true_distances_and_nothing_above_them() {
    for (rules, goal) in cases() {
        let (puzzle, truth) = (rules.puzzle(&goal, &goal), distances(&rules, &goal));
        let solver = Solver::new(rules.options()).unwrap();
        let auditor = Auditor::of_puzzle(&puzzle, &solver, 1, 1).unwrap();
        let distance = |board: &Board| truth[&cells(&puzzle, board)];
        let perfect = auditor.audit(|board, _| distance(board)).unwrap();
        assert!(
            perfect.passes() && perfect.exhaustive && is_near(perfect.mean, perfect.mean_distance),
            "{rules:?}"
        );
        assert_eq!(perfect.states, truth.len() as u64);

        let inflated = auditor.audit(|board, _| distance(board) * 1.0001).unwrap();
        let (over, [from, to]) = (inflated.overestimate.unwrap(), inflated.inconsistency.unwrap());
        assert!(is_near(
            over.cost.or(over.distance.map(|moves| moves as f64)).unwrap(),
            distance(&over.state)
        ));
        assert!(is_near(inflated.move_cost.unwrap_or(1.0), distance(&from.state) - distance(&to.state)));

        use Heuristic::{Euclidean, LinearConflict, Manhattan, Misplaced, Reversals};
        for heuristic in [Misplaced, Manhattan, Reversals, Euclidean, LinearConflict] {
            let found = auditor.audit_heuristic(&heuristic).unwrap();
            let claim = Estimate::<Board>::guarantee(&solver.estimator(&heuristic, &puzzle).unwrap());
            assert_eq!(found.is_admissible(), Some(true), "{heuristic} {rules:?}");
            assert!(found.passes() || claim != Guarantee::Consistent, "{heuristic} {rules:?}");
        }
    }
}

#[test]
fn a_sample_refutes_manhattan_distance_in_steps_where_a_step_counts_less() {
    let (goal, cache) = (last(3, 4), tempfile::tempdir().unwrap());
    let in_steps = Solver::new(Options::new()).unwrap();
    let in_steps = in_steps
        .estimator(&Heuristic::Manhattan, &TilePuzzle::new(goal.clone(), Goal::Last).unwrap())
        .unwrap();
    for options in
        [Options::new().metric(Metric::Slide), Options::new().cost(Cost::Directions([2.0, 0.5, 1.0, 1.0]))]
    {
        let solver = Solver::new(options.cache(cache.path())).unwrap();
        let auditor = Auditor::with_sample(&goal, &solver, 1, 3).unwrap();
        assert_eq!(auditor.audit(|board, _| in_steps.estimate(board)).unwrap().is_admissible(), Some(false));
        let adapted = auditor.audit_heuristic(&Heuristic::Manhattan).unwrap();
        assert!(
            adapted.passes() && adapted.is_admissible().is_none() && adapted.mean <= adapted.mean_distance
        );
    }
}

#[test]
fn a_comparison_calls_only_the_best_solutions_optimal() {
    use Algorithm::{AStar, Bfs, Bidirectional, Dfs, Greedy, Ucs};
    for (rules, goal) in cases() {
        let all = rules.distances(std::slice::from_ref(&goal));
        let (start, least, _) = &all[all.len() * 2 / 3];
        let methods = Methods::new().algorithms([Bfs, Dfs, Ucs, Bidirectional, Greedy, AStar]);
        let comparison = Comparison::new(rules.options(), &methods, &Control::new()).unwrap();
        let mut proved = Vec::new();
        comparison.run([Entry::from(rules.puzzle(start, &goal))], |run| {
            let Some(Moves::Tiles(moves)) = run.outcome().moves() else { panic!("{run:?} has no moves") };
            let (end, value) = rules.play(start, moves);
            assert!(end == goal && (!run.outcome().is_optimal() || is_near(value, *least)), "{run:?}");
            proved.extend(run.outcome().is_optimal().then(|| run.outcome().algorithm()));
            ControlFlow::Continue(())
        });
        assert!(
            proved.contains(&Ucs) && proved.contains(&AStar) && proved.contains(&Bfs) == rules.cost.is_none()
        );
    }
}

#[test]
fn what_counts_only_steps_refuses_the_rest_by_name() {
    for (options, name) in
        [(Options::new().metric(Metric::Slide), "metric"), (Options::new().cost(Cost::Heavy), "cost")]
    {
        let experiment = Experiment::new(Study::Nodes, last(2, 3)).options(options.clone());
        let scrambled = Scrambler::from_board(last(2, 3), 1).at_depth(3, &Solver::new(options).unwrap());
        for error in [experiment.run(&Control::new()).unwrap_err(), scrambled.unwrap_err()] {
            assert!(error.to_string().contains(&format!("`{name}")), "{error}");
        }
    }
}
