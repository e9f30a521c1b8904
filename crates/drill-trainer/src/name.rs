//! Names that people choose.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use unicode_normalization::UnicodeNormalization;

use crate::Error;

const MOST_LETTERS: usize = 40;

/// Any printable text, without the spaces round it.
pub(crate) fn checked(kind: &str, text: &str) -> Result<String, Error> {
    let name = text.trim_start_matches('\u{feff}').trim();
    // Composing shortens most names, but lengthens a few.
    let letters = name.chars().count().min(name.nfc().count());
    if (1..=MOST_LETTERS).contains(&letters) && !name.contains(char::is_control) {
        return Ok(name.to_owned());
    }
    Err(Error::Invalid(format!("a {kind} name is 1 to {MOST_LETTERS} printable characters")))
}

/// What every spelling of a profile's name shares.
pub(crate) fn profile_key(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Whose progress. Names that differ only in letter case, or in how Unicode encodes an accent, are one profile.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct ProfileName(String);

impl ProfileName {
    pub(crate) fn key(&self) -> String {
        profile_key(&self.0)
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
        checked("profile", text).map(Self)
    }
}

impl fmt::Display for ProfileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
