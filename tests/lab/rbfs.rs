//! Recursive best-first search, against the drive from Arad to Bucharest in Russell and Norvig's chapter 3.

use taquin::search::{Algorithm, Consistent, Problem, Prune, Search, Step, Strategy};

type Town = &'static str;

/// The roads of every town that the search expands.
const ROADS: [(Town, Town, f64); 11] = [
    ("Arad", "Sibiu", 140.0),
    ("Arad", "Timisoara", 118.0),
    ("Arad", "Zerind", 75.0),
    ("Sibiu", "Fagaras", 99.0),
    ("Sibiu", "Oradea", 151.0),
    ("Sibiu", "Rimnicu", 80.0),
    ("Rimnicu", "Craiova", 146.0),
    ("Rimnicu", "Pitesti", 97.0),
    ("Fagaras", "Bucharest", 211.0),
    ("Pitesti", "Bucharest", 101.0),
    ("Pitesti", "Craiova", 138.0),
];

struct Romania;

impl Problem for Romania {
    type State = Town;
    type Action = Town;

    fn start(&self) -> Town {
        "Arad"
    }

    fn is_goal(&self, town: &Town) -> bool {
        *town == "Bucharest"
    }

    fn successors(&self, town: &Town, mut visit: impl FnMut(Town, Town, f64)) {
        for (from, to, length) in
            ROADS.into_iter().flat_map(|(a, b, length)| [(a, b, length), (b, a, length)])
        {
            if from == *town {
                visit(to, to, length);
            }
        }
    }
}

fn straight_line(town: &Town) -> f64 {
    match *town {
        "Arad" => 366.0,
        "Craiova" => 160.0,
        "Fagaras" => 176.0,
        "Oradea" => 380.0,
        "Pitesti" => 100.0,
        "Rimnicu" => 193.0,
        "Sibiu" => 253.0,
        "Timisoara" => 329.0,
        "Zerind" => 374.0,
        _ => 0.0,
    }
}

#[test]
fn it_changes_its_mind_twice_on_the_way_to_bucharest() {
    // Each expansion produces every road, or all but the one back.
    for (prune, generated) in [(Prune::None, 3 + 4 + 3 + 2 + 3 + 3), (Prune::Parent, 3 + 3 + 2 + 1 + 2 + 2)] {
        let strategy = Strategy::new(Algorithm::Rbfs).prune(prune);
        let mut search = Search::new(Romania, Consistent(straight_line), strategy).unwrap();
        for expected in [
            ("expand", "Arad", 366.0),
            ("expand", "Sibiu", 393.0),
            ("expand", "Rimnicu", 413.0),
            ("back up", "Rimnicu", 417.0),
            ("expand", "Fagaras", 415.0),
            ("back up", "Fagaras", 450.0),
            ("expand", "Rimnicu", 417.0),
            ("expand", "Pitesti", 417.0),
            ("find", "Bucharest", 418.0),
        ] {
            let (verb, id) = match search.step() {
                Step::Expanded(id) => ("expand", id),
                Step::Skipped(id, _) => ("back up", id),
                Step::Found(id) => ("find", id),
                other => panic!("{other:?}"),
            };
            let node = search.node(id).unwrap();
            assert_eq!((verb, *node.state, node.f), expected);
            assert_eq!(search.frontier().len(), search.frontier_len());
        }
        assert_eq!((search.expanded(), search.generated(), search.lower_bound()), (6, generated, 418.0));
        let found = search.solution().unwrap();
        assert_eq!((found.actions, found.optimal), (vec!["Sibiu", "Rimnicu", "Pitesti", "Bucharest"], true));
    }
}
