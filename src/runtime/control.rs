use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// News from work in progress.
///
/// See [`Control`] for an example.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something that the user should be told, such as where tables were written.
    Notice(&'a str),
    /// A long task other than a search, such as building a table, has come this far.
    #[non_exhaustive]
    Working {
        /// What is being done.
        task: &'a str,
        /// The part that is done, from 0 to 1. The last event of a task says 1.
        fraction: f64,
    },
    /// A search that goes on has a solution in hand.
    #[non_exhaustive]
    Improved {
        /// The moves of the shortest solution so far.
        length: u64,
        /// No solution is shorter than this.
        lower_bound: u64,
    },
    /// A long search is still running.
    #[non_exhaustive]
    Searching {
        /// No solution is shorter than this.
        lower_bound: u64,
        /// The nodes generated so far.
        generated: u64,
        /// The moves of the shortest solution in hand, where the search knows of one.
        best: Option<u64>,
        /// An estimate of the part of the current iteration that is done, from 0 to 1.
        fraction: Option<f64>,
        /// An estimate of the time to the end of that iteration. A solution may come sooner.
        seconds_left: Option<f64>,
    },
}

impl Event<'_> {
    /// A search that knows no more than this.
    pub(crate) fn searching(lower_bound: u64, generated: u64) -> Self {
        Self::Searching { lower_bound, generated, best: None, fraction: None, seconds_left: None }
    }
}

type Observer = dyn Fn(Event<'_>) + Send + Sync;

#[derive(Default)]
struct Cancellation {
    requested: AtomicBool,
    /// Its owner has gone on without it, and hears of it no more.
    is_abandoned: AtomicBool,
    parent: Option<Arc<Cancellation>>,
}

impl Cancellation {
    fn is_requested(&self) -> bool {
        self.requested.load(Ordering::Relaxed) || self.parent.as_deref().is_some_and(Self::is_requested)
    }

    fn is_abandoned(&self) -> bool {
        self.is_abandoned.load(Ordering::Relaxed) || self.parent.as_deref().is_some_and(Self::is_abandoned)
    }
}

/// Cancels long work and hears of its progress. Clones share one cancellation.
///
/// ```
/// use taquin::{Algorithm, Control, Event, Options, Puzzle, Solver, Status};
///
/// let control = Control::new().on_event(|event| {
///     if let Event::Searching { lower_bound, .. } = event {
///         eprintln!("at least {lower_bound} moves");
///     }
/// });
/// let solver = Solver::new(Options::new().algorithm(Algorithm::IdaStar))?.with_control(control.clone());
/// let hard: Puzzle = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1".parse()?;
/// let search = std::thread::spawn(move || solver.solve(hard));
/// control.cancel();
/// assert_eq!(search.join().unwrap().status(), Status::Stopped);
/// # Ok::<(), taquin::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Control {
    cancellation: Arc<Cancellation>,
    observer: Option<Arc<Observer>>,
}

impl Control {
    /// A control that is not cancelled and reports to nobody.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sends events to `observer`, which may be called from any thread.
    #[must_use]
    pub fn on_event(mut self, observer: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        self.observer = Some(Arc::new(observer));
        self
    }

    /// Asks all work under this control to stop soon.
    pub fn cancel(&self) {
        self.cancellation.requested.store(true, Ordering::Relaxed);
    }

    /// Whether [`Control::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.cancellation.is_requested()
    }

    /// A control that is cancelled with this one, and can also be cancelled alone.
    pub(crate) fn child(&self) -> Self {
        let parent = Some(Arc::clone(&self.cancellation));
        let cancellation = Arc::new(Cancellation { parent, ..Cancellation::default() });
        Self { cancellation, observer: self.observer.clone() }
    }

    /// Cancels the work, and passes on no more of its events.
    pub(super) fn abandon(&self) {
        self.cancellation.is_abandoned.store(true, Ordering::Relaxed);
        self.cancel();
    }

    pub(crate) fn report(&self, event: Event<'_>) {
        if let Some(observer) = self.observer.as_ref().filter(|_| !self.cancellation.is_abandoned()) {
            observer(event);
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Control").field("cancelled", &self.is_cancelled()).finish_non_exhaustive()
    }
}
