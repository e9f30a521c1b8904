//! What the ends of a game are worth: the pots, less any rake, at the prizes that their chips stand for.

use crate::{ByPlayer, Player, Prizes, Rake, Round, ShortStack};

/// Values the ways in which a game can end. A gain is beside an even split of the starting pot.
#[derive(Clone)]
pub(crate) struct Worth {
    pub(crate) pot: f64,
    pub(crate) stacks: ByPlayer<f64>,
    pub(crate) short: Option<ShortStack>,
    pub(crate) rake: Option<Rake>,
    pub(crate) prizes: Option<Prizes>,
}

/// A main or side pot.
struct Pot {
    chips: f64,
    /// Those who have paid into it, whether or not they have folded since.
    payers: Vec<Player>,
}

impl Worth {
    fn all_chips(&self) -> f64 {
        self.pot + self.stacks.sum()
    }

    /// Heads-up, what it is worth to end with this many chips more than the stack and half of the starting pot.
    pub(crate) fn of_gain(&self, player: Player, chips: f64) -> f64 {
        let Some(prizes) = &self.prizes else { return chips };
        prizes.at(player, 0.5 + chips / self.all_chips()) - prizes.at(player, 0.5)
    }

    /// What a player gives up by folding at this point, beside an even split.
    pub(crate) fn at_stake(&self, player: Player, round: &Round) -> f64 {
        if !self.stacks.is_three_way() {
            return -self.of_gain(player, -(self.pot / 2.0 + f64::from(round.seats[player].spent)));
        }
        let mut folded = round.clone();
        folded.seats[player].has_folded = true;
        -self.of_standing(player, &folded, [std::cmp::Ordering::Less; 2])
    }

    /// The main pot first. A bet that nobody has matched is a pot with one payer.
    fn pots(&self, round: &Round) -> Vec<Pot> {
        let side_pot = self.short.map_or(0.0, |short| short.side_pot.into());
        let is_deep = |&player: &Player| self.short.is_none_or(|short| short.player != player);
        let mut pots = vec![Pot { chips: self.pot - side_pot, payers: Player::THREE_WAY.to_vec() }];
        if side_pot > 0.0 {
            pots.push(Pot {
                chips: side_pot,
                payers: Player::THREE_WAY.into_iter().filter(is_deep).collect(),
            });
        }
        let mut level = 0;
        while let Some(next) = round.seats.iter().map(|seat| seat.spent).filter(|&spent| spent > level).min()
        {
            let payers: Vec<_> =
                Player::THREE_WAY.into_iter().filter(|&it| round.seats[it].spent >= next).collect();
            pots.push(Pot { chips: f64::from(next - level) * payers.len() as f64, payers });
            level = next;
        }
        pots
    }

    /// In a game of three, a player's gain where the hand ends here and the highest rank wins each pot.
    fn of_ranks(&self, player: Player, round: &Round, ranks: ByPlayer<i8>) -> f64 {
        let pots = self.pots(round);
        let matched: f64 = pots.iter().filter(|pot| pot.payers.len() > 1).map(|pot| pot.chips).sum();
        let raked_share = self.rake.map_or(0.0, |rake| f64::from(rake.of(matched as u64)) / matched);
        // A player who has folded is below every other, and so takes back only what nobody has matched.
        let rank = |it: Player| (!round.seats[it].has_folded, ranks[it]);
        let share = |pot: &Pot, it: Player| {
            let best = pot.payers.iter().map(|&payer| rank(payer)).max();
            let winners = pot.payers.iter().filter(|&&payer| Some(rank(payer)) == best);
            f64::from(winners.clone().any(|&winner| winner == it)) / winners.count() as f64
        };
        let kept = |pot: &Pot| if pot.payers.len() > 1 { (1.0 - raked_share) * pot.chips } else { pot.chips };
        let won = |it: Player| pots.iter().map(|pot| share(pot, it) * kept(pot)).sum::<f64>();
        let stacks = ByPlayer::of_three(|it| f64::from(round.seats[it].stack) + won(it));
        let even = self.stacks.map(|stack| stack + self.pot / Player::THREE_WAY.len() as f64);
        let Some(prizes) = &self.prizes else { return stacks[player] - even[player] };

        // A bounty goes to whoever takes that player's last chip.
        let bounty = |other: Player| {
            let last_pot =
                pots.iter().rfind(|pot| pot.payers.contains(&other)).filter(|_| stacks[other] <= 0.0);
            last_pot.map_or(0.0, |pot| share(pot, player) * prizes.bounty(other))
        };
        let worth =
            |stacks: ByPlayer<f64>| prizes.among_three(player, stacks.map(|it| it / self.all_chips()));
        worth(stacks) - worth(even) + player.others().map(bounty).iter().sum::<f64>()
    }

    /// The same where the player's hand compares in these ways with those of [the others](Player::others). Where that
    /// leaves open which of them is ahead, each is half of the time. Only prizes make that matter.
    pub(crate) fn of_standing(
        &self,
        player: Player,
        round: &Round,
        standing: [std::cmp::Ordering; 2],
    ) -> f64 {
        let with_steps = |steps: [i8; 2]| {
            let mut ranks = ByPlayer::of_three(|_| 0);
            for ((other, standing), step) in player.others().into_iter().zip(standing).zip(steps) {
                ranks[other] = -(standing as i8) * step;
            }
            self.of_ranks(player, round, ranks)
        };
        match self.prizes {
            None => with_steps([1, 2]),
            Some(_) => (with_steps([1, 2]) + with_steps([2, 1])) / 2.0,
        }
    }
}
