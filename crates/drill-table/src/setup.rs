//! The game that a hand is played in.

use crate::{Bounties, Chips, Field, PrizePool, Rake};

/// The largest amount of a [`Setup`]. A JavaScript number holds nine times this exactly.
pub const MOST_CHIPS: Chips = 1_000_000_000_000_000;
/// The fewest seats. At such a table the button posts the small blind.
pub const HEADS_UP: usize = 2;
pub(crate) const MOST_SEATS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("a table has 2 to {MOST_SEATS} seats, not {0}")]
    Seats(usize),
    #[error("there must be as many {0} as there are seats")]
    Lengths(&'static str),
    #[error(
        "each stack and the minimum bet must be at least one chip, and no amount over {MOST_CHIPS} chips"
    )]
    Amounts,
}

/// The whole game: the seats, what they post and what they play for. Each list has an amount for each seat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    pub stacks: Vec<Chips>,
    /// Blinds and straddles. The seat after the largest acts first.
    pub blinds: Vec<Chips>,
    /// Antes, which are posted before the blinds. For a big-blind ante, give that seat alone one.
    pub antes: Vec<Chips>,
    /// The least bet, and the least raise.
    pub min_bet: Chips,
    /// Whether antes are matched like bets, so that a player short of the ante wins only that much of each.
    /// Otherwise they are dead money in the main pot.
    pub trims_antes: bool,
    /// The seats whose blind is a newcomer's post, which is live but does not move the first turn.
    pub newcomers: Vec<usize>,
    /// Allows what recorded games do though the strict rules do not: a fold with nothing to pay, a short raise that
    /// still covers every opponent, a raise of one big blind over a straddle, and a raise by a player who faces a
    /// street's first bet when that is a short all-in.
    pub lenient: bool,
    /// Missed blinds, by seat. They go into the pot, and do not count towards a call. It is empty with none.
    pub dead_blinds: Vec<Chips>,
    pub house_chips: Chips,
    /// Whether a call costs the whole big blind although that player could not post it all.
    pub owes_full_blind: bool,
    /// What the game charges. A hand takes none by itself: see [`Hand::pay_out`](crate::Hand::pay_out).
    pub rake: Option<Rake>,
    pub prizes: PrizePool,
    /// Those at other tables who play for the same prizes.
    pub field: Option<Field>,
    pub bounties: Bounties,
    /// Whether a knockout also adds what it pays to the winner's own bounty.
    pub has_progressive_bounties: bool,
}

impl Setup {
    /// Two blinds, no ante, and a minimum bet of the big blind.
    ///
    /// ```
    /// use drill_table::{Hand, Setup};
    ///
    /// let mut setup = Setup::new(50, 100, vec![4000, 2500, 9000]);
    /// setup.antes[1] = 100; // A big-blind ante.
    /// assert_eq!(Hand::new(setup)?.table().pot(), 250);
    /// # Ok::<(), drill_table::SetupError>(())
    /// ```
    pub fn new(small_blind: Chips, big_blind: Chips, stacks: Vec<Chips>) -> Self {
        let order =
            if stacks.len() == HEADS_UP { [big_blind, small_blind] } else { [small_blind, big_blind] };
        let blinds = (0..stacks.len()).map(|seat| order.get(seat).copied().unwrap_or(0)).collect();
        Self {
            blinds,
            antes: vec![0; stacks.len()],
            stacks,
            min_bet: big_blind,
            trims_antes: false,
            newcomers: Vec::new(),
            lenient: false,
            dead_blinds: Vec::new(),
            house_chips: 0,
            owes_full_blind: false,
            rake: None,
            prizes: PrizePool::None,
            field: None,
            bounties: Bounties::None,
            has_progressive_bounties: false,
        }
    }

    /// Refuses a setup with which no hand can start.
    pub fn check(&self) -> Result<(), SetupError> {
        let seats = self.stacks.len();
        if !(HEADS_UP..=MOST_SEATS).contains(&seats) {
            return Err(SetupError::Seats(seats));
        }
        if self.blinds.len() != seats {
            return Err(SetupError::Lengths("blinds"));
        }
        if self.antes.len() != seats {
            return Err(SetupError::Lengths("antes"));
        }
        if !self.dead_blinds.is_empty() && self.dead_blinds.len() != seats {
            return Err(SetupError::Lengths("dead blinds"));
        }
        let lists = [&self.stacks, &self.blinds, &self.antes, &self.dead_blinds];
        let mut amounts = lists.into_iter().flatten().chain([&self.min_bet, &self.house_chips]);
        if self.min_bet == 0 || self.stacks.contains(&0) || amounts.any(|&chips| chips > MOST_CHIPS) {
            return Err(SetupError::Amounts);
        }
        Ok(())
    }

    /// Whether there are no blinds, as in a bomb pot.
    pub fn has_no_blinds(&self) -> bool {
        self.blinds.iter().all(|&blind| blind == 0)
    }

    pub fn straddlers(&self) -> impl Iterator<Item = usize> {
        let is_a_straddle = |&seat: &usize| self.posts_in_turn(seat) && self.blinds[seat] > self.min_bet;
        self.posting_order().skip(HEADS_UP).filter(is_a_straddle)
    }

    pub(crate) fn posts_in_turn(&self, seat: usize) -> bool {
        self.blinds[seat] > 0 && !self.newcomers.contains(&seat)
    }

    /// The ante, where every seat pays the same. It is 0 with none.
    pub fn ante_of_each(&self) -> Option<Chips> {
        self.antes.first().copied().filter(|&first| self.antes.iter().all(|&ante| ante == first))
    }

    /// The seats in the order in which they act before the flop.
    pub fn acting_order(&self) -> Vec<usize> {
        let first = self.last_blind() + 1;
        (first..self.stacks.len()).chain(0..first).collect()
    }

    /// The seats from the small blind's, which heads-up is the button.
    pub fn posting_order(&self) -> impl Iterator<Item = usize> + use<> {
        let seats = self.stacks.len();
        (0..seats).map(move |place| if seats == HEADS_UP { seats - 1 - place } else { place })
    }

    /// Whether more than a small and a big blind is posted, or the house adds chips. Antes do not count.
    pub fn has_extra_posts(&self) -> bool {
        const BLINDS: usize = 2;
        let posts = self.blinds.iter().filter(|&&blind| blind > 0).count();
        posts > BLINDS
            || self.blinds.iter().any(|&blind| blind > self.min_bet)
            || !self.newcomers.is_empty()
            || self.dead_blinds.iter().any(|&dead| dead > 0)
            || self.house_chips > 0
    }

    /// Whether the first seat posts the big blind, as when the player who was due the small blind has left.
    pub fn lacks_small_blind(&self) -> bool {
        self.stacks.len() > HEADS_UP
            && self.blinds[0] == self.min_bet
            && (0..self.blinds.len()).filter(|&seat| self.posts_in_turn(seat)).eq([0])
    }

    /// The seat after which the first round starts.
    pub(crate) fn last_blind(&self) -> usize {
        if self.blinds.len() == HEADS_UP {
            return 0;
        }
        let in_turn = (0..self.blinds.len()).filter(|seat| !self.newcomers.contains(seat));
        in_turn.max_by_key(|&seat| self.blinds[seat]).unwrap_or(0)
    }
}
