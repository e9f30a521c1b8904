//! What each seat is worth once a hand has ended: its chips less any rake, or its prizes, and any bounties.
//!
//! Push/fold and the preflop solver both end here.

use drill_core::GainUnit;
use drill_table::{AllIn, Bounties, HEADS_UP, Hand, Pot, Setup, SetupError};

use crate::icm::{FieldRace, in_a_field};

pub(crate) type BySeat = Vec<f64>;

/// The hand with its antes and blinds posted. Tournaments match the antes that everyone pays, and take a big-blind
/// ante from what the blind leaves.
pub(crate) fn posted(mut setup: Setup) -> Result<Hand, SetupError> {
    setup.check()?;
    setup.trims_antes = setup.ante_of_each().is_some();
    if !setup.trims_antes {
        for ((ante, stack), &blind) in setup.antes.iter_mut().zip(&setup.stacks).zip(&setup.blinds) {
            *ante = stack.saturating_sub(blind).min(*ante);
        }
    }
    Hand::new(setup)
}

/// What a showdown leaves each seat.
#[derive(Debug, PartialEq)]
pub(crate) struct Paid {
    pub(crate) stacks: BySeat,
    /// The bounties that it has won.
    pub(crate) bounties: BySeat,
}

/// Values the ends of a hand, with its prizes and bounties.
#[derive(Clone, Debug)]
pub struct Endings {
    setup: Setup,
    /// Chips before posting.
    stacks: BySeat,
    field: Option<FieldRace>,
}

impl Endings {
    pub fn new(setup: &Setup) -> Self {
        let stacks: Vec<_> = setup.stacks.iter().map(|&chips| chips as f64).collect();
        let field = setup.field.zip(setup.prizes.known());
        let field = field.map(|(field, payouts)| {
            FieldRace::new(&stacks, field, payouts.left_for(stacks.len() + field.players))
        });
        Self { setup: setup.clone(), stacks, field }
    }

    pub(crate) fn unit(&self) -> GainUnit {
        if self.setup.prizes.known().is_some() { GainUnit::PercentOfPrizes } else { GainUnit::BigBlinds }
    }

    /// Whether every chip is worth the same, whatever the pot.
    pub(crate) fn count_only_chips(&self) -> bool {
        self.setup.prizes.known().is_none() && self.setup.rake.is_none() && self.bounties().is_empty()
    }

    fn players_elsewhere(&self) -> usize {
        self.setup.field.map_or(0, |field| field.players)
    }

    fn chips_in_play(&self) -> f64 {
        self.stacks.iter().sum::<f64>()
            + self.setup.field.map_or(0.0, |field| field.players as f64 * field.average_stack)
    }

    fn bounties(&self) -> &[f64] {
        if let Bounties::Known(bounties) = &self.setup.bounties { bounties } else { &[] }
    }

    /// A big blind at its average worth, in the [unit](Self::unit).
    pub(crate) fn big_blind_worth(&self) -> f64 {
        self.setup.prizes.known().map_or(1.0, |_| 100.0 * self.setup.min_bet as f64 / self.chips_in_play())
    }

    /// Of the players in each pot, the highest rank wins and equals split. A split pot has no odd chip.
    pub(crate) fn pay(&self, chips: &AllIn, players: &[usize], ranks: &[u8]) -> Paid {
        let is_contested = |pot: &&Pot| pot.contenders.len() >= HEADS_UP;
        let contested = chips.pots.iter().filter(is_contested).map(|pot| pot.chips).sum();
        let raked_share = match self.setup.rake {
            Some(rake) if contested > 0 => f64::from(rake.of(contested)) / contested as f64,
            _ => 0.0,
        };
        let winners = |pot: &Pot| -> Vec<usize> {
            let contenders = players.iter().zip(ranks).filter(|(player, _)| pot.contenders.contains(player));
            let best = contenders.clone().map(|(_, rank)| rank).max();
            contenders.filter(|&(_, rank)| Some(rank) == best).map(|(&player, _)| player).collect()
        };
        let share_out = |to: &mut BySeat, pot: &Pot, amount: f64| {
            let winners = winners(pot);
            winners.iter().for_each(|&winner| to[winner] += amount / winners.len() as f64);
        };

        let mut stacks: Vec<_> = chips.behind.iter().map(|&chips| chips as f64).collect();
        for pot in &chips.pots {
            let kept = if is_contested(&pot) { 1.0 - raked_share } else { 1.0 };
            share_out(&mut stacks, pot, kept * pot.chips as f64);
        }
        let mut bounties = vec![0.0; stacks.len()];
        for (seat, &bounty) in self.bounties().iter().enumerate().filter(|&(seat, _)| stacks[seat] <= 0.0) {
            // It goes to whoever takes the player's last chip.
            let last_pot = chips.pots.iter().rfind(|pot| pot.contenders.contains(&seat));
            last_pot.into_iter().for_each(|pot| share_out(&mut bounties, pot, bounty));
        }
        Paid { stacks, bounties }
    }

    /// The bounties that are still to be paid and that count, which players can expect in proportion to their chips.
    /// With prizes all of them count, and the field's are like the table's. For chips only what this hand adds does.
    fn bounties_to_come(&self, paid: f64) -> f64 {
        let is_progressive = self.setup.has_progressive_bounties;
        if self.setup.prizes.known().is_none() {
            return if is_progressive { paid } else { 0.0 };
        }
        let players = (self.stacks.len() + self.players_elsewhere()) as f64;
        let at_once = self.bounties().iter().sum::<f64>() * players / self.stacks.len() as f64;
        let added_to_heads = if is_progressive { at_once } else { 0.0 };
        at_once + added_to_heads - paid
    }

    /// In the [unit](Self::unit).
    pub(crate) fn worth(&self, Paid { stacks, bounties }: &Paid) -> BySeat {
        let (mut worth, unit) = match self.setup.prizes.known() {
            None => (stacks.clone(), self.setup.min_bet as f64),
            Some(payouts) => {
                let prizes: f64 = payouts.left_for(stacks.len() + self.players_elsewhere()).iter().sum();
                (in_a_field(&self.stacks, stacks, payouts, self.field.as_ref()), prizes / 100.0)
            }
        };
        let for_a_chip = self.bounties_to_come(bounties.iter().sum()) / self.chips_in_play();
        for (seat, worth) in worth.iter_mut().enumerate() {
            *worth = (*worth + bounties[seat] + for_a_chip * stacks[seat]) / unit;
        }
        worth
    }

    /// What each seat is worth with these stacks at the end of the hand, in chips at their average worth. Any bounties
    /// go to the `winner`.
    ///
    /// ```
    /// use drill_preflop::Endings;
    /// use drill_table::{Payouts, PrizePool, Setup};
    ///
    /// // Three are left, and two win a seat.
    /// let mut setup = Setup::new(1, 2, vec![10; 3]);
    /// setup.prizes = PrizePool::Known(Payouts::new(vec![1.0, 1.0])?);
    /// let worth = Endings::new(&setup).in_chips(vec![20.0, 10.0, 0.0], 0);
    /// assert!((worth[0] - 15.0).abs() < 1e-9 && worth[2] == 0.0);
    /// # Ok::<(), drill_table::PayoutsError>(())
    /// ```
    pub fn in_chips(&self, stacks: Vec<f64>, winner: usize) -> Vec<f64> {
        let mut bounties = vec![0.0; stacks.len()];
        let knocked_out = self.bounties().iter().zip(&stacks).filter(|&(_, &stack)| stack <= 0.0);
        bounties[winner] = knocked_out.map(|(bounty, _)| bounty).sum();
        let chip = self.big_blind_worth() / self.setup.min_bet as f64;
        self.worth(&Paid { stacks, bounties }).into_iter().map(|worth| worth / chip).collect()
    }

    /// Before the hand.
    pub(crate) fn first_worth(&self) -> BySeat {
        self.worth(&Paid { stacks: self.stacks.clone(), bounties: vec![0.0; self.stacks.len()] })
    }
}

#[cfg(test)]
mod tests {
    use drill_table::{Payouts, PrizePool, Rake};

    use super::*;

    fn all_in(setup: Setup, players: &[usize], ranks: &[u8]) -> (Endings, Paid) {
        let endings = Endings::new(&setup);
        let paid = endings.pay(&posted(setup).unwrap().table().all_in_between(players), players, ranks);
        (endings, paid)
    }

    fn stacks_after(setup: Setup, players: &[usize], ranks: &[u8]) -> BySeat {
        all_in(setup, players, ranks).1.stacks
    }

    #[test]
    fn a_short_winner_takes_the_main_pot_and_the_big_blind_ante() {
        let mut setup = Setup::new(50, 100, vec![500, 900, 300, 1000]);
        setup.antes[1] = 100;
        // The main pot is three times 300, the small blind and the ante. The side pot is twice 500.
        assert_eq!(stacks_after(setup.clone(), &[2, 3, 1], &[2, 0, 1]), [450.0, 1000.0, 1050.0, 200.0]);
        assert_eq!(stacks_after(setup, &[1], &[0]), [450.0, 950.0, 300.0, 1000.0]);
    }

    #[test]
    fn a_player_who_is_short_of_the_ante_wins_only_that_much_from_each() {
        let mut setup = Setup::new(50, 100, vec![500, 500, 4]);
        setup.antes.fill(10);
        assert_eq!(stacks_after(setup, &[2, 1], &[1, 0]), [440.0, 552.0, 12.0]);
    }

    #[test]
    fn a_big_blind_who_cannot_pay_both_posts_the_blind_before_the_ante() {
        let mut setup = Setup::new(50, 100, vec![130, 500]);
        setup.antes[0] = 100;
        assert_eq!(stacks_after(setup, &[1, 0], &[0, 1]), [230.0, 400.0]);
    }

    #[test]
    fn an_uncalled_bet_is_not_raked() {
        let mut setup = Setup::new(5, 10, vec![100, 400]);
        setup.rake = Some(Rake::new(5.0, None));
        assert_eq!(stacks_after(setup, &[0, 1], &[1, 0]), [190.0, 300.0]);
    }

    #[test]
    fn a_bounty_goes_to_the_winner_of_the_last_pot_that_its_owner_was_in() {
        let mut setup = Setup::new(5, 10, vec![100, 200, 500]);
        setup.bounties = Bounties::Known(vec![1.0, 2.0, 4.0]);
        assert_eq!(all_in(setup.clone(), &[0, 1, 2], &[2, 0, 1]).1.bounties, [0.0, 0.0, 2.0]);
        assert_eq!(all_in(setup, &[0, 1, 2], &[0, 1, 1]).1.bounties, [0.0, 0.5, 0.5]);
    }

    #[test]
    fn the_last_player_left_has_every_prize_and_bounty() {
        for (is_progressive, bounties) in [(false, 30.0), (true, 60.0)] {
            let mut setup = Setup::new(5, 10, vec![100, 300]);
            setup.prizes = PrizePool::Known(Payouts::new(vec![70.0, 30.0]).unwrap());
            setup.bounties = Bounties::Known(vec![10.0, 20.0]);
            setup.has_progressive_bounties = is_progressive;
            let (endings, paid) = all_in(setup, &[0, 1], &[0, 1]);
            assert_eq!(endings.worth(&paid), [30.0, 70.0 + bounties]);
        }
    }
}
