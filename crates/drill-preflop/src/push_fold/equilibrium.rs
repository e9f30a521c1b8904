//! A solved game of push/fold.

use drill_eval::{Combo, HandClass};
use serde::{Serialize, Serializer};

use crate::matchups::COMBOS;

/// Everyone's strategy. Gains are in big blinds, or with payouts in percent of the prizes left.
#[derive(Clone, Debug, PartialEq)]
pub struct Equilibrium {
    /// First the jams, then the calls, and then the overcalls.
    pub decisions: Vec<Decision>,
    /// The most that any one player could gain in a hand by changing strategy alone.
    pub exploitability: f64,
    /// Whether there are three-way showdowns, which are sampled. Those of two players are exact.
    pub is_sampled: bool,
}

impl Equilibrium {
    /// A seat's decision once these earlier seats are all-in and the other earlier ones have folded.
    pub fn decision(&self, seat: usize, all_in: &[usize]) -> Option<&Decision> {
        self.decisions.iter().find(|decision| decision.seat == seat && decision.all_in() == all_in)
    }
}

/// One player's choice between all-in and folding. Seats count from 0, in the order of acting.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Decision {
    pub seat: usize,
    /// Who has jammed. `None` when first in.
    pub against: Option<usize>,
    /// Who has called the jam already.
    pub caller: Option<usize>,
    /// The share of all combos that jam or call, from 0 to 100.
    pub percent: f64,
    /// In JSON, an object with a key for each class, such as `A5o`.
    #[serde(serialize_with = "by_name")]
    hands: Vec<HandPlay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct HandPlay {
    /// How often it jams or calls, from 0 to 1.
    pub frequency: f64,
    /// The worth of that, less the worth of folding.
    pub gain: f64,
    /// At least the gain's standard error. It is 0 where no showdown is sampled.
    pub error: f64,
}

fn by_name<S: Serializer>(hands: &[HandPlay], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(HandClass::all().map(|class| class.to_string()).zip(hands))
}

impl Decision {
    pub(super) fn new(seat: usize, all_in: &[usize], hands: Vec<HandPlay>) -> Self {
        let combos: f64 = hands.iter().zip(&*COMBOS).map(|(play, combos)| play.frequency * combos).sum();
        let percent = 100.0 * combos / Combo::COUNT as f64;
        Self { seat, against: all_in.first().copied(), caller: all_in.get(1).copied(), percent, hands }
    }

    pub fn play(&self, class: HandClass) -> HandPlay {
        self.hands[class.index()]
    }

    /// The jammer and then the caller, where there are any.
    pub fn all_in(&self) -> Vec<usize> {
        self.against.into_iter().chain(self.caller).collect()
    }
}
