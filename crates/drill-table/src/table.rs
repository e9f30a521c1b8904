//! The public state of a hand. It holds no hidden card, so it is safe to show to anyone.

use drill_core::{BigBlinds, Position, SeatName, Street};
use drill_eval::{Board, Combo};

use crate::setup::{HEADS_UP, MOST_SEATS};
use crate::{Action, Chips, Event, Legal, Move, Setup};

/// What a hand is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    HoleCards,
    Action(usize),
    Board(Street),
    Showdown,
    /// Nothing: the pots have been awarded.
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Chips behind.
    pub stack: Chips,
    /// Chips in front, on this street.
    pub bet: Chips,
    pub folded: bool,
    pub shown: Option<Combo>,
    /// Chips of earlier streets that others must match to contest.
    pub(crate) staked: Chips,
    /// Whether the player has acted on this street.
    pub(crate) acted: bool,
    /// The place in the log of the player's muck.
    pub(crate) mucked: Option<usize>,
}

impl Seat {
    pub(crate) fn can_bet(&self) -> bool {
        !self.folded && self.stack > 0
    }

    /// Whether the player has neither folded nor mucked.
    pub fn is_live(&self) -> bool {
        !self.folded && self.mucked.is_none()
    }
}

/// Everything about a hand but its hidden cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(crate) setup: Setup,
    pub(crate) seats: Vec<Seat>,
    pub(crate) board: Board,
    pub(crate) next: Next,
    pub(crate) events: Vec<Event>,
    /// Chips that nobody needs to match: antes, missed blinds and the house's.
    pub(crate) dead: Chips,
    /// The largest bet or raise of this street, by how much it added.
    pub(crate) last_raise: Chips,
}

/// All that one player can see. It has no way to reach another player's cards.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SeatView<'a> {
    pub table: &'a Table,
    pub seat: usize,
    pub hand: Combo,
}

impl Table {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// What each player has behind, which includes winnings once the hand is over.
    pub fn stacks(&self) -> Vec<Chips> {
        self.seats.iter().map(|seat| seat.stack).collect()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn next(&self) -> Next {
        self.next
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> + Clone {
        self.events
            .iter()
            .filter_map(|event| if let Event::Move(action) = event { Some(action) } else { None })
    }

    /// Every chip in the middle, this street's bets included.
    pub fn pot(&self) -> Chips {
        self.dead + self.seats.iter().map(|seat| seat.staked + seat.bet).sum::<Chips>()
    }

    /// Chips as they read at these stakes, where the minimum bet is the big blind.
    pub fn in_big_blinds(&self, chips: Chips) -> BigBlinds {
        BigBlinds::new(chips, self.setup.min_bet)
    }

    /// The amount that a call matches.
    pub fn highest_bet(&self) -> Chips {
        let is_first_round =
            self.board.street() == Street::Preflop && matches!(self.next, Next::HoleCards | Next::Action(_));
        let least = if self.setup.owes_full_blind && is_first_round { self.setup.min_bet } else { 0 };
        self.seats.iter().map(|seat| seat.bet).fold(least, Chips::max)
    }

    /// The pot that is played for: once the hand is over, all that was won. An uncalled bet is no part of it.
    pub fn total_pot(&self) -> Chips {
        let won = |event: &Event| if let Event::Win { chips, .. } = *event { chips } else { 0 };
        self.pot() + self.events.iter().map(won).sum::<Chips>()
    }

    /// A seat's position. Heads-up, the button is also the small blind. At ten seats two are UTG+2, which
    /// [`Table::seat_name`] tells apart.
    ///
    /// # Panics
    /// When there is no such seat.
    pub fn position(&self, seat: usize) -> Position {
        assert!(seat < self.seats.len(), "there is no seat {seat}");
        // With no small blind, the seats are named as if that player were there.
        let empty = usize::from(self.setup.lacks_small_blind() && self.seats.len() < MOST_SEATS);
        let count = self.seats.len() + empty;
        let in_preflop_order = Position::at_table(count).expect("the setup was checked");
        // The seats start with the blinds, who act last. Heads-up only the big blind does.
        let blinds = if count == HEADS_UP { 1 } else { 2 };
        in_preflop_order[(seat + empty + count - blinds) % count]
    }

    /// What a seat is called. No other seat of the table has that name.
    ///
    /// # Panics
    /// When there is no such seat.
    pub fn seat_name(&self, seat: usize) -> SeatName {
        let position = self.position(seat);
        if self.seat_at(position) == Some(seat) { position.into() } else { SeatName::UTG3 }
    }

    /// The first seat that has this position.
    pub fn seat_at(&self, position: Position) -> Option<usize> {
        (0..self.seats.len()).find(|&seat| self.position(seat) == position)
    }

    /// The boards that decide the pots: one, unless the cards were run again.
    pub fn boards(&self) -> Vec<Board> {
        let rerun = |event: &Event| if let Event::Rerun { board } = *event { Some(board) } else { None };
        [self.board].into_iter().chain(self.events.iter().filter_map(rerun)).collect()
    }

    /// What a seat has been awarded, before any rake.
    pub fn won_by(&self, seat: usize) -> Chips {
        let won = |event: &Event| match *event {
            Event::Win { seat: winner, chips, .. } if winner == seat => chips,
            _ => 0,
        };
        self.events.iter().map(won).sum()
    }

    /// What the player to act would see with these cards. `None` where nobody is to act.
    pub fn view_with(&self, hand: Combo) -> Option<SeatView<'_>> {
        self.legal().map(|legal| SeatView { table: self, seat: legal.seat, hand })
    }

    /// What an action of the player to act would come to, were it legal. `None` where nobody is to act.
    pub fn move_of(&self, action: Action) -> Option<Move> {
        self.legal().map(|legal| self.describe(legal, action))
    }

    /// What the player to act may do. This is the only source of legality.
    pub fn legal(&self) -> Option<Legal> {
        let Next::Action(seat) = self.next else { return None };
        let player = &self.seats[seat];
        let highest = self.highest_bet();
        let owed = highest - player.bet;
        let most = player.bet + player.stack;
        let full_raise = self.last_raise.max(self.setup.min_bet);
        // A player who has acted may raise again only when the bet has since grown by a full raise.
        let reopening_raise = if self.setup.lenient { self.last_raise } else { full_raise };
        let is_reopened = !player.acted || owed >= reopening_raise;
        let may_raise = most > highest && is_reopened && self.most_to_match(seat) > highest;
        Some(Legal {
            seat,
            to_call: owed.min(player.stack),
            raise: may_raise.then_some(((highest + full_raise).min(most), most)),
        })
    }

    /// The most that any opponent of this seat could have in on this street.
    pub fn most_to_match(&self, seat: usize) -> Chips {
        let others = self.seats.iter().enumerate().filter(|&(other, player)| other != seat && !player.folded);
        others.map(|(_, player)| player.bet + player.stack).max().unwrap_or(0)
    }
}
