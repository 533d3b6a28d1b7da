//! Runs numbered pieces of work on several threads, and hands on the results in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

use super::threads;

/// Gives `work(0)` to `work(count - 1)` to `sink`, on the calling thread. After a break no more work begins.
pub(crate) fn in_order<T: Send, B>(
    threads: usize,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    mut sink: impl FnMut(T) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    threads::scope(|scope| {
        let (sender, results) = mpsc::channel();
        let start_worker = |sender: mpsc::Sender<_>| {
            scope.spawn(move || {
                let mut indices =
                    std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < count);
                indices.all(|index| sender.send((index, work(index))).is_ok())
            })
        };
        // One worker would only keep this thread waiting, and the system may have none to give.
        let wanted = Some(threads.min(count)).filter(|&wanted| wanted > 1).unwrap_or(0);
        if std::iter::repeat_n(sender, wanted).flat_map(start_worker).count() == 0 {
            return (0..count).try_for_each(|index| sink(work(index)));
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                sink(result)?;
            }
        }
        ControlFlow::Continue(())
    })
}
