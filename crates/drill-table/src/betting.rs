//! Posting, acting, and whose turn it is.

use drill_core::{ActionKind, Street};
use drill_eval::Board;

use crate::{Action, Chips, Event, Legal, Move, Next, Seat, Setup, Table};

/// The seat with the largest amount, and by how much that is above the next.
fn excess(amounts: impl Iterator<Item = Chips>) -> (usize, Chips) {
    let (mut seat, mut first, mut second) = (0, 0, 0);
    for (other, amount) in amounts.enumerate() {
        second = second.max(amount.min(first));
        if amount > first {
            (seat, first) = (other, amount);
        }
    }
    (seat, first - second)
}

impl Table {
    /// A table with its antes and blinds posted.
    pub(crate) fn posted(setup: Setup) -> Self {
        let mut antes: Vec<_> =
            setup.antes.iter().zip(&setup.stacks).map(|(ante, stack)| *ante.min(stack)).collect();
        if setup.trims_antes {
            let (seat, unmatched) = excess(antes.iter().copied());
            antes[seat] -= unmatched;
        }
        let seat = |((&stack, &ante), &blind): ((&Chips, &Chips), &Chips)| {
            let bet = blind.min(stack - ante);
            Seat {
                stack: stack - ante - bet,
                bet,
                staked: if setup.trims_antes { ante } else { 0 },
                ..Seat::default()
            }
        };
        let seats: Vec<_> = setup.stacks.iter().zip(&antes).zip(&setup.blinds).map(seat).collect();
        let mut events = Vec::with_capacity(24);
        events.extend(
            antes
                .iter()
                .enumerate()
                .filter(|(_, chips)| **chips > 0)
                .map(|(seat, &chips)| Event::Ante { seat, chips }),
        );
        let blinds = setup.posting_order();
        events.extend(
            blinds
                .filter(|&seat| seats[seat].bet > 0)
                .map(|seat| Event::Blind { seat, chips: seats[seat].bet }),
        );
        let dead = if setup.trims_antes { 0 } else { antes.iter().sum() };
        // A straddle is a new big blind, so the first raise is at least as large.
        let last_raise = if setup.lenient { 0 } else { setup.blinds[setup.last_blind()] };
        Self { setup, seats, board: Board::default(), next: Next::HoleCards, events, dead, last_raise }
    }

    pub(crate) fn describe(&self, Legal { seat, to_call, .. }: Legal, action: Action) -> Move {
        let player = &self.seats[seat];
        let (kind, paid) = match action {
            Action::Fold => (ActionKind::Fold, 0),
            Action::CheckOrCall => (ActionKind::check_or_call(to_call > 0), to_call),
            Action::RaiseTo(total) => {
                (ActionKind::bet_or_raise(self.highest_bet() > 0), total.saturating_sub(player.bet))
            }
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
        let (count, highest) = (self.seats.len(), self.highest_bet());
        let must_act = |&seat: &usize| {
            let (player, reach) = (self.seats[seat], self.most_to_match(seat));
            player.can_bet() && reach > player.bet && (!player.acted || player.bet < highest)
        };
        match (1..=count)
            .map(|step| (after + step) % count)
            .filter(|&seat| self.seats[seat].can_bet())
            .find(must_act)
        {
            Some(seat) => self.next = Next::Action(seat),
            None => self.end_the_round(),
        }
    }

    fn end_the_round(&mut self) {
        let (seat, chips) = excess(self.seats.iter().map(|seat| seat.bet));
        if chips > 0 {
            self.seats[seat].bet -= chips;
            self.seats[seat].stack += chips;
            self.events.push(Event::Return { seat, chips });
        }
        for seat in &mut self.seats {
            (seat.staked, seat.bet, seat.acted) = (seat.staked + seat.bet, 0, false);
        }
        self.last_raise = 0;
        self.next = self.board.street().next().map_or(Next::Showdown, Next::Board);
        self.settle_if_decided();
    }

    /// Whether no more betting can happen, so that hands may be shown.
    pub(crate) fn betting_is_over(&self) -> bool {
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
