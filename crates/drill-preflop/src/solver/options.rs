//! What a player may do in the tree. It is far less than the rules allow.

use drill_core::ActionKind;
use drill_table::{Action, Chips, Legal, Move, Seat, Table};

use super::PreflopSizes;
use crate::usual_raise;

/// How many may put chips in by choice, and how many may see a flop or a showdown.
const USUAL_ROOM: usize = 3;
/// A usual raise that takes one part in this many of the stack is an all-in.
const COMMITTING_PARTS: Chips = 3;
/// An all-in is offered up to this many times the pot.
const LARGEST_JAM: Chips = 8;

/// How many players a tree has room for.
#[derive(Clone, Copy)]
pub(super) struct Room {
    entrants: usize,
    in_the_pot: usize,
}

/// The player to act.
pub(super) struct ToAct<'a> {
    pub(super) table: &'a Table,
    pub(super) legal: Legal,
}

impl ToAct<'_> {
    fn has_entered(&self, seat: usize) -> bool {
        self.table.moves().any(|made| made.seat == seat && made.paid > 0)
    }

    fn entrants(&self) -> usize {
        (0..self.table.seats().len()).filter(|&seat| self.has_entered(seat)).count()
    }

    fn others(&self) -> impl Iterator<Item = &Seat> {
        let seats = self.table.seats().iter().enumerate();
        seats.filter(|&(seat, player)| seat != self.legal.seat && !player.folded).map(|(_, player)| player)
    }

    /// The others who will see the flop unless somebody raises.
    fn in_the_pot(&self) -> usize {
        self.others().filter(|player| player.bet == self.table.highest_bet() || player.stack == 0).count()
    }

    fn raises(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.table.moves().filter(|made| made.kind.is_aggressive())
    }

    /// Since the last raise.
    fn callers(&self) -> usize {
        let moves = self.table.moves().rev().take_while(|made| !made.kind.is_aggressive());
        moves.filter(|made| made.kind == ActionKind::Call).count()
    }

    /// For a tree that starts here. This player always has room.
    pub(super) fn room(&self) -> Room {
        Room {
            entrants: USUAL_ROOM.max(self.entrants() + 1),
            in_the_pot: USUAL_ROOM.max(self.in_the_pot() + 1),
        }
    }

    /// One more may enter a pot that has been raised at most once, or callers would be safe from a squeeze.
    fn may_enter(&self, room: Room) -> bool {
        let entrants = room.entrants + usize::from(self.raises().count() <= 1);
        self.has_entered(self.legal.seat) || self.entrants() < entrants
    }

    /// The most that this player can win or lose.
    fn all_in(&self) -> Chips {
        let player = &self.table.seats()[self.legal.seat];
        (player.bet + player.stack).min(self.table.most_to_match(self.legal.seat))
    }

    fn sized_raises(&self, sizes: &PreflopSizes) -> Vec<Chips> {
        let callers = self.callers() as f64;
        let (listed, unit) = match self.raises().count() {
            0 => (&sizes.opens[..], self.table.setup().min_bet),
            1 => (&sizes.three_bets[..], self.table.highest_bet()),
            2 => (&sizes.four_bets[..], self.table.highest_bet()),
            _ => (&[][..], 0),
        };
        if !listed.is_empty() {
            return listed.iter().map(|size| ((size + callers) * unit as f64).round() as Chips).collect();
        }
        let usual = usual_raise(self.table, self.legal.seat);
        vec![if COMMITTING_PARTS * usual >= self.all_in() { Chips::MAX } else { usual }]
    }

    /// From the smallest.
    pub(super) fn raise_totals(&self, sizes: &PreflopSizes) -> Vec<Chips> {
        let Some((least, most)) = self.legal.raise else { return Vec::new() };
        let mut totals = self.sized_raises(sizes);
        if self.all_in() <= LARGEST_JAM * (self.table.pot() + self.legal.to_call) {
            totals.push(most);
        }
        totals.iter_mut().for_each(|total| {
            *total = if least.max(*total) >= self.all_in() { most } else { least.max(*total) }
        });
        totals.sort_unstable();
        totals.dedup();
        totals
    }

    fn may_call(&self, sizes: &PreflopSizes, room: Room) -> bool {
        let seat = self.legal.seat;
        let is_last = self.in_the_pot() == self.others().count();
        let has_room = self.in_the_pot() < room.in_the_pot;
        match self.raises().count() {
            0 => {
                has_room
                    && (sizes.limps
                        || self.table.seats()[seat].bet > 0
                        || self.callers() > 0
                        || self.legal.raise.is_none())
            }
            1 => has_room || is_last && self.in_the_pot() == room.in_the_pot,
            _ => {
                let is_for_stacks = self.legal.raise.is_none() || self.raises().any(|raise| raise.all_in);
                has_room && (self.has_entered(seat) || is_for_stacks)
            }
        }
    }

    /// From the most passive. The tree must hold what is `played`: a raise that it lacks takes the place of the
    /// others, all-in aside, since a player raises a whole range by one size.
    pub(super) fn options(&self, sizes: &PreflopSizes, room: Room, played: &[Action]) -> Vec<Action> {
        let is_free = self.legal.to_call == 0;
        let may_enter = is_free || self.may_enter(room) || !played.is_empty();
        let mut options = Vec::from_iter((!is_free).then_some(Action::Fold));
        if is_free || may_enter && self.may_call(sizes, room) || played.contains(&Action::CheckOrCall) {
            options.push(Action::CheckOrCall);
        }
        let mut totals = if may_enter { self.raise_totals(sizes) } else { Vec::new() };
        let raised = played
            .iter()
            .filter_map(|action| if let Action::RaiseTo(total) = *action { Some(total) } else { None });
        if raised.clone().any(|total| !totals.contains(&total)) {
            totals.retain(|&total| total >= self.all_in());
            totals.extend(raised);
            totals.sort_unstable();
            totals.dedup();
        }
        options.extend(totals.into_iter().map(Action::RaiseTo));
        options
    }
}
