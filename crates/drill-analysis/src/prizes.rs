//! What the chips of a pot are worth in a tournament.

use drill_preflop::Endings;
use drill_solver::{ByPlayer, Player, Prizes};
use drill_table::{Bounties, Setup, Table};

use crate::Start;
use crate::pot_in_play::stack_on;

/// A player who keeps this many chips has lost all that counts, and is not yet knocked out.
const A_CRUMB: f64 = 1e-6;

/// With the prizes and bounties of `stakes`, from a street's start. `None` where only the number of chips counts.
pub(crate) fn prizes(table: &Table, start: &Start, seats: ByPlayer<usize>, stakes: &Setup) -> Option<Prizes> {
    if stakes.prizes.known().is_none() && !matches!(stakes.bounties, Bounties::Known(_)) {
        return None;
    }
    let endings = Endings::new(stakes);
    let in_the_game = start.stacks().map(f64::from);
    let in_play = f64::from(start.pot) + in_the_game.sum();
    let out_of_play =
        seats.each(|it| stack_on(table, seats[it], start.board.street()) as f64 - in_the_game[it]);
    let worth = |shares: ByPlayer<f64>, least: f64, winner: Player| {
        let mut stacks: Vec<_> = table.stacks().into_iter().map(|chips| chips as f64).collect();
        for &player in seats.players() {
            stacks[seats[player]] = (out_of_play[player] + shares[player] * in_play).max(least);
        }
        let worths = endings.in_chips(stacks, seats[winner]);
        seats.map(|seat| worths[seat])
    };
    if !seats.is_three_way() {
        return Some(Prizes::of_two(|shares| {
            worth(shares, 0.0, if shares.oop == 0.0 { Player::Ip } else { Player::Oop })
        }));
    }
    let bounty = |loser: Player| {
        let [winner, onlooker] = loser.others();
        let mut shares = ByPlayer::of_three(|_| 0.0);
        shares[onlooker] = in_the_game[onlooker].max(1.0) / in_play;
        shares[winner] = 1.0 - shares[onlooker];
        (worth(shares, 0.0, winner)[winner] - worth(shares, A_CRUMB, winner)[winner]) as f32
    };
    Some(Prizes::of_three(|shares| worth(shares, A_CRUMB, Player::Oop), ByPlayer::of_three(bounty)))
}
