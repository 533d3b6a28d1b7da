//! A tier's pattern databases, with the engine that suits them.

use std::fmt;
use std::sync::Arc;

use super::engine::Engine;
use super::packed::{self, Packed};
use super::tree::{Rooted, Tree};
use super::wide::Wide;
use crate::grid::Size;
use crate::pdb::{Collection, Frame, Homes, Table};
use crate::solvers::automaton::Automaton;

/// On over 16 cells: the most tables in a lone partition, and the most partitions, of four tables each.
const MAX_WIDE_TABLES: usize = 6;
const MAX_LAYERS: usize = 3;

pub(super) struct Databases {
    collection: Collection,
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

impl Databases {
    /// Says why no engine can search with these tables.
    pub fn check(collection: &Collection) -> Result<(), String> {
        let (size, layers) = (collection.size(), collection.layers());
        let is_packed = size.cells() <= packed::MAX_CELLS;
        let most = if is_packed || layers.len() > 1 { packed::MAX_TABLES } else { MAX_WIDE_TABLES };
        match layers.iter().map(|layer| layer.patterns().len()).max().unwrap_or(0) {
            _ if layers.len() > 1 && (is_packed || size.rows().min(size.cols()) < 3) => {
                Err("joins partitions with +, which needs over 16 cells and no side under 3".into())
            }
            _ if layers.len() > MAX_LAYERS => {
                Err(format!("joins {} partitions, and the most is {MAX_LAYERS}", layers.len()))
            }
            tables if tables > most => {
                Err(format!("has {tables} tables, and the tuned solver takes at most {most}"))
            }
            _ => Ok(()),
        }
    }

    /// The collection must pass [`Self::check`], and `tables` are those of its patterns.
    pub fn new(collection: Collection, tables: Vec<Arc<Table>>, automaton: Automaton) -> Self {
        let own = tables.clone();
        let engine: Box<dyn AnyEngine> = match collection.layers() {
            _ if collection.size().cells() <= packed::MAX_CELLS => {
                Box::new(Packed::new(&collection, own, automaton))
            }
            [_] if tables.len() <= 4 => Box::new(Wide::<1, 4>::new(&collection, own, automaton)),
            [_] => Box::new(Wide::<1, MAX_WIDE_TABLES>::new(&collection, own, automaton)),
            [_, _] => Box::new(Wide::<2, 8>::new(&collection, own, automaton)),
            _ => Box::new(Wide::<MAX_LAYERS, 12>::new(&collection, own, automaton)),
        };
        Self { collection, tables, engine }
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
        self.collection.drawn_from(frame, original)
    }
}

impl fmt::Debug for Databases {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Databases").field("collection", &self.collection).finish_non_exhaustive()
    }
}
