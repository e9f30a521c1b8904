//! The options that a drill offers, and their labels.

use drill_core::{ActionKind, percent_of};

use crate::scene::Scene;
use crate::text::{Chips, Text, say};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Move {
    Fold,
    Check,
    Call,
    /// A call of the big blind alone.
    Limp,
    /// `percent` is the share of the pot that the size stands for.
    Bet {
        chips: u32,
        percent: u32,
    },
    /// `verb` is what players call this raise: "3-bet", "Squeeze".
    Raise {
        verb: &'static str,
        to: u32,
    },
    AllIn,
}

impl Move {
    pub(crate) fn bet(pot: u32, percent: u32) -> Self {
        Self::Bet { chips: percent_of(pot, percent), percent }
    }

    /// A raise to two and a half times a bet.
    pub(crate) fn raise_over(bet: u32, verb: &'static str) -> Self {
        Self::Raise { verb, to: bet * 5 / 2 }
    }

    /// All that hero would have put in on this street, were the stack no limit.
    pub(crate) fn total(self, scene: &Scene) -> u32 {
        match self {
            Self::Fold | Self::Check => 0,
            Self::Call | Self::Limp => scene.highest_bet(),
            Self::Bet { chips, .. } | Self::Raise { to: chips, .. } => chips,
            Self::AllIn => scene.stack,
        }
    }

    /// The action, and the amount in its label: what a call costs, or what a bet or raise comes to.
    pub(crate) fn action(self, scene: &Scene) -> (ActionKind, u32) {
        let total = self.total(scene).min(scene.stack);
        match self {
            Self::Fold => (ActionKind::Fold, 0),
            Self::Check => (ActionKind::Check, 0),
            Self::Call | Self::Limp if scene.owed() == 0 => (ActionKind::Check, 0),
            _ if total <= scene.highest_bet() => (ActionKind::Call, scene.owed()),
            _ if scene.highest_bet() == 0 => (ActionKind::Bet, total),
            _ => (ActionKind::Raise, total),
        }
    }

    pub(crate) fn label(self, scene: &Scene) -> String {
        let mut label = Text::new(scene.game.big_blind(), 40);
        let text = &mut label;
        let amount = Chips(self.action(scene).1);
        let all_in = self.total(scene) >= scene.stack;
        match self {
            Self::Fold => say!(text, "Fold"),
            Self::Check => say!(text, "Check"),
            Self::Limp if scene.owed() == 0 => say!(text, "Check"),
            Self::Limp => say!(text, "Limp for ", amount),
            Self::Call => say!(text, if all_in { "Call all-in for " } else { "Call " }, amount),
            Self::Bet { percent, .. } if all_in => {
                say!(text, "All-in for ", amount, " (in place of a ", percent, "% bet)");
            }
            Self::Bet { chips, .. } => {
                let percent = (100 * chips + scene.pot / 2) / scene.pot;
                say!(text, "Bet ", amount, " (", percent, "% of the pot)");
            }
            Self::Raise { verb, .. } if !all_in => say!(text, verb, " to ", amount),
            Self::Raise { .. } | Self::AllIn => say!(text, "All-in for ", amount),
        }
        label.finish()
    }
}
