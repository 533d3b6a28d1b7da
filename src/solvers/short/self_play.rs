//! Solves a board with a narrow beam, and pairs each board on the path that won with others of its layer.

use super::beam::Beam;
use super::evaluation::Evaluation;
use super::features::{self, BLANK, BLANKS_HOME, CODES, Neighbours, TILE_CODES, WALL, WEIGHTS};
use super::history::History;
use super::pull::MAX_SIDE;
use super::working_board::WorkingBoard;
use crate::grid::{Direction, Size};
use crate::runtime::Cores;
use crate::tiles::{Goal, Random};

/// For each feature that differs: how much more often a loser has it than the winner.
type Contrast = Box<[(u16, i16)]>;

/// Training on one size of board.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// The boards' rows and columns: at most 16.
    pub side: usize,
    /// The changes to the weights.
    pub steps: u64,
    /// The boards solved for each.
    pub boards: u64,
    /// The beam's width.
    pub width: usize,
    /// The first step's learning rate, which falls to 0.
    pub rate: f32,
    /// Whether games lead from the usual goal to the board, so that the blank's home is anywhere.
    pub backwards: bool,
}

/// For each feature, the least of its mirror images.
fn twins() -> Vec<usize> {
    let flipped = |code: usize, down: i32, across: i32| match features::offset(code) {
        offset if code < TILE_CODES => features::code((offset.0 * down, offset.1 * across)).into(),
        _ => code,
    };
    let mut twins: Vec<usize> = (0..WEIGHTS).collect();
    for (kind, one, other) in [Neighbours::InGoal, Neighbours::Now]
        .into_iter()
        .flat_map(|kind| (0..CODES * CODES).map(move |both| (kind, both / CODES, both % CODES)))
    {
        let pair = |one, other| features::pair(kind, Direction::Right, one, other);
        for down in [1, -1] {
            for image in [
                pair(flipped(one, down, 1), flipped(other, down, 1)),
                pair(flipped(other, down, -1), flipped(one, down, -1)),
            ] {
                pair(one, other)
                    .into_iter()
                    .zip(image)
                    .for_each(|(feature, image)| twins[feature] = twins[feature].min(image));
            }
        }
    }
    twins
}

pub(super) struct SelfPlay {
    schedule: Schedule,
    size: Size,
    /// [`features::pair`] by kind, direction and the two codes.
    pairs: Vec<[u16; 2]>,
    pub twins: Vec<usize>,
}

impl SelfPlay {
    pub fn new(schedule: Schedule) -> Self {
        assert!(schedule.side <= MAX_SIDE);
        let sides = [Neighbours::InGoal, Neighbours::Now]
            .into_iter()
            .flat_map(|kind| Direction::ALL.map(|way| (kind, way)));
        let pairs = sides.flat_map(|(kind, way)| {
            (0..CODES * CODES).map(move |both| features::pair(kind, way, both / CODES, both % CODES))
        });
        let size = Size::new(schedule.side, schedule.side).expect("the side is a tray's");
        Self {
            schedule,
            size,
            pairs: pairs.map(|pair| pair.map(|index| index as u16)).collect(),
            twins: twins(),
        }
    }

    /// The contrasts from one board, and its moves and Manhattan distance if it was solved.
    pub fn play(&self, evaluation: &Evaluation, seed: u64) -> (Vec<Contrast>, [usize; 2]) {
        let (mut random, goal) =
            (Random::new(seed), Goal::Last.board(self.size).expect("the tray is large enough"));
        let board = random.solvable_board(&goal);
        let mut tray = if self.schedule.backwards {
            WorkingBoard::between(&goal, &board)
        } else {
            WorkingBoard::between(&board, &goal)
        };
        let (manhattan, width) = (tray.manhattan(), self.schedule.width);
        let ending =
            Beam { evaluation, job: None, cores: &Cores::new(0), max_width: width, width: &mut |_, _| width }
                .search(&tray);
        let (mut contrasts, widths) = (Vec::new(), ending.history.widths().collect::<Vec<_>>());
        let mut counts = vec![0; WEIGHTS];
        let mut winners = vec![0; ending.moves.len()];
        for depth in 1..winners.len() {
            winners[depth] = ending.history.child(depth - 1, winners[depth - 1], ending.moves[depth - 1]);
        }
        for (depth, &direction) in ending.moves.iter().enumerate() {
            // Boards a move apart teach nearly the same.
            if depth > 0 && depth < widths.len() && random.below(self.schedule.side / 2) == 0 {
                let winner = self.features(&tray);
                for _ in 0..2 {
                    let mut loser = WorkingBoard::new(tray.size, tray.homes.clone(), tray.blank);
                    let index = random.below(widths[depth]);
                    loser.play(&detour(&ending.history, (&winners, &ending.moves), depth, index));
                    contrasts.push(self.contrast(&winner, &self.features(&loser), &mut counts));
                }
            }
            tray.slide(direction);
        }
        (contrasts, if ending.is_solved { [ending.moves.len(), manhattan] } else { [0, 0] })
    }

    /// `counts` is all 0, before and after.
    fn contrast(&self, winner: &[u16], loser: &[u16], counts: &mut [i16]) -> Contrast {
        let twin = |&index: &u16| self.twins[usize::from(index)];
        winner.iter().map(twin).for_each(|index| counts[index] -= 1);
        loser.iter().map(twin).for_each(|index| counts[index] += 1);
        let all = winner.iter().chain(loser).map(twin);
        all.map(|index| (index as u16, std::mem::take(&mut counts[index]))).filter(|it| it.1 != 0).collect()
    }

    /// Every feature of a board, worked out from nothing.
    fn features(&self, tray: &WorkingBoard) -> Vec<u16> {
        let (size, side) = (self.size, self.schedule.side);
        let places: Vec<_> = (0..side).flat_map(|row| (0..side).map(move |col| (row, col))).collect();
        let (mut by_home, mut by_cell) = (vec![BLANKS_HOME; size.cells()], vec![BLANK; size.cells()]);
        let mut found = Vec::with_capacity(18 * size.cells());
        for (cell, &home) in tray.homes.iter().enumerate() {
            let (place, home_place) = (places[cell], places[usize::from(home)]);
            found.extend(
                features::alone(size, places[tray.blank_home()], home_place, place).map(|index| index as u16),
            );
            if cell != tray.blank {
                by_cell[cell] = features::code((
                    place.0 as i32 - home_place.0 as i32,
                    place.1 as i32 - home_place.1 as i32,
                ));
                by_home[usize::from(home)] = by_cell[cell];
                let blank = places[tray.blank];
                let blank = (blank.0 as i32 - place.0 as i32, blank.1 as i32 - place.1 as i32);
                let offset = features::offset(by_cell[cell].into());
                found.extend(features::pull(offset, blank).map(|index| index as u16));
            }
        }
        for (kind, codes) in [by_home, by_cell].iter().enumerate() {
            for (cell, &(row, col)) in places.iter().enumerate() {
                let mut add = |way: Direction, other: u8| {
                    found.extend(
                        self.pairs[((kind * 4 + way as usize) * CODES + usize::from(codes[cell])) * CODES
                            + usize::from(other)],
                    )
                };
                add(Direction::Down, if row + 1 < side { codes[cell + side] } else { WALL });
                add(Direction::Right, if col + 1 < side { codes[cell + 1] } else { WALL });
                [(row, Direction::Up), (col, Direction::Left)]
                    .into_iter()
                    .filter(|edge| edge.0 == 0)
                    .for_each(|(_, way)| add(way, WALL));
            }
        }
        found
    }
}

/// The moves from the winning path's board at `depth` to another of its layer, by way of their common ancestor.
fn detour(
    history: &History,
    (winners, moves): (&[usize], &[Direction]),
    mut depth: usize,
    mut index: usize,
) -> Vec<Direction> {
    let (mut back, mut onward) = (Vec::new(), Vec::new());
    while index != winners[depth] {
        let (parent, direction) = history.origin(depth, index);
        (index, depth) = (parent, depth - 1);
        back.push(moves[depth].opposite());
        onward.push(direction);
    }
    back.into_iter().chain(onward.into_iter().rev()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::short::walled::{Candidate, WalledTray};

    #[test]
    fn scores_kept_up_move_by_move_equal_those_worked_out_from_nothing() {
        for side in [3, 7, 9, 13] {
            let self_play =
                SelfPlay::new(Schedule { side, steps: 0, boards: 0, width: 0, rate: 0.0, backwards: false });
            let mut random = Random::new(side as u64);
            let drawn: Vec<i16> =
                (0..WEIGHTS).map(|index| (random.below(41) as i16 - 20) * i16::from(index > 0)).collect();
            let evaluation = Evaluation::new(self_play.twins.iter().map(|&twin| drawn[twin]).collect());
            let score = |tray: &WorkingBoard| {
                self_play
                    .features(tray)
                    .iter()
                    .map(|&index| i32::from(evaluation.weights[usize::from(index)]))
                    .sum::<i32>()
            };
            let goal = random.solvable_board(&Goal::Last.board(self_play.size).unwrap());
            let mut tray = WorkingBoard::between(&random.solvable_board(&goal), &goal);
            let walled = WalledTray::<256>::new(&tray, &evaluation, None);
            let (mut state, mut map) = (walled.state::<u8>(&tray).0, walled.map(&tray));
            state.resize(state.len() + 256, 0);
            for _ in 0..100 {
                let (blank, mut children) = (walled.walled(tray.blank), Vec::new());
                let parent = Candidate { score: score(&tray), ..Candidate::default() };
                walled.children((&state, &map), blank, None, parent, |child| children.push(child));
                let child = children[random.below(children.len())];
                walled.slide(&mut state, (&map.clone(), &mut map), blank, child.origin as usize);
                tray.slide(Direction::ALL[child.origin as usize]);
                assert_eq!(child.score, score(&tray), "on a side of {side}");
            }
        }
    }
}
