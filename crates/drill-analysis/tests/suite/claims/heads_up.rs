//! The claims of the reasons in a pot of two.

use std::cmp::Ordering;

use drill_core::ActionKind::{Bet, Call, Check, Fold, Raise};
use drill_core::{Card, Street};
use drill_eval::Holding;
use drill_solver::Player;

use super::Claim;
use super::count::{Hands, how_often};

impl Claim<'_> {
    fn worse(&self, hands: &Hands) -> Hands {
        self.hand.side(hands, Ordering::is_lt)
    }

    /// Those that the sentence calls better, equal, or either.
    fn no_worse(&self, hands: &Hands) -> Hands {
        let fits = match self.inner("hands").key() {
            "hands.better" => Ordering::is_gt,
            "hands.equal" => Ordering::is_eq,
            _ => Ordering::is_ge,
        };
        self.hand.side(hands, fits)
    }

    fn is_part(&self, hands: &Hands) -> bool {
        self.share("share", hands.share()) && self.names(hands)
    }

    /// The hands that fold to the wager, beyond any that fold to a smaller one.
    fn folding(&self) -> Hands {
        let part = self.inner("part");
        let folds = |action: usize, hand| {
            how_often(self.hand.stage.reply(self.hand.node, action).unwrap(), hand, &[Fold])
        };
        let smaller = (part.key() == "part.beyond-a-size").then(|| part.action("other"));
        let wager = self.action("wager");
        self.hand
            .villain()
            .times(|hand| (folds(wager, hand) - smaller.map_or(0.0, |it| folds(it, hand))).max(0.0))
    }

    fn folds_out(&self, hands: &Hands) -> bool {
        self.inner("part").share("share", hands.share()) && self.names(hands)
    }

    fn is_river(&self) -> bool {
        self.hand.stage.street() == Street::River
    }

    fn stands(&self) -> bool {
        match self.key() {
            "standing.ties" => {
                self.inner("beats").stands()
                    && self.share("share", self.hand.side(&self.hand.villain(), Ordering::is_eq).share())
            }
            key => {
                (key == "standing.beats") == self.is_river()
                    && self.share("share", self.worse(&self.hand.villain()).share())
            }
        }
    }

    fn is_a_wager(&self, action: usize) -> bool {
        self.hand.node.decision.actions[action].kind.is_aggressive()
    }

    /// The option, or else the bet or raise that it is weighed against.
    pub(super) fn wager(&self) -> usize {
        let evs = &self.hand.play.evs;
        let wagers = (0..evs.len()).filter(|&it| self.is_a_wager(it));
        let best = wagers.max_by(|&one, &other| evs[one].total_cmp(&evs[other]));
        best.filter(|_| !self.is_a_wager(self.option)).unwrap_or(self.option)
    }

    fn risk(&self, wager: usize) -> u32 {
        let node = self.hand.node;
        node.decision.actions[wager].amount - node.round.seats[node.decision.player].bet
    }

    fn has_its_purpose(&self) -> bool {
        let wager = if self.key() == "purpose.missed" { self.best } else { self.option };
        let when_called = self.hand.equity(&self.hand.answering(wager, &[Call, Raise]));
        let folds = self.hand.answering(wager, &[Fold]);
        let better_folds = self.hand.side(&folds, Ordering::is_ge).share();
        match self.inner("purpose").key() {
            "purpose.value" => when_called > 0.55,
            "purpose.thin-value" => (0.5..0.6).contains(&when_called),
            "purpose.bluff" => when_called < 0.41 && better_folds > 0.01,
            "purpose.semi-bluff" => self.hand.outs() > 0.0 && better_folds > 0.0,
            _ => !self.is_river() && self.hand.equity(&self.worse(&folds)) < 1.0,
        }
    }

    fn of_later_streets(&self) -> bool {
        let [better, worse] = ["better", "worse"].map(|name| self.action(name));
        let [its_own, its_rivals] = [better, worse].map(|action| self.hand.later(action));
        self.chips("lead", its_own - its_rivals)
            && match self.key() {
                "later.builds-the-pot" => better > worse && its_own > 0.0,
                "later.hard-to-realise" => its_rivals < 0.0,
                "later.big-pot" => worse > better && its_rivals < 0.0,
                _ => true,
            }
    }

    fn of_blockers(&self) -> bool {
        let hand = self.hand;
        let all = Hands::of(&hand.node.decision.opponent.without(hand.board().set()));
        let blocked = all.times(|other| f32::from(other.set().overlaps(hand.play.hand.set())));
        let do_help = ["blockers.hands-that-go-on", "blockers.hands-that-beat-you"].contains(&self.key());
        if self.phrase.values.contains_key("wager") {
            let reply = hand.stage.reply(hand.node, self.action("wager")).unwrap();
            let folds = |other| how_often(reply, other, &[Fold]);
            return self.share("folds", hand.villain().mean(folds))
                && self.share("unblocked", all.mean(folds))
                && (self.number("folds") > self.number("unblocked")) == do_help
                && self
                    .names(&blocked.times(|other| if do_help { 1.0 - folds(other) } else { folds(other) }));
        }
        self.share("share", hand.side(&hand.villain(), Ordering::is_gt).share())
            && self.share("unblocked", hand.side(&all, Ordering::is_gt).share())
            && (self.number("share") < self.number("unblocked")) == do_help
            && self.names(&hand.side(&blocked, if do_help { Ordering::is_gt } else { Ordering::is_le }))
    }

    fn of_a_price(&self) -> bool {
        let hand = self.hand;
        let cost = hand.node.round.owed();
        let needs = hand.break_even(cost);
        let equity = hand.equity(&hand.villain());
        if self.key().starts_with("call.realises") {
            let like = (hand.play.evs[1] + cost as f32).max(0.0) * needs / cost as f32;
            let is_in_position = hand.node.decision.player == Player::Ip;
            return self.share("like", like)
                && self.share("realised", like / equity)
                && match self.key() {
                    "call.realises-more-like" => like > equity,
                    "call.realises-more-in-position" => like > equity && is_in_position,
                    key => like < equity && is_in_position == (key == "call.realises-less-in-position"),
                };
        }
        self.share("needs", needs)
            && self.share("equity", equity)
            && match self.key() {
                "price.short" => equity < needs,
                "price.met" => equity > needs,
                "price.level" => (equity - needs).abs() < 0.011,
                _ => self.chips("cost", cost as f32) && self.chips("pot", hand.node.decision.pot as f32),
            }
    }

    pub(super) fn of_two(&self) -> Option<bool> {
        let hand = self.hand;
        let villain = hand.villain();
        let answer = |kinds| hand.answering(self.action("wager"), kinds);
        let better = hand.side(&villain, Ordering::is_gt);
        let is_last = hand.node.decision.player == Player::Ip;
        let bold = self.option;
        Some(match self.key() {
            "purpose.is" | "purpose.is-for" | "purpose.missed" => self.has_its_purpose(),
            "gain.better-fold" => self.folds_out(&self.no_worse(&self.folding())),
            "gain.worse-fold" | "cost.worse-fold" => self.folds_out(&self.worse(&self.folding())),
            "gain.equity-denied" => {
                let hands = self.worse(&self.folding());
                self.folds_out(&hands) && self.share("equity", 1.0 - hand.equity(&hands))
            }
            "gain.worse-call" | "gain.worse-pay-more" => self.is_part(&self.worse(&answer(&[Call]))),
            "cost.better-call" | "cost.better-win-more" => self.is_part(&self.no_worse(&answer(&[Call]))),
            "gain.raises" | "cost.raises" => {
                self.is_part(&answer(&[Raise])) && self.share("equity", hand.equity(&answer(&[Raise])))
            }
            "gain.equity-against-better" => {
                let hands = self.no_worse(&answer(&[Call]));
                self.names(&hands) && self.share("equity", hand.equity(&hands))
            }
            "gain.sets-the-price" => self.is_part(&self.no_worse(&hand.answering(0, &[Bet]))),
            "cost.worse-would-bet" => self.is_part(&self.worse(&hand.answering(0, &[Bet]))),
            key if key.starts_with("later.") => self.of_later_streets(),
            key if key.starts_with("blockers.") => self.of_blockers(),
            key if key.starts_with("price.") || key.starts_with("call.realises") => self.of_a_price(),
            "bet.folds-and-price" => {
                self.share("folds", answer(&[Fold]).share())
                    && self.share("needs", hand.break_even(self.risk(self.action("wager"))))
            }
            "bet.draw" => {
                let wager = if self.is_a_wager(self.option) { self.option } else { self.best };
                self.share("outs", hand.outs())
                    && self.share("equity", hand.equity(&hand.answering(wager, &[Call, Raise])))
            }
            "bet.folds-out-worse" => {
                let folds = hand.answering(self.wager(), &[Fold]);
                self.share("share", self.worse(&folds).share() / folds.share())
            }
            "size.too-small" => self.option < self.best,
            "size.too-large" => (0..self.option)
                .any(|it| self.is_a_wager(it) && hand.play.evs[it] > hand.play.evs[self.option]),
            "bet.equity-when-called" => self.share("equity", hand.equity(&answer(&[Call, Raise]))),
            "size.folds" => {
                let smaller = self.action("other");
                self.chips("saving", (self.risk(bold) - self.risk(smaller)) as f32)
                    && self.share("folds", hand.answering(smaller, &[Fold]).share())
                    && self.share("its", hand.answering(bold, &[Fold]).share())
            }
            "range.checks-without-the-nuts" => {
                let [_, own, its] = hand.balance(hand.board());
                let checks =
                    Hands::of(&hand.node.decision.range()).mean(|own| how_often(hand.node, own, &[Check]));
                self.share("share", checks) && self.share("own", own) && self.share("its", its)
            }
            "range.checks" | "range.bets" => {
                let checks =
                    Hands::of(&hand.node.decision.range()).mean(|own| how_often(hand.node, own, &[Check]));
                self.share("share", if self.key() == "range.checks" { checks } else { 1.0 - checks })
                    && self.share("equity", hand.balance(hand.board())[0])
            }
            "check.showdown" => self.is_river() && is_last && self.inner("standing").stands(),
            "bet.little-to-lose" | "check.heads-for-a-showdown" => {
                self.is_river() && self.inner("standing").stands()
            }
            "check.traps" | "check.controls-the-pot" | "prospects.standing" => {
                self.inner("standing").stands()
            }
            "check.free-card" => is_last && self.share("outs", hand.outs()),
            "check.draws-in-a-small-pot" | "call.draw" => self.share("outs", hand.outs()),
            "draw.to-come" => {
                let turns = Card::ALL
                    .into_iter()
                    .filter_map(|card| Holding::read(hand.play.hand, &hand.board().with(card)?));
                self.share("cards", turns.filter(|it| it.draws.outs.len() >= 8).count() as f32)
            }
            "call.cards-to-lead" => {
                self.share("leading", hand.cards_to_lead())
                    && self.share("unseen", (50 - hand.board().cards().len()) as f32)
            }
            "check.gives-up" => self.share("equity", hand.equity(&villain)),
            "call.beats" => self.inner("standing").stands() && self.names(&self.worse(&villain)),
            "call.ties" => self.share("share", hand.side(&villain, Ordering::is_eq).share()),
            "fold.loses-to" => self.is_river() && self.is_part(&better),
            "behind.now" => self.is_part(&better),
            "behind.with-no-outs" => self.is_part(&better) && hand.cards_to_lead() == 0.0,
            "behind.with-outs" => {
                let unseen = (50 - hand.board().cards().len()) as f32;
                self.is_part(&better)
                    && self.share("leading", hand.cards_to_lead())
                    && self.share("unseen", unseen)
            }
            _ => return None,
        })
    }
}
