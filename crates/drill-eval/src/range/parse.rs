//! Reads range notation.

use std::str::FromStr;

use drill_core::{Card, CardError, Rank, normalise_cards, same_name};

use crate::{Combo, HandClass, Range};

/// Every combo with a long weight fits in a quarter of this.
const MOST_BYTES: usize = 100_000;
const MOST_QUOTED_CHARS: usize = 40;
/// A longer word is not read as a card, which keeps a long run of them cheap.
const MOST_CARD_BYTES: usize = 11;
const NOTATION: &str = "expected a hand such as TT+, AQs, KJo+, 88-55, 98s-65s, Ax, JdTd or random";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RangeError {
    #[error("the range is empty")]
    Empty,
    #[error("a range is at most {MOST_BYTES} bytes of text")]
    TooLong,
    #[error("cannot read {token:?}, item {number} of the range: {cause}")]
    Token {
        /// The token, as typed but for spaces.
        token: String,
        /// Its place, from 1.
        number: usize,
        cause: String,
    },
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        if text.len() > MOST_BYTES {
            return Err(RangeError::TooLong);
        }
        let tokens = tokens(text);
        if tokens.is_empty() {
            return Err(RangeError::Empty);
        }
        let mut weights = [0.0; Combo::COUNT];
        // The weight of an open `[50]` group, and the token that opened it.
        let mut group = None;
        let fault = |place: usize, cause: String| RangeError::Token {
            token: tokens[place].chars().take(MOST_QUOTED_CHARS).collect(),
            number: place + 1,
            cause,
        };
        for (place, token) in tokens.iter().enumerate() {
            let mut read = || -> Result<(), String> {
                if let Some(tag) = token.strip_prefix('[') {
                    let tag = tag.strip_suffix(']').ok_or("a weight group is written [50]AA,KK[/50]")?;
                    group = match (tag.strip_prefix('/'), group) {
                        (None, None) => Some((weight(&format!("{tag}%"))?, place)),
                        (Some(_), Some(_)) => None,
                        (None, Some(_)) => return Err("weight groups cannot be nested".into()),
                        (Some(_), None) => return Err("no weight group is open".into()),
                    };
                    return Ok(());
                }
                let (name, weight) = match token.split_once(':') {
                    Some((name, number)) => (name, weight(number)?),
                    None => (token.as_str(), group.map_or(1.0, |(weight, _)| weight)),
                };
                hands(&normalise_cards(name))?.into_iter().for_each(|hand| weights[hand.index()] = weight);
                Ok(())
            };
            read().map_err(|cause| fault(place, cause))?;
        }
        match group {
            Some((_, place)) => Err(fault(place, "this weight group is never closed".into())),
            None => Ok(Self::from_fn(|hand| weights[hand.index()])),
        }
    }
}

/// Splits on commas and spaces, but rejoins what a stray space has broken: `88 - 55`, `Ah Kh`, `AK s`.
fn tokens(text: &str) -> Vec<String> {
    let text = text.replace('\u{feff}', "").replace(['–', '—'], "-").replace('[', ",[").replace(']', "],");
    let is_card = |word: &str| word.len() <= MOST_CARD_BYTES && word.parse::<Card>().is_ok();
    let mut tokens: Vec<String> = Vec::new();
    for item in text.split([',', ';']) {
        let start = tokens.len();
        for word in item.split_whitespace() {
            let is_suffix = word.starts_with(['+', '-', ':', '%', ']'])
                || ["s", "o"].iter().any(|suits| word.trim_end_matches('+').eq_ignore_ascii_case(suits));
            match tokens[start..].last_mut() {
                Some(last) if is_suffix || last.ends_with(['-', ':', '[', '/']) || is_card(last) => {
                    last.push_str(word)
                }
                _ => tokens.push(word.to_owned()),
            }
        }
    }
    tokens
}

fn weight(text: &str) -> Result<f32, String> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let weight = number.parse::<f32>().map(|number| number / whole).ok();
    weight
        .filter(|weight| (0.0..=1.0).contains(weight))
        .ok_or("a weight is a number from 0 to 1 (or 0% to 100%)".into())
}

/// Two ranks, and whether they are suited where the text says.
#[derive(Clone, Copy)]
struct HandPattern {
    high: u8,
    low: u8,
    suited: Option<bool>,
}

impl HandPattern {
    fn read(text: &str) -> Result<Self, &'static str> {
        let mut symbols = text.chars();
        let mut rank = || symbols.next().and_then(Rank::from_symbol).map(Rank::value).ok_or(NOTATION);
        let one = rank()?;
        let other = rank()?;
        let suited = match symbols.as_str() {
            "" => None,
            "s" | "S" | "o" | "O" if one == other => return Err("a pair is neither suited nor offsuit"),
            "s" | "S" => Some(true),
            "o" | "O" => Some(false),
            _ => return Err(NOTATION),
        };
        Ok(Self { high: one.max(other), low: one.min(other), suited })
    }

    fn gap(self) -> u8 {
        self.high - self.low
    }

    /// Where a `+` ends: at aces for a pair, at ace-king for a connector, and otherwise at the best kicker.
    fn best_of_its_row(self) -> Self {
        let ace = Rank::ACE.value();
        if self.gap() <= 1 {
            Self { high: ace, low: ace - self.gap(), ..self }
        } else {
            Self { low: self.high - 1, ..self }
        }
    }

    fn through(self, end: Self) -> Result<Vec<Combo>, &'static str> {
        if self.suited != end.suited {
            return Err("both ends must be suited, both offsuit, or both unmarked");
        }
        let slides = self.gap() == end.gap();
        if !slides && (self.high != end.high || self.gap() == 0 || end.gap() == 0) {
            return Err("the ends must be two pairs, share their high card, or have the same gap");
        }
        let mut hands = Vec::new();
        for low in self.low.min(end.low)..=self.low.max(end.low) {
            let high = if slides { low + self.gap() } else { self.high };
            let (high, low) = Rank::new(high).zip(Rank::new(low)).ok_or(NOTATION)?;
            for suited in [true, false].into_iter().filter(|&suited| self.suited != Some(!suited)) {
                hands.extend(HandClass::new(high, low, suited).combos());
            }
        }
        Ok(hands)
    }
}

/// `Kx` is each king with a lower card, and `Kxs` the suited ones. A `+` adds each higher top card. A capital X
/// may be a slip for a rank, and is not taken.
fn with_any_kicker(name: &str) -> Option<Vec<Combo>> {
    let mut symbols = name.trim_end_matches('+').chars();
    let lowest = Rank::from_symbol(symbols.next()?)?;
    let suited = match symbols.as_str() {
        "x" => None,
        "xs" | "xS" => Some(true),
        "xo" | "xO" => Some(false),
        _ => return None,
    };
    let highs = lowest..=if name.ends_with('+') { Rank::ACE } else { lowest };
    let fits = |class: &HandClass| {
        !class.is_pair() && highs.contains(&class.high()) && suited.is_none_or(|it| it == class.is_suited())
    };
    Some(HandClass::all().filter(fits).flat_map(HandClass::combos).collect::<Vec<_>>())
        .filter(|it| !it.is_empty())
}

fn hands(name: &str) -> Result<Vec<Combo>, String> {
    if name.chars().all(char::is_alphabetic) && ["random", "any"].iter().any(|word| same_name(name, word)) {
        return Ok(Combo::all().collect());
    }
    match name.parse() {
        Ok(hand) => return Ok(vec![hand]),
        Err(error @ (CardError::Repeated(_) | CardError::NotAHand(1..))) => return Err(error.to_string()),
        Err(_) => {}
    }
    if let Some(hands) = with_any_kicker(name) {
        return Ok(hands);
    }
    let (from, to) = if let Some((from, to)) = name.split_once('-') {
        (HandPattern::read(from)?, HandPattern::read(to)?)
    } else if let Some(from) = name.strip_suffix('+') {
        let from = HandPattern::read(from)?;
        (from, from.best_of_its_row())
    } else {
        (HandPattern::read(name)?, HandPattern::read(name)?)
    };
    Ok(from.through(to)?)
}
