//! Amounts as people type them.

use crate::Error;

pub(crate) const LEAST_AMOUNT: f64 = 0.000_001;
pub(crate) const MOST_AMOUNT: f64 = 1e15;
const MOST_QUOTED_CHARS: usize = 30;
/// The digits between two thousands separators.
const GROUP: usize = 3;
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

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether these are the digits of a whole number in groups of three, as in `12,500`.
fn is_grouped(whole: &str, separator: impl Fn(char) -> bool) -> bool {
    let mut groups = whole.split(separator);
    let is_first = |group: &str| is_digits(group) && group.len() <= GROUP && !group.starts_with('0');
    groups.next().is_some_and(is_first) && groups.all(|group| is_digits(group) && group.len() == GROUP)
}

/// Reads `1500`, `1,500.5`, `1 500` or `12,5`.
fn number(text: &str) -> Option<f64> {
    let is_separator = |mark: char| mark == ',' || mark == '\'' || mark.is_whitespace();
    let whole = text.split('.').next()?;
    let plain =
        if is_grouped(whole, is_separator) { text.replace(is_separator, "") } else { text.replace(',', ".") };
    is_digits(&plain.replacen('.', "", 1)).then(|| plain.parse().ok())?
}

impl Amount {
    /// `what` names the amount in an error, as in `a stack`.
    ///
    /// # Errors
    /// When the text is not a number of zero or more.
    pub fn read(text: &str, what: &'static str) -> Result<Self, Error> {
        let lower = text.to_lowercase();
        let bare = lower.trim().trim_matches(CURRENCIES).trim();
        // Nobody ends a fraction with a zero in its third place, but many mark thousands with a point.
        if bare.contains('.') && bare.ends_with('0') && is_grouped(bare, |mark| mark == '.') {
            return Err(unreadable(
                text,
                what,
                "its point may mark thousands, so leave out the point or the last zero",
            ));
        }
        let before = |suffix| bare.strip_suffix(suffix).and_then(|digits| number(digits.trim_end()));
        let amount = (before("bb").map(Self::BigBlinds))
            .or_else(|| before("%").map(Self::Percent))
            .or_else(|| before("k").map(|thousands| Self::Plain(thousands * 1e3)))
            .or_else(|| before("m").map(|millions| Self::Plain(millions * 1e6)))
            .or_else(|| number(bare).map(Self::Plain));
        let advice = match bare.chars().next() {
            None => "it is empty",
            Some('-' | '−') => "it cannot be negative",
            Some(_) => "type a number, such as 1500 or 12.5",
        };
        amount.ok_or_else(|| unreadable(text, what, advice))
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
    let mut words: Vec<String> = Vec::new();
    let parts = text.split(|mark: char| mark.is_whitespace() || mark == ';' || mark == '/');
    for word in parts.map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()) {
        let is_a_unit = word.eq_ignore_ascii_case("bb") || word == "%";
        match words.last_mut() {
            Some(last) if is_a_unit => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    let is_whole = |word: &str| words.len() > 1 && Amount::read(word, "").is_ok();
    let mut items = Vec::new();
    for word in &words {
        if is_whole(word) {
            items.push(word.clone());
            continue;
        }
        for item in word.split(',') {
            if item.is_empty() {
                return Err(unreadable(text, "a list", "two commas have nothing between them"));
            }
            if item.len() == GROUP && item.starts_with('0') && is_digits(item) {
                let advice = "its commas part the amounts, so leave them out of thousands or put spaces between the amounts";
                return Err(unreadable(text, "a list", advice));
            }
            items.push(item.to_owned());
        }
    }
    Ok(items)
}
