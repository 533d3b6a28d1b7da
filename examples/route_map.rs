//! The search engine knows nothing of tiles. Here it finds a route on a map of made-up villages.

use taquin::search::{Algorithm, Consistent, Problem, Search, Strategy};

/// Each village and its place, in kilometres.
const VILLAGES: [(&str, f64, f64); 7] = [
    ("Ash", 0.0, 0.0),
    ("Birch", 3.0, 4.0),
    ("Cedar", 4.0, -1.0),
    ("Elm", 8.0, 0.0),
    ("Fir", 7.0, 5.0),
    ("Hazel", -3.0, 1.0),
    ("Oak", 12.0, 3.0),
];

/// Two villages and the length of the road between them. No road is shorter than the straight line.
const ROADS: [(usize, usize, f64); 8] =
    [(0, 1, 5.5), (0, 2, 4.5), (0, 5, 3.5), (1, 4, 4.5), (1, 6, 16.0), (2, 3, 5.0), (3, 6, 9.0), (4, 6, 6.0)];

struct Trip {
    from: usize,
    to: usize,
}

impl Problem for Trip {
    type State = usize;
    type Action = &'static str;

    fn start(&self) -> usize {
        self.from
    }

    fn is_goal(&self, village: &usize) -> bool {
        *village == self.to
    }

    fn successors(&self, village: &usize, mut visit: impl FnMut(&'static str, usize, f64)) {
        for (one, other, length) in ROADS {
            if let Some(next) =
                [(one, other), (other, one)].iter().find(|road| road.0 == *village).map(|road| road.1)
            {
                visit(VILLAGES[next].0, next, length);
            }
        }
    }
}

fn main() -> Result<(), taquin::Error> {
    let (from, to) = (0, 6);
    let as_the_crow_flies = |village: &usize| {
        (VILLAGES[*village].1 - VILLAGES[to].1).hypot(VILLAGES[*village].2 - VILLAGES[to].2)
    };
    for algorithm in [Algorithm::Bfs, Algorithm::Greedy, Algorithm::Ucs, Algorithm::AStar] {
        let mut search =
            Search::new(Trip { from, to }, Consistent(as_the_crow_flies), Strategy::new(algorithm))?;
        search.run();
        let Some(route) = search.solution() else { continue };
        let proof = if route.optimal { "proved shortest" } else { "not proved" };
        let (way, expanded) = (route.actions.join(", "), search.expanded());
        println!("{algorithm}: {way}: {} km, {proof}, {expanded} expanded", route.cost);
    }
    Ok(())
}
