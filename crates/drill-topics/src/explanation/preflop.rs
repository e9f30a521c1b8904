//! What the preflop charts say of an option.

use drill_core::{ActionKind, Grade, Percent, Rank};

use super::Explainer;
use super::domination::dominating_share;
use crate::lesson::{Rationale, close};
use crate::preflop_charts::raising_range;
use crate::text::{Text, say};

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
        close(match action {
            ActionKind::Fold => "This hand is near the edge of the range, so a fold gives up little.",
            ActionKind::Call if self.is_unraised() => "A limp risks little, and may see a cheap flop.",
            ActionKind::Check | ActionKind::Call => {
                "A call keeps the pot smaller, and keeps the raiser's weaker hands in it."
            }
            ActionKind::Bet | ActionKind::Raise => "A raise gives this hand a chance to win without a flop.",
        })
    }

    /// In whole percent, so that the chart's weights leave no remainder of rounding.
    fn frequency(&self, action: ActionKind) -> Option<f32> {
        Some((100.0 * self.chart?.frequency(self.cards.hand.class(), action)).round() / 100.0)
    }

    fn is_unraised(&self) -> bool {
        self.scene.highest_bet() == self.scene.game.big_blind()
    }

    pub(super) fn cite_chart(&self, action: ActionKind, text: &mut Text) {
        let Some(frequency) = self.frequency(action) else { return };
        let verb = match action {
            ActionKind::Fold => "folds ",
            ActionKind::Call if self.is_unraised() => "limps ",
            ActionKind::Check | ActionKind::Call => "calls with ",
            ActionKind::Bet | ActionKind::Raise => "raises ",
        };
        let class = self.cards.evidence.holding.as_str();
        say!(text, " Our model-labelled chart (six-handed, 100 BB) ");
        match frequency {
            0.0 => say!(text, "never ", verb, class, " here."),
            1.0 => say!(text, "always ", verb, class, " here."),
            _ => say!(text, verb, class, " here ", Percent(frequency), " of the time."),
        }
    }

    /// Said only where it is a reason for the best option.
    pub(super) fn count_dominating_hands(&self, text: &mut Text) {
        let Some(range) = raising_range(self.scene) else { return };
        let share = dominating_share(self.cards.hand, range);
        let is_a_reason = match self.best {
            // Low cards are in trouble whether they are dominated or not.
            ActionKind::Fold => share >= OFTEN_DOMINATED && self.cards.hand.class().high() >= Rank::TEN,
            _ => share <= SELDOM_DOMINATED,
        };
        if !is_a_reason {
            return;
        }
        let class = self.cards.evidence.holding.as_str();
        say!(text, " Of the hands that ", self.scene.villain, " raises with in our charts, ");
        match share {
            0.0 => say!(text, "none dominates ", class, "."),
            _ => say!(text, Percent(share), " dominate ", class, "."),
        }
    }
}
