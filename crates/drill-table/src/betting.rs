//! Posting, acting, and whose turn it is.

use drill_core::{ActionKind, Street};
use drill_eval::Board;

use crate::{Action, Chips, Event, Legal, Move, Next, Seat, Setup, Table};

/// Room for the log of most hands.
const USUAL_EVENTS: usize = 24;

/// The part of the largest amount that no other seat matches.
struct Unmatched {
    seat: usize,
    chips: Chips,
}

impl Unmatched {
    fn of(amounts: impl Iterator<Item = Chips>) -> Self {
        let mut largest_seat = 0;
        let mut largest = 0;
        let mut second_largest = 0;
        for (seat, amount) in amounts.enumerate() {
            second_largest = second_largest.max(amount.min(largest));
            if amount > largest {
                largest_seat = seat;
                largest = amount;
            }
        }
        Self { seat: largest_seat, chips: largest - second_largest }
    }
}

/// The ante that each seat really pays.
fn antes_paid(setup: &Setup) -> Vec<Chips> {
    let mut antes: Vec<_> =
        setup.antes.iter().zip(&setup.stacks).map(|(ante, stack)| *ante.min(stack)).collect();
    if setup.trims_antes {
        let unmatched = Unmatched::of(antes.iter().copied());
        antes[unmatched.seat] -= unmatched.chips;
    }
    antes
}

impl Table {
    pub(crate) fn posted(setup: Setup) -> Self {
        let mut seats: Vec<_> = setup.stacks.iter().map(|&stack| Seat { stack, ..Seat::default() }).collect();
        let mut events = Vec::with_capacity(USUAL_EVENTS);
        let mut dead = 0;
        for (seat, chips) in antes_paid(&setup).into_iter().enumerate().filter(|&(_, chips)| chips > 0) {
            seats[seat].stack -= chips;
            if setup.trims_antes {
                seats[seat].staked = chips;
            } else {
                dead += chips;
            }
            events.push(Event::Ante { seat, chips });
        }
        for (seat, owed) in setup.dead_blinds.iter().enumerate().filter(|&(_, &owed)| owed > 0) {
            let chips = seats[seat].stack.min(*owed);
            seats[seat].stack -= chips;
            dead += chips;
            events.push(Event::DeadBlind { seat, chips });
        }
        if setup.house_chips > 0 {
            dead += setup.house_chips;
            events.push(Event::HouseChips { chips: setup.house_chips });
        }
        for seat in setup.posting_order() {
            let chips = setup.blinds[seat].min(seats[seat].stack);
            if chips > 0 {
                seats[seat].stack -= chips;
                seats[seat].bet = chips;
                events.push(Event::Blind { seat, chips });
            }
        }
        // A straddle is a new big blind, so the first raise is at least as large.
        let last_raise = if setup.lenient { 0 } else { setup.blinds[setup.last_blind()] };
        Self { setup, seats, board: Board::default(), next: Next::HoleCards, events, dead, last_raise }
    }

    pub(crate) fn describe(&self, Legal { seat, to_call, .. }: Legal, action: Action) -> Move {
        let player = &self.seats[seat];
        let kind = match action {
            Action::Fold => ActionKind::Fold,
            Action::CheckOrCall => ActionKind::check_or_call(to_call > 0),
            Action::RaiseTo(_) => ActionKind::bet_or_raise(self.highest_bet() > 0),
        };
        let paid = match action {
            Action::Fold => 0,
            Action::CheckOrCall => to_call,
            Action::RaiseTo(total) => total.saturating_sub(player.bet),
        };
        Move {
            seat,
            street: self.board.street(),
            kind,
            paid,
            total: player.bet + paid,
            pot: self.pot(),
            all_in: paid >= player.stack,
        }
    }

    /// Plays an action that has been found legal.
    pub(crate) fn play(&mut self, legal: Legal, action: Action) {
        let made = self.describe(legal, action);
        self.last_raise = self.last_raise.max(made.total.saturating_sub(self.highest_bet()));
        let player = &mut self.seats[made.seat];
        player.stack -= made.paid;
        player.bet = made.total;
        player.acted = true;
        player.folded = made.kind == ActionKind::Fold;
        self.events.push(Event::Move(made));
        self.pass_the_turn(made.seat);
    }

    /// Finds the next player to act after this seat, or ends the round.
    pub(crate) fn pass_the_turn(&mut self, after: usize) {
        let count = self.seats.len();
        let highest = self.highest_bet();
        let must_act = |&seat: &usize| {
            let player = &self.seats[seat];
            let has_a_turn = !player.acted || player.bet < highest;
            player.can_bet() && has_a_turn && self.most_to_match(seat) > player.bet
        };
        match (1..=count).map(|step| (after + step) % count).find(must_act) {
            Some(seat) => self.next = Next::Action(seat),
            None => self.end_the_round(),
        }
    }

    fn end_the_round(&mut self) {
        let Unmatched { seat, chips } = Unmatched::of(self.seats.iter().map(|seat| seat.bet));
        if chips > 0 {
            self.seats[seat].bet -= chips;
            self.seats[seat].stack += chips;
            self.events.push(Event::Return { seat, chips });
        }
        for seat in &mut self.seats {
            seat.staked += seat.bet;
            seat.bet = 0;
            seat.acted = false;
        }
        self.last_raise = 0;
        self.next = self.board.street().next().map_or(Next::Showdown, Next::Board);
        self.settle_if_decided();
    }

    /// Whether no more betting can happen, so that hands may be shown.
    pub fn betting_is_over(&self) -> bool {
        match self.next {
            Next::HoleCards | Next::Action(_) => false,
            Next::Board(_) => self.seats.iter().filter(|seat| seat.can_bet()).count() < 2,
            Next::Showdown | Next::Over => true,
        }
    }

    /// The seat that shows first: the last to bet or raise on the river, or else the first.
    pub(crate) fn first_to_show(&self) -> usize {
        self.moves()
            .rfind(|action| action.street == Street::River && action.kind.is_aggressive())
            .map_or(0, |action| action.seat)
    }
}
