//! Decimal amounts as whole chips.

use std::fmt;

use drill_table::{Chips, MOST_CHIPS};
use serde::{Serialize, Serializer};

pub(crate) const CENT_DECIMALS: u32 = 2;
const MOST_DECIMALS: u32 = 8;
/// The share of an amount by which floating-point arithmetic may have moved it.
const ROUNDING_ERROR: f64 = 1e-14;

fn chips_in_a_unit(decimals: u32) -> Chips {
    10_u64.pow(decimals)
}

/// An amount in a file's own unit. It displays and serialises as a plain number, such as `10.25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub(crate) chips: Chips,
    pub(crate) decimals: u32,
    pub(crate) is_negative: bool,
}

impl Amount {
    fn unit(self) -> Chips {
        chips_in_a_unit(self.decimals)
    }
}

impl From<Amount> for f64 {
    fn from(amount: Amount) -> Self {
        let sign = if amount.is_negative { -1.0 } else { 1.0 };
        sign * amount.chips as Self / amount.unit() as Self
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative { "-" } else { "" };
        match (self.chips / self.unit(), self.chips % self.unit()) {
            (whole, 0) => f.pad_integral(!self.is_negative, "", &whole.to_string()),
            (whole, part) => f.pad(&format!("{sign}{whole}.{part:0width$}", width = self.decimals as usize)),
        }
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.chips / self.unit(), self.chips % self.unit()) {
            (whole, 0) if self.is_negative => serializer.serialize_i64(-whole.cast_signed()),
            (whole, 0) => serializer.serialize_u64(whole),
            _ => serializer.serialize_f64((*self).into()),
        }
    }
}

/// The decimal places that make every amount whole: none, or at least two.
pub(crate) fn decimals(amounts: impl Iterator<Item = f64> + Clone) -> Result<u32, String> {
    if let Some(bad) = amounts.clone().find(|amount| !(0.0..=MOST_CHIPS as f64).contains(amount)) {
        return Err(format!("{bad} is not an amount from 0 to {MOST_CHIPS}"));
    }
    let is_whole = |places: &u32| {
        let mut scaled = amounts.clone().map(|amount| amount * chips_in_a_unit(*places) as f64);
        scaled.all(|amount| (amount - amount.round()).abs() <= amount * ROUNDING_ERROR)
    };
    [0].into_iter()
        .chain(CENT_DECIMALS..=MOST_DECIMALS)
        .find(is_whole)
        .ok_or_else(|| format!("an amount has over {MOST_DECIMALS} decimal places"))
}

pub(crate) fn chips(amount: f64, decimals: u32) -> Chips {
    (amount * chips_in_a_unit(decimals) as f64).round() as Chips
}
