//! Amounts of chips, and how they and shares of them read.

use std::fmt::{self, Write};

/// An amount of money, in the smallest unit of the table.
pub type Chips = u64;

/// Displays chips as `7.5 BB`, to at most two decimals.
///
/// ```
/// assert_eq!(drill_core::BigBlinds::new(750_u32, 100).to_string(), "7.5 BB");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BigBlinds {
    hundredths: u64,
}

impl BigBlinds {
    /// These chips at a table with this big blind. A big blind of zero counts as one chip.
    #[inline]
    pub fn new<Whole: Into<Chips>>(chips: Whole, big_blind: Whole) -> Self {
        let big_blind = big_blind.into().max(1);
        Self { hundredths: chips.into().saturating_mul(100).saturating_add(big_blind / 2) / big_blind }
    }

    pub(crate) fn value(self) -> f64 {
        self.hundredths as f64 / 100.0
    }

    fn write(self, f: &mut impl Write) -> fmt::Result {
        let digit = |value: u64| char::from(b'0' + (value % 10) as u8);
        write!(f, "{}", self.hundredths / 100)?;
        if !self.hundredths.is_multiple_of(100) {
            f.write_char('.')?;
            f.write_char(digit(self.hundredths / 10))?;
        }
        if !self.hundredths.is_multiple_of(10) {
            f.write_char(digit(self.hundredths))?;
        }
        f.write_str(" BB")
    }
}

impl fmt::Display for BigBlinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_none() {
            return self.write(f);
        }
        let mut text = String::new();
        self.write(&mut text)?;
        f.pad(&text)
    }
}

/// Displays a share from 0 to 1 in whole percent. Only 0 displays as `0%`, and only 1 as `100%`.
///
/// ```
/// use drill_core::Percent;
///
/// assert_eq!(Percent(0.254).to_string(), "25%");
/// assert_eq!(Percent(0.001).to_string(), "under 1%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Percent(pub f32);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 * 100.0).round() as u32 {
            0 if self.0 > 0.0 => f.write_str("under 1%"),
            100 if self.0 < 1.0 => f.write_str("over 99%"),
            percent => write!(f, "{percent}%"),
        }
    }
}

#[test]
fn big_blinds_are_the_number_that_they_display() {
    assert_eq!(BigBlinds::new(15_u32, 2).value(), 7.5);
}
