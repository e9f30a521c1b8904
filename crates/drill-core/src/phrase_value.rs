//! The values that a phrase speaks of.

use serde::{Deserialize, Serialize};

use crate::{ActionKind, BigBlinds, Card, Cards, Percent, Phrase, Position, Rank, Street};

/// A value in a [`Phrase`], with the English that stands for it there. In JSON, `kind` names the variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PhraseValue {
    /// A chance, a frequency, an equity or a part of a range.
    #[non_exhaustive]
    Share {
        /// 1 is the whole.
        value: f32,
        /// Such as `25%`.
        text: String,
    },
    /// An amount or an EV.
    #[non_exhaustive]
    BigBlinds {
        /// In big blinds.
        value: f64,
        /// Such as `7.5 BB`.
        text: String,
    },
    /// An EV by ICM.
    #[non_exhaustive]
    PercentOfPrizes {
        /// In percent of the prizes that are left.
        value: f64,
        /// Such as `0.12% of the prizes`.
        text: String,
    },
    /// A number of cards or hands.
    #[non_exhaustive]
    Count {
        /// How many.
        value: u32,
        /// Such as `9`.
        text: String,
    },
    /// Some cards.
    #[non_exhaustive]
    Cards {
        /// The cards.
        value: Vec<Card>,
        /// Such as `Qs or 7s`.
        text: String,
    },
    /// A rank.
    #[non_exhaustive]
    Rank {
        /// From 2 to 14.
        value: Rank,
        /// Such as `nines`.
        text: String,
    },
    /// One of the 169 starting hands.
    #[non_exhaustive]
    HandClass {
        /// As charts write it.
        value: String,
        /// Such as `AQs`.
        text: String,
    },
    /// A player.
    #[non_exhaustive]
    Seat {
        /// Where the player sits.
        value: Position,
        /// Such as `the button`.
        text: String,
    },
    /// A street.
    #[non_exhaustive]
    Street {
        /// The street.
        value: Street,
        /// Such as `turn`.
        text: String,
    },
    /// Something that the learner could do.
    #[non_exhaustive]
    Action {
        /// Its kind.
        value: ActionKind,
        /// What a call costs, or what a bet or raise comes to.
        big_blinds: f64,
        /// Whether it takes the last chip.
        is_all_in: bool,
        /// Such as `betting 5 BB`.
        text: String,
    },
    /// Words with a key of their own.
    #[non_exhaustive]
    Phrase {
        /// The words as data.
        value: Box<Phrase>,
        /// Such as `a set of nines`.
        text: String,
    },
}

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
}

/// For values whose English depends on the sentence.
#[doc(hidden)]
impl PhraseValue {
    pub fn big_blinds(value: f64, text: String) -> Self {
        Self::BigBlinds { value, text }
    }

    pub fn percent_of_prizes(value: f64, text: String) -> Self {
        Self::PercentOfPrizes { value, text }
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

#[doc(hidden)]
impl From<Percent> for PhraseValue {
    fn from(share: Percent) -> Self {
        Self::Share { value: share.0, text: share.to_string() }
    }
}

#[doc(hidden)]
impl From<BigBlinds> for PhraseValue {
    fn from(amount: BigBlinds) -> Self {
        Self::big_blinds(amount.value(), amount.to_string())
    }
}

#[doc(hidden)]
impl From<u32> for PhraseValue {
    fn from(value: u32) -> Self {
        Self::Count { value, text: value.to_string() }
    }
}

#[doc(hidden)]
impl From<[Card; 2]> for PhraseValue {
    fn from(hand: [Card; 2]) -> Self {
        Self::cards(hand.to_vec(), Cards(&hand).to_string())
    }
}

#[doc(hidden)]
impl From<Position> for PhraseValue {
    fn from(value: Position) -> Self {
        Self::Seat { value, text: value.player().to_owned() }
    }
}

#[doc(hidden)]
impl From<Street> for PhraseValue {
    fn from(value: Street) -> Self {
        Self::Street { value, text: value.name().to_owned() }
    }
}

#[doc(hidden)]
impl From<Phrase> for PhraseValue {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase { text: phrase.text.clone(), value: Box::new(phrase) }
    }
}
