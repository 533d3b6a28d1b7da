//! Gives each of a puzzle's interchangeable tiles a home of its own, so that any solver can be used.

use super::working_board::WorkingBoard;
use crate::grid::{Direction, Size};
use crate::tiles::{Board, Labels};

/// Within a class of no more tiles than this, every exchange of two homes is tried.
const MOST_EXCHANGED: usize = 256;

/// By tile: a home near it, such that the start can reach them all at once.
pub(super) fn homes(start: &Board, goal: &Board, labels: &Labels) -> Vec<Option<u16>> {
    let (size, cells, mut homes) = (start.size(), start.cells_by_tile(), goal.cells_by_tile());
    let distance = |tile: u16, home: u16| size.distance(cells[usize::from(tile)].into(), home.into()) as i64;
    let exchange_gain = |homes: &[u16], (one, other): (u16, u16)| {
        let (ours, theirs) = (homes[usize::from(one)], homes[usize::from(other)]);
        distance(one, ours) + distance(other, theirs) - distance(one, theirs) - distance(other, ours)
    };
    for tiles in &labels.members()[1..] {
        let holds_class = |board: &Board, cell: u16| {
            labels.class(board.tiles()[usize::from(cell)]) == labels.class(tiles[0])
        };
        let [mut from, mut to] = [&cells, &homes]
            .map(|cells| tiles.iter().map(|&tile| cells[usize::from(tile)]).collect::<Vec<_>>());
        // A tile that lies on a home of its class stays there.
        tiles.iter().for_each(|&tile| homes[usize::from(tile)] = cells[usize::from(tile)]);
        from.retain(|&cell| !holds_class(goal, cell));
        to.retain(|&cell| !holds_class(start, cell));
        pair_up(&mut from, &mut to, size, 0);
        from.iter()
            .zip(to)
            .for_each(|(&cell, home)| homes[usize::from(start.tiles()[usize::from(cell)])] = home);
        for pair in (0..4).filter(|_| tiles.len() <= MOST_EXCHANGED).flat_map(|_| pairs(tiles)) {
            if exchange_gain(&homes, pair) > 0 {
                homes.swap(pair.0.into(), pair.1.into());
            }
        }
    }
    let by_cell = start.tiles().iter().map(|&tile| homes[usize::from(tile)]).collect();
    if !WorkingBoard::new(size, by_cell, start.blank_cell()).is_solvable() {
        let pairs =
            labels.members().iter().flat_map(|tiles| pairs(&tiles[..tiles.len().min(MOST_EXCHANGED)]));
        let (one, other) = pairs.max_by_key(|&pair| exchange_gain(&homes, pair)).expect("some tiles repeat");
        homes.swap(one.into(), other.into());
    }
    homes.into_iter().map(Some).collect()
}

fn pairs(tiles: &[u16]) -> impl Iterator<Item = (u16, u16)> + '_ {
    tiles.iter().enumerate().flat_map(|(index, &one)| tiles[..index].iter().map(move |&other| (one, other)))
}

/// Orders two lists of cells so that those in equal places are near: it halves both along each axis in turn.
fn pair_up(from: &mut [u16], to: &mut [u16], size: Size, axis: usize) {
    let half = from.len() / 2;
    if half > 0 {
        for cells in [&mut *from, &mut *to] {
            cells.select_nth_unstable_by_key(half, |&cell| {
                let (row, col) = size.place(cell.into());
                if axis == 0 { (row, col) } else { (col, row) }
            });
        }
        pair_up(&mut from[..half], &mut to[..half], size, 1 - axis);
        pair_up(&mut from[half..], &mut to[half..], size, 1 - axis);
    }
}

/// The number of moves after which every cell first shows its label, whichever tile carries it.
pub(super) fn needed(start: &Board, goal: &Board, labels: &Labels, moves: &[Direction]) -> usize {
    let classes = |board: &Board| board.tiles().iter().map(|&tile| labels.class(tile)).collect::<Vec<_>>();
    let (mut now, wanted, mut blank) = (classes(start), classes(goal), start.blank_cell());
    let mut wrong = now.iter().zip(&wanted).filter(|(now, wanted)| now != wanted).count();
    let unsolved = moves.iter().take_while(|&&direction| {
        let (was_wrong, next) =
            (wrong > 0, start.size().neighbour(blank, direction).expect("moves stay on the tray"));
        let among = |now: &[u16]| [blank, next].iter().filter(|&&cell| now[cell] != wanted[cell]).count();
        wrong -= among(&now);
        now.swap(blank, next);
        wrong += among(&now);
        blank = next;
        was_wrong
    });
    unsolved.count()
}
