//! The claims of the reasons in a pot of three.

use std::cmp::Ordering;

use drill_analysis::Node;
use drill_core::ActionKind::{self, Call, Check, Fold, Raise};
use drill_core::Street;
use drill_eval::{Combo, Range, equity};
use drill_solver::Player;

use super::Claim;
use super::count::{Hand, Hands, how_often};

impl Hand<'_> {
    pub(super) fn equity_against_all(&self) -> f32 {
        let decision = &self.node.decision;
        let ranges = [Range::from(self.play.hand)]
            .into_iter()
            .chain(decision.live_opponents().map(|(_, range)| range.clone()));
        equity(&ranges.collect::<Vec<_>>(), self.board()).unwrap().shares[0] as f32
    }

    /// Over each pair of opposing hands that can be dealt.
    fn chance(&self, of_a_hand: impl Fn(Player, Combo) -> f32) -> f32 {
        let [one, other] = self.node.decision.player.others().map(|player| {
            Vec::from_iter(
                self.range_of(player)
                    .0
                    .into_iter()
                    .map(|(hand, weight)| (hand, weight, of_a_hand(player, hand))),
            )
        });
        let pairs = one
            .iter()
            .flat_map(|a| other.iter().map(move |b| (a, b)))
            .filter(|(a, b)| !a.0.set().overlaps(b.0.set()));
        let sums = pairs.map(|(a, b)| [a.1 * b.1 * a.2 * b.2, a.1 * b.1].map(f64::from));
        let [part, all] = sums.fold([0.0; 2], |[part, all], [more, weight]| [part + more, all + weight]);
        (part / all) as f32
    }

    /// The turns after an action, while each player takes one of this kind.
    fn turns(&self, action: usize, kind: ActionKind) -> Vec<&Node> {
        let next = |node: &&Node| {
            self.stage.reply(node, node.decision.actions.iter().position(|it| it.kind == kind)?)
        };
        std::iter::successors(self.stage.reply(self.node, action), next).collect()
    }

    fn all_take(&self, turns: &[&Node], kind: ActionKind) -> f32 {
        self.chance(|player, hand| {
            turns
                .iter()
                .filter(|it| it.decision.player == player)
                .map(|it| how_often(it, hand, &[kind]))
                .product()
        })
    }
}

impl Claim<'_> {
    /// A player's hands that answer the option in these ways, once any before have folded.
    fn answers_of(&self, player: Player, kinds: &[ActionKind]) -> Hands {
        let turn = self
            .hand
            .turns(self.wager(), Fold)
            .into_iter()
            .find(|turn| turn.decision.player == player)
            .unwrap();
        self.hand.range_of(player).times(|hand| how_often(turn, hand, kinds))
    }

    pub(super) fn of_three(&self) -> Option<bool> {
        let hand = self.hand;
        let decision = &hand.node.decision;
        let key = self.key().strip_prefix("three-way.")?;
        let cost = hand.node.round.owed();
        let folders = hand.turns(self.option, Fold);
        let answers = |kinds| self.answers_of(self.player("villain"), kinds);
        let is_part = |hands: Hands, fits| {
            let hands = hand.side(&hands, fits);
            self.share("share", hands.share()) && self.names(&hands)
        };
        let when_called = || {
            let going_on = folders.iter().map(|turn| self.answers_of(turn.decision.player, &[Call, Raise]));
            going_on.filter(|hands| hands.share() > 0.07).map(|hands| hand.equity(&hands)).collect::<Vec<_>>()
        };
        let is_river = hand.stage.street() == Street::River;
        Some(match key {
            "beats" | "beats-now" => {
                let is_beaten = |player, other| {
                    hand.node.round.seats[player].has_folded
                        || hand.board().strength(other) < hand.board().strength(hand.play.hand)
                };
                self.share("share", hand.chance(|player, other| f32::from(is_beaten(player, other))))
            }
            "wins-at-once" => {
                let size = decision.actions[self.action("wager")].amount as f32;
                self.share("needs", size / (size + decision.pot as f32))
                    && self.share("wins", hand.all_take(&hand.turns(self.action("wager"), Fold), Fold))
            }
            "bet-behind" => self.share("bets", 1.0 - hand.all_take(&hand.turns(self.option, Check), Check)),
            "price" | "price-before-later-bets" | "price-with-one-behind" | "cost" => {
                self.chips("cost", cost as f32)
                    && self.share("equity", hand.equity_against_all())
                    && (key == "cost" || self.share("needs", cost as f32 / (decision.pot + cost) as f32))
            }
            "does-not-realise" => hand.play.evs[1] < 0.0 && !is_river,
            "ahead-of" => is_part(hand.range_of(self.player("villain")), Ordering::is_lt),
            "behind" => is_part(hand.range_of(self.player("villain")), Ordering::is_gt),
            "behind-a-call" => {
                let often = |kind| hand.all_take(&folders[..1], kind);
                self.share("folds", often(Fold))
                    && self.share("calls", often(Call))
                    && self.share("raises", often(Raise))
            }
            "one-folds" => self.share("folds", hand.all_take(&folders[..1], Fold)),
            "both-fold" => {
                let [first, both] = [1, 2].map(|count| hand.all_take(&folders[..count], Fold));
                self.share("folds", first) && self.share("then", both / first) && self.share("wins", both)
            }
            "equity-when-called" | "equity-after-a-bet" => {
                self.share("equity", hand.equity(&answers(&[Call, Raise])))
            }
            "worse-go-on" => is_part(answers(&[Call, Raise]), Ordering::is_lt),
            "better-go-on" => is_part(answers(&[Call, Raise]), Ordering::is_gt),
            "better-fold" => is_part(answers(&[Fold]), Ordering::is_gt),
            "value" => when_called().iter().all(|&equity| equity > 0.5),
            "semi-bluff" => {
                self.share("outs", hand.outs()) && when_called().iter().all(|&equity| equity < 0.5)
            }
            _ => return None,
        })
    }
}
