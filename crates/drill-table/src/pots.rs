//! Side pots, and who wins them.

use drill_eval::Board;

use crate::{Chips, Event, Next, Seat, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub chips: Chips,
    /// In order from the left of the button.
    pub contenders: Vec<usize>,
}

/// The chips of a hand that has no betting left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllIn {
    /// By seat.
    pub behind: Vec<Chips>,
    /// The main pot first. An uncalled bet is a pot with one contender.
    pub pots: Vec<Pot>,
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

/// The main pot first. Folded chips do not start a pot of their own.
fn side_pots(seats: &[Seat], dead: Chips) -> Vec<Pot> {
    let mut levels: Vec<_> = seats.iter().filter(|seat| !seat.folded).map(|seat| seat.staked).collect();
    levels.sort_unstable();
    levels.dedup();
    let mut pots = Vec::with_capacity(levels.len());
    let mut in_earlier_pots = 0;
    for &level in &levels {
        // The last pot also takes what folded players put in above every level.
        let cap = if levels.last() == Some(&level) { Chips::MAX } else { level };
        let up_to_cap = dead + seats.iter().map(|seat| seat.staked.min(cap)).sum::<Chips>();
        let contends = |&seat: &usize| !seats[seat].folded && seats[seat].staked >= level;
        if up_to_cap > in_earlier_pots {
            let contenders = (0..seats.len()).filter(contends).collect();
            pots.push(Pot { chips: up_to_cap - in_earlier_pots, contenders });
        }
        in_earlier_pots = up_to_cap;
    }
    pots
}

impl Table {
    pub(crate) fn pots(&self) -> Vec<Pot> {
        side_pots(&self.seats, self.dead)
    }

    /// Where the chips would be if these seats now put in all that they have, and the rest folded.
    ///
    /// ```
    /// use drill_table::{Hand, Setup};
    ///
    /// let all_in = Hand::new(Setup::new(5, 10, vec![1000, 400, 100]))?.table().all_in_between(&[1, 2]);
    /// assert_eq!(all_in.behind, [995, 0, 0]);
    /// assert_eq!([all_in.pots[0].chips, all_in.pots[1].chips], [205, 300]);
    /// # Ok::<(), drill_table::SetupError>(())
    /// ```
    pub fn all_in_between(&self, players: &[usize]) -> AllIn {
        self.showdown_between(players, Chips::MAX)
    }

    /// The same, if each of them puts in at most this much more.
    pub fn showdown_between(&self, players: &[usize], more: Chips) -> AllIn {
        let all_of = |player: &Seat| player.stack + player.bet + player.staked;
        let risked = |player: &Seat| player.stack.min(more) + player.bet + player.staked;
        let most = players.iter().map(|&seat| risked(&self.seats[seat])).max().unwrap_or(0);
        let afterwards = |(seat, player): (usize, &Seat)| {
            let folded = !players.contains(&seat);
            // The part of a post that none of them can match goes back.
            let staked = if folded { most.min(player.bet + player.staked) } else { risked(player) };
            Seat { stack: all_of(player) - staked, staked, folded, ..Seat::default() }
        };
        let seats: Vec<_> = self.seats.iter().enumerate().map(afterwards).collect();
        AllIn { behind: seats.iter().map(|seat| seat.stack).collect(), pots: side_pots(&seats, self.dead) }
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
