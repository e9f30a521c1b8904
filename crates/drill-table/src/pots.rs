//! Side pots, and who wins them.

use crate::{Chips, Event, Next, Table};

struct Pot {
    chips: Chips,
    /// In order from the left of the button.
    contenders: Vec<usize>,
}

impl Table {
    /// The main pot first. Folded chips do not start a pot of their own.
    fn pots(&self) -> Vec<Pot> {
        let mut levels: Vec<_> =
            self.seats.iter().filter(|seat| !seat.folded).map(|seat| seat.staked).collect();
        levels.sort_unstable();
        levels.dedup();
        let mut taken = 0;
        let pots = levels.iter().enumerate().map(|(place, &level)| {
            let cap = if place + 1 == levels.len() { Chips::MAX } else { level };
            let through = self.dead + self.seats.iter().map(|seat| seat.staked.min(cap)).sum::<Chips>();
            let contenders = (0..self.seats.len())
                .filter(|&seat| !self.seats[seat].folded && self.seats[seat].staked >= level);
            Pot { chips: through - std::mem::replace(&mut taken, through), contenders: contenders.collect() }
        });
        pots.filter(|pot| pot.chips > 0).collect()
    }

    /// The chips in the main pot and then in each side pot, without the bets of a round that is still open.
    /// Once the hand is over they are the pots as awarded, where pots with the same winners are one.
    pub fn pot_sizes(&self) -> Vec<Chips> {
        if self.next != Next::Over {
            return self.pots().iter().map(|pot| pot.chips).collect();
        }
        let mut sizes = Vec::new();
        for event in &self.events {
            if let Event::Win { chips, pot, .. } = *event {
                sizes.resize(pot + 1, 0);
                sizes[pot] += chips;
            }
        }
        sizes
    }

    /// The best shown hands. Where all have mucked, the pot was the last one's before that muck.
    fn winners(&self, contenders: &[usize]) -> Vec<usize> {
        let claim = |seat: usize| {
            let seat = &self.seats[seat];
            (seat.mucked.unwrap_or(usize::MAX), seat.shown.and_then(|hand| self.board.strength(hand)))
        };
        let best = contenders.iter().map(|&seat| claim(seat)).max();
        contenders.iter().copied().filter(|&seat| Some(claim(seat)) == best).collect()
    }

    /// Awards the pots once one player is left, or every hand left has been shown on the river.
    pub(crate) fn settle_if_decided(&mut self) {
        let mut live = self.seats.iter().filter(|seat| seat.is_live());
        let is_decided =
            live.clone().count() == 1 || self.next == Next::Showdown && live.all(|seat| seat.shown.is_some());
        if self.next == Next::Over || !is_decided {
            return;
        }
        // Pots with the same winners are shared as one, so that nobody collects an odd chip from each.
        let pots: Vec<_> = self.pots().iter().map(|pot| (self.winners(&pot.contenders), pot.chips)).collect();
        for (pot, alike) in pots.chunk_by(|one, next| one.0 == next.0).enumerate() {
            let (winners, chips) = (&alike[0].0, alike.iter().map(|(_, chips)| chips).sum::<Chips>());
            let count = winners.len() as Chips;
            for (&seat, place) in winners.iter().zip(0..) {
                let chips = chips / count + Chips::from(place < chips % count);
                self.seats[seat].stack += chips;
                self.events.push(Event::Win { seat, chips, pot });
            }
        }
        self.seats.iter_mut().for_each(|seat| seat.staked = 0);
        (self.dead, self.next) = (0, Next::Over);
    }
}
