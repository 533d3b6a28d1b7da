//! What guides a search: a tier's tables, with the engine that suits them.

use std::fmt;
use std::sync::Arc;

use super::automaton::Automaton;
use super::engine::Engine;
use super::packed::Packed;
use super::tree::{Rooted, Tree};
use crate::grid::Size;
use crate::tiles::pattern::{Frame, Homes, Partition, Table};

pub(super) struct Guide {
    partition: Partition,
    tables: Vec<Arc<Table>>,
    engine: Box<dyn AnyEngine>,
}

trait AnyEngine: Send + Sync {
    fn tree(&self, board: &Homes) -> Box<dyn Tree + '_>;
}

impl<E: Engine> AnyEngine for E {
    fn tree(&self, board: &Homes) -> Box<dyn Tree + '_> {
        Box::new(Rooted::new(self, board))
    }
}

impl Guide {
    pub fn new(partition: Partition, tables: Vec<Arc<Table>>, automaton: Automaton) -> Self {
        let engine = Box::new(Packed::new(&partition, tables.clone(), automaton));
        Self { partition, tables, engine }
    }

    pub fn tree(&self, board: &Homes) -> Box<dyn Tree + '_> {
        self.engine.tree(board)
    }

    /// The table that follows every tile, if there is one.
    pub fn exact_table(&self) -> Option<&Table> {
        self.tables.first().map(Arc::as_ref).filter(|table| table.pattern.is_exact())
    }

    /// The tables, which lie in `frame`, as `--partition` names them on the original tray.
    pub fn drawn_from(&self, frame: &Frame, original: Size) -> String {
        self.partition.drawn_from(frame, original)
    }
}

impl fmt::Debug for Guide {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Guide").field("partition", &self.partition).finish_non_exhaustive()
    }
}
