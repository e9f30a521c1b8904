//! The search for a starting hand.

use drill_core::{ActionKind, Card, CardSet, Rank, Street};
use drill_eval::{Chart, HandClass};

use super::card_search::{CardSearch, Fit, Found, fit};
use crate::roller::DealtCards;

/// Enough that a premise with any sound hand is seldom dropped, which keeps the seats uniform.
const HANDS_FOR_A_PREMISE: u32 = 600;
/// A chart frequency from which an action counts as the only one.
const ALWAYS: f32 = 0.95;

impl CardSearch<'_> {
    pub(crate) fn chart(&self) -> &'static Chart {
        self.charts.hero_chart(&self.scene)
    }

    pub(crate) fn preflop(&mut self, judge: impl Fn(HandClass) -> Option<Fit>) -> Option<Found> {
        (0..HANDS_FOR_A_PREMISE).find_map(|_| {
            *self.steps += 1;
            let mut used = CardSet::EMPTY;
            let hand @ [one, other] = [self.dice.card(&mut used), self.dice.card(&mut used)];
            let deal = DealtCards { hand, cards: [Card::ALL[0]; 5], street: Street::Preflop };
            let class = HandClass::new(one.rank, other.rank, one.suit == other.suit);
            self.accept(deal, (self.is_the_branch)(&deal).then(|| judge(class))?)
        })
    }
}

/// Sound where the chart mainly takes this action, and for a fold always. A hand that mixes is at the
/// edge, and so is a fold that looks good or is one rank short of being played.
pub(crate) fn by_chart(chart: &Chart, hand: HandClass, action: ActionKind) -> Option<Fit> {
    let always = |hand| chart.frequency(hand, action) >= ALWAYS;
    if action != ActionKind::Fold {
        return fit(chart.main_action(hand) == action, always(hand));
    }
    let next_kicker = Rank::new(hand.low().value() + 1).unwrap_or(Rank::ACE);
    let better = HandClass::new(hand.high().max(next_kicker), next_kicker, hand.is_suited());
    let looks_good = hand.low() >= Rank::TEN || hand.high() == Rank::ACE;
    fit(always(hand), always(better) && !looks_good)
}
