//! Output that Ctrl-C cuts off, once it has grown long.

use std::io::{self, Write};

use crate::runtime::Control;

/// A terminal shows this much in a moment.
const SHORT_BYTES: usize = 256 << 10;

pub(in crate::cli) struct Interruptible<W> {
    out: W,
    control: Control,
    written: usize,
}

impl<W> Interruptible<W> {
    pub fn new(out: W, control: Control) -> Self {
        Self { out, control, written: 0 }
    }
}

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.written > SHORT_BYTES && self.control.is_cancelled() {
            // Not `ErrorKind::Interrupted`, which asks the caller to try again.
            return Err(io::Error::other("interrupted"));
        }
        self.written = self.written.saturating_add(bytes.len());
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
