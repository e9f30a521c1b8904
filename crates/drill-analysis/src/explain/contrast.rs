//! The hand that looks most like hero's and plays differently, and why it does.

use drill_core::{ActionKind, Card, Grade, Percent, Phrase, Street, phrase};
use drill_eval::{Combo, Holding, Range};
use drill_solver::HandPlay;

use super::Explainer;
use super::reasons::STRONG;
use super::reply::{Reply, VALUE_EQUITY};
use super::rivals::{Rivals, cards_to_lead};
use crate::narration::Worth;

/// A difference in a share that is worth telling.
const TELLING: f32 = 0.012;
/// Blockers are what sets two hands apart only where their equities are this near.
const ALIKE_IN_EQUITY: f32 = 0.08;
/// Of the nearest hands that play differently, this many are looked at for one whose reason can be told.
const HANDS_TRIED: usize = 4;
/// A hand that gets here less often than this, beside the commonest, is no contrast.
const RAREST_HAND: f32 = 0.05;
/// A contrast makes hero's play at most this often, and its own at least that often.
const SELDOM: f32 = 0.1;
const MAINLY: f32 = 0.5;
/// What the whole span of equity adds to the distance between two hands, so that a contrast is near in strength too.
const EQUITY_STEPS: f32 = 40.0;
/// A hand at a greater distance is nothing like hero's.
const FURTHEST: usize = 20;
/// What a card adds to the distance between two hands for being another card, and for being of another suit too.
const OTHER_CARD: usize = 2;
const OTHER_SUIT: usize = 1;

/// How unlike two hands look.
pub fn hand_distance(one: Combo, other: Combo) -> usize {
    let apart = |one: Card, other: Card| {
        let ranks = one.rank.index().abs_diff(other.rank.index());
        let suits = if one.suit == other.suit { 0 } else { OTHER_SUIT };
        if one == other { 0 } else { OTHER_CARD + ranks + suits }
    };
    let [first, second] = one.cards();
    let [third, fourth] = other.cards();
    (apart(first, third) + apart(second, fourth)).min(apart(first, fourth) + apart(second, third))
}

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
    own: &'a Contender,
    other: &'a Contender,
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
        let [own, other] = [self.own, self.other].map(|side| {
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
        let are_alike =
            (self.own.rivals.whole().equity - self.other.rivals.whole().equity).abs() <= ALIKE_IN_EQUITY;
        let are_bluffs = own_equity.max(its_equity) < VALUE_EQUITY;
        vec![
            self.difference(own_equity, its_equity, own.goes_on.share.min(other.goes_on.share), when_called),
            self.difference(own_denied, its_denied, own.folds.share.min(other.folds.share), denied),
            self.difference(own.folds.share, other.folds.share, f32::from(are_alike && are_bluffs), blockers),
        ]
    }

    /// What can be told of two hands in a pot of three.
    fn against_all(&self) -> Vec<Difference> {
        let [own, other] = [self.own, self.other].map(|side| {
            let hand = Range::from_iter([(side.holding.hand, 1.0)]);
            self.explainer
                .decision()
                .equities(&hand, &self.explainer.game().board)
                .first()
                .map_or(0.0, |it| it.1)
        });
        vec![self.difference(own, other, 1.0, by_equity(own, other))]
    }

    /// Where the hand that holds back is strong, and the stronger of the two.
    fn as_a_trap(&self) -> Option<Phrase> {
        let [own, other] = [self.own, self.other].map(|side| side.rivals.whole().equity);
        let [meek, bold] = if self.is_other_bolder() { [own, other] } else { [other, own] };
        (self.explainer.decision().third.is_none() && meek >= STRONG && meek >= bold + TELLING).then(|| {
            let template =
                "It has {its} equity to your {yours}, and the solver slow-plays the stronger hand.";
            phrase!("contrast.slow-play", template, its = Percent(other), yours = Percent(own))
        })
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
    /// How often a hand makes this kind of play, whatever its size.
    fn share_like(&self, play: &HandPlay, action: usize) -> f32 {
        let is_aggressive = |action: usize| self.decision().actions[action].kind.is_aggressive();
        let alike =
            (0..play.strategy.len()).filter(|&it| it == action || is_aggressive(it) && is_aggressive(action));
        alike.map(|it| play.strategy[it]).sum()
    }

    /// A hand's main action, where that clearly differs from hero's. Another size does only if it costs each hand to use the
    /// other's.
    fn other_play(&self, best: usize, other: &HandPlay) -> Option<usize> {
        let its_best = self.node.best_action(other);
        let is_another_play = self.share_like(other, best) <= SELDOM
            && self.share_like(other, its_best) >= MAINLY
            && self.share_like(self.play, its_best) < MAINLY;
        let is_another_size = self.decision().actions[best].kind.is_aggressive()
            && other.strategy[its_best] >= MAINLY
            && self.node.grade(self.play, its_best, best) == Grade::Mistake
            && self.node.grade(other, best, its_best) == Grade::Mistake;
        (is_another_play || is_another_size).then_some(its_best)
    }

    /// The hands that play differently, the nearest first, each with its action.
    fn unlike_hands(&self, best: usize, equities: &[f32]) -> Vec<(&HandPlay, usize)> {
        let hands = || self.decision().hands.iter().zip(equities);
        let own_equity =
            hands().find(|(play, _)| play.hand == self.play.hand).map_or(0.0, |(_, &equity)| equity);
        let rarest = RAREST_HAND * hands().map(|(play, _)| play.reach).fold(0.0, f32::max);
        let common = hands().filter(|(play, _)| play.reach > rarest && play.hand != self.play.hand);
        let unlike = common.filter_map(|(play, equity)| {
            let distance = hand_distance(self.play.hand, play.hand)
                + (EQUITY_STEPS * (equity - own_equity).abs()) as usize;
            Some((distance, play, self.other_play(best, play)?))
        });
        let mut unlike: Vec<_> = unlike.collect();
        unlike.retain(|&(distance, ..)| distance <= FURTHEST);
        unlike.sort_by_key(|&(distance, ..)| distance);
        unlike.into_iter().map(|(_, play, its_best)| (play, its_best)).collect()
    }

    fn contender(&self, hand: Combo, best: usize) -> Contender {
        let board = self.game().board;
        let holding = Holding::read(hand, &board).expect("a solved hand fits its board");
        Contender { rivals: Rivals::new(hand, board, &self.decision().opponent), holding, best }
    }

    /// `best` is hero's action, and `equities` has one for each of the decision's hands. `None` where all play alike, or nothing sets the
    /// two apart.
    pub(super) fn contrast(&self, best: usize, equities: &[f32]) -> Option<Vec<Phrase>> {
        let unlike = self.unlike_hands(best, equities);
        let &(nearest, its_action) = unlike.first()?;
        let own = self.contender(self.play.hand, best);
        let with_a_reason = unlike.iter().take(HANDS_TRIED).find_map(|&(other, its_best)| {
            let pair = Pair { explainer: self, own: &own, other: &self.contender(other.hand, its_best) };
            Some((other, its_best, Some(pair.as_a_trap().or_else(|| pair.why())?)))
        });
        let (other, its_best, why) = with_a_reason.unwrap_or((nearest, its_action, None));
        let holding = Holding::read(other.hand, &self.game().board)?;
        let by_worth = || {
            let loss =
                Some(self.worth(other.evs[its_best] - other.evs[best])).filter(|&loss| loss > Worth::ZERO)?;
            let action = self.text(best).gerund_value();
            Some(phrase!("contrast.worth", "With that hand, {action} is worth {loss} less.", action, loss))
        };
        let mut described = self.described(holding);
        if other.hand.class() == self.play.hand.class() && described == self.described(self.holding) {
            described = phrase!("contrast.other-suits", "your hand in other suits");
        }
        let (key, template) = match self.node.grade(other, best, its_best) {
            Grade::Mistake => ("contrast.action", "It should {action}."),
            _ => ("contrast.prefers", "With it the solver prefers to {action}."),
        };
        let similar = phrase!(
            "contrast.hand",
            "Among the nearest hands that play differently is {cards}: {holding}.",
            cards = other.hand.cards(),
            holding = described
        );
        let its_play = phrase!(key, template, action = self.text(its_best).infinitive_value());
        Some([similar, its_play].into_iter().chain([why.or_else(by_worth)?]).collect())
    }
}
