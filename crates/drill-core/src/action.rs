//! Streets, kinds of action, and grades for an action.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::named_choices;

/// A betting round.
///
/// ```
/// use drill_core::Street;
///
/// let street: Street = "Turn".parse()?;
/// assert_eq!(street.board_len(), 4);
/// assert_eq!(street.next(), Some(Street::River));
/// # Ok::<(), drill_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Street {
    /// No board cards.
    Preflop,
    /// Three board cards.
    Flop,
    /// Four board cards.
    Turn,
    /// Five board cards.
    River,
}

impl Street {
    /// The streets in the order of play.
    pub const ALL: [Self; 4] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();

    #[inline]
    pub const fn board_len(self) -> usize {
        match self {
            Self::Preflop => 0,
            Self::Flop => 3,
            Self::Turn => 4,
            Self::River => 5,
        }
    }

    /// The street on which the board holds this many cards.
    pub fn of_board(cards: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|street| street.board_len() == cards)
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

named_choices!(Street, "street");

/// What a player does, without its amount. An all-in is a call, a bet or a raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum ActionKind {
    Fold,
    /// Pass with nothing owed.
    Check,
    /// Pay what is owed.
    Call,
    /// Make the street's first bet.
    Bet,
    /// Increase the bet faced.
    Raise,
}

impl ActionKind {
    /// From the most passive to the most aggressive.
    pub const ALL: [Self; 5] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();

    /// A check, or a call where something is owed.
    pub const fn check_or_call(owes: bool) -> Self {
        if owes { Self::Call } else { Self::Check }
    }

    /// A bet, or a raise where the street has a bet. Before the flop the blinds are one.
    pub const fn bet_or_raise(street_has_a_bet: bool) -> Self {
        if street_has_a_bet { Self::Raise } else { Self::Bet }
    }

    pub const fn is_aggressive(self) -> bool {
        matches!(self, Self::Bet | Self::Raise)
    }
}

named_choices!(ActionKind, "action");

/// How good an option is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// The answer.
    Best,
    /// Not the answer, but it gives up little or nothing.
    Acceptable,
    /// It loses money.
    Mistake,
}

impl Grade {
    /// From best to worst.
    pub const ALL: [Self; 3] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();
}

named_choices!(Grade, "grade");
