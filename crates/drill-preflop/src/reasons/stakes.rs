//! What prizes and bounties do to the equity that an all-in needs.

use drill_core::{Percent, Phrase, PhraseValue, phrase};
use drill_table::{Bounties, PrizePool, Setup, Table};

use crate::Endings;

/// A smaller change in the equity that is needed is not told.
const TELLING: f32 = 0.015;
/// The same for an opponent who could call.
const KEEPS_A_CALLER_OUT: f32 = 0.05;

/// The equities at which the player to act breaks even by playing for stacks with one opponent, and not folding. Everyone
/// else folds, and ties are left out.
pub(crate) struct Stakes<'a> {
    table: &'a Table,
    villain: usize,
    for_chips: f32,
    with_prizes: f32,
    /// With any bounties too.
    pub(crate) needs: f32,
}

/// One of those equities. `None` where a win is worth no more than a loss.
pub(crate) fn all_in_price(table: &Table, endings: &Endings, [hero, villain]: [usize; 2]) -> Option<f32> {
    let worth = |players: &[usize], ranks: &[u8]| {
        endings.worth(&endings.pay(&table.all_in_between(players), players, ranks))[hero]
    };
    let folded = worth(&[villain], &[0]);
    let won = worth(&[hero, villain], &[1, 0]);
    let lost = worth(&[hero, villain], &[0, 1]);
    (won > lost).then(|| ((folded - lost) / (won - lost)) as f32)
}

/// `None` where the prizes add little.
pub(crate) fn risk_premium(for_chips: f32, with_prizes: f32) -> Option<Phrase> {
    // As the two are printed, so that it is their difference.
    let premium = ((100.0 * with_prizes).round() - (100.0 * for_chips).round()) / 100.0;
    (premium >= TELLING).then(|| {
        phrase!(
            "stakes.risk-premium",
            "The prizes add a risk premium of {premium}: playing for stacks needs {needs} equity, where chips alone need {chips}.",
            premium = Percent(premium),
            needs = Percent(with_prizes),
            chips = Percent(for_chips)
        )
    })
}

impl<'a> Stakes<'a> {
    /// `None` where a win is worth no more than a loss.
    pub(crate) fn new(table: &'a Table, villain: usize) -> Option<Self> {
        Self::between(table, [table.legal()?.seat, villain])
    }

    /// What it takes an opponent to call the all-in of the player to act. `None` where the prizes add little.
    pub(crate) fn of_a_caller(table: &'a Table, caller: usize) -> Option<Phrase> {
        let stakes = Self::between(table, [caller, table.legal()?.seat])?;
        (stakes.with_prizes - stakes.for_chips >= KEEPS_A_CALLER_OUT).then(|| {
            phrase!(
                "stakes.callers-premium",
                "With these prizes {villain} needs {needs} equity to call, where chips alone need {chips}.",
                villain = table.seat_name(caller),
                needs = Percent(stakes.with_prizes),
                chips = Percent(stakes.for_chips)
            )
        })
    }

    fn between(table: &'a Table, seats @ [_, villain]: [usize; 2]) -> Option<Self> {
        let price = |setup: &Setup| all_in_price(table, &Endings::new(setup), seats);
        let mut setup = table.setup().clone();
        let needs = price(&setup)?;
        let had_bounties =
            matches!(std::mem::replace(&mut setup.bounties, Bounties::None), Bounties::Known(_));
        let with_prizes = if had_bounties { price(&setup)? } else { needs };
        setup.prizes = PrizePool::None;
        Some(Self { table, villain, for_chips: price(&setup)?, with_prizes, needs })
    }

    pub(crate) fn risk_premium(&self) -> Option<Phrase> {
        risk_premium(self.for_chips, self.with_prizes)
    }

    /// Where only chips count, it gives the bounty as the chips in the pot that would lower the price as much.
    pub(crate) fn bounty(&self) -> Option<Phrase> {
        let hero = self.table.seats()[self.table.legal()?.seat];
        let villain = self.table.seats()[self.villain];
        let covers = hero.stack + hero.bet >= villain.stack + villain.bet;
        (covers && self.needs > 0.0 && self.with_prizes - self.needs >= TELLING).then_some(())?;
        let name = self.table.seat_name(self.villain);
        let needs = Percent(self.needs);
        let without = Percent(self.with_prizes);
        if self.table.setup().prizes.known().is_some() {
            let template = "With {villain}'s bounty to win, playing for stacks needs {needs} equity in place of {without}.";
            return Some(phrase!("stakes.bounty-with-prizes", template, villain = name, needs, without));
        }
        let risk = (villain.stack + villain.bet - hero.bet) as f32 / self.table.setup().min_bet as f32;
        let worth = risk / self.needs - risk / self.with_prizes;
        Some(phrase!(
            "stakes.bounty",
            "{villain}'s bounty is like {worth} more in the pot: playing for stacks needs {needs} equity in place of {without}.",
            villain = name,
            worth = PhraseValue::big_blinds(worth.into(), format!("{worth:.1} BB")),
            needs,
            without
        ))
    }
}
