//! What an action does with a hand, worked out from the ranges and the opponent's solved reply.

use drill_core::{ActionKind, Grade, Percent, Street};
use drill_eval::{Range, Standing, required_equity, required_fold_frequency};

use super::Subject;
use crate::Concept::{
    self, Blockers, Bluff, BluffCatching, FreeCard, GivingUp, PotControl, Price, Protection, SemiBluff,
    SlowPlay, Value,
};
use crate::narration::{bb, villain};
use crate::situation::weight_beside;

/// A change in villain's folds, from hero's cards alone, that is worth a mention.
const BLOCKER_EFFECT: f32 = 0.03;

/// How villain answers a bet, given hero's cards.
struct Reply {
    folds: f32,
    /// The same, were hero's cards unknown.
    folds_to_the_range: f32,
    /// The share of the hands that go on which hero beats now, counting ties as half.
    beats_the_rest: f32,
    /// The share of the folding hands that beat hero now.
    better_folds: f32,
}

type Reason = (String, Vec<Concept>);

impl Subject<'_> {
    fn standing(&self, range: &Range) -> Option<Standing> {
        Standing::of(self.play.hand, &self.stage.game.board, range)
    }

    fn beats(&self, range: &Range) -> f32 {
        self.standing(range).map_or(0.0, |standing| standing.behind + standing.tied / 2.0)
    }

    fn is_river(&self) -> bool {
        self.stage.street() == Street::River
    }

    fn outs(&self) -> usize {
        self.holding.draws.outs.len()
    }

    fn reply(&self, action: usize) -> Option<Reply> {
        let reply = self.stage.reply(self.place, action)?;
        let (all, folding) = (reply.range(), reply.range_after(0));
        let rest: Range =
            reply.hands.iter().map(|play| (play.hand, play.reach * (1.0 - play.strategy[0]))).collect();
        Some(Reply {
            folds: weight_beside(&folding, self.play.hand) / weight_beside(&all, self.play.hand),
            folds_to_the_range: (folding.total_weight() / all.total_weight()) as f32,
            beats_the_rest: self.beats(&rest),
            better_folds: self.standing(&folding).map_or(0.0, |standing| standing.ahead),
        })
    }

    pub(super) fn reason(&self, action: usize, best: usize, grade: Grade, equity: f32) -> Reason {
        let (actions, is_good) = (&self.decision().actions, grade != Grade::Mistake);
        match actions[action].kind {
            ActionKind::Fold => self.fold(is_good, equity),
            ActionKind::Check => self.check(is_good, equity),
            ActionKind::Call => self.call(is_good, actions[best].kind, equity),
            ActionKind::Bet | ActionKind::Raise => self.bet(action, best, is_good, equity),
        }
    }

    fn price(&self) -> f32 {
        required_equity(self.decision().actions[1].amount, self.decision().pot)
    }

    fn fold(&self, is_good: bool, equity: f32) -> Reason {
        let (has, needs) = (Percent(equity), Percent(self.price()));
        let text = match (is_good, equity < self.price()) {
            (true, true) => format!("You have {has} equity, short of the {needs} that a call needs."),
            (true, false) if self.is_river() => {
                format!("With {has} equity against a price of {needs}, a call gains next to nothing.")
            }
            (true, false) => format!(
                "Your {has} equity covers the {needs} price on paper, but more bets are to come and this hand will often not see the showdown."
            ),
            (false, false) => format!("Folding gives up {has} equity when a call needs only {needs}."),
            (false, true) => format!(
                "Your {has} equity is under the {needs} price, but the hand can still win by improving or by bluffing, and a fold gives that up."
            ),
        };
        (text, vec![Price])
    }

    fn check(&self, is_good: bool, equity: f32) -> Reason {
        let (beats, has) = (Percent(self.beats(&self.decision().opponent)), Percent(equity));
        let is_last = self.decision().player == drill_solver::Player::Ip;
        let (text, concept) = match (equity, is_good) {
            (0.75.., true) if self.is_river() && is_last => (
                format!("You beat {beats} of the range, but too few of the worse hands would pay a bet."),
                PotControl,
            ),
            (0.75.., true) => (
                format!("You beat {beats} of the range, and a check keeps those hands in and lets them bet."),
                SlowPlay,
            ),
            (0.6.., false) => (
                format!("You beat {beats} of the range, and a check lets those hands off without paying."),
                Value,
            ),
            (..0.5, true) if self.outs() >= 4 && is_last => {
                (format!("A check takes a free card for your {} outs.", self.outs()), FreeCard)
            }
            (..0.5, true) if self.outs() >= 4 => {
                (format!("A check keeps the pot small while you draw to {} outs.", self.outs()), PotControl)
            }
            (0.3.., true) => (
                format!(
                    "With {has} equity the hand is worth a showdown but not a big pot, and a check keeps it small."
                ),
                PotControl,
            ),
            (_, true) => (
                format!("With {has} equity, a check puts no more chips behind a hand that seldom wins."),
                GivingUp,
            ),
            (0.4.., false) if !self.is_river() => (
                format!("You beat {beats} of the range, and a check lets those hands draw for free."),
                Protection,
            ),
            (_, false) => (
                format!("With {has} equity, a check passes up the pots that a bet would win at once."),
                Bluff,
            ),
        };
        (text, vec![concept])
    }

    fn call(&self, is_good: bool, best: ActionKind, equity: f32) -> Reason {
        let (decision, beats) = (self.decision(), self.beats(&self.decision().opponent));
        let odds = format!(
            "You pay {} to win {}, which needs {} equity, and you have {}.",
            bb(decision.actions[1].amount),
            bb(decision.pot),
            Percent(self.price()),
            Percent(equity)
        );
        let (text, concept) = match (is_good, best) {
            (false, ActionKind::Fold) if equity < self.price() => ("That is not enough.".to_owned(), Price),
            (false, ActionKind::Fold) => {
                ("Later bets will stop this hand from collecting that share.".to_owned(), Price)
            }
            (false, _) if equity >= 0.6 => {
                ("Only calling leaves value behind with a hand this strong.".to_owned(), Value)
            }
            (false, _) => ("A call cannot make better hands fold, as a raise does.".to_owned(), Bluff),
            _ if equity >= 0.75 && self.is_river() => {
                ("You are usually ahead, but too few worse hands would pay a raise.".to_owned(), PotControl)
            }
            _ if equity >= 0.75 => ("A call keeps the bluffs and weaker hands in.".to_owned(), SlowPlay),
            _ if self.outs() >= 4 && beats < 0.5 => {
                (format!("Your {} outs can also win more when they hit.", self.outs()), Price)
            }
            _ if beats >= 0.5 => {
                (format!("You are ahead of {} of the range that bets.", Percent(beats)), PotControl)
            }
            _ if beats >= 0.15 => (
                format!("You beat {} of the range, its weaker bets and bluffs.", Percent(beats)),
                BluffCatching,
            ),
            _ if self.is_river() => ("You win only against the weakest bluffs.".to_owned(), BluffCatching),
            _ => ("You are behind now, but can improve or take the pot later.".to_owned(), Price),
        };
        let mut concepts = vec![concept, Price];
        concepts.dedup();
        (format!("{odds} {text}"), concepts)
    }

    fn bet(&self, action: usize, best: usize, is_good: bool, equity: f32) -> Reason {
        let (decision, opponent) = (self.decision(), villain(self.decision()));
        let (this, other) = (decision.actions[action], decision.actions[best]);
        let (noun, now) = (this.kind.name(), if self.is_river() { "" } else { " now" });
        let risk = this.amount - (self.stage.game.stack - decision.stack);
        let needs = Percent(required_fold_frequency(risk, decision.pot));
        let Some(reply) = self.reply(action) else {
            let beats = Percent(self.beats(&decision.opponent));
            let text = format!(
                "Your range hardly ever makes this {noun}, so the reply to it is no guide. You beat {beats} of the opposing range{now}, and folds alone would need to come {needs} of the time."
            );
            return (text, vec![if equity >= 0.6 { Value } else { Bluff }]);
        };
        let (folds, beats) = (Percent(reply.folds), Percent(reply.beats_the_rest));
        let (mut text, concept) = if reply.beats_the_rest >= 0.5 {
            (
                format!(
                    "A value {noun}: {opponent} folds {folds}, and you beat {beats} of the hands that go on{now}."
                ),
                Value,
            )
        } else if self.outs() >= 4 && reply.better_folds >= 0.1 {
            (
                format!(
                    "A semi-bluff: {opponent} folds {folds}, and you have {} outs when that fails.",
                    self.outs()
                ),
                SemiBluff,
            )
        } else if reply.better_folds >= 0.3 {
            let text = format!("A bluff: {opponent} folds {folds}, where folds alone would need {needs}");
            (
                format!("{text}, and {} of the folding hands beat you{now}.", Percent(reply.better_folds)),
                Bluff,
            )
        } else if is_good && !self.is_river() {
            (
                format!(
                    "Protection: {opponent} folds {folds}, mostly worse hands that give up their outs, and you beat {beats} of the rest now."
                ),
                Protection,
            )
        } else {
            (
                format!(
                    "Few better hands give up: {opponent} folds {folds}, and you beat only {beats} of the hands that go on."
                ),
                Value,
            )
        };
        let mut concepts = vec![concept];
        let blocking = reply.folds - reply.folds_to_the_range;
        if blocking.abs() >= BLOCKER_EFFECT {
            let blocked = if blocking > 0.0 { "go on" } else { "fold" };
            text += &format!(
                " Your cards block some hands that {blocked}: against unknown cards the fold rate is {}.",
                Percent(reply.folds_to_the_range)
            );
            concepts.push(Blockers);
        }
        if !is_good {
            text += match (other.kind.is_aggressive(), this.amount > other.amount, concept) {
                (true, true, Value) => {
                    " This size drives out too many of the hands that would pay a smaller one."
                }
                (true, true, _) => " The extra folds do not repay the extra risk of this size.",
                (true, false, Value) => " The hands that call would have paid more.",
                (true, false, _) => " This size puts too little pressure on.",
                (false, _, Value) if reply.beats_the_rest >= 0.5 => {
                    " Still, the hand earns more with the weaker hands left in."
                }
                (false, ..) => " That gains too little for the chips at risk.",
            };
        }
        (text, concepts)
    }
}
