//! The tuned search for blocks against the lab's, and both against a search that knows only cells.

use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use taquin::lab::{BlockAuditor, census_of_blocks};
use taquin::{Algorithm, BlockPuzzle, Heuristic, Limits, Metric, Moves, Options, Outcome, Solver, Status};

const METRICS: [Metric; 3] = [Metric::Step, Metric::Slide, Metric::Move];
const WAYS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const KLOTSKI: &str = "start:\nBAAC\nBAAC\nDFFE\nDGHE\nI..J\ngoal:\n....\n....\n....\n.AA.\n.AA.";

type Grid = Vec<Vec<u8>>;

fn stepped(grid: &Grid, block: u8, (down, right): (isize, isize)) -> Option<Grid> {
    let clear = |row: &Vec<u8>| row.iter().map(|&cell| if cell == block { b'.' } else { cell }).collect();
    let mut next: Grid = grid.iter().map(clear).collect();
    for (row, cells) in grid.iter().enumerate() {
        for col in (0..cells.len()).filter(|&col| cells[col] == block) {
            let cell =
                next.get_mut(row.wrapping_add_signed(down))?.get_mut(col.wrapping_add_signed(right))?;
            *cell = (*cell == b'.').then_some(block)?;
        }
    }
    Some(next)
}

fn plain_length(start: &Grid, goal: &Grid, blocks: u8, metric: Metric) -> Option<u64> {
    let (mut seen, mut layer) = (HashSet::from([start.clone()]), vec![start.clone()]);
    let is_goal = |grid: &Grid| {
        grid.concat().iter().zip(goal.concat()).all(|(&cell, wanted)| wanted == b'.' || cell == wanted)
    };
    for length in 0.. {
        if layer.is_empty() || layer.iter().any(is_goal) {
            return (!layer.is_empty()).then_some(length);
        }
        for (grid, block) in std::mem::take(&mut layer)
            .iter()
            .flat_map(|grid| (b'A'..b'A' + blocks).map(move |block| (grid, block)))
        {
            let mut reached: Vec<_> =
                WAYS.iter().filter_map(|&way| Some((stepped(grid, block, way)?, way))).collect();
            let mut visited = HashSet::new();
            while let Some((next, last)) = reached.pop() {
                if visited.insert(next.clone()) {
                    let ways = WAYS
                        .iter()
                        .filter(|&&way| metric == Metric::Move || metric == Metric::Slide && way == last);
                    reached.extend(ways.filter_map(|&way| Some((stepped(&next, block, way)?, way))));
                    layer.extend(seen.insert(next.clone()).then_some(next));
                }
            }
        }
    }
    None
}

/// A tray with a wall or none, odd shapes, and a goal for one to three blocks. Most goals come from a walk.
fn random_tray(seed: u64) -> (Grid, Grid, u8) {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| generator.next_u32() as usize % bound;
    let (rows, cols, blocks) = (3 + below(2), 3 + below(2), 4 + below(2) as u8);
    let mut grid = vec![vec![b'.'; cols]; rows];
    if seed.is_multiple_of(3) {
        grid[below(rows)][below(cols)] = b'#';
    }
    let mut free: Vec<_> = (0..rows * cols).map(|cell| (cell / cols, cell % cols)).collect();
    for block in b'A'..b'A' + blocks {
        free.retain(|&(row, col)| grid[row][col] == b'.');
        let (mut row, mut col) = free[below(free.len())];
        grid[row][col] = block;
        for _ in 0..below(6).min(free.len().saturating_sub(usize::from(b'A' + blocks - block) + 2)) {
            let (down, right) = WAYS[below(4)];
            let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if free.contains(&next) {
                (row, col) = next;
                grid[row][col] = block;
            }
        }
    }
    let mut goal = grid.clone();
    for _ in 0..400 {
        goal = stepped(&goal, b'A' + below(blocks.into()) as u8, WAYS[below(4)]).unwrap_or(goal);
    }
    let named = b'A'..=b'A' + below(3) as u8;
    let kept = if seed % 4 == 1 { b'A'..=b'A' } else { named };
    goal.iter_mut().flatten().filter(|cell| !kept.contains(cell)).for_each(|cell| *cell = b'.');
    if seed % 4 == 1 {
        goal = (0..6).fold(goal, |goal, _| stepped(&goal, b'A', WAYS[below(4)]).unwrap_or(goal));
    }
    (grid, goal, blocks)
}

/// `padding` columns of wall make a tray too large for bitboards, or for the narrowest.
fn puzzle(start: &Grid, goal: &Grid, padding: usize) -> BlockPuzzle {
    let text = |grid: &Grid| {
        grid.iter()
            .map(|row| format!("{}{}\n", String::from_utf8_lossy(row), "#".repeat(padding)))
            .collect::<String>()
    };
    format!("start:\n{}goal:\n{}", text(start), text(goal)).parse().unwrap()
}

fn solve(puzzle: &BlockPuzzle, options: Options) -> Outcome {
    let outcome = Solver::new(options).unwrap().solve(puzzle.clone());
    if let Some(Moves::Blocks(moves)) = outcome.moves() {
        let mut arrangement = puzzle.start();
        assert!(
            moves.iter().all(|action| arrangement.play(action))
                && arrangement.is_goal()
                && outcome.is_optimal()
        );
    }
    outcome
}

#[test]
fn every_method_finds_the_optimum_of_random_trays() {
    let mut lengths = HashSet::new();
    for (seed, metric) in (0..60).flat_map(|seed| METRICS.map(|metric| (seed, metric))) {
        let (start, goal, blocks) = random_tray(seed);
        let on_wall =
            start.concat().iter().zip(goal.concat()).any(|(&cell, wanted)| cell == b'#' && wanted != b'.');
        let roomy = start.concat().iter().filter(|&&cell| cell == b'.').count() > 7;
        if on_wall || roomy {
            continue;
        }
        let shortest = plain_length(&start, &goal, blocks, metric);
        let options = Options::new().metric(metric);
        let astar = |heuristic| options.clone().algorithm(Algorithm::AStar).heuristic(heuristic);
        let runs = [0, 20, 60].map(|padding| (padding, options.clone())).into_iter().chain([
            (0, options.clone().algorithm(Algorithm::Bfs)),
            (0, astar(Heuristic::Distance)),
            (0, astar(Heuristic::Blocking)),
        ]);
        for (padding, options) in runs {
            let outcome = solve(&puzzle(&start, &goal, padding), options);
            let status = if shortest.is_some() { Status::Solved } else { Status::Unsolvable };
            assert_eq!((outcome.length(), outcome.status()), (shortest, status), "seed {seed}: {outcome:?}");
        }
        if shortest.is_some() {
            let solver = Solver::new(options).unwrap();
            let [small, large] = [0, 60].map(|padding| puzzle(&start, &goal, padding));
            let auditor = BlockAuditor::new(&small, &solver).unwrap();
            let audits = [Heuristic::Distance, Heuristic::Blocking]
                .map(|heuristic| auditor.audit_heuristic(&heuristic).unwrap());
            assert!(audits.iter().all(|audit| audit.exhaustive && audit.passes()), "seed {seed}: {audits:?}");
            let [small, large] = [small, large].map(|puzzle| census_of_blocks(&puzzle, &solver).unwrap());
            assert_eq!((small.layers(), small.states()), (large.layers(), audits[0].states), "seed {seed}");
        }
        lengths.insert(shortest);
    }
    assert!(lengths.contains(&None) && lengths.len() > 8, "{lengths:?}");
}

#[test]
fn klotski_has_its_published_figures() {
    let klotski: BlockPuzzle = KLOTSKI.parse().unwrap();
    assert_eq!(
        METRICS.map(|metric| solve(&klotski, Options::new().metric(metric)).length()),
        [116, 90, 81].map(Some)
    );
    assert_eq!(census_of_blocks(&klotski, &Solver::new(Options::new()).unwrap()).unwrap().states(), 25_955);
}

#[test]
fn threads_and_a_tight_memory_change_neither_length_nor_counts() {
    let wide: BlockPuzzle =
        "start:\nAABCD\nAAEEF\nGHIJF\nGKK..\ngoal:\n.....\n.....\n...AA\n...AA".parse().unwrap();
    let roomy: BlockPuzzle =
        "start:\nAABCD\nAAEEF\nGH.JF\nGKK..\nLM.NN\ngoal:\n.....\n.....\n.....\n...AA\n...AA"
            .parse()
            .unwrap();
    for puzzle in [wide, roomy] {
        let options = Options::new().metric(Metric::Step);
        let usual = solve(&puzzle, options.clone().threads(1));
        let tight = Limits::new().memory((12 << 20) + 120 * usual.max_frontier() + 100_000);
        for outcome in
            [solve(&puzzle, options.clone().threads(3)), solve(&puzzle, options.threads(1).limits(tight))]
        {
            assert_eq!(
                (outcome.length(), outcome.generated()),
                (usual.length(), usual.generated()),
                "{:?}",
                outcome.message()
            );
        }
    }
}

#[test]
fn a_limit_leaves_a_true_lower_bound() {
    let klotski: BlockPuzzle = KLOTSKI.parse().unwrap();
    let stop = |limits| solve(&klotski, Options::new().limits(limits));
    let (expanded, generated) =
        (stop(Limits::new().max_expanded(5000)), stop(Limits::new().max_generated(5000)));
    assert_eq!((expanded.expanded(), generated.generated()), (5000, 5000));
    for outcome in [expanded, generated, stop(Limits::new().memory(1000))] {
        assert!(outcome.status() == Status::Stopped && (1..81).contains(&outcome.lower_bound().unwrap()));
    }
    assert_eq!(stop(Limits::new().max_depth(80)).lower_bound(), Some(81));
    assert_eq!(stop(Limits::new().max_depth(81)).length(), Some(81));
}

#[test]
fn an_audit_catches_an_overestimate() {
    let (klotski, solver) = (KLOTSKI.parse().unwrap(), Solver::new(Options::new()).unwrap());
    let rows_to_go = |arrangement: &taquin::Arrangement| {
        (16 - arrangement.to_string().find('A').unwrap().min(16)).div_ceil(2) as f64
    };
    assert_eq!(
        BlockAuditor::new(&klotski, &solver).unwrap().audit(rows_to_go).unwrap().is_admissible(),
        Some(false)
    );
}
