//! Tells one puzzle from a batch, without making a person or a program wait for the first answer.

use std::sync::mpsc;
use std::time::Duration;

use crate::cli::args::Entries;
use crate::runtime::threads::spawn_with;

/// Enough for a program that is already writing to a pipe to write its next line.
const PATIENCE: Duration = Duration::from_millis(100);

/// Whether `rest` has an entry ready, and all of its entries. Those of a file are `at_hand`.
pub(super) fn has_more(mut rest: Entries, at_hand: bool) -> (bool, Entries) {
    if at_hand {
        let next = rest.next();
        return (next.is_some(), Box::new(next.into_iter().chain(rest)));
    }
    let (sender, receiver) = mpsc::channel();
    // If the program ends first, this thread ends with it.
    if let Err(rest) = spawn_with(rest, move |rest| _ = sender.send(has_more(rest, true))) {
        return (false, rest);
    }
    match receiver.recv_timeout(PATIENCE) {
        Ok(answer) => answer,
        Err(_) => (false, Box::new(receiver.into_iter().flat_map(|(_, rest)| rest))),
    }
}
