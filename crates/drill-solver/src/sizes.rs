//! The bet and raise sizes that a tree offers.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use drill_core::same_name;

const MOST_SIZES: usize = 8;

/// Why some text is not a list of sizes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A bet size is unreadable or absurd.
    #[error("{0:?} is not a bet size: give a percentage of the pot from 1 to 1000, allin or none")]
    Bet(String),
    /// A raise size is unreadable or absurd.
    #[error("{0:?} is not a raise size: give a multiple of the bet from 2x to 100x, allin or none")]
    Raise(String),
    /// The list is too long.
    #[error("at most {MOST_SIZES} sizes can be offered at once")]
    TooMany,
}

/// Numbers in rising order, where infinity is all-in.
fn parse(
    text: &str,
    unit: char,
    allowed: RangeInclusive<f64>,
    fault: fn(String) -> SizeError,
) -> Result<Vec<f64>, SizeError> {
    if same_name(text, "none") {
        return Ok(Vec::new());
    }
    let size = |word: &str| {
        let number = word.trim().to_lowercase().trim_end_matches(unit).trim().parse().ok();
        let size = if same_name(word, "allin") {
            Some(f64::INFINITY)
        } else {
            number.filter(|it| allowed.contains(it))
        };
        size.ok_or_else(|| fault(word.trim().chars().take(20).collect()))
    };
    let mut sizes = text.trim().trim_end_matches(',').split(',').map(size).collect::<Result<Vec<_>, _>>()?;
    sizes.sort_by(f64::total_cmp);
    sizes.dedup();
    if sizes.len() > MOST_SIZES { Err(SizeError::TooMany) } else { Ok(sizes) }
}

fn print(sizes: &[f64], unit: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let words: Vec<_> = sizes
        .iter()
        .map(|size| if size.is_finite() { format!("{size}{unit}") } else { "allin".into() })
        .collect();
    f.write_str(&if words.is_empty() { "none".into() } else { words.join(",") })
}

/// Rounds half up, keeps within the bounds, and merges equal amounts.
fn in_chips(amounts: impl Iterator<Item = f64>, least: u32, most: u32) -> Vec<u32> {
    let mut chips: Vec<_> = amounts.map(|amount| ((amount + 0.5) as u32).max(least).min(most)).collect();
    chips.dedup();
    chips
}

/// Percentages of the pot, written `33,75,allin` or `none`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BetSizes(Vec<f64>);

impl BetSizes {
    pub(crate) fn amounts(&self, pot: u32, behind: u32) -> Vec<u32> {
        in_chips(self.0.iter().map(|percent| f64::from(pot) * percent / 100.0), 1, behind)
    }
}

/// Multiples of the bet faced, written `2.5x,allin` or `none`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RaiseSizes(Vec<f64>);

impl RaiseSizes {
    pub(crate) fn amounts(&self, faced: u32, most: u32) -> Vec<u32> {
        in_chips(self.0.iter().map(|multiple| f64::from(faced) * multiple), faced, most)
    }
}

impl FromStr for BetSizes {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        parse(text, '%', 1.0..=1000.0, SizeError::Bet).map(Self)
    }
}

impl FromStr for RaiseSizes {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        parse(text, 'x', 2.0..=100.0, SizeError::Raise).map(Self)
    }
}

impl fmt::Display for BetSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print(&self.0, "", f)
    }
}

impl fmt::Display for RaiseSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print(&self.0, "x", f)
    }
}

drill_core::serde_as_text!(BetSizes);
drill_core::serde_as_text!(RaiseSizes);
