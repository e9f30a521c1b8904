//! Plain counts over an opponent's hands.

use std::cmp::Ordering;
use std::collections::HashMap;

use drill_analysis::{Node, Stage};
use drill_core::{ActionKind, Card, Phrase, PhraseValue};
use drill_eval::{Board, Combo, HandKind, Holding, Range, hand_equities};
use drill_solver::{HandPlay, Player};

use super::Claim;

/// Some of an opponent's hands, each with its share of that whole range.
#[derive(Clone)]
pub(super) struct Hands(pub(super) Vec<(Combo, f32)>);

impl Hands {
    pub(super) fn of(range: &Range) -> Self {
        Self(range.iter().map(|(hand, weight)| (hand, weight / range.total_weight() as f32)).collect())
    }

    pub(super) fn times(&self, share: impl Fn(Combo) -> f32) -> Self {
        Self(self.0.iter().map(|&(hand, weight)| (hand, weight * share(hand))).collect())
    }

    pub(super) fn share(&self) -> f32 {
        self.0.iter().map(|it| it.1).sum()
    }

    pub(super) fn mean(&self, figure: impl Fn(Combo) -> f32) -> f32 {
        self.times(figure).share() / self.share().max(1e-20)
    }
}

/// How often a hand takes an action of these kinds.
pub(super) fn how_often(node: &Node, hand: Combo, kinds: &[ActionKind]) -> f32 {
    let taken = node.decision.actions.iter().zip(&node.play(hand).unwrap().strategy);
    taken.filter(|(action, _)| kinds.contains(&action.kind)).map(|it| it.1).sum()
}

/// Hero's hand at a decision.
pub(super) struct Hand<'a> {
    pub(super) stage: &'a Stage,
    pub(super) node: &'a Node,
    pub(super) play: &'a HandPlay,
    /// Of each other hand against hero's.
    equities: HashMap<Combo, f32>,
}

impl<'a> Hand<'a> {
    pub(super) fn new(stage: &'a Stage, node: &'a Node, play: &'a HandPlay) -> Self {
        let equities =
            hand_equities(&Range::full(), &play.hand.into(), &stage.game().board).into_iter().collect();
        Self { stage, node, play, equities }
    }

    pub(super) fn board(&self) -> &Board {
        &self.stage.game().board
    }

    pub(super) fn range_of(&self, player: Player) -> Hands {
        Hands::of(&self.node.decision.ranges()[player].without(self.play.hand.set() | self.board().set()))
    }

    pub(super) fn villain(&self) -> Hands {
        self.range_of(self.node.decision.villain())
    }

    /// The hands that compare with hero's in such a way.
    pub(super) fn side(&self, hands: &Hands, fits: fn(Ordering) -> bool) -> Hands {
        hands.times(|hand| {
            f32::from(fits(self.board().strength(hand).cmp(&self.board().strength(self.play.hand))))
        })
    }

    pub(super) fn equity(&self, hands: &Hands) -> f32 {
        hands.mean(|hand| 1.0 - self.equities[&hand])
    }

    /// The hands that answer an action in these ways.
    pub(super) fn answering(&self, action: usize, kinds: &[ActionKind]) -> Hands {
        let reply = self.stage.reply(self.node, action);
        self.villain().times(|hand| reply.map_or(0.0, |reply| how_often(reply, hand, kinds)))
    }

    pub(super) fn outs(&self) -> f32 {
        Holding::read(self.play.hand, self.board()).unwrap().draws.outs.len() as f32
    }

    pub(super) fn cards_to_lead(&self) -> f32 {
        let leads = |&card: &Card| {
            let Some(board) = self.board().with(card).filter(|_| !self.play.hand.set().contains(card)) else {
                return false;
            };
            let left = self.villain().times(|hand| f32::from(!hand.set().contains(card)));
            left.mean(|hand| f32::from(board.strength(hand) < board.strength(self.play.hand))) > 0.5
        };
        Card::ALL.into_iter().filter(leads).count() as f32
    }

    fn rake(&self, pot: u32) -> f32 {
        self.stage.game().rake.map_or(0.0, |rake| rake.of(pot.into()))
    }

    /// What putting in these chips must win to break even.
    pub(super) fn break_even(&self, chips: u32) -> f32 {
        let pot = self.node.decision.pot;
        chips as f32 / ((pot + chips) as f32 - self.rake(pot + self.node.round.owed()))
    }

    /// Against one hand, where the pot is shared by equity once the street is over.
    fn played_out(&self, node: &Node, action: usize, other: Combo) -> f32 {
        let hero = self.node.decision.player;
        let taken = node.decision.actions[action];
        let Some(next) = self.stage.reply(node, action) else {
            let matched = node.round.after(taken).seats.iter().map(|seat| seat.spent).min().unwrap();
            let pot = self.stage.game().pot + 2 * matched;
            let won = if taken.kind == ActionKind::Fold {
                f32::from(node.decision.player != hero)
            } else {
                1.0 - self.equities[&other]
            };
            return won * (pot as f32 - self.rake(pot))
                - (matched - self.node.round.seats[hero].spent) as f32;
        };
        if next.decision.player == hero {
            let evs = &next.play(self.play.hand).unwrap().evs;
            return self.played_out(
                next,
                (0..evs.len()).max_by(|&a, &b| evs[a].total_cmp(&evs[b])).unwrap(),
                other,
            );
        }
        let shares = next.play(other).unwrap().strategy.iter().enumerate();
        shares.map(|(action, share)| share * self.played_out(next, action, other)).sum()
    }

    /// What the betting after this street adds to an action.
    pub(super) fn later(&self, action: usize) -> f32 {
        self.play.evs[action] - self.villain().mean(|other| self.played_out(self.node, action, other))
    }

    /// The whole range's equity, and each range's share among the best tenth of both.
    pub(super) fn balance(&self, board: &Board) -> [f32; 3] {
        let decision = &self.node.decision;
        let equity =
            drill_eval::equity(&[decision.range(), decision.opponent.clone()], board).unwrap().shares[0];
        let [own, opposing] = [&decision.range(), &decision.opponent].map(Hands::of);
        let from =
            |hands: &Hands, least| hands.times(|hand| f32::from(board.strength(hand) >= least)).share();
        let strengths: std::collections::BTreeSet<_> =
            own.0.iter().chain(&opposing.0).map(|it| board.strength(it.0)).collect();
        let least =
            strengths.into_iter().rfind(|&least| from(&own, least) + from(&opposing, least) >= 0.2).unwrap();
        [equity as f32, from(&own, least), from(&opposing, least)]
    }

    /// Heads-up, the notes on the hand and on the two ranges.
    pub(super) fn bears_out(&self, notes: &[String]) -> bool {
        if self.node.decision.third.is_some() {
            return true;
        }
        let text = notes.join(" ");
        let [equity, own, opposing] = self.balance(self.board());
        let mut truths = vec![self.equity(&self.villain()), equity, own, opposing];
        let cards = self.board().cards();
        let before = (cards.len() > 3).then(|| self.balance(&Board::new(&cards[..cards.len() - 1]).unwrap()));
        truths.extend(before.iter().flat_map(|it| &it[..2]));
        let printed = text
            .split(' ')
            .filter_map(|word| word.trim_start_matches(['<', '>']).strip_suffix('%')?.parse::<f32>().ok());
        let moved = equity - before.map_or(equity, |it| it[0]);
        let words = [
            ("You have the range adv", equity > 0.52),
            ("has the range adv", equity < 0.48),
            ("Neither range", (0.46..0.54).contains(&equity)),
            ("You have the nut adv", own > opposing),
            ("has the nut adv", own < opposing),
            ("helped your", moved > 0.01),
            ("hurt your", moved < -0.01),
            ("hardly moved", moved.abs() < 0.02),
        ];
        printed.clone().count() == truths.len()
            && printed.zip(truths).all(|(printed, truth)| (printed - 100.0 * truth).abs() < 1.01)
            && words.iter().all(|&(words, holds)| holds || !text.contains(words))
    }
}

fn kinds_in(phrase: &Phrase) -> Vec<&str> {
    let inner = phrase.values.values().flat_map(|value| match value {
        PhraseValue::Phrase { value, .. } => kinds_in(value),
        _ => Vec::new(),
    });
    inner.chain(phrase.key.starts_with("kind.").then_some(phrase.key.as_str())).collect()
}

impl Claim<'_> {
    /// The named kinds are the largest among these hands, and cover as much of them as is said.
    pub(super) fn names(&self, hands: &Hands) -> bool {
        let names = self.inner("names");
        let mut shares = HashMap::<String, f32>::new();
        for &(hand, weight) in &hands.0 {
            *shares.entry(HandKind::of(hand, self.hand.board()).unwrap().phrase().key).or_default() +=
                weight / hands.share();
        }
        let named: Vec<_> =
            kinds_in(names.phrase).into_iter().map(|key| shares.remove(key).unwrap_or(0.0)).collect();
        let covered: f32 = named.iter().sum();
        let least = match names.key() {
            "hands.all" => 0.995,
            "hands.mostly" => 0.499,
            _ => 0.0,
        };
        covered > least
            && named.iter().all(|&share| share > 0.0 && shares.values().all(|&other| other <= share + 0.002))
    }
}
