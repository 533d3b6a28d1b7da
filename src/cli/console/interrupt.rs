//! Ctrl-C and SIGTERM.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::cli::exit::Exit;
use crate::runtime::{Control, system};

const POLL: Duration = Duration::from_millis(20);

/// A signal ends the program at once, even one that waits for input, until [`Interrupt::defer`] is called.
pub(super) struct Interrupt {
    exits_at_once: Arc<AtomicBool>,
    happened: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn install() -> Self {
        let exits_at_once = Arc::new(AtomicBool::new(true));
        let happened = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM].into_iter().filter(|&signal| !system::is_ignored(signal)) {
            // Actions run in this order. Where none can be installed, the signal still ends the program.
            let code = Exit::Interrupted.code().into();
            let _ = flag::register_conditional_shutdown(signal, code, Arc::clone(&exits_at_once));
            for raised in [&exits_at_once, &happened] {
                let _ = flag::register(signal, Arc::clone(raised));
            }
        }
        // Past `ulimit -f`, a write should fail as on a full disk, and not end the program.
        #[cfg(unix)]
        let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        Self { exits_at_once, happened }
    }

    /// Makes the first signal only cancel the work, so that what is finished gets printed.
    pub fn defer(&self, control: Control) {
        let happened = Arc::clone(&self.happened);
        // A signal handler may only raise a flag, so this thread passes it on.
        let relay = thread::Builder::new().spawn(move || {
            while !happened.load(SeqCst) {
                thread::sleep(POLL);
            }
            control.cancel();
        });
        self.exits_at_once.store(self.happened() || relay.is_err(), SeqCst);
    }

    pub fn happened(&self) -> bool {
        self.happened.load(SeqCst)
    }
}
