//! One line of progress on standard error: only on a terminal, and only once the work proves long.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::units;

const PATIENCE: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(120);
/// A search that has not reported for this long has ended.
const STALE: Duration = Duration::from_secs(2);
const STEPS: u64 = 1000;
const WITH_BAR: &str = "{spinner} {elapsed_precise} [{bar:10}] {wide_msg}";
const WITHOUT_BAR: &str = "{spinner} {elapsed_precise} {wide_msg}";

pub(in crate::cli) struct Progress {
    /// `None` where standard error is no terminal.
    state: Option<Mutex<State>>,
    is_hidden: AtomicBool,
}

struct State {
    started: Instant,
    /// When the terminal last showed a sign of life.
    quiet_since: Instant,
    shares_terminal: bool,
    bar: Option<(ProgressBar, &'static str)>,
    done: u64,
    total: Option<u64>,
    task: Option<(String, f64)>,
    search: Option<Search>,
    /// The length of the solution in hand, and the lower bound then.
    best: Option<(u64, u64)>,
}

#[derive(Clone, Copy)]
struct Search {
    lower_bound: u64,
    /// The first and the latest count of generated nodes, which give the speed.
    first: (Instant, u64),
    latest: (Instant, u64),
    /// The part of the iteration that is done, and the seconds left.
    outlook: Option<(f64, f64)>,
}

impl Progress {
    pub fn new() -> Self {
        let state = io::stderr().is_terminal().then(|| State {
            started: Instant::now(),
            quiet_since: Instant::now(),
            shares_terminal: io::stdout().is_terminal(),
            bar: None,
            done: 0,
            total: None,
            task: None,
            search: None,
            best: None,
        });
        Self { state: state.map(Mutex::new), is_hidden: AtomicBool::new(false) }
    }

    /// Shows nothing from now on.
    pub fn hide(&self) {
        self.is_hidden.store(true, Relaxed);
    }

    /// About this many boards are coming in all.
    pub fn expect(&self, total: Option<u64>) {
        if let Some(mut state) = self.lock() {
            state.total = total;
        }
    }

    /// This many boards are done.
    pub fn count(&self, done: u64) {
        self.update(|state| (state.done, state.best) = (done, None));
    }

    pub fn working(&self, task: &str, fraction: f64) {
        self.update(|state| {
            state.task = (fraction < 1.0).then(|| (task.to_owned(), fraction));
            state.search = None;
        });
    }

    pub fn searching(
        &self,
        lower_bound: u64,
        generated: u64,
        best: Option<u64>,
        outlook: Option<(f64, f64)>,
    ) {
        self.update(|state| {
            let latest = (Instant::now(), generated);
            // Threads report a little out of turn, but a new search starts from nothing.
            let same_search = state.search.filter(|search| search.first.1 <= generated);
            let first = same_search.map_or(latest, |search| search.first);
            state.search = Some(Search { lower_bound, first, latest, outlook });
            state.best = best.map(|best| (best, lower_bound)).or(state.best);
        });
    }

    pub fn improved(&self, length: u64, lower_bound: u64) {
        if let Some(mut state) = self.lock() {
            (state.best, state.search) = (Some((length, lower_bound)), None);
        }
        self.update(|_| {});
    }

    /// Runs `print` with the line off the screen.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        let state = self.lock();
        match state.as_ref().and_then(|state| state.bar.as_ref()) {
            Some((bar, _)) => bar.suspend(print),
            None => print(),
        }
    }

    /// Results that scroll by are progress enough: the line returns when they pause.
    pub fn make_way_for_output<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.lock().filter(|state| state.shares_terminal) {
            Some(mut state) => {
                state.clear();
                print()
            }
            None => self.hidden(print),
        }
    }

    pub fn finish(&self) {
        if let Some(mut state) = self.lock() {
            state.clear();
        }
    }

    fn lock(&self) -> Option<MutexGuard<'_, State>> {
        self.state
            .as_ref()
            .filter(|_| !self.is_hidden.load(Relaxed))
            .map(|state| state.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        if let Some(mut state) = self.lock() {
            change(&mut state);
            if state.quiet_since.elapsed() >= PATIENCE {
                state.draw();
            }
        }
    }
}

impl State {
    fn clear(&mut self) {
        self.quiet_since = Instant::now();
        if let Some((bar, _)) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn draw(&mut self) {
        let (message, fraction) = self.describe();
        if message.is_empty() {
            return self.clear();
        }
        let (bar, shown) = self
            .bar
            .get_or_insert_with(|| (ProgressBar::new(STEPS).with_elapsed(self.started.elapsed()), ""));
        let template = if fraction.is_some() { WITH_BAR } else { WITHOUT_BAR };
        if *shown != template {
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            bar.set_style(style.progress_chars("=> "));
            bar.enable_steady_tick(TICK);
            *shown = template;
        }
        bar.set_position((fraction.unwrap_or(0.0) * STEPS as f64) as u64);
        bar.set_message(message);
    }

    /// A batch's searches report in turns, so their lengths and counts mean nothing until one is left.
    fn is_one_search(&self) -> bool {
        self.total.map_or(self.done <= 1, |total| total <= self.done + 1)
    }

    /// What to say, and how full the bar is if that is known.
    fn describe(&self) -> (String, Option<f64>) {
        let total = self.total.filter(|&total| total > 1 && total >= self.done);
        let mut fraction = total.map(|total| self.done as f64 / total as f64);
        let mut parts = Vec::new();
        match total {
            Some(total) => {
                parts.push(format!("{} of {} boards", units::grouped(self.done), units::grouped(total)))
            }
            None if self.done > 1 => parts.push(units::counted(self.done, "board")),
            None => {}
        }
        if let Some((length, bound)) = self.best.filter(|_| self.is_one_search() && self.task.is_none()) {
            parts.push(format!("best {}", units::grouped(length)));
            parts
                .extend(self.search.is_none().then(|| format!("at least {}", units::counted(bound, "move"))));
        }
        if let Some((task, done)) = &self.task {
            parts.push(format!("{task}: {:.0}%", done * 100.0));
            fraction = Some(*done);
        } else if let Some(search) = self.search.filter(|search| search.latest.0.elapsed() < STALE) {
            let seconds = (search.latest.0 - search.first.0).as_secs_f64();
            let has_speed = self.is_one_search() && seconds > 0.0;
            parts.push(format!("at least {}", units::counted(search.lower_bound, "move")));
            let outlook = search.outlook.filter(|_| has_speed);
            parts.extend(outlook.is_none().then(|| units::counted(search.latest.1, "node")));
            if has_speed {
                parts.push(units::speed((search.latest.1 - search.first.1) as f64 / seconds));
            }
            if let Some((done, seconds_left)) = outlook {
                parts.push(format!("next in {}", units::rough_time(seconds_left)));
                fraction = Some(done);
            }
        }
        (parts.join(", "), fraction)
    }
}
