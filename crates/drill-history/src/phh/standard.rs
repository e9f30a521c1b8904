//! PHH's optional keys for where, when and for what a hand was played, and for what was paid out.
//!
//! Our own keys come first where both are given. Programs differ in the types that they write, so any is taken.

use std::fmt;

use drill_table::{Chips, Event, Next, Settlement};
use serde::Deserialize;
use toml::Value;

use super::toml_text::{list, quoted};
use crate::{History, amount, currency};

/// A house takes no more of a pot than one part in this many. Past that, `winnings` must mean something else.
const MOST_RAKE_PARTS: Chips = 3;
const DATE_KEYS: [&str; 3] = ["year", "month", "day"];

#[derive(Deserialize)]
pub(super) struct Standard {
    venue: Option<Value>,
    hand: Option<Value>,
    level: Option<Value>,
    year: Option<Value>,
    month: Option<Value>,
    day: Option<Value>,
    time: Option<Value>,
    currency: Option<Value>,
    currency_symbol: Option<Value>,
    /// By seat, what is taken from the pots after rake.
    #[serde(default)]
    pub(super) winnings: Vec<f64>,
}

fn text(value: &Option<Value>) -> Option<String> {
    let text = match value.as_ref()? {
        Value::String(text) => text.trim().to_owned(),
        Value::Datetime(time) => time.to_string(),
        other => other.to_string(),
    };
    (!text.is_empty()).then_some(text)
}

impl Standard {
    /// With no time, only the date.
    fn played_at(&self) -> Option<String> {
        let [year, month, day] = [&self.year, &self.month, &self.day].map(|it| text(it)?.parse::<u16>().ok());
        let date = format!("{:04}-{:02}-{:02}", year?, month?, day?);
        Some(match text(&self.time) {
            Some(time) => format!("{date} {}", time.split('.').next().unwrap_or_default()),
            None => date,
        })
    }

    fn currency_sign(&self) -> Option<String> {
        let code = text(&self.currency);
        let known = code.as_deref().and_then(currency::sign_in).map(str::to_owned);
        known.or_else(|| text(&self.currency_symbol)).or(code)
    }

    /// A hand's number counts across a venue. With none it may count from 1 in each file, so a heading comes first.
    pub(super) fn describe(&self, history: &mut History, heading: Option<&str>) {
        let heading = heading.map(str::to_owned);
        if history.site.is_some() {
            history.number = heading.or_else(|| text(&self.hand));
            return;
        }
        history.venue = text(&self.venue);
        history.has_venues_number = history.venue.is_some() && text(&self.hand).is_some();
        history.number =
            if history.has_venues_number { text(&self.hand) } else { heading.or(text(&self.hand)) };
        history.played_at = history.played_at.take().or_else(|| self.played_at());
        history.is_tournament |= self.level.is_some();
        history.currency =
            history.currency.take().or(self.currency_sign().filter(|_| !history.is_tournament));
    }

    /// Takes the rake that `winnings` leaves, where the hand is over. All zeros say nothing.
    pub(super) fn pay_out(&self, history: &mut History) -> Result<(), String> {
        let table = history.hand.table();
        if self.winnings.iter().all(|&won| won == 0.0) {
            return Ok(());
        }
        if self.winnings.len() != table.seats().len() {
            return Err("`winnings` needs an amount for each seat".to_owned());
        }
        if table.next() != Next::Over {
            return Ok(());
        }
        let settlement = |(seat, &won): (usize, &f64)| {
            let chips = amount::chips(won, history.decimals);
            let uncalled = table.events().iter().map(|event| match *event {
                Event::Return { seat: to, chips } if to == seat => chips,
                _ => 0,
            });
            // Some programs count a bet that went uncalled among the winnings.
            let uncalled = if chips > table.won_by(seat) { uncalled.sum() } else { 0 };
            Settlement { winnings: chips.saturating_sub(uncalled), ..Settlement::default() }
        };
        let settlements: Vec<_> = self.winnings.iter().enumerate().map(settlement).collect();
        let pot = table.total_pot();
        let paid = history.hand.pay_out(&settlements);
        paid.map_err(|seat| format!("`winnings` gives p{} more than that player won", seat + 1))?;
        let rake = history.hand.table().rake();
        match rake > pot.div_ceil(MOST_RAKE_PARTS) {
            true => Err(format!(
                "`winnings` leaves {} of a pot of {} unpaid, which is too much for rake",
                history.amount(rake),
                history.amount(pot)
            )),
            false => Ok(()),
        }
    }
}

impl History {
    fn write_moment(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(played_at) = &self.played_at else { return Ok(()) };
        let (date, time) = played_at.split_once(' ').unwrap_or((played_at, ""));
        for (key, number) in DATE_KEYS.iter().zip(date.split('-').map_while(|part| part.parse::<u16>().ok()))
        {
            writeln!(f, "{key} = {number}")?;
        }
        time.parse::<toml::value::Datetime>().iter().try_for_each(|time| writeln!(f, "time = {time}"))
    }

    pub(super) fn write_standard(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(venue) = self.source() {
            writeln!(f, "venue = {}", quoted(venue))?;
        }
        if self.number.is_some() && self.is_numbered_at_source() {
            let number = self.own_number();
            let whole = number.parse().ok().filter(|whole: &i64| whole.to_string() == number);
            writeln!(f, "hand = {}", whole.map_or_else(|| quoted(number), Value::Integer))?;
        }
        self.write_moment(f)?;
        if let Some(sign) = &self.currency {
            currency::code_of(sign).iter().try_for_each(|code| writeln!(f, "currency = '{code}'"))?;
            writeln!(f, "currency_symbol = {}", quoted(sign))?;
        }
        if self.has_own_settlements() && self.hand.table().next() == Next::Over {
            let taken = |settlement: Settlement| {
                self.amount(settlement.winnings + settlement.cash_out - settlement.kept)
            };
            list(f, "winnings", self.hand.table().settlements().into_iter().map(taken))?;
        }
        Ok(())
    }
}
