//! The bet and raise sizes that a tree offers.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use drill_core::{read_number, same_name};
use serde_with::{DeserializeFromStr, SerializeDisplay};

const MOST_SIZES: usize = 8;
const PERCENTS: RangeInclusive<f64> = 1.0..=1000.0;
const MOST_MULTIPLE: f64 = 100.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    #[error(
        "{0:?} is not a bet size: give a percentage of the pot from 1 to 1000, chips such as 40c, allin or none"
    )]
    Bet(String),
    #[error(
        "{0:?} is not a raise size: give a multiple of the bet above 1x and up to 100x, a share of the pot \
         from 1% to 1000%, chips such as 120c, allin or none"
    )]
    Raise(String),
    #[error("{0:?} may be one size or two: write a decimal with a point, or put a space after the comma")]
    Ambiguous(String),
    #[error("at most {MOST_SIZES} sizes can be offered at once")]
    TooMany,
}

/// The size of a bet or raise. One that the rules or the stack do not allow becomes the nearest that they do.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[non_exhaustive]
pub enum Size {
    /// This percentage of the pot, written `75%`. A raise adds that much of the pot as it stands after a call.
    Pot(f64),
    /// A raise to this multiple of the bet faced, written `2.5x`.
    Multiple(f64),
    /// A bet of, or a raise to, this many chips, written `40c`.
    Chips(u32),
    /// The whole stack, written `allin`.
    AllIn,
}

impl Size {
    /// `without_unit` is what a number with no unit means.
    fn parse(word: &str, without_unit: fn(f64) -> Self) -> Option<Self> {
        if same_name(word, "allin") {
            return Some(Self::AllIn);
        }
        let word = word.to_lowercase();
        let digits = word.trim_end_matches(['%', 'x', 'c']).trim_end();
        let number = read_number(digits).ok();
        Some(match word.chars().last()? {
            '%' => Self::Pot(number?),
            'x' => Self::Multiple(number?),
            'c' => Self::Chips(digits.parse().ok()?),
            _ => without_unit(number?),
        })
    }

    fn is_sensible(self) -> bool {
        match self {
            Self::Pot(percent) => PERCENTS.contains(&percent),
            Self::Multiple(multiple) => multiple > 1.0 && multiple <= MOST_MULTIPLE,
            Self::Chips(chips) => chips > 0,
            Self::AllIn => true,
        }
    }

    pub(crate) fn order(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).expect("a sensible size is a number")
    }

    /// What the bet or raise comes to, rounded half up. `pot` counts a call of the bet faced.
    pub(crate) fn chips(self, pot: u32, faced: u32) -> u32 {
        let exact = match self {
            Self::Pot(percent) => f64::from(faced) + f64::from(pot) * percent / 100.0,
            Self::Multiple(multiple) => f64::from(faced) * multiple,
            Self::Chips(chips) => return chips,
            Self::AllIn => return u32::MAX,
        };
        (exact + 0.5) as u32
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pot(percent) => write!(f, "{percent}%"),
            Self::Multiple(multiple) => write!(f, "{multiple}x"),
            Self::Chips(chips) => write!(f, "{chips}c"),
            Self::AllIn => f.write_str("allin"),
        }
    }
}

/// Such as `2/3`, with one digit on each side.
fn fraction_of_the_pot(word: &str) -> Option<Size> {
    let digit = |byte: u8| char::from(byte).to_digit(10).map(f64::from);
    let &[above, b'/', below] = word.as_bytes() else { return None };
    Some(Size::Pot(100.0 * digit(above)? / digit(below)?))
}

#[derive(Clone, Copy, PartialEq)]
enum SizeList {
    Bets,
    Raises,
}

impl SizeList {
    fn allows(self, size: Size) -> bool {
        size.is_sensible() && (self == Self::Raises || !matches!(size, Size::Multiple(_)))
    }

    fn error(self, size: String) -> SizeError {
        if self == Self::Bets { SizeError::Bet(size) } else { SizeError::Raise(size) }
    }

    fn read(self, word: &str) -> Option<Size> {
        match self {
            Self::Bets => fraction_of_the_pot(word).or_else(|| Size::parse(word, Size::Pot)),
            Self::Raises => Size::parse(word, Size::Multiple),
        }
    }

    /// Whether the word after a whole number and a comma may be that number's decimals, as in `2,5x`.
    fn may_be_decimals(self, whole: u16, word: &str) -> bool {
        match (self, word.strip_suffix(['x', 'X'])) {
            (Self::Bets, _) => match word.trim_end_matches('%').as_bytes() {
                &[digit @ b'1'..=b'9'] => u16::from(digit - b'0') < whole,
                _ => false,
            },
            (Self::Raises, Some(digits)) => digits.parse::<u8>().is_ok(),
            (Self::Raises, None) => ["5", "25", "75"].contains(&word),
        }
    }

    /// In order, with no repeats.
    fn list(self, mut sizes: Vec<Size>) -> Result<Vec<Size>, SizeError> {
        if let Some(absurd) = sizes.iter().find(|&&size| !self.allows(size)) {
            return Err(self.error(absurd.to_string()));
        }
        sizes.sort_by(Size::order);
        sizes.dedup();
        if sizes.len() > MOST_SIZES { Err(SizeError::TooMany) } else { Ok(sizes) }
    }

    fn parse(self, text: &str) -> Result<Vec<Size>, SizeError> {
        const LONGEST_QUOTE: usize = 20;
        if same_name(text, "none") {
            return Ok(Vec::new());
        }
        let size = |word: &str| {
            let size = self.read(word).filter(|&size| self.allows(size));
            size.ok_or_else(|| self.error(word.chars().take(LONGEST_QUOTE).collect()))
        };
        let words: Vec<_> = text.trim().trim_end_matches([',', ';']).split([',', ';']).collect();
        let is_ambiguous = |pair: &&[&str]| {
            let is_joined = text.contains(&pair.join(","));
            is_joined && pair[0].trim().parse().is_ok_and(|whole| self.may_be_decimals(whole, pair[1]))
        };
        if let Some(pair) = words.windows(2).find(is_ambiguous) {
            return Err(SizeError::Ambiguous(pair.join(",").trim().to_owned()));
        }
        self.list(words.into_iter().map(str::trim).map(size).collect::<Result<_, _>>()?)
    }
}

fn joined(sizes: &[Size]) -> String {
    let words: Vec<_> = sizes.iter().map(Size::to_string).collect();
    if words.is_empty() { "none".into() } else { words.join(",") }
}

/// First bets, written `33,75,allin`, `1/3,3/4` or `none`. A number with no unit is a percentage of the pot.
#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct BetSizes(pub(crate) Vec<Size>);

impl BetSizes {
    /// At most eight sizes, of which none is a [`Size::Multiple`].
    pub fn new(sizes: impl IntoIterator<Item = Size>) -> Result<Self, SizeError> {
        SizeList::Bets.list(sizes.into_iter().collect()).map(Self)
    }
}

/// Raises, written `2.5x,60%,allin` or `none`. A number with no unit is a multiple of the bet faced.
#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct RaiseSizes(pub(crate) Vec<Size>);

impl RaiseSizes {
    /// At most eight sizes.
    pub fn new(sizes: impl IntoIterator<Item = Size>) -> Result<Self, SizeError> {
        SizeList::Raises.list(sizes.into_iter().collect()).map(Self)
    }
}

impl FromStr for BetSizes {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        SizeList::Bets.parse(text).map(Self)
    }
}

impl FromStr for RaiseSizes {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        SizeList::Raises.parse(text).map(Self)
    }
}

impl fmt::Display for BetSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0).replace('%', ""))
    }
}

impl fmt::Display for RaiseSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0))
    }
}
