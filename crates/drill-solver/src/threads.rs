//! Where the work runs.

use rayon::prelude::*;

use crate::Error;
use crate::limits::MOST_THREADS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threads {
    /// The threads of rayon's current pool.
    Shared,
    /// A pool of this many. With 1 the work stays on the caller's thread.
    Own(usize),
}

impl Threads {
    pub(crate) fn check(self) -> Result<(), Error> {
        match self {
            Self::Own(count) if !(1..=MOST_THREADS).contains(&count) => Err(Error::Threads(count)),
            _ => Ok(()),
        }
    }

    pub(crate) fn count(self) -> usize {
        match self {
            Self::Shared => rayon::current_num_threads(),
            Self::Own(count) => count,
        }
    }

    pub(crate) fn is_parallel(self) -> bool {
        self != Self::Own(1)
    }

    /// Running inside the pool spares a hand-over between threads on every pass.
    pub(crate) fn run<T: Send>(self, work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
        match self {
            Self::Shared => rayon::scope(|_| work()),
            Self::Own(1) => work(),
            Self::Own(count) => {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build();
                pool.map_err(|_| Error::Threads(count))?.install(work)
            }
        }
    }
}

pub(crate) fn map_in_order<T: Sync, R: Send>(
    items: &[T],
    parallel: bool,
    map: impl Fn(&T) -> R + Send + Sync,
) -> Vec<R> {
    if parallel {
        items.par_iter().with_max_len(1).map(map).collect()
    } else {
        items.iter().map(map).collect()
    }
}
