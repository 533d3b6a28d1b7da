//! The trays of 12 cells, against OEIS A151944.

use taquin::lab::census;
use taquin::{Goal, Options, Size, Solver};

#[test]
#[ignore = "slow without a release build"]
fn twelve_cells_have_the_published_greatest_distances() {
    for (rows, cols, greatest) in [(3, 4, 53), (4, 3, 53), (2, 6, 80)].into_iter().take(crate::extent(1, 3)) {
        let goal = Goal::Last.board(Size::new(rows, cols).unwrap()).unwrap();
        let found = census(&goal, &Solver::new(Options::new()).unwrap()).unwrap();
        assert_eq!((found.states(), found.greatest_distance()), (239_500_800, greatest));
        if greatest == 53 {
            assert_eq!((found.layers()[53], found.farthest().len()), (18, 18));
        }
    }
}
