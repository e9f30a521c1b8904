//! Finds each player's chances in a hand.

use drill_core::{ActionKind, Position, Street};
use drill_table::{Hand, Move, Next, Table};

use super::Statistic;

/// A player's turn, with what came before it.
pub(crate) struct Turn<'a> {
    /// Just before the move.
    pub(crate) table: &'a Table,
    pub(crate) made: &'a Move,
}

impl Turn<'_> {
    fn moves_on(&self, street: Street) -> impl DoubleEndedIterator<Item = &Move> + Clone {
        self.table.moves().filter(move |made| made.street == street)
    }

    fn wagerers_on(&self, street: Street) -> Vec<usize> {
        self.moves_on(street).filter(|made| made.kind.is_aggressive()).map(|made| made.seat).collect()
    }

    fn can_raise(&self) -> bool {
        self.table.legal().is_some_and(|legal| legal.raise.is_some())
    }

    fn has_acted(&self, seat: usize) -> bool {
        self.moves_on(self.made.street).any(|made| made.seat == seat)
    }

    fn before_the_flop(&self) -> Vec<(Statistic, bool)> {
        let seat = self.made.seat;
        let is_first = !self.has_acted(seat);
        let raisers = self.wagerers_on(Street::Preflop);
        let entered = || self.moves_on(Street::Preflop).filter(|made| made.kind != ActionKind::Fold);
        let is_unopened = entered().next().is_none();
        let faces_one_raise = raisers.len() == 1;
        let is_called = entered().next_back().is_some_and(|made| made.kind == ActionKind::Call);
        let is_reraised = matches!(raisers[..], [first, _] if first == seat);
        let is_a_blind = matches!(self.table.position(seat), Position::SB | Position::BB);
        let is_late = |seat| matches!(self.table.position(seat), Position::CO | Position::BTN | Position::SB);
        let faces_a_steal = faces_one_raise && entered().count() == 1 && is_late(raisers[0]);
        vec![
            (Statistic::Vpip, is_first),
            (Statistic::Open, is_unopened && self.can_raise()),
            (Statistic::Limp, is_unopened),
            (Statistic::ColdCall, is_first && faces_one_raise && !is_a_blind),
            (Statistic::ThreeBet, faces_one_raise && self.can_raise()),
            (Statistic::Squeeze, faces_one_raise && is_called && self.can_raise()),
            (Statistic::FoldToThreeBet, is_reraised),
            (Statistic::FourBet, is_reraised && self.can_raise()),
            (Statistic::BlindDefence, is_a_blind && faces_a_steal),
        ]
    }

    fn after_the_flop(&self) -> Vec<(Statistic, bool)> {
        let Move { seat, street, .. } = *self.made;
        let raiser = self.wagerers_on(Street::Preflop).pop();
        let wagerers = self.wagerers_on(street);
        let can_bet = wagerers.is_empty() && self.can_raise();
        let is_still_to_act = |other: usize| {
            let player = &self.table.seats()[other];
            other != seat && !player.folded && player.stack > 0 && !self.has_acted(other)
        };
        let own_kinds = self.moves_on(street).filter(|made| made.seat == seat).map(|made| made.kind);
        match street {
            Street::Flop => vec![
                (Statistic::Cbet, can_bet && raiser == Some(seat)),
                (Statistic::FoldToCbet, raiser.is_some_and(|raiser| wagerers == [raiser])),
                (Statistic::CheckRaise, own_kinds.eq([ActionKind::Check]) && self.can_raise()),
                (Statistic::DonkBet, can_bet && raiser.is_some_and(is_still_to_act)),
            ],
            Street::Turn => {
                let has_c_bet = raiser == Some(seat) && self.wagerers_on(Street::Flop) == [seat];
                vec![(Statistic::TurnBarrel, can_bet && has_c_bet)]
            }
            _ => vec![(Statistic::RiverBet, can_bet), (Statistic::RiverCall, wagerers.len() == 1)],
        }
    }

    /// The statistics that this turn is a chance for.
    pub(crate) fn statistics(&self) -> impl Iterator<Item = Statistic> + use<> {
        let spots =
            if self.made.street == Street::Preflop { self.before_the_flop() } else { self.after_the_flop() };
        spots.into_iter().filter_map(|(statistic, is_a_chance)| is_a_chance.then_some(statistic))
    }
}

/// One player's part in one hand. Each field has a bit for each [`Statistic`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chances {
    pub had: u32,
    pub taken: u32,
}

impl Chances {
    fn add(&mut self, statistic: Statistic, is_taken: bool) {
        self.had |= statistic.bit();
        self.taken |= if is_taken { statistic.bit() } else { 0 };
    }

    /// Whether the chance was taken, where there was one.
    #[inline]
    pub fn of(self, statistic: Statistic) -> Option<bool> {
        (self.had & statistic.bit() != 0).then_some(self.taken & statistic.bit() != 0)
    }

    fn add_the_showdown(&mut self, table: &Table, seat: usize) {
        let has_folded = table.seats()[seat].folded;
        let folds_early = |made: &Move| {
            made.seat == seat && made.street == Street::Preflop && made.kind == ActionKind::Fold
        };
        let saw_the_flop = table.board().street() > Street::Preflop && !table.moves().any(folds_early);
        let is_settled = has_folded || matches!(table.next(), Next::Showdown | Next::Over);
        let is_a_showdown = !has_folded && table.seats().iter().filter(|player| !player.folded).count() > 1;
        if saw_the_flop && is_settled {
            self.add(Statistic::WentToShowdown, is_a_showdown);
        }
        if is_a_showdown && table.next() == Next::Over {
            self.add(Statistic::WonAtShowdown, table.won_by(seat) > 0);
        }
    }

    /// By seat.
    pub fn in_a_hand(hand: &Hand) -> Vec<Self> {
        let table = hand.table();
        let mut all = vec![Self::default(); table.seats().len()];
        let stages = hand.stages();
        let turns = stages.iter().map(Hand::table).filter(|table| table.legal().is_some());
        for (table, made) in turns.zip(table.moves()) {
            let own = &mut all[made.seat];
            for statistic in (Turn { table, made }).statistics() {
                own.add(statistic, statistic.actions().contains(&made.kind));
            }
            if made.street == Street::Preflop {
                own.add(Statistic::Vpip, made.paid > 0);
                own.add(Statistic::Pfr, made.kind.is_aggressive());
            }
        }
        all.iter_mut().enumerate().for_each(|(seat, own)| own.add_the_showdown(table, seat));
        all
    }
}
