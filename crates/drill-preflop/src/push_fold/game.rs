//! A table as push/fold sees it, and what each player is worth when a hand ends. Seats count in the order of acting.

use drill_core::Position;
use drill_table::{HEADS_UP, Hand, Setup, Table};

use crate::TournamentError;
use crate::icm::after_a_hand;
use crate::limits::MOST_PUSH_FOLD_SEATS;

pub(super) type BySeat = Vec<f64>;

#[derive(Clone, Debug)]
pub(super) struct Game {
    /// With its antes and blinds posted.
    table: Table,
    /// The table's own number for each seat.
    order: Vec<usize>,
    /// Chips before posting.
    pub(super) stacks: BySeat,
    pub(super) positions: Vec<Position>,
}

pub(super) fn check_seats(seats: usize) -> Result<(), TournamentError> {
    if (HEADS_UP..=MOST_PUSH_FOLD_SEATS).contains(&seats) {
        Ok(())
    } else {
        Err(TournamentError::Seats(seats))
    }
}

impl Game {
    pub(super) fn new(mut setup: Setup) -> Result<Self, TournamentError> {
        check_seats(setup.stacks.len())?;
        setup.check()?;
        let order = setup.acting_order();
        // Tournaments match the antes that everyone pays, and take a big-blind ante from what the blind leaves.
        setup.trims_antes = setup.ante_of_each().is_some();
        if !setup.trims_antes {
            let big = order[order.len() - 1];
            setup.antes[big] = setup.antes[big].min(setup.stacks[big].saturating_sub(setup.blinds[big]));
        }
        let table = Hand::new(setup)?.table().clone();
        Ok(Self {
            stacks: order.iter().map(|&seat| table.setup().stacks[seat] as f64).collect(),
            positions: order.iter().map(|&seat| table.position(seat)).collect(),
            table,
            order,
        })
    }

    /// It goes by what is owed, since the table gives back an ante that nobody can match.
    pub(super) fn is_all_in_by_posting(&self, seat: usize) -> bool {
        let Setup { stacks, antes, blinds, .. } = self.table.setup();
        let seat = self.order[seat];
        stacks[seat] <= antes[seat] + blinds[seat]
    }

    /// A big blind in the unit of [`Game::worth`].
    pub(super) fn big_blind_worth(&self) -> f64 {
        let setup = self.table.setup();
        setup.prizes.known().map_or(1.0, |_| 100.0 * setup.min_bet as f64 / self.stacks.iter().sum::<f64>())
    }

    /// In big blinds, or with known prizes in percent of those left. Of the seats that are all-in, the highest rank
    /// wins and equals split.
    pub(super) fn worth(&self, all_in: &[usize], ranks: &[u8]) -> BySeat {
        let setup = self.table.setup();
        let stacks = self.stacks_after(all_in, ranks);
        let Some(payouts) = setup.prizes.known() else {
            return stacks.iter().map(|stack| stack / setup.min_bet as f64).collect();
        };
        let prizes: f64 = payouts.left_for(stacks.len()).iter().sum();
        after_a_hand(&self.stacks, &stacks, payouts).iter().map(|equity| 100.0 * equity / prizes).collect()
    }

    /// A split pot has no odd chip.
    fn stacks_after(&self, all_in: &[usize], ranks: &[u8]) -> BySeat {
        let players: Vec<_> = all_in.iter().map(|&seat| self.order[seat]).collect();
        let showdown = self.table.all_in_between(&players);
        let mut stacks: Vec<_> = showdown.behind.iter().map(|&chips| chips as f64).collect();
        for pot in showdown.pots {
            let contenders = players.iter().zip(ranks).filter(|(player, _)| pot.contenders.contains(player));
            let best = contenders.clone().map(|(_, rank)| rank).max();
            let winners = contenders.filter(|&(_, rank)| Some(rank) == best);
            let share = pot.chips as f64 / winners.clone().count() as f64;
            winners.for_each(|(&winner, _)| stacks[winner] += share);
        }
        self.order.iter().map(|&seat| stacks[seat]).collect()
    }

    /// The equity at which this seat's call of a lone jam breaks even, in prizes where they are known. It takes
    /// everyone else to fold, and leaves ties out. `None` where a win is worth no more than a loss.
    pub(super) fn price(&self, seat: usize, jammer: usize) -> Option<f64> {
        let folded = self.worth(&[jammer], &[0])[seat];
        let won = self.worth(&[seat, jammer], &[1, 0])[seat];
        let lost = self.worth(&[seat, jammer], &[0, 1])[seat];
        (won > lost).then(|| (folded - lost) / (won - lost))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_winner_takes_the_main_pot_and_the_big_blind_ante() {
        let mut setup = Setup::new(50, 100, vec![500, 900, 300, 1000]);
        setup.antes[1] = 100;
        let game = Game::new(setup).unwrap();
        // The main pot is three times 300, the small blind and the ante. The side pot is twice 500.
        assert_eq!(game.stacks_after(&[0, 1, 3], &[2, 0, 1]), [1050.0, 200.0, 450.0, 1000.0]);
        assert_eq!(game.stacks_after(&[3], &[0]), [300.0, 1000.0, 450.0, 950.0]);
    }

    #[test]
    fn a_player_who_is_short_of_the_ante_wins_only_that_much_from_each() {
        let mut setup = Setup::new(50, 100, vec![500, 500, 4]);
        setup.antes.fill(10);
        assert_eq!(Game::new(setup).unwrap().stacks_after(&[0, 2], &[1, 0]), [12.0, 440.0, 552.0]);
    }

    #[test]
    fn a_big_blind_who_cannot_pay_both_posts_the_blind_before_the_ante() {
        let mut setup = Setup::new(50, 100, vec![130, 500]);
        setup.antes[0] = 100;
        assert_eq!(Game::new(setup).unwrap().stacks_after(&[0, 1], &[0, 1]), [400.0, 230.0]);
    }
}
