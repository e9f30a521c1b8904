//! Our own keys, which hold what a poker site's history has and PHH lacks. Each list is by seat.

use std::fmt;

use drill_eval::Board;
use drill_table::{Chips, MOST_CHIPS, Next, Settlement, Setup};
use serde::Deserialize;

use super::toml_text::{list, quoted};
use crate::{BuyIn, History, amount};

const LEAST_BUY_IN: f64 = 0.01;

#[derive(Deserialize)]
pub(super) struct Extras {
    #[serde(rename = "_hero")]
    hero: Option<String>,
    #[serde(rename = "_owners_cards")]
    owners_cards: Option<String>,
    #[serde(rename = "_site")]
    site: Option<String>,
    #[serde(rename = "_played_at")]
    played_at: Option<String>,
    #[serde(rename = "_currency")]
    currency: Option<String>,
    #[serde(default, rename = "_tournament")]
    is_tournament: bool,
    #[serde(rename = "_tournament_number")]
    tournament_number: Option<String>,
    #[serde(rename = "_has_bounties")]
    has_bounties: Option<bool>,
    #[serde(default, rename = "_satellite")]
    is_satellite: bool,
    #[serde(default, rename = "_spin")]
    is_spin: bool,
    #[serde(rename = "_buy_in")]
    buy_in: Option<BuyIn>,
    #[serde(default, rename = "_bounties")]
    bounties: Vec<f64>,
    #[serde(rename = "_level")]
    level: Option<u32>,
    /// They are counted in `antes` too, so that other programs get the pot right.
    #[serde(default, rename = "_dead_blinds")]
    dead_blinds: Vec<f64>,
    #[serde(default, rename = "_house_chips")]
    house_chips: f64,
    #[serde(default, rename = "_owes_full_blind")]
    owes_full_blind: bool,
    #[serde(default, rename = "_reruns")]
    reruns: Vec<Board>,
    #[serde(default, rename = "_winnings_after_rake")]
    winnings: Vec<f64>,
    #[serde(default, rename = "_cash_outs")]
    cash_outs: Vec<f64>,
    #[serde(default, rename = "_kept_for_cash_outs")]
    kept: Vec<f64>,
}

impl Extras {
    pub(super) fn amounts(&self) -> impl Iterator<Item = f64> + Clone {
        let lists = [&self.dead_blinds, &self.winnings, &self.cash_outs, &self.kept];
        lists.into_iter().flatten().copied().chain([self.house_chips])
    }

    pub(super) fn add_to_setup(&self, setup: &mut Setup, decimals: u32) {
        setup.dead_blinds = self.dead_blinds.iter().map(|&dead| amount::chips(dead, decimals)).collect();
        for (ante, dead) in setup.antes.iter_mut().zip(&setup.dead_blinds) {
            *ante = ante.saturating_sub(*dead);
        }
        setup.house_chips = amount::chips(self.house_chips, decimals);
        setup.owes_full_blind = self.owes_full_blind;
    }

    /// Deals the other boards, once the first is whole.
    pub(super) fn run_again(&mut self, history: &mut History) -> Result<(), String> {
        if history.hand.table().next() != Next::Showdown {
            return Ok(());
        }
        let dealt = self.reruns.drain(..).try_for_each(|board| history.hand.run_again(board));
        dealt.map_err(|error| format!("`_reruns`: {error}"))
    }

    fn pay_out(&self, history: &mut History) -> Result<(), String> {
        let seats = history.hand.table().seats().len();
        if self.winnings.len() != seats || history.hand.table().next() != Next::Over {
            return Err(
                "`_winnings_after_rake` needs a finished hand, and an amount for each seat".to_owned()
            );
        }
        let chips =
            |list: &[f64], seat: usize| list.get(seat).map_or(0, |&it| amount::chips(it, history.decimals));
        let settlement = |seat| Settlement {
            winnings: chips(&self.winnings, seat),
            cash_out: chips(&self.cash_outs, seat),
            kept: chips(&self.kept, seat),
        };
        let settlements: Vec<_> = (0..seats).map(settlement).collect();
        let paid = history.hand.pay_out(&settlements);
        paid.map_err(|seat| format!("what p{} is paid does not fit what that player won", seat + 1))
    }

    pub(super) fn has_winnings(&self) -> bool {
        !self.winnings.is_empty()
    }

    /// Settles with the house, and says whose hand it is.
    pub(super) fn finish(self, mut history: History) -> Result<History, String> {
        if !self.reruns.is_empty() {
            return Err("`_reruns` needs a showdown after the last card".to_owned());
        }
        let is_money = |amount: &f64| (0.0..=MOST_CHIPS as f64).contains(amount);
        if ![0, history.hand.table().seats().len()].contains(&self.bounties.len())
            || !self.bounties.iter().all(is_money)
        {
            return Err("`_bounties` needs an amount of 0 or more for each seat".to_owned());
        }
        if self.buy_in.is_some_and(|it| {
            ![it.for_prizes, it.for_bounties].iter().all(|part| is_money(part) && *part >= LEAST_BUY_IN)
        }) {
            return Err("`_buy_in` needs its part for the prizes and its part for the bounties, each over 0"
                .to_owned());
        }
        if self.has_winnings() {
            self.pay_out(&mut history)?;
        }
        let owners_cards = self.owners_cards.map(|cards| cards.parse()).transpose();
        Ok(History {
            owners_cards: owners_cards.map_err(|_| "`_owners_cards` needs two cards")?,
            hero: self.hero.and_then(|name| history.seat_of(&name)),
            site: self.site,
            played_at: self.played_at,
            currency: self.currency,
            is_tournament: self.is_tournament,
            tournament_number: self.tournament_number,
            has_bounties: self.has_bounties,
            is_satellite: self.is_satellite,
            is_spin: self.is_spin,
            buy_in: self.buy_in,
            bounties: self.bounties,
            level: self.level,
            ..history
        })
    }
}

impl History {
    /// A site may have given the odd chip of a split pot to another player than the rules would.
    pub(crate) fn has_own_settlements(&self) -> bool {
        self.site.is_some() || self.hand.table().rake() > 0
    }

    pub(super) fn write_extras(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = self.hand.table();
        let setup = table.setup();
        let hero = self.hero.map(|seat| self.player(seat));
        let texts = [
            ("_hero", &hero),
            ("_owners_cards", &self.owners_cards.map(|cards| cards.to_string())),
            ("_site", &self.site),
            ("_played_at", &self.played_at),
            ("_currency", &self.currency),
            ("_tournament_number", &self.tournament_number),
        ];
        for (key, text) in texts {
            text.iter().try_for_each(|text| writeln!(f, "{key} = {}", quoted(text)))?;
        }
        for (key, is_set) in [
            ("_tournament", self.is_tournament),
            ("_satellite", self.is_satellite),
            ("_spin", self.is_spin),
            ("_owes_full_blind", setup.owes_full_blind),
        ] {
            if is_set {
                writeln!(f, "{key} = true")?;
            }
        }
        if let Some(has_bounties) = self.has_bounties {
            writeln!(f, "_has_bounties = {has_bounties}")?;
        }
        if let Some(BuyIn { for_prizes, for_bounties }) = self.buy_in {
            list(f, "_buy_in", [for_prizes, for_bounties])?;
        }
        if !self.bounties.is_empty() {
            list(f, "_bounties", &self.bounties)?;
        }
        self.level.iter().try_for_each(|level| writeln!(f, "_level = {level}"))?;
        if setup.house_chips > 0 {
            writeln!(f, "_house_chips = {}", self.amount(setup.house_chips))?;
        }
        if let [_, reruns @ ..] = &table.boards()[..]
            && !reruns.is_empty()
        {
            list(f, "_reruns", reruns.iter().map(|board| quoted(&board.to_string())))?;
        }

        let mut amounts = |key, chips: &[Chips]| match chips.iter().any(|&chips| chips > 0) {
            true => list(f, key, chips.iter().map(|&chips| self.amount(chips))),
            false => Ok(()),
        };
        amounts("_dead_blinds", &setup.dead_blinds)?;
        if self.has_own_settlements() {
            let settlements = table.settlements();
            let column = |field: fn(&Settlement) -> Chips| settlements.iter().map(field).collect::<Vec<_>>();
            amounts("_winnings_after_rake", &column(|settlement| settlement.winnings))?;
            amounts("_cash_outs", &column(|settlement| settlement.cash_out))?;
            amounts("_kept_for_cash_outs", &column(|settlement| settlement.kept))?;
        }
        Ok(())
    }
}
