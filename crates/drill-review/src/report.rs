//! What a set of reviewed hands comes to.

use std::collections::BTreeMap;

use drill_bots::{Observed, Stats};
use serde::Serialize;

use crate::{GameKind, Leaks, Mark, OwnHand, Verdict};

/// What hero won in one kind of game, in the hands whose result is known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Results {
    pub game: GameKind,
    /// How many hands those are.
    pub hands: u32,
    /// In big blinds, after rake.
    pub net: f64,
    /// The same, with each all-in that had cards to come counted at its average.
    pub all_in_adjusted: f64,
    /// How many such all-ins there were.
    pub all_ins: u32,
    /// What cash games won, by the sign of their money.
    pub money: BTreeMap<String, f64>,
}

impl Results {
    fn new(game: GameKind) -> Self {
        Self { game, hands: 0, net: 0.0, all_in_adjusted: 0.0, all_ins: 0, money: BTreeMap::new() }
    }

    fn add(&mut self, hand: &OwnHand, net: f64) {
        let all_in_net = hand.all_in_net();
        self.hands += 1;
        self.net += net;
        self.all_in_adjusted += all_in_net.unwrap_or(net);
        self.all_ins += u32::from(all_in_net.is_some());
        if let Some(sign) = &hand.history().currency {
            *self.money.entry(sign.clone()).or_default() += f64::from(hand.history().net(hand.hero()));
        }
    }
}

/// The leaks, results and statistics of some reviewed hands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Report {
    /// How many hands there are.
    pub hands: usize,
    /// How many decisions have no grade.
    pub not_graded: usize,
    pub leaks: Leaks,
    /// What hero won, in each kind of game that there is. A big blind of one is not worth that of another.
    pub results: Vec<Results>,
    /// How hero played, in the hands where hero had a turn. A walk is not one.
    pub stats: Stats,
}

impl Report {
    pub fn new<'a>(reviewed: impl Iterator<Item = (&'a OwnHand, &'a [Verdict])> + Clone) -> Self {
        let mut results = BTreeMap::new();
        let mut observed = Observed::default();
        for (hand, _) in reviewed.clone() {
            let game = GameKind::of(hand.history());
            if let Some(net) = hand.net() {
                results.entry(game).or_insert_with(|| Results::new(game)).add(hand, net);
            }
            let table = hand.history().hand.table();
            if table.moves().any(|made| made.seat == hand.hero()) {
                observed.record(table, hand.hero(), &[]);
            }
        }
        let verdicts = reviewed.clone().flat_map(|(_, verdicts)| verdicts);
        Self {
            hands: reviewed.clone().count(),
            not_graded: verdicts.clone().filter(|verdict| verdict.grade.is_none()).count(),
            leaks: Leaks::new(
                reviewed
                    .clone()
                    .map(|(_, verdicts)| verdicts.iter().filter_map(Mark::of).collect::<Vec<_>>()),
                verdicts.filter(|it| !it.is_counted()).count() as u32,
            ),
            results: results.into_values().collect(),
            stats: observed.stats,
        }
    }
}
