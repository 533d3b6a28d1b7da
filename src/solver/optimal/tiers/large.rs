//! The partitions and collections for trays of 17 to 25 cells.

use super::Tier;
use crate::grid::Size;
use crate::tiles::pattern::{Collection, Partition};

/// For a 5x5 with the blank's home in a corner: what generated the fewest nodes on seeded boards,
/// and how many times fewer than the first.
const SQUARE: [(&str, f64); 2] =
    [("_aabb/aaebb/caeeb/cceed/ccddd", 1.0), ("_aabb/aaabb/ccabb/ccddd/ccddd", 4.0)];

pub(super) fn tiers(size: Size, blank: usize) -> Vec<Tier> {
    if size.cols() == 5 {
        let parse = |text| Collection::parse(text).expect("the built-in partitions are sound");
        return SQUARE.map(|(text, pruning)| Tier::new(moved_home(&parse(text), blank), pruning)).into();
    }
    let alone = |most| Collection::from(Partition::in_bands(size, blank, &even_shares(size, most)));
    let several = |most| overlapping(size, blank, most);
    match size.cols() {
        2 => vec![Tier::new(alone(5), 1.0), Tier::new(alone(6), 4.0), Tier::new(alone(7), 16.0)],
        _ => vec![Tier::new(alone(5), 1.0), Tier::new(several(6), 20.0), Tier::new(several(7), 60.0)],
    }
}

/// As few tables of up to `most` tiles as will do, all about as large.
fn even_shares(size: Size, most: usize) -> Vec<usize> {
    let (tiles, tables) = (size.cells() - 1, (size.cells() - 1).div_ceil(most));
    (0..tables).map(|table| (tiles + table) / tables).collect()
}

/// Three partitions that cut the tray in different places, so that each sees what the others miss.
fn overlapping(size: Size, blank: usize, most: usize) -> Collection {
    let tiles = size.cells() - 1;
    let mut full: Vec<usize> = (0..tiles).step_by(most).map(|given| most.min(tiles - given)).collect();
    let from_top = Partition::in_bands(size, blank, &full);
    full.reverse();
    let from_bottom = Partition::in_bands(size, blank, &full);
    // Down the first two columns, and back up the others.
    let (left, right): (Vec<_>, Vec<_>) = (0..size.cells()).partition(|cell| cell % size.cols() < 2);
    let round = left.into_iter().chain(right.into_iter().rev());
    Collection::new(vec![
        from_top,
        from_bottom,
        Partition::along(round, size, blank, &even_shares(size, most)),
    ])
}

/// Slides the blank's home from the corner to `blank`, by the way that leaves the tables most compact.
fn moved_home(collection: &Collection, blank: usize) -> Collection {
    let size = collection.size();
    let nearer = size
        .neighbours(collection.blank())
        .map(|(_, cell)| cell)
        .filter(|&cell| size.distance(cell, blank) < size.distance(collection.blank(), blank));
    let step =
        |cell| Collection::new(collection.layers().iter().map(|layer| layer.with_blank_at(cell)).collect());
    let joined_pairs =
        |collection: &Collection| collection.layers().iter().map(Partition::joined_pairs).sum::<u32>();
    nearer
        .map(|cell| moved_home(&step(cell), blank))
        .max_by_key(joined_pairs)
        .unwrap_or_else(|| collection.clone())
}
