//! A stop takes effect after little more work, and no search waits for another call. Work is counted, not timed.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use taquin::search::{Blind, Consistent, Estimate, Problem, Prune, Search, Step, Stop, Strategy};
use taquin::{
    Algorithm, Control, Goal, Heuristic, Limits, Options, Puzzle, Scrambler, Size, Solver, Status, TilePuzzle,
};

const HARD: &str = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";

/// Each number leads to the next `width` numbers.
struct Numbers {
    width: u64,
    goal: u64,
}

static COMPARISONS: AtomicU64 = AtomicU64::new(0);

/// A number that counts how often it is compared, if it is past a million.
#[derive(Clone, Eq)]
struct Counted(u64);

impl PartialEq for Counted {
    fn eq(&self, other: &Self) -> bool {
        COMPARISONS.fetch_add(u64::from(self.0 > 1_000_000), SeqCst);
        self.0 == other.0
    }
}

impl Hash for Counted {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl Problem for Numbers {
    type State = Counted;
    type Action = ();

    fn start(&self) -> Counted {
        Counted(self.goal / 100 * 99)
    }

    fn is_goal(&self, number: &Counted) -> bool {
        number.0 == self.goal
    }

    fn successors(&self, number: &Counted, mut visit: impl FnMut((), Counted, f64)) {
        (1..=self.width).for_each(|step| visit((), Counted(number.0 + step), 1.0));
    }
}

type Closure = Box<dyn Fn(&Counted) -> f64>;

/// The estimates that are made after the one that cancels the search.
fn estimates_after_cancelling<H: Estimate<Counted>>(pause: Duration, wrap: fn(Closure) -> H) -> u64 {
    let (control, calls) = (Control::new(), Arc::new(AtomicU64::new(0)));
    let (canceller, counter) = (control.clone(), Arc::clone(&calls));
    let heuristic = wrap(Box::new(move |_| {
        std::thread::sleep(pause);
        if counter.fetch_add(1, SeqCst) == 20 {
            canceller.cancel();
        }
        0.0
    }));
    let search =
        Search::new(Numbers { width: 1000, goal: 1_000_000 }, heuristic, Strategy::new(Algorithm::AStar));
    assert_eq!(search.unwrap().with_control(control).run(), Step::Stopped(Stop::Cancelled));
    calls.load(SeqCst) - 21
}

#[test]
fn a_search_stops_within_one_expansion_when_its_nodes_are_slow_or_may_be() {
    assert_eq!(estimates_after_cancelling(Duration::ZERO, |own| own), 0);
    assert_eq!(estimates_after_cancelling(Duration::from_millis(2), Consistent), 0);
}

#[test]
fn path_pruning_does_not_walk_a_long_path() {
    let strategy = Strategy::new(Algorithm::Dfs).prune(Prune::Path);
    let mut search = Search::new(Numbers { width: 1, goal: 2_000_000 }, Blind, strategy).unwrap();
    assert!(matches!(search.run(), Step::Found(_)));
    assert_eq!(search.generated(), 20_000);
    assert!(COMPARISONS.load(SeqCst) < 20_000);
}

#[test]
fn path_pruning_on_long_paths_drops_exactly_the_ancestors() {
    let puzzle = TilePuzzle::new("2 3 6/1 0 7/4 8 5".parse().unwrap(), Goal::Last).unwrap();
    let ring = TilePuzzle::new("0 1/2 3/4 5/6 7/8 9/10 11".parse().unwrap(), Goal::Last).unwrap();
    for (algorithm, weight, puzzle) in
        [(Algorithm::Dfs, None, &puzzle), (Algorithm::IdaStar, Some(50.0), &ring)]
    {
        let options =
            weight.into_iter().fold(Options::new().algorithm(algorithm).prune(Prune::Path), Options::weight);
        let mut search = Solver::new(options).unwrap().search(puzzle).unwrap();
        let mut deepest = 0;
        while search.generated() < 1500 && !search.step().is_end() {
            for id in search.new_nodes() {
                let (node, path) = (search.node(id).unwrap(), search.path(id));
                let repeats =
                    path[..path.len() - 1].iter().any(|&id| search.node(id).unwrap().state == node.state);
                assert_eq!(node.status == taquin::search::NodeStatus::Duplicate, repeats);
                deepest = deepest.max(node.depth);
            }
        }
        assert!(deepest > 70 || algorithm != Algorithm::Dfs);
    }
}

#[test]
fn a_heuristic_may_call_the_solver_that_calls_it() {
    for threads in [1, 2] {
        let plain = Solver::new(Options::new().algorithm(Algorithm::Bfs).threads(threads)).unwrap();
        let inner = plain.clone();
        let exact = Heuristic::custom(move |board, goal| {
            inner.solve(TilePuzzle::new(board.clone(), goal.clone()).unwrap()).length().unwrap() as f64
        });
        let outer = plain.with_options(Options::new().algorithm(Algorithm::AStar).heuristic(exact)).unwrap();
        let (sender, lengths) = mpsc::channel();
        std::thread::spawn(move || {
            let puzzle: Puzzle = "4 1 3/7 0 5/8 2 6".parse().unwrap();
            sender.send([outer.solve(puzzle.clone()).length(), outer.solve_many([puzzle])[0].length()])
        });
        assert_eq!(lengths.recv_timeout(Duration::from_secs(300)), Ok([Some(8); 2]));
    }
}

#[test]
fn searches_that_run_short_of_memory_together_count_what_each_would_alone() {
    let options = Options::new().algorithm(Algorithm::Bfs).limits(Limits::new().memory(16 << 20));
    let puzzle: Puzzle = HARD.parse().unwrap();
    let alone = Solver::new(options.clone().threads(1)).unwrap().solve(puzzle.clone());
    assert!(alone.stop() == Some(Stop::Memory) && alone.expanded() > 10_000);
    for outcome in Solver::new(options.threads(3)).unwrap().solve_many(vec![puzzle; 5]) {
        assert_eq!((outcome.stop(), outcome.expanded()), (alone.stop(), alone.expanded()));
    }
}

#[test]
fn a_huge_board_stops_at_a_limit_that_leaves_no_time_to_fill_its_lines() {
    let solver = Solver::new(Options::new().limits(Limits::new().time_limit(Duration::ZERO))).unwrap();
    let solve = |side| {
        let board = Scrambler::new(Size::new(side, side).unwrap(), &Goal::Last, 1).unwrap().uniform();
        solver.solve(TilePuzzle::new(board, Goal::Last).unwrap())
    };
    assert_eq!(solve(20).status(), Status::Solved);
    let huge = solve(256);
    assert!(huge.stop() == Some(Stop::Time) && huge.lower_bound() > Some(10_000_000));
}
