//! The reasons for and against a bet or raise.

use drill_core::Percent;
use drill_eval::required_fold_frequency;

use super::{BLOCKER_EFFECT, Reason, Reasons};
use crate::Concept;
use crate::pedagogy::reply::{FEW, NEGLIGIBLE, Reply};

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
    pub(super) fn betting(&self, action: usize, is_mistake: bool, reason: &mut Reason) {
        let Some(reply) = self.reply(action) else { return };
        let villain = self.villain;
        let folds = Percent(reply.folds.share);
        let calls = Percent(reply.calls.share);
        reason.say(if reply.raises.share < NEGLIGIBLE {
            format!("{villain} folds {folds} and calls {calls}.")
        } else {
            format!("{villain} folds {folds}, calls {calls} and raises {}.", Percent(reply.raises.share))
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
        if self.subject.node.is_rare_action(action) {
            reason.say("Your range seldom takes this line, so the reply's figures are approximate.");
        }
    }

    /// The chips that the action adds to the pot.
    fn risk(&self, action: usize) -> u32 {
        self.action(action).amount - (self.subject.game().stack - self.subject.decision().stack)
    }

    /// What the action nets, on average, the times that villain does not fold. `None` where villain nearly
    /// always does the same thing, so that there is nothing to weigh.
    fn net_when_played(&self, action: usize, reply: &Reply) -> Option<f32> {
        let from_folds = reply.folds.share * self.pot() as f32;
        (reply.continues().min(reply.folds.share) >= FEW)
            .then(|| (self.ev(action) - from_folds) / reply.continues())
    }

    fn for_betting(&self, action: usize, reply: &Reply, purpose: Option<Concept>, reason: &mut Reason) {
        let villain = self.villain;
        let (opposition, when) = reply.opposition();
        let has = format!("you have {} equity {when}", Percent(opposition.equity));
        let folds_out = format!(
            "it folds out hands that beat or tie you{}, {} of {villain}'s range",
            self.now(),
            Percent(reply.better_folds())
        );
        reason.teach(purpose.unwrap_or(Concept::Price));
        match purpose {
            Some(Concept::Value) if opposition.equity < THIN => {
                return reason.say(format!("This is for value, though thin: {has}."));
            }
            Some(Concept::Value) => return reason.say(format!("This is for value: {has}.")),
            Some(Concept::SemiBluff) => {
                reason.say(format!("This is a semi-bluff: {folds_out}."));
                reason.say(format!("With {} cards to complete your draw, {has}.", self.outs()));
            }
            Some(Concept::Bluff) => {
                reason.say(format!("This is a bluff: {folds_out}."));
                if !self.is_river() {
                    reason.say(format!("{has}."));
                }
            }
            Some(_) => {
                reason.say(format!(
                    "This is protection: the hands that fold are mostly worse, but have {} equity against you.",
                    Percent(1.0 - reply.folds.equity)
                ));
                reason.say(format!("{has}."));
            }
            None => reason.say(format!("{has}.")),
        }
        if self.has_finer_points || matches!(purpose, None | Some(Concept::Bluff)) {
            self.say_how_it_pays(action, reply, purpose == Some(Concept::Bluff), reason);
        }
        if purpose.is_none()
            && let Some(bets) = self.bets_after_a_check()
            && bets >= OFTEN_BET_INTO
            && self.risk(action) as f32 <= SMALL_BET * self.pot() as f32
        {
            reason.say(format!(
                "It also sets the price, where a check faces a bet {} of the time.",
                Percent(bets)
            ));
        }
    }

    fn say_how_it_pays(&self, action: usize, reply: &Reply, is_bluff: bool, reason: &mut Reason) {
        let villain = self.villain;
        let risk = self.risk(action);
        let needs = required_fold_frequency(risk, self.pot());
        let Some(net) = self.net_when_played(action, reply) else { return };
        let loses_it_all = -net > NEARLY_ALL * risk as f32;
        let is_pure_bluff = is_bluff && self.equity < LITTLE_EQUITY;
        reason.say(if is_pure_bluff && reply.folds.share >= needs + NEGLIGIBLE && self.ev(action) > 0.0 {
            format!("Folds alone pay for it, since it breaks even at {} folds.", Percent(needs))
        } else if is_pure_bluff && loses_it_all && (reply.folds.share - needs).abs() < NOTICEABLE {
            format!("It gets about the {} folds at which a bluff breaks even.", Percent(needs))
        } else if net >= 0.0 {
            format!("Even when {villain} goes on, you net {} on average.", self.subject.worth(net))
        } else if loses_it_all {
            format!(
                "On average the folds bring in {}, and the times that {villain} goes on cost {}.",
                self.subject.worth(reply.folds.share * self.pot() as f32),
                self.subject.worth(-net * reply.continues())
            )
        } else {
            format!(
                "A fold wins you {}, and when {villain} goes on you still win back, on average, {} of the {} that you put in.",
                self.subject.bb(self.pot()),
                self.subject.worth(risk as f32 + net),
                self.subject.bb(risk)
            )
        });
    }

    fn against_betting(&self, action: usize, reply: &Reply, is_value: bool, reason: &mut Reason) {
        let (opposition, when) = reply.opposition();
        let when_called = Percent(opposition.equity);
        let other_size = self.reply(self.best);
        // Equity drops against the hands that call any size, so that is no case against this one.
        reason.say(if other_size.is_none() && opposition.equity + FEW <= self.equity {
            format!("Your equity drops from {} to {when_called} {when}.", Percent(self.equity))
        } else {
            format!("You have {when_called} equity {when}.")
        });
        if other_size.is_none() && reply.folds.share >= FEW && reply.folds.worse > 0.5 {
            reason.say(format!("You already beat {} of the hands that fold.", Percent(reply.folds.worse)));
        }
        if !is_value && let Some(net) = self.net_when_played(action, reply).filter(|&net| net < 0.0) {
            reason.say(format!(
                "A fold wins you {}, but when {} goes on you lose {} on average.",
                self.subject.bb(self.pot()),
                self.villain,
                self.subject.worth(-net)
            ));
        }
        match other_size {
            Some(best) => self.say_why_the_other_size(action, reply, &best, reason),
            None => self.say_why_passive(is_value, reason),
        }
    }

    fn say_why_the_other_size(&self, action: usize, reply: &Reply, best: &Reply, reason: &mut Reason) {
        let villain = self.villain;
        let other = self.doing(self.best);
        let is_larger = self.risk(action) > self.risk(self.best);
        let (opposition, when) = best.opposition();
        let is_for_value = best.purpose(self.outs() > 0, self.is_river()) == Some(Concept::Value);
        let extra_folds = reply.folds.share - best.folds.share;
        let its_folds = Percent(best.folds.share);
        reason.say(if is_for_value && !is_larger {
            format!("{other} builds a bigger pot, with {} equity {when}.", Percent(opposition.equity))
        } else if is_for_value && extra_folds >= NOTICEABLE {
            format!(
                "{other} keeps {} of {villain}'s range in, with {} equity for you {when}.",
                Percent(best.continues()),
                Percent(opposition.equity)
            )
        } else if is_larger {
            format!(
                "{other} risks {} less and still gets {its_folds} folds.",
                self.subject.bb(self.risk(action) - self.risk(self.best))
            )
        } else {
            format!("{other} puts more pressure on and gets {its_folds} folds.")
        });
    }

    /// Why a hand that could bet for value does better to check or call.
    fn say_why_passive(&self, is_value: bool, reason: &mut Reason) {
        if !is_value || self.ev(self.best) <= 0.0 {
            return;
        }
        let villain = self.villain;
        let best = self.doing(self.best);
        reason.say(match self.bets_after_a_check() {
            Some(bets) if bets >= FEW => {
                format!("A check lets {villain} bet into you, {} of the time.", Percent(bets))
            }
            _ if self.is_river() => format!("Too few worse hands pay for this to earn more than {best}."),
            _ => format!("{best} keeps all of {villain}'s range in for the next card."),
        });
    }

    /// Blockers are told where they point the same way as the grade.
    fn say_fold_blockers(&self, reply: &Reply, is_mistake: bool, reason: &mut Reason) {
        let extra_folds = reply.folds.share - reply.folds_unblocked;
        let (effect, blocked) = if is_mistake { (-extra_folds, "fold") } else { (extra_folds, "go on") };
        if effect >= BLOCKER_EFFECT {
            reason.say(format!(
                "Your cards block hands that {blocked}: without that, {} would fold {}.",
                self.villain,
                Percent(reply.folds_unblocked)
            ));
            reason.teach(Concept::Blockers);
        }
    }
}
