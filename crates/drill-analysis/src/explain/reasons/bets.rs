//! The reasons for and against a bet or raise.

use drill_core::{Percent, phrase};

use super::{Argument, BLOCKER_EFFECT, Reasons, bluff};
use crate::Concept;
use crate::explain::reply::{FEW, NEGLIGIBLE, Reply};

/// Shares that differ by less than this are about the same.
const NOTICEABLE: f32 = 0.03;
/// A bet that loses more than this share of its size when it fails has only its folds to count on.
const NEARLY_ALL: f32 = 0.9;
/// With more equity, a bluff must beat what the hand wins by checking, and not only break even.
const LITTLE_EQUITY: f32 = 0.33;
/// Value is thin under this equity when called.
const THIN: f32 = 0.55;
/// A bet sets the price if it is at most this share of the pot, and a check faces a bet this often.
const SMALL_BET: f32 = 0.4;
const OFTEN_BET_INTO: f32 = 0.25;

impl Reasons<'_> {
    pub(super) fn betting(&self, action: usize, is_mistake: bool, reason: &mut Argument) {
        let Some(reply) = self.reply(action) else { return };
        let villain = self.villain;
        let folds = Percent(reply.folds.share);
        let calls = Percent(reply.calls.share);
        reason.say(if reply.raises.share < NEGLIGIBLE {
            phrase!(
                "reply.folds-or-calls",
                "{villain} folds {folds} and calls {calls}.",
                villain,
                folds,
                calls
            )
        } else {
            phrase!(
                "reply.folds-calls-or-raises",
                "{villain} folds {folds}, calls {calls} and raises {raises}.",
                villain,
                folds,
                calls,
                raises = Percent(reply.raises.share)
            )
        });
        let purpose = reply.purpose(self.outs() > 0, self.is_river());
        if is_mistake {
            self.against_betting(action, &reply, purpose == Some(Concept::Value), reason);
        } else {
            self.for_betting(action, &reply, purpose, reason);
        }
        if self.has_finer_points && matches!(purpose, Some(Concept::Bluff | Concept::SemiBluff)) {
            self.say_fold_blockers(&reply, is_mistake, reason);
        }
        if self.explainer.node.is_rare_action(action) {
            reason.say(phrase!(
                "reply.approximate",
                "Your range seldom takes this line, so the reply's figures are approximate."
            ));
        }
    }

    /// The chips that the action adds to the pot.
    fn risk(&self, action: usize) -> u32 {
        self.action(action).amount - (self.explainer.game().stack - self.explainer.decision().stack)
    }

    /// What the action nets, on average, the times that villain does not fold. `None` where villain nearly
    /// always does the same thing, so that there is nothing to weigh.
    fn net_when_played(&self, action: usize, reply: &Reply) -> Option<f32> {
        let from_folds = reply.folds.share * self.won_by_a_fold();
        (reply.continues().min(reply.folds.share) >= FEW)
            .then(|| (self.ev(action) - from_folds) / reply.continues())
    }

    fn for_betting(&self, action: usize, reply: &Reply, purpose: Option<Concept>, reason: &mut Argument) {
        let villain = self.villain;
        let (opposition, when) = reply.opposition();
        let equity = Percent(opposition.equity);
        let with_equity = |key, template| phrase!(key, template, equity, when = when.clone());
        let has_equity = with_equity("bet.equity", "You have {equity} equity {when}.");
        let folds_out = |concept| {
            phrase!(
                "bet.bluff",
                "This is {bluff}: it folds out {hands}, {share} of {villain}'s range.",
                bluff = bluff(concept),
                hands = self.better_hands(),
                share = Percent(reply.better_folds()),
                villain
            )
        };
        reason.teach(purpose.unwrap_or(Concept::Price));
        match purpose {
            Some(Concept::Value) if opposition.equity < THIN => {
                return reason.say(with_equity(
                    "bet.thin-value",
                    "This is for value, though thin: you have {equity} equity {when}.",
                ));
            }
            Some(Concept::Value) => {
                return reason
                    .say(with_equity("bet.value", "This is for value: you have {equity} equity {when}."));
            }
            Some(Concept::SemiBluff) => {
                reason.say(folds_out(Concept::SemiBluff));
                reason.say(phrase!(
                    "bet.draw",
                    "With {outs} cards to complete your draw, you have {equity} equity {when}.",
                    outs = self.outs(),
                    equity,
                    when
                ));
            }
            Some(Concept::Bluff) => {
                reason.say(folds_out(Concept::Bluff));
                if !self.is_river() {
                    reason.say(has_equity);
                }
            }
            Some(_) => {
                reason.say(phrase!(
                    "bet.protection",
                    "This is protection: the hands that fold are mostly worse, but have {equity} equity \
                 against you.",
                    equity = Percent(1.0 - reply.folds.equity)
                ));
                reason.say(has_equity);
            }
            None => reason.say(has_equity),
        }
        if self.has_finer_points || matches!(purpose, None | Some(Concept::Bluff)) {
            self.say_how_it_pays(action, reply, purpose == Some(Concept::Bluff), reason);
        }
        if purpose.is_none()
            && let Some(bets) = self.bets_after_a_check()
            && bets >= OFTEN_BET_INTO
            && self.risk(action) as f32 <= SMALL_BET * self.pot() as f32
        {
            reason.say(phrase!(
                "bet.sets-the-price",
                "It also sets the price, where a check faces a bet {bets} of the time.",
                bets = Percent(bets)
            ));
        }
    }

    /// The pot, after any rake and at what its chips are worth.
    fn won_by_a_fold(&self) -> f32 {
        let [gain, _] = self.explainer.game().gain_and_loss(self.explainer.decision(), 0);
        gain
    }

    fn say_how_it_pays(&self, action: usize, reply: &Reply, is_bluff: bool, reason: &mut Argument) {
        let villain = self.villain;
        let risk = self.risk(action);
        let needs = self.explainer.break_even(risk);
        let Some(net) = self.net_when_played(action, reply) else { return };
        let loses_it_all = -net > NEARLY_ALL * risk as f32;
        let is_pure_bluff = is_bluff && self.equity < LITTLE_EQUITY;
        reason.say(if is_pure_bluff && reply.folds.share >= needs + NEGLIGIBLE && self.ev(action) > 0.0 {
            phrase!(
                "bet.folds-pay",
                "Folds alone pay for it, since it breaks even at {needs} folds.",
                needs = Percent(needs)
            )
        } else if is_pure_bluff && loses_it_all && (reply.folds.share - needs).abs() < NOTICEABLE {
            phrase!(
                "bet.breaks-even",
                "It gets about the {needs} folds at which a bluff breaks even.",
                needs = Percent(needs)
            )
        } else if net >= 0.0 {
            phrase!(
                "bet.nets-when-called",
                "Even when {villain} goes on, you net {net} on average.",
                villain,
                net = self.explainer.worth(net)
            )
        } else if loses_it_all {
            phrase!(
                "bet.folds-and-cost",
                "On average the folds bring in {gain}, and the times that {villain} goes on cost {cost}.",
                gain = self.explainer.worth(reply.folds.share * self.won_by_a_fold()),
                villain,
                cost = self.explainer.worth(-net * reply.continues())
            )
        } else {
            phrase!(
                "bet.folds-or-wins-back",
                "When {villain} folds you win {pot}, and otherwise you still win back, on average, \
                 {back} of the {risk} that you put in.",
                pot = self.explainer.bb(self.pot()),
                villain,
                back = self.explainer.worth(risk as f32 + net),
                risk = self.explainer.bb(risk)
            )
        });
    }

    fn against_betting(&self, action: usize, reply: &Reply, is_value: bool, reason: &mut Argument) {
        let (opposition, when) = reply.opposition();
        let equity = Percent(opposition.equity);
        let other_size = self.reply(self.best);
        // Equity drops against the hands that call any size, so that is no case against this one.
        reason.say(if other_size.is_none() && opposition.equity + FEW <= self.equity {
            phrase!(
                "bet.equity-drops",
                "Your equity drops from {before} to {equity} {when}.",
                before = Percent(self.equity),
                equity,
                when
            )
        } else {
            phrase!("bet.equity", "You have {equity} equity {when}.", equity, when)
        });
        if other_size.is_none() && reply.folds.share >= FEW && reply.folds.worse > 0.5 {
            reason.say(phrase!(
                "bet.folds-out-worse",
                "You already beat {share} of the hands that fold.",
                share = Percent(reply.folds.worse)
            ));
        }
        if !is_value && let Some(net) = self.net_when_played(action, reply).filter(|&net| net < 0.0) {
            reason.say(phrase!(
                "bet.folds-or-loses",
                "When {villain} folds you win {pot}, but otherwise you lose {loss} on average.",
                pot = self.explainer.bb(self.won_by_a_fold().round() as u32),
                villain = self.villain,
                loss = self.explainer.worth(-net)
            ));
        }
        match other_size {
            Some(best) => self.say_why_the_other_size(action, reply, &best, reason),
            None => self.say_why_passive(is_value, reason),
        }
    }

    fn say_why_the_other_size(&self, action: usize, reply: &Reply, best: &Reply, reason: &mut Argument) {
        let villain = self.villain;
        let other = self.doing(self.best);
        let is_larger = self.risk(action) > self.risk(self.best);
        let (opposition, when) = best.opposition();
        let is_for_value = best.purpose(self.outs() > 0, self.is_river()) == Some(Concept::Value);
        let extra_folds = reply.folds.share - best.folds.share;
        let folds = Percent(best.folds.share);
        reason.say(if is_for_value && !is_larger {
            phrase!(
                "size.bigger-pot",
                "{other} builds a bigger pot, with {equity} equity {when}.",
                other,
                equity = Percent(opposition.equity),
                when
            )
        } else if is_for_value && extra_folds >= NOTICEABLE {
            phrase!(
                "size.keeps-more-in",
                "{other} keeps {share} of {villain}'s range in, with {equity} equity for you {when}.",
                other,
                share = Percent(best.continues()),
                villain,
                equity = Percent(opposition.equity),
                when
            )
        } else if is_larger {
            phrase!(
                "size.risks-less",
                "{other} risks {saving} less and still gets {folds} folds.",
                other,
                saving = self.explainer.bb(self.risk(action) - self.risk(self.best)),
                folds
            )
        } else {
            phrase!(
                "size.more-pressure",
                "{other} puts more pressure on and gets {folds} folds.",
                other,
                folds
            )
        });
    }

    /// Why a hand that could bet for value does better to check or call.
    fn say_why_passive(&self, is_value: bool, reason: &mut Argument) {
        if !is_value || self.ev(self.best) <= 0.0 {
            return;
        }
        let villain = self.villain;
        let best = self.doing(self.best);
        reason.say(match self.bets_after_a_check() {
            Some(bets) if bets >= FEW => {
                phrase!(
                    "passive.induces",
                    "A check lets {villain} bet into you, {bets} of the time.",
                    villain,
                    bets = Percent(bets)
                )
            }
            _ if self.is_river() => phrase!(
                "passive.too-thin",
                "Too few worse hands pay for this to earn more than {best}.",
                best
            ),
            _ => phrase!(
                "passive.keeps-all-in",
                "{best} keeps all of {villain}'s range in for the next card.",
                best,
                villain
            ),
        });
    }

    /// Blockers are told where they point the same way as the grade.
    fn say_fold_blockers(&self, reply: &Reply, is_mistake: bool, reason: &mut Argument) {
        let extra_folds = reply.folds.share - reply.folds_unblocked;
        let effect = if is_mistake { -extra_folds } else { extra_folds };
        if effect >= BLOCKER_EFFECT {
            let (key, template) = match is_mistake {
                true => (
                    "blockers.folds",
                    "Your cards block hands that fold: without that, {villain} would fold {folds}.",
                ),
                false => (
                    "blockers.calls",
                    "Your cards block hands that go on: without that, {villain} would fold {folds}.",
                ),
            };
            reason.say(phrase!(
                key,
                template,
                villain = self.villain,
                folds = Percent(reply.folds_unblocked)
            ));
            reason.teach(Concept::Blockers);
        }
    }
}
