//! Amounts as people type them.

use drill_core::{read_number, split_numbers};

use crate::Error;

pub(crate) const LEAST_AMOUNT: f64 = 0.000_001;
pub(crate) const MOST_AMOUNT: f64 = 1e15;
const MOST_QUOTED_CHARS: usize = 30;
const CURRENCIES: [char; 3] = ['$', '€', '£'];

/// A number with its unit.
///
/// ```
/// use drill_tournament::Amount;
///
/// assert_eq!(Amount::read("1,500", "a stack")?, Amount::Plain(1500.0));
/// assert_eq!(Amount::read("12.5 BB", "a stack")?, Amount::BigBlinds(12.5));
/// assert_eq!(Amount::read("50%", "a prize")?, Amount::Percent(50.0));
/// # Ok::<(), drill_tournament::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    /// Chips or money: `1,500`, `$22.50`, `15k`.
    Plain(f64),
    /// `12.5bb`.
    BigBlinds(f64),
    /// `50%`.
    Percent(f64),
}

pub(crate) fn unreadable(text: &str, what: &'static str, advice: &'static str) -> Error {
    Error::Unreadable { text: text.trim().chars().take(MOST_QUOTED_CHARS).collect(), what, advice }
}

/// `name` is for the error.
pub(crate) fn check_positive(amount: f64, name: impl FnOnce() -> String) -> Result<(), Error> {
    if (LEAST_AMOUNT..=MOST_AMOUNT).contains(&amount) { Ok(()) } else { Err(Error::OutOfRange(name())) }
}

pub(crate) fn check_stacks(stacks: &[f64]) -> Result<(), Error> {
    stacks.iter().zip(1..).try_for_each(|(&stack, number)| {
        if stack == 0.0 {
            return Err(Error::ZeroStack(number));
        }
        check_positive(stack, || format!("stack {number}"))
    })
}

impl Amount {
    /// `what` names the amount in an error, as in `a stack`.
    ///
    /// # Errors
    /// When the text is not a number of zero or more.
    pub fn read(text: &str, what: &'static str) -> Result<Self, Error> {
        let lower = text.to_lowercase();
        let bare = lower.trim().trim_matches(CURRENCIES).trim();
        let (digits, unit) = bare.split_at(bare.trim_end_matches(['b', '%', 'k', 'm']).len());
        let number = read_number(digits).map_err(|advice| unreadable(text, what, advice))?;
        match unit {
            "" => Ok(Self::Plain(number)),
            "k" => Ok(Self::Plain(number * 1e3)),
            "m" => Ok(Self::Plain(number * 1e6)),
            "bb" => Ok(Self::BigBlinds(number)),
            "%" => Ok(Self::Percent(number)),
            _ => Err(unreadable(text, what, "type a number, such as 1500 or 12.5")),
        }
    }

    /// The numbers of a list in which only their proportions matter, so that any one unit will do.
    ///
    /// # Errors
    /// When one is unreadable, or they differ in their units.
    pub fn read_alike(texts: &[impl AsRef<str>], what: &'static str) -> Result<Vec<f64>, Error> {
        let mut first_unit = None;
        let read = |text: &str| {
            let amount = Self::read(text, what)?;
            let (Self::Plain(value) | Self::BigBlinds(value) | Self::Percent(value)) = amount;
            let unit = std::mem::discriminant(&amount);
            if value != 0.0 && *first_unit.get_or_insert(unit) != unit {
                return Err(unreadable(text, what, "give the whole list in one unit"));
            }
            Ok(value)
        };
        texts.iter().map(AsRef::as_ref).map(read).collect()
    }

    /// Reads chips, or big blinds or a percentage of the big blind where its size is known.
    ///
    /// # Errors
    /// When the text is unreadable, or needs a big blind that is not given.
    pub fn read_chips(text: &str, what: &'static str, big_blind: Option<f64>) -> Result<f64, Error> {
        match (Self::read(text, what)?, big_blind) {
            (Self::Plain(chips), _) => Ok(chips),
            (Self::BigBlinds(blinds), Some(big_blind)) => Ok(blinds * big_blind),
            (Self::Percent(percent), Some(big_blind)) => Ok(percent / 100.0 * big_blind),
            (_, None) => Err(unreadable(text, what, "give it in chips")),
        }
    }
}

/// The items of a list. Commas part them, unless spaces, semicolons or slashes do: then `1,500` is one item.
///
/// ```
/// use drill_tournament::split_amounts;
///
/// assert_eq!(split_amounts("500,300,200")?, ["500", "300", "200"]);
/// assert_eq!(split_amounts("1,500, 2,000")?, ["1,500", "2,000"]);
/// assert!(split_amounts("1,500,2,000").is_err());
/// # Ok::<(), drill_tournament::Error>(())
/// ```
///
/// # Errors
/// When commas seem both to part the items and to mark thousands, or an item is missing.
pub fn split_amounts(text: &str) -> Result<Vec<String>, Error> {
    split_numbers(text).map_err(|advice| unreadable(text, "a list", advice))
}
