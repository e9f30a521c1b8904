//! A profile's own hands.

use std::fs::File;
use std::io::Write;
use std::sync::{Mutex, MutexGuard};

use drill_play::{FinishedHand, ReviewedDecision, Stop, lock};
use drill_review::{Arrival, Leaks, MistakeKey};
use drill_store::{
    Destination, HandFilter, HandId, HandList, Import, ImportedHands, NewHand, NewSummary, ProfileName,
    Store, Time, read_prizes, read_stored,
};

use super::Trainer;
use crate::{Error, Practice, Replay};

/// Takes the store for one batch at a time.
struct ToProfile<'a> {
    store: &'a Mutex<Store>,
    profile: &'a ProfileName,
    /// Whether it has existed, and so must not be made again.
    is_known: bool,
}

impl ToProfile<'_> {
    fn store(&mut self) -> Result<MutexGuard<'_, Store>, drill_store::Error> {
        let store = lock(self.store);
        if std::mem::replace(&mut self.is_known, true) {
            store.check_profile(&store.current_name(self.profile)?)?;
        }
        Ok(store)
    }
}

impl Destination for ToProfile<'_> {
    fn add_hands(&mut self, hands: &[NewHand]) -> Result<Vec<Arrival>, drill_store::Error> {
        let profile = self.profile;
        self.store()?.add_hands(profile, hands)
    }

    fn add_summaries(&mut self, summaries: &[NewSummary]) -> Result<usize, drill_store::Error> {
        let profile = self.profile;
        self.store()?.add_summaries(profile, summaries)
    }
}

impl Trainer {
    /// The store, once it knows which reviews count.
    pub(super) fn reviews(&self) -> Result<MutexGuard<'_, Store>, Error> {
        self.dealers()?;
        Ok(lock(&self.store))
    }

    /// Has each of the profile's hands reviewed that has no review which counts.
    pub(super) fn start_reviews(&self, profile: &ProfileName) -> Result<(), Error> {
        let dealers = self.dealers()?;
        if !lock(&self.store).hands_to_review(profile, 1)?.is_empty() {
            self.reviews_ahead.start(profile, &dealers.supplies.judge);
        }
        Ok(())
    }

    /// Stores the hands and tournament summaries of a file or a zip that the profile lacks, and starts to review them in the background.
    /// `name` stands for the file in refusals. With no `hero`, each hand is that of the history's owner.
    ///
    /// A profile that `is_known` to have existed, as when the upload began, is never made again.
    /// On a failure, the hands before it stay, each whole.
    pub fn import_hands(
        &self,
        profile: &ProfileName,
        is_known: bool,
        name: &str,
        file: File,
        hero: Option<&str>,
        now: Time,
    ) -> Result<ImportedHands, Error> {
        let imported =
            self.store_hands(profile, is_known, Import { name, hero, only_finished: false, now }, file)?;
        self.start_reviews(&self.current_name(profile)?)?;
        Ok(imported)
    }

    /// The same, with no review started.
    pub fn store_hands(
        &self,
        profile: &ProfileName,
        is_known: bool,
        import: Import,
        file: File,
    ) -> Result<ImportedHands, Error> {
        let is_known = is_known || self.check_profile(profile).is_ok();
        Ok(import.read(file, &mut ToProfile { store: &self.store, profile, is_known })?)
    }

    /// A mistake can be drilled as soon as its verdict has been shown, before the background review gets to its hand.
    pub(super) fn review_the_hand_asked_for(
        &self,
        profile: &ProfileName,
        practice: &Practice,
    ) -> Result<(), Error> {
        let seed = practice.seed.or_else(|| MistakeKey::next_seed(practice.key.as_deref()?, false));
        let Some(mistake) = seed.filter(|_| practice.wants_only_own()).map(MistakeKey::of_seed) else {
            return Ok(());
        };
        let waiting = lock(&self.store).unreviewed_hand(profile, mistake)?;
        waiting.map_or(Ok(()), |id| self.review_hand(id, Stop::default()).map(drop))
    }

    /// Stores a hand that was played here, unless the profile has it, and starts to review it.
    pub fn keep_hand(&self, profile: &ProfileName, hand: &FinishedHand, now: Time) -> Result<(), Error> {
        let hand = NewHand { hand: read_stored(&hand.phh)?, source: hand.source.to_owned(), added: now };
        lock(&self.store).add_hands(profile, &[hand])?;
        self.start_reviews(&self.current_name(profile)?)
    }

    /// A page of hands. Any of the profile's that have no review yet get one in the background.
    pub fn hands(&self, filter: &HandFilter) -> Result<HandList, Error> {
        let list = self.reviews()?.hand_list(filter)?;
        self.start_reviews(&filter.profile)?;
        Ok(list)
    }

    /// The leaks of the reviewed hands that fit a filter.
    pub fn hand_leaks(&self, filter: &HandFilter) -> Result<Leaks, Error> {
        Ok(self.reviews()?.hand_leaks(filter)?)
    }

    /// Writes the hands that fit a filter as a `.phhs` file, which [`Trainer::import_hands`] reads back.
    pub fn export_hands(&self, filter: &HandFilter, mut out: impl Write) -> Result<(), Error> {
        let mut snapshot = self.reviews()?.snapshot()?;
        Ok(snapshot.write_hands(filter, &mut out)?)
    }

    /// Deletes the hands that fit a filter, and their drills. Answers to those drills stay in the record.
    /// Unless exactly `count` hands fit, none is deleted.
    pub fn delete_hands(&self, filter: &HandFilter, count: u32) -> Result<(), Error> {
        Ok(self.reviews()?.delete_hands(filter, count)?)
    }

    pub fn replay(&self, id: HandId) -> Result<Replay, Error> {
        let store = self.reviews()?;
        let stored = store.hand(id)?;
        Ok(Replay::new(store.hand_entry(id)?, &stored.read()?, stored.prizes))
    }

    /// Gives a tournament hand its [prizes](drill_review::GivenPrizes), or with `None` takes them away. With the entries
    /// they hold for the whole tournament, and otherwise for each hand of it whose table has the same chips. Those hands
    /// are reviewed again. It counts them.
    pub fn set_prizes(&self, profile: &ProfileName, id: HandId, prizes: Option<&str>) -> Result<u32, Error> {
        let prizes = prizes.map(str::trim).filter(|text| !text.is_empty());
        prizes.map(read_prizes).transpose()?;
        let hands = lock(&self.store).set_prizes(profile, id, prizes)?;
        self.start_reviews(profile)?;
        Ok(hands)
    }

    /// Each of hero's decisions in a hand, by the charts now in use. The hand's score and drills follow them.
    /// It may cost solves of some seconds, during which other calls go on.
    pub fn review_hand(&self, id: HandId, stop: Stop) -> Result<Vec<ReviewedDecision>, Error> {
        let hand = lock(&self.store).hand(id)?;
        let judge = self.dealers()?.supplies.judge.stopped_by(stop.clone());
        let work = judge.reviewing(&hand)?;
        let (decisions, review) = self.solving.solve(&stop, || Ok(work()?))?;
        lock(&self.store).save_reviews(&[review])?;
        Ok(decisions)
    }
}
