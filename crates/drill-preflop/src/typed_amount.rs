//! Amounts as people type them.

use drill_core::{read_number, split_numbers};
use drill_table::Payouts;

use crate::TournamentError;
use crate::limits::{LEAST_AMOUNT, MOST_AMOUNT};

/// Leaves room for percentages that have been rounded up.
const MOST_PERCENT: f64 = 101.0;
const MOST_QUOTED_CHARS: usize = 30;
const CURRENCIES: [char; 3] = ['$', '€', '£'];

/// A number with its unit.
///
/// ```
/// use drill_preflop::TypedAmount;
///
/// assert_eq!(TypedAmount::read("1,500", "a stack")?, TypedAmount::Plain(1500.0));
/// assert_eq!(TypedAmount::read("12.5 BB", "a stack")?, TypedAmount::BigBlinds(12.5));
/// assert_eq!(TypedAmount::read("50%", "a prize")?, TypedAmount::Percent(50.0));
/// # Ok::<(), drill_preflop::TournamentError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypedAmount {
    /// Chips or money: `1,500`, `$22.50`, `15k`.
    Plain(f64),
    /// `12.5bb`.
    BigBlinds(f64),
    /// `50%`.
    Percent(f64),
}

fn unreadable(text: &str, what: &'static str, advice: &'static str) -> TournamentError {
    TournamentError::Unreadable { text: text.trim().chars().take(MOST_QUOTED_CHARS).collect(), what, advice }
}

/// `name` is for the error.
pub(crate) fn check_positive(amount: f64, name: impl FnOnce() -> String) -> Result<(), TournamentError> {
    if (LEAST_AMOUNT..=MOST_AMOUNT).contains(&amount) {
        Ok(())
    } else {
        Err(TournamentError::OutOfRange(name()))
    }
}

pub(crate) fn check_stacks(stacks: &[f64]) -> Result<(), TournamentError> {
    stacks.iter().zip(1..).try_for_each(|(&stack, number)| {
        if stack == 0.0 {
            return Err(TournamentError::ZeroStack(number));
        }
        check_positive(stack, || format!("stack {number}"))
    })
}

impl TypedAmount {
    /// `what` names the amount in an error, as in `a stack`.
    pub fn read(text: &str, what: &'static str) -> Result<Self, TournamentError> {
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

    /// The numbers of a list in which only their proportions matter, so that any unit will do if all are in it.
    pub fn read_alike(texts: &[impl AsRef<str>], what: &'static str) -> Result<Vec<f64>, TournamentError> {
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

    /// Reads a number that has no unit.
    pub(crate) fn read_number(text: &str, what: &'static str) -> Result<f64, TournamentError> {
        match Self::read(text, what)? {
            Self::Plain(number) => Ok(number),
            _ => Err(unreadable(text, what, "type a plain number")),
        }
    }

    /// Reads chips, or big blinds or a percentage of the big blind where its size is known.
    pub fn read_chips(
        text: &str,
        what: &'static str,
        big_blind: Option<f64>,
    ) -> Result<f64, TournamentError> {
        match (Self::read(text, what)?, big_blind) {
            (Self::Plain(chips), _) => Ok(chips),
            (Self::BigBlinds(blinds), Some(big_blind)) => Ok(blinds * big_blind),
            (Self::Percent(percent), Some(big_blind)) => Ok(percent / 100.0 * big_blind),
            (_, None) => Err(unreadable(text, what, "give it in chips")),
        }
    }
}

/// Reads prizes from first place down, all in one unit. Percentages may not come to over 100.
pub fn read_payouts(texts: &[impl AsRef<str>]) -> Result<Payouts, TournamentError> {
    let prizes = TypedAmount::read_alike(texts, "a prize")?;
    let total: f64 = prizes.iter().sum();
    let payouts = Payouts::new(prizes)?;
    let is_in_percent = texts.first().is_some_and(|text| text.as_ref().contains('%'));
    if is_in_percent && total > MOST_PERCENT {
        Err(TournamentError::OverpaidPrizes(total))
    } else {
        Ok(payouts)
    }
}

/// The items of a list. Commas part them, unless spaces, semicolons or slashes do: then `1,500` is one item.
///
/// ```
/// use drill_preflop::split_amounts;
///
/// assert_eq!(split_amounts("500,300,200")?, ["500", "300", "200"]);
/// assert_eq!(split_amounts("1,500, 2,000")?, ["1,500", "2,000"]);
/// assert!(split_amounts("1,500,2,000").is_err());
/// # Ok::<(), drill_preflop::TournamentError>(())
/// ```
pub fn split_amounts(text: &str) -> Result<Vec<String>, TournamentError> {
    split_numbers(text).map_err(|advice| unreadable(text, "a list", advice))
}
