//! Side pots, and who wins them.

use drill_eval::Board;

use crate::{Chips, Event, Next, Table};

pub(crate) struct Pot {
    pub(crate) chips: Chips,
    /// In order from the left of the button.
    pub(crate) contenders: Vec<usize>,
}

/// A pot and the seats that share it.
struct Award {
    chips: Chips,
    /// For each board.
    winners: Vec<Vec<usize>>,
}

/// Equal shares, of which the first take the odd chips.
fn shares(chips: Chips, count: usize) -> impl Iterator<Item = Chips> {
    let count = count as Chips;
    (0..count).map(move |place| chips / count + Chips::from(place < chips % count))
}

impl Table {
    /// The main pot first. Folded chips do not start a pot of their own.
    pub(crate) fn pots(&self) -> Vec<Pot> {
        let mut levels: Vec<_> =
            self.seats.iter().filter(|seat| !seat.folded).map(|seat| seat.staked).collect();
        levels.sort_unstable();
        levels.dedup();
        let mut pots = Vec::with_capacity(levels.len());
        let mut in_earlier_pots = 0;
        for &level in &levels {
            // The last pot also takes what folded players put in above every level.
            let cap = if levels.last() == Some(&level) { Chips::MAX } else { level };
            let up_to_cap = self.dead + self.seats.iter().map(|seat| seat.staked.min(cap)).sum::<Chips>();
            let contends = |&seat: &usize| !self.seats[seat].folded && self.seats[seat].staked >= level;
            if up_to_cap > in_earlier_pots {
                let contenders = (0..self.seats.len()).filter(contends).collect();
                pots.push(Pot { chips: up_to_cap - in_earlier_pots, contenders });
            }
            in_earlier_pots = up_to_cap;
        }
        pots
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

    /// The best shown hands. Where every contender has mucked, the last to muck wins.
    fn winners(&self, contenders: &[usize], board: &Board) -> Vec<usize> {
        let claim = |seat: usize| {
            let seat = &self.seats[seat];
            (seat.mucked.unwrap_or(usize::MAX), seat.shown.and_then(|hand| board.strength(hand)))
        };
        let best = contenders.iter().map(|&seat| claim(seat)).max();
        contenders.iter().copied().filter(|&seat| Some(claim(seat)) == best).collect()
    }

    /// Pots with the same winners are shared as one, so that nobody collects an odd chip from each.
    fn awards(&self) -> Vec<Award> {
        let mut awards: Vec<Award> = Vec::new();
        let boards = self.boards();
        for pot in self.pots() {
            let winners: Vec<_> = boards.iter().map(|board| self.winners(&pot.contenders, board)).collect();
            match awards.last_mut() {
                Some(last) if last.winners == winners => last.chips += pot.chips,
                _ => awards.push(Award { chips: pot.chips, winners }),
            }
        }
        awards
    }

    /// Awards the pots once one player is left, or every hand left has been shown on the river.
    pub(crate) fn settle_if_decided(&mut self) {
        let mut live = self.seats.iter().filter(|seat| seat.is_live());
        let is_decided =
            live.clone().count() == 1 || self.next == Next::Showdown && live.all(|seat| seat.shown.is_some());
        if self.next == Next::Over || !is_decided {
            return;
        }
        for (pot, award) in self.awards().into_iter().enumerate() {
            for (winners, part) in award.winners.iter().zip(shares(award.chips, award.winners.len())) {
                for (&seat, chips) in winners.iter().zip(shares(part, winners.len())) {
                    self.seats[seat].stack += chips;
                    self.events.push(Event::Win { seat, chips, pot });
                }
            }
        }
        self.seats.iter_mut().for_each(|seat| seat.staked = 0);
        self.dead = 0;
        self.next = Next::Over;
    }
}
