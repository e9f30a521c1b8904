//! Names that people choose.

use unicode_normalization::UnicodeNormalization;

use crate::Error;

const MOST_LETTERS: usize = 40;

/// What every spelling of a name shares.
pub fn name_key(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Any printable text, without the spaces round it. `kind` says what is being named, for the error.
pub fn checked_name(kind: &str, text: &str) -> Result<String, Error> {
    let name = text.trim_start_matches('\u{feff}').trim();
    // Composing shortens most names, but lengthens a few.
    let letters = name.chars().count().min(name.nfc().count());
    if (1..=MOST_LETTERS).contains(&letters) && !name.contains(char::is_control) {
        return Ok(name.to_owned());
    }
    Err(Error::Invalid(format!("a {kind} name is 1 to {MOST_LETTERS} printable characters")))
}
