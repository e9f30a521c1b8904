//! A profile's own hands, as they are listed. Amounts are big blinds.

mod grounds;
mod import;
mod judge;
mod replay;
mod review;
mod reviews_ahead;

use drill_core::{Card, Position, Street};
use drill_history::read_histories;
use drill_review::{Mark, OwnHand, PotKind};
pub(crate) use grounds::Grounds;
pub use import::ImportedHands;
pub(crate) use import::import;
pub(crate) use judge::{Judge, read_prizes};
pub use replay::{Replay, Step};
pub use review::ReviewedDecision;
pub(crate) use review::review;
pub(crate) use reviews_ahead::ReviewsAhead;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Error, ProfileName, Time};

/// Enough of a hash that no two of a billion hands share it by chance.
const IDENTITY_BYTES: usize = 12;

/// A stored hand's own number. No other hand of the database ever gets it.
pub type HandId = i64;

/// In hexadecimal, what every copy of a hand shares.
pub(crate) fn identity(hand: &OwnHand) -> String {
    Sha256::digest(hand.identity())[..IDENTITY_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// One hand that we wrote as PHH, with its `_hero`.
pub(crate) fn read_stored(phh: &str) -> Result<OwnHand, Error> {
    let history = read_histories(phh).next().ok_or(Error::UnknownHand)?.map_err(Error::storage)?;
    OwnHand::new(history, None).map_err(Error::storage)
}

/// How hands are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct HandFilter {
    /// Whose.
    pub profile: ProfileName,
    /// Only this one.
    pub hand: Option<HandId>,
    /// One of a list's `sources`.
    pub source: Option<String>,
    /// Hero's seat.
    pub seat: Option<Position>,
    /// The pot, by the raises before the flop.
    pub pot_kind: Option<PotKind>,
    /// Only hands with a mistake.
    pub with_mistakes: bool,
    /// Only hands with a mistake on this street.
    pub mistake_on: Option<Street>,
    /// The order of a list.
    pub order: HandOrder,
    /// How many hands a list skips.
    pub offset: u32,
}

/// A hand's mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HandScore {
    /// What its `mistakes` cost. One against a chart has no EV, and adds nothing.
    pub ev_lost: f64,
    /// How many there are.
    pub mistakes: u32,
    /// Its decisions that have no grade or only an estimate.
    pub not_counted: u32,
}

impl HandScore {
    pub(crate) fn of(marks: &[Mark], not_counted: u32) -> Self {
        let ev_lost = marks.iter().fold(0.0, |sum, mark| sum + f64::from(mark.cost()));
        Self { ev_lost, mistakes: marks.iter().filter(|mark| mark.is_mistake()).count() as u32, not_counted }
    }
}

/// A line of a [`HandList`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HandEntry {
    /// What opens it.
    pub id: HandId,
    /// The site's or the table's number for it.
    pub number: String,
    /// A site's name, `PHH`, `Practice table` or `Solver`.
    pub source: String,
    /// When it began, by the history's own clock, as `2024-03-09 21:05:00`.
    pub played_at: Option<String>,
    /// When it was stored.
    pub added: Time,
    /// Hero's seat.
    pub position: Position,
    /// Hero's cards, where the history shows them.
    pub cards: Option<[Card; 2]>,
    /// The board.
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
#[non_exhaustive]
pub struct HandList {
    /// The page.
    pub hands: Vec<HandEntry>,
    /// How many a full page has.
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
