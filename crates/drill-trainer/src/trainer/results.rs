//! What a profile's hands say over months.

use drill_play::lock;
use drill_review::Tendencies;
use drill_store::{HandFilter, OpponentFilter, Opponents, PlayerResults, ProfileName};

use super::Trainer;
use crate::Error;

impl Trainer {
    /// Reads the figures of a profile's hands into memory, which the first list or total would otherwise wait for.
    pub fn load_hands(&self, profile: &ProfileName) -> Result<(), Error> {
        Ok(self.reviews()?.load_hands(profile)?)
    }

    /// The big blinds of a profile's cash games, as a filter names them.
    pub fn stakes(&self, profile: &ProfileName) -> Result<Vec<String>, Error> {
        Ok(self
            .reviews()?
            .hand_list(&HandFilter { profile: profile.clone(), ..HandFilter::default() })?
            .stakes)
    }

    /// What the hands that fit a filter have won, and the tournaments too.
    pub fn results(&self, filter: &HandFilter) -> Result<PlayerResults, Error> {
        Ok(self.reviews()?.results(filter)?)
    }

    /// The profile's statistics, beside the solver's in the same spots. The filter's pot and mistakes do not apply.
    pub fn tendencies(&self, filter: &HandFilter) -> Result<Tendencies, Error> {
        Ok(self.reviews()?.tendencies(filter)?)
    }

    pub fn opponents(&self, filter: &OpponentFilter) -> Result<Opponents, Error> {
        Ok(lock(&self.store).opponents(filter)?)
    }

    /// Deletes a tournament's summary. Its hands stay.
    pub fn delete_summary(&self, profile: &ProfileName, site: &str, number: &str) -> Result<(), Error> {
        Ok(lock(&self.store).delete_summary(profile, site, number)?)
    }
}
