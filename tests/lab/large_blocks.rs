//! Blocks whose proof cannot finish: the solution in hand, its bound, and the proofs that it prunes.

use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use taquin::lab::BlockAuditor;
use taquin::search::Stop;
use taquin::{BlockPuzzle, Control, Event, Limits, Metric, Moves, Options, Outcome, Solver, Status};

const METRICS: [Metric; 3] = [Metric::Step, Metric::Slide, Metric::Move];
/// It takes 41 steps.
const TWO_SPACES: &str = "start: NJCH/E.AL/BM.F/KDIG goal: ABCD/EFGH/IJKL/MN..";

#[derive(Clone, Copy, Debug)]
struct Tiles<'a> {
    size: (usize, usize),
    walls: &'a [usize],
    spaces: usize,
    /// Tiles whose numbers differ by a multiple of this are alike.
    kinds: usize,
    /// The tiles that the goal leaves out.
    free: usize,
}

const SQUARE: Tiles = Tiles { size: (4, 4), walls: &[], spaces: 2, kinds: 1000, free: 0 };

impl Tiles<'_> {
    /// The start and the goal are both shuffled.
    fn shuffled(self, seed: u64) -> BlockPuzzle {
        let (mut generator, cells) = (ChaCha8Rng::seed_from_u64(seed), self.size.0 * self.size.1);
        let (open, kinds) = (cells - self.walls.len(), self.kinds);
        let mut grid = |tiles: usize, name: &dyn Fn(usize) -> String| {
            let mut words: Vec<_> =
                (0..open).map(|tile| if tile < tiles { name(tile) } else { ".".into() }).collect();
            (1..open).for_each(|last| words.swap(last, generator.next_u32() as usize % (last + 1)));
            let cell = |cell| if self.walls.contains(&cell) { "#".into() } else { words.pop().unwrap() };
            let cells: Vec<String> = (0..cells).map(cell).collect();
            cells.chunks(self.size.1).map(|row| row.join(" ") + "\n").collect::<String>()
        };
        let start = grid(open - self.spaces, &|tile| format!("T{}*{tile}", tile % kinds));
        let goal = grid(open - self.spaces - self.free, &|tile| format!("T{}*", tile % kinds));
        format!("start:\n{start}goal:\n{goal}").parse().unwrap()
    }
}

/// Checks any solution by replaying it, and that no two of its moves count as one.
fn solve(puzzle: &BlockPuzzle, options: Options, limits: Limits) -> Outcome {
    let outcome = Solver::new(options.limits(limits).threads(1)).unwrap().solve(puzzle.clone());
    if let Some(Moves::Blocks(moves)) = outcome.moves().cloned().or(outcome.best_moves()) {
        let mut arrangement = puzzle.start();
        assert!(moves.iter().all(|action| arrangement.play(action)) && arrangement.is_goal());
        assert!(outcome.metric() != Metric::Move || moves.windows(2).all(|two| two[0].block != two[1].block));
        assert!(outcome.lower_bound().unwrap() <= moves.len() as u64);
    }
    outcome
}

fn within(puzzle: &BlockPuzzle, metric: Metric, nodes: u64) -> Outcome {
    let outcome = solve(puzzle, Options::new().metric(metric), Limits::new().max_generated(nodes));
    assert!(outcome.generated() <= nodes);
    outcome
}

#[test]
fn a_4x4_with_two_spaces_or_a_fixed_cell_gets_an_answer() {
    for cell in 0..16 {
        let (walls, kinds) = (&[cell], if cell % 4 == 1 { 5 } else { 1000 });
        let trays = [Tiles { kinds, ..SQUARE }, Tiles { walls, spaces: 1 + cell % 3 / 2, kinds, ..SQUARE }];
        for tiles in trays {
            let outcome = within(&tiles.shuffled(cell as u64), METRICS[cell / 2 % 3], 500_000);
            let is_refuted = outcome.status() == Status::Unsolvable && tiles.spaces == 1;
            assert!(outcome.status() == Status::Solved || is_refuted, "{tiles:?}: {outcome:?}");
        }
    }
}

#[test]
fn the_goals_space_may_lie_in_a_corridor() {
    for puzzle in [
        "start: KNF./L#DB/EJIH/AGCM goal: GFDK/.#IA/BJHM/ELCN",
        "start: JILA/.FGN/ME#H/BKCD goal: ABCD/EFGH/IJ#K/LMN.",
    ] {
        assert_eq!(within(&puzzle.parse().unwrap(), Metric::Step, 1_000_000).status(), Status::Solved);
    }
}

#[test]
fn larger_trays_get_one_too() {
    let wide = Tiles { size: (3, 44), spaces: 3, free: 120, ..SQUARE };
    let memory = Limits::new().memory(14 << 20);
    for (tiles, metric) in [(Tiles { size: (5, 5), ..SQUARE }, Metric::Slide), (wide, Metric::Step)] {
        let outcome =
            solve(&tiles.shuffled(1), Options::new().metric(metric), memory.max_generated(1_500_000));
        assert_eq!((outcome.status(), outcome.is_optimal()), (Status::Solved, false), "{tiles:?}");
    }
    let shapes =
        "start: AABBCD/AAEECD/FGHIJK/LMMNOO/PPQRST/UVQ... goal: ....../....../....../....../....AA/....AA";
    assert_eq!(within(&shapes.parse().unwrap(), Metric::Move, 1_500_000).status(), Status::Solved);
}

/// With no memory to search in, only the test for one space can call a puzzle unsolvable.
#[test]
fn the_test_for_one_space_agrees_with_the_search() {
    let mut reasons = HashSet::new();
    let trays: [(_, &[usize]); 8] = [
        ((2, 3), &[]),
        ((2, 4), &[0]),
        ((3, 3), &[4]),
        ((3, 3), &[2, 6]),
        ((3, 3), &[1, 8]),
        ((2, 5), &[2]),
        ((2, 4), &[1, 4]),
        ((3, 4), &[3, 5, 11]),
    ];
    for (seed, (size, walls)) in (0..40).flat_map(|seed| trays.map(|tray| (seed, tray))) {
        let (kinds, free) = ([1000, 1000, 2, 5][seed % 4], [0, 0, 1, 2, 4][seed % 5]);
        let puzzle = Tiles { size, walls, spaces: 1, kinds, free }.shuffled(seed as u64);
        let [searched, tested] =
            [Limits::new(), Limits::new().memory(1000)].map(|limits| solve(&puzzle, Options::new(), limits));
        let is_unsolvable = |outcome: &Outcome| outcome.status() == Status::Unsolvable;
        assert_eq!(is_unsolvable(&tested), is_unsolvable(&searched), "{puzzle:?}");
        reasons.extend(tested.message().filter(|reason| reason.contains("one space")).map(str::to_owned));
    }
    assert_eq!(reasons.len(), 2);
}

#[test]
fn a_proof_that_a_solution_prunes_finds_the_same_length() {
    let mut proved = 0;
    for (seed, metric) in (0..3).flat_map(|seed| METRICS.map(|metric| (seed, metric))) {
        let (kinds, free) = [(1000, 0), (6, 0), (6, 1)][seed];
        let puzzle = Tiles { size: (2, 5), kinds, free, ..SQUARE }.shuffled(seed as u64);
        let plain = solve(&puzzle, Options::new().metric(metric), Limits::new());
        let (shortest, pressed) = (plain.length().unwrap(), within(&puzzle, metric, plain.generated() - 1));
        assert!(
            pressed.lower_bound().unwrap() <= shortest && pressed.length().is_none_or(|it| it >= shortest)
        );
        if pressed.is_optimal() {
            assert_eq!(pressed.length(), Some(shortest));
            proved += 1;
        }
        let shallow = Limits::new().max_generated(plain.generated() - 1).max_depth(shortest - 1);
        let outcome = solve(&puzzle, Options::new().metric(metric), shallow);
        assert_eq!((outcome.status(), outcome.best_moves()), (Status::Stopped, None));
    }
    assert!(proved > 0);
}

#[test]
fn the_solution_in_hand_is_the_answer_unless_a_proof_is_asked_for() {
    let (puzzle, options) = (TWO_SPACES.parse().unwrap(), Options::new().metric(Metric::Step));
    for (limits, stop) in [
        (Limits::new().max_generated(300_000), Stop::Generated),
        (Limits::new().max_expanded(100_000), Stop::Expanded),
        (Limits::new().memory((12 << 20) + 900_000), Stop::Memory),
    ] {
        let [answer, proof] =
            [false, true].map(|optimal| solve(&puzzle, options.clone().optimal(optimal), limits));
        assert_eq!((answer.status(), answer.is_optimal(), answer.stop()), (Status::Solved, false, None));
        assert!(answer.lower_bound() <= Some(41) && answer.length() >= Some(41));
        assert_eq!((proof.stop(), proof.best_moves().as_ref()), (Some(stop), answer.moves()));
        let solver = Solver::new(options.clone().limits(limits)).unwrap();
        assert!(BlockAuditor::new(&puzzle, &solver).is_err(), "an audit needs true distances");
    }
}

#[test]
fn a_cancelled_proof_answers_with_the_solution_that_it_reported() {
    let (sender, lengths) = std::sync::mpsc::channel();
    let stopper = Control::new();
    let control = stopper.clone().on_event(move |event| {
        if let Event::Improved { length, .. } = event {
            sender.send(length).unwrap();
            stopper.cancel();
        }
    });
    let solver = Solver::new(Options::new()).unwrap().with_control(control);
    let outcome = solver.solve(TWO_SPACES.parse::<BlockPuzzle>().unwrap());
    assert_eq!((outcome.status(), outcome.is_optimal()), (Status::Solved, false));
    assert_eq!(outcome.length(), lengths.try_recv().ok());
}

#[test]
fn only_its_own_block_enters_a_gate() {
    let corridor =
        |rule: &str| format!("{rule}\nstart: ##.##/AAB.. goal: ...../...AA").parse::<BlockPuzzle>().unwrap();
    assert_eq!(corridor("rule: gate A 1,3").to_string().parse(), Ok(corridor("rule: gate A 1,3")));
    for algorithm in [taquin::Algorithm::Auto, taquin::Algorithm::Bfs, taquin::Algorithm::AStar] {
        let status =
            |rule| solve(&corridor(rule), Options::new().algorithm(algorithm), Limits::new()).status();
        assert_eq!([status(""), status("rule: gate A 1,3")], [Status::Solved, Status::Unsolvable]);
    }
    // The beams keep to it too: `solve` replays what they find.
    let roomy =
        "rule: gate A 1,5\nstart: NJCH./E.AL#/BM.F#/KDIG# goal: .BCDA/EFGH./IJKL./MN...".parse().unwrap();
    assert_eq!(within(&roomy, Metric::Step, 1_000_000).status(), Status::Solved);
}
