//! What the preflop charts say of an option.

use drill_core::{ActionKind, Grade, Percent, Phrase, Rank, phrase};
use drill_eval::{chart_frequency, chart_verb, dominating_share};

use super::Explainer;
use crate::lesson::Rationale;

/// An action that the chart takes this often is no mistake.
const PLAYED: f32 = 0.05;
/// Domination is a reason to fold from this share of a range, and a reason to play on up to that one.
const OFTEN_DOMINATED: f32 = 0.25;
const SELDOM_DOMINATED: f32 = 0.15;

impl Explainer<'_> {
    /// The lesson's reason, unless it calls a mistake what the chart does with this very hand.
    pub(super) fn allowing_for_the_chart(&self, action: ActionKind, reason: Rationale) -> Rationale {
        let is_played = self.frequency(action).is_some_and(|frequency| frequency >= PLAYED);
        if reason.grade != Grade::Mistake || !is_played {
            return reason;
        }
        let (key, text) = match action {
            ActionKind::Fold => {
                ("close.fold", "This hand is near the edge of the range, so a fold gives up little.")
            }
            ActionKind::Call if self.is_unraised() => {
                ("close.limp", "A limp risks little, and may see a cheap flop.")
            }
            ActionKind::Check | ActionKind::Call => {
                ("close.call", "A call keeps the pot smaller, and keeps the raiser's weaker hands in it.")
            }
            ActionKind::Bet | ActionKind::Raise => {
                ("close.raise", "A raise gives this hand a chance to win without a flop.")
            }
        };
        Rationale { key: Some(key), ..Rationale::new(Grade::Acceptable, text) }
    }

    /// In whole percent, so that the chart's weights leave no remainder of rounding.
    fn frequency(&self, action: ActionKind) -> Option<f32> {
        Some((100.0 * self.cards.chart?.frequency(self.cards.hand.class(), action)).round() / 100.0)
    }

    fn is_unraised(&self) -> bool {
        self.scene.highest_bet() == self.scene.game.big_blind()
    }

    pub(super) fn cite_chart(&self, action: ActionKind) -> Option<Phrase> {
        let frequency = self.frequency(action)?;
        let chart = phrase!("chart.model-labelled", "our model-labelled chart (six-handed, 100 BB)");
        let verb = chart_verb(action, self.is_unraised());
        Some(chart_frequency(chart, verb, self.cards.hand.class(), frequency))
    }

    /// Said only where it is a reason for the best option.
    pub(super) fn count_dominating_hands(&self) -> Option<Phrase> {
        let share = dominating_share(self.cards.hand, self.cards.raising_range?);
        let hand = self.cards.hand.class();
        let is_a_reason = match self.best {
            // Low cards are in trouble whether they are dominated or not.
            ActionKind::Fold => share >= OFTEN_DOMINATED && hand.high() >= Rank::TEN,
            _ => share <= SELDOM_DOMINATED,
        };
        let villain = self.scene.villain;
        is_a_reason.then(|| match share {
            0.0 => phrase!(
                "dominated.never",
                "Of the hands that {villain} raises with in our charts, none dominates {hand}.",
                villain,
                hand
            ),
            _ => phrase!(
                "dominated.sometimes",
                "Of the hands that {villain} raises with in our charts, {share} dominate {hand}.",
                villain,
                share = Percent(share),
                hand
            ),
        })
    }
}
