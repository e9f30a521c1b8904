//! What can be counted about a player from public events alone.

use drill_core::{ActionKind, Street};
use drill_eval::Holding;
use drill_table::{Move, Next, Table};
use serde::Serialize;

/// Bets up to the first share of the pot are small, and from the second large.
const SMALL_BET: f32 = 0.4;
const LARGE_BET: f32 = 0.9;

/// How often something was done, of the chances to do it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Ratio {
    pub count: u32,
    pub chances: u32,
}

impl Ratio {
    #[inline]
    pub fn add(&mut self, done: bool) {
        self.count += u32::from(done);
        self.chances += 1;
    }

    /// From 0 to 100, where there has been a chance.
    pub fn percent(self) -> Option<f32> {
        (self.chances > 0).then(|| 100.0 * self.count as f32 / self.chances as f32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Stats {
    /// Hands in which chips were put in by choice before the flop, of hands dealt.
    pub vpip: Ratio,
    /// Hands with a raise before the flop, of hands dealt.
    pub pfr: Ratio,
    /// Folds, of continuation bets faced.
    pub fold_to_cbet: Ratio,
    /// Showdowns, of flops seen.
    pub wtsd: Ratio,
    /// Bets and raises, of all bets, raises, calls and folds after the flop.
    pub aggression: Ratio,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mean {
    pub(crate) count: u32,
    sum: f64,
}

impl Mean {
    pub(crate) fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
    }

    pub(crate) fn get(self) -> Option<f32> {
        (self.count > 0).then(|| (self.sum / f64::from(self.count)) as f32)
    }
}

/// All that has been seen of one player. Its size does not grow with the hands. The [crate's example](crate) fills
/// one and reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observed {
    pub stats: Stats,
    /// Walks and free flops, which say little of how loose the player is.
    pub(crate) free_hands: u32,
    pub(crate) table_size: Mean,
    /// First bets after the flop, as shares of the pot.
    pub(crate) bet_size: Mean,
    pub(crate) small_bets: Ratio,
    pub(crate) large_bets: Ratio,
    /// Think times leave out the player's first action of a hand, since a first fold is automatic.
    pub(crate) call_ms: Mean,
    pub(crate) fold_ms: Mean,
    /// Last river bets that were shown with no pair, of those shown.
    pub(crate) bluffs: Ratio,
}

impl Observed {
    pub const COUNTS: usize = 12;

    pub fn hands(&self) -> u32 {
        self.stats.vpip.chances
    }

    /// The whole numbers from which a read is made. Those of several hands add up.
    pub fn counts(&self) -> [u32; Self::COUNTS] {
        let Stats { vpip, pfr, fold_to_cbet, wtsd, aggression } = self.stats;
        let pairs = [vpip, pfr, fold_to_cbet, wtsd, aggression].map(|ratio| [ratio.count, ratio.chances]);
        let all = [pairs.as_flattened(), &[self.free_hands, self.table_size.sum as u32]].concat();
        all.try_into().expect("there are that many")
    }

    /// It gives the same statistics and read as the one that had these [counts](Self::counts), and no patterns.
    pub fn of_counts(counts: [u32; Self::COUNTS]) -> Self {
        let [ratios @ .., free_hands, seats] = counts;
        let [vpip, pfr, fold_to_cbet, wtsd, aggression] =
            std::array::from_fn(|place| Ratio { count: ratios[2 * place], chances: ratios[2 * place + 1] });
        Self {
            stats: Stats { vpip, pfr, fold_to_cbet, wtsd, aggression },
            free_hands,
            table_size: Mean { count: vpip.chances, sum: seats.into() },
            ..Self::default()
        }
    }

    /// Counts one hand for the player in this seat. `think_ms` has a time for each move, or is empty.
    pub fn record(&mut self, table: &Table, seat: usize, think_ms: &[u32]) {
        let Some(player) = table.seats().get(seat) else { return };
        // A history may stop before it is known whether this player reaches the showdown.
        let is_settled = player.folded || matches!(table.next(), Next::Showdown | Next::Over);
        let is_showdown =
            is_settled && !player.folded && table.seats().iter().filter(|seat| !seat.folded).count() > 1;
        let own = table.moves().filter(|action| action.seat == seat);
        let mut preflop = own.clone().filter(|action| action.street == Street::Preflop);
        self.table_size.add(table.seats().len() as f64);
        self.stats.vpip.add(preflop.clone().any(|action| action.paid > 0));
        self.stats.pfr.add(preflop.clone().any(|action| action.kind.is_aggressive()));
        self.free_hands += u32::from(preflop.clone().all(|action| action.kind == ActionKind::Check));
        let saw_the_flop =
            table.board().street() > Street::Preflop && preflop.all(|action| action.kind != ActionKind::Fold);
        if saw_the_flop && is_settled {
            self.stats.wtsd.add(is_showdown);
        }
        if let Some(answer) = answer_to_cbet(table, seat) {
            self.stats.fold_to_cbet.add(answer.kind == ActionKind::Fold);
        }
        own.filter(|action| action.street > Street::Preflop).for_each(|action| self.record_postflop(action));
        for (action, &time) in table.moves().zip(think_ms).filter(|(action, _)| action.seat == seat).skip(1) {
            match action.kind {
                ActionKind::Call => self.call_ms.add(time.into()),
                ActionKind::Fold => self.fold_ms.add(time.into()),
                _ => {}
            }
        }
        let last_bet = table.moves().rfind(|action| action.kind.is_aggressive());
        if is_showdown
            && last_bet.is_some_and(|action| action.seat == seat && action.street == Street::River)
            && let Some(holding) = player.shown.and_then(|hand| Holding::read(hand, table.board()))
        {
            self.bluffs.add(holding.is_unpaired());
        }
    }

    fn record_postflop(&mut self, action: &Move) {
        if action.kind != ActionKind::Check {
            self.stats.aggression.add(action.kind.is_aggressive());
        }
        if action.kind == ActionKind::Bet && !action.all_in && action.pot > 0 {
            let share = action.paid as f32 / action.pot as f32;
            self.bet_size.add(share.into());
            self.small_bets.add(share <= SMALL_BET);
            self.large_bets.add(share >= LARGE_BET);
        }
    }
}

/// The seat's answer to a flop bet by the last preflop raiser, unless someone else raised it first.
fn answer_to_cbet(table: &Table, seat: usize) -> Option<&Move> {
    let raiser =
        table.moves().rfind(|action| action.street == Street::Preflop && action.kind.is_aggressive())?.seat;
    let mut flop = table.moves().filter(|action| action.street == Street::Flop);
    flop.find(|action| action.kind == ActionKind::Bet).filter(|bet| bet.seat == raiser && raiser != seat)?;
    flop.find(|action| action.seat == seat || action.kind == ActionKind::Raise)
        .filter(|action| action.seat == seat)
}
