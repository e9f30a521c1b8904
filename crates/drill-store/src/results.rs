//! What a profile's hands have won, over time.

use drill_review::{GameKind, Statistic};
use serde::Serialize;

use crate::hand_filter::date_of;
use crate::ledger::{Entry, Ledger, Venue};
use crate::{Error, HandFilter, Store, Time, Tournaments};

/// When a graph has this many points, every other one is dropped.
const MOST_POINTS: usize = 300;

/// Running totals, after rake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Sums {
    pub net: f64,
    /// With each all-in that had cards to come counted at its average.
    pub all_in_adjusted: f64,
    /// The part of the net from hands in which hero went to a showdown, and the rest.
    pub showdown: f64,
    pub non_showdown: f64,
    /// By the mistakes in the hands that have been reviewed.
    pub ev_lost: f64,
}

impl Sums {
    /// `unit` is what a big blind counts.
    #[inline]
    fn add(&mut self, entry: &Entry, net: f64, unit: f64) {
        let is_a_showdown = entry.chances.of(Statistic::WentToShowdown) == Some(true);
        self.net += unit * net;
        self.all_in_adjusted += unit * (net - f64::from(entry.luck));
        *(if is_a_showdown { &mut self.showdown } else { &mut self.non_showdown }) += unit * net;
        self.ev_lost += unit * f64::from(entry.ev_lost);
    }
}

/// The totals after some number of hands.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GraphPoint {
    pub hands: u32,
    /// The day of the last of them, as `2024-03-09`. It is empty where that has no date.
    pub day: String,
    pub big_blinds: Sums,
    /// All 0 where the game has no currency.
    pub money: Sums,
}

/// One kind of game in one currency, over the hands whose result is known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Winnings {
    pub format: GameKind,
    /// The sign of a cash game's money.
    pub currency: Option<String>,
    /// How many of its hands have been reviewed.
    pub reviewed: u32,
    pub total: GraphPoint,
    /// Evenly spaced, and then the total.
    pub points: Vec<GraphPoint>,
}

/// Winnings that are being added up.
struct Graph {
    winnings: Winnings,
    /// The hands from one point to the next, and those after which the next comes.
    stride: u32,
    next_point: u32,
    latest: Time,
}

impl Graph {
    fn new(venue: &Venue) -> Self {
        let Venue { format, currency, .. } = venue.clone();
        let winnings =
            Winnings { format, currency, reviewed: 0, total: GraphPoint::default(), points: Vec::new() };
        Self { winnings, stride: 1, next_point: 1, latest: 0 }
    }

    fn is_of(&self, venue: &Venue) -> bool {
        self.winnings.format == venue.format && self.winnings.currency == venue.currency
    }

    fn point(&self) -> GraphPoint {
        GraphPoint { day: date_of(self.latest), ..self.winnings.total.clone() }
    }

    fn add(&mut self, entry: &Entry, net: f64, big_blind: f64) {
        let total = &mut self.winnings.total;
        total.hands += 1;
        total.big_blinds.add(entry, net, 1.0);
        total.money.add(entry, net, big_blind);
        self.winnings.reviewed += u32::from(entry.is_reviewed);
        self.latest = entry.moment;
        if total.hands < self.next_point {
            return;
        }
        self.winnings.points.push(self.point());
        if self.winnings.points.len() == MOST_POINTS {
            self.stride *= 2;
            self.winnings.points.retain(|point| point.hands % self.stride == 0);
        }
        self.next_point += self.stride;
    }

    fn finish(mut self) -> Winnings {
        let total = self.point();
        self.winnings.points.retain(|point| point.hands < total.hands);
        self.winnings.points.push(total.clone());
        Winnings { total, ..self.winnings }
    }
}

fn winnings(ledger: &Ledger, filter: &HandFilter) -> Vec<Winnings> {
    let mut graphs: Vec<Graph> = Vec::new();
    let place_of = |venue| {
        let place = graphs.iter().position(|graph| graph.is_of(venue)).unwrap_or(graphs.len());
        graphs.extend((place == graphs.len()).then(|| Graph::new(venue)));
        place
    };
    let places: Vec<_> = ledger.venues.iter().map(place_of).collect();
    for (entry, net) in filter.among(ledger).filter_map(|entry| Some((entry, entry.net?))) {
        let venue = entry.venue as usize;
        graphs[places[venue]].add(entry, net, ledger.venues[venue].big_blind);
    }
    let mut all: Vec<_> = graphs.into_iter().map(Graph::finish).filter(|it| it.total.hands > 0).collect();
    all.sort_by(|one, other| one.format.cmp(&other.format).then(other.total.hands.cmp(&one.total.hands)));
    all
}

/// Currencies and kinds of game are kept apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerResults {
    pub winnings: Vec<Winnings>,
    /// From the summaries that fit the filter's dates, source and format.
    pub tournaments: Tournaments,
}

impl Store {
    pub fn results(&mut self, filter: &HandFilter) -> Result<PlayerResults, Error> {
        let winnings = winnings(self.ledger(&filter.profile)?, filter);
        Ok(PlayerResults { winnings, tournaments: self.tournaments(filter)? })
    }
}
