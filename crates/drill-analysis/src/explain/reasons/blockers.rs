//! What hero's own cards take out of villain's range, where that is enough to sway the decision.

use drill_core::{ActionKind, Percent, Phrase, phrase};
use drill_eval::Combo;

use super::{Argument, Reasons};
use crate::Concept;
use crate::explain::gap::Gap;
use crate::explain::names::names;
use crate::explain::reply::{Reply, taking};

/// A change in a share, from hero's cards alone, that is worth a mention.
const LEAST_EFFECT: f32 = 0.025;
/// Blockers are a reason where they are worth this share of the gap.
const OF_THE_GAP: f32 = 0.4;

impl Reasons<'_> {
    /// The names of the hands that hero's cards rule out, of a part that holds this much of each hand.
    fn blocked(&self, how_much: impl Fn(Combo) -> f32) -> Option<Phrase> {
        let board = &self.explainer.game().board;
        let range = self.explainer.decision().opponent.without(board.set());
        let blocked = range.iter().filter(|(hand, _)| hand.set().overlaps(self.explainer.play.hand.set()));
        names(blocked.map(|(hand, weight)| (hand, weight * how_much(hand))), board)
    }

    /// `swing` is the chips between the two outcomes whose share the blockers move by `effect`.
    fn sways(&self, effect: f32, swing: u32, gap: f32) -> bool {
        self.has_finer_points && effect >= LEAST_EFFECT && effect * swing as f32 >= OF_THE_GAP * gap.abs()
    }

    /// Where they help a bluff, or else where they hurt it.
    pub(super) fn fold_blockers(
        &self,
        gap: &Gap,
        reply: &Reply,
        do_help: bool,
        reason: &mut Argument,
    ) -> Option<Phrase> {
        let extra_folds = reply.folds.share - reply.folds_unblocked;
        let effect = if do_help { extra_folds } else { -extra_folds };
        let swing = self.pot() + self.action(gap.bold).amount;
        self.sways(effect, swing, self.ev(gap.bold) - self.ev(gap.meek)).then_some(())?;
        let (kinds, key, template): (&[_], _, _) = match do_help {
            true => (
                &[ActionKind::Call, ActionKind::Raise],
                "blockers.hands-that-go-on",
                "Your cards block hands that go on ({names}), so {wager} gets {folds} folds in place of {unblocked}.",
            ),
            false => (
                &[ActionKind::Fold],
                "blockers.hands-that-fold",
                "Your cards block hands that fold ({names}), so {wager} gets {folds} folds in place of {unblocked}.",
            ),
        };
        let shares = taking(self.explainer.reply(gap.bold)?, kinds);
        let names = self.blocked(|hand| shares.weight(hand))?;
        reason.teach(Concept::Blockers);
        Some(phrase!(
            key,
            template,
            names,
            wager = self.doing(gap.bold),
            folds = Percent(reply.folds.share),
            unblocked = Percent(reply.folds_unblocked)
        ))
    }

    /// On the river, where they help a call, or else where they hurt it.
    pub(super) fn say_call_blockers(&self, call: usize, do_help: bool, reason: &mut Argument) {
        let board = &self.explainer.game().board;
        let is_better = |hand| board.strength(hand) > Some(self.explainer.holding.strength);
        let range = self.explainer.decision().opponent.without(board.set());
        let unblocked =
            (range.scaled(|hand| f32::from(is_better(hand))).total_weight() / range.total_weight()) as f32;
        let fewer_better = unblocked - self.range.better;
        let effect = if do_help { fewer_better } else { -fewer_better };
        if !self.is_river() || !self.sways(effect, self.pot() + self.action(call).amount, self.ev(call)) {
            return;
        }
        let Some(names) = self.blocked(|hand| f32::from(is_better(hand) == do_help)) else { return };
        let (key, template) = match do_help {
            true => (
                "blockers.hands-that-beat-you",
                "Your cards block hands that beat you ({names}), so you lose to {share} of the range in place of {unblocked}.",
            ),
            false => (
                "blockers.hands-that-do-not",
                "Your cards block hands that do not beat you ({names}), so you lose to {share} of the range in place of {unblocked}.",
            ),
        };
        reason.say(phrase!(
            key,
            template,
            names,
            share = Percent(self.range.better),
            unblocked = Percent(unblocked)
        ));
        reason.teach(Concept::Blockers);
    }
}
