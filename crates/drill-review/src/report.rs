//! What a set of reviewed hands comes to.

use std::collections::BTreeMap;

use drill_bots::{Observed, Stats};
use serde::Serialize;

use crate::{Leaks, Mark, OwnHand, Verdict};

/// What hero won in the hands whose result is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Results {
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
    fn add(&mut self, hand: &OwnHand) {
        let Some(net) = hand.net() else { return };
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
#[non_exhaustive]
pub struct Report {
    /// How many hands there are.
    pub hands: usize,
    /// How many decisions have no grade.
    pub not_graded: usize,
    /// The mistakes.
    pub leaks: Leaks,
    /// What hero won.
    pub results: Results,
    /// How hero played.
    pub stats: Stats,
}

impl Report {
    /// The report on these hands, each with its verdicts.
    pub fn new<'a>(reviewed: impl Iterator<Item = (&'a OwnHand, &'a [Verdict])> + Clone) -> Self {
        let mut results = Results::default();
        let mut observed = Observed::default();
        for (hand, _) in reviewed.clone() {
            results.add(hand);
            observed.record(hand.history().hand.table(), hand.hero(), &[]);
        }
        let verdicts = reviewed.clone().flat_map(|(_, verdicts)| verdicts);
        Self {
            hands: reviewed.count(),
            not_graded: verdicts.clone().filter(|verdict| verdict.grade.is_none()).count(),
            leaks: verdicts.filter_map(Mark::of).collect(),
            results,
            stats: observed.stats,
        }
    }
}
