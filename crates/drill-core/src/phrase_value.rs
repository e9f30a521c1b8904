//! Makes the values that a phrase speaks of.

use crate::{BigBlinds, Card, Cards, Percent, Phrase, PhraseValue, Position, Rank, Street};

/// The text of any variant, borrowed as the value is.
macro_rules! text_of {
    ($value:expr) => {
        match $value {
            Self::Share { text, .. }
            | Self::BigBlinds { text, .. }
            | Self::PercentOfPrizes { text, .. }
            | Self::Count { text, .. }
            | Self::Cards { text, .. }
            | Self::Rank { text, .. }
            | Self::HandClass { text, .. }
            | Self::Seat { text, .. }
            | Self::Street { text, .. }
            | Self::Action { text, .. }
            | Self::Phrase { text, .. } => text,
        }
    };
}

impl PhraseValue {
    /// The English that stands for the value.
    pub fn text(&self) -> &str {
        text_of!(self)
    }

    pub(crate) fn capitalise(&mut self) {
        if let Some(first) = text_of!(self).get_mut(..1) {
            first.make_ascii_uppercase();
        }
    }

    /// This and the makers after it are for values whose English depends on the sentence.
    pub fn big_blinds(value: f64, text: String) -> Self {
        Self::BigBlinds { value, text }
    }

    pub fn count(value: u32, text: &str) -> Self {
        Self::Count { value, text: text.to_owned() }
    }

    pub fn cards(value: Vec<Card>, text: String) -> Self {
        Self::Cards { value, text }
    }

    pub fn rank(value: Rank, text: impl Into<String>) -> Self {
        Self::Rank { value, text: text.into() }
    }

    pub fn hand_class(text: String) -> Self {
        Self::HandClass { value: text.clone(), text }
    }
}

impl From<Percent> for PhraseValue {
    fn from(share: Percent) -> Self {
        Self::Share { value: share.0, text: share.to_string() }
    }
}

impl From<BigBlinds> for PhraseValue {
    fn from(amount: BigBlinds) -> Self {
        Self::big_blinds(amount.value(), amount.to_string())
    }
}

impl From<u32> for PhraseValue {
    fn from(value: u32) -> Self {
        Self::Count { value, text: value.to_string() }
    }
}

impl From<[Card; 2]> for PhraseValue {
    fn from(hand: [Card; 2]) -> Self {
        Self::cards(hand.to_vec(), Cards(&hand).to_string())
    }
}

impl From<Position> for PhraseValue {
    fn from(value: Position) -> Self {
        Self::Seat { value, text: value.player().to_owned() }
    }
}

impl From<Street> for PhraseValue {
    fn from(value: Street) -> Self {
        Self::Street { value, text: value.name().to_owned() }
    }
}

impl From<Phrase> for PhraseValue {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase { text: phrase.text.clone(), value: Box::new(phrase) }
    }
}
