//! The name of a profile.

use std::fmt;
use std::str::FromStr;

use drill_play::{checked_name, name_key};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Error;

/// Whose progress. Names that differ only in letter case, or in how Unicode encodes an accent, are one profile.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct ProfileName(String);

impl ProfileName {
    /// What every spelling of the name shares.
    pub fn key(&self) -> String {
        name_key(&self.0)
    }
}

impl Default for ProfileName {
    fn default() -> Self {
        Self("default".to_owned())
    }
}

impl FromStr for ProfileName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        checked_name("profile", text).map(Self).map_err(Error::invalid)
    }
}

impl fmt::Display for ProfileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
