//! A profile's own hands, as they are asked for and listed. Amounts are big blinds.

use std::ops::Range;

use drill_core::{Card, Position, Street};
use drill_review::{GameKind, HandScore, PotKind};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use crate::ledger::{Entry, Ledger, Venue};
use crate::{DAY, HandId, ProfileName, Time};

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
    /// By when it was played, or else stored. A site's hand with no date is the oldest.
    Newest,
}

/// In big blinds, the most that hero could lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Depth {
    #[serde(rename = "under-15")]
    Short,
    #[serde(rename = "15-30")]
    Shallow,
    #[serde(rename = "30-60")]
    Middling,
    #[serde(rename = "60-150")]
    Usual,
    #[serde(rename = "over-150")]
    Deep,
}

impl Depth {
    pub(crate) fn of(big_blinds: f64) -> Self {
        match big_blinds {
            ..15.0 => Self::Short,
            ..30.0 => Self::Shallow,
            ..60.0 => Self::Middling,
            ..=150.0 => Self::Usual,
            _ => Self::Deep,
        }
    }
}

/// The moment of what a site has given no date. No span of days holds it.
pub(crate) const UNDATED: Time = 0;
const FIRST_DAY: Date = jiff::civil::date(1970, 1, 1);

fn start_of(day: Date) -> Time {
    day.duration_since(FIRST_DAY).as_secs()
}

/// Such as `2024-03-09`, or empty.
pub(crate) fn date_of(moment: Time) -> String {
    if moment == UNDATED {
        return String::new();
    }
    FIRST_DAY.saturating_add(jiff::SignedDuration::from_secs(moment)).to_string()
}

/// Some of a profile's hands. A field that is left out keeps all.
#[serde_as]
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct HandFilter {
    pub profile: ProfileName,
    /// Only the hand with this ID.
    pub hand: Option<HandId>,
    /// One of a list's `sources`.
    pub source: Option<String>,
    /// The first day and the last, as `2024-03-09`, by each history's own clock.
    #[serde_as(as = "Option<DisplayFromStr>")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub from: Option<Date>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub to: Option<Date>,
    pub format: Option<GameKind>,
    /// One of a list's `stakes`.
    pub stakes: Option<String>,
    pub depth: Option<Depth>,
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

impl HandFilter {
    pub(crate) fn times(&self) -> Range<Time> {
        let earliest = if self.from.or(self.to).is_some() { UNDATED + 1 } else { Time::MIN };
        self.from.map_or(earliest, |day| start_of(day).max(earliest))
            ..self.to.map_or(Time::MAX, |day| start_of(day) + DAY)
    }

    fn has_the_venue(&self, venue: &Venue) -> bool {
        self.source.as_ref().is_none_or(|source| source.eq_ignore_ascii_case(&venue.source))
            && self.format.is_none_or(|format| format == venue.format)
            && (self.stakes.is_none() || self.stakes == venue.stakes())
    }

    /// Whether a hand fits by what was settled before anyone acted in it.
    pub(crate) fn by_the_deal(&self, ledger: &Ledger) -> impl Fn(&&Entry) -> bool + Clone {
        let venues: Vec<_> = ledger.venues.iter().map(|venue| self.has_the_venue(venue)).collect();
        let times = self.times();
        move |entry| {
            venues[entry.venue as usize]
                && times.contains(&entry.moment)
                && self.hand.is_none_or(|id| id == entry.id)
                && self.depth.is_none_or(|depth| depth == entry.depth)
                && self.seat.is_none_or(|seat| seat == entry.position)
        }
    }

    #[inline]
    fn by_the_play(&self, entry: &Entry) -> bool {
        let errs_on = |street| {
            entry.mistakes > 0 && entry.marks.iter().any(|mark| mark.is_mistake() && mark.street == street)
        };
        self.pot_kind.is_none_or(|kind| kind == entry.pot_kind)
            && (!self.with_mistakes || entry.mistakes > 0)
            && self.mistake_on.is_none_or(errs_on)
    }

    /// Oldest first.
    pub(crate) fn among<'a>(
        &'a self,
        ledger: &'a Ledger,
    ) -> impl DoubleEndedIterator<Item = &'a Entry> + Clone {
        ledger.entries.iter().filter(self.by_the_deal(ledger)).filter(|entry| self.by_the_play(entry))
    }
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
    pub format: GameKind,
    /// A cash game's big blind, such as `$0.25`.
    pub stakes: Option<String>,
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
    /// Their kinds of game, and the big blinds of their cash games from the smallest.
    pub formats: Vec<GameKind>,
    pub stakes: Vec<String>,
}
