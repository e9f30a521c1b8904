//! A profile's own hands.

use std::fs::File;
use std::io::Write;

use drill_review::Leaks;

use super::Trainer;
use crate::hands::{import, read_stored, review};
use crate::store::NewHand;
use crate::{Error, FinishedHand, HandFilter, HandId, HandList, ImportedHands, ProfileName, Replay};
use crate::{ReviewedDecision, Stop, Time, lock};

impl Trainer {
    fn start_reviews(&self, profile: &ProfileName) -> Result<(), Error> {
        self.reviews_ahead.start(profile, &self.dealers()?.reviewer);
        Ok(())
    }

    /// Stores the hands of a history or a zip that the profile lacks, and starts to review them in the background.
    /// `name` stands for the file in refusals. With no `hero`, each hand is that of the history's owner.
    ///
    /// # Errors
    /// When hands cannot be saved. Those before them stay, each whole.
    pub fn import_hands(
        &self,
        profile: &ProfileName,
        name: &str,
        file: File,
        hero: Option<&str>,
        now: Time,
    ) -> Result<ImportedHands, Error> {
        let imported = import(name, file, hero, |hands| lock(&self.store).add_hands(profile, hands, now))?;
        self.start_reviews(profile)?;
        Ok(imported)
    }

    /// Stores a hand that was played here, unless the profile has it, and starts to review it.
    ///
    /// # Errors
    /// When it cannot be saved.
    pub fn keep_hand(&self, profile: &ProfileName, hand: &FinishedHand, now: Time) -> Result<(), Error> {
        let hand = NewHand::new(read_stored(&hand.phh)?, hand.source);
        lock(&self.store).add_hands(profile, &[hand], now)?;
        self.start_reviews(profile)
    }

    /// A page of hands. Any of the profile's that have no review yet get one in the background.
    ///
    /// # Errors
    /// When the database cannot be read.
    pub fn hands(&self, filter: &HandFilter) -> Result<HandList, Error> {
        let snapshot = lock(&self.store).snapshot()?;
        let list = snapshot.hand_list(filter)?;
        if list.reviewed < list.stored {
            self.start_reviews(&filter.profile)?;
        }
        Ok(list)
    }

    /// The leaks of the reviewed hands that fit a filter.
    ///
    /// # Errors
    /// When the database cannot be read.
    pub fn hand_leaks(&self, filter: &HandFilter) -> Result<Leaks, Error> {
        let snapshot = lock(&self.store).snapshot()?;
        snapshot.hand_leaks(filter)
    }

    /// Writes the hands that fit a filter as a `.phhs` file, which [`Trainer::import_hands`] reads back.
    ///
    /// # Errors
    /// When the database cannot be read, or `out` cannot be written.
    pub fn export_hands(&self, filter: &HandFilter, mut out: impl Write) -> Result<(), Error> {
        let snapshot = lock(&self.store).snapshot()?;
        snapshot.write_hands(filter, &mut out)
    }

    /// Deletes the hands that fit a filter, and their drills. Answers to those drills stay in the record.
    ///
    /// # Errors
    /// When not exactly `count` hands fit, or the database cannot be written. None is then deleted.
    pub fn delete_hands(&self, filter: &HandFilter, count: u32) -> Result<(), Error> {
        lock(&self.store).delete_hands(filter, count)
    }

    /// A hand to step through.
    ///
    /// # Errors
    /// When it is not stored.
    pub fn replay(&self, id: HandId) -> Result<Replay, Error> {
        let store = lock(&self.store);
        Ok(Replay::new(store.hand_entry(id)?, &store.hand(id)?))
    }

    /// Each of hero's decisions in a hand, by the charts now in use. The hand's score and drills follow them.
    /// It may cost solves of some seconds, during which other calls go on.
    ///
    /// # Errors
    /// When the hand is not stored, the solver is busy, or `stop` is set.
    pub fn review_hand(&self, id: HandId, stop: Stop) -> Result<Vec<ReviewedDecision>, Error> {
        let hand = lock(&self.store).hand(id)?;
        let reviewer = self.dealers()?.reviewer.stopped_by(stop);
        let (decisions, review) = self.solving.solve(|| Ok(review(&reviewer, id, &hand)?))?;
        lock(&self.store).save_reviews(&[review])?;
        Ok(decisions)
    }
}
