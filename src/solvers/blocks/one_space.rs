//! Decides whether tiles with one space can reach their goal, among any walls.
//!
//! With the space back in its first cell, a tile is still in the same *part* of the tray: a biconnected component,
//! less its cell nearest to the space. A part that is one ring can only turn. Any other can have every even
//! permutation and no odd one, since a tray's cells alternate in colour.
//!
//! Wilson, "Graph puzzles, homotopy, and the alternating group", 1974.

use crate::blocks::Geometry;

/// The work can grow with the square of the cells.
const MAX_CELLS: usize = 1024;

const SHUT_IN: &str = "with one space, the walls keep some tile from its place in the goal";
const PARITY: &str = "with one space, the goal has the wrong parity: it is an odd number of swaps away";

struct Part {
    /// Those of a ring are in order.
    cells: Vec<usize>,
    is_ring: bool,
}

/// Why the puzzle has no solution, if it is one of tiles with one space and has none.
pub(super) fn refutation(geometry: &Geometry) -> Option<&'static str> {
    let (tray, cells) = (geometry.tray(), geometry.tray().size.cells());
    let open = || (0..cells).filter(|&cell| !tray.walls[cell]);
    let are_tiles =
        geometry.start.iter().chain(&geometry.targets).all(|&piece| geometry.shape(piece).area() == 1);
    let has_rule = tray.lengthwise || tray.gate.is_some();
    if cells > MAX_CELLS || has_rule || !are_tiles || open().count() != geometry.start.len() + 1 {
        return None;
    }
    let [start, goal] = [&geometry.start, &geometry.targets].map(|pieces| {
        let mut kinds = vec![None; cells];
        pieces.iter().for_each(|piece| kinds[usize::from(piece.place)] = Some(piece.kind));
        kinds
    });
    let space = open().find(|&cell| start[cell].is_none())?;
    let (parents, parts) = parts(geometry, space);
    let mut reason = SHUT_IN;
    for end in open().filter(|&cell| goal[cell].is_none() && (cell == space || parents[cell].is_some())) {
        // The goal with the space at `end`, after it has gone back to its first cell.
        let (mut goal, mut cell) = (goal.clone(), end);
        while let Some(parent) = parents[cell] {
            goal.swap(cell, parent);
            cell = parent;
        }
        let faults: Vec<_> = parts.iter().filter_map(|part| part.fault(&start, &goal)).collect();
        if faults.is_empty() {
            return None;
        } else if !faults.contains(&SHUT_IN) {
            reason = PARITY;
        }
    }
    Some(reason)
}

/// A tree of shortest ways from the space, as each cell's parent, and the parts.
/// Each edge outside the tree closes a cycle, and cycles that share an edge are in one component.
fn parts(geometry: &Geometry, space: usize) -> (Vec<Option<usize>>, Vec<Part>) {
    let (tray, cells) = (geometry.tray(), geometry.tray().size.cells());
    let (mut parents, mut order, mut cycles) = (vec![None; cells], vec![space], Vec::new());
    let mut next = 0;
    while let Some(&cell) = order.get(next) {
        for (_, other) in
            tray.size.neighbours(cell).filter(|&(_, other)| !tray.walls[other] && other != space)
        {
            if parents[other].is_none() {
                parents[other] = Some(cell);
                order.push(other);
            } else if cell < other && parents[cell] != Some(other) {
                cycles.push((cell, other));
            }
        }
        next += 1;
    }
    let mut parts: Vec<Part> = Vec::new();
    for (one, other) in cycles {
        let [mut one, mut other] = [one, other]
            .map(|cell| std::iter::successors(Some(cell), |&cell| parents[cell]).collect::<Vec<_>>());
        while !one.is_empty() && one.last() == other.last() {
            one.pop();
            other.pop();
        }
        let mut part = Part { cells: one.into_iter().rev().chain(other).collect(), is_ring: true };
        let mut is_in = vec![false; cells];
        part.cells.iter().for_each(|&cell| is_in[cell] = true);
        for joined in parts.extract_if(.., |known| known.cells.iter().any(|&cell| is_in[cell])) {
            part.cells.extend(joined.cells.into_iter().filter(|&cell| !is_in[cell]));
            part.is_ring = false;
        }
        parts.push(part);
    }
    let is_alone = |cell: &usize| *cell != space && parts.iter().all(|part| !part.cells.contains(cell));
    let alone: Vec<usize> = (0..cells).filter(is_alone).collect();
    parts.extend(alone.into_iter().map(|cell| Part { cells: vec![cell], is_ring: true }));
    (parents, parts)
}

impl Part {
    /// `start` and `goal` give the kind of tile in each cell. The goal may leave any open.
    fn fault(&self, start: &[Option<u16>], goal: &[Option<u16>]) -> Option<&'static str> {
        let [mut has, wants] =
            [start, goal].map(|kinds| self.cells.iter().map(|&cell| kinds[cell]).collect::<Vec<_>>());
        if self.is_ring {
            let fits = |turn| {
                wants
                    .iter()
                    .zip(has.iter().cycle().skip(turn))
                    .all(|(wants, has)| wants.is_none() || wants == has)
            };
            return (!(0..has.len()).any(fits)).then_some(SHUT_IN);
        }
        let (mut is_odd, mut is_settled) = (false, vec![false; has.len()]);
        for (index, wanted) in wants.iter().enumerate().filter(|(_, wanted)| wanted.is_some()) {
            let Some(from) = (0..has.len()).find(|&from| !is_settled[from] && has[from] == *wanted) else {
                return Some(SHUT_IN);
            };
            has.swap(index, from);
            (is_odd, is_settled[index]) = (is_odd ^ (index != from), true);
        }
        // Swapping two like tiles, or two that may end anywhere, changes the parity and nothing else.
        has.sort_unstable();
        let has_spare_swap = has.windows(2).any(|pair| pair[0] == pair[1])
            || wants.iter().filter(|wanted| wanted.is_none()).count() > 1;
        (is_odd && !has_spare_swap).then_some(PARITY)
    }
}
