//! What a player may do in the tree. It is far less than the rules allow.

use drill_core::ActionKind;
use drill_table::{Action, Chips, Legal, Move, Table};

use super::PreflopSizes;
use super::room::{Room, has_entered};
use crate::usual_raise;

/// A usual raise that takes one part in this many of the stack is an all-in.
const COMMITTING_PARTS: Chips = 3;
/// An all-in is offered up to this many times the pot.
const LARGEST_JAM: Chips = 8;

/// The player to act.
pub(super) struct ToAct<'a> {
    pub(super) table: &'a Table,
    pub(super) legal: Legal,
}

/// The smallest raise that a tree offers the player to act.
pub(crate) fn first_raise(table: &Table) -> Option<Action> {
    let totals = ToAct { table, legal: table.legal()? }.raise_totals(&PreflopSizes::default());
    totals.first().copied().map(Action::RaiseTo)
}

impl ToAct<'_> {
    fn raises(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.table.moves().filter(|made| made.kind.is_aggressive())
    }

    /// Since the last raise.
    fn callers(&self) -> usize {
        let moves = self.table.moves().rev().take_while(|made| !made.kind.is_aggressive());
        moves.filter(|made| made.kind == ActionKind::Call).count()
    }

    /// The most that this player can win or lose.
    pub(super) fn all_in(&self) -> Chips {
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
        let is_for_stacks = self.legal.raise.is_none() || self.table.seats().iter().any(|it| it.stack == 0);
        let is_usual = match self.raises().count() {
            0 => sizes.limps || self.table.seats()[seat].bet > 0 || self.callers() > 0,
            1 => true,
            _ => has_entered(self.table, seat),
        };
        (is_usual || is_for_stacks) && room.lets_call(self.table, seat)
    }

    /// From the most passive. The tree must hold what is `played`: a raise that it lacks takes the place of the
    /// others, all-in aside, since a player raises a whole range by one size. In the tree of one turn, any raise does.
    pub(super) fn options(&self, sizes: &PreflopSizes, room: Room, played: &[Action]) -> Vec<Action> {
        let is_free = self.legal.to_call == 0;
        let may_enter = is_free || room.lets_in(self.table, self.legal.seat) || !played.is_empty();
        let mut options =
            Vec::from_iter((!is_free || played.contains(&Action::Fold)).then_some(Action::Fold));
        let may_stay = room.lets_stay(self.table, self.legal.seat, self.legal.to_call);
        if is_free
            || may_stay
            || may_enter && self.may_call(sizes, room)
            || played.contains(&Action::CheckOrCall)
        {
            options.push(Action::CheckOrCall);
        }
        let mut totals = if may_enter { self.raise_totals(sizes) } else { Vec::new() };
        let raised = played
            .iter()
            .filter_map(|action| if let Action::RaiseTo(total) = *action { Some(total) } else { None });
        let is_the_only_raise = |total| matches!(room, Room::Turn { .. }) || !totals.contains(&total);
        if raised.clone().any(is_the_only_raise) {
            let is_all_in = |total: Chips| total >= self.all_in();
            totals.retain(|&total| is_all_in(total) && !raised.clone().any(is_all_in));
            totals.extend(raised);
            totals.sort_unstable();
            totals.dedup();
        }
        options.extend(totals.into_iter().map(Action::RaiseTo));
        options
    }
}
