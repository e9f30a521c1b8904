//! Holds a finished hand to the sums that its site printed.

use drill_core::ActionKind;
use drill_table::{Chips, Settlement};

use super::record::{Player, Sums, Untold};
use super::seating::Seating;
use super::site::Total;
use crate::History;

/// In percent of the pot. Where a site states no rake, a larger gap is an error in the history.
const MOST_UNSTATED_RAKE: Chips = 12;

struct Accounts<'a> {
    seating: &'a Seating<'a>,
    sums: &'a Sums,
    history: &'a History,
}

impl Accounts<'_> {
    fn collected(&self, player: &Player) -> Chips {
        self.seating.chips(player.collected.iter().sum())
    }

    /// What the site says that a seat took from the pots. `put_in` is all that it says the seat put in.
    fn winnings(&self, seat: usize, player: &Player, put_in: Chips) -> Result<Chips, String> {
        let table = self.history.hand.table();
        let won = table.won_by(seat);
        let staked = table.setup().stacks[seat] + won - table.seats()[seat].stack;
        let returned = self.seating.chips(player.returned);
        // A converter gives back the whole big blind after a walk, the part that was matched included.
        let is_a_walk =
            table.moves().all(|made| made.kind == ActionKind::Fold) && table.seats()[seat].is_live();
        if is_a_walk && (put_in.saturating_sub(staked) + 1..=put_in).contains(&returned) {
            return Ok(self.collected(player) + staked + returned - put_in);
        }
        let unprinted_return = put_in.checked_sub(staked + returned).ok_or_else(|| {
            format!(
                "{} gets {} back, which is more than went uncalled",
                player.name,
                self.history.amount(returned)
            )
        })?;

        let collected = self.collected(player);
        let is_collected_alone =
            player.collected.iter().any(|&money| self.seating.chips(money) == unprinted_return);
        let is_far_over = collected > won + unprinted_return / 2;
        let is_silent = !(is_far_over || is_collected_alone && player.collected.len() > 1);
        if self.seating.record.site.returns_silently && is_silent {
            return Ok(collected);
        }
        collected.checked_sub(unprinted_return).ok_or_else(|| {
            format!(
                "{} does not get back the {} that went uncalled",
                player.name,
                self.history.amount(unprinted_return)
            )
        })
    }

    /// A winner who sold the hand has no `collected` line. Such players share what the others leave of the pot.
    fn add_forfeits(&self, settlements: &mut [Settlement], fees: Chips) {
        let table = self.history.hand.table();
        let paid: Chips = settlements.iter().map(|settlement| settlement.winnings).sum();
        let mut left = table.total_pot().saturating_sub(fees + paid);
        let sellers: Vec<_> =
            self.seating.players().enumerate().filter(|(_, player)| player.forfeits).collect();
        for (seat, _) in sellers {
            let kept = left.min(table.won_by(seat).saturating_sub(settlements[seat].winnings));
            settlements[seat].winnings += kept;
            settlements[seat].kept += kept;
            left -= kept;
        }
    }

    fn check_total(&self, settlements: &[Settlement]) -> Result<(), String> {
        let record = self.seating.record;
        let amount = |chips| self.history.amount(chips);
        let pot = self.history.hand.table().total_pot();
        let paid: Chips = settlements.iter().map(|settlement| settlement.winnings).sum();
        let sums = self.sums;
        let fees = self.seating.chips(sums.fees);
        let most_untold = match sums.untold {
            Untold::Rake if record.header.tournament.is_none() => (pot * MOST_UNSTATED_RAKE).div_ceil(100),
            Untold::UpTo(money) => self.seating.chips(money),
            Untold::Nothing | Untold::Rake => 0,
        };
        let fits = pot.checked_sub(paid + fees).is_some_and(|untold| untold <= most_untold);
        if !fits && fees == 0 {
            return Err(format!("the bets come to {}, but {} is paid out", amount(pot), amount(paid)));
        }
        if !fits {
            return Err(format!(
                "the bets come to {}, but {} is paid out and {} is raked",
                amount(pot),
                amount(paid),
                amount(fees)
            ));
        }
        // A total may hold an uncalled bet, just as the winnings do.
        let collected: Chips = self.seating.players().map(|player| self.collected(player)).sum();
        let totals = match record.site.total {
            Total::AfterRake => [collected, paid],
            Total::BeforeRake | Total::Unstated => [pot, collected + fees],
        };
        match sums.pot {
            Some(stated) if !totals.map(|chips| chips * self.seating.chip).contains(&stated) => {
                Err(format!("the total pot should be {}, by the bets", amount(totals[0])))
            }
            _ => Ok(()),
        }
    }

    fn settlements(&self, put_in: &[Chips]) -> Result<Vec<Settlement>, String> {
        let is_paid = |player: &Player| !player.collected.is_empty() || player.returned + player.cash_out > 0;
        let mut unseated = self.seating.record.players.iter().filter(|player| !player.is_dealt_in);
        if let Some(player) = unseated.find(|player| is_paid(player)) {
            return Err(format!("{} is paid, but has no part in the hand", player.name));
        }
        let settlement = |(seat, player): (usize, &Player)| {
            Ok(Settlement {
                winnings: self.winnings(seat, player, put_in[seat])?,
                cash_out: self.seating.chips(player.cash_out),
                kept: self.seating.chips(player.cash_out_cost),
            })
        };
        let mut settlements =
            self.seating.players().enumerate().map(settlement).collect::<Result<Vec<_>, String>>()?;
        self.add_forfeits(&mut settlements, self.seating.chips(self.sums.fees));
        let pot = self.history.hand.table().total_pot();
        if settlements.iter().any(|settlement| settlement.cash_out > pot) {
            return Err(format!("a cash-out is larger than the pot of {}", self.history.amount(pot)));
        }
        self.check_total(&settlements)?;
        // A walk with no small blind has no pot.
        let is_won = pot == 0 || settlements.iter().any(|settlement| settlement.winnings > 0);
        is_won.then_some(settlements).ok_or_else(|| "nobody wins anything".to_owned())
    }
}

/// Takes the rake and settles the cash-outs. `put_in` is, by seat, all that the text has put in.
pub(super) fn settle(
    seating: &Seating,
    sums: &Sums,
    put_in: &[Chips],
    mut history: History,
) -> Result<History, String> {
    let in_words = |cause| format!("the money does not add up: {cause}");
    let settlements = Accounts { seating, sums, history: &history }.settlements(put_in).map_err(in_words)?;
    match history.hand.pay_out(&settlements) {
        Ok(()) => Ok(history),
        Err(seat) => Err(in_words(format!(
            "{} is paid {}, but wins {} by the cards and the bets",
            history.player(seat),
            history.amount(settlements[seat].winnings),
            history.amount(history.hand.table().won_by(seat))
        ))),
    }
}
