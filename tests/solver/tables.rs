//! Tiers and their cache.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use taquin::{Control, Event, Goal, Limits, Options, Outcome, Solver, Status, TilePuzzle};

use crate::support::{assert_optimal, board, hardest_fifteen, puzzle, scrambler, size};

/// Solves a board of 9 moves with a new solver, and returns the notices.
fn solve_with_cache(cache: &Path) -> String {
    let notices = Arc::new(Mutex::new(String::new()));
    let heard = Arc::clone(&notices);
    let control = Control::new().on_event(move |event| {
        if let Event::Notice(notice) = event {
            heard.lock().unwrap().push_str(notice);
        }
    });
    let solver = Solver::new(Options::new().cache(cache)).unwrap().with_control(control);
    let start = board("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12");
    assert_optimal(&solver.solve(TilePuzzle::new(start, Goal::Last).unwrap()), 9);
    notices.lock().unwrap().clone()
}

fn stored(cache: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(cache).unwrap().map(|entry| entry.unwrap().path());
    let tables = paths.filter(|path| path.extension().unwrap() != "lock");
    let mut tables: Vec<_> = tables.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    tables.sort();
    tables
}

#[test]
fn a_faulty_table_is_noticed_and_rebuilt() {
    let cache = tempfile::tempdir().unwrap();
    assert!(solve_with_cache(cache.path()).contains(cache.path().to_str().unwrap()));
    assert_eq!(solve_with_cache(cache.path()), "");
    let sound = stored(cache.path());
    let (path, bytes) = &sound[0];
    let altered = |index: usize| [&bytes[..index], &[bytes[index] ^ 1], &bytes[index + 1..]].concat();
    for (faulty, fault) in [
        (bytes[..bytes.len() / 2].to_vec(), "length"),
        (Vec::new(), "length"),
        (altered(bytes.len() / 2), "checksum"),
        (altered(8), "version"),
        (sound[1].1.clone(), "another table"),
    ] {
        fs::write(path, faulty).unwrap();
        let notices = solve_with_cache(cache.path());
        assert!(notices.contains("rebuilding") && notices.contains(fault), "{notices}");
        assert!(stored(cache.path()) == sound);
    }
}

#[test]
fn a_cache_that_cannot_be_written_costs_only_speed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(solve_with_cache(&file.path().join("cache")).contains("cannot keep"));
}

#[test]
fn solvers_may_race_for_one_cache() {
    let (raced, calm) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert!(!solve_with_cache(raced.path()).contains("rebuilding")));
        }
    });
    solve_with_cache(calm.path());
    let contents = |cache| stored(cache).into_iter().map(|(_, bytes)| bytes).collect::<Vec<_>>();
    assert!(contents(raced.path()) == contents(calm.path()));
}

#[test]
fn a_batch_climbs_to_stronger_tables_the_same_way_each_time() {
    let goal = Goal::First.board(size(4, 4)).unwrap();
    let mut scrambler = scrambler(&goal, 3);
    let puzzles: Vec<_> = (0..120).map(|_| puzzle(&scrambler.uniform(), &goal)).collect();
    let run = || {
        let cache = tempfile::tempdir().unwrap();
        Solver::new(Options::new().threads(1).cache(cache.path())).unwrap().solve_many(puzzles.clone())
    };
    let (first, second) = (run(), run());
    assert_ne!(first[0].tables(), first[119].tables());
    let work = |outcome: &Outcome| (outcome.moves().cloned(), outcome.generated());
    assert!(first.iter().map(work).eq(second.iter().map(work)));
}

#[test]
fn tiers_stay_within_the_memory_limit() {
    let cache = tempfile::tempdir().unwrap();
    let solve = |memory: u64| {
        let limits = Limits::new().memory(memory).max_generated(20_000_000);
        Solver::new(Options::new().limits(limits).cache(cache.path())).unwrap().solve(hardest_fifteen())
    };
    assert_eq!(solve(18 << 20).tables(), Some("_abb/aabb/aacb/cccc"));
    assert_eq!(solve(40 << 20).tables(), Some("_abb/aabb/aabb/accc"));
    let refused = solve(1 << 20);
    assert_eq!((refused.status(), refused.generated()), (Status::Stopped, 0));
    assert!(refused.message().unwrap().contains("--memory"));
}
