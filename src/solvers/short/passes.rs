//! Whole solutions, by each of the methods. Wherever a search ends early, lines are filled.

use super::effort::{Effort, Share};
use super::evaluation::Evaluation;
use super::pace::Pace;
use super::working_board::{Region, WorkingBoard};
use super::{beam, drift, lines, sweep};
use crate::grid::Direction;
use crate::runtime::Stop;

/// The part of its share that a beam gets before it is revised.
pub(super) const FIRST_PART: f64 = 0.68;
/// For each revision: the part of the moves that it keeps, the end that it starts from, and its part of the share
/// that is left. These were tuned on seeded 7x7 boards.
const REVISIONS: [(f64, End, f64); 4] =
    [(0.25, End::Start, 0.25), (0.45, End::Goal, 0.33), (0.45, End::Start, 0.35), (0.3, End::Goal, 1.0)];

/// The end of a puzzle that a pass starts from.
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    Start,
    Goal,
}

impl End {
    /// The puzzle as seen from this end, with no moves made.
    fn view(self, tray: &WorkingBoard) -> WorkingBoard {
        match self {
            Self::Start => WorkingBoard { moves: Vec::new(), ..tray.clone() },
            Self::Goal => tray.reversed(),
        }
    }

    /// A solution of that view as one of the puzzle.
    fn forwards(self, moves: Vec<Direction>) -> Vec<Direction> {
        match self {
            Self::Start => moves,
            Self::Goal => Direction::undoing(&moves),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// The beam with learned weights, after filling lines until it can take the rest.
    Beam,
    /// A drift and a sweep, and that beam for the last corner.
    Sweep,
}

impl Method {
    /// The work of the last round. Around 7x7 more than the `usual` gains most: smaller trays are solved
    /// almost optimally without it, and larger ones are too far from that.
    pub fn last_work(self, tray: &WorkingBoard, usual: u64) -> u64 {
        if self == Self::Beam && (37..=81).contains(&tray.size.cells()) && is_two_way(tray) {
            usual * 5 / 2
        } else {
            usual
        }
    }

    /// The work of a pass at the narrowest width that is worth running.
    pub fn least_work(self, tray: &WorkingBoard) -> u64 {
        match self {
            Self::Beam if is_two_way(tray) => 64 * tray.manhattan() as u64,
            Self::Beam => 16 * tray.manhattan() as u64,
            Self::Sweep => 4 * sweep_layers(tray) as u64,
        }
    }
}

/// The methods that may be best for a tray.
pub(super) fn methods(tray: &WorkingBoard) -> &'static [Method] {
    let Some(region) = unsolved(tray, Region::whole(tray.size)) else { return &[Method::Beam] };
    let (size, manhattan) = (region.size(), tray.manhattan());
    let is_small = size.cells() <= 25 || size.rows().max(size.cols()) <= 11;
    match () {
        // A sweep stirs the whole region, which pays only if many tiles are misplaced.
        () if is_small || manhattan < size.cells() / 4 => &[Method::Beam],
        () if size.cells() > 256 && manhattan > 3 * size.cells() => &[Method::Sweep],
        () => &[Method::Beam, Method::Sweep],
    }
}

/// Whether a beam from the goal does as well as one from the start.
pub(super) fn is_two_way(tray: &WorkingBoard) -> bool {
    unsolved(tray, Region::whole(tray.size))
        .is_some_and(|region| Evaluation::for_tray(&tray.part(region)).pull.is_some())
}

/// Solves a tray from one of its ends. `steps` is the length of an earlier solution by this method.
/// Fails if there is no time even to fill the lines of a huge tray.
pub(super) fn solve_by(
    method: Method,
    end: End,
    tray: &WorkingBoard,
    share: Share,
    steps: Option<usize>,
    effort: &mut Effort,
) -> Result<Vec<Direction>, Stop> {
    let Some(region) = unsolved(tray, Region::whole(tray.size)) else { return Ok(Vec::new()) };
    let mut tray = end.view(&tray.part(region));
    match method {
        Method::Beam => beam_pass(&mut tray, share, steps, effort)?,
        Method::Sweep => tray = sweep_pass(&tray, share, steps, effort)?,
    }
    Ok(end.forwards(tray.moves))
}

/// A beam that is solved again from later boards, since it takes the easy moves first and makes most of its
/// mistakes near its end.
pub(super) fn solve_and_revise(
    end: End,
    tray: &WorkingBoard,
    mut share: Share,
    steps: Option<usize>,
    effort: &mut Effort,
) -> Result<Vec<Direction>, Stop> {
    let tray = end.view(tray);
    let mut moves = solve_by(Method::Beam, End::Start, &tray, share.take(FIRST_PART), steps, effort)?;
    for (kept, end, part) in REVISIONS {
        let (kept, mut rest) = ((moves.len() as f64 * kept) as usize, tray.clone());
        rest.play(&moves[..kept]);
        let Some(region) = unsolved(&rest, Region::whole(rest.size)) else { break };
        let (rest, layers) = (end.view(&rest.part(region)), moves.len() - kept);
        // More steps may cost less.
        let most = if tray.objective.has_tolls() { layers + layers / 8 } else { layers };
        let ending = beam::fits(rest.size).then(|| effort.beam(&rest, &mut share.take(part), layers, most));
        if let Some(ending) = ending.flatten().filter(|ending| ending.is_solved) {
            let mut revised = tray.clone();
            revised.play(&[&moves[..kept], &end.forwards(ending.moves)].concat());
            // An equal solution gives the next revision something new to start from.
            if tray.value(&revised.moves) <= tray.value(&moves) {
                moves = revised.moves;
            }
        }
    }
    Ok(end.forwards(moves))
}

/// The solution that takes no search, unless it has over `most` steps.
pub(super) fn fill_lines(
    tray: &WorkingBoard,
    most: usize,
    effort: &mut Effort,
) -> Result<Option<Vec<Direction>>, Stop> {
    let mut tray = tray.clone();
    let rest = fill_until(&mut tray, |tray, _| tray.moves.len() > most, effort)?;
    Ok(rest.is_none().then_some(tray.moves))
}

/// The part of `region` that still needs work, with room round it to move in.
fn unsolved(tray: &WorkingBoard, region: Region) -> Option<Region> {
    Some(tray.disorder(region)?.widened(1, region))
}

/// Fills lines until that is `enough`, and returns the region that is left, if any.
fn fill_until(
    tray: &mut WorkingBoard,
    enough: impl Fn(&WorkingBoard, Region) -> bool,
    effort: &mut Effort,
) -> Result<Option<Region>, Stop> {
    let mut next = unsolved(tray, Region::whole(tray.size));
    while let Some(region) = next {
        effort.reserve_for_lines(tray.moves.len(), tray.manhattan());
        if enough(tray, region) {
            break;
        }
        effort.may_finish(tray.moves.len())?;
        next = lines::fill_next(tray, region).and_then(|rest| unsolved(tray, rest));
    }
    Ok(next)
}

/// A beam can stall with a few misplaced tiles far from the blank. One line is then filled, and a new beam takes the rest.
fn beam_pass(
    tray: &mut WorkingBoard,
    mut share: Share,
    steps: Option<usize>,
    effort: &mut Effort,
) -> Result<(), Stop> {
    let before = tray.moves.len();
    let mut next = fill_until(tray, |_, region| beam::fits(region.size()), effort)?;
    let mut layers = steps.map(|steps| (steps + before).saturating_sub(tray.moves.len()).max(1));
    let mut margin = 1;
    while let Some(region) = next {
        let guess = || 2 * tray.manhattan() + margin * beam::patience(region.size()) / 2;
        let ending =
            effort.beam(&tray.part(region), &mut share, layers.take().unwrap_or_else(guess), usize::MAX);
        tray.play(&ending.map(|ending| ending.moves).unwrap_or_default());
        next = unsolved(tray, region)
            .and_then(|unsolved_part| lines::fill_next(tray, unsolved_part))
            .and_then(|rest| unsolved(tray, rest));
        // Later beams must leave some of the share for those after them.
        margin = 4;
    }
    Ok(())
}

/// About how many moves a drift and a sweep take.
fn sweep_layers(tray: &WorkingBoard) -> usize {
    let lanes = tray.size.rows().min(tray.size.cols());
    tray.manhattan() * (13 * lanes + 14) / (10 * lanes) + 5 * tray.size.cells()
}

/// Returns a solved tray, for its moves.
fn sweep_pass(
    tray: &WorkingBoard,
    share: Share,
    steps: Option<usize>,
    effort: &mut Effort,
) -> Result<WorkingBoard, Stop> {
    // The goal's blank is first walked to where the sweep ends, and that walk is undone at last.
    let (mut goal, corner) = (tray.reversed(), sweep::last_corner(tray));
    while !corner.holds(goal.size.place(goal.blank)) {
        goal.slide(match goal.size.place(goal.blank) {
            (row, _) if row < corner.top => Direction::Down,
            (row, _) if row >= corner.bottom => Direction::Up,
            (_, col) if col < corner.left => Direction::Right,
            _ => Direction::Left,
        });
    }
    let mut tray = goal.reversed();
    let mut pace = Pace::new(tray.size, share, steps.unwrap_or_else(|| sweep_layers(&tray)), effort);
    drift::drift(&mut tray, &mut pace, effort);
    sweep::sweep(&mut tray, &mut pace, effort);
    // A pass that a limit on nodes has cut short is of no use.
    if let Some(stop) = effort.stop.filter(|_| effort.is_out_of_nodes()) {
        return Err(stop);
    }
    beam_pass(&mut tray, pace.share_for_the_rest(), None, effort)?;
    tray.play(&Direction::undoing(&goal.moves));
    Ok(tray)
}
