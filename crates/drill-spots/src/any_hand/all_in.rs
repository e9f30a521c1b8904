//! A draw in the big blind against a short stack's all-in, answered by exact equity.

mod reasons;

use std::ops::RangeInclusive;

use drill_core::ActionKind::{Call, Raise};
use drill_core::{DealError, Dice, DifficultyLevel, Drill, GameType, Grade, Position};
use drill_eval::{Board, Holding, Made, Range, hand_equities, required_equity};
use drill_preflop::{Betting, RangeSource};
use drill_table::{Action, Chips, Setup, Table};

use super::key::{Key, Play};
use super::kind::Kind;
use super::pool::KeyedHand;
use super::situation::TopicSituation;
use crate::live_hand::random_flop;

const BIG_BLIND: Chips = GameType::CashGame.big_blind() as Chips;
const PLAYERS: usize = 6;
const OPENERS: [Position; 3] = [Position::HJ, Position::CO, Position::BTN];
/// In big blinds: everyone else's stack, and villain's where hero calls the open or 3-bets it.
const FULL_STACK: Chips = 100;
const AFTER_A_CALL: RangeInclusive<Chips> = 8..=12;
const AFTER_A_THREE_BET: RangeInclusive<Chips> = 22..=55;
/// One deal in this many is of a call, since few players are that short.
const CALL_EVERY: u32 = 4;
/// A hand that takes hero's line less often than this is not dealt.
const RAREST_HAND: f32 = 0.2;
/// In pots, what the wrong answer loses: at least, in a clear case, and in a close one.
const LEAST_LOSS: f32 = 0.025;
const CLEAR_LOSS: f32 = 0.1;
const CLOSE_LOSS: f32 = 0.1;

#[derive(Clone, Copy)]
struct Draw {
    holding: Holding,
    kind: Kind,
    weight: f32,
    equity: f32,
}

pub(super) struct AllIn {
    table: Table,
    villain: Position,
    /// Whether villain moves in with strong draws too.
    has_draws: bool,
    range: Range,
    draws: Vec<Draw>,
}

/// Hero checks the flop, and villain moves all-in.
fn play(villain: Position, flop: &Board, dice: &mut Dice) -> Option<Table> {
    let is_call = dice.between(1, CALL_EVERY) == 1;
    let stacks = if is_call { AFTER_A_CALL } else { AFTER_A_THREE_BET };
    let full = Betting::cash(PLAYERS, FULL_STACK * BIG_BLIND, BIG_BLIND)?.into_hand();
    let mut setup: Setup = full.table().setup().clone();
    setup.stacks[full.table().seat_at(villain)?] =
        dice.between_u64(*stacks.start(), *stacks.end()) * BIG_BLIND;

    let opened = Betting::new(setup)?.act(villain, Raise)?;
    let called = match is_call {
        true => opened.act(Position::BB, Call)?,
        false => opened.act(Position::BB, Raise)?.act(villain, Call)?,
    };
    let mut hand = called.finish()?;
    hand.deal_board(flop.cards()).ok()?;
    hand.act(Action::CheckOrCall).ok()?;
    hand.act(hand.table().legal()?.nearest(Action::RaiseTo(Chips::MAX))).ok()?;
    Some(hand.table().clone())
}

impl AllIn {
    pub(super) fn deal(ranges: &dyn RangeSource, dice: &mut Dice) -> Option<Self> {
        let flop = random_flop(dice);
        let villain = dice.pick(&OPENERS);
        let table = play(villain, &flop, dice)?;
        let charted = |position| Some(ranges.range(&table, table.seat_at(position)?).ok()?.range);

        let has_draws = dice.coin();
        let moves_in = |it: Holding| it.made >= Made::TopPair || has_draws && it.draws.is_strong();
        let range =
            charted(villain)?.scaled(|hand| f32::from(Holding::read(hand, &flop).is_some_and(moves_in)));
        let own = charted(Position::BB)?;
        let draw = |(hand, equity)| {
            let holding = Holding::read(hand, &flop)?;
            let weight = own.weight(hand);
            let is_dealt = weight >= RAREST_HAND && !range.without(hand.set()).is_empty();
            is_dealt.then_some(Draw { holding, kind: Kind::of_a_draw(&holding)?, weight, equity })
        };
        let draws = hand_equities(&own, &range, &flop).into_iter().filter_map(draw).collect();
        Some(Self { table, villain, has_draws, range, draws })
    }

    fn cost(&self) -> u32 {
        self.table.highest_bet() as u32
    }

    fn pot(&self) -> u32 {
        self.table.pot() as u32
    }

    fn price(&self) -> f32 {
        required_equity(self.cost(), self.pot())
    }

    /// In chips.
    fn call_ev(&self, draw: &Draw) -> f32 {
        draw.equity * (self.pot() + self.cost()) as f32 - self.cost() as f32
    }

    /// In pots, what the wrong answer loses.
    fn margin(&self, draw: &Draw) -> f32 {
        self.call_ev(draw).abs() / self.pot() as f32
    }

    fn calls(&self, draw: &Draw) -> bool {
        self.call_ev(draw) > 0.0
    }

    /// The draws whose answer is not a near thing.
    fn sure_draws(&self) -> impl Iterator<Item = &Draw> {
        self.draws.iter().filter(|draw| self.margin(draw) >= LEAST_LOSS)
    }
}

impl TopicSituation for AllIn {
    fn candidates(&self) -> Vec<KeyedHand> {
        let candidate = |draw: &Draw| {
            let margin = self.margin(draw);
            let (play, grades) = match self.calls(draw) {
                true => (Play::Calls, [Grade::Mistake, Grade::Best]),
                false => (Play::Folds, [Grade::Best, Grade::Mistake]),
            };
            KeyedHand {
                may_bluff: false,
                hand: draw.holding.hand,
                key: Key { play, kind: draw.kind },
                weight: draw.weight,
                grades: grades.to_vec(),
                margin,
                is_clear: margin >= CLEAR_LOSS,
                is_close: margin <= CLOSE_LOSS,
            }
        };
        self.sure_draws().map(candidate).collect()
    }

    fn drill(&self, candidate: &KeyedHand, _: DifficultyLevel) -> Result<Drill, DealError> {
        let draw = self.draws.iter().find(|draw| draw.holding.hand == candidate.hand);
        Ok(self.teach(draw.expect("the candidate is of this flop"), &candidate.grades))
    }
}
