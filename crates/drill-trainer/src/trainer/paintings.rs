//! Ranges that are painted from memory.

use drill_preflop::{Difference, RangeSheet};

use super::Trainer;
use crate::{Error, PaintedRange, ProfileName, Time, lock};

const MOST_LISTED: u32 = 50;

impl Trainer {
    /// Compares a painting with its range, and stores it for any profile that is given.
    ///
    /// # Errors
    /// When the painting or the sheet is not whole, or it could not be saved.
    pub fn check_painting(
        &self,
        profile: Option<&ProfileName>,
        sheet: &RangeSheet,
        painted: &[usize],
        now: Time,
    ) -> Result<Difference, Error> {
        let difference = sheet.compare(painted).map_err(Error::invalid)?;
        if let Some(profile) = profile {
            lock(&self.store)
                .add_painting(profile, &PaintedRange::new(sheet, painted, difference.clone(), now))?;
        }
        Ok(difference)
    }

    /// A profile's last fifty paintings, the latest first.
    ///
    /// # Errors
    /// When progress cannot be read.
    pub fn paintings(&self, profile: &ProfileName) -> Result<Vec<PaintedRange>, Error> {
        lock(&self.store).paintings(profile, MOST_LISTED)
    }
}
