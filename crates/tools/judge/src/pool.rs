//! Working on every core.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

/// Our solutions and the bundler's parser run on these threads, and both recurse deeply.
const STACK_BYTES: usize = 256 << 20;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on so many `threads` at once, and waits for all of them.
pub fn run(threads: usize, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work);
        let workers = (0..threads).map(start).collect::<Result<Vec<_>, _>>()?;
        workers.into_iter().try_for_each(|worker| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}

/// What `work` makes of each of `items`, in their order. After an error, no more are begun.
pub fn map<T: Sync, U: Send + Sync>(
    items: &[T],
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let (next, slots) = (AtomicUsize::new(0), items.iter().map(|item| (item, OnceLock::new())));
    let slots: Vec<_> = slots.collect();
    run(cores(), || {
        while let Some((item, slot)) = slots.get(next.fetch_add(1, Ordering::Relaxed)) {
            let made = work(item).inspect_err(|_| next.store(items.len(), Ordering::Relaxed))?;
            slot.get_or_init(|| made);
        }
        Ok(())
    })?;
    Ok(slots.into_iter().filter_map(|(_, slot)| slot.into_inner()).collect())
}
