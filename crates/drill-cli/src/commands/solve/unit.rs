//! The unit of a solve's amounts. The solver counts whole chips, so a game with decimals is played in hundredths.

use anyhow::{Context, Result, ensure};
use drill_core::read_number;
use serde_json::Value;

use crate::units::to_hundredths;

/// The fields of a result that are chips.
const AMOUNTS: [&str; 8] =
    ["oop_ev", "middle_ev", "ip_ev", "exploitability", "pot", "stack", "amount", "evs"];
/// How far floating point may leave a whole number of chips.
const ROUNDING: f64 = 1e-6;

/// The solver's chips in one of the amounts that are typed and shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Unit(f64);

impl Unit {
    pub(super) const WHOLE: Self = Self(1.0);
    const HUNDREDTHS: Self = Self(100.0);

    pub(super) fn for_amounts(mut amounts: impl Iterator<Item = f64>) -> Self {
        if amounts.all(|amount| amount.fract() == 0.0) { Self::WHOLE } else { Self::HUNDREDTHS }
    }

    pub(super) fn scaled(self, amount: f32) -> f32 {
        amount * self.0 as f32
    }

    pub(super) fn chips(self, amount: f64) -> Result<u32> {
        let chips = amount * self.0;
        let advice = match self == Self::WHOLE {
            true => "is not whole, as the pot and the stack are; multiply every amount by 10 or 100",
            false => "has over two decimal places",
        };
        ensure!((chips - chips.round()).abs() < ROUNDING, "{amount} {advice}");
        u32::try_from(chips.round() as u64).ok().with_context(|| format!("{amount} is too many chips"))
    }

    /// A list in which the amount of each item, as `amount_in` finds it, is in chips.
    fn list_in_chips(self, list: &str, amount_in: fn(&str) -> Option<&str>) -> Result<String> {
        let item = |item: &str| match amount_in(item).and_then(|text| Some((text, read_number(text).ok()?))) {
            Some((text, amount)) => Ok(item.replacen(text, &self.chips(amount)?.to_string(), 1)),
            None => Ok(item.to_owned()),
        };
        list.split_inclusive([',', '/']).map(item).collect()
    }

    /// Such as `33,4.5c`.
    pub(super) fn sizes_in_chips(self, sizes: &str) -> Result<String> {
        self.list_in_chips(sizes, |size| size.trim_matches([',', '/', ' ']).strip_suffix(['c', 'C']))
    }

    /// Such as `check, bet 4.1`, which may go on as a lock does.
    pub(super) fn line_in_chips(self, text: &str) -> Result<String> {
        let (line, rest) = text.split_at(text.find(['@', '=']).unwrap_or(text.len()));
        let line = self.list_in_chips(line, |step| {
            let step = step.trim_matches([',', ' ']);
            let amount = step.trim_start_matches(char::is_alphabetic);
            ["bet", "raise", "call"]
                .contains(&step[..step.len() - amount.len()].to_lowercase().as_str())
                .then(|| amount.trim())
        })?;
        Ok(line + rest)
    }

    pub(super) fn shown(self, chips: impl Into<f64>) -> f64 {
        chips.into() / self.0
    }

    pub(super) fn shown_ev(self, chips: f32) -> f32 {
        to_hundredths(self.shown(chips) as f32)
    }

    /// Turns each amount of a result from chips into this unit.
    pub(super) fn show_in(self, result: &mut Value, is_an_amount: bool) {
        match result {
            Value::Number(chips) if is_an_amount => {
                *result = self.shown(chips.as_f64().unwrap_or(0.0)).into()
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.show_in(item, is_an_amount)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    self.show_in(field, AMOUNTS.contains(&name.as_str()));
                }
            }
            _ => {}
        }
    }
}
