//! What an action does with a hand in a pot of three, worked out from the ranges and the solved replies.

mod deals;
mod prices;
mod wagers;

use drill_core::{ActionKind, Percent, Street, phrase};
use drill_eval::Range;
use drill_solver::{ByPlayer, Player};

use super::Explainer;
use super::reasons::{Argument, STRONG};
use super::rivals::Rivals;
use crate::Concept;

/// Under this equity a hand with no draw gives up by a check, and bluffs by a bet.
const WEAK: f32 = 0.15;

/// From this equity against two, a check waits for a bet.
const TRAPS: f32 = 0.6;

/// All that the reasons for one hand draw on. Actions are places in the decision.
pub(super) struct ThreeWayReasons<'a> {
    explainer: &'a Explainer<'a>,
    ranges: ByPlayer<Range>,
    /// The opponents who are still in.
    live: Vec<(Player, Rivals)>,
    equity: f32,
}

impl<'a> ThreeWayReasons<'a> {
    pub(super) fn new(explainer: &'a Explainer<'a>, equity: f32) -> Self {
        let decision = explainer.decision();
        let rivals =
            |(player, range)| (player, Rivals::new(explainer.play.hand, explainer.game().board, range));
        Self {
            explainer,
            ranges: decision.ranges(),
            live: decision.live_opponents().map(rivals).collect(),
            equity,
        }
    }

    pub(super) fn of(&self, action: usize, is_mistake: bool) -> Argument {
        let mut reason = Argument::default();
        match self.explainer.decision().actions[action].kind {
            ActionKind::Fold | ActionKind::Call => self.at_a_price(action, &mut reason),
            ActionKind::Check => self.checking(action, is_mistake, &mut reason),
            ActionKind::Bet | ActionKind::Raise => self.betting(action, is_mistake, &mut reason),
        }
        reason
    }

    fn is_river(&self) -> bool {
        self.explainer.stage.street() == Street::River
    }

    fn outs(&self) -> u32 {
        self.explainer.outs()
    }

    fn checking(&self, check: usize, is_mistake: bool, reason: &mut Argument) {
        reason.say(self.standing());
        let behind = self.while_all(check, ActionKind::Check);
        if self.equity >= TRAPS && !is_mistake && !behind.is_empty() {
            reason.say(phrase!(
                "three-way.bet-behind",
                "After a check, someone bets {bets} of the time.",
                bets = Percent(1.0 - self.chance_of_all(&behind, ActionKind::Check))
            ));
        } else {
            reason.sentences.extend(self.explainer.draw().filter(|_| self.outs() > 0));
            self.say_what_a_bet_does(is_mistake, reason);
        }
        reason.teach(match self.equity {
            STRONG.. => Concept::SlowPlay,
            _ if self.outs() > 0 && behind.is_empty() => Concept::FreeCard,
            ..WEAK if self.outs() == 0 => Concept::GivingUp,
            _ if self.is_river() => Concept::ShowdownValue,
            _ => Concept::PotControl,
        });
    }
}
