//! Whose progress a trainer keeps.

use drill_play::lock;
use drill_store::ProfileName;

use super::Trainer;
use crate::Error;

impl Trainer {
    /// The names of the profiles. One starts when it is created, or with its first answer.
    pub fn profiles(&self) -> Result<Vec<String>, Error> {
        Ok(lock(&self.store).profiles()?)
    }

    pub fn check_profile(&self, name: &ProfileName) -> Result<(), Error> {
        Ok(lock(&self.store).check_profile(name)?)
    }

    /// What a profile is called now, if it has been renamed or merged and its name has not been taken since. Answers,
    /// hands and paintings that are saved under the old name go to it.
    pub fn current_name(&self, name: &ProfileName) -> Result<ProfileName, Error> {
        Ok(lock(&self.store).current_name(name)?)
    }

    pub fn create_profile(&self, name: &ProfileName) -> Result<(), Error> {
        Ok(lock(&self.store).create_profile(name)?)
    }

    /// Gives a profile another name, or another spelling of its own.
    pub fn rename_profile(&self, from: &ProfileName, to: &ProfileName) -> Result<(), Error> {
        let mut store = lock(&self.store);
        store.rename_profile(from, to)?;
        self.hand_over_open_drills(from, to);
        Ok(())
    }

    /// Moves every answer and hand of `from` to `into`, whose schedule is worked out again in time order, and removes `from`.
    pub fn merge_profiles(&self, from: &ProfileName, into: &ProfileName) -> Result<(), Error> {
        let mut store = lock(&self.store);
        store.merge_profiles(from, into)?;
        self.hand_over_open_drills(from, into);
        Ok(())
    }

    /// Removes a profile, its answers, its hands and its open drills for good.
    pub fn delete_profile(&self, name: &ProfileName) -> Result<(), Error> {
        let mut store = lock(&self.store);
        store.delete_profile(name)?;
        lock(&self.open).retain(|open| open.profile.key() != name.key());
        Ok(())
    }

    /// Otherwise an answer to one of them could go to a new profile of the old name.
    fn hand_over_open_drills(&self, from: &ProfileName, to: &ProfileName) {
        for open in lock(&self.open).iter_mut().filter(|open| open.profile.key() == from.key()) {
            open.profile = to.clone();
        }
    }
}
