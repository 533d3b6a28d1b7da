//! Pattern databases for one home of the blank, with the engine that suits them.

use std::fmt;
use std::sync::Arc;

use super::engine::{Engine, View};
use super::packed::{self, Packed};
use super::tree::{Rooted, Tree};
use super::wide::Wide;
use crate::grid::Size;
use crate::pdb::{Collection, Frame, Homes, Pattern, Table};
use crate::solvers::automaton::Automaton;

/// On over 16 cells: the most tables in a lone partition, and the most partitions, of four tables each.
const MAX_WIDE_TABLES: usize = 6;
const MAX_LAYERS: usize = 3;

pub(super) struct Databases {
    views: Vec<View>,
    engine: Box<dyn AnyEngine>,
    pub common: Arc<Common>,
}

/// What a tier's databases share, whatever the blank's home.
pub(super) struct Common {
    pub automaton: Arc<Automaton>,
    #[cfg(target_arch = "x86_64")]
    vector: std::sync::OnceLock<Arc<super::vector::Shared>>,
}

impl Common {
    pub fn new(automaton: Arc<Automaton>) -> Arc<Self> {
        Arc::new(Self {
            automaton,
            #[cfg(target_arch = "x86_64")]
            vector: Default::default(),
        })
    }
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

    /// The collection of each view must pass [`Self::check`], and `tables` are their distinct patterns'.
    pub fn new(views: Vec<Collection>, tables: &[Arc<Table>], common: Arc<Common>) -> Self {
        let table = |pattern: &Pattern| {
            let found = tables.iter().find(|table| table.pattern == pattern.canonical());
            Arc::clone(found.expect("every table of the views is given"))
        };
        let view = |collection: Collection| View {
            tables: collection.patterns().iter().map(table).collect(),
            collection,
        };
        let views: Vec<View> = views.into_iter().map(view).collect();
        Self { engine: engine(views.clone(), &common), views, common }
    }

    /// The same, with the engine that every processor can run.
    #[cfg(test)]
    pub fn portable(&self) -> Self {
        let engine = portable_engine(self.views.clone(), Arc::clone(&self.common.automaton));
        Self { views: self.views.clone(), engine, common: Arc::clone(&self.common) }
    }

    pub fn tree(&self, board: &Homes) -> Box<dyn Tree + '_> {
        self.engine.tree(board)
    }

    /// The table that follows every tile, if there is one.
    pub fn exact_table(&self) -> Option<&Table> {
        self.views[0].tables.first().map(Arc::as_ref).filter(|table| table.pattern.is_exact())
    }

    /// The tables, which lie in `frame`, as `--partition` names them on the original tray.
    pub fn drawn_from(&self, frame: &Frame, original: Size) -> String {
        self.views[0].collection.drawn_from(frame, original)
    }
}

fn engine(views: Vec<View>, common: &Common) -> Box<dyn AnyEngine> {
    let automaton = Arc::clone(&common.automaton);
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::runtime::lanes::Avx512::detect().filter(|_| super::vector::suits(&views)) {
        use super::vector::{Shared, Vector};
        let shared = Arc::clone(common.vector.get_or_init(|| Shared::new(&automaton, &views[0]).into()));
        return match views[0].collection.size().cols() {
            4 => Box::new(Vector::<4>::new(cpu, views, automaton, shared)),
            _ => Box::new(Vector::<5>::new(cpu, views, automaton, shared)),
        };
    }
    portable_engine(views, automaton)
}

fn portable_engine(views: Vec<View>, automaton: Arc<Automaton>) -> Box<dyn AnyEngine> {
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
        out.debug_struct("Databases").field("collection", &self.views[0].collection).finish_non_exhaustive()
    }
}
