//! One hand of a duel.
//!
//! The others play a matchup's line before the flop for as long as the learner does. They get their cards only when
//! that ends, from the source's ranges for what they have done, so that each holds just what the solver takes it to.

use drill_bots::{Archetype, Bot, Profile, RankedCharts, SkillLevel};
use drill_core::{CardSet, Dice};
use drill_eval::{Combo, Range};
use drill_history::History;
use drill_preflop::RangeSource;
use drill_spots::Arrival;
use drill_table::{Action, Hand, Move, Next};

use crate::Error;

/// The learner's raise keeps to the line if it is at most this many percent of the line's.
const LARGEST_USUAL_RAISE: u64 = 150;
/// It decides what the solver cannot: a street that three or more play, and the rest of a hand that the learner has left.
const STAND_IN: Profile = Profile { archetype: Archetype::Tag, skill: SkillLevel::Ultra };

#[derive(Clone)]
pub(super) struct DuelHand {
    pub(super) hand: Hand,
    pub(super) hero: usize,
    /// The line's moves, until everyone has cards.
    script: Option<Vec<Move>>,
    pub(super) bots_charts: RankedCharts,
}

fn draw(range: &Range, used: &mut CardSet, dice: &mut Dice) -> Combo {
    let mut from = |range: &Range| dice.pick_weighted(&range.without(*used).iter().collect::<Vec<_>>());
    let hand = from(range).or_else(|| from(&Range::full())).expect("the deck has two cards left");
    *used = *used | hand.set();
    hand
}

fn dealt(like: &Hand, mut cards: impl FnMut(usize) -> Option<Combo>) -> Hand {
    let mut hand = Hand::new(like.table().setup().clone()).expect("the set-up was valid");
    for seat in 0..like.table().seats().len() {
        let cards = cards(seat).map_or([None; 2], |hand| hand.cards().map(Some));
        hand.deal_hole(seat, cards).expect("the cards are distinct");
    }
    hand
}

impl DuelHand {
    pub(super) fn new(
        arrival: &Arrival,
        ranges: &dyn RangeSource,
        bots_charts: &RankedCharts,
        dice: &mut Dice,
    ) -> Result<Self, Error> {
        let table = arrival.hand.table();
        let hero = table.seat_at(arrival.hero).expect("hero is at the table");
        let cards = draw(&ranges.range(table, hero)?.range, &mut { CardSet::EMPTY }, dice);
        let hand = dealt(&arrival.hand, |seat| (seat == hero).then_some(cards));
        let mut deal = Self {
            hand,
            hero,
            script: Some(table.moves().copied().collect()),
            bots_charts: bots_charts.clone(),
        };
        deal.move_on(ranges, dice)?;
        Ok(deal)
    }

    fn scripted(&self) -> Option<Move> {
        self.script.as_ref()?.get(self.hand.table().moves().count()).copied()
    }

    fn deal_to_the_others(&mut self, ranges: &dyn RangeSource, dice: &mut Dice) -> Result<(), Error> {
        let own = self.hand.view(self.hero).expect("hero has cards").hand;
        let table = self.hand.table();
        let played =
            (0..table.seats().len()).map(|seat| ranges.range(table, seat)).collect::<Result<Vec<_>, _>>()?;
        let mut used = own.set();
        let cards = |seat: usize| match seat == self.hero {
            true => Some(own),
            false => (!table.seats()[seat].folded).then(|| draw(&played[seat].range, &mut used, dice)),
        };
        let mut hand = dealt(&self.hand, cards);
        self.hand.table().moves().for_each(|made| hand.act(made.action()).expect("the move was legal"));
        self.hand = hand;
        self.script = None;
        Ok(())
    }

    pub(super) fn bots_action(&self, dice: &mut Dice) -> Action {
        let view = self.hand.table().legal().and_then(|legal| self.hand.view(legal.seat));
        let decision =
            view.and_then(|view| Bot::new(STAND_IN, dice.next_u64(), &self.bots_charts).decide(&view));
        decision.expect("the player to act has cards").action
    }

    /// Plays on as far as the learner's turn, or a decision for the solver. Once the learner has folded, bots finish
    /// the hand, so that nobody waits for its solves.
    fn move_on(&mut self, ranges: &dyn RangeSource, dice: &mut Dice) -> Result<(), Error> {
        loop {
            if self.script.is_some() && self.scripted().is_none() {
                self.deal_to_the_others(ranges, dice)?;
            }
            self.hand.run_dealer_at_random(dice);
            let table = self.hand.table();
            let Some(legal) = table.legal() else { return Ok(()) };
            let is_worth_a_solve = self.script.is_none() && table.seats()[self.hero].is_live();
            if legal.seat == self.hero || is_worth_a_solve {
                return Ok(());
            }
            let action =
                self.scripted().map_or_else(|| self.bots_action(dice), |made| legal.nearest(made.action()));
            self.hand.act(action).expect("the action is legal");
        }
    }

    /// Plays a legal action for the player whose turn it is.
    pub(super) fn after(
        mut self,
        action: Action,
        ranges: &dyn RangeSource,
        dice: &mut Dice,
    ) -> Result<Self, Error> {
        let made = self.hand.table().move_of(action).expect("someone is to act");
        let is_usual = |usual: Move| {
            usual.kind == made.kind
                && (!made.kind.is_aggressive() || 100 * made.total <= LARGEST_USUAL_RAISE * usual.total)
        };
        let leaves_the_line = self.scripted().is_some_and(|usual| !is_usual(usual));
        self.hand.act(action).expect("the action is legal");
        if leaves_the_line {
            self.deal_to_the_others(ranges, dice)?;
        }
        self.move_on(ranges, dice)?;
        Ok(self)
    }

    pub(super) fn name(&self, seat: usize) -> String {
        if seat == self.hero { "You".to_owned() } else { self.hand.table().seat_name(seat).to_string() }
    }

    /// In big blinds, what the learner has won.
    pub(super) fn net(&self) -> f64 {
        let table = self.hand.table();
        debug_assert_eq!(table.next(), Next::Over);
        (table.seats()[self.hero].stack as f64 - table.setup().stacks[self.hero] as f64)
            / table.setup().min_bet as f64
    }

    /// With only the cards that the learner saw.
    pub(super) fn phh(&self, number: u32) -> String {
        let mut history = History::new(self.hand.clone());
        history.players = (0..self.hand.table().seats().len()).map(|seat| self.name(seat)).collect();
        history.number = Some(number.to_string());
        history.hero = Some(self.hero);
        history.as_seen_by(self.hero).to_string()
    }
}
