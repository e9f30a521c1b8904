//! Ranges that are painted from memory.

use drill_core::RangeSheet;
use drill_play::lock;
use drill_preflop::{Difference, compare_painting};
use drill_store::{PaintedRange, ProfileName, Time};

use super::Trainer;
use crate::Error;

const MOST_LISTED: u32 = 50;

impl Trainer {
    /// Compares a painting with its range, and stores it for any profile that is given.
    pub fn check_painting(
        &self,
        profile: Option<&ProfileName>,
        sheet: &RangeSheet,
        painted: &[usize],
        now: Time,
    ) -> Result<Difference, Error> {
        let difference = compare_painting(sheet, painted).map_err(Error::invalid)?;
        if let Some(profile) = profile {
            lock(&self.store)
                .add_painting(profile, &PaintedRange::new(sheet, painted, difference.clone(), now))?;
        }
        Ok(difference)
    }

    /// A profile's last fifty paintings, the latest first.
    pub fn paintings(&self, profile: &ProfileName) -> Result<Vec<PaintedRange>, Error> {
        Ok(lock(&self.store).paintings(profile, MOST_LISTED)?)
    }
}
