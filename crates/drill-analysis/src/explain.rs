//! Why each action of a solved decision is as good as it is. Every number comes from the solver or the cards.

mod contrast;
mod drill;
mod gap;
mod names;
mod reasons;
mod reply;
mod rivals;
mod three_way;
mod verdict;

use drill_core::{
    ActionText, Basis, BigBlinds, Card, Percent, Phrase, Rank, SeatName, Street, listed, phrase,
};
use drill_eval::{Holding, Range};
use drill_solver::{ByPlayer, Decision, Game, HandPlay};
use drill_table::Move;

pub use self::contrast::hand_distance;
use self::rivals::Rivals;
use crate::narration::{Worth, action_text, text_of_move};
use crate::{Node, Stage};

/// What any solve of three players must add to its method.
pub const THREE_WAY_CAVEAT: &str = "It is for three players, whose game can have other solutions: no one player gains much by playing otherwise.";

fn approximate_reply() -> Phrase {
    phrase!("reply.approximate", "Your range seldom takes this line, so the reply's figures are approximate.")
}

/// One hand at one decision of a solved street.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub stage: &'a Stage,
    pub node: &'a Node,
    pub play: &'a HandPlay,
    holding: Holding,
    seats: ByPlayer<SeatName>,
    /// In chips.
    big_blind: u32,
    /// Each action as it is played at a table, whose stacks may differ. With none, they are equal.
    moves: Option<&'a [Move]>,
}

/// The actions that a player is shown, and the best of them, as places in the decision.
#[derive(Clone, Copy)]
pub struct Shortlist<'a> {
    pub shown: &'a [usize],
    pub best: usize,
}

/// How much an explanation says.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// Leaves out the finer points that do not decide the answer.
    Plain,
}

/// Where a solve's first ranges come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RangeOrigin {
    Solved,
    BuiltInCharts,
    OwnCharts,
    /// The coach's reading of streets that more than three played.
    Estimate,
}

impl RangeOrigin {
    /// To follow `from` in a sentence.
    pub fn words(self) -> &'static str {
        match self {
            Self::Solved => "the ranges of a preflop solve",
            Self::BuiltInCharts => "model-labelled preflop charts",
            Self::OwnCharts => "your own preflop charts",
            Self::Estimate => "ranges that are only estimated, since more than three players saw the flop",
        }
    }
}

impl<'a> Explainer<'a> {
    /// `play` is one of the node's hands, and `big_blind` is in chips.
    pub fn new(
        stage: &'a Stage,
        node: &'a Node,
        play: &'a HandPlay,
        seats: ByPlayer<SeatName>,
        big_blind: u32,
    ) -> Self {
        let holding = Holding::read(play.hand, &stage.game().board).expect("a solved hand fits its board");
        Self { stage, node, play, holding, seats, big_blind, moves: None }
    }

    /// For a table whose stacks may differ. `moves` has each of the decision's actions as it is played there.
    #[must_use]
    pub fn at_a_table(self, moves: &'a [Move]) -> Self {
        Self { moves: Some(moves), ..self }
    }

    fn decision(&self) -> &Decision {
        &self.node.decision
    }

    fn villain(&self) -> SeatName {
        self.seats[self.decision().villain()]
    }

    fn game(&self) -> &Game {
        self.stage.game()
    }

    /// Villain's decision after an action, unless the action ends the street.
    fn reply(&self, action: usize) -> Option<&Decision> {
        self.stage.reply(self.node, action).map(|node| &node.decision)
    }

    /// The action at this place, for putting into words.
    pub fn text(&self, action: usize) -> ActionText<BigBlinds> {
        let decision = self.decision();
        match self.moves {
            Some(moves) => text_of_move(&moves[action], decision, self.big_blind),
            None => action_text(decision.actions[action], self.node, self.big_blind),
        }
    }

    fn bb(&self, chips: u32) -> BigBlinds {
        BigBlinds::new(chips, self.big_blind)
    }

    fn worth(&self, chips: f32) -> Worth {
        Worth::of(chips, self.big_blind)
    }

    /// The share of the time that putting in these chips must win the pot, to be worth as much as a fold.
    fn break_even(&self, chips: u32) -> f32 {
        let [gain, loss] = self.game().gain_and_loss(self.decision(), chips);
        loss / (gain + loss).max(f32::MIN_POSITIVE)
    }

    /// Against the ranges of the opponents who are still in.
    fn exact_equity(&self) -> f32 {
        if self.decision().live_opponents().count() > 1 {
            let own = Range::from_iter([(self.play.hand, 1.0)]);
            return self
                .decision()
                .equities(&own, &self.game().board)
                .first()
                .map_or(0.0, |&(_, equity)| equity);
        }
        Rivals::new(self.play.hand, self.game().board, &self.decision().opponent).whole().equity
    }

    /// Whether the hand is ace-high or better, and no mere draw.
    fn has_showdown_value(&self) -> bool {
        !self.holding.is_unpaired() || self.holding.rank == Rank::ACE && !self.holding.draws.is_strong()
    }

    /// The cards that complete a straight or a flush. There are none for a hand that is already big, or for a low flush
    /// draw with one card, since such outs are not what it plays for.
    fn outs(&self) -> u32 {
        let board = self.game().board.set();
        let is_low_and_alone =
            |card: &Card| board.suit_ranks(card.suit).count_ones() >= 3 && card.rank < Rank::JACK;
        let is_weak =
            self.holding.draws.flush.is_some() && self.play.hand.cards().iter().any(is_low_and_alone);
        if is_weak || self.holding.is_big() { 0 } else { self.holding.draws.outs.len() as u32 }
    }

    /// The hand's outs, or on a flop the turn cards that give it a real draw.
    fn draw(&self) -> Option<Phrase> {
        const FEWEST_CARDS: u32 = 4;
        let outs = self.outs();
        if outs > 0 {
            return Some(phrase!("call.draw", "Your draw has {outs} outs.", outs));
        }
        let turns = Card::ALL
            .into_iter()
            .filter_map(|card| Holding::read(self.play.hand, &self.game().board.with(card)?));
        let cards = turns.filter(|holding| holding.draws.is_strong()).count() as u32;
        (self.stage.street() == Street::Flop
            && self.holding.is_unpaired()
            && self.holding.draws.outs.is_empty()
            && cards >= FEWEST_CARDS)
            .then(|| {
                phrase!(
                    "draw.to-come",
                    "On {cards} turn cards you pick up a flush draw or an eight-out straight draw.",
                    cards
                )
            })
    }

    /// Of the bets and raises, or of the other actions, the one that earns most.
    fn best_of(&self, is_aggressive: bool) -> Option<usize> {
        let fits = |&action: &usize| self.decision().actions[action].kind.is_aggressive() == is_aggressive;
        (0..self.play.evs.len()).filter(fits).max_by(|&one, &other| self.ev(one).total_cmp(&self.ev(other)))
    }

    /// With no card to come, two overcards are only a high card.
    pub fn described(&self, mut holding: Holding) -> Phrase {
        if self.stage.street() == Street::River {
            holding.overcards = 0;
        }
        holding.phrase()
    }

    /// What hero holds, and its equity, as a sentence.
    fn standing(&self, equity: f32) -> String {
        let holding = self.described(self.holding);
        let name = |(player, _)| self.seats[player].player().to_owned();
        let opponents: Vec<_> = self.decision().live_opponents().map(name).collect();
        format!(
            "You hold {holding}, with {} equity against the hands that {} {} here.",
            Percent(equity),
            listed(&opponents),
            if opponents.len() > 1 { "have" } else { "has" }
        )
    }

    /// How exact the solve is, and what it starts from. `has_quick_flop` is whether the ranges have come through
    /// a quick flop.
    pub fn method(&self, origin: RangeOrigin, has_quick_flop: bool) -> String {
        let method = self.method_from(origin.words(), has_quick_flop);
        match self.decision().third {
            Some(_) => format!("{method} {THREE_WAY_CAVEAT}"),
            None => method,
        }
    }

    fn method_from(&self, source: &str, has_quick_flop: bool) -> String {
        let Self { stage, node, .. } = self;
        if stage.basis() == Basis::Quick {
            return format!(
                "This is a quick solve, with a few bet sizes and the river's betting simplified, from {source}. \
             Its figures are approximate, so a loss under {} of the pot is not called a mistake.",
                Percent(node.error / node.decision.pot as f32)
            );
        }
        let error = 100.0 * stage.exploitability() / stage.game().pot as f32;
        let flop = if has_quick_flop { " and an approximate solve of the flop" } else { "" };
        format!(
            "Solved to {error:.2}% of this street's starting pot with a few bet sizes, from {source}{flop}."
        )
    }
}
