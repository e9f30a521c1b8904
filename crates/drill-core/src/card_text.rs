//! Cards to and from the text that people type.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Card, CardError, CardSet, Rank, Suit};

/// Spells cards one way: suit symbols become letters, `10` becomes `T`, and invisible marks are dropped.
///
/// ```
/// assert_eq!(drill_core::normalise_cards("A♠ 10♦"), "As Td");
/// ```
pub fn normalise_cards(text: &str) -> String {
    let letters = text.chars().filter_map(|symbol| match symbol {
        '♣' | '♧' => Some('c'),
        '♦' | '♢' => Some('d'),
        '♥' | '♡' => Some('h'),
        '♠' | '♤' => Some('s'),
        // Variation selectors, the byte order mark and the zero-width space.
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => None,
        other => Some(other),
    });
    let letters: String = letters.collect();
    if letters.contains('1') { letters.replace("10", "T") } else { letters }
}

/// One card from two symbols of normalised text.
#[inline]
fn read_card(rank: char, suit: Option<char>) -> Result<Card, CardError> {
    Rank::from_symbol(rank)
        .zip(suit.and_then(Suit::from_letter))
        .map(|(rank, suit)| Card::new(rank, suit))
        .ok_or_else(|| CardError::NotACard([rank].into_iter().chain(suit).collect()))
}

/// Reads distinct cards such as `Td9d6h`, `10♦ 9♦ 6♥` or `[TD, 9D, 6H]`.
///
/// ```
/// use drill_core::{Cards, parse_cards};
///
/// assert_eq!(Cards(&parse_cards("10♦ 9♦ 6♥")?).to_string(), "Td 9d 6h");
/// assert_eq!(parse_cards("AhAh").unwrap_err().to_string(), "Ah appears twice");
/// # Ok::<(), drill_core::CardError>(())
/// ```
pub fn parse_cards(text: &str) -> Result<Vec<Card>, CardError> {
    let text = normalise_cards(text);
    let mut cards = Vec::new();
    let mut seen = CardSet::EMPTY;
    for word in text.split(|c: char| c.is_whitespace() || ",;[]|".contains(c)) {
        let mut symbols = word.chars();
        while let Some(rank) = symbols.next() {
            let card = read_card(rank, symbols.next())?;
            if !seen.insert(card) {
                return Err(CardError::Repeated(card));
            }
            cards.push(card);
        }
    }
    Ok(cards)
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match parse_cards(text)?[..] {
            [card] => Ok(card),
            _ => Err(CardError::NotACard(text.to_owned())),
        }
    }
}

/// Displays cards as `Td 9d 6h`, or with `{:#}` as `Td9d6h`.
#[derive(Clone, Copy, Debug)]
pub struct Cards<'a>(pub &'a [Card]);

impl fmt::Display for Cards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.0.iter().enumerate() {
            if place > 0 && !f.alternate() {
                f.write_char(' ')?;
            }
            f.write_char(card.rank.symbol())?;
            f.write_char(card.suit.letter())?;
        }
        Ok(())
    }
}
