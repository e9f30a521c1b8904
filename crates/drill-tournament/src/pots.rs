//! What each player is worth when a hand ends.

use crate::icm::after_a_hand;
use crate::{Ante, Tournament};

/// A player who is in the pot at the end.
#[derive(Clone, Copy)]
pub(crate) struct Finisher {
    pub(crate) seat: usize,
    /// The highest wins, and equals split.
    pub(crate) rank: u8,
}

pub(crate) struct Pots<'a> {
    game: &'a Tournament,
    /// A big-blind ante, which nobody has to match.
    dead: f64,
    /// Each player's blind and own ante.
    posted: Vec<f64>,
    /// Each player's chips that can be matched, those posted included.
    stakes: Vec<f64>,
}

impl<'a> Pots<'a> {
    pub(crate) fn new(game: &'a Tournament) -> Self {
        let last = game.stacks.len() - 1;
        let mut owed = vec![0.0; game.stacks.len()];
        owed[last - 1] = game.small_blind;
        owed[last] = game.big_blind;
        let mut stakes = game.stacks.clone();
        match game.ante {
            Ante::Each(ante) => owed.iter_mut().for_each(|chips| *chips += ante),
            Ante::BigBlind(ante) => {
                stakes[last] = (stakes[last] - ante).max(game.big_blind.min(stakes[last]))
            }
        }
        let posted = owed.iter().zip(&stakes).map(|(owed, &stake)| owed.min(stake)).collect();
        Self { game, dead: game.stacks[last] - stakes[last], posted, stakes }
    }

    pub(crate) fn is_all_in_by_posting(&self, seat: usize) -> bool {
        self.posted[seat] >= self.stakes[seat]
    }

    /// In big blinds, or with payouts in percent of the prizes left.
    pub(crate) fn worth(&self, finishers: &[Finisher]) -> Vec<f64> {
        let stacks = self.stacks_after(finishers);
        let Some(payouts) = &self.game.payouts else {
            return stacks.iter().map(|stack| stack / self.game.big_blind).collect();
        };
        let prizes: f64 = payouts.left_for(stacks.len()).iter().sum();
        after_a_hand(&self.game.stacks, &stacks, payouts)
            .iter()
            .map(|equity| 100.0 * equity / prizes)
            .collect()
    }

    fn stacks_after(&self, finishers: &[Finisher]) -> Vec<f64> {
        let mut staked = self.posted.clone();
        for &Finisher { seat, .. } in finishers {
            staked[seat] = self.stakes[seat];
        }
        let mut levels: Vec<_> = finishers.iter().map(|finisher| staked[finisher.seat]).collect();
        levels.sort_by(f64::total_cmp);
        levels.dedup();

        // Chips above the highest level are unmatched, and go back.
        let highest = levels[levels.len() - 1];
        let mut stacks: Vec<_> =
            self.stakes.iter().zip(&staked).map(|(stake, put)| stake - put.min(highest)).collect();
        let mut in_earlier_pots = 0.0;
        for level in levels {
            let up_to_level = self.dead + staked.iter().map(|put| put.min(level)).sum::<f64>();
            let contenders = finishers.iter().filter(|finisher| staked[finisher.seat] >= level);
            let best = contenders.clone().map(|finisher| finisher.rank).max();
            let winners = contenders.filter(|finisher| Some(finisher.rank) == best);
            let share = (up_to_level - in_earlier_pots) / winners.clone().count() as f64;
            winners.for_each(|winner| stacks[winner.seat] += share);
            in_earlier_pots = up_to_level;
        }
        stacks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(game: &Tournament, ranks: &[(usize, u8)]) -> Vec<f64> {
        let finishers: Vec<_> = ranks.iter().map(|&(seat, rank)| Finisher { seat, rank }).collect();
        Pots::new(game).stacks_after(&finishers)
    }

    #[test]
    fn a_short_winner_takes_the_main_pot_and_the_big_blind_ante() {
        let mut game = Tournament::new(vec![300.0, 1000.0, 500.0, 900.0], 50.0, 100.0);
        game.ante = Ante::BigBlind(100.0);
        // The main pot is three times 300, the small blind and the ante. The side pot is twice 500.
        assert_eq!(after(&game, &[(0, 2), (1, 0), (3, 1)]), [1050.0, 200.0, 450.0, 1000.0]);
        assert_eq!(after(&game, &[(3, 0)]), [300.0, 1000.0, 450.0, 950.0]);
    }

    #[test]
    fn a_player_who_is_short_of_the_ante_wins_only_that_much_from_each() {
        let mut game = Tournament::new(vec![4.0, 500.0, 500.0], 50.0, 100.0);
        game.ante = Ante::Each(10.0);
        assert_eq!(after(&game, &[(0, 1), (2, 0)]), [12.0, 440.0, 552.0]);
    }
}
