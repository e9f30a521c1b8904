//! The preflop solves that the explorer and its drills share.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::Ordering;

use drill_play::{Permits, Stop, lock};
use drill_preflop::{PreflopError, PreflopPlace, PreflopProgress, PreflopSolver, Reached, TypedGame};

use crate::Error;

pub(crate) struct PreflopSolves {
    solver: PreflopSolver,
    permits: Permits,
    /// By the callers' tickets.
    under_way: Mutex<HashMap<String, PreflopProgress>>,
}

impl PreflopSolves {
    pub(crate) fn new(cache: &Path, most_bytes: u64) -> Self {
        let solver = PreflopSolver::default().with_cache(cache, most_bytes);
        Self { solver, permits: Permits::default(), under_way: Mutex::default() }
    }

    pub(crate) fn progress(&self, ticket: &str) -> Option<PreflopProgress> {
        lock(&self.under_way).get(ticket).copied()
    }

    pub(crate) fn reach(
        &self,
        place: &PreflopPlace,
        ticket: &str,
        stop: &Stop,
    ) -> Result<(TypedGame, Reached), Error> {
        let typed = place.game.read().map_err(Error::invalid)?;
        let line = typed.line(&place.line).map_err(Error::invalid)?;
        let watch = |progress| {
            lock(&self.under_way).insert(ticket.to_owned(), progress);
            if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let outcome = self.permits.solve(stop, || match self.solver.follow(&typed.game, &line, watch) {
            Err(PreflopError::Cancelled) => Err(drill_play::Error::Stopped),
            outcome => Ok(outcome),
        });
        lock(&self.under_way).remove(ticket);
        Ok((typed, outcome?.map_err(Error::invalid)?))
    }
}
