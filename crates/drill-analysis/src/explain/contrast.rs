//! Why a hand that looks like hero's plays differently.

use drill_core::{ActionKind, Percent, Phrase, Street, phrase};
use drill_eval::{Holding, Range};
use drill_solver::HandPlay;

use super::Explainer;
use super::reply::Reply;
use super::rivals::{Rivals, cards_to_lead};

/// A difference in a share that is worth telling.
const TELLING: f32 = 0.02;

struct Contender {
    rivals: Rivals,
    holding: Holding,
    best: usize,
}

/// A way in which the two hands differ, and how far it favours the one that puts more chips in.
struct Difference {
    size: f32,
    sentence: Phrase,
}

fn by_equity(own: f32, other: f32) -> Phrase {
    phrase!(
        "contrast.equity",
        "It has {its} equity where you have {yours}.",
        its = Percent(other),
        yours = Percent(own)
    )
}

/// Hero's hand beside the other.
struct Pair<'a> {
    explainer: &'a Explainer<'a>,
    own: Contender,
    other: Contender,
}

impl Pair<'_> {
    fn is_other_bolder(&self) -> bool {
        self.other.best > self.own.best
    }

    /// The larger of the two hands' actions.
    fn bold_action(&self) -> usize {
        self.own.best.max(self.other.best)
    }

    fn difference(&self, own: f32, other: f32, weight: f32, sentence: Phrase) -> Difference {
        let lead = if self.is_other_bolder() { other - own } else { own - other };
        Difference { size: if lead >= TELLING { lead * weight } else { 0.0 }, sentence }
    }

    /// What matters where one hand calls and the other folds.
    fn at_a_price(&self) -> Vec<Difference> {
        let decision = self.explainer.decision();
        let own = self.own.rivals.whole().equity;
        let other = self.other.rivals.whole().equity;
        let price = self.explainer.break_even(decision.actions[self.bold_action()].amount);
        let is_decided_by_the_price = own.min(other) < price && price < own.max(other);
        let its = Percent(other);
        let yours = Percent(own);
        let sentence = if is_decided_by_the_price {
            phrase!(
                "contrast.equity-and-price",
                "It has {its} equity where you have {yours}, and a call needs {needs}.",
                its,
                yours,
                needs = Percent(price)
            )
        } else {
            by_equity(own, other)
        };

        let mut differences = vec![self.difference(own, other, 1.0, sentence)];
        if self.explainer.stage.street() < Street::River {
            differences.push(self.by_next_cards());
        }
        differences
    }

    /// It counts every card that takes the lead, whether by a draw or by a pair, and is told only where equity says
    /// nothing.
    fn by_next_cards(&self) -> Difference {
        let opponent = &self.explainer.decision().opponent;
        let [own, other] = [&self.own, &self.other].map(|side| {
            let (leading, _) = cards_to_lead(side.holding.hand, self.explainer.game().board, opponent);
            leading as u32
        });
        let sentence = phrase!(
            "contrast.cards-to-lead",
            "Of the next cards, {its} put it ahead of most of {villain}'s range, and {yours} put you ahead.",
            its = other,
            yours = own,
            villain = self.explainer.villain()
        );
        self.difference(own as f32, other as f32, f32::EPSILON, sentence)
    }

    /// What matters where one hand bets or raises.
    fn after_a_wager(&self, own: &Reply, other: &Reply) -> Vec<Difference> {
        let action = self.explainer.decision().actions[self.bold_action()];
        let amount = self.explainer.bb(action.amount);
        let wager = || match action.kind {
            ActionKind::Raise => phrase!("wager.raise", "a raise to {amount}", amount),
            _ => phrase!("wager.bet", "a bet of {amount}", amount),
        };
        let (own_opposition, own_when) = own.opposition();
        let (its_opposition, when) = other.opposition();
        let own_equity = own_opposition.equity;
        let its_equity = its_opposition.equity;
        let when_called = if own_when == when {
            phrase!(
                "contrast.when-called",
                "With {wager}, it has {its} equity {when}, and you have {yours}.",
                wager = wager(),
                its = Percent(its_equity),
                when,
                yours = Percent(own_equity)
            )
        } else {
            phrase!(
                "contrast.when-called-or-raised",
                "With {wager}, it has {its} equity {when}, and you have {yours} {own_when}.",
                wager = wager(),
                its = Percent(its_equity),
                when,
                yours = Percent(own_equity),
                own_when
            )
        };

        let own_denied = 1.0 - own.folds.equity;
        let its_denied = 1.0 - other.folds.equity;
        let gainer = match self.is_other_bolder() {
            true => phrase!("contrast.it-gains", "it gains"),
            false => phrase!("contrast.you-gain", "you gain"),
        };
        let denied = phrase!(
            "contrast.protection",
            "The hands that fold to {wager} have {its} equity against it and {yours} against \
                 you, so {gainer} more from those folds.",
            wager = wager(),
            its = Percent(its_denied),
            yours = Percent(own_denied),
            gainer
        );
        let blockers = phrase!(
            "contrast.blockers",
            "It blocks different hands: {wager} gets {its} folds with it, and {yours} with yours.",
            wager = wager(),
            its = Percent(other.folds.share),
            yours = Percent(own.folds.share)
        );
        vec![
            self.difference(own_equity, its_equity, own.continues().min(other.continues()), when_called),
            self.difference(own_denied, its_denied, own.folds.share.min(other.folds.share), denied),
            self.difference(own.folds.share, other.folds.share, 1.0, blockers),
        ]
    }

    /// What can be told of two hands in a pot of three.
    fn against_all(&self) -> Vec<Difference> {
        let [own, other] = [&self.own, &self.other].map(|side| {
            let hand = Range::from_iter([(side.holding.hand, 1.0)]);
            self.explainer
                .decision()
                .equities(&hand, &self.explainer.game().board)
                .first()
                .map_or(0.0, |it| it.1)
        });
        vec![self.difference(own, other, 1.0, by_equity(own, other))]
    }

    /// The largest difference that favours the bolder hand, where there is one.
    fn why(&self) -> Option<Phrase> {
        let action = self.bold_action();
        let differences = if self.explainer.decision().third.is_some() {
            self.against_all()
        } else if self.explainer.decision().actions[action].kind == ActionKind::Call {
            self.at_a_price()
        } else {
            let reply = self.explainer.reply(action)?;
            self.after_a_wager(&Reply::new(reply, &self.own.rivals), &Reply::new(reply, &self.other.rivals))
        };
        let telling = differences.into_iter().filter(|difference| difference.size > 0.0);
        telling.max_by(|one, other| one.size.total_cmp(&other.size)).map(|largest| largest.sentence)
    }
}

impl Explainer<'_> {
    /// `best` is hero's action, and `its_best` the other hand's.
    pub fn contrast(&self, best: usize, other: &HandPlay, holding: Holding, its_best: usize) -> [Phrase; 3] {
        let side = |holding: Holding, best| Contender {
            rivals: Rivals::new(holding.hand, self.game().board, &self.decision().opponent),
            holding,
            best,
        };
        let pair = Pair { explainer: self, own: side(self.holding, best), other: side(holding, its_best) };
        let by_worth = || {
            phrase!(
                "contrast.worth",
                "With that hand, {action} is worth {loss} less.",
                action = self.text(best).gerund_value(),
                loss = self.worth(other.evs[its_best] - other.evs[best])
            )
        };
        let mut described = self.described(holding);
        if other.hand.class() == self.play.hand.class() && described == self.described(self.holding) {
            described = phrase!("contrast.other-suits", "your hand in other suits");
        }
        [
            phrase!(
                "contrast.hand",
                "The nearest hand that clearly plays differently is {cards}: {holding}.",
                cards = other.hand.cards(),
                holding = described
            ),
            phrase!(
                "contrast.action",
                "It should {action}.",
                action = self.text(its_best).infinitive_value()
            ),
            pair.why().unwrap_or_else(by_worth),
        ]
    }
}
