use taquin::lab::{census, census_of_blocks};
use taquin::{Control, Goal, Limits, Options, Solver};

use crate::oracle::distances;
use crate::support::{board, random_goal, size};

#[test]
fn it_agrees_with_a_plain_search_for_every_home_of_the_blank() {
    for size in [size(2, 2), size(2, 3), size(3, 2), size(2, 4), size(4, 2), size(3, 3)] {
        for home in 0..size.cells().min(6) {
            let goal = random_goal(size, size.cells() - 1 - home);
            let found = census(&goal, &Solver::new(Options::new()).unwrap()).unwrap();
            let all = distances(&goal, 1);
            let mut layers = vec![0; found.layers().len()];
            all.iter().for_each(|(_, distance)| layers[*distance as usize] += 1);
            assert_eq!(found.layers(), layers, "{goal}");
            let farthest = all.into_iter().filter(|(_, distance)| *distance == found.greatest_distance());
            let mut farthest: Vec<_> = farthest.map(|(board, _)| board).collect();
            farthest.sort();
            assert_eq!(found.farthest(), farthest, "{goal}");
        }
    }
}

#[test]
fn it_gives_the_published_figures() {
    let count = |goal: Goal, rows, cols| {
        census(&goal.board(size(rows, cols)).unwrap(), &Solver::new(Options::new()).unwrap()).unwrap()
    };
    let corner = count(Goal::Last, 3, 3);
    assert_eq!(corner.layers()[24..], [24047, 15578, 14560, 6274, 3910, 760, 221, 2]);
    assert_eq!(format!("{} {:.4}", corner.states(), corner.mean_distance()), "181440 21.9724");
    assert_eq!(count(Goal::Spiral, 3, 3).layers()[30..], [148]);
    assert_eq!(count(Goal::Last, 2, 5).greatest_distance(), 55);
}

#[test]
fn a_limit_leaves_the_layers_so_far() {
    let goal = board("1 2 3/4 5 6/7 8 0");
    for limits in
        [Limits::new().max_depth(3), Limits::new().max_expanded(14), Limits::new().max_generated(20)]
    {
        let found = census(&goal, &Solver::new(Options::new().limits(limits)).unwrap()).unwrap();
        assert_eq!(found.layers(), [1, 2, 4, 8]);
        assert!(found.stopped().is_some() && found.farthest().is_empty());
    }
    let cancelled = Control::new();
    cancelled.cancel();
    assert_eq!(
        census(&goal, &Solver::new(Options::new()).unwrap().with_control(cancelled)).unwrap().stopped(),
        Some("interrupted")
    );
    assert!(census(&goal, &Solver::new(Options::new().limits(Limits::new().memory(1000))).unwrap()).is_err());
    assert!(census(&Goal::Last.board(size(2, 7)).unwrap(), &Solver::new(Options::new()).unwrap()).is_err());
}

#[test]
fn the_depth_limit_is_named_alike_for_tiles_and_blocks() {
    let solver = Solver::new(Options::new().limits(Limits::new().max_depth(2))).unwrap();
    let tiles = census(&board("1 2 3/4 5 0"), &solver).unwrap();
    let blocks = census_of_blocks(&"klotski".parse().unwrap(), &solver).unwrap();
    assert_eq!([tiles.stopped(), blocks.stopped()], [Some("reached the depth limit (--max-depth)"); 2]);
}
