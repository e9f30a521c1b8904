//! A bet or a raise in a pot of three, and how each opponent answers it.

use drill_core::{ActionKind, Percent, Phrase, SeatName, phrase};

use super::{ThreeWayReasons, WEAK};
use crate::explain::approximate_reply;
use crate::explain::reasons::Argument;
use crate::explain::reply::{BLUFF_EQUITY, FEW, VALUE_EQUITY, taking};
use crate::explain::rivals::{Named, Side};
use crate::{Concept, Node};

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

impl ThreeWayReasons<'_> {
    /// How the best bet would fare, which is what a check is weighed against.
    pub(super) fn say_what_a_bet_does(&self, is_missed: bool, reason: &mut Argument) -> Option<()> {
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

    pub(super) fn betting(&self, action: usize, is_mistake: bool, reason: &mut Argument) {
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
                reason.sentences.extend(self.explainer.draw());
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
            reason.say(approximate_reply());
        }
    }
}
