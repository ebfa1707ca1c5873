//! Doing one job for many items, on several threads.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::Result;

/// How many threads can run at once on this computer.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The result of `work` for each of `items`, in their order. An item is taken only when one of the
/// `threads` is free for it, and none is taken after an error.
pub fn in_parallel<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let waiting = Mutex::new(items.enumerate());
    let has_failed = AtomicBool::new(false);
    let done = Mutex::new(BTreeMap::new());
    let do_one = || {
        if has_failed.load(Ordering::Relaxed) {
            return None;
        }
        let (index, item) = waiting.lock().ok()?.next()?;
        let result = work(item);
        has_failed.fetch_or(result.is_err(), Ordering::Relaxed);
        done.lock().ok()?.insert(index, result);
        Some(())
    };
    on_threads(threads, &|| while do_one().is_some() {});
    // A thread that panics ends the program before this, so the lock is never poisoned.
    done.into_inner().unwrap_or_default().into_values().collect()
}

/// Calls `work` on each of that many threads. It is not generic, so it is compiled only once.
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work);
        }
        work();
    });
}
