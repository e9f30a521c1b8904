//! What three-way solves add to a hand's share of a flop that three see.
//!
//! The share starts from the heads-up values. The correction is a weighted sum of terms, each of which is a trait of the
//! hand times a trait of the pot.

use std::sync::LazyLock;

use drill_core::Rank;
use drill_eval::HandClass;

use super::flop_values::{LOW_CARDS, PAIRS, SUITED, straights};
use super::row::Row;
use super::seen_flop::ClassTerms;

const HAND_TRAITS: usize = 10;
const POT_TRAITS: usize = 4;
pub(super) const TERMS: usize = HAND_TRAITS * POT_TRAITS;

/// The ratios of stack to pot at which the two measures of depth reach half of their effect.
const SOME_DEPTH: f32 = 1.5;
const MUCH_DEPTH: f32 = 8.0;
/// An equity against two is about this, give or take the spread.
const USUAL_EQUITY: f32 = 0.3;
const EQUITY_SPREAD: f32 = 0.15;
/// The fit has seen little beyond this many spreads.
const FURTHEST: f32 = 2.0;

static STRAIGHTS: LazyLock<Row> = LazyLock::new(|| Row::by_class(straights));
static ACES: LazyLock<Row> =
    LazyLock::new(|| Row::by_class(|class| (class.high() == Rank::ACE && !class.is_pair()).into()));

/// One player's side of a flop that three see.
pub(super) struct ThreeWaySide {
    /// Against both opponents.
    pub(super) equity: Row,
    /// The shares that the heads-up values suggest.
    pub(super) unlearned: Row,
    /// From 0, for the player who acts first, to 2.
    pub(super) place: usize,
    pub(super) stack_to_pot: f32,
}

impl ThreeWaySide {
    fn hand_traits(&self) -> [Row; HAND_TRAITS] {
        let edge =
            self.equity.map(|equity| ((equity - USUAL_EQUITY) / EQUITY_SPREAD).clamp(-FURTHEST, FURTHEST));
        let realised = (self.unlearned - &self.equity).map(|gain| gain / EQUITY_SPREAD);
        [
            Row::all(1.0),
            *PAIRS,
            *SUITED,
            *LOW_CARDS,
            *STRAIGHTS,
            *ACES,
            *ACES * &SUITED,
            edge,
            edge * &edge,
            realised,
        ]
    }

    fn pot_traits(&self) -> [f32; POT_TRAITS] {
        let [some, much] =
            [SOME_DEPTH, MUCH_DEPTH].map(|half| self.stack_to_pot / (self.stack_to_pot + half));
        let position = self.place as f32 - 1.0;
        [some, much, some * position, some * (1.0 - position.abs())]
    }

    /// Before the three players' shares are made to add up.
    pub(super) fn shares(&self, weights: &[f32]) -> Row {
        let mut factors = [0.0; HAND_TRAITS];
        for (pot, weights) in self.pot_traits().into_iter().zip(weights.chunks(HAND_TRAITS)) {
            factors.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * pot);
        }
        let mut shares = self.unlearned;
        self.hand_traits().iter().zip(factors).for_each(|(traits, factor)| shares.add_scaled(traits, factor));
        // A hand can always fold.
        shares.map(|share| if share > 0.0 { share } else { 0.0 })
    }

    pub(super) fn terms(&self) -> Vec<ClassTerms> {
        let rows = &self.hand_traits();
        let of_class = |class: usize| {
            let terms =
                self.pot_traits().into_iter().flat_map(|pot| rows.iter().map(move |row| pot * row[class]));
            ClassTerms {
                equity: self.equity[class],
                unlearned: self.unlearned[class],
                terms: terms.collect(),
            }
        };
        (0..HandClass::COUNT).map(of_class).collect()
    }
}

#[test]
fn a_share_is_the_unlearned_one_and_the_weighted_terms() {
    let mut dice = drill_core::Dice::new(5);
    let equity = Row::by_class(|_| 0.2 + dice.unit() / 2.0);
    let side = ThreeWaySide { equity, unlearned: equity.map(|it| 0.9 * it), place: 1, stack_to_pot: 7.0 };
    let weights = Vec::from_iter((0..TERMS).map(|_| dice.unit() / 100.0));
    for (share, ClassTerms { unlearned, terms, .. }) in
        side.shares(&weights).classes().iter().zip(side.terms())
    {
        let sum: f32 = terms.iter().zip(&weights).map(|(term, weight)| term * weight).sum();
        assert!((share - unlearned - sum).abs() < 1e-5);
    }
}
