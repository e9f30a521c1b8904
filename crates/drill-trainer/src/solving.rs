//! Where solves run: few at once, and behind the requests that need none.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use thread_priority::ThreadPriority;

use crate::Error;

/// Solves of one kind that callers may wait on at once.
const MOST_SOLVES: usize = 2;

/// Set it from another thread, and the solve that was given it ends with [`Error::Stopped`].
pub type Stop = Arc<AtomicBool>;

/// On `thread_priority`'s scale from 0 to 99, where an ordinary thread has about 50.
#[derive(Clone, Copy)]
pub(crate) enum Urgency {
    Background = 0,
    Awaited = 20,
}

/// Runs `work` in a rayon pool of its own, so that no solve waits behind another's tasks.
pub(crate) fn on_every_core<T: Send>(urgency: Urgency, work: impl FnOnce() -> T + Send) -> Result<T, Error> {
    let priority = ThreadPriority::Crossplatform((urgency as u8).try_into().expect("it is under 100"));
    // Where the system refuses the priority, the solve only gets a larger share.
    let pool = rayon::ThreadPoolBuilder::new().start_handler(move |_| _ = priority.set_for_current());
    Ok(pool.build().map_err(|_| Error::Busy)?.install(work))
}

/// Counts the solves that callers are waiting on.
pub(crate) struct Permits {
    taken: AtomicUsize,
    most: usize,
}

impl Default for Permits {
    fn default() -> Self {
        Self::at_most(MOST_SOLVES)
    }
}

pub(crate) struct Permit<'a>(&'a AtomicUsize);

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Permits {
    pub(crate) fn at_most(most: usize) -> Self {
        Self { taken: AtomicUsize::new(0), most }
    }

    pub(crate) fn take(&self) -> Result<Permit<'_>, Error> {
        let others = self.taken.fetch_add(1, Ordering::Relaxed);
        let permit = Permit(&self.taken);
        if others < self.most { Ok(permit) } else { Err(Error::Busy) }
    }

    pub(crate) fn solve<T: Send>(&self, work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
        let _permit = self.take()?;
        on_every_core(Urgency::Awaited, work)?
    }
}
