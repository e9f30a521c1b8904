//! The solver at the practice table, as the coach and as the opponent.

use drill_review::{Exploit, Reviewer};

use super::Trainer;
use crate::{Consultation, Duel, DuelConfig, Error, ReviewedDecision, Stop};

const NO_TURN: &str = "the solver advises only on your turn, before the flop or in a heads-up pot";

impl Trainer {
    fn consult<T: Send>(
        &self,
        stop: Stop,
        work: impl FnOnce(&Reviewer) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let reviewer = self.dealers()?.judge.reviewer.stopped_by(stop.clone());
        self.solving.solve(&stop, || work(&reviewer))
    }

    /// The options of the learner's turn. The verdict takes the best of them as played.
    ///
    /// # Errors
    /// When the state has no `has_solver_advice`, the solver is busy, or `stop` is set.
    pub fn solver_advice(&self, table: &Consultation, stop: Stop) -> Result<ReviewedDecision, Error> {
        let turn = table.turn.as_ref().ok_or_else(|| Error::invalid(NO_TURN))?;
        self.consult(stop, |reviewer| Ok(ReviewedDecision::new(turn, reviewer.advice(turn)?)))
    }

    /// What the read on the opponent changes at the learner's turn. `None` where the game is too large to solve.
    ///
    /// # Errors
    /// When the state has no `has_exploit`, the solver is busy, or `stop` is set.
    pub fn exploit(&self, table: &Consultation, stop: Stop) -> Result<Option<Exploit>, Error> {
        let turn = table.turn.as_ref().ok_or_else(|| Error::invalid(NO_TURN))?;
        let leanings =
            table.leanings.ok_or_else(|| Error::invalid("there is no confident read on this opponent"))?;
        self.consult(stop, |reviewer| Ok(reviewer.exploit(turn, &leanings)?))
    }

    /// A verdict for each of the state's `solver_reviews`.
    ///
    /// # Errors
    /// When the solver is busy, or `stop` is set.
    pub fn solver_reviews(&self, table: &Consultation, stop: Stop) -> Result<Vec<ReviewedDecision>, Error> {
        let judged = self.consult(stop, |reviewer| {
            table
                .played
                .iter()
                .map(|played| Ok(ReviewedDecision::new(played, reviewer.lesson(played)?)))
                .collect()
        })?;
        Ok(ReviewedDecision::with_drills(judged, table.finished.as_ref()))
    }

    /// Deals the first hand against the solver, from the charts in use.
    ///
    /// # Errors
    /// When no matchup suits the configuration.
    pub fn duel(&self, config: DuelConfig, seed: u64) -> Result<Duel, Error> {
        Duel::new(config, self.chart_book()?, seed)
    }

    /// Does what a duel that `is_waiting` waits for: it judges the learner's last decision, or has an opponent act.
    /// On the learner's turn it only solves the street, so that the verdict is ready sooner.
    ///
    /// # Errors
    /// When the solver is busy, or `stop` is set. The duel is then as it was.
    pub fn advance(&self, duel: &mut Duel, stop: Stop) -> Result<(), Error> {
        *duel = self.consult(stop, |reviewer| duel.clone().advanced(reviewer))?;
        Ok(())
    }
}
