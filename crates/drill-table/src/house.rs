//! What the house does once the pots are awarded: rake, fees and cash-outs.

use crate::{Chips, Event, Hand, Next, Table};

/// What one seat is paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settlement {
    /// From the pots, after rake and fees.
    pub winnings: Chips,
    /// What the house pays for a hand that was cashed out or insured.
    pub cash_out: Chips,
    /// What the house keeps in return.
    pub kept: Chips,
}

impl Table {
    /// A pot of which both seats have won a part.
    fn shared_pot(&self, one: usize, other: usize) -> Option<usize> {
        let pots_of = |winner| {
            self.events.iter().filter_map(move |event| match *event {
                Event::Win { seat, pot, .. } if seat == winner => Some(pot),
                _ => None,
            })
        };
        pots_of(one).find(|&pot| pots_of(other).any(|its| its == pot))
    }

    fn share_mut(&mut self, winner: usize, of_pot: usize) -> &mut Chips {
        let share = self.events.iter_mut().find_map(|event| match event {
            Event::Win { seat, chips, pot } if *seat == winner && *pot == of_pot => Some(chips),
            _ => None,
        });
        share.expect("the seat has a share of the pot")
    }

    /// Sites round a split pot in their own ways, so up to a big blind may go to another who shares it.
    fn move_odd_chips(&mut self, to: usize, settlements: &[Settlement]) {
        for from in (0..self.seats.len()).filter(|&from| from != to) {
            let lacking = settlements[to].winnings.saturating_sub(self.won_by(to));
            let spare = self.won_by(from).saturating_sub(settlements[from].winnings);
            let Some(pot) = self.shared_pot(from, to).filter(|_| lacking <= self.setup.min_bet) else {
                continue;
            };
            let chips = lacking.min(spare).min(*self.share_mut(from, pot));
            *self.share_mut(from, pot) -= chips;
            *self.share_mut(to, pot) += chips;
            self.seats[from].stack -= chips;
            self.seats[to].stack += chips;
        }
    }

    pub fn settlements(&self) -> Vec<Settlement> {
        let unraked = |seat| Settlement { winnings: self.won_by(seat), ..Settlement::default() };
        let mut settlements: Vec<_> = (0..self.seats.len()).map(unraked).collect();
        for event in &self.events {
            match *event {
                Event::Rake { seat, chips } => settlements[seat].winnings -= chips,
                Event::CashOut { seat, paid, kept } => {
                    settlements[seat].cash_out = paid;
                    settlements[seat].kept = kept;
                }
                _ => {}
            }
        }
        settlements
    }

    /// The rake and fees that the house has taken.
    pub fn rake(&self) -> Chips {
        let taken = |event: &Event| if let Event::Rake { chips, .. } = *event { chips } else { 0 };
        self.events.iter().map(taken).sum()
    }
}

impl Hand {
    /// Takes from each winner what the settlements leave out, and settles cash-outs.
    /// The error is a seat that is paid more than it has won, or gives up more than it is paid.
    ///
    /// # Panics
    /// Unless the hand is over, and there is a settlement for each seat.
    pub fn pay_out(&mut self, settlements: &[Settlement]) -> Result<(), usize> {
        let table = &mut self.table;
        assert_eq!((table.next, settlements.len()), (Next::Over, table.seats.len()));
        for (seat, settlement) in settlements.iter().enumerate() {
            if settlement.winnings > table.won_by(seat) {
                table.move_odd_chips(seat, settlements);
            }
        }
        for (seat, settlement) in settlements.iter().enumerate() {
            let chips = table.won_by(seat).checked_sub(settlement.winnings).ok_or(seat)?;
            if chips > 0 {
                table.seats[seat].stack -= chips;
                table.events.push(Event::Rake { seat, chips });
            }
        }
        for (seat, &Settlement { winnings, cash_out, kept }) in settlements.iter().enumerate() {
            if kept > winnings + cash_out {
                return Err(seat);
            }
            if cash_out > 0 || kept > 0 {
                table.seats[seat].stack += cash_out;
                table.seats[seat].stack -= kept;
                table.events.push(Event::CashOut { seat, paid: cash_out, kept });
            }
        }
        Ok(())
    }
}
