//! A profile's own hands, as they are asked for and listed. Amounts are big blinds.

use drill_core::{Card, Position, Street};
use drill_review::{HandScore, PotKind};
use serde::{Deserialize, Serialize};

use crate::{HandId, ProfileName, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum HandOrder {
    /// By EV lost, and then by mistakes that have no EV.
    #[default]
    Costliest,
    /// By the pot that hero played for.
    BiggestPot,
    /// By what hero lost at the table.
    BiggestLoss,
    /// By when it was played, or else stored.
    Newest,
}

/// Some of a profile's hands. A field that is left out keeps all.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct HandFilter {
    pub profile: ProfileName,
    /// Only the hand with this ID.
    pub hand: Option<HandId>,
    /// One of a list's `sources`.
    pub source: Option<String>,
    pub seat: Option<Position>,
    /// The pot, by the raises before the flop.
    pub pot_kind: Option<PotKind>,
    /// Only hands with a mistake.
    pub with_mistakes: bool,
    /// Only hands with a mistake on this street.
    pub mistake_on: Option<Street>,
    pub order: HandOrder,
    /// How many hands a list skips.
    pub offset: u32,
}

/// A line of a [`HandList`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HandEntry {
    pub id: HandId,
    /// The site's or the table's number for it.
    pub number: String,
    /// A site's name, `PHH`, `Practice table` or `Solver`.
    pub source: String,
    /// When it began, by the history's own clock, as `2024-03-09 21:05:00`.
    pub played_at: Option<String>,
    pub added: Time,
    pub position: Position,
    /// Hero's cards, where the history shows them.
    pub cards: Option<[Card; 2]>,
    pub board: Vec<Card>,
    /// The pot, by the raises before the flop.
    pub pot_kind: PotKind,
    /// The pot after hero's last move.
    pub pot: f64,
    /// What hero won, where that is known.
    pub net: Option<f64>,
    /// `None` until it has been reviewed with the charts and prizes that now hold.
    pub score: Option<HandScore>,
}

/// A page of the hands that fit a filter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HandList {
    pub hands: Vec<HandEntry>,
    pub page_size: u32,
    /// How many fit the filter.
    pub fitting: u32,
    /// How many the profile has.
    pub stored: u32,
    /// How many of those have been reviewed. The rest are under way.
    pub reviewed: u32,
    /// Where the profile's hands come from.
    pub sources: Vec<String>,
}
