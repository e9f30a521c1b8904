//! Where solves run: few at once, and behind the requests that need none.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use thread_priority::ThreadPriority;

use crate::Error;

/// Solves of one kind that callers may wait on at once.
const MOST_SOLVES: usize = 2;

/// Set it from another thread, and the solve that was given it ends with [`Error::Stopped`].
pub type Stop = Arc<AtomicBool>;

/// How often a request that waits for its turn looks whether it is still wanted.
const WAIT: Duration = Duration::from_millis(100);
/// On `thread_priority`'s scale. macOS takes only 15 to 47 and gives an ordinary thread 31, which elsewhere has about 50.
const AWAITED_PRIORITY: u8 = 20;

/// A lock's data stays usable after a panic elsewhere, since each holder leaves it whole.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy)]
pub enum Urgency {
    Background,
    Awaited,
}

/// Runs `work` in a rayon pool of its own, so that no solve waits behind another's tasks.
pub fn on_every_core<T: Send>(urgency: Urgency, work: impl FnOnce() -> T + Send) -> Result<T, Error> {
    let priority = match urgency {
        Urgency::Background => ThreadPriority::Min,
        Urgency::Awaited => {
            ThreadPriority::Crossplatform(AWAITED_PRIORITY.try_into().expect("it is under 100"))
        }
    };
    // Where the system refuses the priority, the solve only gets a larger share.
    let pool = rayon::ThreadPoolBuilder::new().start_handler(move |_| _ = priority.set_for_current());
    Ok(pool.build().map_err(|_| Error::Busy)?.install(work))
}

#[derive(Default)]
struct Turns {
    /// The solves under way, the oldest first, each with whether a newer request has stopped it.
    running: Vec<(Stop, bool)>,
    /// How many requests have had to wait. Only the last of them goes on waiting.
    waiters: u64,
}

/// Bounds the solves that callers are waiting on. Where there is no room, the newest request takes the oldest's place.
pub struct Permits {
    turns: Mutex<Turns>,
    changed: Condvar,
    most: usize,
}

impl Default for Permits {
    fn default() -> Self {
        Self::at_most(MOST_SOLVES)
    }
}

pub struct Permit<'a> {
    permits: &'a Permits,
    stop: Stop,
}

impl Permit<'_> {
    fn is_replaced(&self) -> bool {
        let turns = lock(&self.permits.turns);
        turns.running.iter().any(|(stop, is_replaced)| *is_replaced && Arc::ptr_eq(stop, &self.stop))
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let running = &mut lock(&self.permits.turns).running;
        if let Some(own) = running.iter().position(|(stop, _)| Arc::ptr_eq(stop, &self.stop)) {
            running.remove(own);
        }
        self.permits.changed.notify_all();
    }
}

impl Permits {
    pub(crate) fn at_most(most: usize) -> Self {
        Self { turns: Mutex::default(), changed: Condvar::new(), most }
    }

    /// Waits for room. A newer request sets `stop`, which work that cannot be stopped is free to ignore.
    pub fn take(&self, stop: &Stop) -> Result<Permit<'_>, Error> {
        let mut turns = lock(&self.turns);
        if turns.running.len() >= self.most {
            turns.waiters += 1;
            if turns.running.iter().all(|(stop, _)| !stop.load(Ordering::Relaxed)) {
                let (oldest, is_replaced) = &mut turns.running[0];
                oldest.store(true, Ordering::Relaxed);
                *is_replaced = true;
            }
        }
        let place = turns.waiters;
        while turns.running.len() >= self.most {
            turns = self.changed.wait_timeout(turns, WAIT).unwrap_or_else(PoisonError::into_inner).0;
            if turns.waiters != place {
                return Err(Error::Busy);
            }
            if stop.load(Ordering::Relaxed) {
                return Err(Error::Stopped);
            }
        }
        turns.running.push((Arc::clone(stop), false));
        Ok(Permit { permits: self, stop: Arc::clone(stop) })
    }

    /// Runs `work` once there is room.
    pub fn solve<T: Send>(
        &self,
        stop: &Stop,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let permit = self.take(stop)?;
        match on_every_core(Urgency::Awaited, work)? {
            Err(Error::Stopped) if permit.is_replaced() => Err(Error::Busy),
            outcome => outcome,
        }
    }
}
