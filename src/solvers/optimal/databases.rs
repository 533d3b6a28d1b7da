//! A tier's pattern databases, with the engine that suits them.

use std::fmt;
use std::sync::Arc;

use super::engine::{Engine, View};
use super::packed::{self, Packed};
use super::tree::{Rooted, Tree};
use super::wide::Wide;
use crate::grid::Size;
use crate::pdb::{Collection, Frame, Homes, Pattern, Table, Tier};
use crate::solvers::automaton::Automaton;

/// On over 16 cells: the most tables in a lone partition, and the most partitions, of four tables each.
const MAX_WIDE_TABLES: usize = 6;
const MAX_LAYERS: usize = 3;

pub(super) struct Databases {
    collection: Collection,
    tables: Vec<Arc<Table>>,
    forward: Box<dyn AnyEngine>,
    /// With the blank's home for which each is.
    backward: Vec<(usize, Box<dyn AnyEngine>)>,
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

    /// The tier's collections must pass [`Self::check`], and `tables` are those of its patterns.
    pub fn new(tier: &Tier, tables: Vec<Arc<Table>>, automaton: Automaton) -> Self {
        let automaton = Arc::new(automaton);
        let table = |pattern: &Pattern| {
            let found = tables.iter().find(|table| table.pattern == pattern.canonical());
            Arc::clone(found.expect("every table of the tier is given"))
        };
        let view = |collection: &Collection| View {
            collection: collection.clone(),
            tables: collection.patterns().iter().map(table).collect(),
        };
        let engine = |first| engine(tier.views(first).into_iter().map(view).collect(), Arc::clone(&automaton));
        let forward = engine(&tier.collection);
        let backward = tier.backward.iter().map(|collection| (collection.blank(), engine(collection))).collect();
        Self { collection: tier.collection.clone(), tables, forward, backward }
    }

    pub fn tree(&self, board: &Homes) -> Box<dyn Tree + '_> {
        self.forward.tree(board)
    }

    /// The tree of a board whose blank may have any home that a frame gives it, if there are tables for that.
    pub fn backward_tree(&self, board: &Homes) -> Option<Box<dyn Tree + '_>> {
        self.backward.iter().find(|(home, _)| *home == board.home()).map(|(_, engine)| engine.tree(board))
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

fn engine(views: Vec<View>, automaton: Arc<Automaton>) -> Box<dyn AnyEngine> {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::runtime::lanes::Avx512::detect().filter(|_| super::vector::suits(&views)) {
        return match views[0].collection.size().cols() {
            4 => Box::new(super::vector::Vector::<4>::new(cpu, views, automaton)),
            _ => Box::new(super::vector::Vector::<5>::new(cpu, views, automaton)),
        };
    }
    let View { collection, tables } = &views[0];
    match collection.layers() {
        _ if collection.size().cells() <= packed::MAX_CELLS => Box::new(Packed::new(views, automaton)),
        [_] if tables.len() <= 4 => Box::new(Wide::<1, 4>::new(views, automaton)),
        [_] => Box::new(Wide::<1, MAX_WIDE_TABLES>::new(views, automaton)),
        [_, _] => Box::new(Wide::<2, 8>::new(views, automaton)),
        _ => Box::new(Wide::<MAX_LAYERS, 12>::new(views, automaton)),
    }
}

impl fmt::Debug for Databases {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Databases").field("collection", &self.collection).finish_non_exhaustive()
    }
}
