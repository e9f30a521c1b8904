//! The preflop explorer.

use drill_play::Stop;
use drill_preflop::{PreflopPlace, PreflopProgress, PreflopView};

use super::Trainer;
use crate::Error;

impl Trainer {
    /// A place in a preflop game. It solves whatever is not a preset or among the kept solves, while other calls go on.
    /// Meanwhile [`Trainer::preflop_progress`] answers for the `ticket`, which the caller makes up.
    pub fn preflop(&self, place: &PreflopPlace, ticket: &str, stop: Stop) -> Result<PreflopView, Error> {
        let (typed, reached) = self.preflop.reach(place, ticket, &stop)?;
        Ok(reached.view(&typed))
    }

    /// How far the solve for this ticket has come, where one is under way.
    pub fn preflop_progress(&self, ticket: &str) -> Option<PreflopProgress> {
        self.preflop.progress(ticket)
    }
}
