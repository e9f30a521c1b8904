//! What an action does with a hand in a pot of three, worked out from the ranges and the solved replies.

use drill_core::{ActionKind, Percent, Phrase, SeatName, Street, phrase};
use drill_eval::{Combo, Range};
use drill_solver::{ByPlayer, Player};

use super::Explainer;
use super::reasons::{Argument, STRONG};
use super::reply::{BLUFF_EQUITY, FEW, VALUE_EQUITY, taking};
use super::rivals::{Named, Rivals, Side};
use crate::{Concept, Node};

/// Under this equity a hand with no draw gives up by a check, and bluffs by a bet.
const WEAK: f32 = 0.15;

/// From this equity against two, a check waits for a bet.
const TRAPS: f32 = 0.6;

/// Under this equity against two, a bet counts on its folds.
const BLUFFS: f32 = 0.25;

/// A bluff wins at once at least this often.
const FOLDS_OF_A_BLUFF: f32 = 0.15;

/// One opponent's answer to a bet or raise, where nobody else has gone on.
struct Answer {
    seat: SeatName,
    folds: f32,
    /// Hero's equity against the hands that go on, were they the only opponent.
    equity: f32,
    /// Of those hands, the ones that hero beats now, and the others.
    worse_go_on: Option<Named>,
    better_go_on: Option<Named>,
    better_fold: Option<Named>,
}

impl Answer {
    /// The hands that make a wager pay, as value or as a bluff, or that make it lose.
    fn hands(&self, concept: Concept, is_mistake: bool) -> Option<Phrase> {
        let (hands, key, template) = match concept {
            Concept::Value => (
                &self.worse_go_on,
                "three-way.worse-go-on",
                "{villain} goes on with worse hands ({names}): {share} of the range.",
            ),
            _ if is_mistake => (
                &self.better_go_on,
                "three-way.better-go-on",
                "{villain} goes on with better hands ({names}): {share} of the range.",
            ),
            _ => (
                &self.better_fold,
                "three-way.better-fold",
                "{villain} folds better hands ({names}): {share} of the range.",
            ),
        };
        let hands = hands.as_ref()?;
        Some(phrase!(key, template, villain = self.seat, names = hands.names.clone(), share = hands.share()))
    }
}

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

    /// Of the pairs of opposing hands that can be dealt beside hero's, the share that is left when each hand keeps this
    /// much of its weight.
    fn share_of_deals(&self, kept: impl Fn(Player, Combo) -> f32) -> f32 {
        let seen = self.explainer.play.hand.set() | self.explainer.game().board.set();
        let [next, last] = self.explainer.decision().player.others().map(|player| {
            let range = self.ranges[player].without(seen);
            Vec::from_iter(range.iter().map(|(hand, weight)| {
                (hand.set(), f64::from(weight), f64::from(weight * kept(player, hand)))
            }))
        });
        let [mut all, mut part] = [0.0; 2];
        for &(cards, weight, kept) in &next {
            for &(_, other_weight, other_kept) in last.iter().filter(|(other, ..)| !other.overlaps(cards)) {
                all += weight * other_weight;
                part += kept * other_kept;
            }
        }
        (part / all.max(f64::MIN_POSITIVE)) as f32
    }

    /// The decisions after an action while each opponent in turn takes an action of this kind.
    fn while_all(&self, action: usize, kind: ActionKind) -> Vec<&Node> {
        let Explainer { stage, node, .. } = self.explainer;
        let next =
            |node: &&Node| stage.reply(node, node.decision.actions.iter().position(|it| it.kind == kind)?);
        std::iter::successors(stage.reply(node, action), next).collect()
    }

    /// How often the players of these decisions all take an action of this kind.
    fn chance_of_all(&self, nodes: &[&Node], kind: ActionKind) -> f32 {
        let shares: Vec<_> =
            nodes.iter().map(|node| (node.decision.player, taking(&node.decision, &[kind]))).collect();
        let share =
            |player, hand| shares.iter().find(|(it, _)| *it == player).map_or(1.0, |(_, it)| it.weight(hand));
        self.share_of_deals(share)
    }

    fn is_river(&self) -> bool {
        self.explainer.stage.street() == Street::River
    }

    fn outs(&self) -> u32 {
        self.explainer.outs()
    }

    /// How often the hand beats every opponent who is still in, with no more cards.
    fn standing(&self) -> Phrase {
        let board = &self.explainer.game().board;
        let is_live = |player| self.live.iter().any(|(it, _)| *it == player);
        let is_beaten = |hand| board.strength(hand) < Some(self.explainer.holding.strength);
        let share =
            Percent(self.share_of_deals(|player, hand| f32::from(!is_live(player) || is_beaten(hand))));
        let opponents = match self.live[..] {
            [(only, _)] => {
                phrase!("three-way.one-opponent", "{villain}", villain = self.explainer.seats[only])
            }
            _ => phrase!("three-way.both-opponents", "both opponents"),
        };
        match self.is_river() {
            true => phrase!(
                "three-way.beats",
                "Your hand beats {opponents} {share} of the time.",
                opponents,
                share
            ),
            false => phrase!(
                "three-way.beats-now",
                "Right now your hand beats {opponents} {share} of the time.",
                opponents,
                share
            ),
        }
    }

    fn say_the_draw(&self, reason: &mut Argument) {
        reason.sentences.extend(self.explainer.draw());
    }

    /// How the best bet would fare, which is what a check is weighed against.
    fn say_what_a_bet_does(&self, is_missed: bool, reason: &mut Argument) -> Option<()> {
        let bet = self.explainer.best_of(true)?;
        let answers = Some(self.answers(bet)).filter(|answers| answers.len() == self.live.len())?;
        let answer = answers.iter().min_by(|one, other| one.folds.total_cmp(&other.folds))?;
        let wager = self.explainer.text(bet).gerund_value();
        let decision = self.explainer.decision();
        let size = decision.actions[bet].amount as f32;
        reason.say(if self.equity < BLUFFS && self.explainer.game().prizes.is_none() {
            phrase!(
                "three-way.wins-at-once",
                "{wager} wins at once {wins} of the time, where a bluff with no equity needs {needs} before any rake.",
                wager,
                wins = Percent(answers.iter().map(|answer| answer.folds).product()),
                needs = Percent(size / (size + decision.pot as f32))
            )
        } else {
            phrase!(
                "three-way.equity-after-a-bet",
                "After {wager}, you have {equity} equity heads-up against the hands with which {villain} goes on.",
                wager,
                equity = Percent(answer.equity),
                villain = answer.seat
            )
        });
        let concept =
            if is_missed && answer.equity >= VALUE_EQUITY { Concept::Value } else { Concept::Price };
        reason.sentences.extend(answer.hands(concept, !is_missed));
        Some(())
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

    /// The equity that a call needs if nobody puts more in, where there is one pot whose chips are all worth the same.
    fn price(&self, call: usize) -> Option<f32> {
        let game = self.explainer.game();
        let action = self.explainer.decision().actions[call];
        let called = self.explainer.node.round.after(action);
        let is_level = |player| called.seats[player].bet == called.faced() || called.to_act() == Some(player);
        let has_one_pot = called.live().all(is_level) && game.short.is_none_or(|short| short.side_pot == 0);
        let pot = called.pot() as f32 - game.rake.map_or(0.0, |rake| rake.of(called.pot().into()));
        (has_one_pot && game.prizes.is_none()).then(|| action.amount as f32 / pot)
    }

    /// The bettor's hands that hero beats now, or else those that beat hero.
    fn against_the_bettor(&self, is_for_calling: bool) -> Option<Phrase> {
        let (bettor, rivals) = self.live.first()?;
        let worse =
            rivals.named(Side::Worse, |_| 1.0).filter(|hands| is_for_calling && hands.part.share >= FEW);
        let (hands, key, template) = match worse {
            Some(hands) => {
                (hands, "three-way.ahead-of", "You are ahead of {share} of {villain}'s range ({names}).")
            }
            None => (
                rivals.named(Side::Better, |_| 1.0)?,
                "three-way.behind",
                "You are behind {share} of {villain}'s range ({names}).",
            ),
        };
        Some(phrase!(
            key,
            template,
            share = hands.share(),
            villain = self.explainer.seats[*bettor],
            names = hands.names
        ))
    }

    fn at_a_price(&self, action: usize, reason: &mut Argument) {
        let Explainer { node, seats, .. } = self.explainer;
        let actions = &node.decision.actions;
        let call = actions.iter().position(|it| it.kind == ActionKind::Call).expect("a bet can be called");
        let cost = self.explainer.bb(actions[call].amount);
        let equity = Percent(self.equity);
        reason.teach(Concept::Price);
        reason.say(match self.price(call).map(Percent) {
            Some(needs) if node.round.after(actions[call]).to_act().is_some() => phrase!(
                "three-way.price-with-one-behind",
                "A call costs {cost} and needs {needs} equity if nobody puts more in, and against both opponents you have {equity}.",
                cost,
                needs,
                equity
            ),
            Some(needs) if self.is_river() => {
                phrase!(
                    "three-way.price",
                    "A call costs {cost} and needs {needs} equity, and you have {equity}.",
                    cost,
                    needs,
                    equity
                )
            }
            Some(needs) => phrase!(
                "three-way.price-before-later-bets",
                "A call costs {cost} and needs {needs} equity before any later bets, and you have {equity}.",
                cost,
                needs,
                equity
            ),
            None => phrase!(
                "three-way.cost",
                "A call costs {cost}, and you have {equity} equity against all who are in.",
                cost,
                equity
            ),
        });
        if self.price(call).is_some_and(|needs| self.equity > needs)
            && self.explainer.ev(call) < 0.0
            && !self.is_river()
        {
            reason.say(phrase!(
                "three-way.does-not-realise",
                "But there is more betting to come, in which this hand wins less than its equity, so a call loses."
            ));
        }
        let is_for_calling = self.explainer.ev(call) > 0.0;
        if !is_for_calling || self.is_river() || self.explainer.has_showdown_value() {
            reason.sentences.extend(self.against_the_bettor(is_for_calling));
        }
        reason.sentences.extend(self.explainer.draw().filter(|_| is_for_calling));
        if let Some(next) = self.explainer.stage.reply(node, call).filter(|_| action == call) {
            let often = |kind| Percent(self.chance_of_all(&[next], kind));
            reason.say(phrase!(
                "three-way.behind-a-call",
                "{villain} is still to act, and after your call folds {folds}, calls {calls} and raises {raises}.",
                villain = seats[next.decision.player],
                folds = often(ActionKind::Fold),
                calls = often(ActionKind::Call),
                raises = often(ActionKind::Raise)
            ));
        }
    }

    fn answer(&self, folders: &[&Node]) -> Option<Answer> {
        let (last, earlier) = folders.split_last()?;
        let decision = &last.decision;
        let (_, rivals) = self.live.iter().find(|(player, _)| *player == decision.player)?;
        let goes_on = taking(decision, &[ActionKind::Call, ActionKind::Raise]);
        let so_far = self.chance_of_all(earlier, ActionKind::Fold);
        (so_far > 0.0).then(|| Answer {
            seat: self.explainer.seats[decision.player],
            folds: self.chance_of_all(folders, ActionKind::Fold) / so_far,
            equity: rivals.part(|hand| goes_on.weight(hand)).equity,
            worse_go_on: rivals.named(Side::Worse, |hand| goes_on.weight(hand)),
            better_go_on: rivals.named(Side::Better, |hand| goes_on.weight(hand)),
            better_fold: rivals.named(Side::Better, |hand| 1.0 - goes_on.weight(hand)),
        })
    }

    fn answers(&self, wager: usize) -> Vec<Answer> {
        let folders = self.while_all(wager, ActionKind::Fold);
        (1..=folders.len()).filter_map(|count| self.answer(&folders[..count])).collect()
    }

    fn betting(&self, action: usize, is_mistake: bool, reason: &mut Argument) {
        let answers = self.answers(action);
        match &answers[..] {
            [first, second] => reason.say(phrase!(
                "three-way.both-fold",
                "{first} folds {folds} of the time, and {second} then folds {then}, so you win at once {wins} of the time.",
                first = first.seat,
                folds = Percent(first.folds),
                second = second.seat,
                then = Percent(second.folds),
                wins = Percent(first.folds * second.folds)
            )),
            [only] => reason.say(phrase!("three-way.one-folds", "{villain} folds {folds} of the time.", villain = only.seat, folds = Percent(only.folds))),
            // A stored flop has no decision after a bet that is seldom made.
            _ => {
                reason.say(self.standing());
                self.say_the_draw(reason);
            }
        }
        let going_on: Vec<_> = answers.iter().filter(|answer| 1.0 - answer.folds >= FEW).collect();
        let is_for =
            |fits: fn(f32) -> bool| !going_on.is_empty() && going_on.iter().all(|answer| fits(answer.equity));
        // Nothing bluffs out a player who is all-in.
        let wins_at_once: f32 = answers.iter().map(|answer| answer.folds).product();
        let can_win_at_once = answers.len() == self.live.len() && wins_at_once >= FOLDS_OF_A_BLUFF;
        let (concept, sentence) = if is_for(|equity| equity >= VALUE_EQUITY) {
            (Concept::Value, Some(phrase!("three-way.value", "So it is for value.")))
        } else if !can_win_at_once || !is_for(|equity| equity < BLUFF_EQUITY) {
            (Concept::Price, None)
        } else if self.outs() > 0 {
            (
                Concept::SemiBluff,
                Some(phrase!(
                    "three-way.semi-bluff",
                    "So it is a semi-bluff, and {outs} cards complete your draw.",
                    outs = self.outs()
                )),
            )
        } else {
            (if self.equity < WEAK { Concept::Bluff } else { Concept::Price }, None)
        };
        reason.teach(concept);
        // The opponent who goes on most decides most.
        if let Some(answer) = going_on.iter().min_by(|one, other| one.folds.total_cmp(&other.folds)) {
            reason.sentences.extend(answer.hands(concept, is_mistake));
            reason.say(phrase!(
                "three-way.equity-when-called",
                "Heads-up against the hands with which {villain} goes on, you have {equity} equity.",
                villain = answer.seat,
                equity = Percent(answer.equity)
            ));
        }
        reason.sentences.extend(sentence.filter(|_| !is_mistake));
        if self.explainer.node.is_rare_action(action) {
            reason.say(super::approximate_reply());
        }
    }
}
