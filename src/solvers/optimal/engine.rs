//! What IDA* asks of a way to hold and expand nodes. There is one for up to 16 cells, and one for more.

use std::sync::Arc;

use crate::grid::Direction;
use crate::pdb::{Collection, Homes, Table};
use crate::runtime::Counts;
use crate::solvers::automaton::Automaton;

/// The tables for one view of a board. View 0 is the board as it is. View 1, if there is one, is its mirror image
/// in the main diagonal, and has as many layers and tables.
#[derive(Clone)]
pub(super) struct View {
    pub collection: Collection,
    /// Those of [`Collection::patterns`].
    pub tables: Vec<Arc<Table>>,
}

pub(super) trait Engine: Send + Sync {
    type Node: Node;
    /// A starting board that has been looked up, ready for any bound.
    type Root: Send + Sync;

    fn automaton(&self) -> &Automaton;

    /// Looks a board up in every table. No solution is shorter than the number, and all have its parity.
    fn root(&self, board: &Homes) -> (Self::Root, u64);

    /// The node that has `moves` left, which are at least its estimate, in this state of the automaton.
    fn node(&self, root: &Self::Root, moves: u64, state: u32) -> Self::Node;

    fn is_goal(&self, node: &Self::Node) -> bool;

    /// One thread's working memory.
    fn kernel(&self) -> impl Kernel<Self::Node>;
}

/// A stack of nodes that expands its top. All kernels give the same children in the same order.
pub(super) trait Kernel<N> {
    fn len(&self) -> usize;

    fn push(&mut self, nodes: &[N]);

    /// Empties the stack onto the end of `nodes`.
    fn drain(&mut self, nodes: &mut Vec<N>);

    /// Replaces the last `count` nodes by their children within the bound, unless one of them is the goal.
    /// Children of vertical moves come first. It generates no more than `allowance`, which binds only a lone node.
    fn expand(&mut self, count: usize, allowance: u64) -> Result<Counts, Prefix>;
}

pub(super) trait Node: Copy + Send + Sync {
    fn prefix(&self) -> Prefix;

    /// For each view and partition: how many more moves may raise its estimate before the bound is passed.
    fn slacks(&self) -> impl Iterator<Item = u32>;

    /// Less where more moves are to spare, so that the subtree is larger and likelier to hold the goal.
    /// The tightest partitions count most, but every one may come to cut the subtree.
    fn tightness(&self) -> u64 {
        self.slacks().map(|slack| (1_u64 << 56).unbounded_shr(2 * slack)).sum()
    }
}

/// The first moves from the root, at two bits each. A leading 1 marks where they begin:
///
/// ```text
/// | 0 ... 0 | 1 | first move | second move | ... | last move |
/// ```
#[derive(Clone, Copy, Debug)]
pub(super) struct Prefix(pub u64);

impl Prefix {
    pub const EMPTY: Self = Self(1);
    /// Later moves are forgotten.
    pub const MAX_MOVES: usize = 31;

    #[inline(always)]
    pub fn then(self, direction: u32) -> Self {
        if self.0 >> 62 == 0 { Self(self.0 << 2 | u64::from(direction)) } else { self }
    }

    pub fn moves(self) -> impl Iterator<Item = Direction> {
        (0..self.0.ilog2() / 2).rev().map(move |index| Direction::ALL[(self.0 >> (2 * index)) as usize % 4])
    }
}
