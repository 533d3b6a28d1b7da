//! The terminal: results on standard output, everything else on standard error, and Ctrl-C.

mod interrupt;
mod interruptible;
mod progress;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use super::exit::{Exit, Failure};
use crate::error::Result;
use crate::runtime::{Control, Event};
use crate::solve::{Options, Solver};
use crate::text::printable;
use interrupt::Interrupt;
pub(super) use interruptible::Interruptible;
use progress::Progress;

const BUFFER_BYTES: usize = 64 << 10;
/// A longer line is passed on in parts.
const LONGEST_HELD: usize = 4 * BUFFER_BYTES;
const NOTICES_REMEMBERED: usize = 8;
const ERROR: Style = AnsiColor::Red.on_default().bold();
const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

/// Writing to it buffers standard output. It passes on whole lines, so that a progress bar splits none.
pub(super) struct Console {
    pending: Vec<u8>,
    control: Control,
    interrupt: Interrupt,
    progress: Arc<Progress>,
    recent_notices: VecDeque<String>,
}

impl Console {
    pub fn open() -> Self {
        crate::runtime::system::spare_address_space();
        let progress = Arc::new(Progress::new());
        let observer = Arc::clone(&progress);
        let control = Control::new().on_event(move |event| match event {
            Event::Notice(text) => say(&observer, NOTICE, "note", text),
            Event::Working { task, fraction } => observer.working(task, fraction),
            Event::Improved { length, lower_bound } => observer.improved(length, lower_bound),
            Event::Searching { lower_bound, generated, best, fraction, seconds_left } => {
                observer.searching(lower_bound, generated, best, fraction.zip(seconds_left));
            }
        });
        let interrupt = Interrupt::install();
        Self { pending: Vec::new(), control, interrupt, progress, recent_notices: VecDeque::new() }
    }

    /// The control for long work. From now on Ctrl-C asks that work to stop, instead of ending
    /// the program, so the caller must not wait for input.
    pub fn begin_work(&self) -> Control {
        self.interrupt.defer(self.control.clone());
        self.control.clone()
    }

    /// A control that reports here, for short work. Ctrl-C still ends the program at once.
    pub fn quiet_control(&self) -> Control {
        self.control.clone()
    }

    /// Begins work with a solver that reports here.
    pub fn solver(&self, options: Options) -> Result<Solver> {
        Ok(Solver::new(options)?.with_control(self.begin_work()))
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.happened()
    }

    pub fn progress(&self) -> Arc<Progress> {
        Arc::clone(&self.progress)
    }

    pub fn json_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        json_line(self, value)
    }

    /// For output that can be very long.
    pub fn interruptible(&mut self) -> Interruptible<&mut Self> {
        let control = self.control.clone();
        Interruptible::new(self, control)
    }

    /// For a search's result. If Ctrl-C is what ended the search, the result is printed whole, however long.
    pub fn result(&mut self) -> Interruptible<&mut Self> {
        let control = if self.is_interrupted() { Control::new() } else { self.control.clone() };
        Interruptible::new(self, control)
    }

    /// Prints each notice, unless it was just printed: a batch often repeats one for every board.
    pub fn notices(&mut self, notices: &[String]) -> io::Result<()> {
        for notice in notices {
            if !self.recent_notices.contains(notice) {
                self.flush()?;
                say(&self.progress, NOTICE, "note", notice);
                self.recent_notices.truncate(NOTICES_REMEMBERED - 1);
                self.recent_notices.push_front(notice.clone());
            }
        }
        Ok(())
    }

    /// Prints the error after the results so far. It fails only if those cannot be written.
    pub fn error(&mut self, message: &str) -> io::Result<()> {
        let flushed = self.flush();
        say(&self.progress, ERROR, "error", message);
        flushed
    }

    /// Clears the progress bar, and returns how the program ends.
    pub fn close(self, exit: Exit) -> Exit {
        self.progress.finish();
        if !self.interrupt.happened() {
            return exit;
        }
        say(&self.progress, NOTICE, "note", "interrupted");
        Exit::Interrupted
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() >= if bytes.ends_with(b"\n") { BUFFER_BYTES } else { LONGEST_HELD } {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let written = self.progress.make_way_for_output(|| {
            let mut out = io::stdout().lock();
            out.write_all(&self.pending).and_then(|()| out.flush())
        });
        self.pending.clear();
        written
    }
}

pub(super) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

fn say(progress: &Progress, style: Style, label: &str, text: &str) {
    let line = format!("{style}{label}:{style:#} {}\n", printable(text));
    // If standard error is closed, there is nowhere left to say so.
    let _ = progress.hidden(|| anstream::stderr().write_all(line.as_bytes()));
}

impl Failure {
    pub(super) fn report(self, console: &mut Console) -> Exit {
        let exit = match &self {
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Exit::Success,
            Self::Library(error) if error.kind() == crate::ErrorKind::Stopped => Exit::Stopped,
            Self::Library(_) | Self::Output(_) => Exit::BadInput,
        };
        if !console.is_interrupted() {
            // Standard output may be the very thing that failed.
            let _ = console.error(&self.to_string());
        }
        exit
    }
}
